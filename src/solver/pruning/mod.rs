//! The pruning rules, one a file, each with its proof.
//!
//! Each says where it `holds` by a pattern of the switches that matter to it.

pub mod dead_weight;
pub mod eager_discards;
pub mod endings;
pub mod folding;
pub mod frozen_suits;
pub mod idle_rounds;
pub mod late_fills;
pub mod live_states;
pub mod owed_fills;
pub mod spent_cards;

use crate::game::{Dealing, FillRule, Rules};

// A new switch or value stops this compiling. Before adding it here, exclude it from each `holds`,
// `simd::supports`, `uses_bitboards` and `MoveGen::needs_only_tops`, until someone argues the case.
const _: fn(Rules) = |rules| {
    let Rules {
        columns: _,
        ranks: _,
        cell: _,
        beneath: _,
        dealing,
        fill,
        must_discard: _,
        must_fill: _,
        lone_moves: _,
    } = rules;
    let (Dealing::Card | Dealing::Row | Dealing::All | Dealing::Gaps) = dealing;
    let (FillRule::Any | FillRule::Aces | FillRule::None | FillRule::Stacks) = fill;
};

/// Which pruning rules the solver takes where they hold. Tests switch them off, to show that none
/// changes an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pruning {
    /// Discard at once where waiting cannot help. Without this only the general search runs.
    pub eager_discards: bool,
    /// Given a gap, discard a card that lies on a higher one of its suit, and try nothing else.
    pub dead_weight: bool,
    /// Drop positions whose frozen cards already leave too many.
    pub frozen_suits: bool,
    /// Deal on at once after a deal that shows no suit twice.
    pub idle_rounds: bool,
    /// Put off a fill that the next card makes no difference to.
    pub late_fills: bool,
    /// Drop a state that is a superset of another, and leave its extra cards as ghosts in that one.
    pub folding: bool,
    /// Keep later passes with ghosts to the states that led to a good line in the last full one.
    pub live_states: bool,
    /// With stacks, bound the score by the last rows alone.
    pub endings: bool,
    /// Discard a card that can beat nothing more, without a branch.
    pub spent_cards: bool,
    /// For the shortest line, drop positions that are sure to need too many fills.
    pub owed_fills: bool,
    /// Try the most promising positions first, for a good line to beat.
    pub beams: bool,
}

impl Pruning {
    pub const ALL: Self = Self::each(true);
    /// Every legal line is searched.
    pub const NONE: Self = Self::each(false);

    const fn each(on: bool) -> Self {
        Self {
            eager_discards: on,
            dead_weight: on,
            frozen_suits: on,
            idle_rounds: on,
            late_fills: on,
            folding: on,
            live_states: on,
            endings: on,
            spent_cards: on,
            owed_fills: on,
            beams: on,
        }
    }
}
