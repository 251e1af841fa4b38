//! The learned value, and the look at the next card that refines it.

use aceshigh::player::network::{Network, chance};
use aceshigh::player::{LookAhead, Player, Strategy, alike_cards};
use aceshigh::{CardSet, Rules, Table};

use crate::coach::hints::played_down;
use crate::seeded;

const ACES_HIGH: &[u8] = include_bytes!("../../src/player/weights/aces-high.bin");

/// Tables of `aces-high` just before a deal, at every size of the stock.
fn tables() -> impl Iterator<Item = Table> {
    let mut player = Player::new(Strategy::Expert);
    (0..200).map(move |seed| {
        let table = played_down(&seeded(seed, Rules::ACES_HIGH), 1 + seed as usize % 50);
        player.turn(&table, None)
    })
}

#[test]
fn weights_survive_being_written_and_read() {
    assert!(Network::from_bytes(ACES_HIGH).to_bytes() == ACES_HIGH);
}

#[test]
fn a_score_is_log_odds() {
    for score in [-20.0, -3.0, 0.0, 0.5, 12.0_f32] {
        let expected = 1.0 / (1.0 + f64::from(-score).exp());
        assert!((chance(score) / expected - 1.0).abs() < 1e-3);
    }
}

#[test]
fn each_stock_has_a_stage_that_has_not_ended() {
    let network = Network::from_bytes(ACES_HIGH);
    let ends: Vec<u8> = network.phases.iter().flat_map(|phase| phase.ends.clone()).collect();
    for stock in 1..=52 {
        let phase = &network.phases[network.phase(stock.into())];
        let first_to_come = ends.iter().find(|&&end| end < stock);
        assert_eq!(phase.ends.get(phase.stage(stock.into())), first_to_come);
    }
}

#[test]
fn groups_of_alike_cards_hold_each_unseen_card_once() {
    for (table, longest) in tables().zip((1..6).cycle()) {
        let groups: Vec<CardSet> = alike_cards(&[&table], longest).collect();
        assert_eq!(groups.iter().fold(CardSet::EMPTY, |all, &group| all | group), table.unseen());
        assert_eq!(groups.iter().map(|group| group.len()).sum::<usize>(), table.unseen().len());
    }
}

#[test]
fn a_look_by_groups_is_the_mean_over_every_card() {
    let (network, mut look, mut spared) = (Network::from_bytes(ACES_HIGH), LookAhead::default(), 0);
    for table in tables() {
        let cards = table.unseen();
        let sum: f64 = cards.iter().map(|card| look.chance_after(&network, table, card)).sum();
        assert!(
            (look.chance(&network, &table) - sum / cards.len() as f64).abs() < 1e-9,
            "{table:?}"
        );
        spared += cards.len() - alike_cards(&[&table], 1).count();
    }
    assert!(spared > 500);
}
