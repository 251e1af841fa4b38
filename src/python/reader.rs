//! A file being read on one thread while its rows are taken on another.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use pyo3::exceptions::PyBaseException;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyFloat, PyList, PyString};

use super::block::PyRows;
use super::deal::listed_cards;
use super::errors::warn;
use super::interrupt::PATIENCE;
use crate::files::read::{self, Arrival, Decoder, Options, Reader, float_cell};
use crate::files::{Fault, Row};
use crate::{SUITS, Spaced};

/// How far the reading may run ahead, and how many rows are taken at once. These bound the memory.
const MOST_WAITING: usize = 96;
const MOST_ROWS: usize = 1 << 16;
/// The bytes for each thread that reads, and the most such threads.
const SHARE: usize = 1 << 17;
const MOST_READERS: usize = 16;

enum Message {
    Arrival(Arrival),
    End(PyResult<()>),
}

/// One thread feeds it an input and calls `end`. Another iterates over it for `Rows`, which come
/// after a tenth of a second at most, and so may be none.
#[pyclass(name = "Reader", module = "aceshigh._core", frozen)]
pub struct PyReader {
    reader: Mutex<Reader>,
    sender: SyncSender<Message>,
    inbox: Mutex<Option<Inbox>>,
    count: Arc<AtomicUsize>,
    /// How much text to feed at once, so that each thread has a share.
    #[pyo3(get)]
    piece_size: usize,
}

struct Inbox {
    receiver: Receiver<Message>,
    /// What came after the rows that were taken last.
    next: Option<Message>,
}

#[pymethods]
impl PyReader {
    #[new]
    #[pyo3(signature = (*, ranks, column, reverse, keep_going, game_numbers, threads))]
    fn new(
        ranks: Option<usize>,
        column: Option<String>,
        reverse: bool,
        keep_going: bool,
        game_numbers: bool,
        threads: usize,
    ) -> Self {
        let threads = threads.clamp(1, MOST_READERS);
        let options =
            Options { ranks, column, reverse, keep_going, no_game_numbers: !game_numbers, threads };
        let ((sender, receiver), count) =
            (sync_channel(MOST_WAITING), Arc::<AtomicUsize>::default());
        let (outbox, counted) = (sender.clone(), count.clone());
        let reader = Reader::new(options, move |arrival| {
            if let Arrival::Rows(rows) = &arrival {
                counted.fetch_add(rows.len(), Ordering::Relaxed);
            }
            outbox.send(Message::Arrival(arrival)).is_ok()
        });
        let inbox = Mutex::new(Some(Inbox { receiver, next: None }));
        Self { reader: Mutex::new(reader), sender, inbox, count, piece_size: SHARE * threads }
    }

    /// How many rows have been read.
    #[getter]
    fn count(&self) -> usize {
        self.count.load(Ordering::Relaxed)
    }

    /// Take the next piece of a text.
    fn feed_text(&self, piece: &Bound<'_, PyString>) -> PyResult<()> {
        let text = piece.to_string_lossy();
        self.feed(piece.py(), |reader| reader.text(&text))
    }

    /// The next piece may be long in coming: pass on the rows whose form is clear.
    fn pause(&self, py: Python<'_>) -> PyResult<()> {
        self.feed(py, Reader::pause)
    }

    /// Take a whole .xlsx file.
    fn feed_workbook(&self, py: Python<'_>, data: &[u8]) -> PyResult<()> {
        self.feed(py, |reader| reader.workbook(data))
    }

