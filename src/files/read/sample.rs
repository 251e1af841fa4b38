//! The first records of a table, and what can be said of each column from them.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::content::{Content, SMALLEST_DECK, cell, is_blank};
use super::header::Names;
use super::intake::Options;
use crate::Card;
use crate::files::Fault;

/// The cells of a record that make up its deal, or its share of one.
#[derive(Clone, PartialEq)]
pub(super) struct Columns(pub Vec<usize>);

impl Columns {
    pub fn one(column: usize) -> Self {
        Self(vec![column])
    }

    pub fn first(&self) -> usize {
        self.0[0]
    }

    pub fn has(&self, column: usize) -> bool {
        self.0.contains(&column)
    }

    pub fn text<'a>(&self, cells: &'a [impl AsRef<str>]) -> Cow<'a, str> {
        match self.0[..] {
            [only] => cell(cells, only).into(),
            _ => self.0.iter().map(|&at| cell(cells, at)).collect::<Vec<_>>().join(" ").into(),
        }
    }
}

pub(super) struct Sample<'a> {
    pub names: &'a Names,
    pub rows: &'a [&'a [String]],
    pub options: &'a Options,
    /// For each column, the content of its cells that are not blank.
    contents: Vec<Vec<Content>>,
}

impl<'a> Sample<'a> {
    pub fn new(names: &'a Names, rows: &'a [&'a [String]], options: &'a Options) -> Self {
        let width = rows.iter().map(|cells| cells.len()).fold(names.len(), usize::max);
        let mut contents = vec![Vec::new(); width];
        for (column, cell) in rows.iter().flat_map(|cells| cells.iter().enumerate()) {
            contents[column].extend((!is_blank(cell)).then(|| Content::of(cell)));
        }
        Self { names, rows, options, contents }
    }

    pub fn columns(&self) -> std::ops::Range<usize> {
        0..self.contents.len()
    }

    /// The column that the user chose, by its name or its number.
    pub fn chosen(&self) -> Result<Option<usize>, Fault> {
        let Some(name) = &self.options.column else { return Ok(None) };
        let by_number = || name.parse::<usize>().ok()?.checked_sub(1);
        let found = self.names.find(name).or_else(by_number);
        found.filter(|column| self.columns().contains(column)).map(Some).ok_or_else(|| {
            let known: Vec<_> = self.columns().take(8).map(|at| self.names.shown(at)).collect();
            let more = if self.columns().len() > known.len() { ", ..." } else { "" };
            format!("no column is named {name:?}: choose from {}{more}", known.join(", ")).into()
        })
    }

    pub fn ambiguous(&self, one: usize, other: usize) -> Fault {
        let (one, other) = (self.names.shown(one), self.names.shown(other));
        let fault = Fault::from(format!("both {one} and {other} could be the deal"));
        fault.with_remedy("column", "choose one")
    }

    pub fn cells(&self, column: usize) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.rows.iter().map(move |cells| cell(cells, column).trim())
    }

    pub fn is_empty(&self, column: usize) -> bool {
        self.contents[column].is_empty()
    }

    pub fn has(&self, column: usize, wanted: Content) -> bool {
        self.contents[column].contains(&wanted)
    }

    pub fn holds(&self, column: usize, wanted: Content) -> bool {
        self.mostly(column, |content| content == wanted)
    }

    fn mostly(&self, column: usize, wanted: impl Fn(Content) -> bool) -> bool {
        let cells = &self.contents[column];
        2 * cells.iter().filter(|&&content| wanted(content)).count() >= cells.len().max(1)
    }

    pub fn is_distinct(&self, column: usize) -> bool {
        are_distinct(self.cells(column).filter(|cell| !cell.is_empty()))
    }

    /// Whether most rows have a value of their own there, as they would not if a deck took several.
    pub fn varies(&self, column: usize) -> bool {
        let values: FxHashSet<_> = self.cells(column).filter(|cell| !cell.is_empty()).collect();
        3 * values.len() > 2 * self.rows.len()
    }

    /// Whether a column has one value in its first `count` rows.
    pub fn starts_constant(&self, column: usize, count: usize) -> bool {
        let first = self.cells(column).next();
        self.cells(column).take(count).all(|cell| Some(cell) == first)
    }

    /// Whether a column named seed gives each row a deal of its own.
    pub fn has_seeds(&self) -> bool {
        self.columns().any(|column| self.names.is_seed(column) && self.varies(column))
    }

    /// What each row holds in some columns taken together.
    pub fn contents(&self, columns: &Columns) -> impl Iterator<Item = Content> {
        self.rows.iter().map(|cells| Content::of(&columns.text(cells)))
    }

    /// How many loose cards some columns hold in all.
    pub fn card_count(&self, columns: &Columns) -> usize {
        let count = |content| if let Content::Cards(count) = content { count } else { 0 };
        self.contents(columns).map(count).sum()
    }

    /// Each column of decks or cards, and each set of columns that have a card apiece.
    pub fn card_columns(&self) -> Vec<Columns> {
        let is_single = |column: &usize| self.holds(*column, Content::Cards(1));
        let mut found = self.names.numbered();
        found.retain(|family| 2 * family.iter().filter(|at| is_single(at)).count() > family.len());
        let mut is_free = vec![true; self.columns().len()];
        found.iter().flatten().for_each(|&column| is_free[column] = false);
        let free = || self.columns().filter(|&column| is_free[column]);

        // Ids like D2 and H3 look like cards.
        let singles: Vec<_> =
            free().filter(|column| is_single(column) && self.names.key(*column) != "id").collect();
        // One cell with a slip in it does not end a run that is a deck long.
        let step = if singles.len() >= SMALLEST_DECK { 2 } else { 1 };
        let runs = singles.chunk_by(|one, next| next - one <= step);
        found.extend(runs.map(|run| (run[0]..=run[run.len() - 1]).collect()));

        let is_many = |content| matches!(content, Content::Cards(2..) | Content::ForeignDeck);
        let lists = free().filter(|&at| self.has(at, Content::Deck) || self.mostly(at, is_many));
        found.extend(lists.map(|column| vec![column]));
        if found.is_empty() {
            found.extend(self.rank_and_suit());
        }
        found.into_iter().map(Columns).collect()
    }

    /// Two neighbouring columns that spell a card between them.
    fn rank_and_suit(&self) -> Option<Vec<usize>> {
        let mut pairs = self.columns().skip(1).flat_map(|at| [vec![at - 1, at], vec![at, at - 1]]);
        pairs.find(|pair| {
            let cards = self.cells(pair[0]).zip(self.cells(pair[1]));
            let good = cards.flat_map(|(rank, suit)| format!("{rank} of {suit}").parse::<Card>());
            2 * good.count() > self.rows.len()
        })
    }
}

pub(super) fn are_distinct<T: Ord>(items: impl Iterator<Item = T>) -> bool {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    items.windows(2).all(|pair| pair[0] != pair[1])
}
