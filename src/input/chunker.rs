//! Gathers the rows of an input into chunks, and holds them to one rule set.

use strum::{EnumString, VariantNames};

use super::cell::{LINE_LIMIT, Place};
use super::{Chunk, Invalid, Row};
use crate::format::{Brought, GameSpec, Reading, resolve_rules};
use crate::game::{InputError, NamedRules, RANKS, SUITS};

/// Rows are sent on once they take about so many bytes.
const CHUNK_BYTES: usize = 1 << 20;

/// What the user said about an input.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// How its deals are written, and the rules that were asked for.
    pub reading: Reading,
    /// The column that holds the deals, by its name or its number from 1.
    pub column: Option<String>,
    pub sheet: Option<String>,
    /// A bad row is passed on as invalid, and does not end the reading.
    pub keep_going: bool,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Purpose {
    /// All are played by one rule set.
    #[default]
    Batch,
    /// Each stands alone, and keeps the rules that it is to be played by.
    Each,
    Decks,
}

impl Options {
    pub(super) fn deck_size(&self) -> usize {
        SUITS * self.reading.ranks.unwrap_or(RANKS)
    }

    /// Checks that `game` can be played. `first` has the rules of the first row, once there is one.
    pub fn admit(
        &self,
        game: &mut GameSpec,
        first: &mut Option<NamedRules>,
    ) -> Result<(), InputError> {
        let (given, brought) = (&self.reading.given, game.brings());
        let batch = first.filter(|_| self.purpose == Purpose::Batch);
        let rules = resolve_rules(given, brought, batch)?;
        first.get_or_insert(rules);
        // A deal that stands alone may be played by any rules later.
        if self.purpose == Purpose::Batch || game.fresh().is_none() {
            game.check(rules.rules)?;
        }
        let has_rules = given.preset.is_some()
            || brought.is_some()
            || (game.fresh().is_none() && rules != NamedRules::DEFAULT);
        if self.purpose == Purpose::Each && has_rules && !brought.is_some_and(|it| it.binds) {
            *game = game.clone().usually_under(rules);
        }
        Ok(())
    }
}

#[derive(Default)]
pub(super) struct Chunker {
    pub options: Options,
    /// The rules of the first row.
    pub rules: Option<NamedRules>,
    /// Takes each chunk, and says whether more are wanted.
    pub receiver: Option<Box<dyn FnMut(Chunk) -> bool + Send + Sync>>,
    pub count: u64,
    rows: Vec<Row>,
    bytes: usize,
    /// Results are written as they come, so the first chunk decides this.
    has_ids: Option<bool>,
}

impl Chunker {
    pub fn add(
        &mut self,
        place: Place,
        id: Option<&str>,
        game: Result<GameSpec, Box<Invalid>>,
    ) -> Result<(), InputError> {
        let mut game = game.and_then(|mut game| {
            let admitted = match id.map_or(0, str::len) {
                1.. if self.has_ids == Some(false) => {
                    Err("this row has an id, but the first rows have none: give them one".into())
                }
                ..=LINE_LIMIT => self.options.admit(&mut game, &mut self.rules),
                _ => Err("the id is longer than the limit of 1 MB".into()),
            };
            admitted.map_err(|error| Invalid::new(&game.to_string(), error)).map(|()| game)
        });
        if let Err(invalid) = &mut game {
            invalid.error = invalid.error.clone().at(place);
            if !self.options.keep_going {
                return Err(invalid.error.clone());
            }
        }
        let id = id.filter(|id| id.len() <= LINE_LIMIT);
        let extra = game.as_ref().map_or(size_of::<Invalid>(), |game| size_of_val(&*game.moves));
        self.bytes += size_of::<Row>() + id.map_or(0, str::len) + extra;
        self.count += 1;
        self.rows.push(Row { id: id.map(Into::into), game });
        if self.bytes < CHUNK_BYTES { Ok(()) } else { self.flush() }
    }

    /// Takes the rules of a title or a comment like `Rules: aces-up`. Tells whether `line` is one.
    pub fn take_rules(&mut self, line: &str) -> Result<bool, InputError> {
        let Options { reading: Reading { given, .. }, column, .. } = &mut self.options;
        let split = line.trim_start_matches(['#', ' ']).split_at_checked("rules".len());
        let stated = split.filter(|it| it.0.eq_ignore_ascii_case("rules") && column.is_none());
        let stated = stated.map(|it| it.1.trim_matches(|it| " \t:=,;".contains(it)).parse());
        let Some(Ok(rules)) = stated else { return Ok(false) };
        given.preset.get_or_insert(rules);
        resolve_rules(given, Some(Brought { rules, binds: true }), self.rules).map(|_| true)
    }

    pub fn flush(&mut self) -> Result<(), InputError> {
        if self.rows.is_empty() {
            return Ok(());
        }
        let mut rows = std::mem::take(&mut self.rows);
        let has_ids = *self.has_ids.get_or_insert_with(|| rows.iter().any(|row| row.id.is_some()));
        rows.iter_mut().for_each(|row| row.id = has_ids.then(|| row.id.take().unwrap_or_default()));
        self.bytes = 0;
        self.send(|rules| Chunk::of_rows(rows, rules))
    }

    pub fn send(&mut self, chunk: impl FnOnce(NamedRules) -> Chunk) -> Result<(), InputError> {
        // If every row so far was bad, the rules must not depend on when a good one arrives.
        let rules = resolve_rules(&self.options.reading.given, None, self.rules)?;
        self.rules = Some(rules);
        let is_wanted = self.receiver.as_mut().is_some_and(|send| send(chunk(rules)));
        if is_wanted { Ok(()) } else { Err("nobody wants more rows".into()) }
    }
}
