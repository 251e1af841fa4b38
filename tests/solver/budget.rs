//! A search that is cut short claims only what it has proven.

use aceshigh::Rules;
use aceshigh::solver::{Goal, LineKind, Query, Solver, Status};

use crate::seeded;
use crate::solver::assert_replays;

#[test]
fn any_budget_gives_true_bounds_and_a_legal_line() {
    let mut solver = Solver::default();
    let mut unknown = 0;
    for rules in [Rules::ACES_HIGH, Rules::ACES_UP, Rules { ranks: 9, ..Rules::PYSOL }] {
        for game in (0..100).map(|seed| seeded(seed, rules)) {
            let left = solver.solve(&game, Query::new(Goal::Score)).unwrap().left().unwrap();
            for goal in [Goal::Win, Goal::Score] {
                for max_nodes in [1, 30, 300, 3000, 10_000] {
                    let found = solver
                        .solve(&game, Query { goal, max_nodes, line: LineKind::AsFound })
                        .unwrap();
                    assert!(found.nodes <= max_nodes);
                    assert!((found.left_min..=found.left_max).contains(&left));
                    assert_replays(&game, &found);
                    unknown += usize::from(found.status() == Status::Unknown);
                }
            }
        }
    }
    assert!(unknown > 400, "only {unknown} searches ran out of budget");
}

#[test]
fn an_interrupted_search_is_unknown() {
    let mut solver = Solver::default();
    let query = Query::new(Goal::Win);
    let mut games = (0..).map(|seed| seeded(seed, Rules::ACES_HIGH));
    let long = games.find(|game| solver.solve(game, query).unwrap().nodes > 200_000).unwrap();
    assert_eq!(solver.solve_until(&long, query, &|| true).unwrap().status(), Status::Unknown);
}

#[test]
fn no_solution_depends_on_earlier_games_or_on_asking_for_moves() {
    let mut used = Solver::default();
    used.memory_limit = 1 << 20;
    let query = Query { line: LineKind::AsFound, max_nodes: 200_000, goal: Goal::Score };
    for rules in [Rules::ACES_HIGH, Rules::PYSOL, Rules::ACES_UP] {
        for game in (0..40).map(|seed| seeded(seed, rules)) {
            let mut fresh = Solver::default();
            fresh.memory_limit = used.memory_limit;
            let mut expected = fresh.solve(&game, query).unwrap();
            assert_eq!(used.solve(&game, query).unwrap(), expected);
            expected.moves.clear();
            assert_eq!(
                used.solve(&game, Query { line: LineKind::Omitted, ..query }).unwrap(),
                expected
            );
        }
    }
}
