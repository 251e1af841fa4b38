//! A lower bound on the fills that a line has still to make, under any rules.
//!
//! A card is discarded only beside a higher one of its suit. So if all the higher cards that remain
//! lie under it, as for any ace, it can leave its column only by a fill. Call it a *lid*. Until a
//! lid moves, it stays, and so does all that is under it.
//!
//! A line that leaves `left` cards thus moves every lid that holds more non-aces than that, its own
//! card included. If the other lids together hold too many, it moves one more. A win that ends with
//! the aces spread over four columns also moves every ace that lies on an ace.

use crate::Rules;
use crate::solver::board::Board;
use crate::solver::deck::{Cards, Deck, only_if, top};

pub fn holds(rules: Rules) -> bool {
    let Rules {
        columns: _,
        ranks: _,
        dealing: _,
        fill: _,
        must_discard: _,
        must_fill: _,
        lone_moves: _,
    } = rules;
    true
}

/// No line from `board` leaves only `left` cards with fewer fills. The cards that are not on it and
/// could still beat one are among `elsewhere`.
#[inline(always)]
pub fn owed<const N: usize>(board: &Board<N>, elsewhere: Cards, deck: &Deck<N>, left: u8) -> u8 {
    let remaining = board.cards() | elsewhere;
    let spreads = left == 0 && deck.layout.rules.spreads_aces();
    let counted = if spreads { Cards::MAX } else { !deck.aces };
    let (mut fills, mut staying) = (0, 0);
    for column in board.0 {
        let (mut pile, mut held) = (column, 0);
        while pile != top(pile) {
            let is_lid = deck.higher(pile) & remaining & !pile == 0;
            let cards = (pile & counted & !(top(pile) & deck.aces)).count_ones() as u8;
            fills += u8::from(is_lid & (cards > left));
            held = held.max(only_if(is_lid & (cards <= left), cards.into()) as u8);
            pile ^= top(pile);
        }
        staying += held;
    }
    fills + u8::from(staying > left)
}
