//! Answers known from elsewhere.

use aceshigh::solver::{Goal, Query, Solver, Status};
use aceshigh::{Card, Deal, Game, NamedRules, Rules};

use crate::parse_deal;
use crate::seeded;
use crate::solver::assert_solves;

#[test]
fn every_recorded_answer_is_reproduced() {
    let mut solver = Solver::default();
    let rows: Vec<_> = include_str!("../data/answers.csv").lines().skip(1).collect();
    assert_eq!(rows.len(), 2510);
    for row in rows {
        let [preset, ranks, left, deck] = row.split(',').collect::<Vec<_>>()[..] else {
            panic!("{row} is not four fields");
        };
        let rules =
            Rules { ranks: ranks.parse().unwrap(), ..NamedRules::preset(preset).unwrap().rules };
        let game = Game::new(&parse_deal(deck, None).unwrap(), rules).unwrap();
        assert_solves(&mut solver, &game, left.parse().unwrap());
    }
}

#[test]
fn every_recorded_answer_under_the_house_rules_is_reproduced() {
    let mut solver = Solver::default();
    let files = [include_str!("../data/variants.csv"), include_str!("../data/fortunes.csv")];
    let rows: Vec<_> = files.iter().flat_map(|file| file.lines().skip(1)).collect();
    assert_eq!(rows.len(), 300 + 347);
    for row in rows {
        let [flags, ranks, deck, left] = row.split(',').collect::<Vec<_>>()[..] else {
            panic!("{row} is not four fields");
        };
        let flags = format!("{flags} --ranks {ranks}");
        let mut flags = flags.split(" --");
        let preset = NamedRules::preset(flags.next().unwrap()).unwrap();
        let named = flags.fold(preset, |named, flag| {
            named.with(&format!("{flag} {}", if flag.contains(' ') { "" } else { "true" })).unwrap()
        });
        let game = Game::new(&parse_deal(deck, None).unwrap(), named.rules).unwrap();
        assert_solves(&mut solver, &game, left.parse().unwrap());
    }
}

fn each_order(cards: &mut [Card], fixed: usize, visit: &mut impl FnMut(&[Card])) {
    if fixed == cards.len() {
        return visit(cards);
    }
    for next in fixed..cards.len() {
        cards.swap(fixed, next);
        each_order(cards, fixed + 1, visit);
        cards.swap(fixed, next);
    }
}

fn decks_by_left_with_two_ranks(preset: Rules) -> [u32; 5] {
    let rules = Rules { ranks: 2, ..preset };
    let (mut solver, mut counts) = (Solver::default(), [0; 5]);
    each_order(&mut rules.deck().iter().collect::<Vec<_>>(), 0, &mut |cards| {
        let game = Game::new(&Deal::new(cards, None).unwrap(), rules).unwrap();
        counts
            [usize::from(solver.solve(&game, Query::new(Goal::Score)).unwrap().left().unwrap())] +=
            1;
    });
    counts
}

#[test]
fn all_decks_of_two_ranks_give_the_exact_counts() {
    assert_eq!(decks_by_left_with_two_ranks(Rules::ACES_HIGH), [37_248, 1_632, 1_056, 0, 384]);
    assert_eq!(decks_by_left_with_two_ranks(Rules::ACES_UP), [21_888, 2_304, 6_912, 0, 9_216]);
}

#[test]
fn open_is_lost_with_four_columns_and_won_with_more() {
    let mut solver = Solver::default();
    for (columns, verdict) in
        [(4, Status::Unwinnable), (5, Status::Winnable), (6, Status::Winnable)]
    {
        let rules = Rules { columns, ..NamedRules::preset("open").unwrap().rules };
        for seed in 0..100 {
            assert_eq!(
                solver.solve(&seeded(seed, rules), Query::new(Goal::Win)).unwrap().status(),
                verdict
            );
        }
    }
}
