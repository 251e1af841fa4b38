//! A file being read on one thread while its rows are taken on another.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use pyo3::exceptions::PyBaseException;
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::arguments::Text;
use super::block::PyRows;
use super::cells::cell;
use super::interrupt::POLL_INTERVAL;
use super::ruling::PyRuling;
use crate::format::Reading;
use crate::input::{self, Options, Reader};
use crate::input::{Fault, Row};

/// How many messages may wait, and be taken at once. This bounds the memory.
const MOST_WAITING: usize = 32;

enum Message {
    Rows(Vec<Row>),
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
}

struct Inbox {
    receiver: Receiver<Message>,
    /// What came after the rows that were taken last.
    next: Option<Message>,
}

#[pymethods]
impl PyReader {
    #[new]
    #[pyo3(signature = (reading, ruling, *, column, sheet, keep_going, is_batch))]
    fn new(
        reading: Reading,
        ruling: &PyRuling,
        column: Option<String>,
        sheet: Option<String>,
        keep_going: bool,
        is_batch: bool,
    ) -> Self {
        let options =
            Options { reading, column, sheet, keep_going, ruling: ruling.0.clone(), is_batch };
        let ((sender, receiver), count) =
            (sync_channel(MOST_WAITING), Arc::<AtomicUsize>::default());
        let (outbox, counted) = (sender.clone(), count.clone());
        let reader = Reader::new(options, move |rows| {
            counted.fetch_add(rows.len(), Ordering::Relaxed);
            outbox.send(Message::Rows(rows)).is_ok()
        });
        let inbox = Mutex::new(Some(Inbox { receiver, next: None }));
        Self { reader: Mutex::new(reader), sender, inbox, count }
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
        columns: Vec<(Text, Vec<Bound<'_, PyAny>>)>,
        first: u64,
        indexes: bool,
    ) -> PyResult<()> {
        let cells: Vec<Vec<_>> = (columns.iter())
            .map(|(_, values)| values.iter().map(|value| cell(value, indexes)).collect())
            .collect();
        let named = columns.iter().zip(&cells);
        let named: Vec<_> = named
            .map(|((name, _), cells)| (name.0.clone(), cells.iter().map(|it| &**it).collect()))
            .collect();
        self.feed(py, |reader| reader.columns(first, &named))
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
            Some(Message::Rows(rows)) => Ok(Some(rows.into())),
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
        let first = self.next.take().or_else(|| self.receiver.recv_timeout(POLL_INTERVAL).ok());
        for next in first.into_iter().chain(self.receiver.try_iter().take(MOST_WAITING)) {
            match next {
                Message::Rows(more) => rows.extend(more),
                other if rows.is_empty() => return other,
                other => {
                    self.next = Some(other);
                    break;
                }
            }
        }
        Message::Rows(rows)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The name of the encoding that some bytes are most likely in.
#[pyfunction]
pub fn guess_encoding(data: &[u8]) -> &'static str {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(data, false);
    // Without a western domain to go by, it takes "Hélène" for Czech.
    let guess = detector.guess(Some(b"uk"), Utf8Detection::Allow);
    Encoding::for_bom(data).map_or(guess, |(marked, _)| marked).name()
}

/// Whether these are the numbers of a deck's cards, from 0 or from 1, and shuffled.
#[pyfunction]
pub fn is_numbered_deck(numbers: Vec<i128>) -> bool {
    let numbers: Result<Vec<u64>, _> = numbers.into_iter().map(u64::try_from).collect();
    numbers.is_ok_and(|numbers| input::is_numbered_deck(&numbers))
}
