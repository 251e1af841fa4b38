//! Batches give what one solver would, in order.

use std::time::Duration;

use aceshigh::batch::{Batch, BatchError, Job, Pool};
use aceshigh::format::{DealSpec, GameSpec};
use aceshigh::input::{Chunk, Row};
use aceshigh::output::{Answer, Answers};
use aceshigh::solver::{Goal, LineKind, Query, Solver};
use aceshigh::{Deal, Rules};

use crate::seeded;

const QUERY: Query = Query { line: LineKind::Shortest, ..Query::new(Goal::Score) };

fn solve(chunks: &[Chunk], query: Query, threads: usize) -> Result<Vec<Answer>, BatchError> {
    let mut batch = Batch::new(Job::Solve(query), threads);
    chunks.iter().try_for_each(|chunk| batch.submit(chunk.clone()))?;
    let mut all = Vec::new();
    while let Some(answers) = batch.next_within(Duration::from_secs(1))? {
        all.extend(answers.rows);
    }
    Ok(all)
}

fn deck(seed: u64, ranks: usize) -> Row {
    GameSpec::from(DealSpec::Deck(Deal::from_seed(seed, ranks).unwrap())).into()
}

#[test]
fn answers_come_in_order_whatever_the_threads_and_the_chunks() {
    for (query, count) in [(Query::new(Goal::Score), 2000), (QUERY, 50)] {
        let (rules, seeds) = (Rules::ACES_UP, || u64::MAX - (count as u64 - 1)..=u64::MAX);
        let mut solver = Solver::default();
        let alone = Vec::from_iter(seeds().map(|it| solver.solve(&seeded(it, rules), query).ok()));
        let forms = [
            Chunk::of_run(*seeds().start(), count, rules.into()),
            Chunk::of_seeds(seeds().collect(), rules.into()),
            Chunk::of_rows(seeds().map(|seed| deck(seed, 13)).collect(), rules.into()),
        ];
        for (chunk, threads) in forms.iter().zip([1, 2, 7]) {
            let parts = [0..1, 1..1, 1..30, 30..count].map(|rows| chunk.slice(rows));
            let expected = Answers::new(chunk, &alone, false).rows;
            assert_eq!(solve(&parts, query, threads).unwrap(), expected);
        }
    }
}

#[test]
fn no_deals_give_no_answers() {
    assert_eq!(solve(&[Chunk::of_run(0, 0, Rules::ACES_UP.into())], QUERY, 2).unwrap(), []);
}

#[test]
fn a_deck_that_does_not_suit_the_rules_is_an_error() {
    let chunk = Chunk::of_rows(vec![deck(0, 5)], Rules::ACES_UP.into());
    assert!(matches!(solve(&[chunk], QUERY, 2), Err(BatchError::Input(_))));
}

#[test]
fn a_pool_keeps_its_threads_from_task_to_task() {
    let (mut pool, mut threads) = (Pool::new(2, || ()), std::collections::HashSet::new());
    (0..20).for_each(|_| pool.submit(50, |(), _, _| Ok(std::thread::current().id())).unwrap());
    assert!(pool.each(&|| false, |thread| _ = threads.insert(thread)).unwrap());
    assert!(threads.len() <= 2);
}

#[test]
fn a_worker_that_dies_is_an_error_and_not_a_short_result() {
    let pool = Pool::<(), u8>::new(2, || ()).map(vec![0; 9], |(), _, _| panic!("on purpose"));
    assert!(matches!(pool.unwrap().each(&|| false, drop), Err(BatchError::WorkerFailed)));
}
