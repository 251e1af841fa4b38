//! Hints, and the exact counts behind them.

use std::cell::Cell;

use aceshigh::coach::{Adviser, Hint};
use aceshigh::format::parse_cards;
use aceshigh::player::{Endgame, Player, Strategy, obvious_move};
use aceshigh::{Game, Move, Rules, Table};
use fastrand::Rng;

use crate::game::sample;
use crate::player::TRAINED;
use crate::player::twin::{Chances, rank, small_game};
use crate::seeded;

/// An effort that is not none.
const LEAST: f64 = 1e-6;

fn hint(table: &Table, effort: f64) -> Hint {
    Adviser::new(effort).hint(table, &|| false)
}

fn after(table: &Table, moves: &[Move]) -> Table {
    moves.iter().fold(*table, |table, &step| {
        table.check(step).unwrap();
        table.after(step)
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
        let (rules, unseen) = (Rules::preset(rules).unwrap(), parse_cards(unseen).unwrap());
        let found = hint(&Table::new(rules, position.parse().unwrap(), &unseen).unwrap(), LEAST);
        assert!(found.exact);
        assert!(
            (found.choices[0].outlook.chance - chance.parse::<f64>().unwrap()).abs() < 1e-9,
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
        let table = Table::empty(Rules { ranks, ..rules }).unwrap();
        assert!(
            (endgame.outlook_before_deal(&table, &|| false).unwrap().chance - optimum).abs() < 1e-9
        );
    }
}

#[test]
fn exact_chances_equal_an_unpruned_search_under_any_switches() {
    let (mut rng, mut open) = (Rng::with_seed(1), 0);
    for _ in 0..600 {
        let table = *small_game(&mut rng).table();
        let (found, mut twin) = (hint(&table, 1.0), Chances::default());
        assert!(found.exact);
        assert_eq!(rank(&found.choices[0].outlook), rank(&twin.best(&table)), "{table:?}");
        for choice in &found.choices {
            let expected = twin.stopping_at(&after(&table, &choice.moves));
            assert_eq!(rank(&choice.outlook), rank(&expected), "{table:?}");
        }
        for (step, outlook) in found.moves {
            let next = table.after(step);
            let expected =
                if step == Move::Deal { twin.stopping_at(&next) } else { twin.best(&next) };
            assert_eq!(rank(&outlook), rank(&expected), "{step} at {table:?}");
        }
        open += usize::from(found.choices[0].outlook.chance.fract() > 0.0);
    }
    assert!(open > 50, "only {open} positions were in doubt");
}

#[test]
fn an_obvious_move_never_costs_anything() {
    let (mut rng, mut obvious) = (Rng::with_seed(2), 0);
    for _ in 0..600 {
        let table = *small_game(&mut rng).table();
        let Some(step) = obvious_move(&table) else { continue };
        let (mut twin, next) = (Chances::default(), after(&table, &[step]));
        let chance = if step == Move::Deal { twin.stopping_at(&next) } else { twin.best(&next) };
        assert!(rank(&chance) == rank(&twin.best(&table)), "{step} in {table:?}");
        obvious += 1;
    }
    assert!(obvious > 200);
}

#[test]
fn obvious_moves_end_at_a_choice_or_with_the_game() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..500 {
        let mut game = sample::game(&mut rng);
        while let Some(step) = obvious_move(game.table()) {
            assert!(!game.table().is_over() && game.history().len() < 200);
            game.play(step).unwrap();
        }
        assert!(game.table().is_over() || game.table().legal_moves().len() > 1, "{game:?}");
    }
}

#[test]
fn hints_are_legal_distinct_and_sorted_under_any_switches() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..200 {
        let table = *sample::game(&mut rng).table();
        if table.unseen().len() <= 8 && TRAINED.contains(&table.rules()) {
            continue;
        }
        let Hint { choices, moves, .. } = hint(&table, 0.0005);
        let ends: std::collections::HashSet<_> =
            choices.iter().map(|choice| after(&table, &choice.moves)).collect();
        assert!(!ends.is_empty() && ends.len() == choices.len());
        assert!(choices.is_sorted_by_key(|choice| (-choice.outlook.chance, choice.outlook.left)));
        assert!(moves.iter().map(|&(step, _)| step).eq(table.legal_moves()));
        if let Some(first) = choices[0].moves.first() {
            assert!(moves.contains(&(*first, choices[0].outlook)), "{table:?}");
            assert!(
                moves.iter().all(|(_, after)| after.chance <= choices[0].outlook.chance),
                "{table:?}"
            );
        }
        for choice in &choices {
            assert!((0.0..=1.0).contains(&choice.outlook.chance), "{table:?}");
            assert_eq!(choice.moves.last() == Some(&Move::Deal), !table.unseen().is_empty());
        }
    }
}

/// The table of `game` after expert has played it down to `unseen` cards and dealt.
pub fn played_down(game: &Game, unseen: usize) -> Table {
    let (mut player, mut table) = (Player::new(Strategy::Expert), *game.table());
    while table.unseen().len() > unseen {
        table = player.turn(&table, None);
        table.deal(&game.stock()[game.stock().len() - table.unseen().len()..]);
    }
    table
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
        let table = Table::new(Rules::ACES_HIGH, tall, &parse_cards(unseen).unwrap()).unwrap();
        let asked = Cell::new(0);
        let stopped = || {
            asked.set(asked.get() + 1);
            true
        };
        assert!(!Adviser::new(1.0).hint(&table, &stopped).exact);
        assert!((1..5).contains(&asked.get()), "it went on after {} calls", asked.get());
    }
}
