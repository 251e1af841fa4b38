//! The rules, played on a shadow: which discards to make at once, and which moves to try.

use super::state::{Shadow, each, gather};
use crate::bits::ones;
use crate::game::{Fill, Move, Rules};
use crate::solver::bfs::Spot;
use crate::solver::budget::Flow;
use crate::solver::context::Job;
use crate::solver::pruning::spent_cards::{self, is_spent};
use crate::solver::pruning::{dead_weight, eager_discards, idle_rounds};
use crate::solver::schedule::{CardBits, Deck, Schedule, only_if};

/// One game, for tables of up to `N` columns. Any beyond those of the rules stay empty.
pub struct Play<const N: usize> {
    pub deck: Deck<N>,
    pub rules: Rules,
    /// Whether it may pay to keep a beaten card, and whether for now one leaves a ghost.
    pub declines: bool,
    pub haunts: bool,
    /// The cards whose discard is a real choice. They leave no ghost.
    pub branched: CardBits,
    pub sheds_dead_weight: bool,
    forgets_spent_cards: bool,
    /// The cards that may fill a gap.
    movers: CardBits,
}

impl<const N: usize> Play<N> {
    pub fn new(job: &Job) -> Self {
        let (rules, pruning) = (job.game.table().rules(), job.pruning);
        let is_idle = idle_rounds::test(rules, pruning.idle_rounds);
        let deck = Deck::new(Schedule::new(job.game, rules, is_idle));
        let movers = match rules.fill {
            Fill::Any => CardBits::MAX,
            Fill::Aces => deck.aces,
            Fill::None => 0,
        };
        Self {
            deck,
            rules,
            declines: eager_discards::first_round(rules, 1) != Some(0),
            haunts: false,
            branched: 0,
            sheds_dead_weight: pruning.dead_weight && dead_weight::holds(rules),
            forgets_spent_cards: pruning.spent_cards && spent_cards::holds(rules),
            movers,
        }
    }

    /// A bit for each gap.
    #[inline(always)]
    pub fn gaps(&self, shadow: &Shadow<N>) -> u64 {
        let empty = gather::<N>(|column| u64::from(shadow.columns[column] == 0) << column);
        empty & ((1 << self.rules.columns) - 1)
    }

    /// The tops that can be discarded.
    #[inline(always)]
    fn beaten(&self, shadow: &Shadow<N>) -> CardBits {
        let across = gather::<N>(|column| shadow.top(column))
            & gather::<N>(|column| self.deck.lower(shadow.columns[column]));
        if self.rules.beneath { across | self.dead_weight(shadow) } else { across }
    }

    /// The tops that lie on a higher card of their suit.
    #[inline(always)]
    fn dead_weight(&self, shadow: &Shadow<N>) -> CardBits {
        gather::<N>(|column| shadow.top(column) & self.deck.lower(shadow.covered(column)))
    }

    /// Those of `cards` that it may do some good to keep.
    #[inline(always)]
    pub fn useful(&self, cards: CardBits, shadow: &Shadow<N>, round: usize) -> CardBits {
        if !self.forgets_spent_cards {
            return cards;
        }
        let remaining = shadow.cards() | shadow.all_ghosts() | self.deck.stock(round);
        let useful = |card| only_if(!is_spent(self.deck.lower(card), remaining), card);
        each(cards).fold(0, |cards, card| cards | useful(card))
    }

    /// Drops every beaten card and all dead weight, but for the cards that are branched.
    #[inline(always)]
    pub fn settle(&self, shadow: &mut Shadow<N>, round: usize) {
        let mut staying = 0;
        loop {
            let mut going = self.beaten(shadow) & !staying;
            if going == 0 && self.sheds_dead_weight && self.gaps(shadow) != 0 {
                going = self.dead_weight(shadow) & !staying;
            }
            if going == 0 {
                break;
            }
            let useful = if self.haunts { self.useful(going, shadow, round) } else { 0 };
            staying |= useful & self.branched;
            for (cards, ghosts) in shadow.columns.iter_mut().zip(&mut shadow.ghosts) {
                let gone = *cards & going & !staying;
                *cards ^= gone;
                *ghosts |= gone & useful;
            }
        }
        if self.haunts {
            let roaming = self.movers & gather::<N>(|column| shadow.uncovered_ghosts(column));
            for (column, (&cards, ghosts)) in
                shadow.columns.iter().zip(&mut shadow.ghosts).enumerate()
            {
                *ghosts |= only_if((cards == 0) & (column < self.rules.columns), roaming);
            }
        }
    }

