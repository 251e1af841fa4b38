//! One search of the lines with at most so many fills, a round at a time.
//!
//! A round's tables are made in the order of their fills, so each is first reached by its
//! shortest line. A round that is too large for the memory is played from each half of the tables
//! before it, one after the other.

use std::hash::BuildHasher;
use std::iter::successors;
use std::ops::Range;

use arrayvec::ArrayVec;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use multiversion::multiversion;
use rustc_hash::FxBuildHasher;

use super::waiting::NextCard;
use super::walker::Walker;
use crate::solver::budget::{Budget, Flow, Stop};
use crate::solver::cuts::owed_fills::{self, owed};
use crate::solver::deck::{Cards, Deck, top};
use crate::solver::job::Job;
use crate::solver::room::{OutOfMemory, reserve};
use crate::solver::turn::{Turn, Turns};

#[derive(Clone, Copy)]
struct Node<W> {
    walker: W,
    /// The last fill or branched discard on the way here.
    choice: u32,
    fills: u8,
    /// Whether its last fill is also tried after the deal, so that it needs no deal of its own.
    waits: bool,
    /// Whether an equal table with more ghosts has taken its place.
    outdone: bool,
}

#[derive(Clone, Copy)]
struct Choice {
    earlier: u32,
    round: u8,
    turn: Turn,
}

const NO_CHOICE: u32 = u32::MAX;

/// Tables that are still to be dealt on, and how many choices had been made when they were.
struct Part<W> {
    round: usize,
    tables: Vec<Node<W>>,
    choices: usize,
}

/// The storage of a pass.
pub struct Pass<W, const N: usize> {
    limit: usize,
    /// The most tables that this round has room for.
    width: usize,
    parts: Vec<Part<W>>,
    /// The tables of the round before, and those of this round.
    ready: Vec<Node<W>>,
    nodes: Vec<Node<W>>,
    index: HashTable<u32>,
    choices: Vec<Choice>,
}

/// What holds throughout a round.
struct Now<'a, 'b, const N: usize> {
    deck: &'a Deck<N>,
    budget: &'a mut Budget<'b>,
    round: usize,
    next_card: Option<NextCard>,
    left: u8,
    most_fills: u8,
    /// How many of the round's tables have had their discards made.
    discarded: usize,
    /// If owed fills are counted, the cards off the table that may yet beat one.
    elsewhere: Option<Cards>,
}

impl<W: Walker<N>, const N: usize> Pass<W, N> {
    /// With the index at its sparsest, and a choice.
    const BYTES_PER_TABLE: usize = size_of::<Node<W>>() + 12 + size_of::<Choice>();

    pub fn new(limit: usize) -> Self {
        let (width, parts, ready, nodes, index, choices) = Default::default();
        Self { limit, width, parts, ready, nodes, index, choices }
    }

    /// The end and the turns of a line with at most `most_fills` that leaves no more than the best
    /// line of `job`.
    pub fn run(
        &mut self,
        deck: &Deck<N>,
        most_fills: u8,
        job: &mut Job,
    ) -> Flow<Option<(W, Turns)>> {
        let start =
            Node { walker: W::EMPTY, choice: NO_CHOICE, fills: 0, waits: false, outdone: false };
        self.parts = vec![Part { round: 0, tables: vec![start], choices: 0 }];
        let left = job.best.left_max;
        let is_good = |node: &&Node<W>| {
            let board = node.walker.board();
            let spreading = if left == 0 { board.spreading_fills(deck) } else { 0 };
            board.left() <= left && node.fills + spreading <= most_fills
        };
        while let Some(part) = self.parts.pop() {
            self.play(part, deck, most_fills, job)?;
            if let Some(end) = self.ready.iter().find(is_good) {
                return Ok(Some((end.walker, self.line_to(end, deck))));
            }
        }
        Ok(None)
    }

