//! What a batch keeps of each solution, and the columns that show it.

use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::format::spaced;
use crate::game::SUITS;
use crate::input::Chunk;
use crate::solver::Solution;

/// The columns of the output, in order. CSV, JSON Lines, Parquet and `Results` all have these.
#[derive(Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Column {
    Id,
    Deal,
    Status,
    Left,
    LeftMin,
    LeftMax,
    Nodes,
    Shortest,
    Moves,
}

/// The statuses in the order of `Status`, for the solver's answers or for games that were `played`.
pub const fn status_names(played: bool) -> [&'static str; 4] {
    let (won, lost) = if played { ("won", "lost") } else { ("winnable", "unwinnable") };
    [won, lost, "unknown", "invalid"]
}

/// A [`Solution`] without its line. It is packed, since results may have a hundred million.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, packed)]
pub struct Answer {
    pub nodes: u64,
    /// An index into [`status_names`].
    pub status: u8,
    pub left_min: u8,
    pub left_max: u8,
    pub shortest: u8,
}

impl Answer {
    pub fn left(self) -> Option<u8> {
        (self.left_min == self.left_max).then_some(self.left_max)
    }
}

/// The rows of a chunk, with their answers.
#[derive(Clone)]
pub struct Answers {
    pub chunk: Chunk,
    pub rows: Vec<Answer>,
    /// Each row's moves, with a space between them. It is empty unless they were asked for.
    pub lines: Vec<String>,
}

impl Answers {
    /// The answers to the first rows of `chunk`. An invalid row has no solution.
    pub fn new(chunk: &Chunk, solutions: &[Option<Solution>], has_lines: bool) -> Self {
        let blank = Solution::between(0, (chunk.rules.rules.deck_size() - SUITS) as u8);
        let answer = |found: &Option<Solution>| {
            let status = found.as_ref().map_or(3, |it| it.status() as u8);
            let &Solution { nodes, left_min, left_max, shortest, .. } =
                found.as_ref().unwrap_or(&blank);
            Answer { nodes, status, left_min, left_max, shortest: shortest.into() }
        };
        let line =
            |found: &Option<Solution>| spaced(&found.as_ref().unwrap_or(&blank).moves).to_string();
        Self {
            chunk: chunk.slice(0..solutions.len()),
            rows: solutions.iter().map(answer).collect(),
            lines: solutions.iter().take_while(|_| has_lines).map(line).collect(),
        }
    }
}
