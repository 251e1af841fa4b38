//! The first records of a table, and what can be said of each column from them.

use rustc_hash::FxHashSet;

use super::content::{Content, whole};
use super::names::{Names, Role};
use super::record::{DealCells, Options, cell};
use crate::input::Fault;

pub(super) struct Sample<'a> {
    pub names: &'a Names,
    pub rows: &'a [Vec<&'a str>],
    pub options: &'a Options,
    pub all: Vec<Column<'a>>,
}

pub(super) struct Column<'a> {
    pub at: usize,
    pub name: &'a str,
    pub role: Role,
    pub cells: Vec<&'a str>,
    /// Of the cells that are not blank.
    contents: Vec<Content>,
}

impl<'a> Sample<'a> {
    pub fn new(names: &'a Names, rows: &'a [Vec<&'a str>], options: &'a Options) -> Self {
        let column = |at| {
            let cells: Vec<_> = rows.iter().map(|cells| cell(cells, at)).collect();
            let filled = cells.iter().filter(|cell| !cell.is_empty());
            let contents = filled.map(|cell| Content::of(cell)).collect();
            Column { at, name: names.name(at), role: names.role(at), cells, contents }
        };
        let width = rows.iter().map(Vec::len).fold(names.len(), usize::max);
        Self { names, rows, options, all: (0..width).map(column).collect() }
    }

    /// The columns that have a name or a value.
    pub fn columns(&self) -> impl Iterator<Item = &Column<'a>> + Clone {
        self.all.iter().filter(|column| !column.is_empty() || !column.name.is_empty())
    }

    /// Those of them that are not among `taken`.
    pub fn besides(&self, taken: &[DealCells]) -> Vec<&Column<'a>> {
        let taken: FxHashSet<_> = taken.iter().flat_map(|columns| &columns.0).collect();
        self.columns().filter(|column| !taken.contains(&column.at)).collect()
    }

    pub fn with(&self, role: Role) -> impl Iterator<Item = &Column<'a>> {
        self.all.iter().filter(move |column| column.role == role)
    }

    /// The column that the user chose, by its name or its number.
    pub fn chosen(&self) -> Result<Option<usize>, Fault> {
        let Some(name) = &self.options.column else { return Ok(None) };
        let as_written = self.all.iter().position(|column| column.name == name);
        let by_number = name.parse().ok().and_then(|number: usize| number.checked_sub(1));
        match as_written.or(self.names.find(name)).or(by_number) {
            Some(column) if column < self.all.len() => Ok(Some(column)),
            _ => Err(format!("no column is named {name:?}: choose from {}", self.listed()).into()),
        }
    }

    /// The columns, for a message.
    pub fn listed(&self) -> String {
        let shown: Vec<_> = self.columns().take(20).map(|it| self.names.shown(it.at)).collect();
        shown.join(", ") + self.columns().nth(20).map_or("", |_| ", ...")
    }

    /// What each row holds in some columns taken together.
    pub fn contents(&self, columns: &DealCells) -> impl Iterator<Item = Content> {
        self.rows.iter().map(|cells| Content::of(&columns.text(cells)))
    }

    /// How many loose cards some columns hold in all.
    pub fn card_count(&self, columns: &DealCells) -> usize {
        let count = |content| if let Content::Cards(count) = content { count } else { 0 };
        self.contents(columns).map(count).sum()
    }

    /// Whether some rows are typed positions.
    pub fn has_positions(&self) -> bool {
        let is_typed = |column: &Column| column.has(|it| it == Content::Position);
        self.options.column.is_none() && self.with(Role::Position).any(is_typed)
    }

    /// The column by which the output of `batch` or of `deal` is known, if this is that.
    pub fn answer_column(&self) -> Option<usize> {
        let find = |name| self.names.find(name);
        let has_verdicts =
            |&at: &usize| self.all[at].cells.iter().any(|it| it.ends_with("innable"));
        let of_batch = find("deal").and(find("left_min").or(find("status").filter(has_verdicts)));
        of_batch.or(find("deal").or(find("seed")).and(find("deck")).and(find("difficulty")))
    }
}

impl Column<'_> {
    pub fn is_empty(&self) -> bool {
        self.contents.is_empty()
    }

    pub fn has(&self, wanted: impl Fn(Content) -> bool) -> bool {
        self.contents.iter().copied().any(wanted)
    }

    /// Whether half of its values or more are `wanted`.
    pub fn holds(&self, wanted: impl Fn(Content) -> bool) -> bool {
        2 * self.contents.iter().filter(|&&it| wanted(it)).count() >= self.contents.len().max(1)
    }

    pub fn holds_numbers(&self) -> bool {
        self.holds(|content| content == Content::Number)
    }

    /// How many different values its first `rows` have.
    pub fn variety(&self, rows: usize) -> usize {
        self.cells.iter().take(rows).filter(|it| !it.is_empty()).collect::<FxHashSet<_>>().len()
    }

    /// Whether most rows have a value of their own, as they would not if a deck took several.
    pub fn varies(&self) -> bool {
        3 * self.variety(usize::MAX) > 2 * self.cells.len()
    }

    pub fn is_distinct(&self) -> bool {
        self.variety(usize::MAX) == self.contents.len()
    }

    pub fn numbers(&self) -> Vec<u64> {
        self.cells.iter().filter_map(|cell| whole(cell)).collect()
    }

    /// Whether its numbers count from 0 or 1 without a gap, in whatever order.
    pub fn counts(&self) -> bool {
        let mut numbers = self.numbers();
        numbers.sort_unstable();
        matches!(numbers[..], [0 | 1, ..]) && numbers.windows(2).all(|it| it[1] - it[0] <= 1)
    }

    /// Whether it is a program's own count of the rows.
    pub fn is_counter(&self) -> bool {
        self.role == Role::Unnamed && self.counts()
    }
}
