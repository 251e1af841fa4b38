//! Trimmed lines and shortest ones, against a plain search and recorded answers.

use aceshigh::solver::{Goal, LineKind, Pruning, Query, Solution, Solver};
use aceshigh::{Game, Move, NamedRules, PRESETS, Rules};
use fastrand::Rng;

use crate::game::sample;
use crate::seeded;
use crate::solver::assert_replays;
use crate::solver::describe;
use crate::solver::folding;
use crate::solver::plain;
use crate::solver::shortened;

fn solve(solver: &mut Solver, game: &Game, line: LineKind) -> Solution {
    let found = solver.solve(game, Query { line, ..Query::new(Goal::Score) }).unwrap();
    assert_replays(game, &found);
    found
}

fn fills(found: &Solution) -> usize {
    found.moves.iter().filter(|step| matches!(step, Move::Fill(..))).count()
}

fn pruned(pruning: Pruning) -> Solver {
    let mut solver = Solver::default();
    solver.pruning = pruning;
    solver
}

/// Checks `game` if the plain search can finish it, and then gives its smallest `left`, its fewest
/// moves, and whether trimming alone fell short of those.
fn check(solver: &mut Solver, game: &Game, limit: usize) -> Option<(u8, usize, bool)> {
    let (left, moves) = plain::fewest_moves(game, limit)?;
    let found = solve(solver, game, LineKind::Shortest);
    let answer = (found.left(), found.moves.len(), found.shortest);
    assert_eq!(answer, (Some(left), moves, true), "{}", describe(game));
    let trimmed = solve(solver, game, LineKind::Trimmed);
    assert_eq!((trimmed.left(), trimmed.shortest), (Some(left), false), "{}", describe(game));
    Some((left, moves, trimmed.moves.len() > moves))
}

#[test]
fn the_recorded_numbers_of_fills_are_reproduced() {
    let mut solver = Solver::default();
    let rows: Vec<_> = include_str!("../data/shortest.csv").lines().skip(1).collect();
    assert_eq!(rows.len(), 100);
    for row in rows {
        let (preset, numbers) = row.split_once(',').unwrap();
        let seed = numbers.split(',').next().unwrap().parse().unwrap();
        let game = seeded(seed, NamedRules::preset(preset).unwrap().rules);
        let found = solve(&mut solver, &game, LineKind::Shortest);
        assert!(found.shortest);
        assert_eq!(format!("{seed},{},{}", found.left_max, fills(&found)), numbers);
    }
}

#[test]
fn any_switches_give_the_fewest_moves_of_a_plain_search() {
    let (mut rng, mut solver) = (Rng::with_seed(4), Solver::default());
    let games = std::iter::repeat_with(|| sample::game(&mut rng));
    let short = games.filter(|game| game.view().left() <= 24).take(8000);
    let checked: Vec<_> = short.filter_map(|game| check(&mut solver, &game, 3000)).collect();
    let searched = checked.iter().filter(|(.., fell_short)| *fell_short).count();
    assert!(checked.len() >= 4000 && searched >= 100, "{searched} of {}", checked.len());
}

#[test]
fn every_preset_on_short_decks_gives_the_fewest_moves_of_a_plain_search() {
    let mut solver = Solver::default();
    for (name, preset) in PRESETS {
        let games = (0..100).map(|seed| seeded(seed, shortened(preset)));
        let checked = games.filter_map(|game| check(&mut solver, &game, 30_000)).count();
        assert!(checked >= 50, "only {checked} games of {name} were compared");
    }
}

#[test]
fn a_discard_is_declined_where_that_saves_a_fill() {
    let mut rng = Rng::with_seed(5);
    let (mut solver, mut eager, mut saved) = (Solver::default(), Solver::default(), Vec::new());
    for _ in 0..1500 {
        let game = match rng.choice(&saved).filter(|_| rng.usize(..3) == 0) {
            Some(game) => folding::neighbour(game, &mut rng),
            None => sample::game_under(folding::rules(&mut rng), &mut rng),
        };
        if let Some((left, moves, _)) = check(&mut solver, &game, 10_000) {
            let other = solve(&mut eager, &folding::declining_nothing(&game), LineKind::Shortest);
            saved.extend((other.left_max == left && other.moves.len() > moves).then_some(game));
        }
    }
    assert!(saved.len() >= 50, "declining saved a fill in only {} games", saved.len());
}

