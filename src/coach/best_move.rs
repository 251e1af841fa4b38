//! A player's game, a plan or a move at a time.

use crate::game::{Move, View};
use crate::player::{Player, PlayerKind};

/// A player's moves up to and with the next deal, or to the end. There are none once the game is
/// over: one that it would leave unfinished is played on as `aces-first` would.
pub fn plan(player: &mut Player, view: &View) -> Vec<Move> {
    let mut plan = Vec::new();
    player.turn(view, Some(&mut plan));
    plan.extend((!view.unseen().is_empty()).then_some(Move::Deal));
    if plan.is_empty() && !view.is_over() {
        Player::new(PlayerKind::AcesFirst).turn(view, Some(&mut plan));
    }
    plan
}

/// The move that `kind` makes at `view`, unless the game has ended.
///
/// A player plans all its moves to the next deal at once, and this is the first of them. Since it
/// plans anew at each table, moves that only shift a gap could go round for ever. Where they would,
/// it takes the shortest way to a move of any other kind.
pub fn best_move(view: &View, kind: PlayerKind) -> Option<Move> {
    let mut player = Player::new(kind);
    let first = first_move(&mut player, view)?;
    let (mut visited, mut next) = (vec![*view], Some(first));
    while let Some(lone_move) = next.filter(|&step| is_lone_move(&visited[visited.len() - 1], step))
    {
        let after = visited[visited.len() - 1].after(lone_move);
        if visited.contains(&after) {
            return first_move_to_progress(view).or(Some(first));
        }
        visited.push(after);
        next = first_move(&mut player, &after);
    }
    Some(first)
}

/// The first move of the shortest line that is not all shifts.
fn first_move_to_progress(start: &View) -> Option<Move> {
    let (mut reached, mut at) = (vec![(*start, None)], 0);
    while let Some(&(view, first)) = reached.get(at) {
        for step in view.legal_moves() {
            if !is_lone_move(&view, step) {
                return first.or(Some(step));
            }
            if reached.iter().all(|(known, _)| *known != view.after(step)) {
                reached.push((view.after(step), first.or(Some(step))));
            }
        }
        at += 1;
    }
    None
}

fn first_move(player: &mut Player, view: &View) -> Option<Move> {
    plan(player, view).first().copied().or_else(|| view.spreading_fill())
}

/// Whether `step` moves a card that covers none.
fn is_lone_move(view: &View, step: Move) -> bool {
    step.relocates() && step.card().is_some_and(|card| view.position().under(card).is_none())
}
