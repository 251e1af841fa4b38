//! Where the cards of a view lie, in the terms that the features use.

use std::hint::select_unpredictable;

use crate::game::top_card::TopCard;
use crate::game::{Card, CardSet, Dealing, View};

/// The only width that the features describe.
pub const COLUMNS: usize = 4;
/// How many depths from a column's top are told apart. A *slot* is a column and such a depth.
pub const DEPTHS: usize = 4;

pub struct Locations {
    pub columns: [CardSet; COLUMNS],
    pub all: CardSet,
    pub tops: CardSet,
    pub bottoms: CardSet,
    /// The cards within [`DEPTHS`] of a top.
    pub near: CardSet,
    pub beaten_by_near: CardSet,
    /// The cards that lie under one that beats them.
    pub beaten_from_above: CardSet,
    /// The cards that lie over one that beats them.
    pub beaten_from_below: CardSet,
    /// By the index of a [`TopCard`], its depth times [`COLUMNS`] plus its column.
    spots: [u8; 64],
    places: [usize; COLUMNS],
}

impl Locations {
    /// Goes down all the columns together, so that only the tallest takes a branch.
    #[inline(always)]
    pub fn of(view: &View) -> Self {
        let [mut columns, mut beaten] = [[CardSet::EMPTY; COLUMNS]; 2];
        let [mut all, mut tops, mut bottoms, mut near, mut beaten_by_near] = [CardSet::EMPTY; _];
        let [mut beaten_from_above, mut beaten_from_below] = [CardSet::EMPTY; _];
        let (position, mut spots, mut places) = (view.position(), [0; _], [0; COLUMNS]);
        let mut level = *position.top_cards().first_chunk::<COLUMNS>().expect("there are more");
        for depth in 0.. {
            for (column, top) in level.iter_mut().enumerate() {
                let card = top.as_set();
                spots[top.index()] = (depth * COLUMNS + column) as u8;
                beaten_from_above |= beaten[column] & card;
                beaten_from_below |= top.beats() & columns[column];
                beaten[column] |= top.beats();
                columns[column] |= card;
                all |= card;
                bottoms |= if top.0 & TopCard::STACKED == 0 { card } else { CardSet::EMPTY };
                *top = position.uncovered_by(*top);
            }
            if depth == 0 {
                tops = all;
            }
            if depth < DEPTHS {
                (near, beaten_by_near) = (all, beaten[0] | beaten[1] | beaten[2] | beaten[3]);
            }
            if level.iter().fold(TopCard::EMPTY, |flags, top| flags & top.0) != 0 {
                break;
            }
        }
        for (column, place) in places.iter_mut().enumerate() {
            *place = if view.rules().dealing == Dealing::Card {
                column + view.unseen().len()
            } else {
                let key = |column: usize| columns[column].len() * COLUMNS + column;
                (0..COLUMNS).map(|other| usize::from(key(other) < key(column))).sum()
            };
        }
        Self {
            columns,
            all,
            tops,
            bottoms,
            near,
            beaten_by_near,
            beaten_from_above,
            beaten_from_below,
            spots,
            places,
        }
    }

    /// 2 if one of `cards` is a top card, 1 if one is covered, 0 if none is on the table.
    #[inline(always)]
    pub fn exposure(&self, cards: CardSet) -> usize {
        any(cards & self.all) + any(cards & self.tops)
    }

    /// The column and the depth of a card on the table.
    #[inline(always)]
    pub fn coordinates(&self, card: Card) -> (usize, usize) {
        let spot = usize::from(self.spots[card.index() % 64]);
        (spot % COLUMNS, spot / COLUMNS)
    }

    /// The column of any card, or [`COLUMNS`] if it is in none.
    #[inline(always)]
    pub fn column_of(&self, card: Card) -> usize {
        select_unpredictable(self.all.contains(card), self.coordinates(card).0, COLUMNS)
    }

    /// A column's place in order: from the one dealt to next, or from the shortest if all are dealt
    /// to at once.
    #[inline(always)]
    pub fn place(&self, column: usize) -> usize {
        self.places[column] % COLUMNS
    }

    #[inline(always)]
    pub fn slot(&self, near: Card) -> usize {
        let (column, depth) = self.coordinates(near);
        self.place(column) * DEPTHS + depth % DEPTHS
    }
}

/// 1 if there are any `cards`, or else 0.
#[inline(always)]
pub fn any(cards: CardSet) -> usize {
    usize::from(!cards.is_empty())
}
