//! Reviews and difficulty.

mod best_move;
mod calibration;
pub mod hints;

use aceshigh::coach::{difficulty, hindsight, mistakes};
use aceshigh::player::{Afterstates, Player, PlayerKind, Scope};
use aceshigh::solver::{Goal, Query, Solver, Status};
use aceshigh::{Game, Move, Rules};
use fastrand::Rng;

use crate::game::sample;
use crate::player::twin::{Chances, rank, small_game};
use crate::seeded;

fn status(game: &Game) -> Status {
    Solver::default().solve(game, Query::new(Goal::Win)).unwrap().status()
}

fn played(mut game: Game, strategy: PlayerKind) -> Game {
    let mut line = Vec::new();
    Player::new(strategy).play(*game.view(), game.stock(), Some(&mut line));
    line.into_iter().for_each(|step| game.play(step).unwrap());
    game
}

fn first_moves(game: &Game, count: usize) -> Game {
    let mut replay = game.restarted();
    game.moves()[..count].iter().for_each(|&step| replay.play(step).unwrap());
    replay
}

#[test]
fn the_losing_move_turns_a_winnable_game_into_a_lost_one() {
    let mut named = 0;
    for seed in 0..100 {
        let game = played(seeded(seed, Rules { ranks: 5, ..Rules::ACES_UP }), PlayerKind::Random);
        let found = hindsight(&game, u64::MAX, &|| false).unwrap();
        assert!(found.decided && found.status == status(&game.restarted()));
        let thrown_away = found.status == Status::Winnable && !game.view().is_won();
        assert_eq!(found.losing_move.is_some(), thrown_away);
        if let Some(index) = found.losing_move {
            assert_eq!(status(&first_moves(&game, index + 1)), Status::Unwinnable);
            let mut before = first_moves(&game, index);
            found.instead.iter().for_each(|&step| before.play(step).unwrap());
            assert!(before.view().is_won());
            named += 1;
        }
    }
    assert!(named > 10);
}

#[test]
fn a_review_without_budget_blames_no_move() {
    let game = played(seeded(2, Rules::ACES_HIGH), PlayerKind::AcesFirst);
    assert!(hindsight(&game, u64::MAX, &|| false).unwrap().losing_move.is_some());
    let found = hindsight(&game, 1, &|| false).unwrap();
    assert_eq!((found.status, found.losing_move, found.decided), (Status::Unknown, None, false));
}

#[test]
fn the_mistakes_of_an_endgame_are_the_turns_that_lost_chance_or_cards() {
    let (mut rng, mut count) = (Rng::with_seed(1), 0);
    for _ in 0..300 {
        let game = played(small_game(&mut rng), PlayerKind::Random);
        let (mut twin, mut index, mut expected) = (Chances::default(), 0, Vec::new());
        for turn in game.moves().split_inclusive(|&step| step == Move::Deal) {
            let start = *first_moves(&game, index).view();
            let end = turn.iter().fold(start, |view, &step| view.after(step));
            let (best, played) = (rank(&twin.best(&start)), rank(&twin.stopping_at(&end)));
            expected.extend((best > played).then_some((index, best, played)));
            index += turn.len();
        }
        let mut found = Vec::new();
        mistakes(&game, 2).unwrap().each(&|| false, |judged| found.push(judged)).unwrap();
        let costs = found
            .iter()
            .flatten()
            .map(|poor| (poor.index, rank(&poor.better.evaluation), rank(&poor.played.evaluation)));
        assert_eq!(costs.collect::<Vec<_>>(), expected, "{game:?}");
        count += expected.len();
    }
    assert!(count > 20);
}

/// Whether the randomised player that defines difficulty loses one game.
fn loses(game: &Game, rng: &mut Rng) -> bool {
    let (mut view, mut afterstates) = (*game.view(), Afterstates::default());
    while !view.unseen().is_empty() {
        afterstates.generate(&view, Scope::All, usize::MAX);
        let weight = |end: &aceshigh::View| 3_u64.pow((view.left() - end.left()) as u32);
        let mut draw = rng.u64(..afterstates.views().map(weight).sum::<u64>());
        let chosen = afterstates
            .views()
            .find(|end| draw.checked_sub(weight(end)).map(|rest| draw = rest).is_none());
        view = *chosen.unwrap();
        view.deal(&game.stock()[game.stock().len() - view.unseen().len()..]);
    }
    Player::new(PlayerKind::Greedy).play(view, &[], None) > 0
}

#[test]
fn difficulty_is_how_often_the_randomised_player_loses() {
    let (mut rng, mut in_doubt) = (Rng::with_seed(2), 0);
    for seed in 0..30 {
        let rules = [Rules::ACES_HIGH, Rules::ACES_UP][seed as usize % 2];
        let game = seeded(seed, Rules { ranks: 5, ..rules });
        let observed = (0..2000).filter(|_| loses(&game, &mut rng)).count() as f64 / 2000.0;
        assert!((difficulty(&game) - observed).abs() < 0.06, "seed {seed}");
        in_doubt += usize::from((0.1..0.9).contains(&observed));
    }
    assert!(in_doubt > 5);
}

#[test]
fn difficulty_is_a_share_under_any_switches() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..40 {
        assert!((0.0..=1.0).contains(&difficulty(&sample::game(&mut rng))));
    }
}

#[test]
fn difficulty_never_changes() {
    let numbers =
        [(1, Rules::ACES_HIGH), (2, Rules::ACES_HIGH), (3, Rules::ACES_UP), (4, Rules::PYSOL)]
            .map(|(seed, rules)| difficulty(&seeded(seed, rules)));
    assert_eq!(numbers, [0.5014147126045815, 0.8284955546738316, 1.0, 0.9994675618828364]);
}
