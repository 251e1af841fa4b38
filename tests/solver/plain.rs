//! A search with no short cuts and no code in common with the solver.

use rustc_hash::FxHashSet;

use aceshigh::{Card, Game, Move, Table};

/// The smallest `left` of any legal line, or `None` if there are more than `limit` tables to try.
pub fn smallest_left(game: &Game, limit: usize) -> Option<u8> {
    let stock = game.stock();
    let mut seen = FxHashSet::from_iter([*game.table()]);
    let mut waiting = vec![*game.table()];
    let mut smallest = usize::MAX;
    while let Some(table) = waiting.pop() {
        smallest = smallest.min(table.left());
        let undealt = &stock[stock.len() - table.unseen().len()..];
        let nexts = table.legal_moves().into_iter().map(|legal| after(table, legal, undealt));
        waiting.extend(nexts.filter(|&next| seen.insert(next)));
        if seen.len() > limit {
            return None;
        }
    }
    Some(smallest as u8)
}

fn after(table: Table, legal: Move, undealt: &[Card]) -> Table {
    let mut next = table.after(legal);
    if legal == Move::Deal {
        next.deal(undealt);
    }
    next
}
