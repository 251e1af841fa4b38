//! The learned value, and the look at the next card that refines it.

use aceshigh::player::network::{Network, chance};
use aceshigh::player::{LookAhead, Player, PlayerKind, equivalent_cards};
use aceshigh::{CardSet, Rules, View};

use crate::coach::hints::played_down;
use crate::player::weights::to_bytes;
use crate::seeded;

const ACES_HIGH: &[u8] = include_bytes!("../../src/player/weights/aces-high.bin");

/// Tables of `aces-high` just before a deal, at every size of the stock.
fn views() -> impl Iterator<Item = View> {
    let mut player = Player::new(PlayerKind::Expert);
    (0..200).map(move |seed| {
        let view = played_down(&seeded(seed, Rules::ACES_HIGH), 1 + seed as usize % 50);
        player.turn(&view, None)
    })
}

#[test]
fn weights_survive_being_written_and_read() {
    assert!(to_bytes(&Network::from_bytes(ACES_HIGH)) == ACES_HIGH);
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
    for (view, longest) in views().zip((1..6).cycle()) {
        let groups: Vec<CardSet> = equivalent_cards(&[&view], longest).collect();
        assert_eq!(groups.iter().fold(CardSet::EMPTY, |all, &group| all | group), view.unseen());
        assert_eq!(groups.iter().map(|group| group.len()).sum::<usize>(), view.unseen().len());
    }
}

#[test]
fn a_look_by_groups_is_the_mean_over_every_card() {
    let (network, mut look, mut spared) = (Network::from_bytes(ACES_HIGH), LookAhead::default(), 0);
    for view in views() {
        let cards = view.unseen();
        let sum: f64 = cards.iter().map(|card| look.chance_after(&network, view, card)).sum();
        assert!((look.chance(&network, &view) - sum / cards.len() as f64).abs() < 1e-9, "{view:?}");
        spared += cards.len() - equivalent_cards(&[&view], 1).count();
    }
    assert!(spared > 500);
}
