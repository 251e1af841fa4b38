//! A player's game, a plan or a move at a time.

use crate::game::{Move, Table};
use crate::player::{Player, Strategy};

/// A player's moves up to and with the next deal, or to the end. There are none once the game is
/// over: one that it would leave unfinished is played on as `aces-first` would.
pub fn plan(player: &mut Player, table: &Table) -> Vec<Move> {
    let mut plan = Vec::new();
    player.turn(table, Some(&mut plan));
    plan.extend((!table.unseen().is_empty()).then_some(Move::Deal));
    if plan.is_empty() && !table.is_over() {
        Player::new(Strategy::AcesFirst).turn(table, Some(&mut plan));
    }
    plan
}

/// The move that `strategy` makes at `table`, unless the game has ended.
///
/// A player plans all its moves to the next deal at once, and this is the first of them. Since it
/// plans anew at each table, moves that only shift a gap could go round for ever. Where they would,
/// it takes the shortest way to a move of any other kind.
pub fn best_move(table: &Table, strategy: Strategy) -> Option<Move> {
    let mut player = Player::new(strategy);
    let first = first_move(&mut player, table)?;
    let (mut visited, mut next) = (vec![*table], Some(first));
    while let Some(shift) = next.filter(|&step| is_shift(&visited[visited.len() - 1], step)) {
        let after = visited[visited.len() - 1].after(shift);
        if visited.contains(&after) {
            return way_out(table).or(Some(first));
        }
        visited.push(after);
        next = first_move(&mut player, &after);
    }
    Some(first)
}

/// The first move of the shortest line that is not all shifts.
fn way_out(start: &Table) -> Option<Move> {
    let (mut reached, mut at) = (vec![(*start, None)], 0);
    while let Some(&(table, first)) = reached.get(at) {
        for step in table.legal_moves() {
            if !is_shift(&table, step) {
                return first.or(Some(step));
            }
            if reached.iter().all(|(known, _)| *known != table.after(step)) {
                reached.push((table.after(step), first.or(Some(step))));
            }
        }
        at += 1;
    }
    None
}

fn first_move(player: &mut Player, table: &Table) -> Option<Move> {
    plan(player, table).first().copied().or_else(|| table.spreading_fill())
}

/// Whether `step` moves a card that covers none.
fn is_shift(table: &Table, step: Move) -> bool {
    step.relocates() && step.card().is_some_and(|card| table.position().under(card).is_none())
}
