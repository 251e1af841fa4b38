//! Each move's verdict is what a search after that move gives.

use std::cell::Cell;

use aceshigh::player::{Player, PlayerKind};
use aceshigh::solver::{Analysis, Goal, Query, Solver, Status};
use aceshigh::{Game, Move, Rules};
use fastrand::Rng;

use crate::game::sample;
use crate::seeded;
use crate::solver::describe;
use crate::solver::folding;
use crate::solver::plain;

fn analyze(solver: &mut Solver, game: &Game, query: Query) -> Analysis {
    solver.analyze(game, query, &|| false, &|_| ()).unwrap()
}

fn after(game: &Game, step: Move) -> Game {
    let mut after = game.clone();
    after.play(step).unwrap();
    after
}

/// Checks the analysis for both goals against the smallest `left` after each move.
fn assert_judges(solver: &mut Solver, game: &Game, lefts: &[u8]) {
    let (moves, found): (Vec<_>, Vec<_>) =
        analyze(solver, game, Query::new(Goal::Score)).moves.into_iter().unzip();
    assert_eq!(moves, game.view().legal_moves().to_vec());
    let scores: Option<Vec<_>> = found.iter().map(|after| after.left()).collect();
    assert_eq!(scores.as_deref(), Some(lefts), "{}", describe(game));
    for ((_, found), left) in analyze(solver, game, Query::new(Goal::Win)).moves.iter().zip(lefts) {
        let verdict = if *left == 0 { Status::Winnable } else { Status::Unwinnable };
        assert_eq!(found.status(), verdict, "{}", describe(game));
        assert!((found.left_min..=found.left_max).contains(left), "{}", describe(game));
    }
}

/// The positions with a choice in the games of a steady player.
fn choices(rules: Rules, count: u64) -> Vec<Game> {
    let mut found = Vec::new();
    for mut game in (0..count).map(|seed| seeded(seed, rules)) {
        let mut line = Vec::new();
        Player::new(PlayerKind::Greedy).play(*game.view(), game.stock(), Some(&mut line));
        for step in line {
            found.extend((game.view().legal_moves().len() > 1).then(|| game.clone()));
            game.play(step).unwrap();
        }
    }
    found
}

#[test]
fn any_switches_give_the_scores_of_a_plain_search() {
    let (mut rng, mut solver, mut differing) = (Rng::with_seed(6), Solver::default(), 0);
    for turn in 0..12_000 {
        let rules = match turn % 3 {
            0 => folding::rules(&mut rng),
            1 => Rules {
                ranks: rng.usize(3..=5),
                columns: rng.usize(3..=4),
                ..sample::rules(&mut rng)
            },
            _ => Rules { ranks: rng.usize(2..=6), ..sample::rules(&mut rng) },
        };
        let mut game = sample::game_under(rules, &mut rng);
        for _ in 0..rng.usize(..25) {
            rng.choice(game.view().legal_moves())
                .into_iter()
                .for_each(|step| game.play(step).unwrap());
        }
        let lefts = game
            .view()
            .legal_moves()
            .into_iter()
            .map(|step| plain::smallest_left(&after(&game, step), 500));
        if let Some(lefts) = lefts.collect::<Option<Vec<_>>>() {
            assert_judges(&mut solver, &game, &lefts);
            differing += usize::from(lefts.iter().any(|&left| left != lefts[0]));
        }
    }
    assert!(differing >= 300, "the moves differed in only {differing} positions");
}

#[test]
fn real_games_give_the_scores_of_separate_solves_in_fewer_nodes() {
    let mut solver = Solver::default();
    for (rules, count) in [
        (Rules::ACES_HIGH, 60),
        (Rules::ACES_UP, 150),
        (Rules::CLASSIC, 100),
        (Rules { lone_moves: true, ..Rules::ACES_HIGH }, 10),
        (Rules { lone_moves: true, ..Rules::CLASSIC }, 40),
        (Rules { ranks: 10, ..Rules::PYSOL }, 25),
    ] {
        let (mut apart, mut shared, query) = (0, 0, Query::new(Goal::Score));
        for game in choices(rules, count) {
            let solve = |step| solver.solve(&after(&game, step), query).unwrap();
            let found: Vec<_> = game.view().legal_moves().into_iter().map(solve).collect();
            let lefts: Vec<_> = found.iter().map(|one| one.left().unwrap()).collect();
            assert_judges(&mut solver, &game, &lefts);
            apart += found.iter().map(|one| one.nodes).sum::<u64>();
            shared += analyze(&mut solver, &game, query).nodes;
        }
        assert!(shared < apart * 9 / 10, "{shared} nodes against {apart} under {rules}");
    }
}

#[test]
fn an_analysis_that_is_cut_short_claims_only_what_is_true() {
    let (mut solver, query, mut unknown) = (Solver::default(), Query::new(Goal::Score), 0);
    for game in choices(Rules::ACES_HIGH, 10) {
        let whole = analyze(&mut solver, &game, query);
        let check = |partial: &Analysis| {
            assert_eq!(partial.moves.len(), whole.moves.len());
            for ((_, part), (_, all)) in partial.moves.iter().zip(&whole.moves) {
                assert!(
                    (part.left_min..=part.left_max).contains(&all.left_max),
                    "{}",
                    describe(&game)
                );
            }
            partial.moves.iter().filter(|(_, part)| part.status() == Status::Unknown).count()
        };
        let looks = Cell::new(0);
        let soon = || looks.replace(looks.get() + 1) >= 1;
        let report = |so_far: &dyn Fn() -> Analysis| _ = check(&so_far());
        unknown += check(&solver.analyze(&game, query, &soon, &report).unwrap());
        unknown += check(&analyze(&mut solver, &game, Query { max_nodes: 200, ..query }));
    }
    assert!(unknown >= 200, "only {unknown} moves were left unknown");
}
