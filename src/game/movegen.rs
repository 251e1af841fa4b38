//! The move generator: which moves the rules allow, from what shows of each column.

use super::column_set::Columns;
use super::position::{CELL, Position};
use super::top_card::Top;
use crate::bits::gathered;
use crate::game::{CardSet, Dealing, Fill, MAX_COLUMNS, Rules};

/// The legal moves of one table, by their columns.
#[derive(Clone, Copy)]
pub struct Choices {
    pub discards: Columns,
    /// Each of these may fill each of the `gaps`. The cell may be among them.
    pub movers: Columns,
    pub gaps: Columns,
    /// These may go to the cell.
    pub parkers: Columns,
    pub may_deal: bool,
}

/// The top of each column, under some rules. Nothing here branches on a card: with many games at
/// once, the processor could not guess the way.
#[derive(Clone, Copy)]
pub struct Tops<'a> {
    tops: &'a [Top],
    rules: &'a Rules,
    /// The columns whose top card is beaten from beneath.
    undermined: Columns,
    is_cell_full: bool,
}

impl<'a> Tops<'a> {
    #[inline(always)]
    pub fn of(position: &'a Position, rules: &'a Rules) -> Self {
        let undermined = if rules.beneath { position.on_beaters() } else { Columns::NONE };
        Self {
            tops: position.showing(),
            rules,
            undermined,
            is_cell_full: position.cell().is_some(),
        }
    }

    /// Whether the `tops` alone tell the legal moves, and the stock alone where the next cards fall.
    pub fn suffice(rules: Rules) -> bool {
        let Rules {
            columns: _,
            ranks: _,
            dealing,
            fill: _,
            must_discard: _,
            must_fill: _,
            lone_moves: _,
            cell,
            beneath,
        } = rules;
        matches!(dealing, Dealing::Card | Dealing::Row | Dealing::All) && !cell && !beneath
    }

    /// For rules under which they [suffice](Self::suffice).
    #[inline(always)]
    pub fn alone<const N: usize>(tops: &'a [Top; N], rules: &'a Rules) -> Self {
        const { assert!(N <= MAX_COLUMNS) };
        Self { tops, rules, undermined: Columns::NONE, is_cell_full: false }
    }

    /// Every legal move.
    #[inline(always)]
    pub fn choices(self, has_stock: bool) -> Choices {
        let (discards, gaps) = (self.beaten(), self.gaps());
        let movers = self.movers() | Columns::from_bits(u8::from(self.is_cell_full) << CELL);
        let parkers =
            if self.rules.cell & !self.is_cell_full { self.occupied() } else { Columns::NONE };
        let owes_a_discard = self.rules.must_discard & !discards.is_empty();
        let may_deal = has_stock & !owes_a_discard & !self.owes_a_fill();
        Choices { discards, movers, gaps, parkers, may_deal }
    }

    /// The columns whose top card can be discarded.
    #[inline(always)]
    pub fn beaten(self) -> Columns {
        self.beaten_but(CardSet::EMPTY)
    }

    /// The same without those that have one of `staying` on top.
    #[inline(always)]
    pub fn beaten_but(self, staying: CardSet) -> Columns {
        let beaten = self.tops.iter().fold(CardSet::EMPTY, |cards, top| cards | top.beats());
        self.among(beaten - staying) | (self.undermined - self.among(staying))
    }

    #[inline(always)]
    fn occupied(self) -> Columns {
        Columns::all(self.rules.columns) - self.gaps()
    }

    /// The empty columns.
    #[inline(always)]
    pub fn gaps(self) -> Columns {
        self.flagged(Top::EMPTY) & Columns::all(self.rules.columns)
    }

    /// The columns whose top card may move, given a gap.
    #[inline(always)]
    fn movers(self) -> Columns {
        let free = if self.rules.lone_moves { self.occupied() } else { self.flagged(Top::STACKED) };
        match self.rules.fill {
            Fill::Any => free,
            Fill::Aces => free & self.among(CardSet::ACES),
            Fill::None => Columns::NONE,
        }
    }

    /// Whether a gap must be filled before the next deal.
    #[inline(always)]
    fn owes_a_fill(self) -> bool {
        self.rules.must_fill
            && !self.gaps().is_empty() & !(self.movers() & self.flagged(Top::STACKED)).is_empty()
    }

    /// The columns with one of `cards` on top.
    #[inline(always)]
    pub fn among(self, cards: CardSet) -> Columns {
        let holds = |top: &Top| (cards.bits() >> top.index() & 1) as u8;
        Columns::from_bits(self.tops.iter().rev().fold(0, |bits, top| 2 * bits + holds(top)))
    }

    /// The columns whose top has this bit.
    #[inline(always)]
    fn flagged(self, flag: u8) -> Columns {
        let bytes = self.tops.iter().rev().fold(0, |bytes, top| bytes << 8 | u64::from(top.byte()));
        Columns::from_bits(gathered(bytes >> flag.ilog2()))
    }
}