    /// Shows `visit` each discard that needs a branch, and the unsettled shadow after it.
    #[inline(always)]
    pub fn discards(&self, shadow: &Shadow<N>, mut visit: impl FnMut(Move, Shadow<N>)) {
        let (beaten, ghosts) = (self.beaten(shadow), gather::<N>(|at| shadow.uncovered_ghosts(at)));
        let beneath = |from: usize| only_if(self.rules.beneath, shadow.ghosts[from]);
        let may_go = |from: usize| {
            shadow.top(from) & beaten
                | self.deck.higher(shadow.columns[from]) & (ghosts | beneath(from))
        };
        for from in ones(gather::<N>(|from| u64::from(may_go(from) != 0) << from)) {
            let (card, lifted) = (shadow.top(from), shadow.lifting(from));
            let discard = Move::Discard(self.deck.card(card));
            if card & beaten != 0 {
                visit(discard, lifted);
                continue;
            }
            for column in (0..N).filter(|&column| column != from || self.rules.beneath) {
                for ghost in each(lifted.uncovered_ghosts(column) & self.deck.higher(card)) {
                    visit(discard, lifted.raising(ghost, column));
                }
            }
        }
    }

    /// The same for the fills.
    #[inline(always)]
    pub fn fills(&self, shadow: &Shadow<N>, mut visit: impl FnMut(Move, Shadow<N>)) {
        let gaps = self.gaps(shadow);
        if gaps == 0 {
            return;
        }
        for from in ones(gather::<N>(|from| u64::from(shadow.top(from) & self.movers != 0) << from))
        {
            let (card, lifted) = (shadow.top(from), shadow.lifting(from));
            let is_free = self.rules.lone_moves || lifted.columns[from] != 0;
            // Once for each ghost that could prop it up, or just once.
            for prop in each(if is_free { card } else { lifted.ghosts[from] }) {
                let propped = if is_free { lifted } else { lifted.raising(prop, from) };
                for gap in ones(gaps) {
                    visit(Move::Fill(self.deck.card(card), gap as u8), propped.filling(card, gap));
                }
            }
        }
    }

    /// A bit for each column whose top would have to fill a gap before the deal.
    #[inline(always)]
    pub fn owing(&self, shadow: &Shadow<N>) -> u64 {
        let owes =
            |column: usize| (shadow.covered(column) != 0) & (shadow.top(column) & self.movers != 0);
        if self.rules.must_fill && self.gaps(shadow) != 0 {
            gather::<N>(|column| u64::from(owes(column)) << column)
        } else {
            0
        }
    }

    /// Shows `visit` each way to raise ghosts so that no fill is owed: one in each gap, or one that
    /// cannot move on each card that can.
    pub fn excuses(&self, shadow: &Shadow<N>, visit: &mut impl FnMut(Shadow<N>) -> Flow) -> Flow {
        shadow.raise_on_each(self.gaps(shadow), CardBits::MAX, visit)?;
        shadow.raise_on_each(self.owing(shadow), !self.movers, visit)
    }

    /// The fills that [spread the aces](crate::game::Table::spreading_fill) if the game ends here.
    pub fn spreading_fills(&self, shadow: &Shadow<N>) -> u8 {
        let used = self.rules.columns - self.gaps(shadow).count_ones() as usize;
        if self.rules.spreads_aces() && shadow.left() == 0 {
            (crate::game::SUITS - used) as u8
        } else {
            0
        }
    }
}
