//! The first records of a table, and what can be said of each column from them.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::cell::{Content, joined, text_at, whole};
use super::names::Role;
use super::{Cell, Names, Options};

/// The first records below a header.
pub struct Sample<'a> {
    pub(super) names: &'a Names,
    pub(super) options: &'a Options,
    pub(super) rows: &'a [&'a [Cell<'a>]],
    /// Whether they are lines of text, where a deck may go on from one to the next.
    pub(super) is_text: bool,
    /// Whether no more records will be added.
    pub(super) is_all: bool,
    pub(super) all: Vec<Column<'a>>,
}

pub(super) struct Column<'a> {
    pub at: usize,
    pub name: &'a str,
    pub role: Role,
    pub cells: Vec<Cow<'a, str>>,
    /// Of the cells that are not blank.
    contents: Vec<Content>,
}

impl<'a> Sample<'a> {
    pub fn new(
        names: &'a Names,
        rows: &'a [&'a [Cell]],
        options: &'a Options,
        is_text: bool,
        is_all: bool,
    ) -> Self {
        let column = |at| {
            let cells = Vec::from_iter(rows.iter().map(|cells| text_at(cells, at)));
            let contents = cells.iter().filter(|it| !it.is_empty()).map(|it| Content::of(it));
            let (name, role) = (names.name(at), names.role(at));
            Column { at, name, role, contents: contents.collect(), cells }
        };
        let width = rows.iter().map(|cells| cells.len()).fold(names.count(), usize::max);
        Self { names, options, rows, is_text, is_all, all: (0..width).map(column).collect() }
    }

    /// The columns that have a name or a value.
    pub(super) fn columns(&self) -> impl Iterator<Item = &Column<'a>> + Clone {
        self.all.iter().filter(|column| !column.is_empty() || !column.name.is_empty())
    }

    /// The columns that are not among `taken`.
    pub(super) fn besides(&self, taken: &[usize]) -> Vec<&Column<'a>> {
        let taken = FxHashSet::from_iter(taken);
        self.columns().filter(|column| !taken.contains(&column.at)).collect()
    }

    pub(super) fn listed(&self) -> String {
        let shown: Vec<_> = self.columns().take(20).map(|it| self.names.shown(it.at)).collect();
        shown.join(", ") + self.columns().nth(20).map_or("", |_| ", ...")
    }

    /// What each row holds in some columns taken together.
    pub(super) fn contents(&self, columns: &[usize]) -> impl Iterator<Item = Content> {
        self.rows.iter().map(|cells| Content::of(&joined(cells, columns).text()))
    }

    /// How many loose cards some columns hold in all.
    pub(super) fn card_count(&self, columns: &[usize]) -> usize {
        let count = |content| if let Content::Cards(count) = content { count } else { 0 };
        self.contents(columns).map(count).sum()
    }

    /// The column by which the output of `batch` or of `deal` is known, if this is that.
    pub(super) fn answer_column(&self) -> Option<usize> {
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
