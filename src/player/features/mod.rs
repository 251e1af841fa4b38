//! The network's input features, for an afterstate of four columns.
//!
//! No feature names a suit or a rank. A card is known by where it lies, by how many unseen cards
//! beat it (its *threats*) or are beaten by it (its *victims*), and by where the others of its suit
//! lie. So views that differ only in the names of their cards look the same, and what is learned
//! about one holds for all.

mod list;
mod locations;

use std::hint::select_unpredictable;

use self::list::List;
pub use self::locations::COLUMNS;
use self::locations::{DEPTHS, Locations, any};
use crate::game::{Card, CardSet, DECK_SIZE, RANKS, SUITS, View};

const SLOTS: usize = COLUMNS * DEPTHS;
const HEIGHTS: usize = 12;
/// Classes of a count of unseen cards.
const COUNTS: usize = 8;

/// A family of features: one for each combination of a few small numbers.
struct Family<const N: usize> {
    start: usize,
    sizes: [usize; N],
}

impl<const N: usize> Family<N> {
    const fn end(&self) -> usize {
        let (mut size, mut axis) = (1, 0);
        while axis < N {
            size *= self.sizes[axis];
            axis += 1;
        }
        self.start + size
    }

    /// The feature for these numbers. The last value of each axis stands for all larger ones.
    #[inline(always)]
    fn at(&self, numbers: [usize; N]) -> usize {
        let mut index = 0;
        for (number, size) in numbers.into_iter().zip(self.sizes) {
            index = index * size + select_unpredictable(number < size, number, size - 1);
        }
        self.start + index
    }
}

const STOCK: Family<1> = Family { start: 0, sizes: [DECK_SIZE] };
/// Which columns are gaps, and how many suits show.
const GAPS: Family<2> = Family { start: STOCK.end(), sizes: [1 << COLUMNS, SUITS + 1] };
const HEIGHT: Family<2> = Family { start: GAPS.end(), sizes: [COLUMNS, HEIGHTS] };
/// A suit: its unseen cards, where its ace is, and its cards on the table.
const SUIT: Family<3> = Family { start: HEIGHT.end(), sizes: [RANKS, 5, 4] };
/// A top card: column, cards under it, unseen cards that beat it, and that it beats.
const TOP: Family<4> = Family { start: SUIT.end(), sizes: [COLUMNS, 2, COUNTS, COUNTS] };
/// A card: column, depth, whether at the bottom, and what beats it: unseen, in other columns.
const PLACE: Family<5> = Family { start: TOP.end(), sizes: [COLUMNS, 3, 2, COUNTS, 3] };
/// A card: cards under it, and what beats it: unseen, in other columns, above it, below it.
const THREAT: Family<5> = Family { start: PLACE.end(), sizes: [4, COUNTS, 3, 2, 2] };
/// A card: column, depth, and what it beats: unseen, in other columns, in its own.
const VICTIMS: Family<5> = Family { start: THREAT.end(), sizes: [COLUMNS, 3, COUNTS, 3, 2] };
/// The slots of a card and of one that beats it.
const PAIR: Family<2> = Family { start: VICTIMS.end(), sizes: [SLOTS, SLOTS] };

/// How many features every network has. The later families are details, which need more training.
pub const FEATURES: usize = PAIR.end();

/// A card near a top: column, depth, cards under it, unseen cards that beat it, and that it beats.
const CARD: Family<5> = Family { start: FEATURES, sizes: [COLUMNS, 3, 3, 5, 6] };
/// A column of several cards, and the [`danger`] of each of its top three. The third may be absent.
const RUN: Family<4> = Family { start: CARD.end(), sizes: [COLUMNS, 7, 7, 8] };
/// The slots of a card and of the lowest that beats it, and the unseen cards that beat it.
const LINK: Family<3> = Family { start: RUN.end(), sizes: [SLOTS, SLOTS, 4] };
/// An ace: its column from the left, whether at the bottom, its unseen suit, and the stock. The
/// last cards fall on fixed columns, so it matters all game long which of those an ace holds.
const ACE: Family<4> = Family { start: LINK.end(), sizes: [COLUMNS + 1, 2, 6, 13] };

pub const DETAILED_FEATURES: usize = ACE.end();

/// In place of the details, a network may know the cell. Its card, if any: whether there is a gap,
/// the unseen cards that beat it and that it beats, and what it beats on the table.
const CELL_CARD: Family<5> = Family { start: FEATURES, sizes: [2, 2, COUNTS, COUNTS, 3] };
/// The slot of a card of the same suit as the cell's, and whether it is the higher of the two.
const CELL_SUIT: Family<2> = Family { start: CELL_CARD.end(), sizes: [SLOTS, 2] };

pub const CELL_FEATURES: usize = CELL_SUIT.end();

/// The features of one view, some of them more than once. It is reused, to save clearing it.
#[derive(Clone, Default)]
pub struct Features {
    /// Those that every network has.
    common: List,
    /// The details, or those of the cell.
    extra: List,
}

impl Features {
    /// Those that a network with so many `inputs` knows: the common ones, or all.
    #[inline(always)]
    pub fn lists(&self, inputs: usize) -> [&[u16]; 2] {
        [self.common.as_slice(), if inputs > FEATURES { self.extra.as_slice() } else { &[] }]
    }

