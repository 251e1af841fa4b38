//! The strategies that a person could follow at the table.

use super::afterstates::{Ways, discard_all, uncovering_fills};
use crate::game::rng::Dice;
use crate::game::{Move, Table};

/// Makes legal moves at random, until the deal comes up or the game is over.
pub fn random(mut table: Table, mut report: impl FnMut(Move)) -> Table {
    let mut dice = Dice::for_table(&table);
    while !table.is_over() {
        let moves = table.legal_moves();
        let chosen = moves[dice.below(moves.len())];
        if chosen == Move::Deal {
            break;
        }
        report(chosen);
        table = table.after(chosen);
    }
    table
}

/// Makes every discard, and fills every gap: with an ace if it can, else from the tallest column. It
/// puts nothing in a cell.
pub fn aces_first(mut table: Table, mut report: impl FnMut(Move)) -> Table {
    loop {
        table = discard_all(table, &mut report);
        let appeal = |fill: &Move| match *fill {
            Move::Fill(card, _) => {
                let under = std::iter::successors(Some(card), |&card| table.position().under(card));
                (card.is_ace(), under.count())
            }
            _ => (false, 0),
        };
        let fills = uncovering_fills(&table).filter(|step| matches!(step, Move::Fill(..)));
        let Some(fill) = fills.max_by_key(appeal) else { return table };
        report(fill);
        table = table.after(fill);
    }
}

/// The way with the most discards, and of those, one with an empty cell and the fewest cards under aces.
pub fn greedy(ways: &Ways) -> usize {
    ways.best_by(|table| {
        let position = table.position();
        let under_aces = (0..position.width()).map(|column| {
            position.downwards(column).skip_while(|card| !card.is_ace()).skip(1).count()
        });
        std::cmp::Reverse((table.left(), position.cell().is_some(), under_aces.sum::<usize>()))
    })
}
