//! The row of totals under a column of seeds, which would pass for one more seed.

use super::header::key;
use crate::NamedDeal;

/// What spreadsheets call it, in English and in some of their other languages.
const WORDS: &str = "total|totals|grand total|subtotal|sum|summe|gesamt|ergebnis|somme|totale|\
                     totaal|suma|summa|итого|合计|合計";
/// Small seeds add up by chance, as 1, 2 and 3 do.
const TELLING_SUM: u128 = 10;

/// What one row shows by itself.
#[derive(Clone, Copy, Default)]
pub(super) struct Clue {
    seed: Option<u64>,
    has_no_number: bool,
    has_no_label: bool,
    starts_as_total: bool,
    says_total: bool,
}

impl Clue {
    /// `column` holds the deal.
    pub fn of(cells: &[&str], column: usize, deal: Option<&NamedDeal>) -> Self {
        let seed = match deal {
            Some(NamedDeal::Seed(seed)) => Some(*seed),
            Some(_) => return Self::default(),
            None => None,
        };
        let others = cells.iter().enumerate().filter(|&(at, _)| at != column);
        let label = others.map(|(_, cell)| cell.trim()).next().unwrap_or("");
        let word = cells.iter().position(|cell| says_total(cell));
        Self {
            seed,
            has_no_number: !label.starts_with(|letter: char| letter.is_ascii_digit()),
            has_no_label: label.is_empty(),
            starts_as_total: word == Some(0),
            says_total: word.is_some(),
        }
    }
}

/// What the rows so far were like.
#[derive(Default)]
pub(super) struct Totals {
    count: u128,
    sum: u128,
    had_no_number: bool,
    had_no_label: bool,
}

impl Totals {
    /// A total says that it is one, or else is the sum of the seeds above it and is labelled unlike
    /// any of them.
    pub fn is_total(&mut self, row: Clue) -> bool {
        let seed = u128::from(row.seed.unwrap_or(0));
        let is_unlike =
            (row.has_no_number && !self.had_no_number) || (row.has_no_label && !self.had_no_label);
        let is_sum = self.count >= 2 && seed == self.sum && seed >= TELLING_SUM;
        // Further right, the word may be only a note on a real seed.
        let adds_up = row.seed.is_none() || seed == self.sum || seed == self.count;
        let is_called = if adds_up { row.says_total } else { row.starts_as_total };
        if (is_sum && is_unlike) || (is_called && self.count > 0) {
            return true;
        }
        self.count += 1;
        self.sum += seed;
        self.had_no_number |= row.has_no_number;
        self.had_no_label |= row.has_no_label;
        false
    }
}

fn says_total(cell: &str) -> bool {
    let word = cell.trim().trim_end_matches([':', ' ']);
    let may_be = (3..16).contains(&word.len()) && !word.contains(|l: char| l.is_ascii_digit());
    may_be && WORDS.split('|').any(|total| total.len() == word.len() && total == key(word))
}
