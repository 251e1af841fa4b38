//! The games of one task, whatever their source.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::Range;
use std::sync::Arc;

use crate::format::{DealSpec, GameSpec};
use crate::game::{CardSet, InputError, NamedRules, RANKS, SUITS};

const LONGEST_QUOTE: usize = 400;

/// A game, or what stood in its place, with the id that its file gave it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Either every row of an input has one, or none has.
    pub id: Option<Box<str>>,
    pub game: Result<GameSpec, Box<Invalid>>,
}

impl Row {
    /// What the `deal` column of the output says.
    pub fn name(&self) -> &dyn Display {
        match &self.game {
            Ok(game) => game,
            Err(invalid) => &invalid.text,
        }
    }

    pub fn seed(&self) -> Option<u64> {
        self.game.as_ref().ok()?.seed().filter(|_| self.id.is_none())
    }
}

impl From<GameSpec> for Row {
    fn from(game: GameSpec) -> Self {
        Self { id: None, game: Ok(game) }
    }
}

/// A row that names no deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invalid {
    /// What it says in its place.
    pub text: String,
    pub error: InputError,
}

impl Invalid {
    /// Makes `text` short, printable, and still no deal to whoever reads the output back.
    pub fn new(text: &str, error: impl Into<InputError>) -> Box<Self> {
        let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let printable = |letter: char| if letter.is_control() { '\u{FFFD}' } else { letter };
        let mut letters = words.chars();
        let mut text: String = letters.by_ref().take(LONGEST_QUOTE).map(printable).collect();
        if letters.next().is_some() || GameSpec::parse(&text, None).is_ok() {
            text.push_str("...");
        }
        Box::new(Self { text, error: error.into() })
    }
}

/// Some rows in order, and the rules of their batch. Its slices share its memory.
#[derive(Clone)]
pub struct Chunk {
    store: Store,
    start: u64,
    len: usize,
    /// The rules that every game is played by.
    pub rules: NamedRules,
}

#[derive(Clone)]
enum Store {
    /// Every seed, at its own index.
    Run,
    Seeds(Arc<Vec<u64>>),
    Rows(Arc<Vec<Row>>),
}

impl Chunk {
    pub fn of_run(start: u64, len: usize, rules: NamedRules) -> Self {
        Self { store: Store::Run, start, len, rules }
    }

    pub fn of_seeds(seeds: Vec<u64>, rules: NamedRules) -> Self {
        Self { start: 0, len: seeds.len(), store: Store::Seeds(seeds.into()), rules }
    }

    pub fn of_rows(rows: Vec<Row>, rules: NamedRules) -> Self {
        Self { start: 0, len: rows.len(), store: Store::Rows(rows.into()), rules }
    }

    pub fn count(&self) -> usize {
        self.len
    }

    /// Its first seed, if it is a run of seeds.
    pub fn run_start(&self) -> Option<u64> {
        matches!(self.store, Store::Run).then_some(self.start)
    }

    /// Its seeds, if it was made of seeds.
    pub fn seeds(&self) -> Option<impl Iterator<Item = u64>> {
        (!matches!(self.store, Store::Rows(_))).then(|| self.rows().filter_map(|row| row.seed()))
    }

    #[inline]
    pub fn row(&self, index: usize) -> Cow<'_, Row> {
        let at = self.start + index as u64;
        let seed = match &self.store {
            Store::Run => at,
            Store::Seeds(seeds) => seeds[at as usize],
            Store::Rows(rows) => return Cow::Borrowed(&rows[at as usize]),
        };
        Cow::Owned(GameSpec::from(DealSpec::Seed(seed)).into())
    }

    pub fn rows(&self) -> impl Iterator<Item = Cow<'_, Row>> {
        (0..self.len).map(|index| self.row(index))
    }

    #[must_use]
    pub fn slice(&self, rows: Range<usize>) -> Self {
        Self { start: self.start.wrapping_add(rows.start as u64), len: rows.len(), ..self.clone() }
    }
}

/// Refuses seeds that start with a shuffled deck: as our indexes for any number of ranks, or as
/// the numbers from 0 or 1 up for a deck of this `size`.
pub fn refuse_numbered_deck(seeds: &[u64], size: usize) -> Result<(), InputError> {
    let is_order_of = |wanted: Vec<u64>| {
        let Some(deck) = seeds.get(..wanted.len()) else { return false };
        let is_shuffled = !deck.is_sorted() && !deck.iter().rev().is_sorted();
        is_shuffled && wanted.iter().all(|number| deck.contains(number))
    };
    let indexes = |ranks| CardSet::deck(ranks).iter().map(|card| card.index() as u64).collect();
    // So few small seeds may be in any order by chance.
    let counts = (0..2).filter(|_| size > 4 * SUITS).map(|from| (from..).take(size).collect());
    let is_deck = (2..=RANKS).map(indexes).chain(counts).any(is_order_of);
    let cause = "these numbers could be seeds, or the cards of one deck with numbers in place of \
        cards: write each card like TH (in Python, pass [deck]), or put seeds in a column named seed";
    if is_deck { Err(cause.into()) } else { Ok(()) }
}
