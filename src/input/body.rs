//! The records below a header. By the third rule, each gives one row or is part of a deck that
//! does.

use std::iter::from_fn;

use super::by_key::ByKey;
use super::content::{Content, SMALLEST_DECK};
use super::games::Games;
use super::header::Kind;
use super::in_order::{InOrder, Joined};
use super::names::{Names, Role};
use super::outlet::Outlet;
use super::record::{Place, borrowed, cell};
use crate::game::DECK_SIZE;
use crate::input::{Fault, Invalid};

/// What tells which records make one deck.
pub(super) enum Joining {
    Never,
    InOrder(InOrder),
    ByKey(ByKey),
}

pub(super) struct Body {
    pub joining: Joining,
    pub games: Games,
}

impl Body {
    pub fn push(
        &mut self,
        place: Place,
        cells: &[&str],
        names: &Names,
        outlet: &mut Outlet,
    ) -> Result<(), Fault> {
        if let Some(joined) = unspilled(cells, names) {
            return self.push(place, &borrowed(&joined), names, outlet);
        }
        let (Self { joining, games }, options) = (&mut *self, &outlet.options);
        let (id, count, width) = (games.id.map(|at| cell(cells, at)), cells.len(), names.len());
        // A whole deck cannot land in its column by accident, as a piece of "1,234" can.
        let is_too_wide = width > 0 && (width..count).any(|at| !cell(cells, at).is_empty());
        let ended = match joining {
            Joining::Never if is_too_wide && !Content::of(&games.text(cells)).has_cards() => {
                let cause = format!("the row has {count} cells but the header has {width}");
                return outlet.add(place, id, Err(Invalid::new(&games.text(cells), cause)));
            }
            Joining::Never => match games.read(cells, names, options) {
                // No row below it could be trusted.
                Err(_)
                    if cells.iter().filter(|it| names.find(it).is_some()).count() > 1
                        && Kind::of(cells, None) >= Kind::Words =>
                {
                    return Err(
                        format!("{place}: this is another header: split the file here").into()
                    );
                }
                game => return outlet.add(place, id, game),
            },
            Joining::InOrder(lines) => {
                match lines.is_between_decks().then(|| games.read(cells, names, options)) {
                    Some(game @ Ok(_)) => return outlet.add(place, id, game),
                    _ => lines.push(place, cells, options.deck_size()),
                }
            }
            Joining::ByKey(decks) => decks.push(place, cells, options.deck_size()),
        };
        ended.into_iter().try_for_each(|deck| self.add(deck, names, outlet))
    }

    /// Ends the decks that are under way.
    pub fn finish(&mut self, names: &Names, outlet: &mut Outlet) -> Result<(), Fault> {
        let begun = from_fn(|| match &mut self.joining {
            Joining::Never => None,
            Joining::InOrder(lines) => lines.finish(),
            Joining::ByKey(decks) => decks.end_first(),
        });
        Vec::from_iter(begun).into_iter().try_for_each(|deck| self.add(deck, names, outlet))
    }

    fn add(&mut self, deck: Joined, names: &Names, outlet: &mut Outlet) -> Result<(), Fault> {
        let cells = borrowed(&deck.cells);
        let game = match deck.fault {
            Some(cause) => Err(Invalid::new(&self.games.text(&cells), cause)),
            None => self.games.read(&cells, names, &outlet.options),
        };
        let id = deck.label.as_deref().or(self.games.id.map(|at| cell(&cells, at)));
        outlet.add(deck.first, id, game)
    }
}

/// A row that a deck's own commas made wider than its header, with that deck in one cell again.
pub(super) fn unspilled(cells: &[&str], names: &Names) -> Option<Vec<String>> {
    let surplus = cells.len().checked_sub(names.len()).filter(|&n| n + 1 >= SMALLEST_DECK)?;
    let is_card = |&at: &usize| Content::of(cells[at]) == Content::Cards(1);
    let first = (0..names.len()).filter(|&at| names.role(at) != Role::Id).find(is_card)?;
    let end = (first + DECK_SIZE.max(surplus + 1)).min(cells.len());
    let last = (first + SMALLEST_DECK - 1..end).rfind(is_card)?;
    let deck = cells[first..=last].join(" ");
    let joined = [&cells[..first], &[&deck], &cells[last + 1..]].concat();
    Some(joined.into_iter().map(str::to_owned).collect())
}
