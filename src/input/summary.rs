//! The summary rows under a column of seeds, which would pass for more seeds.

use super::Cell;

/// What spreadsheets call them, in English and in some of their other languages.
const LABELS: &str = "total totals subtotal sum count mean average avg median summe gesamt \
    ergebnis anzahl mittelwert somme moyenne totale totaal suma summa promedio итого 合计 合計";

/// Whether a cell is the label of a summary row. In the first column, a label may have other words
/// too, as in "Grand Total".
pub(super) fn is_label(cell: &Cell, is_first: bool) -> bool {
    let Cell::Text(text) = cell else { return false };
    if text.len() > 30 || text.contains(|letter: char| letter.is_ascii_digit()) {
        return false;
    }
    let text = text.to_lowercase();
    let mut words = text.split([' ', ':', '.']).filter(|word| !matches!(*word, "" | "grand"));
    (is_first || words.clone().count() == 1) && words.any(|it| LABELS.split(' ').any(|l| l == it))
}
