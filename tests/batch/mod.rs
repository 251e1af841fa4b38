//! Batches give what one solver would, in order.

use aceshigh::batch::{Batch, BatchError, Deals};
use aceshigh::format::DealSpec;
use aceshigh::solver::{Goal, LineKind, OutOfMemory, Query, Solver};
use aceshigh::{Deal, Game, Rules};

use crate::seeded;

const QUERY: Query = Query { line: LineKind::AsFound, ..Query::new(Goal::Score) };

#[test]
fn results_come_in_order_whatever_the_threads_and_the_form_of_the_deals() {
    let (rules, first, count) = (Rules::ACES_UP, u64::MAX - 1999, 2000);
    let seeds = || first..=u64::MAX;
    let mut solver = Solver::default();
    let expected: Vec<_> =
        seeds().map(|seed| solver.solve(&seeded(seed, rules), QUERY).unwrap()).collect();
    let decks =
        seeds().map(|seed| DealSpec::Deck(Deal::from_seed(seed, 13).unwrap()).into()).collect();
    let forms = [Deals::Run { first, count }, Deals::Seeds(seeds().collect()), Deals::Named(decks)];
    for (deals, threads) in forms.into_iter().zip([1, 2, 7]) {
        assert_eq!(Batch::solve(deals, rules, QUERY, threads).unwrap().finish().unwrap(), expected);
    }
}

#[test]
fn a_batch_gives_shortest_lines() {
    let (rules, query) = (Rules::ACES_UP, Query { line: LineKind::Shortest, ..QUERY });
    let batch = Batch::solve(Deals::Run { first: 0, count: 50 }, rules, query, 2).unwrap();
    let mut solver = Solver::default();
    for (seed, found) in (0..).zip(batch.finish().unwrap()) {
        assert!(found.shortest);
        assert_eq!(found, solver.solve(&seeded(seed, rules), query).unwrap());
    }
}

#[test]
fn no_deals_give_no_results() {
    let batch = Batch::solve(Deals::Seeds(Vec::new()), Rules::ACES_UP, QUERY, 2).unwrap();
    assert_eq!(batch.finish().unwrap(), []);
}

#[test]
fn a_deck_that_does_not_suit_the_rules_is_an_error() {
    let deals = Deals::Named(vec![DealSpec::Deck(Deal::from_seed(0, 5).unwrap()).into()]);
    let batch = Batch::solve(deals, Rules::ACES_UP, QUERY, 2).unwrap();
    assert!(matches!(batch.finish(), Err(BatchError::Input(_))));
}

#[test]
fn a_worker_that_dies_is_an_error_and_not_a_short_result() {
    let dying =
        || |_: &Game, _: &dyn Fn() -> bool| -> Result<u8, OutOfMemory> { panic!("on purpose") };
    let batch = Batch::start(Deals::Run { first: 0, count: 9 }, Rules::ACES_UP, 2, dying).unwrap();
    assert!(matches!(batch.finish(), Err(BatchError::WorkerFailed)));
}