    /// Take more rows of a table, from the row numbered `first`. With `indexes`, a cell may hold a
    /// deck as card indexes.
    fn feed_columns(
        &self,
        py: Python<'_>,
        columns: Vec<(String, Bound<'_, PyList>)>,
        first: u64,
        indexes: bool,
    ) -> PyResult<()> {
        let texts = |cells: &Bound<'_, PyList>| cells.iter().map(|it| cell(&it, indexes)).collect();
        let columns: Vec<_> =
            columns.into_iter().map(|(name, cells)| (name, texts(&cells))).collect();
        self.feed(py, |reader| reader.columns(first, &columns))
    }

    /// Take the end of the input.
    fn finish(&self, py: Python<'_>) -> PyResult<()> {
        self.feed(py, Reader::finish)
    }

    /// End the iteration after the rows so far, with `error` if there is one.
    fn end(&self, py: Python<'_>, error: Option<Bound<'_, PyBaseException>>) {
        let outcome = error.map_or(Ok(()), |error| Err(PyErr::from_value(error.into_any())));
        py.detach(|| self.sender.send(Message::End(outcome)).ok());
    }

    /// Take no more rows. Feeding then fails.
    fn close(&self, py: Python<'_>) {
        py.detach(|| lock(&self.inbox).take());
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<PyRows>> {
        py.check_signals()?;
        match py.detach(|| lock(&self.inbox).as_mut().map(Inbox::take)) {
            Some(Message::Arrival(Arrival::Rows(rows))) => Ok(Some(rows.into())),
            Some(Message::Arrival(Arrival::Warning(text))) => {
                warn(py, &text).map(|()| Some(Vec::new().into()))
            }
            Some(Message::End(outcome)) => outcome.map(|()| None),
            None => Ok(None),
        }
    }
}

impl PyReader {
    fn feed(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut Reader) -> Result<(), Fault> + Send,
    ) -> PyResult<()> {
        Ok(py.detach(|| work(&mut lock(&self.reader)))?)
    }
}

impl Inbox {
    /// The next message, with the rows of all that wait joined into one.
    fn take(&mut self) -> Message {
        let mut rows: Vec<Row> = Vec::new();
        let mut patience = PATIENCE;
        while rows.len() < MOST_ROWS
            && let Some(next) =
                self.next.take().or_else(|| self.receiver.recv_timeout(patience).ok())
        {
            match next {
                Message::Arrival(Arrival::Rows(more)) => rows.extend(more),
                other if rows.is_empty() => return other,
                other => {
                    self.next = Some(other);
                    break;
                }
            }
            patience = Duration::ZERO;
        }
        Message::Arrival(Arrival::Rows(rows))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A value of a data frame as the text that a file would hold.
fn cell(value: &Bound<'_, PyAny>, indexes: bool) -> String {
    if let Ok(text) = value.cast::<PyString>() {
        return text.to_string_lossy().into_owned();
    }
    if let Ok(number) = value.cast::<PyFloat>() {
        return float_cell(number.value());
    }
    let Ok(length) = value.len() else {
        let text = value.to_string();
        return if value.is_none() || text == "<NA>" { String::new() } else { text };
    };
    // A few small numbers are no cards.
    if let Ok(cards) = listed_cards(value, indexes && length >= 2 * SUITS) {
        return Spaced(&cards).to_string();
    }
    if let Ok(bytes) = value.cast::<PyBytes>() {
        return String::from_utf8_lossy(bytes.as_bytes()).into_owned();
    }
    let parts = value.try_iter().into_iter().flatten().flatten();
    let parts: Vec<_> = parts.map(|part| part.to_string()).collect();
    // In brackets of a kind that no deal has: [7] is not the seed 7.
    format!("({})", parts.join(" "))
}

/// An incremental decoder for bytes whose encoding nobody has named.
#[pyclass(name = "Decoder", module = "aceshigh._core")]
#[derive(Default)]
pub struct PyDecoder(Decoder);

#[pymethods]
impl PyDecoder {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    fn decode(&mut self, py: Python<'_>, data: &[u8], is_last: bool) -> PyResult<String> {
        Ok(py.detach(|| self.0.decode(data, is_last))?)
    }
}

/// Whether these are the numbers of a deck's cards, from 0 or from 1, and shuffled.
#[pyfunction]
pub fn is_numbered_deck(numbers: Vec<i128>) -> bool {
    let numbers: Result<Vec<u64>, _> = numbers.into_iter().map(u64::try_from).collect();
    numbers.is_ok_and(|numbers| read::is_numbered_deck(&numbers))
}
