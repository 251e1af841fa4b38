//! A lower bound on `left`, from the suits that the coming deals show.
//!
//! Between two deals nothing gets covered, so a suit that shows keeps showing. A discard needs one
//! suit on two columns and a fill needs a gap, so with at most four columns any move needs three
//! suits or fewer to show. Take the last move of a round: some suit does not show then, so it was
//! not shown by the deal, and none of its cards has moved all round. Each round thus *freezes* a
//! suit that its deal does not show, and with it every card under a card of that suit. If the deal
//! shows all four, it freezes everything.
//!
//! The bound plays the coming rounds as if every card that is not frozen vanished. What stays is
//! on the real table too, in the same column, whatever the switches.

use crate::solver::face::is_of_suit;
use crate::solver::lanes::{Lane, Lanes, each};
use crate::solver::layout::{Layout, Round};
use crate::solver::tables::Tables;
use crate::{Dealing, Rules, SUITS};

pub fn holds(rules: Rules) -> bool {
    let Rules {
        columns,
        ranks: _,
        dealing: _,
        fill: _,
        must_discard: _,
        must_fill: _,
        lone_moves: _,
    } = rules;
    columns <= SUITS
}

/// No play from `tables`, just before the deal of `round`, leaves fewer cards than this.
#[inline(always)]
pub fn floor<L: Lanes, const N: usize>(
    layout: &Layout<N>,
    tables: &Tables<L, N>,
    round: usize,
) -> L {
    let mut staying = *tables;
    let (last, earlier) = layout.rounds[round..].split_last().expect("a deal is to come");
    for round in earlier {
        lay(&mut staying, round);
        // Any of the hidden suits may be the frozen one, so keep what all of them would keep.
        let dealt = staying;
        for suit in hidden(round.suits_shown) {
            let frozen = frozen(layout, &dealt, suit);
            for (stack, frozen) in staying.stacks.iter_mut().zip(frozen.stacks) {
                *stack = *stack & frozen;
            }
        }
    }
    lay(&mut staying, last);
    let mut floor = tables.all(i64::from(i8::MAX));
    for suit in hidden(last.suits_shown) {
        floor = floor.least(non_aces(layout, &frozen(layout, &staying, suit)));
    }
    if hidden(last.suits_shown).next().is_none() { non_aces(layout, &staying) } else { floor }
}

/// Deals without looking for gaps: the bound never compares tables, so their form is free.
#[inline(always)]
fn lay<L: Lanes, const N: usize>(tables: &mut Tables<L, N>, round: &Round<N>) {
    for (stack, &laid) in tables.stacks.iter_mut().zip(&round.laid) {
        *stack = *stack | stack.all(laid);
    }
}

#[inline(always)]
fn hidden(suits_shown: u8) -> impl Iterator<Item = usize> {
    each(!u32::from(suits_shown) % (1 << SUITS))
}

/// In each column, the uppermost card of `suit` and all under it.
#[inline(always)]
fn frozen<L: Lanes, const N: usize>(
    layout: &Layout<N>,
    tables: &Tables<L, N>,
    suit: usize,
) -> Tables<L, N> {
    let mut frozen = *tables;
    for (column, stack) in frozen.stacks.iter_mut().enumerate() {
        let bottom = is_of_suit(tables.bottoms[column], suit) & tables.all(L::Lane::BOTTOM);
        let of_suit = *stack & (tables.all(layout.columns[column].suits[suit]) | bottom);
        *stack = *stack & (of_suit | (tables.all(0) - of_suit));
    }
    frozen
}

#[inline(always)]
fn non_aces<L: Lanes, const N: usize>(layout: &Layout<N>, tables: &Tables<L, N>) -> L {
    let mut rest = *tables;
    for (column, stack) in rest.stacks.iter_mut().enumerate() {
        *stack = *stack & !tables.aces(column, layout.columns[column].aces);
    }
    rest.card_count()
}

/// The round from which to bound a whole game. What is dealt earlier hardly ever stays frozen to
/// the end, and to leave cards out can only lower the bound.
pub fn first_telling_round<const N: usize>(layout: &Layout<N>) -> usize {
    layout.last_round().saturating_sub(6)
}

/// The first round after which the bound drops enough tables to pay for itself.
pub fn first_useful_round<const N: usize>(layout: &Layout<N>) -> usize {
    let rules = layout.rules;
    let deals = match rules.dealing {
        // A single card hides three suits, so only the very last one tells anything.
        Dealing::Card => 1,
        _ if rules.must_discard && !rules.lone_moves => 2,
        // Each table that is dropped spares many more.
        _ => 6,
    };
    layout.last_round().saturating_sub(deals)
}
