//! Layered breadth-first search, shared by the general and the bitboard engine.
//!
//! A *layer* is the play between two deals. It starts from its *roots*, the states that deals have
//! led to, and makes every move until no new state appears. It then prunes its states and deals on
//! the rest. A *beam* search keeps only the best roots of each layer. A layer that is too large for
//! the memory is split into parts, and each part is searched to the end of the game in turn.

mod frontier;
mod graph;
mod problem;

use self::frontier::Frontier;
pub use self::graph::Graph;
use self::graph::NO_ID;
use self::problem::{Link, NO_PARENT};
pub use self::problem::{Node, Path, SearchProblem, State};
use super::alloc::reserve;
use super::budget::{Halt, SearchResult};
use super::context::Context;
use crate::cpu::vectorized;
use crate::game::Move;

/// How many states a beam's layer may grow to, for each root but the first. So a beam of width one
/// only deals, until the last layer.
const BEAM_GROWTH: usize = 3;

/// A problem and the storage of its search, which is reused for each pass.
pub struct LayeredBfs<P: SearchProblem> {
    pub problem: P,
    limit: usize,
    layers: Vec<Layer<P::State>>,
    pub frontier: Frontier<P::State>,
    links: Vec<Link>,
    /// An empty list of roots, kept to save an allocation.
    spare: Vec<Node<P::State>>,
}

/// The roots of one layer that wait to be searched.
struct Layer<T> {
    roots: Vec<Node<T>>,
    /// How many of the parent links these roots need.
    links: usize,
    /// The most roots to search at once. It is halved whenever they do not fit in memory.
    part: usize,
}

impl<T> Layer<T> {
    /// Adds a state that was dealt on the node with this `id` and `parent` link.
    #[inline(always)]
    fn add(&mut self, state: T, id: u32, parent: u32, spare: &mut Vec<Node<T>>) -> SearchResult {
        if self.roots.capacity() == 0 {
            std::mem::swap(&mut self.roots, spare);
        }
        reserve(&mut self.roots, 1)?;
        self.roots.push(Node { state, id, parent, last_move: Move::Deal, queued: false, next: 0 });
        self.links = parent.wrapping_add(1) as usize;
        Ok(())
    }
}

impl<P: SearchProblem> LayeredBfs<P> {
    const BYTES_PER_STATE: usize = Frontier::<P::State>::BYTES_PER_STATE;

    /// A search that holds about `limit` bytes at most.
    pub fn new(problem: P, limit: usize) -> Self {
        let (layers, links, spare) = Default::default();
        Self { problem, limit, layers, frontier: Frontier::new(), links, spare }
    }

    /// The widest beam that there is room for.
    pub fn widest(&self) -> usize {
        self.limit / 16 / BEAM_GROWTH / Self::BYTES_PER_STATE
    }

    /// Sets whether the next run keeps its graph, as far as the memory allows.
    pub fn keep_graph(&mut self, keeps: bool) {
        self.frontier.graph.restart(if keeps { self.limit / 4 } else { 0 });
    }

    /// Searches all of the problem, or a beam of this `width`. Returns whether the search was
    /// exhaustive.
    pub fn run(&mut self, width: Option<usize>, ctx: &mut Context) -> SearchResult<bool> {
        let layer = || Layer { roots: Vec::new(), links: 0, part: usize::MAX };
        self.layers.clear();
        self.layers.resize_with(self.problem.last_layer() + 1, layer);
        self.links.clear();
        for (layer, state) in self.problem.starts() {
            self.layers[layer].add(state, NO_ID, NO_PARENT, &mut self.spare)?;
        }
        let mut next = self.layers.iter().position(|layer| !layer.roots.is_empty());
        let mut is_exhaustive = true;
        while let Some(layer) = next {
            is_exhaustive &=
                vectorized!(self.problem.cpu(), search_layer(self, layer, width, ctx))?;
            let has_roots = |&layer: &usize| !self.layers[layer].roots.is_empty();
            next = (layer + 1..self.layers.len()).find(has_roots);
            if next.is_none() {
                next = (0..=layer).rfind(has_roots);
                let waiting = self.layers.iter().filter(|layer| !layer.roots.is_empty());
                self.links.truncate(waiting.map(|layer| layer.links).max().unwrap_or(0));
            }
        }
        Ok(is_exhaustive)
    }