    /// Plays `part`, or as much of it as there is room for, until the ends of its lines are ready.
    fn play(&mut self, part: Part<W>, deck: &Deck<N>, most_fills: u8, job: &mut Job) -> Flow {
        let (pruning, left) = (job.pruning, job.best.left_max);
        let counts_owed = pruning.owed_fills && owed_fills::holds(deck.layout.rules);
        let (mut round, mut choices) = (part.round, part.choices);
        self.ready = part.tables;
        while round <= deck.layout.last_round() {
            self.choices.truncate(choices);
            self.width = self.room() / Self::BYTES_PER_TABLE;
            let (budget, next_card) = (&mut job.budget, NextCard::after(round, deck, pruning));
            let elsewhere = counts_owed.then(|| deck.stock(round));
            let now =
                Now { deck, budget, round, next_card, left, most_fills, elsewhere, discarded: 0 };
            match play_round(self, now) {
                Err(Stop::Full) if self.ready.len() > 1 => self.halve(round, choices)?,
                Err(stop) => return Err(stop),
                Ok(()) => {
                    std::mem::swap(&mut self.ready, &mut self.nodes);
                    (round, choices) = (round + 1, self.choices.len());
                }
            }
        }
        Ok(())
    }

    /// The bytes for one round. The round before needs as many.
    fn room(&self) -> usize {
        let waiting: usize = self.parts.iter().map(|part| size_of_val(&part.tables[..])).sum();
        self.limit.saturating_sub(waiting + size_of_val(&self.choices[..])) / 2
    }

    /// Sets half the ready tables aside. Those with the same old cards stay together, since they
    /// are the ones that lead to equal tables.
    fn halve(&mut self, round: usize, choices: usize) -> Result<(), OutOfMemory> {
        let (half, mut tables) = (self.ready.len() / 2, Vec::new());
        self.ready.select_nth_unstable_by_key(half, |node| node.walker.board().cards());
        reserve(&mut tables, self.ready.len() - half)?;
        tables.extend(self.ready.drain(half..));
        for half in [&mut self.ready, &mut tables] {
            half.sort_unstable_by_key(|node| node.fills);
        }
        self.parts.push(Part { round, tables, choices });
        Ok(())
    }

    fn line_to(&self, end: &Node<W>, deck: &Deck<N>) -> Turns {
        let choice = |at: u32| self.choices.get(at as usize);
        let mut choices: Vec<_> =
            successors(choice(end.choice), |one| choice(one.earlier)).collect();
        let (mut walker, mut line) = (W::EMPTY, Vec::new());
        for round in 0..=deck.layout.last_round() {
            let next = |_: &Turn| {
                choices.pop_if(|one| usize::from(one.round) == round).map(|one| one.turn)
            };
            for turn in successors(Some(Turn::Deal), next) {
                walker.play(turn, 0, deck, round);
                line.push((turn, walker.board().cards()));
            }
        }
        line
    }

