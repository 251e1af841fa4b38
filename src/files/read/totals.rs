//! The row of totals under a column of seeds, which would pass for one more seed.

use super::header::key;
use crate::NamedDeal;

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
    had_no_number: bool,
    had_no_label: bool,
}

impl Totals {
    /// A total says that it is one, or else is the sum of the seeds above it and is labelled unlike
    /// any of them. `column` holds the deal.
    pub fn is_total(&mut self, cells: &[&str], column: usize, deal: Option<&NamedDeal>) -> bool {
        let seed = match deal {
            Some(NamedDeal::Seed(seed)) => u128::from(*seed),
            Some(_) => {
                self.count += 1;
                return false;
            }
            None => 0,
        };
        let others = cells.iter().enumerate().filter(|&(at, _)| at != column);
        let label = others.map(|(_, cell)| cell.trim()).next().unwrap_or("");
        let has_no_number = !label.starts_with(|letter: char| letter.is_ascii_digit());
        let is_unlike =
            (has_no_number && !self.had_no_number) || (label.is_empty() && !self.had_no_label);
        let is_sum = self.count >= 2 && seed == self.sum && seed >= TELLING_SUM;
        // Further right, the word may be only a note on a real seed.
        let adds_up = deal.is_none() || seed == self.sum || seed == self.count;
        let is_called =
            cells.iter().take(if adds_up { cells.len() } else { 1 }).any(|it| says_total(it));
        if (is_sum && is_unlike) || (is_called && self.count > 0) {
            return true;
        }
        self.count += 1;
        self.sum += seed;
        self.had_no_number |= has_no_number;
        self.had_no_label |= label.is_empty();
        false
    }
}

fn says_total(cell: &str) -> bool {
    let word = cell.trim().trim_end_matches([':', ' ']);
    let may_be = (3..16).contains(&word.len()) && !word.contains(|l: char| l.is_ascii_digit());
    may_be && WORDS.split('|').any(|total| total.len() == word.len() && total == key(word))
}
