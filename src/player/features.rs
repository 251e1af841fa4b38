//! The network's input features, for an afterstate of four columns.
//!
//! No feature names a suit or a rank. A card is known by where it lies, by how many unseen cards
//! beat it (its *threats*) or are beaten by it (its *victims*), and by where the others of its suit
//! lie. So views that differ only in the names of their cards look the same, and what is learned
//! about one holds for all.

use arrayvec::ArrayVec;

use crate::game::{Card, CardSet, DECK_SIZE, Dealing, RANKS, SUITS, View};

/// The only width that the features describe.
pub const COLUMNS: usize = 4;

/// How many depths from a column's top are told apart. A *slot* is a column and such a depth.
const DEPTHS: usize = 4;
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
            index = index * size + number.min(size - 1);
        }
        self.start + index
    }
}

/// The size of the stock.
const STOCK: Family<1> = Family { start: 0, sizes: [DECK_SIZE] };
/// Which columns are gaps, and how many suits show.
const GAPS: Family<2> = Family { start: STOCK.end(), sizes: [1 << COLUMNS, SUITS + 1] };
/// A column and its height.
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

/// How many features there are with the details.
pub const DETAILED_FEATURES: usize = ACE.end();

/// In place of the details, a network may know the cell. Its card, if any: whether there is a gap,
/// the unseen cards that beat it and that it beats, and what it beats on the table.
const CELL_CARD: Family<5> = Family { start: FEATURES, sizes: [2, 2, COUNTS, COUNTS, 3] };
/// The slot of a card of the same suit as the cell's, and whether it is the higher of the two.
const CELL_SUIT: Family<2> = Family { start: CELL_CARD.end(), sizes: [SLOTS, 2] };

/// How many features there are with the cell.
pub const CELL_FEATURES: usize = CELL_SUIT.end();

/// The features of one view, some more than once. The most is 287: three for each card, 81 pairs
/// among the sixteen near the tops, fourteen others, and 36 details.
pub type Features = ArrayVec<u16, 288>;

/// Lists the features of `view`, for a network with `feature_count` inputs.
#[inline(always)]
pub fn extract(view: &View, feature_count: usize, features: &mut Features) {
    let mut report = |feature: usize| features.push(feature as u16);
    let locations = Locations::of(view);
    let (unseen, detailed) = (view.unseen(), feature_count == DETAILED_FEATURES);
    let mut gaps = 0;
    for (place, &column) in locations.order.iter().enumerate() {
        let own = locations.columns[column];
        let height = own.len();
        gaps |= usize::from(height == 0) << place;
        report(HEIGHT.at([place, height]));

        let (mut above, mut dangers) = (CardSet::EMPTY, [usize::MAX; DEPTHS]);
        for (depth, card) in view.position().top_down(column).enumerate() {
            let (higher, lower, under) = (card.beaten_by(), card.beats(), height - depth - 1);
            let (threats, victims) = threats_and_victims(card, unseen);
            let (beaten, beats) =
                (locations.exposure(higher - own), locations.exposure(lower - own));
            if depth == 0 {
                report(TOP.at([place, under, threats, victims]));
            }
            report(PLACE.at([place, depth, under, threats, beaten]));
            let (over, below) = (any(higher & above), any(higher & (own - above)));
            report(THREAT.at([under, threats, beaten, over, below]));
            report(VICTIMS.at([place, depth, victims, beats, any(lower & own)]));
            if detailed && depth < DEPTHS {
                report(CARD.at([place, depth, under, threats, victims]));
                dangers[depth] = danger(threats, beaten);
            }
            above.insert(card);
        }
        if detailed && height > 1 {
            report(RUN.at([place, dangers[0], dangers[1], dangers[2]]));
        }
    }
    for card in locations.near.iter() {
        for (order, higher) in (card.beaten_by() & locations.near).iter().enumerate() {
            let (low, high) = (locations.slot(card), locations.slot(higher));
            report(PAIR.at([low, high]));
            if detailed && order == 0 {
                report(LINK.at([low, high, (card.beaten_by() & unseen).len().div_ceil(2)]));
            }
        }
    }
    let mut showing = 0;
    for suit in 0..SUITS {
        let cards = CardSet::suit(suit);
        let ace = cards & CardSet::ACES;
        let ace_place = locations.exposure(ace) + 2 * any(ace & locations.bottoms);
        report(SUIT.at([(cards & unseen).len(), ace_place, (cards & locations.all).len()]));
        showing += any(cards & locations.tops);
        if detailed {
            let (stock, lower) = (unseen.len(), (cards - ace) & unseen);
            let column = locations.columns.iter().position(|&own| any(own & ace) == 1);
            let phase = if stock <= 10 { stock.saturating_sub(3) } else { 8 + (stock - 11) / 4 };
            let (bottom, share) = (any(ace & locations.bottoms), lower.len() / (1 + stock / 16));
            report(ACE.at([column.unwrap_or(COLUMNS), bottom, share, phase]));
        }
    }
    match view.position().cell() {
        _ if feature_count != CELL_FEATURES => {}
        None => report(CELL_CARD.at([0, gaps, 0, 0, 0])),
        Some(card) => {
            let (threats, victims) = threats_and_victims(card, unseen);
            report(CELL_CARD.at([1, gaps, threats, victims, locations.exposure(card.beats())]));
            for same_suit in (CardSet::suit(card.suit()) & locations.near).iter() {
                report(CELL_SUIT.at([locations.slot(same_suit), usize::from(same_suit > card)]));
            }
        }
    }
    report(GAPS.at([gaps, showing]));
    report(STOCK.at([unseen.len()]));
}

