//! Layered breadth-first search, shared by the general and the bitboard engine.
//!
//! A *layer* is the play between two deals. It starts from its *roots*, the states that deals have
//! led to, and makes every move until no new state appears. It then prunes its states and deals on
//! the rest. A *beam* search keeps only the best roots of each layer. A layer that is too large for
//! the memory is split into parts, and each part is searched to the end of the game in turn.

mod frontier;
mod parents;
mod problem;

use multiversion::multiversion;

use self::frontier::Frontier;
use self::parents::{NO_PARENT, ParentLinks};
pub use self::problem::{Node, Path, SearchProblem, State};
use super::alloc::reserve;
use super::budget::{Halt, SearchResult};
use super::context::Context;
use crate::game::Move;

/// How many states a beam's layer may grow to, for each root but the first. So a beam of width one
/// only deals, until the last layer.
const BEAM_GROWTH: usize = 6;

/// The storage of a search, which is reused for each pass.
pub struct LayeredBfs<T> {
    limit: usize,
    layers: Vec<Layer<T>>,
    frontier: Frontier<T>,
    links: ParentLinks,
    found: Vec<(Move, T)>,
    /// An empty list of roots, kept to save an allocation.
    spare: Vec<Node<T>>,
}

/// The roots of one layer that wait to be searched.
struct Layer<T> {
    roots: Vec<Node<T>>,
    /// How many of the parent links these roots need.
    links: usize,
    /// The most roots to search at once. It is halved whenever they do not fit in memory.
    part: usize,
}

impl<T: State> LayeredBfs<T> {
    /// A search that holds about `limit` bytes at most.
    pub fn new(limit: usize) -> Self {
        let (layers, links, found, spare) = Default::default();
        Self { limit, layers, frontier: Frontier::new(), links, found, spare }
    }

    /// The widest beam that there is room for.
    pub fn widest(&self) -> usize {
        self.limit / 16 / BEAM_GROWTH / Frontier::<T>::BYTES_PER_STATE
    }

    /// Searches all of `problem`, or a beam of this `width`. Returns whether the search was
    /// exhaustive.
    pub fn run<W>(
        &mut self,
        problem: &mut W,
        width: Option<usize>,
        ctx: &mut Context,
    ) -> SearchResult<bool>
    where
        W: SearchProblem<State = T>,
    {
        let layer = || Layer { roots: Vec::new(), links: 0, part: usize::MAX };
        self.layers.clear();
        self.layers.resize_with(problem.last_layer() + 1, layer);
        self.links.0.clear();
        self.add_root(0, problem.start(), NO_PARENT)?;
        let (mut next, mut is_exhaustive) = (Some(0), true);
        while let Some(layer) = next {
            is_exhaustive &= search_layer(self, problem, layer, width, ctx)?;
            let has_roots = |&layer: &usize| !self.layers[layer].roots.is_empty();
            next = (layer + 1..self.layers.len()).find(has_roots);
            if next.is_none() {
                next = (0..=layer).rfind(has_roots);
                let waiting = self.layers.iter().filter(|layer| !layer.roots.is_empty());
                self.links.0.truncate(waiting.map(|layer| layer.links).max().unwrap_or(0));
            }
        }
        Ok(is_exhaustive)
    }

    #[inline(always)]
    fn add_root(&mut self, layer: usize, state: T, parent: u32) -> SearchResult {
        let Layer { roots, links, .. } = &mut self.layers[layer];
        if roots.capacity() == 0 {
            std::mem::swap(roots, &mut self.spare);
        }
        reserve(roots, 1)?;
        roots.push(Node { state, parent, last_move: Move::Deal, queued: false });
        *links = self.links.0.len();
        Ok(())
    }

    /// The most states that a layer may have. It is an eighth of the free memory, since the next
    /// layer, waiting parts, folding and spare lists need the rest. A larger share is no quicker.
    fn room(&self) -> usize {
        let waiting: usize = self.layers.iter().map(|layer| layer.roots.capacity()).sum();
        let used = waiting * size_of::<Node<T>>() + size_of_val(&self.links.0[..]);
        (self.limit.saturating_sub(used) / 8).max(self.limit / 256) / Frontier::<T>::BYTES_PER_STATE
    }

