//! Tables that are lined up with spaces. A cell belongs to the heading that it stands under.

use std::ops::Range;

use super::cell::Content;

/// Some words of a line, and the columns of the screen that they take.
type Run = (Range<usize>, String);

/// The headings of such a table.
pub(super) struct Aligned(pub Vec<Run>);

impl Aligned {
    /// The headings in `header`. Its words are one heading unless the `rows` fill each of them.
    pub fn new(header: &str, rows: &[&str]) -> Self {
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
        Self(headings)
    }

    /// The cells of a row, or `None` if a number does not stand under just one heading.
    pub fn cells(&self, row: &str) -> Option<Vec<String>> {
        let mut cells = vec![String::new(); self.0.len()];
        for (span, value) in values(row) {
            let overlaps = self.0.iter().map(|heading| overlap(&heading.0, &span));
            if is_number(&value) && overlaps.clone().filter(|&it| it > 0).count() != 1 {
                return None;
            }
            cells[overlaps.zip(0..).max()?.1].extend([&value, " "]);
        }
        Some(cells)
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
