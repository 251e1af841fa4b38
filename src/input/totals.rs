//! The row of totals under a column of seeds, which would pass for one more seed.

use super::names::key;
use super::record::cell;

/// What spreadsheets call it, in English and in some of their other languages.
const WORDS: &str = "total|totals|grand total|subtotal|sum|summe|gesamt|ergebnis|somme|totale|\
                     totaal|suma|summa|итого|合计|合計";
/// Small seeds add up by chance, as 1, 2 and 3 do.
const TELLING_SUM: u128 = 10;

/// What the rows so far were like.
#[derive(Default)]
pub(super) struct Totals {
    count: u128,
    sum: u128,
    /// Whether some label was no number, and whether one was blank.
    labels: [bool; 2],
}

impl Totals {
    /// A total says that it is one, or else is the sum of the seeds above it and is labelled unlike
    /// any of them. `column` holds the deal, which is `seed` or does not read.
    pub fn is_total(&mut self, cells: &[&str], column: usize, seed: Option<u64>) -> bool {
        let (number, label) =
            (u128::from(seed.unwrap_or(0)), cell(cells, usize::from(column == 0)));
        let marks = [!label.starts_with(|letter: char| letter.is_ascii_digit()), label.is_empty()];
        let is_unlike = marks.iter().zip(self.labels).any(|(&now, before)| now && !before);
        let is_sum = self.count >= 2 && number == self.sum && number >= TELLING_SUM;
        // Further right, the word may be only a note on a real seed.
        let adds_up = seed.is_none() || number == self.sum || number == self.count;
        let is_called =
            cells.iter().take(if adds_up { cells.len() } else { 1 }).any(|it| says_total(it));
        if (is_sum && is_unlike) || (is_called && (self.count > 0 || seed.is_none())) {
            return true;
        }
        (self.count, self.sum) = (self.count + 1, self.sum + number);
        self.labels = [0, 1].map(|mark| self.labels[mark] || marks[mark]);
        false
    }
}

fn says_total(cell: &str) -> bool {
    let word = cell.trim().trim_end_matches([':', ' ']);
    let may_be = (3..16).contains(&word.len()) && !word.contains(|l: char| l.is_ascii_digit());
    may_be && WORDS.split('|').any(|total| total.len() == word.len() && total == key(word))
}