    /// Becomes the features of `view`, for a network with these `rows`. The processor cannot predict
    /// a branch on a card, so a feature that may be absent is worked out all the same.
    #[inline(always)]
    pub fn extract<T>(&mut self, view: &View, rows: &[T]) {
        let (table, unseen) = (Locations::of(view), view.unseen());
        let (mut common, mut extra) = (self.common.rewrite(rows), self.extra.rewrite(rows));
        let detailed = rows.len() == DETAILED_FEATURES;
        let mut dangers = [[usize::MAX; DEPTHS]; COLUMNS];
        for card in table.all.iter() {
            let (column, depth) = table.coordinates(card);
            let (place, own) = (table.place(column), table.columns[column]);
            let (higher, lower, under) = (card.beaten_by(), card.beats(), own.len() - depth - 1);
            let (threats, victims) = threats_and_victims(card, unseen);
            let (beaten, beats) = (table.exposure(higher - own), table.exposure(lower - own));
            let over = table.beaten_from_above.contains(card).into();
            let below = table.beaten_from_below.contains(card).into();
            common.push_if(depth == 0, TOP.at([place, under, threats, victims]));
            common.push(PLACE.at([place, depth, under, threats, beaten]));
            common.push(THREAT.at([under, threats, beaten, over, below]));
            common.push(VICTIMS.at([place, depth, victims, beats, any(lower & own)]));
            if detailed {
                extra.push_if(depth < DEPTHS, CARD.at([place, depth, under, threats, victims]));
                dangers[column][depth.min(DEPTHS - 1)] = danger(threats, beaten);
            }
        }
        for card in (table.near & table.beaten_by_near).iter() {
            let (low, threats) = (table.slot(card), (card.beaten_by() & unseen).len());
            for (order, higher) in (card.beaten_by() & table.near).iter().enumerate() {
                let high = table.slot(higher);
                common.push(PAIR.at([low, high]));
                extra.push_if(detailed & (order == 0), LINK.at([low, high, threats.div_ceil(2)]));
            }
        }
        let (mut gaps, mut showing) = (0, 0);
        for (column, [first, second, third, _]) in dangers.into_iter().enumerate() {
            let (place, height) = (table.place(column), table.columns[column].len());
            gaps |= usize::from(height == 0) << place;
            common.push(HEIGHT.at([place, height]));
            if detailed {
                extra.push_if(height > 1, RUN.at([place, first, second, third]));
            }
        }
        for suit in 0..SUITS {
            let (cards, stock) = (CardSet::suit(suit), unseen.len());
            let ace = cards & CardSet::ACES;
            let bottom = any(ace & table.bottoms);
            let ace_place = table.exposure(ace) + 2 * bottom;
            common.push(SUIT.at([(cards & unseen).len(), ace_place, (cards & table.all).len()]));
            showing += any(cards & table.tops);
            if detailed {
                let column = table.column_of(Card::new(suit, RANKS - 1));
                let phase =
                    if stock <= 10 { stock.saturating_sub(3) } else { 8 + (stock - 11) / 4 };
                // This divides by 1 + stock / 16, without a slow division.
                let share = ((cards - ace) & unseen).len() * [12, 6, 4, 3][stock / 16 % 4] / 12;
                extra.push(ACE.at([column, bottom, share, phase]));
            }
        }
        match view.position().cell() {
            _ if rows.len() != CELL_FEATURES => {}
            None => extra.push(CELL_CARD.at([0, gaps, 0, 0, 0])),
            Some(card) => {
                let (threats, victims) = threats_and_victims(card, unseen);
                extra.push(CELL_CARD.at([1, gaps, threats, victims, table.exposure(card.beats())]));
                for other in (CardSet::suit(card.suit()) & table.near).iter() {
                    extra.push(CELL_SUIT.at([table.slot(other), usize::from(other > card)]));
                }
            }
        }
        common.push(GAPS.at([gaps, showing]));
        common.push(STOCK.at([unseen.len()]));
    }
}

/// The class of each count of unseen cards: one hexadecimal digit each, from the right.
const THREAT_CLASSES: u64 = 0x7_7777_7665_4321;
const VICTIM_CLASSES: u64 = 0x7_7776_6554_3210;

/// The classes of how many unseen cards beat `card`, which is 0 only for an ace, and of how many it
/// beats.
#[inline(always)]
fn threats_and_victims(card: Card, unseen: CardSet) -> (usize, usize) {
    let class = |classes: u64, cards: CardSet| (classes >> (4 * cards.len())) as usize % COUNTS;
    let threats = class(THREAT_CLASSES, card.beaten_by() & unseen) * any(card.beaten_by());
    (threats, class(VICTIM_CLASSES, card.beats() & unseen))
}

/// 0 for an ace. Otherwise whether no, few or many unseen cards beat a card, and whether one in
/// another column does.
#[inline(always)]
fn danger(threats: usize, beaten: usize) -> usize {
    [0, 1, 2, 2, 3, 3, 3, 3][threats] + 3 * usize::from(beaten > 0)
}
