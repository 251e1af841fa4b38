//! No pruning rule, engine or shortage of memory changes an answer.

use aceshigh::solver::{Engine, Goal, LineKind, Pruning, Query, Solver};
use aceshigh::{Game, PRESETS, Rules};
use fastrand::Rng;
use rustc_hash::FxHashSet;

use crate::game::sample;
use crate::game::twin::Twin;
use crate::seeded;
use crate::solver::assert_solves;
use crate::solver::plain;
use crate::solver::shortened;

fn solver(change: impl FnOnce(&mut Solver)) -> Solver {
    let mut solver = Solver::default();
    change(&mut solver);
    solver
}

/// Every pruning rule but one, for each in turn.
fn all_but_one() -> [Pruning; 10] {
    let all = Pruning::ALL;
    [
        Pruning { eager_discards: false, ..all },
        Pruning { dead_weight: false, ..all },
        Pruning { frozen_suits: false, ..all },
        Pruning { idle_rounds: false, ..all },
        Pruning { late_fills: false, ..all },
        Pruning { folding: false, ..all },
        Pruning { live_states: false, ..all },
        Pruning { endings: false, ..all },
        Pruning { spent_cards: false, ..all },
        Pruning { beams: false, ..all },
    ]
}

/// The default solver, and one for each thing that can be switched off.
fn every_solver() -> Vec<Solver> {
    let mut solvers = vec![
        Solver::default(),
        solver(|solver| solver.fastest = Engine::Simd),
        solver(|solver| solver.fastest = Engine::Bitboard),
        solver(|solver| solver.fastest = Engine::General),
        solver(|solver| solver.memory_limit = 1 << 20),
    ];
    solvers.extend(all_but_one().map(|pruning| solver(|solver| solver.pruning = pruning)));
    solvers
}

/// Compares every solver with the plain search, on those of `count` games that it can finish.
fn assert_agree_with_plain_search(games: impl Iterator<Item = Game>, count: usize, limit: usize) {
    let mut solvers = every_solver();
    let answer = |game| Some((plain::smallest_left(&game, limit)?, game));
    let answered: Vec<_> = games.take(count).filter_map(answer).collect();
    assert!(answered.len() >= count / 2, "only {} of {count} games were compared", answered.len());
    for (left, game) in answered {
        // A megabyte cannot hold every arrangement of five or six lone cards.
        let rules = game.view().rules();
        let roomy = (rules.lone_moves || rules.cell) && rules.columns > 4;
        for solver in solvers
            .iter_mut()
            .filter(|solver| !roomy || solver.memory_limit == Solver::MEMORY_LIMIT)
        {
            assert_solves(solver, &game, left);
        }
    }
}

#[test]
fn any_switches_from_deals_and_typed_positions() {
    let mut rng = Rng::with_seed(1);
    let games = std::iter::repeat_with(|| sample::game(&mut rng));
    let short = games.filter(|game| game.view().left() <= 20);
    assert_agree_with_plain_search(short, 3000, 3000);
}

#[test]
fn the_general_search_agrees_with_the_twin() {
    let (mut rng, mut compared) = (Rng::with_seed(7), 0);
    let mut general = solver(|solver| solver.fastest = Engine::General);
    let games = std::iter::repeat_with(|| sample::game(&mut rng));
    for game in games.filter(|game| game.view().left() <= 12).take(1500) {
        let (mut seen, mut waiting) = (FxHashSet::default(), vec![Twin::of(&game)]);
        while let Some(twin) = waiting.pop().filter(|_| seen.len() < 500) {
            if seen.insert(twin.clone()) {
                waiting.extend(twin.successors().into_iter().map(|(_, after)| after));
            }
        }
        if seen.len() < 500 {
            assert_solves(&mut general, &game, seen.iter().map(Twin::left).min().unwrap() as u8);
            compared += 1;
        }
    }
    assert!(compared >= 600, "only {compared} games were compared");
}

