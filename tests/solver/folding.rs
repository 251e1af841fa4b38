//! Rules that let a discard be declined, where the solver folds tables and raises ghosts.

use aceshigh::solver::{Goal, LineKind, Pruning, Query, Solver, Status};
use aceshigh::{Dealing, FillRule, Game, Rules};
use fastrand::Rng;

use crate::game::sample;
use crate::parse_deal;
use crate::seeded;
use crate::solver::assert_solves;

/// Any switches under which ghosts are used and a game can be lost, with a deck short enough for a
/// search without pruning rules.
pub fn rules(rng: &mut Rng) -> Rules {
    let fill = [FillRule::Any, FillRule::Any, FillRule::Aces, FillRule::None][rng.usize(..4)];
    Rules {
        columns: [3, 4, 4, if fill == FillRule::Any { 4 } else { 5 }][rng.usize(..4)],
        ranks: rng.usize(3..=5),
        dealing: [Dealing::Row, Dealing::Row, Dealing::Card][rng.usize(..3)],
        fill,
        must_discard: false,
        must_fill: rng.bool(),
        lone_moves: rng.bool(),
        cell: false,
        beneath: rng.usize(..5) == 0,
    }
}

pub fn declining_nothing(game: &Game) -> Game {
    let rules = Rules { must_discard: true, ..game.view().rules() };
    Game::from_position(*game.view().position(), game.stock(), rules).unwrap()
}

/// `game` with two cards of its stock swapped.
pub fn neighbour(game: &Game, rng: &mut Rng) -> Game {
    let mut stock = game.stock().to_vec();
    stock.swap(rng.usize(..game.stock().len()), rng.usize(..game.stock().len()));
    Game::from_position(*game.view().position(), &stock, game.view().rules()).unwrap()
}

fn smallest_left(solver: &mut Solver, game: &Game, max_nodes: u64) -> Option<u8> {
    solver.solve(game, Query { max_nodes, ..Query::new(Goal::Score) }).unwrap().left()
}

#[test]
fn any_switches_give_the_answers_of_a_search_without_pruning() {
    let mut rng = Rng::with_seed(3);
    let (mut solver, mut eager, mut unpruned) = <(Solver, Solver, Solver)>::default();
    unpruned.pruning = Pruning::NONE;
    let (mut improved, mut won) = (0, Vec::new());
    for _ in 0..6000 {
        // Few games are won only by declining, but their neighbours often are.
        let game = match rng.choice(&won).filter(|_| rng.usize(..4) == 0) {
            Some(game) => neighbour(game, &mut rng),
            None => sample::game_under(rules(&mut rng), &mut rng),
        };
        let left_eagerly = smallest_left(&mut eager, &declining_nothing(&game), u64::MAX).unwrap();
        // A game that is won without declining never gets as far as the ghosts.
        if left_eagerly > 0
            && let Some(left) = smallest_left(&mut unpruned, &game, 60_000)
        {
            assert_solves(&mut solver, &game, left);
            improved += usize::from(left < left_eagerly);
            won.extend((left == 0).then_some(game));
        }
    }
    let won = won.len();
    assert!(improved >= 1000 && won >= 300, "declining improved {improved} and won {won}");
}

#[test]
fn longer_decks_give_the_answers_of_a_search_that_folds_nothing() {
    let (mut solver, mut unfolded) = <(Solver, Solver)>::default();
    unfolded.pruning.folding = false;
    let declining = |rules| Rules { ranks: 7, must_discard: false, ..rules };
    for rules in [Rules::PYSOL, Rules::ACES_UP, Rules::CLASSIC].map(declining) {
        let mut improved = 0;
        for game in (0..400).map(|seed| seeded(seed, rules)) {
            let Some(left) = smallest_left(&mut unfolded, &game, 100_000) else { continue };
            assert_solves(&mut solver, &game, left);
            improved += usize::from(
                Some(left) < smallest_left(&mut solver, &declining_nothing(&game), u64::MAX),
            );
        }
        assert!(improved >= 10, "declining improved only {improved} under {rules}");
    }
}

#[test]
fn the_first_thousand_games_of_kpatience_have_their_recorded_verdicts() {
    let mut solver = Solver::default();
    let rows: Vec<_> = include_str!("../data/kpat_first_thousand.csv").lines().skip(1).collect();
    assert_eq!(rows.len(), 1000);
    for (deal, winnable) in rows.iter().map(|row| row.split_once(',').unwrap()) {
        let game = Game::new(&parse_deal(deal, None).unwrap(), Rules::PYSOL).unwrap();
        let found = solver
            .solve(&game, Query { line: LineKind::AsFound, ..Query::new(Goal::Win) })
            .unwrap();
        let verdict = if winnable == "1" { Status::Winnable } else { Status::Unwinnable };
        assert_eq!(found.status(), verdict, "{deal}");
        super::assert_replays(&game, &found);
    }
}

#[test]
fn rounds_searched_in_parts_give_the_same_scores() {
    let (mut roomy, mut cramped) = <(Solver, Solver)>::default();
    cramped.memory_limit = 1 << 20;
    let (query, mut in_parts) = (Query::new(Goal::Score), 0);
    for game in (0..150).map(|seed| seeded(seed, Rules { ranks: 10, ..Rules::PYSOL })) {
        let whole = roomy.solve(&game, query).unwrap();
        assert_solves(&mut cramped, &game, whole.left().unwrap());
        in_parts += usize::from(cramped.solve(&game, query).unwrap().nodes > whole.nodes);
    }
    assert!(in_parts >= 10, "only {in_parts} games were searched in parts");
}

#[test]
fn rounds_that_raised_ghosts_swell_past_the_memory_give_the_same_scores() {
    let (mut roomy, mut cramped) = <(Solver, Solver)>::default();
    cramped.memory_limit = 1 << 20;
    let rules = Rules { ranks: 10, must_discard: false, ..Rules::CLASSIC };
    for game in (0..100).map(|seed| seeded(seed, rules)) {
        let whole = roomy.solve(&game, Query::new(Goal::Score)).unwrap();
        assert_solves(&mut cramped, &game, whole.left().unwrap());
    }
}
