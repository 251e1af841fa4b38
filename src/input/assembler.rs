//! Decks that take several records: lines of a few cards, or a table with a row for each card.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::Cell;
use super::cell::{Content, Place, joined, text_at};
use super::header::split_label;
use super::names::{Role, has_word, names_piles, words};
use super::sample::{Column, Sample};
use crate::format::{DealSpec, scan_cards};
use crate::game::{CardSet, InputError, MAX_COLUMNS};

/// Names for the column that says which deck a card is in, and for its place there.
pub(super) const KEY_NAMES: [&str; 7] = ["deal", "game", "deck", "hand", "shuffle", "seed", "id"];
const POSITION_NAMES: [&str; 7] = ["position", "pos", "order", "place", "slot", "seq", "variable"];
/// The rows of different decks may be mixed, which takes memory for each unfinished one.
const MOST_BEGUN: usize = 100_000;

/// The columns that make decks of records. With neither `key` nor `position`, only the cards show
/// where a deck ends.
#[derive(Debug)]
pub(super) struct Grouping {
    pub cards: Vec<usize>,
    /// Which deck a record is in.
    pub key: Option<usize>,
    /// Its place in that deck.
    pub position: Option<usize>,
}

impl Grouping {
    /// The grouping of a table with these `cards`.
    pub fn infer(sample: &Sample, cards: Vec<usize>) -> Result<Self, InputError> {
        let (position, size) = (position_column(sample, &cards), sample.options.deck_size());
        let rows_each = size * sample.rows.len() / sample.card_count(&cards).max(1);
        let mut others = sample.besides(&cards);
        others.retain(|it| Some(it.at) != position && it.variety(1) == 1);

        let is_by_position = position.is_some_and(|at| sample.all[at].variety(2) == 1);
        let rank = |it: &Column| {
            KEY_NAMES.iter().position(|&key| words(it.name).starts_with(&[key.into()]))
        };
        let is_constant = |it: &Column| it.variety(usize::MAX) == 1;
        let keys = others.iter().copied().filter(|it| match rank(it) {
            Some(_) => is_by_position || it.variety(usize::MAX) < sample.rows.len(),
            None => !is_constant(it) && (is_by_position || it.variety(rows_each) == 1),
        });
        let key = keys.min_by_key(|it| {
            (is_constant(it), rank(it).is_none(), rank(it), it.role == Role::Unnamed)
        });
        if position.is_none() && has_piles(sample, &cards, rows_each) {
            return Err(InputError::Piles);
        } else if position.is_none() {
            refuse_unnamed_order(sample, &others, key, rows_each)?;
        }
        Ok(Self { cards, key: key.map(|column| column.at), position })
    }
}

/// The column that is named as the place of `cards` in their deck.
pub(super) fn position_column(sample: &Sample, cards: &[usize]) -> Option<usize> {
    let mut named =
        sample.besides(cards).into_iter().filter(|it| has_word(it.name, &POSITION_NAMES));
    named.find(|it| it.cells.first().and_then(|cell| position(cell)).is_some()).map(|it| it.at)
}

/// The number that a cell like `7` or `card7` ends in.
fn position(cell: &str) -> Option<u32> {
    let digits = cell.trim_start_matches(|letter: char| !letter.is_ascii_digit());
    digits.strip_suffix(".0").unwrap_or(digits).parse().ok()
}

/// Whether a first deck of so many `rows` is named as piles, or falls into a few long parts: its
/// rows, or the runs of one value in some column.
fn has_piles(sample: &Sample, cards: &[usize], rows: usize) -> bool {
    let size = sample.options.deck_size();
    let are_piles = |parts: usize| parts > 2 && size / parts > parts.max(MAX_COLUMNS);
    let has_runs = |column: &&Column| {
        let cells = column.cells.iter().take(rows).filter(|cell| !cell.is_empty());
        are_piles(Vec::from_iter(cells).chunk_by(|one, next| one == next).count())
    };
    let has_parts = are_piles(rows) || sample.besides(cards).iter().any(has_runs);
    names_piles(sample.names.name(cards[0])) || (has_parts && sample.card_count(cards) >= size)
}

