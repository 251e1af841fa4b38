//! Learning from the network's own games, by TD(λ) (Sutton, 1988).
//!
//! At each choice one other way is tried against the same cards. That teaches the network about
//! tables it would not choose, and the luck of the deal cancels in the difference between the two.

use aceshigh::player::network::{Activity, Network, chance};
use aceshigh::player::{Finish, Ways, widest_scope};
use aceshigh::{Card, Deal, Fill, Rules, Table};

use crate::course::Teacher;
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
    rng: fastrand::Rng,
    ways: Ways,
    finish: Finish,
    /// The tables chosen in this game, each with its error relative to the other way tried.
    trail: Vec<(Judged, f32)>,
}

impl Teacher for Practice {
    fn play(&mut self, learner: &mut Learner, deal: &Deal, rules: Rules) -> f32 {
        // With few fills, so many tables look hopeless that their chances must be learned too.
        let stops_early = self.rng.u8(..8) != 0 && rules.fill == Fill::Any;
        let (mut options, mut next) = (Vec::new(), Vec::new());
        let empty = Table::empty(rules).expect("a preset");
        self.deal(&learner.network, empty, deal.cards(), &mut options);
        let outcome = loop {
            let chosen = options[0];
            if stops_early && chosen.chance() < HOPELESS {
                break chosen.chance();
            }
            let stock = deal.last(chosen.table.unseen().len());
            let other = (options.len() > 1).then(|| &options[self.rng.usize(1..options.len())]);
            let other = other.map(|other| {
                (other, other.chance() - self.deal(&learner.network, other.table, stock, &mut next))
            });
            let reached = self.deal(&learner.network, chosen.table, stock, &mut next);
            let mut contrast = 0.0;
            if let Some((other, error)) = other {
                contrast = (chosen.chance() - reached - error) / 2.0;
                learner.learn(&other.table, &other.activity, error - contrast);
            }
            self.trail.push((chosen, contrast));
            if next.is_empty() {
                break reached;
            }
            std::mem::swap(&mut options, &mut next);
        };
        self.learn_from_trail(learner, outcome);
        outcome
    }
}

impl Practice {
    pub fn new(rng: fastrand::Rng) -> Self {
        Self { rng, ways: Ways::default(), finish: Finish::default(), trail: Vec::new() }
    }

    /// Deals, lists the ways on with the best first, and returns the chance from there. After the
    /// last deal there are no ways, and the chance is 0 or 1.
    fn deal(
        &mut self,
        network: &Network,
        mut table: Table,
        stock: &[Card],
        options: &mut Vec<Judged>,
    ) -> f32 {
        options.clear();
        table.deal(stock);
        if table.unseen().is_empty() {
            return f32::from(self.finish.search(&table) == 0);
        }
        self.ways.find(&table, widest_scope(&table), WAYS_LIMIT);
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

    fn learn_from_trail(&mut self, learner: &mut Learner, outcome: f32) {
        let mut target = outcome;
        for (chosen, contrast) in self.trail.iter().rev() {
            let chance = chosen.chance();
            learner.learn(&chosen.table, &chosen.activity, chance - target + contrast);
            target = LAMBDA * target + (1.0 - LAMBDA) * chance;
        }
        self.trail.clear();
    }
}