const THREAT_CLASS: [usize; RANKS] = [0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 6, 6, 6];
const VICTIM_CLASS: [usize; RANKS] = [0, 1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 7, 7];

/// The classes of how many unseen cards beat `card`, and of how many it beats.
#[inline(always)]
fn threats_and_victims(card: Card, unseen: CardSet) -> (usize, usize) {
    let threats = 1 + THREAT_CLASS[(card.beaten_by() & unseen).len()];
    (if card.is_ace() { 0 } else { threats }, VICTIM_CLASS[(card.beats() & unseen).len()])
}

/// 0 for an ace. Otherwise whether no, few or many unseen cards beat a card, and whether one in
/// another column does.
#[inline(always)]
fn danger(threats: usize, beaten: usize) -> usize {
    if threats == 0 { 0 } else { 1 + (threats / 2).min(2) + 3 * beaten.min(1) }
}

#[inline(always)]
fn any(cards: CardSet) -> usize {
    usize::from(!cards.is_empty())
}

/// Where the cards of a view lie.
struct Locations {
    /// The columns from the one dealt to next, or from the shortest if all are dealt to at once.
    order: [usize; COLUMNS],
    columns: [CardSet; COLUMNS],
    all: CardSet,
    tops: CardSet,
    bottoms: CardSet,
    /// The cards within [`DEPTHS`] of a top.
    near: CardSet,
    /// For each near card, its column and depth.
    coordinates: [(u8, u8); DECK_SIZE],
    /// For each column, its place in `order`.
    places: [usize; COLUMNS],
}

impl Locations {
    #[inline(always)]
    fn of(view: &View) -> Self {
        let [mut all, mut tops, mut bottoms, mut near] = [CardSet::EMPTY; 4];
        let mut columns = [CardSet::EMPTY; COLUMNS];
        let mut coordinates = [(0, 0); DECK_SIZE];
        for (column, cards) in columns.iter_mut().enumerate() {
            let mut last = CardSet::EMPTY;
            for (depth, card) in view.position().top_down(column).enumerate() {
                last = CardSet::from_iter([card]);
                *cards = *cards | last;
                tops = tops | if depth == 0 { last } else { CardSet::EMPTY };
                near = near | if depth < DEPTHS { last } else { CardSet::EMPTY };
                coordinates[card.index()] = (column as u8, depth as u8);
            }
            bottoms = bottoms | last;
            all = all | *cards;
        }

        let mut places = [0; COLUMNS];
        let mut order = [0; COLUMNS];
        for column in 0..COLUMNS {
            places[column] = if view.rules().dealing == Dealing::Card {
                (column + view.unseen().len()) % COLUMNS
            } else {
                let key = |column: usize| columns[column].len() * COLUMNS + column;
                (0..COLUMNS).map(|other| usize::from(key(other) < key(column))).sum()
            };
            order[places[column]] = column;
        }
        Self { order, columns, all, tops, bottoms, near, coordinates, places }
    }

    /// 2 if one of `cards` is a top card, 1 if one is covered, 0 if none is on the table.
    #[inline(always)]
    fn exposure(&self, cards: CardSet) -> usize {
        any(cards & self.all) + any(cards & self.tops)
    }

    #[inline(always)]
    fn slot(&self, near: Card) -> usize {
        let (column, depth) = self.coordinates[near.index()];
        self.places[usize::from(column) % COLUMNS] * DEPTHS + usize::from(depth)
    }
}
