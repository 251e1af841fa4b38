//! The question put to the solver, and its answer.

use strum::{Display, EnumString, IntoStaticStr, VariantNames};

use crate::game::Move;

/// How much to prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Goal {
    Win,
    Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LineKind {
    Omitted,
    AsFound,
    /// The first line found, less each fill that it does as well without.
    Trimmed,
    Shortest,
}

/// What to ask of each game, and how much the answer may cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Query {
    /// Whether the verdict is enough, or the best score is wanted too.
    pub goal: Goal,
    /// The most nodes to search in one game. A node is a position, but those of the general engine
    /// count double, and folding costs nodes too.
    pub max_nodes: u64,
    pub line: LineKind,
}

impl Query {
    pub const DEFAULT_MAX_NODES: u64 = 500_000_000;

    pub const fn new(goal: Goal) -> Self {
        Self { goal, max_nodes: Self::DEFAULT_MAX_NODES, line: LineKind::Omitted }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Winnable,
    Unwinnable,
    /// The search ran out of budget or memory first, or was stopped.
    Unknown,
}

/// What is proven about one game: the smallest `left` lies from `left_min` to `left_max`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// No line leaves fewer cards.
    pub left_min: u8,
    /// Some line leaves at most this many.
    pub left_max: u8,
    /// The nodes searched, as [`Query::max_nodes`] counts them.
    pub nodes: u64,
    /// If asked for: the best line found, which leaves exactly `left_max` cards. It is empty if no
    /// line of interest was played to the end of the stock, as for a lost game under [`Goal::Win`].
    pub moves: Vec<Move>,
    /// Whether it is proven that no best line has fewer moves.
    pub shortest: bool,
}

impl Solution {
    /// What is known without a search or a line.
    pub const fn between(left_min: u8, left_max: u8) -> Self {
        Self { left_min, left_max, nodes: 0, moves: Vec::new(), shortest: false }
    }

    /// The outcome of a game that was played, not solved: `left` is certain, and took no nodes.
    pub fn played(left: usize, moves: Vec<Move>) -> Self {
        Self { moves, ..Self::between(left as u8, left as u8) }
    }

    pub fn status(&self) -> Status {
        match (self.left_min, self.left_max) {
            (_, 0) => Status::Winnable,
            (0, _) => Status::Unknown,
            _ => Status::Unwinnable,
        }
    }

    pub fn left(&self) -> Option<u8> {
        (self.left_min == self.left_max).then_some(self.left_max)
    }
}
