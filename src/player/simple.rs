//! The players whose rules a person could follow at the table.

use std::iter::successors;

use super::afterstates::{Afterstates, discard_all, uncovering_fills};
use super::argmax;
use crate::game::{Card, Move, View};

/// Makes legal moves at random, until the deal comes up or the game is over.
pub fn random(mut view: View, mut report: impl FnMut(Move)) -> View {
    let mut rng = view.rng();
    while !view.is_over() {
        let moves = view.legal_moves();
        let chosen = moves[rng.below(moves.len())];
        if chosen == Move::Deal {
            break;
        }
        report(chosen);
        view = view.after(chosen);
    }
    view
}

/// Makes every discard, and fills every gap: with an ace if it can, else from the tallest column.
/// It puts nothing in a cell.
pub fn aces_first(mut view: View, mut report: impl FnMut(Move)) -> View {
    loop {
        discard_all(&mut view, &mut report);
        let priority = |card: Card| {
            (card.is_ace(), successors(Some(card), |&card| view.position().under(card)).count())
        };
        let fills = uncovering_fills(&view).filter(|step| matches!(step, Move::Fill(..)));
        let Some(fill) = fills.max_by_key(|fill| fill.card().map(priority)) else { return view };
        report(fill);
        view = view.after(fill);
    }
}

/// The afterstate with the most discards; of those, one with an empty cell and the fewest cards
/// under aces.
pub fn greedy(afterstates: &Afterstates) -> usize {
    let value = |view: &View| {
        let position = view.position();
        let under_aces = (0..position.width()).map(|column| {
            position.top_down(column).skip_while(|card| !card.is_ace()).skip(1).count()
        });
        std::cmp::Reverse((view.left(), position.cell().is_some(), under_aces.sum::<usize>()))
    };
    argmax(afterstates.views().map(value).enumerate()).0
}
