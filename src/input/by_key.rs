//! Tables with one card a row, or a few, where other columns say which deck and which place.

use std::collections::VecDeque;
use std::slice::from_ref;

use rustc_hash::FxHashMap;

use super::in_order::Joined;
use super::names::{Role, words};
use super::record::{DealCells, Place, cell};
use super::sample::{Column, Sample};
use crate::format::scan_cards;
use crate::input::Fault;

/// Names for the column that says which deck a card is in, and for its place there.
pub(super) const KEY_NAMES: [&str; 7] = ["deal", "game", "deck", "hand", "shuffle", "seed", "id"];
const POSITION_NAMES: [&str; 7] = ["position", "pos", "order", "place", "slot", "seq", "variable"];
/// The rows of different decks may be mixed, which takes memory for each unfinished one.
const MOST_BEGUN: usize = 100_000;

pub(super) struct ByKey {
    cards: DealCells,
    pub key: Option<usize>,
    position: Option<usize>,
    /// Decks in the order of their first rows. `ended` decks came before them.
    begun: VecDeque<Begun>,
    ended: usize,
    /// The number of the unfinished deck with each key.
    unfinished: FxHashMap<String, usize>,
}

struct Begun {
    record: Joined,
    key: String,
    /// Each row's position and cards.
    rows: Vec<(Option<u32>, Box<str>)>,
    count: usize,
}

/// The column that is named as the place of `cards` in their deck.
pub(super) fn position_column(sample: &Sample, cards: &DealCells) -> Option<usize> {
    let is_named = |it: &&Column| words(it.name).any(|word| POSITION_NAMES.contains(&&*word));
    let mut named = sample.besides(from_ref(cards)).into_iter().filter(is_named);
    named.find(|it| it.cells.first().and_then(|cell| position(cell)).is_some()).map(|it| it.at)
}

/// The number that a cell like `7` or `card7` ends in.
fn position(cell: &str) -> Option<u32> {
    let digits = cell.trim_start_matches(|letter: char| !letter.is_ascii_digit());
    digits.strip_suffix(".0").unwrap_or(digits).parse().ok()
}

impl ByKey {
    /// `None` if no column has anything to say about `cards`.
    pub fn choose(sample: &Sample, cards: &DealCells) -> Result<Option<Self>, Fault> {
        let (position, size) = (position_column(sample, cards), sample.options.deck_size());
        let rows_each = size * sample.rows.len() / sample.card_count(cards).max(1);
        let mut others = sample.besides(from_ref(cards));
        others.retain(|it| Some(it.at) != position && it.variety(1) == 1);

        let is_by_position = position.is_some_and(|at| sample.all[at].variety(2) == 1);
        let rank = |it: &Column| {
            KEY_NAMES.iter().position(|name| words(it.name).take(1).any(|it| it == *name))
        };
        let is_constant = |it: &Column| it.variety(usize::MAX) == 1;
        let keys = others.iter().copied().filter(|it| match rank(it) {
            Some(_) => is_by_position || it.variety(usize::MAX) < sample.rows.len(),
            None => !is_constant(it) && (is_by_position || it.variety(rows_each) == 1),
        });
        let key = keys.min_by_key(|it| {
            (is_constant(it), rank(it).is_none(), rank(it), it.role == Role::Unnamed)
        });
        if position.is_none() {
            refuse_unnamed_order(sample, &others, key, rows_each)?;
        }
        let key = key.map(|column| column.at);
        let (begun, unfinished) = Default::default();
        Ok(key.or(position).map(|_| Self {
            cards: cards.clone(),
            key,
            position,
            begun,
            ended: 0,
            unfinished,
        }))
    }

    /// Takes a record, and gives the decks whose turn has come.
    pub fn push(&mut self, place: Place, cells: &[&str], size: usize) -> Vec<Joined> {
        let newest = self.ended + self.begun.len();
        // A key may be written on its deck's first row alone, as merged cells are saved.
        let key = match (self.key.map_or("", |column| cell(cells, column)), self.begun.back()) {
            ("", Some(deck)) => &deck.key,
            (key, _) => key,
        };
        let number = self.unfinished.get(key).copied().unwrap_or(newest);
        if number == newest {
            let (record, key) = (Joined::new(place, cells, &self.cards, None), key.to_owned());
            self.unfinished.insert(key.clone(), number);
            self.begun.push_back(Begun { record, key, rows: Vec::new(), count: 0 });
        }
        let (deck, text) = (&mut self.begun[number - self.ended], self.cards.text(cells));
        deck.count += scan_cards(&text).count().max(1);
        let at = self.position.map_or(Some(deck.count as u32), |at| position(cell(cells, at)));
        deck.rows.push((at, text.into()));
        if deck.count >= size {
            self.unfinished.remove(&deck.key);
        }
        let mut ended = Vec::new();
        while self.begun.front().is_some_and(|it| it.count >= size) || self.begun.len() > MOST_BEGUN
        {
            ended.extend(self.end_first());
        }
        ended
    }

    /// Ends the oldest deck that is under way, whole or not.
    pub fn end_first(&mut self) -> Option<Joined> {
        let Begun { mut record, key, mut rows, .. } = self.begun.pop_front()?;
        if self.unfinished.get(&key) == Some(&self.ended) {
            self.unfinished.remove(&key);
        }
        self.ended += 1;
        rows.sort_by_key(|&(position, _)| position);
        rows.iter().for_each(|(_, cards)| record.cells[self.cards.first()].extend([cards, " "]));
        let is_unclear = rows[0].0.is_none() || rows.windows(2).any(|pair| pair[0].0 == pair[1].0);
        record.fault =
            is_unclear.then(|| "each card of this deck needs a position of its own".into());
        Some(record)
    }
}

/// Without a position, the rows are taken in their order. Numbers beside the cards cast doubt on
/// that unless some of them count up through the first deck, and its rows stand together.
fn refuse_unnamed_order(
    sample: &Sample,
    columns: &[&Column],
    key: Option<&Column>,
    rows: usize,
) -> Result<(), Fault> {
    let keys = key.iter().flat_map(|it| &it.cells).take(rows).filter(|cell| !cell.is_empty());
    // A deck that lacks a card ends early, which is a fault of its own.
    let is_mixed = Vec::from_iter(keys).chunk_by(|one, next| one == next).count() > 2;
    // pandas leaves its own count of the rows without a name.
    let is_own = |it: &&&Column| {
        key.is_none_or(|key| key.at != it.at) && (sample.names.len() == 0 || !it.name.is_empty())
    };
    let counts = columns.iter().filter(is_own).filter_map(|column| {
        let numbers: Vec<u64> =
            column.cells.iter().take(rows).map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let is_a_count = numbers.len() > 1 && column.variety(rows) == numbers.len();
        (is_a_count || is_mixed).then_some((numbers.is_sorted() && !is_mixed, column.at))
    });
    let Some((false, column)) = counts.max() else { return Ok(()) };
    let name = sample.names.shown(column);
    Err(format!("{name} may give the order of the cards: name it position, or remove it").into())
}
