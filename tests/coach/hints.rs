//! Hints, and the exact counts behind them.

use std::cell::Cell;

use aceshigh::coach::{Hint, Hinter};
use aceshigh::format::parse_cards;
use aceshigh::player::{Endgame, Player, PlayerKind, obvious_move};
use aceshigh::{Game, Move, NamedRules, Rules, View};
use fastrand::Rng;

use crate::game::sample;
use crate::player::TRAINED;
use crate::player::twin::{Chances, rank, small_game};
use crate::seeded;

/// An effort that is not none.
const LEAST: f64 = 1e-6;

fn hint(view: &View, effort: f64) -> Hint {
    Hinter::new(effort).hint(view, &|| false)
}

fn after(view: &View, moves: &[Move]) -> View {
    moves.iter().fold(*view, |view, &step| {
        view.check(step).unwrap();
        view.after(step)
    })
}

#[test]
fn hints_reproduce_the_known_endgames() {
    let rows: Vec<_> = include_str!("../data/endgames.csv").lines().skip(1).collect();
    assert_eq!(rows.len(), 48);
    for row in rows {
        let [rules, position, unseen, chance] = row.split(',').collect::<Vec<_>>()[..] else {
            panic!("a row has four fields")
        };
        let (rules, unseen) =
            (NamedRules::preset(rules).unwrap().rules, parse_cards(unseen).unwrap());
        let found = hint(&View::new(rules, position.parse().unwrap(), &unseen).unwrap(), LEAST);
        assert!(found.exact);
        assert!(
            (found.options[0].evaluation.chance - chance.parse::<f64>().unwrap()).abs() < 1e-9,
            "{row}"
        );
    }
}

#[test]
fn short_decks_have_their_known_optima() {
    let optima = [
        (Rules::ACES_HIGH, 2, 0.917_261_905),
        (Rules::ACES_UP, 2, 0.542_857_143),
        (Rules::ACES_UP, 3, 0.348_075_998),
    ];
    for (rules, ranks, optimum) in optima {
        let mut endgame = Endgame::default();
        endgame.reset(u64::MAX);
        let view = View::empty(Rules { ranks, ..rules }).unwrap();
        assert!((endgame.evaluate(&view, &|| false).unwrap().chance - optimum).abs() < 1e-9);
    }
}

#[test]
fn exact_chances_equal_an_unpruned_search_under_any_switches() {
    let (mut rng, mut open) = (Rng::with_seed(1), 0);
    for _ in 0..600 {
        let view = *small_game(&mut rng).view();
        let (found, mut twin) = (hint(&view, 1.0), Chances::default());
        assert!(found.exact);
        assert_eq!(rank(&found.options[0].evaluation), rank(&twin.best(&view)), "{view:?}");
        for choice in &found.options {
            let expected = twin.stopping_at(&after(&view, &choice.moves));
            assert_eq!(rank(&choice.evaluation), rank(&expected), "{view:?}");
        }
        for (step, evaluation) in found.moves {
            let next = view.after(step);
            let expected =
                if step == Move::Deal { twin.stopping_at(&next) } else { twin.best(&next) };
            assert_eq!(rank(&evaluation), rank(&expected), "{step} at {view:?}");
        }
        open += usize::from(found.options[0].evaluation.chance.fract() > 0.0);
    }
    assert!(open > 50, "only {open} positions were in doubt");
}

#[test]
fn an_obvious_move_never_costs_anything() {
    let (mut rng, mut obvious) = (Rng::with_seed(2), 0);
    for _ in 0..600 {
        let view = *small_game(&mut rng).view();
        let Some(step) = obvious_move(&view) else { continue };
        let (mut twin, next) = (Chances::default(), after(&view, &[step]));
        let chance = if step == Move::Deal { twin.stopping_at(&next) } else { twin.best(&next) };
        assert!(rank(&chance) == rank(&twin.best(&view)), "{step} in {view:?}");
        obvious += 1;
    }
    assert!(obvious > 200);
}

#[test]
fn obvious_moves_end_at_a_choice_or_with_the_game() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..500 {
        let mut game = sample::game(&mut rng);
        while let Some(step) = obvious_move(game.view()) {
            assert!(!game.view().is_over() && game.moves().len() < 200);
            game.play(step).unwrap();
        }
        assert!(game.view().is_over() || game.view().legal_moves().len() > 1, "{game:?}");
    }
}

#[test]
fn hints_are_legal_distinct_and_sorted_under_any_switches() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..200 {
        let view = *sample::game(&mut rng).view();
        if view.unseen().len() <= 8 && TRAINED.contains(&view.rules()) {
            continue;
        }
        let Hint { options, moves, .. } = hint(&view, 0.0005);
        let ends: std::collections::HashSet<_> =
            options.iter().map(|choice| after(&view, &choice.moves)).collect();
        assert!(!ends.is_empty() && ends.len() == options.len());
        assert!(
            options.is_sorted_by_key(|choice| (-choice.evaluation.chance, choice.evaluation.left))
        );
        assert!(moves.iter().map(|&(step, _)| step).eq(view.legal_moves()));
        if let Some(first) = options[0].moves.first() {
            assert!(moves.contains(&(*first, options[0].evaluation)), "{view:?}");
            assert!(
                moves.iter().all(|(_, after)| after.chance <= options[0].evaluation.chance),
                "{view:?}"
            );
        }
        for choice in &options {
            assert!((0.0..=1.0).contains(&choice.evaluation.chance), "{view:?}");
            assert_eq!(choice.moves.last() == Some(&Move::Deal), !view.unseen().is_empty());
        }
    }
}

/// The table of `game` after expert has played it down to `unseen` cards and dealt.
pub fn played_down(game: &Game, unseen: usize) -> View {
    let (mut player, mut view) = (Player::new(PlayerKind::Expert), *game.view());
    while view.unseen().len() > unseen {
        view = player.turn(&view, None);
        view.deal(&game.stock()[game.stock().len() - view.unseen().len()..]);
    }
    view
}

#[test]
fn eight_unseen_cards_are_exact_whatever_the_effort() {
    for rules in TRAINED.into_iter().filter(|rules| rules.must_discard) {
        for seed in 0..5 {
            assert!(hint(&played_down(&seeded(seed, rules), 8), LEAST).exact);
            assert!(!hint(&played_down(&seeded(seed, rules), 16), 0.001).exact);
        }
    }
}

#[test]
fn a_hint_stops_when_it_is_told_to() {
    let tall = "AS 5H 3D 8H 5C 6H 5D AD 2H JS JD 3H / _ / _ / _".parse().unwrap();
    for unseen in ["2C KC AC QD 7H AH 3S 7S", "2C 3C 4C 6C 7C 8C 9C KC AC QD 7H AH 3S 7S"] {
        let view = View::new(Rules::ACES_HIGH, tall, &parse_cards(unseen).unwrap()).unwrap();
        let asked = Cell::new(0);
        let stopped = || {
            asked.set(asked.get() + 1);
            true
        };
        assert!(!Hinter::new(1.0).hint(&view, &stopped).exact);
        assert!((1..5).contains(&asked.get()), "it went on after {} calls", asked.get());
    }
}
