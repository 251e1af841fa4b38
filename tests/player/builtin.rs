//! The built-in strategies.

use aceshigh::player::{Afterstates, Player, PlayerKind, Scope};
use aceshigh::{Dealing, FillRule, Game, Move, Rules, View};
use fastrand::Rng;
use rustc_hash::FxHashSet;
use strum::VariantArray;

use crate::coach::hints::played_down;
use crate::game::sample;
use crate::player::TRAINED;
use crate::player::twin;
use crate::seeded;

fn line(player: &mut Player, game: &Game) -> (Vec<Move>, usize) {
    let mut line = Vec::new();
    let left = player.play(*game.view(), game.stock(), Some(&mut line));
    (line, left)
}

fn wins(strategy: PlayerKind, rules: Rules, deals: u64) -> usize {
    let mut player = Player::new(strategy);
    let games = (0..deals).map(|seed| seeded(seed, rules));
    games.filter(|game| player.play(*game.view(), game.stock(), None) == 0).count()
}

#[test]
fn every_strategy_plays_legally_to_the_end_under_any_switches() {
    let mut rng = Rng::with_seed(1);
    for &strategy in PlayerKind::VARIANTS {
        let mut veteran = Player::new(strategy);
        for _ in 0..400 {
            let mut game = sample::game(&mut rng);
            let (moves, left) = line(&mut veteran, &game);
            assert_eq!(line(&mut Player::new(strategy), &game).0, moves, "earlier games mattered");
            assert_eq!(veteran.play(*game.view(), game.stock(), None), left);
            moves.into_iter().for_each(|step| game.play(step).unwrap());
            assert_eq!(game.view().left(), left);
            assert!(left == 0 || game.view().is_over(), "{strategy} stopped early in {game:?}");
        }
    }
}

#[test]
fn reshuffling_the_undealt_cards_changes_no_decision() {
    let mut rng = Rng::with_seed(2);
    for &strategy in PlayerKind::VARIANTS {
        let mut player = Player::new(strategy);
        for (seed, (_, rules)) in (0..).zip(aceshigh::PRESETS.iter().cycle().take(210)) {
            let game = seeded(seed, *rules);
            let mut stock = game.stock().to_vec();
            let kept = rng.usize(..=stock.len());
            rng.shuffle(&mut stock[kept..]);
            let other = Game::from_position(*game.view().position(), &stock, *rules).unwrap();

            // No later deal lays more cards than the first.
            let deals = kept / View::empty(*rules).unwrap().next_deal().len();
            let mut turns = |game| -> Vec<Vec<Move>> {
                let moves = line(&mut player, game).0;
                moves.split(|&step| step == Move::Deal).take(deals + 1).map(Vec::from).collect()
            };
            assert_eq!(turns(&game), turns(&other), "{strategy} peeked under {rules}");
        }
    }
}

#[test]
fn the_ways_are_exactly_the_reachable_tables_that_allow_a_deal() {
    let (mut afterstates, mut compared) = (Afterstates::default(), 0);
    sample::walk(3, 150, |game| {
        let start = game.view();
        if start.unseen().is_empty() {
            return;
        }
        afterstates.generate(start, Scope::All, 200);
        for way in 0..afterstates.count() {
            let (mut moves, mut game) = (Vec::new(), game.clone());
            afterstates.append_moves(way, &mut moves);
            moves.into_iter().for_each(|step| game.play(step).unwrap());
            assert!(game.view() == afterstates.view(way) && game.view().may_deal());
        }
        if afterstates.is_complete() {
            let mut expected = twin::reachable(start);
            expected.retain(View::may_deal);
            assert_eq!(afterstates.count(), expected.len());
            assert_eq!(afterstates.views().copied().collect::<FxHashSet<_>>(), expected);
            compared += 1;
        }
    });
    assert!(compared > 1000);
}

#[test]
fn a_walk_cut_short_still_reaches_a_deal() {
    let position = "AC AD AH AS 2C 2D 2H 2S / _ / _ / _".parse().unwrap();
    let view = View::new(Rules::CLASSIC, position, &["3C".parse().unwrap()]).unwrap();
    let mut afterstates = Afterstates::default();
    afterstates.generate(&view, Scope::All, 1);
    assert!(!afterstates.is_complete() && afterstates.view(0).may_deal());
}