#[test]
fn each_pruning_rule_saves_nodes_and_no_moves_on_long_decks() {
    let all = Pruning::ALL;
    for (rules, without) in [
        (Rules::ACES_HIGH, Pruning { owed_fills: false, ..all }),
        (Rules::ACES_HIGH, Pruning { late_fills: false, ..all }),
        (Rules::ACES_UP, Pruning { owed_fills: false, ..all }),
        (Rules::ACES_UP, Pruning { frozen_suits: false, ..all }),
        (Rules::CLASSIC, Pruning::NONE),
        (Rules { ranks: 7, ..Rules::PYSOL }, Pruning { owed_fills: false, ..all }),
        (Rules { ranks: 7, ..Rules::PYSOL }, Pruning { folding: false, ..all }),
    ] {
        let run = |mut solver: Solver| -> (Vec<_>, u64) {
            let (mut lengths, mut nodes) = (Vec::new(), 0);
            for game in (0..40).map(|seed| seeded(seed, rules)) {
                let found = solve(&mut solver, &game, LineKind::Shortest);
                lengths.push((found.moves.len(), found.shortest));
                nodes += found.nodes - solve(&mut solver, &game, LineKind::AsFound).nodes;
            }
            (lengths, nodes)
        };
        let (with, without) = (run(pruned(all)), run(pruned(without)));
        assert_eq!(with.0, without.0, "{rules}");
        assert!(with.1 < without.1, "{rules}");
    }
}

#[test]
fn rounds_searched_in_halves_give_as_few_moves() {
    let (mut roomy, mut cramped) = <(Solver, Solver)>::default();
    cramped.memory_limit = 1 << 20;
    let mut halved = 0;
    for game in (0..40).map(|seed| seeded(seed, Rules { ranks: 9, ..Rules::PYSOL })) {
        let mut run = [&mut roomy, &mut cramped].map(|solver| {
            let found = solve(solver, &game, LineKind::Shortest);
            (
                found.moves.len(),
                found.shortest,
                found.nodes - solve(solver, &game, LineKind::AsFound).nodes,
            )
        });
        halved += usize::from(run[1].2 > run[0].2);
        run[1].2 = run[0].2;
        assert_eq!(run[0], run[1], "{}", describe(&game));
    }
    assert!(halved >= 3, "only {halved} games were searched in halves");
}

#[test]
fn a_line_is_called_shortest_only_if_the_budget_lasted() {
    let (mut solver, mut unproven) = (Solver::default(), 0);
    for game in (0..60).map(|seed| seeded(seed, Rules::ACES_HIGH)) {
        let fewest = solve(&mut solver, &game, LineKind::Shortest).moves.len();
        for max_nodes in [100, 3000, 10_000] {
            let query = Query { goal: Goal::Score, max_nodes, line: LineKind::Shortest };
            let found = solver.solve(&game, query).unwrap();
            assert_replays(&game, &found);
            assert!(found.nodes <= max_nodes && (!found.shortest || found.moves.len() == fewest));
            unproven += usize::from(found.left().is_some() && found.moves.len() > fewest);
        }
    }
    assert!(unproven >= 10, "only {unproven} lines were left longer");
}

/// What `moves` leave without the one at `skipped`, if every discard is made at once.
fn left_without(game: &Game, moves: &[Move], skipped: usize) -> Option<usize> {
    let mut game = game.clone();
    let others = moves.iter().enumerate().filter(|&(at, _)| at != skipped).map(|(_, &step)| step);
    for step in others.filter(|step| !matches!(step, Move::Discard(_))).map(Some).chain([None]) {
        while let Some(card) = { game.view().discards().next() } {
            game.play(Move::Discard(card)).unwrap();
        }
        step.map_or(Ok(()), |step| game.play(step)).ok()?;
    }
    Some(game.view().left())
}

#[test]
fn a_trimmed_line_needs_each_of_its_fills() {
    let mut solver = Solver::default();
    for rules in [Rules::ACES_HIGH, Rules::ACES_UP] {
        let mut dropped = 0;
        for game in (0..100).map(|seed| seeded(seed, rules)) {
            let found = solve(&mut solver, &game, LineKind::Trimmed);
            dropped += fills(&solve(&mut solver, &game, LineKind::AsFound)) - fills(&found);
            for at in (0..found.moves.len()).filter(|&at| matches!(found.moves[at], Move::Fill(..)))
            {
                let left = left_without(&game, &found.moves, at);
                assert_ne!(left, Some(found.left_max.into()), "{}", describe(&game));
            }
        }
        assert!(dropped >= 80, "only {dropped} fills were dropped under {rules}");
    }
}
