//! Choosing where a table keeps its deals. Cards beat game numbers, and those beat other numbers.

use super::by_key::{self, ByKey, KEY_NAMES};
use super::content::{Content, is_blank};
use super::in_order::InOrder;
use super::numbered_cards;
use super::one_a_row::OneARow;
use super::sample::{Columns, Sample};
use crate::files::{Fault, write};

/// How records become deals.
pub(super) enum Layout {
    OneARow(OneARow),
    InOrder(InOrder),
    ByKey(ByKey),
}

/// The layout of text that has one cell a line.
pub(super) fn of_lines(sample: &Sample) -> Result<Layout, Fault> {
    sample.chosen()?;
    numbered_cards::refuse(sample)?;
    Ok(Layout::InOrder(InOrder::new(Columns::one(0))))
}

/// The layout, or `None` if it takes more records to tell. `is_all` says that no more will come.
pub(super) fn choose(sample: &Sample, is_all: bool) -> Result<Option<Layout>, Fault> {
    let chosen = sample.chosen()?;
    let mut found = sample.card_columns();
    found.retain(|columns| chosen.is_none_or(|chosen| columns.has(chosen)));
    let (decks, loose): (Vec<_>, Vec<_>) = found.into_iter().partition(|at| are_decks(sample, at));
    if !decks.is_empty() {
        return with_label(sample, decks).map(Some);
    }
    if let Some(cards) = loose.iter().max_by_key(|columns| sample.card_count(columns)) {
        let is_remark = chosen.is_none() && are_remarks(sample, cards);
        // The second row of a deck shows that its number is no seed.
        let is_clear = match is_remark {
            true => sample.rows.len() > 1,
            false => sample.card_count(cards) >= sample.options.deck_size(),
        };
        if !is_clear && !is_all {
            return Ok(None);
        }
        if !is_remark {
            return several_rows_each(sample, cards, &loose, chosen).map(Some);
        }
    }
    if let Some(column) = chosen {
        let id = sample.names.find("id").filter(|&id| id != column);
        return Ok(Some(Layout::OneARow(OneARow::new(Columns::one(column), Vec::new(), id))));
    }
    match without_cards(sample) {
        Err(_) if !is_all => Ok(None),
        found => found.map(Some),
    }
}

/// Whether each row was meant to hold a deck there. Less than a whole one does not beat a column named seed.
fn are_decks(sample: &Sample, columns: &Columns) -> bool {
    let (has_seeds, size) = (sample.has_seeds(), sample.options.deck_size());
    sample.contents(columns).any(|content| match content {
        Content::Cards(count) if count >= 2 * size => true,
        Content::Cards(count) => 2 * count > size && !has_seeds,
        Content::ForeignDeck => !has_seeds,
        other => other == Content::Deck,
    })
}

fn is_named_cards(sample: &Sample, column: usize) -> bool {
    matches!(sample.names.key(column), "card" | "cards")
}

/// Whether a few cards only remark on the deal that another column names, as its first card would.
fn are_remarks(sample: &Sample, cards: &Columns) -> bool {
    let filled = sample.contents(cards).filter(|content| content.has_cards()).count();
    let is_numbered = |at| sample.varies(at) && !sample.holds(at, Content::Words);
    let has_deals = sample.names.deal_columns().into_iter().any(is_numbered);
    let has_own_deals = sample.has_seeds() || (has_deals && !is_named_cards(sample, cards.first()));
    2 * filled < sample.rows.len()
        || (has_own_deals && by_key::position_column(sample, cards).is_none())
}

fn several_rows_each(
    sample: &Sample,
    cards: &Columns,
    all: &[Columns],
    chosen: Option<usize>,
) -> Result<Layout, Fault> {
    let count = sample.card_count(cards);
    if let Some(rival) = all.iter().find(|&at| at != cards && sample.card_count(at) == count) {
        return Err(sample.ambiguous(rival.first(), cards.first()));
    }
    // Neighbours with a card apiece are a dealt row, unless each has a deck from top to bottom.
    let has_own_deck = |column: usize| {
        let cards: Vec<_> = sample.cells(column).take(sample.options.deck_size()).collect();
        Content::of(&cards.join(" ")) == Content::Deck
    };
    let cards = match (chosen, &cards.0[..]) {
        (Some(column), _) if has_own_deck(column) => Columns::one(column),
        (_, &[one, other, ..]) if has_own_deck(one) => return Err(sample.ambiguous(one, other)),
        _ => cards.clone(),
    };
    let by_key = ByKey::choose(sample, &cards)?;
    Ok(by_key.map_or_else(|| Layout::InOrder(InOrder::new(cards)), Layout::ByKey))
}

