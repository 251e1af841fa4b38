//! Rules that let a discard be declined, where the solver folds tables and raises ghosts.

use aceshigh::solver::{Goal, LineKind, Pruning, Query, Solver, Status};
use aceshigh::{Dealing, FillRule, Game, Rules};
use fastrand::Rng;

use crate::game::sample;
use crate::parse_deal;
use crate::seeded;
use crate::solver::{assert_solves, plain};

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

/// Those rules with a cell, stacks or dealing into gaps, or with several of these.
fn looser_rules(rng: &mut Rng, kind: usize) -> Rules {
    let (usual, mut has) = (rules(rng), [0, 1, 2].map(|_| rng.usize(..5) == 0));
    has[kind] = true;
    let [cell, stacks, gaps] = has;
    Rules {
        // A cell is nearly as good as a column.
        columns: if cell { 3 } else { usual.columns.min(4) },
        ranks: usual.ranks.min(4),
        dealing: if gaps { Dealing::Gaps } else { usual.dealing },
        fill: if stacks { FillRule::Stacks } else { usual.fill },
        must_discard: cell && rng.usize(..4) == 0,
        cell,
        ..usual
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
fn a_cell_stacks_and_dealing_into_gaps_give_the_answers_of_a_search_without_pruning() {
    let mut rng = Rng::with_seed(4);
    let (mut solver, mut unpruned) = <(Solver, Solver)>::default();
    unpruned.pruning = Pruning::NONE;
    for kind in 0..3 {
        let (mut improved, mut won) = (0, Vec::new());
        for _ in 0..900 {
            let game = match rng.choice(&won).filter(|_| rng.usize(..3) == 0) {
                Some(game) => neighbour(game, &mut rng),
                None => sample::game_under(looser_rules(&mut rng, kind), &mut rng),
            };
            let Some(left) = smallest_left(&mut unpruned, &game, 15_000) else { continue };
            assert_solves(&mut solver, &game, left);
            if plain::smallest_eager_left(&game, 4000).is_some_and(|eager| eager > left) {
                improved += 1;
                won.extend((left == 0).then_some(game));
            }
        }
        let won = won.len();
        assert!(improved >= 60 && won >= 30, "{kind}: declining improved {improved} and won {won}");
    }
}

#[test]
fn endings_and_live_states_change_no_answer_on_longer_decks() {
    let (mut solver, mut plainer) = <(Solver, Solver)>::default();
    plainer.pruning = Pruning { endings: false, live_states: false, ..Pruning::ALL };
    let (fortunes, russian) = (Rules::FORTUNES, Rules::RUSSIAN_ACES);
    for rules in [
        Rules { ranks: 5, ..fortunes },
        Rules { ranks: 6, columns: 3, ..fortunes },
        Rules { ranks: 4, columns: 3, cell: true, ..fortunes },
        Rules { ranks: 4, columns: 3, dealing: Dealing::Gaps, ..fortunes },
        Rules { ranks: 6, must_discard: true, must_fill: true, lone_moves: false, ..fortunes },
        Rules { ranks: 6, columns: 3, ..russian },
        Rules::PYSOL,
    ] {
        let mut lost = 0;
        for game in (0..100).map(|seed| seeded(seed, rules)) {
            let Some(left) = smallest_left(&mut plainer, &game, 100_000) else { continue };
            assert_solves(&mut solver, &game, left);
            lost += usize::from(left > 0);
        }
        assert!(lost >= 10, "only {lost} games were lost under {rules}");
    }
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