    /// Fills the frontier with the best `width` roots of a layer. Returns whether those are all of
    /// them.
    #[inline(always)]
    fn admit_best(
        &mut self,
        problem: &impl SearchProblem<State = T>,
        layer: usize,
        width: usize,
    ) -> SearchResult<bool> {
        let (roots, mut order) = (&self.layers[layer].roots, Vec::new());
        let heuristic = |node: &Node<T>| {
            if roots.len() > width { problem.heuristic(&node.state, layer) } else { 0 }
        };
        reserve(&mut order, roots.len())?;
        order.extend(roots.iter().zip(0..).map(|(node, at)| u64::from(heuristic(node)) << 32 | at));
        order.sort_unstable();
        self.frontier.restart(2 * width.min(order.len()))?;
        for place in order {
            if self.frontier.nodes.len() == width {
                return Ok(false);
            }
            self.frontier.add(roots[place as u32 as usize])?;
        }
        Ok(true)
    }

    /// Expands every state in the frontier. Returns false if it stopped because there were over
    /// `max_states`.
    #[inline(always)]
    fn expand<W>(
        &mut self,
        problem: &mut W,
        layer: usize,
        max_states: usize,
        is_beam: bool,
        ctx: &mut Context,
    ) -> SearchResult<bool>
    where
        W: SearchProblem<State = T>,
    {
        let is_last = layer == problem.last_layer();
        while let Some(node) = self.frontier.take(is_beam) {
            if is_last {
                problem.visit_last(&node.state, ctx, &|| self.links.path_to(&node))?;
            }
            if self.frontier.nodes.len() > max_states {
                return Ok(false);
            }
            problem.successors(&node.state, layer, &mut self.found);
            if !self.found.is_empty() {
                let parent = self.links.record(&node)?;
                ctx.budget.spend(W::COST * self.found.len())?;
                for &(last_move, state) in &self.found {
                    self.frontier.add(Node { state, parent, last_move, queued: false })?;
                }
                self.found.clear();
            }
        }
        Ok(true)
    }
}

/// Searches one layer, or as many of its roots as fit, and deals. Returns whether no state was cut
/// off.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn search_layer<W: SearchProblem>(
    bfs: &mut LayeredBfs<W::State>,
    problem: &mut W,
    layer: usize,
    width: Option<usize>,
    ctx: &mut Context,
) -> SearchResult<bool> {
    let (count, link_count) = (bfs.layers[layer].roots.len(), bfs.links.0.len());
    bfs.found.clear();
    let (is_exhaustive, postponed) = loop {
        let part = count.min(bfs.layers[layer].part);
        let (has_all, max_states) = if let Some(width) = width {
            // The last layer gets more room: the wins are there, and no later layer grows from it.
            let spare = if layer == problem.last_layer() { 1000 } else { 0 };
            (bfs.admit_best(problem, layer, width)?, BEAM_GROWTH * (width - 1) + spare)
        } else {
            bfs.frontier.restart(2 * part)?;
            for &node in &bfs.layers[layer].roots[count - part..] {
                bfs.frontier.add(node)?;
            }
            let all = bfs.limit / 2 / Frontier::<W::State>::BYTES_PER_STATE;
            (true, if part == 1 { all } else { bfs.room() })
        };
        let mut has_expanded = bfs.expand(problem, layer, max_states, width.is_some(), ctx)?;
        if (has_expanded || width.is_some()) && layer < problem.last_layer() {
            // Pruning may add states. They need no entry in the hash table, so half as many again
            // fit.
            let max_states = if width.is_some() { usize::MAX } else { max_states * 3 / 2 };
            has_expanded &= problem.prune(&mut bfs.frontier.nodes, layer, max_states, ctx)?;
        }
        match part {
            _ if has_expanded || width.is_some() => break (has_all && has_expanded, count - part),
            1 => return Err(Halt::MemoryLimit),
            _ => bfs.layers[layer].part = part / 2,
        }
        bfs.links.0.truncate(link_count);
    };
    let roots = &mut bfs.layers[layer].roots;
    roots.truncate(postponed);
    if postponed == 0 {
        bfs.spare = std::mem::take(roots);
    } else if postponed < roots.capacity() / 2 {
        roots.shrink_to_fit();
    }
    if layer < problem.last_layer() {
        for at in 0..bfs.frontier.nodes.len() {
            if let Some((next, state)) = problem.deal(&bfs.frontier.nodes[at].state, layer) {
                ctx.budget.spend(W::COST)?;
                let parent = bfs.links.record(&bfs.frontier.nodes[at])?;
                bfs.add_root(next, state, parent)?;
            }
        }
    }
    Ok(is_exhaustive)
}
