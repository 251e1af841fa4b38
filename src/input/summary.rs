//! The summary rows under a column of seeds, which would pass for more seeds.

use std::sync::LazyLock;

use super::Cell;

/// What spreadsheets call them, in English and in some of their other languages.
static LABELS: LazyLock<Vec<&str>> = LazyLock::new(|| WORDS.split(' ').collect());
const WORDS: &str = "total totals subtotal sum count mean average avg median summe gesamt ergebnis \
    anzahl mittelwert somme moyenne totale totaal suma summa promedio Итого итого 合计 合計";

/// Whether a cell is the label of a summary row. In the first column, a label may have other words
/// too, as in "Grand Total".
pub(super) fn is_label(cell: &Cell, is_first: bool) -> bool {
    let Cell::Text(text) = cell else { return false };
    if text.len() > 30 || text.contains(|letter: char| letter.is_ascii_digit()) {
        return false;
    }
    let is_label = |word: &str| LABELS.iter().any(|label| label.eq_ignore_ascii_case(word));
    let mut words = text
        .split([' ', ':', '.'])
        .filter(|it| !it.is_empty() && !it.eq_ignore_ascii_case("grand"));
    (is_first || words.clone().count() == 1) && words.any(is_label)
}
