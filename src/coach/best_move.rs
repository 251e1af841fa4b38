//! A built-in player's next move, or all its moves up to the next deal.

use crate::game::{Move, View};
use crate::player::{Player, PlayerKind};

/// A player's moves up to and including the next deal, or to the end. It is empty only once the
/// game is over: where the player would stop early, `aces-first` finishes for it.
pub fn plan(player: &mut Player, view: &View) -> Vec<Move> {
    let mut plan = Vec::new();
    player.turn(view, Some(&mut plan));
    plan.extend((!view.unseen().is_empty()).then_some(Move::Deal));
    if plan.is_empty() && !view.is_over() {
        Player::new(PlayerKind::AcesFirst).turn(view, Some(&mut plan));
    }
    plan
}

/// The move that a player of this `kind` makes at `view`, unless the game has ended.
///
/// This is the first move of its [`plan`]. Since it plans anew at each call, lone moves could cycle
/// for ever. Where they would, it takes the shortest line to a move of any other kind.
pub fn best_move(view: &View, kind: PlayerKind) -> Option<Move> {
    let mut player = Player::new(kind);
    let first = first_move(&mut player, view)?;
    let (mut visited, mut now, mut next) = (vec![], *view, Some(first));
    while let Some(lone_move) = next.filter(|&step| is_lone_move(&now, step)) {
        visited.push(now);
        now = now.after(lone_move);
        if visited.contains(&now) {
            return first_move_to_progress(view).or(Some(first));
        }
        next = first_move(&mut player, &now);
    }
    Some(first)
}

/// The first move of the shortest line that ends in something other than a lone move.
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
