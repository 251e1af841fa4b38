//! Records of cells. The first ones are held back until they show the table's schema.

use super::assembler::{Assembler, Deck};
use super::cell::{Content, Place, comment, text_at};
use super::chunker::Chunker;
use super::header::{self, Kind};
use super::record::Record;
use super::{Cell, Chunk, Invalid, Names, Options, Purpose, Sample, Schema};
use crate::game::InputError;

/// The schema is inferred from at most so many records, or from those that fill so many bytes.
pub(super) const SAMPLE_RECORDS: usize = 200;
const SAMPLE_BYTES: usize = 4 << 20;

/// Its cells, unless it is broken in its format.
type Held = Result<Vec<Cell<'static>>, Box<Invalid>>;

pub enum Values<'a> {
    Ints(&'a [u64]),
    Floats(&'a [f64]),
    Cells(Vec<Cell<'a>>),
}

#[derive(Default)]
pub(super) struct Table {
    pub chunker: Chunker,
    pub names: Names,
    /// Whether the format names its columns. Otherwise a header is looked for among the records.
    is_named: bool,
    held: Vec<(Place, Held)>,
    held_bytes: usize,
    /// How many rows came as columns.
    height: u64,
    schema: Option<Schema>,
    assembler: Assembler,
}

impl Table {
    /// Adds a column, for a format that names its columns itself.
    pub fn add_column(&mut self, name: &str) -> usize {
        self.is_named = true;
        self.names.push(name);
        if let Some(schema) = &mut self.schema {
            schema.add_column(&self.names, &self.chunker.options);
        }
        self.names.count() - 1
    }

    pub fn push(&mut self, place: Place, cells: &[Cell]) -> Result<(), InputError> {
        if !self.is_named && (is_blank(cells) || self.names.is_repeated_by(cells)) {
            return Ok(());
        }
        let Some(schema) = &self.schema else {
            return self.hold(place, Ok(cells.iter().map(Cell::owned).collect()));
        };
        let Some(grouping) = &schema.grouping else { return self.read(place, cells, None) };
        // Most lines of a plain text are a game by themselves.
        if schema.id.is_none()
            && self.assembler.is_between_decks(grouping)
            && let game @ Ok(_) = self.record(cells).read()
        {
            return self.chunker.add(place, None, game);
        }
        let decks = self.assembler.push(grouping, place, cells, self.chunker.options.deck_size());
        decks.iter().try_for_each(|deck| self.read(deck.first, &deck.cells, Some(deck)))
    }

    /// Takes a record that is broken in its format.
    pub fn reject(&mut self, place: Place, invalid: Box<Invalid>) -> Result<(), InputError> {
        match self.schema {
            Some(_) => self.chunker.add(place, None, Err(invalid)),
            None => self.hold(place, Err(invalid)),
        }
    }

    /// Takes the next records, as columns.
    pub fn push_columns(&mut self, columns: &[(String, Values)]) -> Result<(), InputError> {
        columns.iter().skip(self.names.count()).for_each(|(name, _)| _ = self.add_column(name));
        let Options { purpose, reading, .. } = &self.chunker.options;
        let are_numbers = !columns.iter().any(|(_, values)| matches!(values, Values::Cells(_)));
        let needs_rows = *purpose != Purpose::Decks || reading.numbers.is_some() || !are_numbers;
        let mut record = Vec::new();
        for row in 0.. {
            // A deck takes so little time to make that a row for each seed would double it.
            let column = self.schema.as_ref().filter(|_| !needs_rows).and_then(Schema::seed_column);
            if let Some(Values::Ints(seeds)) = column.map(|at| &columns[at].1) {
                self.height += (seeds.len() - row) as u64;
                self.chunker.count += (seeds.len() - row) as u64;
                self.chunker.flush()?;
                return self.chunker.send(|rules| Chunk::of_seeds(seeds[row..].to_vec(), rules));
            }
            record.clear();
            record.extend(columns.iter().map_while(|(_, values)| match values {
                Values::Ints(numbers) => numbers.get(row).map(|&number| Cell::Int(number)),
                Values::Floats(numbers) => numbers.get(row).map(|&number| number.into()),
                Values::Cells(cells) => cells.get(row).cloned(),
            }));
            if record.is_empty() {
                break;
            }
            self.height += 1;
            self.push(Place("row", self.height), &record)?;
        }
        Ok(())
    }

    pub fn finish(&mut self) -> Result<(), InputError> {
        self.infer(true)?;
        while let Some(Schema { grouping: Some(by), .. }) = &self.schema
            && let Some(deck) = self.assembler.end_oldest(by)
        {
            self.read(deck.first, &deck.cells, Some(&deck))?;
        }
        if self.chunker.count == 0 {
            Err("there are no deals in it")?;
        }
        self.chunker.flush()
    }

    fn record<'a>(&'a self, cells: &'a [Cell]) -> Record<'a> {
        let (schema, names) = (self.schema.as_ref().expect("it is known"), &self.names);
        Record { cells, schema, names, options: &self.chunker.options, batch: self.chunker.rules }
    }

    /// Adds the row of a record, which may be that of an assembled `deck`.
    fn read(
        &mut self,
        place: Place,
        cells: &[Cell],
        deck: Option<&Deck>,
    ) -> Result<(), InputError> {
        let (record, label) = (self.record(cells), deck.and_then(|it| it.label.as_deref()));
        let game =
            deck.and_then(Deck::fault).map_or_else(|| record.read(), |it| Err(record.invalid(it)));
        let id = label.map(Into::into).or(record.schema.id.map(|at| text_at(cells, at)));
        let names = cells.iter().filter(|cell| self.names.find(&cell.text()).is_some());
        // No row below another header could be trusted.
        if game.is_err() && names.count() > 1 && Kind::of(cells, None) >= Kind::Words {
            return Err(format!("{place}: this is another header: split the file here").into());
        }
        self.chunker.add(place, id.as_deref(), game)
    }

    fn hold(&mut self, place: Place, record: Held) -> Result<(), InputError> {
        let size = |cell: &Cell| size_of::<Cell>() + cell.text().len();
        self.held_bytes += record.iter().flatten().map(size).sum::<usize>();
        self.held.push((place, record));
        // However wide it is, a table shows its header and two rows.
        let most = if self.held_bytes < SAMPLE_BYTES { SAMPLE_RECORDS } else { 3 };
        if self.held.len() < most { Ok(()) } else { self.infer(true) }
    }

    /// Reads the records that are held, if their schema is clear or `is_all` says that it must be.
    pub fn infer(&mut self, is_all: bool) -> Result<(), InputError> {
        if self.schema.is_some() || (self.one_list().is_some() && !is_all) {
            return Ok(());
        }
        self.held = self.one_list().unwrap_or(std::mem::take(&mut self.held));
        let sound =
            self.held.iter().zip(1..).filter_map(|(it, n)| Some((it.1.as_deref().ok()?, n)));
        let (mut rows, counts): (Vec<_>, Vec<usize>) = sound.unzip();
        let options = &self.chunker.options;
        let header =
            if self.is_named { None } else { header::find(&rows, options.column.as_deref()) };
        let names = header.map_or_else(|| self.names.clone(), |at| Names::of(rows[at]));
        rows.drain(..header.map_or(0, |at| at + 1));
        rows.retain(|cells| self.is_named || !names.is_repeated_by(cells));
        // Until a header or a deal has come, each line may yet prove to be a title.
        let has_begun = |cells: &&[Cell]| match Kind::of(cells, None) {
            Kind::Values => cells.len() > 1,
            kind => kind == Kind::Deal,
        };
        if !rows.is_empty() && (is_all || names.count() > 0 || rows.iter().any(has_begun)) {
            let sample = Sample::new(&names, &rows, options, !self.is_named, is_all);
            self.schema = Schema::infer(&sample)?;
        }
        if self.schema.is_none() && !is_all {
            return Ok(());
        }
        self.names = names;
        let below = std::mem::take(&mut self.held).split_off(header.map_or(0, |at| counts[at]));
        below.into_iter().try_for_each(|(place, record)| match record {
            Ok(cells) => self.push(place, &cells),
            Err(invalid) => self.chunker.add(place, None, Err(invalid)),
        })
    }

    /// If all that is held is one line of numbers, that is a column lying down: its records.
    fn one_list(&self) -> Option<Vec<(Place, Held)>> {
        let [(place, Ok(cells))] = &self.held[..] else { return None };
        let filled = cells.iter().filter(|cell| !cell.is_blank());
        let is_item =
            |cell: &Cell| matches!(Content::of(&cell.text()), Content::Number | Content::Game);
        let is_list =
            !self.is_named && self.chunker.options.column.is_none() && filled.clone().all(is_item);
        let records = Vec::from_iter(filled.map(|cell| (*place, Ok(vec![cell.clone()]))));
        (is_list && records.len() > 1).then_some(records)
    }
}

/// Whether a record holds nothing but a comment, which a spreadsheet keeps in a row's first cell.
fn is_blank(cells: &[Cell]) -> bool {
    let is_comment = comment(&text_at(cells, 0)).is_some();
    cells.iter().skip(is_comment.into()).all(Cell::is_blank)
}