    #[inline(always)]
    fn deal(&mut self, at: usize, now: &mut Now<N>) -> Flow {
        let (node, deck) = (self.ready[at], now.deck);
        let board = node.walker.board();
        let owes_a_discard = || deck.layout.rules.must_discard && board.beaten(deck) != 0;
        let is_legal = board.may_deal(deck) && !(deck.branched != 0 && owes_a_discard());
        if is_legal && !node.waits && !node.outdone && deck.floor(&board.0, now.round) <= now.left {
            self.reach(&node, Turn::Deal, 0, now)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn fill(&mut self, at: usize, now: &mut Now<N>) -> Flow {
        let node = self.nodes[at];
        let board = node.walker.board();
        if node.outdone
            || !board.has_gap()
            || now.next_card.is_some_and(|card| card.passes(&board, now.deck))
        {
            return Ok(());
        }
        let movers = board.movers(now.deck);
        for gap in (0..N).filter(|&gap| board.0[gap] == 0) {
            for from in (0..N).filter(|&from| top(board.0[from]) & movers != 0) {
                self.reach(&node, Turn::Fill { from: from as u8, gap: gap as u8 }, 0, now)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn discard(&mut self, at: usize, now: &mut Now<N>) -> Flow {
        let (node, mut turns) = (self.nodes[at], ArrayVec::<_, N>::new());
        node.walker.discards(now.deck, |turn, raised| turns.push((turn, raised)));
        turns.into_iter().try_for_each(|(turn, raised)| self.reach(&node, turn, raised, now))
    }

    #[inline(always)]
    fn reach(&mut self, from: &Node<W>, turn: Turn, raised: Cards, now: &mut Now<N>) -> Flow {
        now.budget.spend(1)?;
        let mut node = Node { waits: false, outdone: false, ..*from };
        node.walker.play(turn, raised, now.deck, now.round);
        let (before, board) = (from.walker.board(), node.walker.board());
        if matches!(turn, Turn::Fill { .. }) {
            node.fills += 1;
            node.waits =
                now.next_card.is_some_and(|card| card.spares(turn, &before, &board, now.deck));
        }
        if node.waits && !board.has_gap() {
            return Ok(());
        }
        let owed = now
            .elsewhere
            .map_or(0, |stock| owed(&board, stock | node.walker.ghosts(), now.deck, now.left));
        if node.fills + owed > now.most_fills || !self.is_new(&mut node, now.discarded)? {
            return Ok(());
        }
        if turn != Turn::Deal {
            reserve(&mut self.choices, 1)?;
            self.choices.push(Choice { earlier: node.choice, round: now.round as u8, turn });
            node.choice = self.choices.len() as u32 - 1;
        }
        reserve(&mut self.nodes, 1)?;
        self.nodes.push(node);
        if self.nodes.len() > self.width { Err(Stop::Full) } else { Ok(()) }
    }

    /// Tells whether `node` is to be added, and if so, files it under the next place.
    #[inline(always)]
    fn is_new(&mut self, node: &mut Node<W>, discarded: usize) -> Result<bool, OutOfMemory> {
        let (nodes, board) = (&mut self.nodes, node.walker.board());
        let hash = |&at: &u32| FxBuildHasher.hash_one(nodes[at as usize].walker.board());
        let is_same = |&at: &u32| nodes[at as usize].walker.board() == board;
        self.index.try_reserve(1, hash).map_err(|_| OutOfMemory)?;
        let entry = self.index.entry(FxBuildHasher.hash_one(board), is_same, hash);
        if let Entry::Occupied(known) = &entry {
            let at = *known.get() as usize;
            if !node.walker.outdoes(&nodes[at].walker) {
                return Ok(false);
            }
            if at >= discarded {
                // No turn has been made from it yet, so it has as many fills as this one.
                nodes[at].walker.outdoes(&node.walker);
                return Ok(false);
            }
            nodes[at].outdone |= nodes[at].fills == node.fills;
        }
        entry.insert(nodes.len() as u32);
        Ok(true)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn play_round<W: Walker<N>, const N: usize>(pass: &mut Pass<W, N>, mut now: Now<N>) -> Flow {
    pass.nodes.clear();
    pass.index.clear();
    let (mut parent, mut one_fewer): (_, Range<usize>) = (0, 0..0);
    for fills in 0..=now.most_fills {
        let first = pass.nodes.len();
        while pass.ready.get(parent).is_some_and(|node| node.fills == fills) {
            pass.deal(parent, &mut now)?;
            parent += 1;
        }
        for at in one_fewer {
            pass.fill(at, &mut now)?;
        }
        while (W::HAS_GHOSTS || now.deck.branched != 0) && now.discarded < pass.nodes.len() {
            now.discarded += 1;
            pass.discard(now.discarded - 1, &mut now)?;
        }
        one_fewer = first..pass.nodes.len();
    }
    Ok(())
}
