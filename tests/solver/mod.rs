//! The solver against a plain search, recorded answers, and itself without its pruning rules.

mod analysis;
mod answers;
mod budget;
mod folding;
mod plain;
mod pruning;
mod shortest;

use aceshigh::solver::{Goal, LineKind, Query, Solution, Solver, Status};
use aceshigh::{Dealing, FillRule, Game, Rules};

/// A preset with a deck that is short enough for the plain search.
fn shortened(preset: Rules) -> Rules {
    let ranks = match (preset.must_discard, preset.columns) {
        (true, _) => 7,
        (false, 4) if preset.cell || preset.fill == FillRule::Stacks => 2,
        (false, 4) if preset.dealing == Dealing::Gaps => 3,
        (false, 4) => 4,
        _ => 2,
    };
    Rules { ranks, ..preset }
}

fn describe(game: &Game) -> String {
    format!(
        "{} with stock {:?} under {}",
        game.view().position(),
        game.stock(),
        game.view().rules()
    )
}

/// Checks that the moves are legal and leave what the solution says, and that a win with lone
/// moves ends with the aces spread.
fn assert_replays(game: &Game, solution: &Solution) {
    let mut played = game.clone();
    for &legal in &solution.moves {
        played.play(legal).unwrap();
    }
    assert_eq!(played.view().left(), usize::from(solution.left_max), "{}", describe(game));
    assert!(solution.moves.is_empty() || played.stock().is_empty(), "{}", describe(game));
    if game.view().rules().spreads_aces() && !solution.moves.is_empty() && played.view().is_won() {
        assert_eq!(played.view().position().tops().count(), 4, "{}", describe(game));
    }
}

/// Checks that `solver` proves `left`, and the verdict that follows from it.
fn assert_solves(solver: &mut Solver, game: &Game, left: u8) {
    let score =
        solver.solve(game, Query { line: LineKind::AsFound, ..Query::new(Goal::Score) }).unwrap();
    assert_eq!(score.left(), Some(left), "{}", describe(game));
    assert_replays(game, &score);

    let win =
        solver.solve(game, Query { line: LineKind::AsFound, ..Query::new(Goal::Win) }).unwrap();
    let verdict = if left == 0 { Status::Winnable } else { Status::Unwinnable };
    assert_eq!(win.status(), verdict, "{}", describe(game));
    assert!((win.left_min..=win.left_max).contains(&left), "{}", describe(game));
    assert_replays(game, &win);
}