#[test]
fn every_engine_agrees_with_the_general_search_on_longer_games() {
    let (mut rng, mut compared) = (Rng::with_seed(8), 0);
    let mut general = solver(|solver| solver.fastest = Engine::General);
    let mut engines = [Engine::WideSimd, Engine::Simd, Engine::Bitboard]
        .map(|engine| solver(|solver| solver.fastest = engine));
    for _ in 0..3000 {
        let rules = Rules { columns: rng.usize(3..=4), ..sample::rules(&mut rng) };
        let game = sample::game_under(rules, &mut rng);
        let query = Query { max_nodes: 20_000, ..Query::new(Goal::Score) };
        if let Some(left) = general.solve(&game, query).unwrap().left() {
            engines.iter_mut().for_each(|engine| assert_solves(engine, &game, left));
            compared += usize::from(game.view().left() > 20);
        }
    }
    assert!(compared >= 500, "only {compared} long games were compared");
}

/// Otherwise a cluster, or a run that is resumed elsewhere, would write other rows.
#[test]
fn moves_and_nodes_do_not_depend_on_the_width_of_vectors() {
    for limit in [Solver::MEMORY_LIMIT, 1 << 16] {
        let [mut wide, mut narrow] = [Engine::WideSimd, Engine::Simd]
            .map(|engine| solver(|solver| (solver.fastest, solver.memory_limit) = (engine, limit)));
        let beneath = Rules { beneath: true, ..Rules::ACES_HIGH };
        for rules in [Rules::ACES_UP, Rules::ACES_HIGH, beneath] {
            for game in (0..300).map(|seed| seeded(seed, rules)) {
                let query = Query { line: LineKind::AsFound, ..Query::new(Goal::Score) };
                assert_eq!(wide.solve(&game, query), narrow.solve(&game, query), "{game:?}");
            }
        }
    }
}

#[test]
fn typed_positions_too_tall_for_vectors() {
    let mut rng = Rng::with_seed(2);
    let games = std::iter::repeat_with(|| sample::game(&mut rng));
    let is_tall = |game: &Game| game.view().position().column(0).len() > 14;
    assert_agree_with_plain_search(games.filter(is_tall), 200, 3000);
}

#[test]
fn every_preset_on_short_decks() {
    for (_, preset) in PRESETS {
        let games = (0..).map(|seed| seeded(seed, shortened(preset)));
        assert_agree_with_plain_search(games, 150, 30_000);
    }
}

#[test]
fn full_decks() {
    let mut unpruned = solver(|solver| solver.pruning = Pruning::NONE);
    // The general search is the judge here.
    let mut solvers = every_solver();
    solvers.retain(|solver| solver.fastest > Engine::General && solver.pruning.eager_discards);
    for (rules, count) in [(Rules::ACES_UP, 1000), (Rules::CLASSIC, 300), (Rules::ACES_HIGH, 40)] {
        for game in (0..count).map(|seed| seeded(seed, rules)) {
            let left = unpruned.solve(&game, Query::new(Goal::Score)).unwrap().left().unwrap();
            solvers.iter_mut().for_each(|solver| assert_solves(solver, &game, left));
        }
    }
}

#[test]
fn each_pruning_rule_saves_nodes() {
    let nodes = |pruning: Pruning, rules: Rules| -> u64 {
        let mut solver = solver(|solver| solver.pruning = pruning);
        // Of the engines, only the general one has a use for spent cards.
        solver.fastest = if rules.cell { Engine::General } else { Engine::Simd };
        let games = (0..40).map(|seed| seeded(seed, rules));
        games.map(|game| solver.solve(&game, Query::new(Goal::Win)).unwrap().nodes).sum()
    };
    for pruning in all_but_one() {
        let rules = match pruning {
            Pruning { folding: false, .. } => Rules { ranks: 9, ..Rules::PYSOL },
            Pruning { live_states: false, .. } => Rules::PYSOL,
            Pruning { endings: false, .. } => Rules { ranks: 5, ..Rules::FORTUNES },
            Pruning { spent_cards: false, .. } => {
                Rules { ranks: 3, columns: 3, ..Rules::FIRING_SQUAD }
            }
            Pruning { frozen_suits: false, .. } | Pruning { idle_rounds: false, .. } => {
                Rules::ACES_UP
            }
            _ => Rules::ACES_HIGH,
        };
        assert!(nodes(pruning, rules) > nodes(Pruning::ALL, rules), "{pruning:?}");
    }
}
