//! The move generator: which moves the rules allow, given the top of each column.

use super::column_set::ColumnSet;
use super::position::{CELL, Position};
use super::top_card::TopCard;
use crate::bits::movemask;
use crate::game::{CardSet, Dealing, FillRule, MAX_COLUMNS, Rules};

#[derive(Clone, Copy)]
pub struct MoveMask {
    pub discards: ColumnSet,
    /// The columns whose top card may fill any of the `gaps`. The cell may be among them. A stack
    /// can move only from these too.
    pub movers: ColumnSet,
    pub gaps: ColumnSet,
    pub to_cell: ColumnSet,
    pub may_deal: bool,
}

/// Generates moves without branching on any card. With many games in step, the processor could not
/// predict such branches.
#[derive(Clone, Copy)]
pub struct MoveGen<'a> {
    tops: &'a [TopCard],
    rules: &'a Rules,
    beaten_from_beneath: ColumnSet,
    is_cell_full: bool,
}

impl<'a> MoveGen<'a> {
    #[inline(always)]
    pub fn of(position: &'a Position, rules: &'a Rules) -> Self {
        let (tops, is_cell_full) = (position.top_cards(), position.cell().is_some());
        let beaten_from_beneath =
            if rules.beneath { position.beaten_from_beneath() } else { ColumnSet::NONE };
        Self { tops, rules, beaten_from_beneath, is_cell_full }
    }

    /// Whether the top cards alone decide the legal moves, and the stock's size alone where cards
    /// fall.
    pub fn needs_only_tops(rules: Rules) -> bool {
        let Rules { dealing, fill, cell, beneath, .. } = rules;
        matches!(dealing, Dealing::Card | Dealing::Row | Dealing::All)
            && matches!(fill, FillRule::Any | FillRule::Aces | FillRule::None)
            && !cell
            && !beneath
    }

    /// A generator for rules that [need only the tops](Self::needs_only_tops).
    #[inline(always)]
    pub fn from_tops<const N: usize>(tops: &'a [TopCard; N], rules: &'a Rules) -> Self {
        const { assert!(N <= MAX_COLUMNS) };
        Self { tops, rules, beaten_from_beneath: ColumnSet::NONE, is_cell_full: false }
    }

    #[inline(always)]
    pub fn move_mask(self, has_stock: bool) -> MoveMask {
        let (discards, gaps) = (self.beaten_except(CardSet::EMPTY), self.gaps());
        let movers = self.movers() | ColumnSet(u8::from(self.is_cell_full) << CELL);
        let to_cell =
            if self.rules.cell & !self.is_cell_full { self.occupied() } else { ColumnSet::NONE };
        let owes_a_discard = self.rules.must_discard & !discards.is_empty();
        // A fill is owed before the next deal only if its column would keep a card.
        let owes_a_fill = self.rules.must_fill
            && !gaps.is_empty() & !(movers & self.with_flag(TopCard::STACKED)).is_empty();
        let may_deal = has_stock & !owes_a_discard & !owes_a_fill;
        MoveMask { discards, movers, gaps, to_cell, may_deal }
    }

    /// The columns whose top card can be discarded and is not one of `kept`.
    #[inline(always)]
    pub fn beaten_except(self, kept: CardSet) -> ColumnSet {
        self.topped_by(self.beaten() - kept) | (self.beaten_from_beneath & !self.topped_by(kept))
    }

    /// Whether any top card can be discarded. That is known sooner than which.
    #[inline(always)]
    pub fn has_discard(self) -> bool {
        let tops = self.tops.iter().fold(0, |bits, top| bits | 1 << top.index());
        (tops & self.beaten().bits() != 0) | !self.beaten_from_beneath.is_empty()
    }

    #[inline(always)]
    fn beaten(self) -> CardSet {
        self.tops.iter().fold(CardSet::EMPTY, |cards, top| cards | top.beats())
    }

    #[inline(always)]
    fn occupied(self) -> ColumnSet {
        ColumnSet::all(self.rules.columns) & !self.gaps()
    }

    #[inline(always)]
    pub fn gaps(self) -> ColumnSet {
        self.with_flag(TopCard::EMPTY) & ColumnSet::all(self.rules.columns)
    }

    /// The columns whose top card may move, given a gap.
    #[inline(always)]
    fn movers(self) -> ColumnSet {
        let free =
            if self.rules.lone_moves { self.occupied() } else { self.with_flag(TopCard::STACKED) };
        match self.rules.fill {
            FillRule::Any | FillRule::Stacks => free,
            FillRule::Aces => free & self.topped_by(CardSet::ACES),
            FillRule::None => ColumnSet::NONE,
        }
    }

    /// The columns with one of `cards` on top.
    #[inline(always)]
    pub fn topped_by(self, cards: CardSet) -> ColumnSet {
        ColumnSet::of(self.tops, |top| cards.bits() >> top.index() & 1 == 1)
    }

    #[inline(always)]
    fn with_flag(self, flag: u8) -> ColumnSet {
        let bytes = self.tops.iter().rev().fold(0, |bytes, top| bytes << 8 | u64::from(top.0));
        ColumnSet(movemask(bytes >> flag.ilog2()))
    }
}
