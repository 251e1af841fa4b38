//! Estimated chances against what `expert` then wins. For the full table:
//!
//!     cargo test --release --test main calibration -- --ignored --nocapture

use aceshigh::coach::Hinter;
use aceshigh::player::{Player, PlayerKind};
use aceshigh::{Card, FillRule, Rules};
use fastrand::Rng;

use crate::coach::hints::played_down;
use crate::player::TRAINED;
use crate::seeded;

/// Games played from each position, on stocks that the hint never saw.
const GAMES: usize = 40;
/// Far less than a person's hint gets, so that many positions can be tried.
const EFFORT: f64 = 0.02;

/// The chance of the best option at a random point of a game, and the wins after that option.
fn trial(rules: Rules, rng: &mut Rng) -> (f64, usize) {
    let start = played_down(&seeded(rng.u64(..1 << 62), rules), rng.usize(16..rules.deck_size()));
    let best = Hinter::new(EFFORT).hint(&start, &|| false).options.swap_remove(0);
    let view = best.moves.iter().fold(start, |view, &step| view.after(step));
    let mut stock: Vec<Card> = view.unseen().iter().collect();
    let mut player = Player::new(PlayerKind::Expert);
    let wins = (0..GAMES).filter(|_| {
        rng.shuffle(&mut stock);
        let mut view = view;
        view.deal(&stock);
        player.play(view, &stock, None) == 0
    });
    (best.evaluation.chance, wins.count())
}

/// Each decile must be within 10% of its prediction, or within `errors` standard errors.
fn check(rules: Rules, positions: usize, errors: f64) {
    let mut rng = Rng::with_seed(1);
    let mut trials: Vec<_> = (0..positions).map(|_| trial(rules, &mut rng)).collect();
    trials.sort_by(|one, other| one.0.total_cmp(&other.0));
    for decile in trials.chunks(positions / 10) {
        let games = (decile.len() * GAMES) as f64;
        let predicted: f64 = decile.iter().map(|(chance, _)| chance * GAMES as f64).sum();
        let observed = decile.iter().map(|&(_, wins)| wins).sum::<usize>() as f64;
        let report = format!(
            "{rules}: of {games} games, {predicted:.1} wins predicted, {observed} observed"
        );
        println!("{report}");
        let sampling_error = errors * (predicted * (1.0 - predicted / games)).sqrt() + 1.0;
        assert!((observed - predicted).abs() <= sampling_error.max(0.1 * predicted), "{report}");
    }
}

#[test]
fn each_decile_wins_about_as_predicted() {
    for rules in [Rules::ACES_HIGH, Rules::ACES_UP, Rules::CLASSIC] {
        check(rules, 600, 3.0);
    }
    check(Rules::PYSOL, 250, 3.0);
    check(Rules::FORTUNES, 250, 3.0);
    check(Rules::ACES_ONLY, 1500, 3.0);
}

#[test]
fn a_borrowed_network_does_not_set_the_level() {
    // Far fewer games are won with these fills than the network of `aces-high` expects.
    let rules = Rules { fill: FillRule::Aces, ..Rules::ACES_HIGH };
    let mut rng = Rng::with_seed(2);
    let trials: Vec<_> = (0..100).map(|_| trial(rules, &mut rng)).collect();
    let predicted: f64 = trials.iter().map(|(chance, _)| chance * GAMES as f64).sum();
    let observed = trials.iter().map(|&(_, wins)| wins).sum::<usize>() as f64;
    assert!(
        (observed / predicted - 1.0).abs() < 0.25,
        "{predicted} predicted, {observed} observed"
    );
}

#[test]
#[ignore = "takes two minutes"]
fn each_decile_of_a_large_sample_wins_about_as_predicted() {
    for rules in TRAINED {
        check(rules, 4_000, 2.0);
    }
}
