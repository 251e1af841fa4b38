//! Tables that are lined up with spaces. A cell belongs to the heading that it stands under.

use std::ops::Range;

use itertools::Itertools;

use super::Cell;
use super::cell::Content;

/// Some words of a line, and the columns of the screen that they take.
type Run = (Range<usize>, String);

/// No wider line is the header of such a table.
const WIDEST: usize = 2000;

/// The header of such a table.
pub(super) struct Aligned {
    pub line: String,
    headings: Vec<Run>,
}

impl Aligned {
    /// The headings in `header`, unless the `rows` are not padded or just have the same gaps. Its
    /// words are one heading unless the rows fill each of them.
    pub fn new(header: &str, rows: &[&str]) -> Option<Self> {
        let gaps = |line: &str| Vec::from_iter(line.trim_end().split(' ').map(str::is_empty));
        let is_padded = |row: &&&str| gaps(row).contains(&true) && gaps(row) != gaps(header);
        rows.iter().find(is_padded).filter(|_| header.len() <= WIDEST)?;
        let values = Vec::from_iter(rows.iter().flat_map(|row| values(row)).map(|it| it.0));
        let under =
            |word: &Run| Vec::from_iter(values.iter().filter(|it| overlap(it, &word.0) > 0));
        let mut headings = runs(header, |heading, word, gap| {
            let (left, right) = (under(heading), under(word));
            // Where values are aligned right, a heading ends with them, and the next one begins.
            let is_closed = left.iter().all(|it| it.end == heading.0.end)
                && left.iter().any(|it| it.start != heading.0.start);
            let is_loose = left.is_empty() || (right.is_empty() && !is_closed);
            (gap == 1 && is_loose) || left.iter().any(|it| right.contains(it))
        });
        // A printed frame has no heading above its index.
        if values.first().zip(headings.first()).is_some_and(|(it, first)| it.end <= first.0.start) {
            headings.insert(0, (0..values[0].end, String::new()));
        }
        Some(Self { line: header.into(), headings })
    }

    pub fn names(&self) -> Vec<Cell<'static>> {
        self.headings.iter().map(|heading| heading.1.clone().into()).collect()
    }

    /// The cells of a row. If a number stands under no one heading, or apart from another value
    /// there, the row is out of line. Then it needs a value for each heading, with like gaps.
    pub fn cells(&self, row: &str) -> Option<Vec<Cell<'static>>> {
        let (mut cells, values) = (vec![String::new(); self.headings.len()], values(row));
        let is_apart = |at: usize| values[at].0.start > values[at - 1].0.end + 1;
        let can_count = values.len() == cells.len() && (1..values.len()).map(is_apart).all_equal();
        for (at, (span, value)) in values.iter().enumerate() {
            let overlaps = self.headings.iter().map(|heading| overlap(&heading.0, span));
            let column = overlaps.clone().zip(0..).max()?.1;
            let is_second = !cells[column].is_empty() && is_apart(at);
            if (is_second || overlaps.filter(|&it| it > 0).count() != 1) && is_number(value) {
                return can_count.then(|| values.iter().map(|it| it.1.clone().into()).collect());
            }
            cells[column].extend([value, " "]);
        }
        Some(cells.into_iter().map(Cell::from).collect())
    }
}

/// The values of a row. One space is within a value, unless it is beside a number.
fn values(row: &str) -> Vec<Run> {
    runs(row, |value, word, gap| gap == 1 && !is_number(&value.1) && !is_number(&word.1))
}

/// The words of a line. Each is added to the run before it if `joins` says so, given their gap.
fn runs(line: &str, joins: impl Fn(&Run, &Run, usize) -> bool) -> Vec<Run> {
    let (mut runs, mut start) = (Vec::<Run>::new(), 0);
    for text in line.split(' ') {
        let word = (start..start + text.chars().count(), text.to_owned());
        start = word.0.end + 1;
        match runs.last_mut() {
            _ if text.is_empty() => {}
            Some(run) if joins(run, &word, word.0.start - run.0.end) => {
                run.0.end = word.0.end;
                run.1.extend([" ", text]);
            }
            _ => runs.push(word),
        }
    }
    runs
}

/// How many columns two spans share. If they are apart, it is less the further they are.
fn overlap(one: &Range<usize>, other: &Range<usize>) -> isize {
    one.end.min(other.end) as isize - one.start.max(other.start) as isize
}

fn is_number(text: &str) -> bool {
    text.len() < 100 && Content::of(text) == Content::Number
}
