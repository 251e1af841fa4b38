//! Deals per second of the bare solver, on one thread.

use aceshigh::solver::{Goal, Query, Solver, Status};
use aceshigh::{Deal, Game, NamedRules, Rules};
use criterion::{Criterion, SamplingMode, Throughput};

/// A preset, a goal, how many seeds to take from 0, and how many of those can be won.
const CASES: [(&str, Goal, u64, usize); 3] = [
    ("aces-up", Goal::Win, 100_000, 23_513),
    ("aces-up", Goal::Score, 100_000, 23_513),
    ("aces-high", Goal::Win, 30_000, 26_366),
];

fn wins(solver: &mut Solver, rules: Rules, goal: Goal, deals: u64) -> usize {
    let games = (0..deals).map(|seed| Game::new(&Deal::from_seed(seed, rules.ranks)?, rules));
    let statuses =
        games.map(|game| solver.solve(&game.unwrap(), Query::new(goal)).unwrap().status());
    statuses.filter(|&status| status == Status::Winnable).count()
}

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    for (preset, goal, deals, winnable) in CASES {
        let (rules, mut solver) = (NamedRules::preset(preset).unwrap().rules, Solver::default());
        let mut group = criterion.benchmark_group(preset);
        group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(deals));
        group.bench_function(goal.to_string(), |bencher| {
            bencher.iter(|| assert_eq!(wins(&mut solver, rules, goal, deals), winnable));
        });
    }
    criterion.final_summary();
}
