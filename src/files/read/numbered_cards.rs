//! Cards written as numbers. They would pass for seeds, or let their deck's number pass for one.

use super::content::is_numbered_deck;
use super::sample::{Sample, are_distinct};
use crate::files::Fault;
use crate::{DECK_SIZE, InputError};

/// Refuses a table that has them, unless it says where its seeds are.
pub(super) fn refuse(sample: &Sample) -> Result<(), Fault> {
    let is_told = sample.options.column.is_some() || sample.has_seeds();
    if is_told || !(down_a_column(sample) || along_a_row(sample) || under_one_deal(sample)) {
        return Ok(());
    }
    let fault = Fault::from(InputError::NumberedCards);
    Err(fault.with_remedy("column", "if they are seeds, give their column's name or number"))
}

fn small_number(text: &str) -> Option<u64> {
    text.trim().parse().ok().filter(|&number| number < 1000)
}

fn down_a_column(sample: &Sample) -> bool {
    sample.columns().any(|column| {
        let numbers = sample.cells(column).take(DECK_SIZE).map_while(small_number);
        is_numbered_deck(&numbers.collect::<Vec<_>>())
    })
}

/// A deck's worth of different numbers, in one cell or in a cell each. A line that is nothing else
/// gets the same message as a bad row.
fn along_a_row(sample: &Sample) -> bool {
    let size = sample.options.deck_size();
    let is_mark = |letter: char| letter.is_whitespace() || ",;[](){}<>\"'".contains(letter);
    (sample.columns().len() > 1 || sample.names.len() > 0)
        && sample.rows.iter().any(|cells| {
            let words = cells.iter().flat_map(|cell| cell.split(is_mark)).filter(|w| !w.is_empty());
            let numbers: Vec<_> = words.map(small_number).collect();
            let mut runs = numbers.split(Option::is_none).flat_map(|run| run.windows(size));
            runs.any(|deck| are_distinct(deck.iter()))
        })
}

/// As many rows for the first deal as it has cards.
fn under_one_deal(sample: &Sample) -> bool {
    let size = sample.options.deck_size();
    let deal = sample.names.find("deal").filter(|_| sample.columns().len() > 1);
    sample.rows.len() >= size && deal.is_some_and(|column| sample.starts_constant(column, size))
}