#[test]
fn greedy_makes_the_most_discards() {
    let mut player = Player::new(PlayerKind::Greedy);
    let mut rng = Rng::with_seed(4);
    for _ in 0..500 {
        let view = *twin::small_game(&mut rng).view();
        // It never keeps a card to beat another, which can pay with a cell.
        if view.rules().cell && !view.unseen().is_empty() {
            continue;
        }
        let fewest = twin::reachable(&view).iter().map(View::left).min();
        assert_eq!(Some(player.turn(&view, None).left()), fewest, "{view:?}");
    }
}

#[test]
fn aces_first_prefers_an_ace_and_then_the_tallest_column() {
    let first_move = |position: &str| {
        let stock = aceshigh::format::parse_cards("AD AH AS").unwrap();
        let game = Game::from_position(position.parse().unwrap(), &stock, Rules::ACES_UP).unwrap();
        line(&mut Player::new(PlayerKind::AcesFirst), &game).0[0].to_string()
    };
    assert_eq!(first_move("2C 3C 4D / 5H AC / _ / 9S"), "AC-3");
    assert_eq!(first_move("5C 6H / 2C 3C 4D / _ / AC"), "4D-3");
}

#[test]
fn expert_meets_its_targets() {
    // About three standard errors below the rates over ten million deals.
    assert!(wins(PlayerKind::Expert, Rules::ACES_HIGH, 20_000) > 6_440);
    assert!(wins(PlayerKind::Expert, Rules::ACES_UP, 60_000) > 2_000);
    assert!(wins(PlayerKind::Expert, Rules::CLASSIC, 60_000) > 1_700);
}

#[test]
fn expert_beats_greedy_under_the_house_presets() {
    for (rules, deals) in
        [(Rules::RUSSIAN_ACES, 10_000), (Rules::FIRING_SQUAD, 500), (Rules::FORTUNES, 2_000)]
    {
        assert!(
            wins(PlayerKind::Expert, rules, deals) > wins(PlayerKind::Greedy, rules, deals),
            "{rules}"
        );
    }
}

#[test]
fn expert_leaves_fewer_cards_than_greedy() {
    for rules in TRAINED {
        let left = |strategy| -> usize {
            let mut player = Player::new(strategy);
            let deals = if rules.dealing == Dealing::Row && !rules.cell { 60_000 } else { 1_000 };
            (0..deals)
                .map(|seed| seeded(seed, rules))
                .map(|game| player.play(*game.view(), game.stock(), None))
                .sum()
        };
        assert!(left(PlayerKind::Expert) < left(PlayerKind::Greedy), "{rules}");
    }
}

#[test]
fn the_general_method_beats_greedy() {
    let untrained = [
        (Rules { columns: 5, fill: FillRule::Aces, ..Rules::ACES_UP }, 4_000),
        (Rules { columns: 3, ranks: 4, ..Rules::ACES_HIGH }, 4_000),
        (Rules { ranks: 8, ..Rules::ACES_HIGH }, 2_000),
        (Rules { ranks: 8, ..Rules::PYSOL }, 5_000),
    ];
    for (rules, deals) in untrained {
        assert!(!aceshigh::player::is_trained(rules));
        assert!(
            wins(PlayerKind::Expert, rules, deals) > wins(PlayerKind::Greedy, rules, deals),
            "{rules}"
        );
    }
}

#[test]
fn expert_beats_greedy_where_only_aces_fill() {
    let wins = |strategy| wins(strategy, Rules::ACES_ONLY, 100_000);
    assert!(wins(PlayerKind::Expert) > wins(PlayerKind::Greedy));
}

#[test]
fn under_pysol_expert_declines_a_discard_where_that_wins_more() {
    let (mut player, mut afterstates) = (Player::new(PlayerKind::Expert), Afterstates::default());
    let (mut declined, mut gain) = (0, 0.0);
    for seed in 0..3_000 {
        let view = played_down(&seeded(seed, Rules::PYSOL), 4);
        let chosen = player.turn(&view, None);
        if chosen.discards().next().is_some() && chosen.left() < 10 {
            let mut twin = twin::Chances::default();
            afterstates.generate(&view, Scope::Discarding, 500);
            let discarding =
                afterstates.views().map(|view| twin.stopping_at(view).chance).fold(0.0, f64::max);
            gain += twin.stopping_at(&chosen).chance - discarding;
            declined += 1;
        }
    }
    assert!(declined > 5 && gain > 0.5, "{declined} declined, for {gain} more wins");
}
