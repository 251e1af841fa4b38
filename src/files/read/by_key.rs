//! Tables with one card a row, or a few, where other columns say which deck and which place.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::content::cell;
use super::header::Names;
use super::intake::{Intake, Place};
use super::one_a_row::different_deals;
use super::sample::{Columns, Sample, are_distinct};
use crate::files::{Fault, Invalid};
use crate::{NamedDeal, scan_cards};

/// Names for the column that says which deck a card is in, and for its place there.
pub(super) const KEY_NAMES: [&str; 7] = ["deal", "game", "deck", "hand", "shuffle", "seed", "id"];
const POSITION_NAMES: [&str; 7] = ["position", "pos", "order", "place", "slot", "seq", "variable"];
/// The rows of different decks may be mixed, which takes memory for each unfinished one.
const MOST_BEGUN: usize = 100_000;

pub(super) struct ByKey {
    cards: Columns,
    key: Option<usize>,
    position: Option<usize>,
    id: Option<usize>,
    seed: Option<usize>,
    /// Decks in the order of their first rows. `ended` decks came before them.
    begun: VecDeque<Begun>,
    ended: usize,
    /// The number of the unfinished deck with each key.
    unfinished: FxHashMap<String, usize>,
}

struct Begun {
    first: Place,
    key: String,
    id: Option<String>,
    seed: Option<NamedDeal>,
    /// Each row's position and cards.
    rows: Vec<(Option<u32>, Box<str>)>,
    count: usize,
}

/// The column that is named as the place of `cards` in their deck.
pub(super) fn position_column(sample: &Sample, cards: &Columns) -> Option<usize> {
    sample.columns().find(|&column| {
        let mut words = sample.names.key(column).split(|letter: char| !letter.is_alphabetic());
        words.any(|word| POSITION_NAMES.contains(&word))
            && !cards.has(column)
            && sample.cells(column).next().and_then(position).is_some()
    })
}

/// The number that a cell like `7` or `card7` ends in.
fn position(cell: &str) -> Option<u32> {
    let digits = cell.trim().trim_start_matches(|letter: char| !letter.is_ascii_digit());
    digits.strip_suffix(".0").unwrap_or(digits).parse().ok()
}

impl ByKey {
    /// `None` if no column has anything to say about `cards`.
    pub fn choose(sample: &Sample, cards: &Columns) -> Result<Option<Self>, Fault> {
        let (names, position) = (sample.names, position_column(sample, cards));
        let rows_each =
            sample.options.deck_size() * sample.rows.len() / sample.card_count(cards).max(1);
        let others = sample.columns().filter(|&at| !cards.has(at) && Some(at) != position);
        let others: Vec<_> = others.filter(|&at| sample.cells(at).next() != Some("")).collect();

        let is_by_position = position.is_some_and(|column| sample.starts_constant(column, 2));
        let is_constant = |column| sample.starts_constant(column, usize::MAX);
        let rank_of_name = |column| {
            let word = names.key(column).split(|letter: char| !letter.is_alphabetic()).next();
            KEY_NAMES.iter().position(|&name| Some(name) == word)
        };
        let keys = others.iter().copied().filter(|&at| match rank_of_name(at) {
            Some(_) => is_by_position || !are_distinct(sample.cells(at)),
            None => !is_constant(at) && (is_by_position || sample.starts_constant(at, rows_each)),
        });
        let key = keys.min_by_key(|&at| {
            (is_constant(at), rank_of_name(at).unwrap_or(usize::MAX), names.is_row_number(at))
        });

        if position.is_none() {
            refuse_unnamed_order(sample, &others, key, rows_each)?;
        }
        let seed =
            others.into_iter().find(|&at| names.is_seed(at) && sample.options.column.is_none());
        let id = names.find("id").filter(|&id| !sample.is_distinct(id));
        Ok(key.or(position).map(|_| Self {
            cards: cards.clone(),
            key,
            position,
            id: id.or(key.filter(|&key| Some(key) != seed)),
            seed,
            begun: VecDeque::new(),
            ended: 0,
            unfinished: FxHashMap::default(),
        }))
    }