    /// The most states that a layer may have. It is an eighth of the free memory, since the next
    /// layer, waiting parts, folding and spare lists need the rest.
    fn room(&self) -> usize {
        let waiting: usize = self.layers.iter().map(|layer| layer.roots.capacity()).sum();
        let used = waiting * size_of::<Node<P::State>>()
            + size_of_val(&self.links[..])
            + self.frontier.graph.bytes();
        (self.limit.saturating_sub(used) / 8).max(self.limit / 256) / Self::BYTES_PER_STATE
    }

    /// Fills the frontier with the best `width` roots of a layer. Returns whether those are all of
    /// them.
    #[inline(always)]
    fn admit_best(&mut self, layer: usize, width: usize) -> SearchResult<bool> {
        let (roots, mut order) = (&self.layers[layer].roots, Vec::new());
        reserve(&mut order, roots.len())?;
        for (Node { state, .. }, at) in roots.iter().zip(0..) {
            let heuristic =
                if roots.len() > width { self.problem.heuristic(state, layer) } else { 0 };
            order.push(u64::from(heuristic) << 32 | at);
        }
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
    fn expand(
        &mut self,
        layer: usize,
        max_states: usize,
        is_beam: bool,
        ctx: &mut Context,
    ) -> SearchResult<bool> {
        let is_last = layer == self.problem.last_layer();
        while let Some(at) = self.frontier.take(is_beam) {
            let node = self.frontier.nodes[at];
            if is_last {
                self.problem.visit_last(&node, ctx, &|| node.path(&self.links))?;
            }
            if self.frontier.nodes.len() > max_states {
                return Ok(false);
            }
            let (parent, mut count, mut added) = (self.links.len() as u32, 0, Ok(()));
            self.problem.successors(
                &node.state,
                layer,
                #[inline(always)]
                |last_move, state| {
                    let next = Node { state, parent, last_move, ..node };
                    (count, added) = (count + 1, added.and(self.frontier.add(next)));
                },
            );
            if count > 0 {
                added.and(node.record(&mut self.links))?;
                ctx.budget.spend(P::COST * count)?;
            }
        }
        Ok(true)
    }
}

/// Searches one layer, or as many of its roots as fit, and deals. Returns whether no state was cut
/// off.
#[inline(always)]
fn search_layer<P: SearchProblem>(
    bfs: &mut LayeredBfs<P>,
    layer: usize,
    width: Option<usize>,
    ctx: &mut Context,
) -> SearchResult<bool> {
    let (count, link_count) = (bfs.layers[layer].roots.len(), bfs.links.len());
    let (is_exhaustive, postponed) = loop {
        let part = count.min(bfs.layers[layer].part);
        let (has_all, max_states) = if let Some(width) = width {
            // The last layer gets more room: the wins are there, and no later layer grows from it.
            let spare = if layer == bfs.problem.last_layer() { 1000 } else { 0 };
            (bfs.admit_best(layer, width)?, BEAM_GROWTH * (width - 1) + spare)
        } else {
            bfs.frontier.restart(2 * part)?;
            for &node in &bfs.layers[layer].roots[count - part..] {
                bfs.frontier.add(node)?;
            }
            let all = bfs.limit / 2 / LayeredBfs::<P>::BYTES_PER_STATE;
            (true, if part == 1 { all } else { bfs.room() })
        };
        let has_expanded = bfs.expand(layer, max_states, width.is_some(), ctx)?;
        match part {
            _ if has_expanded || width.is_some() => break (has_all && has_expanded, count - part),
            1 => return Err(Halt::MemoryLimit),
            _ => bfs.layers[layer].part = part / 2,
        }
        bfs.links.truncate(link_count);
    };
    let roots = &mut bfs.layers[layer].roots;
    roots.truncate(postponed);
    if postponed == 0 {
        bfs.spare = std::mem::take(roots);
    } else if postponed < roots.capacity() / 2 {
        roots.shrink_to_fit();
    }
    if layer < bfs.problem.last_layer() {
        bfs.problem.prune(&mut bfs.frontier.nodes, &mut bfs.frontier.graph, layer, ctx)?;
        for node in &bfs.frontier.nodes {
            let (parent, mut count, mut added) = (node.record(&mut bfs.links)?, 0, Ok(()));
            bfs.problem.deals(
                &node.state,
                layer,
                #[inline(always)]
                |next, state| {
                    let layer = &mut bfs.layers[next];
                    (count, added) =
                        (count + 1, added.and(layer.add(state, node.id, parent, &mut bfs.spare)));
                },
            );
            added.and(ctx.budget.spend(P::COST * count))?;
        }
    }
    Ok(is_exhaustive)
}
