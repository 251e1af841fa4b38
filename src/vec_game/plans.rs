//! The moves that a planner has in mind for each game.
//!
//! Each plans several moves at once, and a game keeps that plan for as long as it follows it. That
//! spares a search at each step, and two equally good plans cannot undo each other's fills for
//! ever.

use rustc_hash::FxHashMap;

use crate::player::PlayerKind;

/// Who is asked for actions.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Planner {
    /// A player that cannot see the stock. It plans up to the next deal.
    Player(PlayerKind),
    /// The solver, which plans a line that leaves the fewest cards.
    Perfect,
}

/// The plan for each game, of each planner that has been asked.
#[derive(Clone, Default)]
pub struct Plans(FxHashMap<Planner, Vec<Plan>>);

/// The actions that a planner chose for one game.
#[derive(Clone, Default)]
pub struct Plan {
    /// How many actions its game had played when it was made.
    pub from: usize,
    pub actions: Vec<u16>,
}

impl Plans {
    pub fn forget(&mut self, game: usize) {
        for plan in self.0.values_mut().filter_map(|plans| plans.get_mut(game)) {
            *plan = Plan::default();
        }
    }

    pub fn of(&mut self, planner: Planner, count: usize) -> &mut [Plan] {
        let plans = self.0.entry(planner).or_default();
        plans.resize(count, Plan::default());
        plans
    }
}

impl Plan {
    /// Its next action, if the game has kept to it.
    pub fn next(&self, played: &[u16]) -> Option<u16> {
        self.actions.strip_prefix(&played[self.from..])?.first().copied()
    }
}