    pub fn push(
        &mut self,
        place: Place,
        cells: &[&str],
        names: &Names,
        intake: &mut Intake,
    ) -> Result<(), Fault> {
        let at = |column: Option<usize>| column.map(|column| cell(cells, column).trim());
        let newest = self.ended + self.begun.len();
        // A key may be written on its deck's first row alone, as merged cells are saved.
        let key = match (at(self.key).unwrap_or(""), self.begun.back()) {
            ("", Some(deck)) => &deck.key,
            (key, _) => key,
        };
        let number = self.unfinished.get(key).copied().unwrap_or(newest);
        if number == newest {
            let (key, id) = (key.to_owned(), at(self.id).map(str::to_owned));
            let seed = at(self.seed).and_then(|seed| intake.options.any_deal(seed));
            self.unfinished.insert(key.clone(), number);
            self.begun.push_back(Begun { first: place, key, id, seed, rows: Vec::new(), count: 0 });
        }
        let (deck, size) = (&mut self.begun[number - self.ended], intake.options.deck_size());
        let text = self.cards.text(cells);
        deck.count += scan_cards(&text).count().max(1);
        deck.rows.push((at(self.position).map_or(Some(deck.count as u32), position), text.into()));
        if deck.count >= size {
            self.unfinished.remove(&deck.key);
        }
        while self.begun.front().is_some_and(|deck| deck.count >= size) {
            self.end_first(names, intake)?;
        }
        if self.begun.len() > MOST_BEGUN {
            self.end_first(names, intake)?;
        }
        Ok(())
    }

    pub fn finish(&mut self, names: &Names, intake: &mut Intake) -> Result<(), Fault> {
        (0..self.begun.len()).try_for_each(|_| self.end_first(names, intake))
    }

    fn end_first(&mut self, names: &Names, intake: &mut Intake) -> Result<(), Fault> {
        let Some(mut deck) = self.begun.pop_front() else { return Ok(()) };
        if self.unfinished.get(&deck.key) == Some(&self.ended) {
            self.unfinished.remove(&deck.key);
        }
        self.ended += 1;
        deck.rows.sort_by_key(|&(position, _)| position);
        let text = deck.rows.iter().map(|(_, cards)| &**cards).collect::<Vec<_>>().join(" ");
        let options = &intake.options;
        let deal = options.deal(&text).and_then(|deal| match (self.seed, deck.seed) {
            _ if deck.rows[0].0.is_none() || !are_distinct(deck.rows.iter().map(|row| row.0)) => {
                Err(Invalid::new(&text, "each card of this deck needs a position of its own"))
            }
            (Some(column), Some(seed)) if !options.agree(&deal, &seed) => {
                Err(Invalid::new(&text, different_deals(names, self.cards.first(), column)))
            }
            (_, seed) => Ok(seed.unwrap_or(deal)),
        });
        intake.add(deck.first, deck.id.as_deref(), deal, None)
    }
}

/// Without a position, the rows are taken in their order. Numbers beside the cards cast doubt on
/// that unless some of them count up through the first deck, and its rows stand together.
fn refuse_unnamed_order(
    sample: &Sample,
    columns: &[usize],
    key: Option<usize>,
    rows_each: usize,
) -> Result<(), Fault> {
    let is_mixed = key.is_some_and(|key| {
        let keys = sample.cells(key).take(rows_each).filter(|cell| !cell.is_empty());
        // A deck that lacks a card ends early, which is a fault of its own.
        keys.collect::<Vec<_>>().chunk_by(|one, next| one == next).count() > 2
    });
    // pandas leaves its own count of the rows without a name.
    let is_own = |at| sample.names.len() == 0 || !sample.names.key(at).is_empty();
    let counts = columns.iter().filter(|&&at| Some(at) != key && is_own(at)).filter_map(|&at| {
        let numbers = sample.cells(at).take(rows_each).map(|cell| cell.parse::<u64>().ok());
        let numbers: Vec<_> = numbers.collect::<Option<_>>()?;
        let is_a_count = numbers.len() > 1 && are_distinct(numbers.iter());
        (is_a_count || is_mixed).then_some((numbers.is_sorted() && !is_mixed, at))
    });
    let Some((false, column)) = counts.max() else { return Ok(()) };
    let name = sample.names.shown(column);
    Err(format!("{name} may give the order of the cards: name it position, or remove it").into())
}