/// Without a position, the rows are taken in their order. Numbers beside the cards cast doubt on
/// that unless some of them count up through the first deck, and its rows stand together.
fn refuse_unnamed_order(
    sample: &Sample,
    columns: &[&Column],
    key: Option<&Column>,
    rows: usize,
) -> Result<(), InputError> {
    let keys = key.iter().flat_map(|it| &it.cells).take(rows).filter(|cell| !cell.is_empty());
    // A deck that lacks a card ends early, which is a fault of its own.
    let is_mixed = Vec::from_iter(keys).chunk_by(|one, next| one == next).count() > 2;
    // pandas leaves its own count of the rows without a name.
    let is_own = |it: &&&Column| {
        key.is_none_or(|key| key.at != it.at) && (sample.names.count() == 0 || !it.name.is_empty())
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

#[derive(Default)]
pub(super) struct Deck {
    pub first: Place,
    /// The first record. Once the deck has ended, it has all the cards in place of its own.
    pub cells: Vec<Cell<'static>>,
    pub label: Option<String>,
    key: String,
    /// Each record's position and cards.
    parts: Vec<(Option<u32>, Box<str>)>,
    count: usize,
    cards: CardSet,
    last: Place,
}

#[derive(Default)]
pub(super) struct Assembler {
    /// Decks in the order of their first records. `ended` decks came before them.
    begun: VecDeque<Deck>,
    ended: usize,
    /// The number of the unfinished deck with each key.
    unfinished: FxHashMap<String, usize>,
}

impl Assembler {
    /// Whether a record that reads as a game by itself can be taken so.
    pub fn is_between_decks(&self, by: &Grouping) -> bool {
        self.begun.is_empty() && by.cards.len() == 1 && by.key.or(by.position).is_none()
    }

    /// Takes a record, and gives the decks that it ends, whole or not. A deck has `size` cards.
    pub fn push(&mut self, by: &Grouping, place: Place, cells: &[Cell], size: usize) -> Vec<Deck> {
        let (whole, mut ended) = (joined(cells, &by.cards), Vec::new());
        let (whole, is_loose) = (whole.text(), by.key.or(by.position).is_none());
        let labelled = is_loose.then(|| split_label(&whole)).flatten();
        let (label, text) = labelled.map_or((None, &*whole), |it| (Some(it.0), it.1));
        let (mut cards, mut count) = (CardSet::EMPTY, scan_cards(text).count());
        if is_loose {
            let is_heading = label.is_some() && text.is_empty();
            let is_part =
                is_heading || matches!(Content::of(text), Content::Cards(_) | Content::Deck);
            (cards, count) =
                (scan_cards(text).flatten().collect(), if is_part { count } else { size });
            let ends = |it: &Deck| {
                label.is_some() || !is_part || it.ends_before(place, count, cards, size)
            };
            ended.extend(
                self.begun.front().is_some_and(ends).then(|| self.end_oldest(by)).flatten(),
            );
        }
        // A key may be written on its deck's first row alone, as merged cells are saved.
        let key = by.key.map(|at| text_at(cells, at)).filter(|key| !key.is_empty());
        let key = key.as_deref().or(self.begun.back().map(|deck| &*deck.key)).unwrap_or("");
        let newest = self.ended + self.begun.len();
        let number = self.unfinished.get(key).copied().unwrap_or(newest);
        if number == newest {
            let (cells, label) = (cells.iter().map(Cell::owned).collect(), label.map(Into::into));
            let deck = Deck { first: place, cells, label, key: key.into(), ..Deck::default() };
            self.unfinished.insert(key.into(), number);
            self.begun.push_back(deck);
        }
        let deck = &mut self.begun[number - self.ended];
        let next = Some(deck.parts.len() as u32);
        deck.parts
            .push((by.position.map_or(next, |at| position(&text_at(cells, at))), text.into()));
        deck.count += count.max(label.is_none().into());
        (deck.cards, deck.last) = (deck.cards | cards, place);
        if deck.count >= size {
            self.unfinished.remove(&deck.key);
        }
        let is_due = |begun: &VecDeque<Deck>| begun.front().is_some_and(|it| it.count >= size);
        while is_due(&self.begun) || self.begun.len() > MOST_BEGUN {
            ended.extend(self.end_oldest(by));
        }
        ended
    }

    /// Ends the oldest deck that is under way, whole or not.
    pub fn end_oldest(&mut self, by: &Grouping) -> Option<Deck> {
        let mut deck = self.begun.pop_front()?;
        if self.unfinished.get(&deck.key) == Some(&self.ended) {
            self.unfinished.remove(&deck.key);
        }
        self.ended += 1;
        deck.parts.sort_by_key(|&(position, _)| position);
        let width = by.cards.iter().fold(deck.cells.len(), |width, at| width.max(at + 1));
        deck.cells.resize(width, "".into());
        by.cards.iter().for_each(|&at| deck.cells[at] = "".into());
        deck.cells[by.cards[0]] = deck.text().into();
        Some(deck)
    }
}

impl Deck {
    /// What is wrong with how its records came together.
    pub fn fault(&self) -> Option<String> {
        let is_unclear = self.parts.windows(2).any(|it| it[0].0.is_none() || it[0].0 == it[1].0);
        match &self.label {
            Some(label) if self.count == 0 => Some(format!("no cards follow {label:?}")),
            _ => is_unclear.then(|| "each card of this deck needs a position of its own".into()),
        }
    }

    fn text(&self) -> String {
        Vec::from_iter(self.parts.iter().map(|part| &*part.1)).join(" ")
    }

    /// Whether a record with `count` `cards` starts the next deck. A card that this one has already
    /// does, if this one is whole or a blank line followed it. Otherwise that card is a slip.
    fn ends_before(&self, place: Place, count: usize, cards: CardSet, size: usize) -> bool {
        let is_closed = || place.1 > self.last.1 + 1 || DealSpec::parse(&self.text(), None).is_ok();
        let repeats = !(self.cards & cards).is_empty();
        (self.count > 0 && self.count + count > size) || (repeats && is_closed())
    }
}