/// Rows whose deal is in the first of `found`. The others, and a seed, must say the same.
fn with_label(sample: &Sample, mut found: Vec<Columns>) -> Result<Layout, Fault> {
    let deals = found.remove(0);
    if let Some(rival) = found.iter().find(|other| agree(sample, &deals, other) == Some(false)) {
        return Err(sample.ambiguous(deals.first(), rival.first()));
    }
    let named = sample.names.deal_columns();
    // Columns named as deals may take turns. Beside any other, a deal's number is only a label.
    let if_apart = named.contains(&deals.first());
    let is_twin = |at| {
        sample.names.is_seed(at) || agree(sample, &deals, &Columns::one(at)).unwrap_or(if_apart)
    };
    for &column in &named {
        let is_new = !deals.has(column) && !found.iter().any(|twin| twin.has(column));
        if sample.options.column.is_none() && is_new && is_twin(column) {
            found.push(Columns::one(column));
        }
    }
    let is_free = |&column: &usize| !found.iter().chain([&deals]).any(|at| at.has(column));
    let id = sample.names.find("id").filter(is_free);
    let id = id.or_else(|| label(sample, sample.columns().filter(is_free)));
    Ok(Layout::OneARow(OneARow::new(deals, found, id)))
}

/// Whether two places give the same deal in some row; `None` if no row fills both.
fn agree(sample: &Sample, one: &Columns, other: &Columns) -> Option<bool> {
    let options = sample.options;
    let texts = sample.rows.iter().map(|cells| (one.text(cells), other.text(cells)));
    let mut both = texts.filter(|(one, other)| !is_blank(one) && !is_blank(other)).peekable();
    both.peek()?;
    let mut deals = both.map(|(one, other)| options.any_deal(&one).zip(options.any_deal(&other)));
    Some(deals.any(|pair| pair.is_some_and(|(one, other)| options.agree(&one, &other))))
}

/// The column that tells the decks apart: one named so, or else numbers that do not repeat.
fn label(sample: &Sample, free: impl Iterator<Item = usize>) -> Option<usize> {
    let names = sample.names;
    let is_named = |at| KEY_NAMES.contains(&names.key(at)) || (at == 0 && names.len() == 0);
    let is_number = |at| sample.holds(at, Content::Number);
    let labels = free.filter(|&at| match is_named(at) {
        true => is_number(at) || sample.holds(at, Content::Words),
        false => is_number(at) && sample.is_distinct(at) && !write::is_answer(names.key(at)),
    });
    labels.min_by_key(|&at| (!is_named(at), names.is_row_number(at)))
}

fn without_cards(sample: &Sample) -> Result<Layout, Fault> {
    let (names, named) = (sample.names, sample.names.deal_columns());
    let is_rival = |column: &usize| named.contains(column) || !sample.has_seeds();
    let games = sample.columns().filter(|&at| sample.has(at, Content::GameNumber)).filter(is_rival);
    let games: Vec<_> = games.map(Columns::one).collect();
    if !games.is_empty() {
        return with_label(sample, games);
    }
    // Cards that cannot be read are still a reason not to take their number for a seed.
    let is_unread = |&at: &usize| is_named_cards(sample, at) && !sample.holds(at, Content::Number);
    if let Some(cards) = sample.columns().find(is_unread).filter(is_rival) {
        return with_label(sample, vec![Columns::one(cards)]);
    }
    numbered_cards::refuse(sample)?;
    let id = names.find("id");
    let (seeds, twins) = match named.split_first() {
        Some((&first, twins)) => (first, twins.iter().copied().map(Columns::one).collect()),
        None => (only_numbers(sample, id)?, Vec::new()),
    };
    Ok(Layout::OneARow(OneARow::new(Columns::one(seeds), twins, id).watching_for_decks()))
}

/// The one column of numbers that neither count the rows nor name them.
fn only_numbers(sample: &Sample, id: Option<usize>) -> Result<usize, Fault> {
    let filled = sample.columns().filter(|&column| !sample.is_empty(column));
    let is_alone = filled.clone().count() == 1;
    let is_label = |column| Some(column) == id || (sample.names.is_row_number(column) && !is_alone);
    let mut numbers = filled.filter(|&at| sample.holds(at, Content::Number) && !is_label(at));
    match (numbers.next(), numbers.next()) {
        (Some(one), Some(other)) => Err(sample.ambiguous(one, other)),
        (Some(seeds), None) => Ok(seeds),
        _ => {
            let fault = Fault::from("no key or column holds cards, or is named deck, deal or seed");
            Err(fault.with_remedy("column", "name the one with the seeds"))
        }
    }
}
