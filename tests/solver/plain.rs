//! A search with no pruning rules and no code in common with the solver.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use aceshigh::{Card, Game, Move, View};

/// The smallest `left` of any legal line, or `None` if there are more than `limit` tables to try.
pub fn smallest_left(game: &Game, limit: usize) -> Option<u8> {
    smallest_left_by(game, limit, |view| view.legal_moves().to_vec())
}

/// The smallest `left` of the lines that discard whenever they can.
pub fn smallest_eager_left(game: &Game, limit: usize) -> Option<u8> {
    smallest_left_by(game, limit, |view| match view.discards().next() {
        Some(card) => vec![Move::Discard(card)],
        None => view.legal_moves().to_vec(),
    })
}

fn smallest_left_by(game: &Game, limit: usize, moves: fn(&View) -> Vec<Move>) -> Option<u8> {
    let stock = game.stock();
    let mut seen = FxHashSet::from_iter([*game.view()]);
    let mut waiting = vec![*game.view()];
    let mut smallest = usize::MAX;
    while let Some(view) = waiting.pop() {
        smallest = smallest.min(view.left());
        let undealt = &stock[stock.len() - view.unseen().len()..];
        let nexts = moves(&view).into_iter().map(|legal| after(view, legal, undealt));
        waiting.extend(nexts.filter(|&next| seen.insert(next)));
        if seen.len() > limit {
            return None;
        }
    }
    Some(smallest as u8)
}

/// The smallest `left`, and the fewest moves of a whole line that leaves it: one that deals every
/// card and spreads the aces where the rules ask for that.
pub fn fewest_moves(game: &Game, limit: usize) -> Option<(u8, usize)> {
    let stock = game.stock();
    let mut seen = FxHashSet::from_iter([*game.view()]);
    let mut waiting = VecDeque::from([(*game.view(), 0)]);
    let mut best = (u8::MAX, 0);
    while let Some((view, moves)) = waiting.pop_front() {
        if view.unseen().is_empty() && view.spreading_fill().is_none() {
            best = best.min((view.left() as u8, moves));
        }
        let undealt = &stock[stock.len() - view.unseen().len()..];
        let nexts = view.legal_moves().into_iter().map(|legal| after(view, legal, undealt));
        waiting.extend(nexts.filter(|&next| seen.insert(next)).map(|next| (next, moves + 1)));
        if seen.len() > limit {
            return None;
        }
    }
    Some(best)
}

fn after(view: View, legal: Move, undealt: &[Card]) -> View {
    let mut next = view.after(legal);
    if legal == Move::Deal {
        next.deal(undealt);
    }
    next
}
