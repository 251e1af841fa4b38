//! A player's moves, asked for one at a time.

use aceshigh::coach::best_move;
use aceshigh::player::{Player, PlayerKind};
use aceshigh::{Game, Move, Rules};
use fastrand::Rng;
use strum::VariantArray;

use crate::game::sample;
use crate::player::TRAINED;
use crate::seeded;

fn followed(mut game: Game, strategy: PlayerKind) -> Game {
    while let Some(step) = best_move(game.view(), strategy) {
        game.play(step).unwrap();
        assert!(game.moves().len() < 1000, "{strategy} goes round in {game:?}");
    }
    game
}

#[test]
fn any_strategy_plays_any_game_to_its_end() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let game = sample::game_under(
            Rules { ranks: rng.usize(2..=6), ..sample::rules(&mut rng) },
            &mut rng,
        );
        for &strategy in PlayerKind::VARIANTS {
            let end = *followed(game.clone(), strategy).view();
            assert!(end.unseen().is_empty() && end.spreading_fill().is_none());
            assert!(
                end.is_over() || strategy == PlayerKind::AcesFirst,
                "{strategy} stops in {game:?}"
            );
        }
    }
}

#[test]
fn the_first_move_after_each_deal_is_that_of_the_players_own_game() {
    for rules in TRAINED {
        for &strategy in PlayerKind::VARIANTS {
            for mut game in (0..20).map(|seed| seeded(seed, rules)) {
                let mut line = Vec::new();
                Player::new(strategy).play(*game.view(), game.stock(), Some(&mut line));
                for turn in line.split_inclusive(|&step| step == Move::Deal) {
                    // A lone card's move may be passed over, if asking anew would undo it.
                    let is_lone = |card| game.view().position().under(card).is_none();
                    if !(turn[0].relocates() && turn[0].card().is_some_and(is_lone)) {
                        assert_eq!(best_move(game.view(), strategy), Some(turn[0]));
                    }
                    turn.iter().for_each(|&step| game.play(step).unwrap());
                }
            }
        }
    }
}
