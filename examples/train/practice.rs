//! Learning from the network's own games, by TD(λ) (Sutton, 1988).
//!
//! At each choice one other way is tried against the same cards. That teaches the network about
//! tables it would not choose, and the luck of the deal cancels in the difference between the two.

use aceshigh::player::network::{Activity, chance};
use aceshigh::player::{Finish, Scope, Ways};
use aceshigh::{Card, Deal, Rules, Table};

use crate::learner::Learner;

/// How much of a table's target comes from beyond the next table.
const LAMBDA: f32 = 0.6;
/// Most games stop once their chance is below this, and leave their time to better ones.
const HOPELESS: f32 = 0.001;
const WAYS_LIMIT: usize = 500;

/// A table just before a deal, as the network sees it.
#[derive(Clone, Copy)]
struct Judged {
    table: Table,
    activity: Activity,
}

impl Judged {
    fn chance(&self) -> f32 {
        chance(self.activity.score) as f32
    }
}

/// Plays games and hands their lessons to a learner.
pub struct Practice {
    pub learner: Learner,
    rng: fastrand::Rng,
    ways: Ways,
    finish: Finish,
    /// The tables chosen in this game, each with its error relative to the other way tried.
    trail: Vec<(Judged, f32)>,
}

impl Practice {
    pub fn new(learner: Learner, rng: fastrand::Rng) -> Self {
        Self { learner, rng, ways: Ways::default(), finish: Finish::default(), trail: Vec::new() }
    }

    /// Learns from one game. Returns 1 for a win, 0 for a loss, or the chance at which it stopped.
    pub fn play(&mut self, deal: &Deal, rules: Rules) -> f32 {
        let stops_early = self.rng.u8(..8) != 0;
        let (mut options, mut next) = (Vec::new(), Vec::new());
        self.deal(Table::empty(rules).expect("a preset"), deal.cards(), &mut options);
        let outcome = loop {
            let chosen = options[0];
            if stops_early && chosen.chance() < HOPELESS {
                break chosen.chance();
            }
            let stock = &deal.cards()[deal.cards().len() - chosen.table.unseen().len()..];
            let other = (options.len() > 1).then(|| &options[self.rng.usize(1..options.len())]);
            let other = other
                .map(|other| (other, other.chance() - self.deal(other.table, stock, &mut next)));
            let reached = self.deal(chosen.table, stock, &mut next);
            let mut contrast = 0.0;
            if let Some((other, error)) = other {
                contrast = (chosen.chance() - reached - error) / 2.0;
                self.learner.learn(&other.table, &other.activity, error - contrast);
            }
            self.trail.push((chosen, contrast));
            if next.is_empty() {
                break reached;
            }
            std::mem::swap(&mut options, &mut next);
        };
        self.learn_from_trail(outcome);
        outcome
    }

    /// Deals, lists the ways on with the best first, and returns the chance from there. After the
    /// last deal there are no ways, and the chance is 0 or 1.
    fn deal(&mut self, mut table: Table, stock: &[Card], options: &mut Vec<Judged>) -> f32 {
        options.clear();
        table.deal(stock);
        if table.unseen().is_empty() {
            return f32::from(self.finish.search(&table) == 0);
        }
        self.ways.find(&table, Scope::Discarding, WAYS_LIMIT);
        let network = &self.learner.network;
        let judge = |&table| Judged { table, activity: network.activity(&table) };
        options.extend(self.ways.tables().map(judge));
        let score = |way: usize| options[way].activity.score;
        let best = (1..options.len())
            .fold(0, |best, way| if score(way) > score(best) { way } else { best });
        if best > 0 {
            options.swap(0, best);
        }
        options[0].chance()
    }

    fn learn_from_trail(&mut self, outcome: f32) {
        let mut target = outcome;
        for (chosen, contrast) in self.trail.iter().rev() {
            let chance = chosen.chance();
            self.learner.learn(&chosen.table, &chosen.activity, chance - target + contrast);
            target = LAMBDA * target + (1.0 - LAMBDA) * chance;
        }
        self.trail.clear();
    }
}
