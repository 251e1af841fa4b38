//! The deal that one record names.

use super::content::{Content, SMALLEST_DECK, words};
use super::names::Names;
use super::outlet::Outcome;
use super::record::{DealCells, Options, cell};
use crate::format::{DealSpec, GameSpec, Start, scan_cards};
use crate::input::{Fault, Invalid};

pub(super) struct Deals {
    /// Where the deal stands. All that are filled must agree.
    pub sources: Vec<DealCells>,
    /// Other columns, where a deck that turns up would still speak for itself.
    pub watched: Vec<usize>,
    /// Whether bare numbers, and decks, may still come in a column that is not named as deals.
    pub may_be: [bool; 2],
}

/// Whether two names are of one game.
pub(super) fn agree(one: &GameSpec, other: &GameSpec) -> bool {
    let ranks = typed_ranks(one).or(typed_ranks(other));
    let has_same_deck = || one.deck(ranks).is_ok_and(|deck| other.deck(ranks) == Ok(deck));
    one == other || (one.moves == other.moves && has_same_deck())
}

fn typed_ranks(game: &GameSpec) -> Option<usize> {
    if let Start::Deal(DealSpec::Deck(deck)) = &game.start { Some(deck.ranks()) } else { None }
}

impl Deals {
    pub fn read(&mut self, cells: &[&str], names: &Names, options: &Options) -> Outcome {
        let watched =
            self.watched.iter().filter(|&&at| looks_like_a_deal(cell(cells, at), options));
        let texts = self.sources.iter().map(|columns| (columns.first(), columns.text(cells)));
        let texts = texts.chain(watched.map(|&at| (at, cell(cells, at).into())));
        let filled = texts.filter(|(_, text)| !text.is_empty());
        let mut read: Vec<_> =
            filled.map(|(at, text)| (at, options.reading.parse(&text), text)).collect();
        // A number is the shorter name for its deck.
        let has_deck =
            read.iter().any(|it| it.1.as_ref().is_ok_and(|game| typed_ranks(game).is_some()));
        read.sort_by_key(|(_, game, _)| {
            game.as_ref().map_or(2, |it| u8::from(typed_ranks(it).is_some()))
        });

        let mut read = read.into_iter();
        let (column, game, text) =
            read.next().ok_or_else(|| Invalid::new("", "the row has no deal"))?;
        let game = game.map_err(|error| Invalid::new(&text, error))?;
        let refuse = |cause: String, what| {
            Err(Invalid::new(&text, Fault::from(cause).with_remedy("column", what)))
        };
        for (at, other, text) in read {
            match other {
                Ok(other) if agree(&game, &other) => {}
                // A deck can do without the seed beside it, and a seed without its own indexes.
                Err(_)
                    if (has_deck && !Content::of(&text).speaks())
                        || lists_indexes(&text, &game) => {}
                Err(error) => {
                    return refuse(
                        format!("in {}, {error}", names.shown(at)),
                        "mend it, or choose one column",
                    );
                }
                Ok(_) => {
                    let [one, other] = [column, at].map(|at| names.shown(at));
                    return refuse(
                        format!("the columns {one} and {other} give different deals"),
                        "choose one",
                    );
                }
            }
        }
        let is_number = !has_deck && game.fresh().is_some() && !text.contains([':', ' ']);
        if options.column.is_none() && !names.role(column).names_deals() && (is_number || has_deck)
        {
            if !self.may_be[usize::from(has_deck)] {
                let cause = "a bare number among decks or games may be a label".into();
                return refuse(cause, "if it is a seed, give its column's name or number");
            }
            self.may_be[usize::from(is_number)] = false;
        }
        Ok(game)
    }
}

/// Most cells are none, and are passed over at a glance.
fn looks_like_a_deal(text: &str, options: &Options) -> bool {
    let start = &text[..text.floor_char_boundary(4 * SMALLEST_DECK)];
    let has_cards =
        text.len() >= 2 * SMALLEST_DECK && scan_cards(start).next().is_some_and(|it| it.is_ok());
    let is_named =
        start.contains(':') && start.starts_with(['p', 'P', 'k', 'K']) || start.contains(" after ");
    (has_cards || is_named) && Content::of(text).is_most_of(options.deck_size())
}

/// Whether `text` is the deck of `game`, as our card indexes.
fn lists_indexes(text: &str, game: &GameSpec) -> bool {
    let numbers = words(text).map(|word| word.parse().ok());
    game.deck(None).is_ok_and(|deck| deck.cards().iter().map(|it| Some(it.index())).eq(numbers))
}
