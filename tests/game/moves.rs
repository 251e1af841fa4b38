//! The move generator, the legality check and what a move does.

use std::collections::HashSet;

use aceshigh::{Deal, Game, Move, PRESETS, Position, Rules, View};
use fastrand::Rng;

use crate::game::sample::{self, conceivable_moves, walk};
use crate::game::twin::Twin;

fn after(game: &Game, legal: Move) -> Game {
    let mut next = game.clone();
    next.play(legal).unwrap();
    next
}

#[test]
fn the_generator_lists_exactly_the_moves_that_pass_the_check() {
    let conceivable = conceivable_moves();
    let mut reasons = HashSet::new();
    walk(1, 1500, |game| {
        let view = game.view();
        let listed = view.legal_moves();
        let mut passed = 0;
        for attempt in &conceivable {
            let verdict = view.check(*attempt);
            assert_eq!(verdict.is_ok(), listed.contains(attempt), "{attempt} at {view:?}");
            match verdict {
                Ok(()) => passed += 1,
                Err(illegal) => _ = reasons.insert(std::mem::discriminant(&illegal.reason)),
            }
        }
        assert_eq!(passed, listed.len(), "a move is listed twice at {view:?}");
    });
    assert_eq!(reasons.len(), 17, "the sample should meet every reason for refusing a move");
}

#[test]
fn every_step_agrees_with_the_twin() {
    walk(2, 1500, |game| {
        let (view, twin) = (game.view(), Twin::of(game));
        let successors: Vec<_> =
            view.legal_moves().iter().map(|&m| (m, Twin::of(&after(game, m)))).collect();
        assert_eq!(successors, twin.successors());
        assert_eq!(view.left(), twin.left(), "{view:?}");
        assert_eq!(view.is_won(), twin.left() == 0, "{view:?}");
        assert_eq!(view.is_over(), twin.is_over(), "{view:?}");
    });
}

#[test]
fn the_longest_list_of_moves_fits() {
    let rules = Rules { columns: 6, cell: true, beneath: true, ..Rules::FORTUNES };
    let mut columns = vec![Vec::new(); 6];
    columns[0] = rules.deck().iter().collect();
    columns[0].reverse();
    let view = View::new(rules, Position::new(&columns).unwrap(), &[]).unwrap();
    assert!(view.legal_moves().is_full());
}

#[test]
fn undo_and_illegal_moves_leave_no_trace() {
    let (conceivable, mut rng) = (conceivable_moves(), Rng::with_seed(3));
    walk(3, 200, |game| {
        let mut played = game.clone();
        for attempt in game.view().legal_moves().iter().chain(rng.choice(&conceivable)) {
            if played.play(*attempt).is_ok() {
                assert_eq!(played.undo(), Some(*attempt));
            }
            assert_eq!(&played, game);
        }
        assert_eq!(game.restarted().undo(), None);
    });
}

/// How many lines of exactly `depth` moves there are.
fn perft(game: &Game, depth: u32) -> u64 {
    let deeper = |legal| perft(&after(game, legal), depth - 1);
    if depth == 0 { 1 } else { game.view().legal_moves().into_iter().map(deeper).sum() }
}

fn twin_perft(twin: &Twin, depth: u32) -> u64 {
    let deeper = |(_, next): &(Move, Twin)| twin_perft(next, depth - 1);
    if depth == 0 { 1 } else { twin.successors().iter().map(deeper).sum() }
}

fn checked_perft(seed: u64, rules: Rules, depth: u32) -> u64 {
    let deal = Deal::from_seed(seed, rules.ranks).unwrap();
    let count = perft(&Game::new(&deal, rules).unwrap(), depth);
    assert_eq!(count, twin_perft(&Twin::new(deal.cards(), rules), depth), "{seed} under {rules}");
    count
}

#[test]
fn perft_of_each_preset() {
    let depths = [30, 24, 4, 16, 16, 8, 6, 8, 6, 7];
    let counts: Vec<_> =
        PRESETS.iter().zip(depths).map(|(&(_, rules), n)| checked_perft(7, rules, n)).collect();
    assert_eq!(counts, [43_547, 440, 1, 2, 4, 50_533, 12_673, 55_969, 69_852, 13_225]);
}

#[test]
fn perft_under_random_switches() {
    let mut rng = Rng::with_seed(4);
    let lines: u64 = (0..300).map(|seed| checked_perft(seed, sample::rules(&mut rng), 5)).sum();
    assert!(lines > 10_000, "only {lines} lines were compared");
}
