//! One-ply expectimax over the next card, for rules that deal one at a time.

use super::afterstates::{Afterstates, Scope};
use super::features::Features;
use super::last_round::LastRound;
use super::network::{Network, chance};
use crate::game::{Card, CardSet, View};

/// The most views on the way from the next card to the one after it.
const MAX_VIEWS: usize = 500;

/// Evaluates a view by a network's values of the afterstates that follow it.
#[derive(Default)]
pub struct LookAhead {
    afterstates: Afterstates,
    last_round: LastRound,
    features: Features,
    /// How many views it has visited in all.
    pub(super) visited: u64,
}

impl LookAhead {
    /// The chance to win from `view` if `card` is dealt, and the afterstate that `network` rates
    /// best is chosen.
    pub fn chance_after(&mut self, network: &Network, mut view: View, card: Card) -> f64 {
        view.deal(&[card]);
        if view.unseen().is_empty() {
            return f64::from(self.last_round.search(&view) == 0);
        }
        self.afterstates.generate(&view, Scope::Discarding, MAX_VIEWS);
        self.visited += self.afterstates.visited() as u64;
        let logits = self
            .afterstates
            .undominated()
            .map(|at| network.output_and_features(self.afterstates.view(at), &mut self.features));
        chance(logits.fold(f32::MIN, f32::max))
    }

    /// The mean of [`Self::chance_after`] over the unseen cards.
    pub fn chance(&mut self, network: &Network, view: &View) -> f64 {
        let share = |group: CardSet| {
            let any = group.iter().next().expect("no group is empty");
            group.len() as f64 * self.chance_after(network, *view, any)
        };
        equivalent_cards(&[view], 1).map(share).sum::<f64>() / view.unseen().len() as f64
    }
}

/// Splits the unseen cards, which `views` share, into groups that do much the same to each view.
///
/// A group is a run of one suit with no ace and no card of a view between its ranks. If a top card
/// beats them, any of them goes at once and leaves an equivalent view. Otherwise they differ only
/// in how many unseen cards beat them, and a group has at most `longest`.
pub fn equivalent_cards(views: &[&View], longest: usize) -> impl Iterator<Item = CardSet> + use<> {
    let mut rest = views[0].unseen();
    let (mut dividers, mut beaten) = (CardSet::ACES, rest);
    for view in views {
        let (position, next) = (view.position(), view.next_deal().next());
        let in_play = position.tops().filter(|&top| position.source_of(top) != next);
        beaten = beaten & in_play.fold(CardSet::EMPTY, |beaten, top| beaten | top.beats());
        dividers |= position.cards();
    }
    std::iter::from_fn(move || {
        let lowest = rest.iter().next()?;
        let mut group = match (lowest.beaten_by() & dividers).iter().next() {
            Some(divider) => divider.beats() & rest,
            None => CardSet::from_iter([lowest]),
        };
        if !beaten.contains(lowest) {
            let even_share = group.len().div_ceil(group.len().div_ceil(longest));
            group = group.iter().take(even_share).collect();
        }
        rest = rest - group;
        Some(group)
    })
}
