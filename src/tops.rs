//! The move generator. Which moves are legal depends only on the tops of the columns.

use crate::bits::gathered;
use crate::columns::Columns;
use crate::{Card, CardSet, DECK_SIZE, Fill, MAX_COLUMNS, RANKS, Rules};

/// What shows of a column, in one byte: its top card if it has one, and whether that covers another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Top(u8);

impl Top {
    /// That of an empty column. Its index is no card's.
    pub const GAP: Self = Self(Self::EMPTY | Self::INDEX);

    const INDEX: u8 = 0x3F;
    const STACKED: u8 = 0x40;
    const EMPTY: u8 = 0x80;

    /// That of a column of `height` cards, of which the highest has this index.
    #[inline(always)]
    pub fn of(index: u8, height: u8) -> Self {
        let top = Self(index | (u8::from(height > 1) * Self::STACKED));
        std::hint::select_unpredictable(height > 0, top, Self::GAP)
    }

    /// The top once `card` is laid on it.
    #[inline(always)]
    pub fn covered_by(self, card: Card) -> Self {
        Self::of(card.index() as u8, 1 + u8::from(self != Self::GAP))
    }

    #[inline(always)]
    pub fn byte(self) -> u8 {
        self.0
    }

    #[inline(always)]
    pub fn card(self) -> Option<Card> {
        Card::from_index(self.index())
    }

    #[inline(always)]
    fn index(self) -> usize {
        (self.0 & Self::INDEX).into()
    }

    /// The cards that it beats, without a branch or a division.
    #[inline(always)]
    fn beats(self) -> CardSet {
        static BEATS: [CardSet; 64] = {
            let (mut sets, mut index) = ([CardSet::EMPTY; 64], 0);
            while index < DECK_SIZE {
                sets[index] = Card::new(index / RANKS, index % RANKS).beats();
                index += 1;
            }
            sets
        };
        BEATS[self.index()]
    }
}

/// The legal moves of one table, by their columns.
#[derive(Clone, Copy)]
pub struct Choices {
    pub discards: Columns,
    /// Each of these may fill each of the `gaps`.
    pub movers: Columns,
    pub gaps: Columns,
    pub may_deal: bool,
}

/// The top of each column, under some rules. Nothing here branches on a card: with many games at
/// once, the processor could not guess the way.
#[derive(Clone, Copy)]
pub struct Tops<'a> {
    tops: &'a [Top],
    rules: &'a Rules,
}

impl<'a> Tops<'a> {
    /// Any `tops` beyond the columns of the rules are gaps.
    #[inline(always)]
    pub fn new<const N: usize>(tops: &'a [Top; N], rules: &'a Rules) -> Self {
        const { assert!(N <= MAX_COLUMNS) };
        Self { tops, rules }
    }

    /// Every legal move.
    #[inline(always)]
    pub fn choices(self, has_stock: bool) -> Choices {
        let (discards, movers, gaps) = (self.beaten(), self.movers(), self.gaps());
        let owes_a_discard = self.rules.must_discard & !discards.is_empty();
        let may_deal = has_stock & !owes_a_discard & !self.owes_a_fill();
        Choices { discards, movers, gaps, may_deal }
    }

    /// The columns whose top card has a higher one of its suit on top of another.
    #[inline(always)]
    pub fn beaten(self) -> Columns {
        self.among(self.tops.iter().fold(CardSet::EMPTY, |cards, top| cards | top.beats()))
    }

    /// The empty columns.
    #[inline(always)]
    pub fn gaps(self) -> Columns {
        self.flagged(Top::EMPTY) & Columns::all(self.rules.columns)
    }

    /// The columns whose top card may move, given a gap.
    #[inline(always)]
    pub fn movers(self) -> Columns {
        let occupied = Columns::all(self.rules.columns) - self.gaps();
        let free = if self.rules.lone_moves { occupied } else { self.flagged(Top::STACKED) };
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
        let bytes = self.tops.iter().rev().fold(0, |bytes, top| bytes << 8 | u64::from(top.0));
        Columns::from_bits(gathered(bytes >> flag.ilog2()))
    }
}
