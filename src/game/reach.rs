//! Whether a deal can lead to a position.

use rustc_hash::FxHashSet;

use super::{Card, Deal, Dealing, FillRule, Game, InputError, Move, View};

/// After so many views, the position gets the benefit of the doubt.
const MAX_VIEWS: usize = 200_000;

/// Refuses a `target` that no play of `deal` reaches, and names a card that shows it.
///
/// Only the deal puts one card on another. So a card that lies on another in the target has lain
/// there since it was dealt, which leaves few lines to search.
pub fn check_reachable(deal: &Deal, target: &View) -> Result<(), InputError> {
    let (rules, wanted, kept) = (target.rules(), target.position(), target.position().cards());
    let refuse = |card: Card| {
        let claim = if kept.contains(card) { "lie there" } else { "have been discarded" };
        let advice = "check the rules, and that each column is typed bottom card first";
        Err(format!("in this deal, {card} cannot {claim}: {advice}").into())
    };
    let turn = |card| deal.cards().iter().position(|&it| it == card).unwrap_or(0);
    let has_fixed_columns = rules.dealing != Dealing::Gaps && rules.fill != FillRule::Stacks;
    let is_astray =
        |card| has_fixed_columns && wanted.pile_of(card) != Some(turn(card) % rules.columns);
    let is_too_high = |&card: &Card| {
        wanted.under(card).is_some_and(|it| turn(it) > turn(card) || is_astray(card))
    };
    if let Some(card) = kept.iter().find(is_too_high) {
        return refuse(card);
    }
    let (mut waiting, mut seen) = (vec![Game::first_view(deal, rules)?], FxHashSet::default());
    // How far the closest view is from the target, and a card that is out of place there.
    let mut closest = ((usize::MAX, true, 0), deal.cards()[0]);
    while let Some(view) = waiting.pop() {
        if view == *target || seen.len() > MAX_VIEWS {
            return Ok(());
        }
        let cards = view.position().cards();
        let is_loose = |&card: &Card| {
            wanted.under(card).is_some_and(|it| view.position().under(card) != Some(it))
        };
        let loose = (cards & kept).iter().find(is_loose);
        let astray =
            cards.iter().filter(|&card| view.position().pile_of(card) != wanted.pile_of(card));
        if let Some(card) = loose.or(astray.clone().next()) {
            closest = closest.min(((view.unseen().len(), loose.is_some(), astray.count()), card));
        }
        for step in view.legal_moves().into_iter().rev().filter(|_| loose.is_none()) {
            let mut next = view;
            next.play(step, deal.cards());
            let is_lost = matches!(step, Move::Discard(card) if kept.contains(card));
            let is_past = next.unseen().len() < target.unseen().len();
            waiting.extend((!is_lost && !is_past && seen.insert(next)).then_some(next));
        }
    }
    refuse(closest.1)
}
