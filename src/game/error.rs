//! What can go wrong: input that makes no sense, and moves that the rules forbid.

use std::fmt::Display;

use thiserror::Error;

use crate::game::{Card, CardSet, Move};

/// Input that describes no card, deal, position, move or rule set.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum InputError {
    #[error("{0} is not a card: write a rank and a suit, like TH, 10h or A♠")]
    NotACard(Excerpt),
    #[error("{0} is not a deal: give a seed, pysol:N, kpat:N or a deck of cards")]
    NotADeal(Excerpt),
    #[error("{0} is not a seed: a float of over 15 digits may have lost some")]
    LongFloat(Excerpt),
    #[error(
        "{} is a seed that lost digits, as in a spreadsheet: \
         format the column as text and enter the seeds again",
        .0.0
    )]
    Rounded(Excerpt),
    #[error("{0} is not a seed: seeds are whole numbers from 0 to 2^64-1")]
    NotASeed(Excerpt),
    #[error(
        "these are numbers in place of cards, and programs number cards differently: \
         write each card as a rank and a suit, like TH"
    )]
    NumberedCards,
    #[error(
        "these cards lie in piles, which is not their dealt order: list them as they are dealt"
    )]
    Piles,
    #[error("PySolFC and KPatience numbers need the full deck, not ranks={0}")]
    ShortGameNumber(usize),
    #[error("{0} appears twice")]
    Doubled(Card),
    #[error("{doubled} appears twice and {} missing", are(*missing))]
    DoubledAndMissing { doubled: Card, missing: CardSet },
    #[error("the deck has {count} of its {} cards: {} missing", count + missing.len(), are(*missing))]
    Missing { count: usize, missing: CardSet },
    #[error("{} missing, and an ace cannot be discarded", are(*.0))]
    MissingAces(CardSet),
    #[error("{card} is not in a deck with ranks={ranks}")]
    OutsideDeck { card: Card, ranks: usize },
    #[error("the deck has {deck} ranks but the rules have {rules}: set ranks to {deck}")]
    RanksDiffer { deck: usize, rules: usize },
    #[error("a position has 3 to 6 columns split by /, not {0}")]
    ColumnCount(usize),
    #[error("the cell holds one card, not {0}")]
    CellCount(usize),
    #[error("this game is played under {0}, not {1}")]
    OtherRules(Box<str>, Box<str>),
    #[error("{cause}")]
    Other { cause: String, remedy: Option<Remedy> },
}

/// An option that would help, and what to do with it. Each front end spells options its own way.
pub type Remedy = (&'static str, &'static str);

impl InputError {
    /// The error for a `text` that is none of the `choices` for `name`.
    pub fn unknown_choice(name: &'static str, text: &str, choices: &[&str]) -> Self {
        Self::is_not(text, format!("a known {name}: choose from {}", choices.join(", ")))
    }

    /// The error for a `text` that is not `what`, which goes on to say what would be.
    pub(crate) fn is_not(text: &str, what: impl Display) -> Self {
        format!("{} is not {what}", Excerpt::from(text)).into()
    }

    /// The option that would help, if one would.
    pub fn remedy(&self) -> Option<Remedy> {
        match self {
            Self::Other { remedy, .. } => *remedy,
            Self::OtherRules(..) => Some(("rules", "name one rule set that suits")),
            _ => None,
        }
    }

    /// This error, with the advice to do `what` with `option`.
    #[must_use]
    pub fn with_remedy(self, option: &'static str, what: &'static str) -> Self {
        Self::Other { cause: self.to_string(), remedy: Some((option, what)) }
    }

    #[must_use]
    pub fn at(self, place: impl Display) -> Self {
        Self::Other { cause: format!("{place}: {self}"), remedy: self.remedy() }
    }
}

impl From<String> for InputError {
    fn from(cause: String) -> Self {
        Self::Other { cause, remedy: None }
    }
}

impl From<&str> for InputError {
    fn from(cause: &str) -> Self {
        cause.to_owned().into()
    }
}

/// "2C is" or "2C 3C are", for a message. A long list is cut short.
fn are(cards: CardSet) -> String {
    const NAMED: usize = 6;
    let named: CardSet = cards.iter().take(NAMED).collect();
    match cards.len() {
        1 => format!("{named} is"),
        ..=NAMED => format!("{named} are"),
        count => format!("{named} and {} more are", count - NAMED),
    }
}

/// A user's text as a message quotes it: short, and with control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0:?}")]
pub struct Excerpt(String);

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        Self(match text.char_indices().nth(40) {
            Some((cut, _)) => format!("{}...", &text[..cut]),
            None => text.to_owned(),
        })
    }
}

/// A well-formed move that cannot be played now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{attempt} is illegal: {reason}")]
pub struct IllegalMove {
    pub attempt: Move,
    pub reason: IllegalReason,
}

/// Why a move is illegal. Columns count from 0 here and from 1 in the messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum IllegalReason {
    #[error("the stock is empty")]
    StockEmpty,
    #[error("{0} must be discarded first")]
    MustDiscard(Card),
    #[error("the gap in column {} must be filled first", .0 + 1)]
    MustFill(usize),
    #[error("{0} is not on the table")]
    NotOnTable(Card),
    #[error("{0} is covered")]
    Covered(Card),
    #[error("an ace is never discarded")]
    AceStays,
    #[error("no higher card of its suit is on top of another column")]
    Unbeaten,
    #[error("no higher card of its suit is on top of another column, or directly beneath it")]
    UnbeatenBeneath,
    #[error("these rules have no cell")]
    NoCell,
    #[error("{0} is in the cell, which it leaves only for a gap")]
    InCell(Card),
    #[error("the cell holds {0}")]
    CellFull(Card),
    #[error("there is no column {}", .0 + 1)]
    NoSuchColumn(usize),
    #[error("column {} is not empty", .0 + 1)]
    NotAGap(usize),
    #[error("these rules allow no fills")]
    NoFills,
    #[error("only an ace may fill a gap")]
    OnlyAces,
    #[error("{0} is alone in its column")]
    Alone(Card),
    #[error("{0} would take its whole column with it")]
    WholeColumn(Card),
}

impl IllegalReason {
    pub fn card(self) -> Option<Card> {
        match self {
            Self::MustDiscard(card)
            | Self::NotOnTable(card)
            | Self::Covered(card)
            | Self::InCell(card)
            | Self::CellFull(card)
            | Self::Alone(card)
            | Self::WholeColumn(card) => Some(card),
            _ => None,
        }
    }
}
