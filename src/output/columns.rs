//! The one table of output columns. CSV, JSON Lines, Parquet and `Results` all follow it.

use crate::format::Spaced;
use crate::game::{Move, Rules, SUITS};
use crate::solver::{LineKind, Solution, Status};

/// Stands for a score that is not proven.
pub const UNPROVEN: u8 = u8::MAX;

/// A column of the output.
pub struct Column {
    /// Its heading.
    pub name: &'static str,
    /// Where its values come from.
    pub source: Source,
}

/// Where a column's values come from, which also gives their type.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Source {
    /// The row's id, if the input has ids.
    Id,
    /// The row's name for its deal.
    Deal,
    /// One of [`status_names`].
    Status,
    /// A number of cards that may be unproven.
    Score(fn(&Solution) -> Option<u8>),
    /// A number of cards.
    Bound(fn(&Solution) -> u8),
    /// A large number.
    Count(fn(&Solution) -> u64),
    /// Whether the line is proven shortest, if that was asked for.
    Proof(fn(&Solution) -> bool),
    /// Moves, if they were asked for.
    Line(fn(&Solution) -> &[Move]),
}

/// Every column, in order.
pub const COLUMNS: &[Column] = &[
    Column { name: "id", source: Source::Id },
    Column { name: "deal", source: Source::Deal },
    Column { name: "status", source: Source::Status },
    Column { name: "left", source: Source::Score(Solution::left) },
    Column { name: "left_min", source: Source::Bound(|found| found.left_min) },
    Column { name: "left_max", source: Source::Bound(|found| found.left_max) },
    Column { name: "nodes", source: Source::Count(|found| found.nodes) },
    Column { name: "shortest", source: Source::Proof(|found| found.shortest) },
    Column { name: "moves", source: Source::Line(|found| &found.moves) },
];

/// The values of one column.
pub enum Cells {
    /// Statuses, scores, bounds or proofs.
    Small(Vec<u8>),
    /// Counts.
    Large(Vec<u64>),
    /// Lines, with a space between their moves.
    Text(Vec<String>),
}

impl Cells {
    /// The first `count` values.
    pub fn head(&self, count: usize) -> Self {
        match self {
            Self::Small(values) => Self::Small(values[..count].to_vec()),
            Self::Large(values) => Self::Large(values[..count].to_vec()),
            Self::Text(lines) => Self::Text(lines[..count].to_vec()),
        }
    }

    /// Appends the values of `others`, which are of the same column.
    pub fn extend<'a>(&mut self, others: impl Iterator<Item = &'a Self>) {
        for other in others {
            match (&mut *self, other) {
                (Self::Small(ours), Self::Small(more)) => ours.extend(more),
                (Self::Large(ours), Self::Large(more)) => ours.extend(more),
                (Self::Text(ours), Self::Text(more)) => ours.extend_from_slice(more),
                _ => unreachable!("a column has one type"),
            }
        }
    }
}

/// What is known of an invalid row: nothing.
pub fn blank(rules: Rules) -> Solution {
    Solution::between(0, (rules.deck_size() - SUITS) as u8)
}

/// The statuses by their codes, for the solver's answers or for games that were `played`.
pub const fn status_names(played: bool) -> [&'static str; 4] {
    let (won, lost) = if played { ("won", "lost") } else { ("winnable", "unwinnable") };
    [won, lost, "unknown", "invalid"]
}

/// Whether we write answers under this name.
pub fn is_answer(name: &str) -> bool {
    let is_input = |source| matches!(source, Source::Id | Source::Deal);
    COLUMNS.iter().any(|column| column.name == name && !is_input(column.source))
}

impl Source {
    /// Whether a batch that asks for such a `line` has this column.
    pub fn comes_with(self, line: LineKind) -> bool {
        match self {
            Self::Proof(_) => line == LineKind::Shortest,
            Self::Line(_) => line != LineKind::Omitted,
            _ => true,
        }
    }

    /// The values for some rows; `None` for a column that the rows give themselves. An invalid row
    /// has no solution, and takes the values of `blank`.
    pub fn cells(self, rows: &[Option<&Solution>], blank: &Solution) -> Option<Cells> {
        let code = |row: &Option<&Solution>| match row.map(Solution::status) {
            Some(Status::Winnable) => 0,
            Some(Status::Unwinnable) => 1,
            Some(Status::Unknown) => 2,
            None => 3,
        };
        let found = rows.iter().map(|row| row.unwrap_or(blank));
        Some(match self {
            Self::Id | Self::Deal => return None,
            Self::Status => Cells::Small(rows.iter().map(code).collect()),
            Self::Score(of) => Cells::Small(found.map(|it| of(it).unwrap_or(UNPROVEN)).collect()),
            Self::Bound(of) => Cells::Small(found.map(of).collect()),
            Self::Count(of) => Cells::Large(found.map(of).collect()),
            Self::Proof(of) => Cells::Small(found.map(|it| of(it).into()).collect()),
            Self::Line(of) => Cells::Text(found.map(|it| Spaced(of(it)).to_string()).collect()),
        })
    }
}
