//! Slow and obvious answers, from `View::legal_moves` alone: no pruning and no symmetry.

use aceshigh::player::Evaluation;
use aceshigh::{Card, Deal, FillRule, Game, View};
use fastrand::Rng;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::game::sample;

/// Every table that discards and fills can reach.
pub fn reachable(start: &View) -> FxHashSet<View> {
    let (mut seen, mut open) = (FxHashSet::from_iter([*start]), vec![*start]);
    while let Some(view) = open.pop() {
        let next = view.legal_moves().into_iter().map(|step| view.after(step));
        open.extend(next.filter(|next| seen.insert(*next)));
    }
    seen
}

/// The best outlook without peeking: the chance to win, and then the mean `left`.
#[derive(Default)]
pub struct Chances(FxHashMap<View, Evaluation>);

/// Sums of equal shares differ in their last bits.
pub fn rank(evaluation: &Evaluation) -> (i64, i64) {
    ((evaluation.chance * 1e9).round() as i64, (evaluation.left * -1e9).round() as i64)
}

impl Chances {
    pub fn best(&mut self, view: &View) -> Evaluation {
        if let Some(&known) = self.0.get(view) {
            return known;
        }
        let ends =
            reachable(view).into_iter().filter(|end| end.may_deal() || end.unseen().is_empty());
        let best = ends.map(|end| self.stopping_at(&end)).max_by_key(rank).unwrap();
        self.0.insert(*view, best);
        best
    }

    /// The outlook if no more cards are moved before the next deal.
    pub fn stopping_at(&mut self, view: &View) -> Evaluation {
        if view.may_deal() { self.dealing(view, &[]) } else { Evaluation::certain(view.left()) }
    }

    fn dealing(&mut self, view: &View, dealt: &[Card]) -> Evaluation {
        if dealt.len() == view.next_deal().len() {
            let mut after = *view;
            after.deal(dealt);
            return self.best(&after);
        }
        let (rest, mut mean) =
            (view.unseen() - dealt.iter().copied().collect(), Evaluation::default());
        for card in rest.iter() {
            let Evaluation { chance, left } = self.dealing(view, &[dealt, &[card]].concat());
            mean.chance += chance / rest.len() as f64;
            mean.left += left / rest.len() as f64;
        }
        mean
    }
}

/// A typed position under any switches, small enough for [`Chances`].
pub fn small_game(rng: &mut Rng) -> Game {
    let rules = sample::rules(rng);
    // Shifting gaps multiplies the tables by the orders of the columns.
    let (lone_moves, cell) =
        (rules.lone_moves && rules.columns < 5, rules.cell && rules.columns < 4);
    let rules = aceshigh::Rules { lone_moves, cell, ..rules };
    let deal = Deal::from_seed(rng.u64(..), rules.ranks).unwrap();
    let (mut cards, others): (Vec<Card>, Vec<Card>) =
        deal.cards().iter().partition(|card| card.is_ace());
    // Stacks multiply them too.
    let count = if rules.columns < 5 { rng.usize(3..=6) } else { 3 };
    cards.extend(others.iter().take(count - usize::from(rules.fill == FillRule::Stacks)));
    rng.shuffle(&mut cards);
    let (stock, laid) = cards.split_at(rng.usize(..=4));
    Game::from_position(sample::position(laid, rules, rng), stock, rules).unwrap()
}
