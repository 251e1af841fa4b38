//! Tables that have a deal in each record.

use super::content::{Content, SMALLEST_DECK, is_blank};
use super::header::Names;
use super::intake::Options;
use super::sample::Columns;
use super::totals::Clue;
use crate::NamedDeal;
use crate::files::{Fault, Invalid};

/// Why a record cannot be taken as it stands.
pub(super) enum Mark {
    /// It starts with `#`, but so may an id.
    Comment,
    /// Its format is broken.
    Broken { text: String, cause: String },
}

#[derive(Clone)]
pub(super) struct OneARow {
    /// The places that give the deal. The first that is filled counts, and the others must agree.
    places: Vec<Columns>,
    pub id: Option<usize>,
    watches_for_decks: bool,
}

type Outcome = Result<NamedDeal, Box<Invalid>>;

impl OneARow {
    pub fn new(deals: Columns, mut twins: Vec<Columns>, id: Option<usize>) -> Self {
        twins.insert(0, deals);
        Self { places: twins, id, watches_for_decks: false }
    }

    /// For seeds that were chosen for want of cards: a later row may show that they are labels.
    pub fn watching_for_decks(self) -> Self {
        Self { watches_for_decks: true, ..self }
    }

    /// Takes note of a column that the first records lacked.
    pub fn add_column(&mut self, column: usize, names: &Names, options: &Options) {
        match names.key(column) {
            "id" => self.id = Some(column),
            _ if options.column.is_some() => {}
            "deck" | "seed" => self.places.push(Columns::one(column)),
            "deal" if self.watches_for_decks => self.places.push(Columns::one(column)),
            _ => {}
        }
    }

    /// What a record says, or `None` if it is only a comment.
    pub fn read(
        &self,
        cells: &[&str],
        mark: Option<Mark>,
        names: &Names,
        options: &Options,
    ) -> Option<(Outcome, Option<Clue>)> {
        let (count, width) = (cells.len(), names.len());
        let is_too_wide = width > 0 && cells.iter().skip(width).any(|cell| !is_blank(cell));
        let text = || self.places[0].text(cells);
        let cause = match mark {
            Some(Mark::Broken { text, cause }) if cells.is_empty() => {
                return Some((Err(Invalid::new(&text, cause)), None));
            }
            Some(Mark::Broken { cause, .. }) => cause,
            Some(Mark::Comment) => {
                let may_be_an_id = cells[0].trim() != "#" && !self.places[0].has(0);
                options.any_deal(&text()).filter(|_| may_be_an_id)?;
                "this may be a comment or a row: put a space after #, or quote the first cell"
                    .into()
            }
            // A whole deck cannot land in its column by accident, as a piece of "1,234" can.
            None if is_too_wide && !Content::of(&text()).has_cards() => {
                format!("the row has {count} cells but the header has {width}")
            }
            None => return Some(self.deal(cells, names, options)),
        };
        Some((Err(Invalid::new(&text(), cause)), None))
    }

    fn deal(&self, cells: &[&str], names: &Names, options: &Options) -> (Outcome, Option<Clue>) {
        let texts = self.places.iter().map(|place| (place.first(), place.text(cells)));
        let mut filled = texts.filter(|(_, text)| !is_blank(text));
        let (column, text) = filled.next().unwrap_or((self.places[0].first(), "".into()));
        let found = options.deal(&text);
        let clue = Some(Clue::of(cells, column, found.as_ref().ok()));
        let Ok(mut deal) = found else { return (found, clue) };
        let twins = filled.filter_map(|(at, text)| Some((at, options.any_deal(&text)?)));
        let watched = if self.watches_for_decks { cells } else { &[] };
        let decks = (watched.iter().enumerate())
            .filter(|&(at, cell)| at != column && cell.len() >= 2 * SMALLEST_DECK)
            .filter_map(|(at, cell)| Some((at, options.any_deal(cell)?)))
            .filter(|(_, other)| matches!(other, NamedDeal::Deck(_)));
        for (at, other) in twins.chain(decks) {
            if !options.agree(&deal, &other) {
                return (Err(Invalid::new(&text, different_deals(names, column, at))), clue);
            }
            // A number is the shorter name for its deck.
            if matches!(deal, NamedDeal::Deck(_)) {
                deal = other;
            }
        }
        (Ok(deal), clue)
    }
}

pub(super) fn different_deals(names: &Names, one: usize, other: usize) -> Fault {
    let (one, other) = (names.shown(one), names.shown(other));
    let fault = Fault::from(format!("the columns {one} and {other} give different deals"));
    fault.with_remedy("column", "choose one")
}
