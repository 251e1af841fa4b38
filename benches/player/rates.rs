//! The speed of the no-peek players, and of hints.
#![allow(missing_docs, reason = "Criterion's macros make public functions")]

use aceshigh::coach::Hinter;
use aceshigh::format::parse_cards;
use aceshigh::player::{Player, PlayerKind};
use aceshigh::{Deal, Game, Rules, View};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use strum::VariantArray;

const DEALS: u64 = 10_000;
/// The trained presets, each with a count of these deals that `expert` must win more than.
const TRAINED: [(Rules, usize); 8] = [
    (Rules::ACES_HIGH, 3_150),
    (Rules::ACES_UP, 320),
    (Rules::CLASSIC, 270),
    (Rules::ACES_ONLY, 30),
    (Rules::PYSOL, 320),
    (Rules::RUSSIAN_ACES, 1_000),
    (Rules::FIRING_SQUAD, 8_000),
    (Rules::FORTUNES, 700),
];

fn seeded(seed: u64, rules: Rules) -> Game {
    Game::new(&Deal::from_seed(seed, rules.ranks).unwrap(), rules).unwrap()
}

fn games(criterion: &mut Criterion) {
    for (rules, expected) in TRAINED {
        let mut group = criterion.benchmark_group(format!("play/{rules}"));
        group.sample_size(10).throughput(Throughput::Elements(DEALS));
        for &strategy in PlayerKind::VARIANTS {
            let mut player = Player::new(strategy);
            group.bench_function(strategy.to_string(), |bencher| {
                bencher.iter(|| {
                    let games = (0..DEALS).map(|seed| seeded(seed, rules));
                    let won = |game: &Game| player.play(*game.view(), game.stock(), None) == 0;
                    let wins = games.filter(won).count();
                    assert!(wins > if strategy == PlayerKind::Expert { expected } else { 0 });
                });
            });
        }
    }
}

fn hints(criterion: &mut Criterion) {
    let typed = |rules, position: &str, unseen| {
        View::new(rules, position.parse().unwrap(), &parse_cards(unseen).unwrap()).unwrap()
    };
    let tall = "AC 3D 5H 5C 8C 7H 6H 8S / 4H TH KC AD 5D JS 8H 9S 2D QH 6S 6D / _ / _";
    let views = [
        ("estimate", *seeded(0, Rules::ACES_HIGH).view(), false),
        ("estimate, untrained", *seeded(0, Rules { ranks: 12, ..Rules::PYSOL }).view(), false),
        ("exact", typed(Rules::ACES_UP, "_ / AC / AS 7S KD / _", "4C 6D 8H AD AH JS KH TS"), true),
        ("exact, tall columns", typed(Rules::ACES_HIGH, tall, "3C 4D QD 3H KH AH 2S AS"), true),
    ];
    let mut group = criterion.benchmark_group("hint");
    group.sample_size(10);
    for (name, view, exact) in views {
        let hint = || Hinter::new(1.0).hint(&view, &|| false);
        group.bench_function(name, |bencher| bencher.iter(|| assert_eq!(hint().exact, exact)));
    }
}

criterion_group!(benches, games, hints);
criterion_main!(benches);
