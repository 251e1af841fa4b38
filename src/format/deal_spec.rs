//! Every way to write a deal. The API, the command line and the rows of files all come here.

use super::cards::{is_separator, parse_deck_cards, plain_cards, scan_cards};
use crate::format::game_number;
use crate::game::{Deal, InputError, RANKS, SUITS};

/// A float holds this many digits for certain.
const FLOAT_DIGITS: usize = 15;
/// Spreadsheets show longer numbers rounded, and save what they show.
const SHOWN_DIGITS: usize = 11;

/// A deal by the name that it was given. It prints as one spelling of that name.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
pub enum DealSpec {
    /// A seed, which has a deck of each size.
    Seed(u64),
    /// `pysol:N` or `kpat:N`, and its deck.
    #[display("{}", _0.0)]
    GameNumber(Box<(String, Deal)>),
    Deck(Deal),
}

impl DealSpec {
    /// Reads a seed, a game number or a deck, which must have `ranks` ranks if that is given.
    pub fn parse(text: &str, ranks: Option<usize>) -> Result<Self, InputError> {
        if let Some(cards) = plain_cards(text) {
            return Deal::new(&cards, ranks).map(Self::Deck);
        }
        // Brackets and quotes may surround anything. "(7)" is how accountants write -7.
        let bare = text.trim_matches(|letter| is_separator(letter) && !"()".contains(letter));
        if looks_like_a_number(bare) && !are_numbered_cards(bare) {
            return seed(bare).map(Self::Seed);
        }
        if let Some(game) = game_number::parse(bare) {
            return match ranks {
                Some(short) if short != RANKS => Err(InputError::ShortGameNumber(short)),
                _ => Ok(Self::GameNumber(Box::new(game?))),
            };
        }
        match parse_deck_cards(text) {
            Ok(cards) if !cards.is_empty() => Deal::new(&cards, ranks).map(Self::Deck),
            _ if are_numbered_cards(text) => Err(InputError::NumberedCards),
            _ if text.contains('/') && parse_deck_cards(&text.replace(['/', '_'], " ")).is_ok() => {
                Err(InputError::Piles)
            }
            Err(bad_card) if text.split(is_separator).any(starts_with_cards) => Err(bad_card),
            _ => Err(InputError::NotADeal(text.trim().into())),
        }
    }

    pub fn seed(&self) -> Option<u64> {
        if let Self::Seed(seed) = self { Some(*seed) } else { None }
    }

    /// The deck. Without `ranks`, a seed deals the full one.
    pub fn deal(&self, ranks: Option<usize>) -> Result<Deal, InputError> {
        match self {
            Self::Seed(seed) => Deal::from_seed(*seed, ranks.unwrap_or(RANKS)),
            Self::GameNumber(game) => Ok(game.1.clone()),
            Self::Deck(deal) => Ok(deal.clone()),
        }
    }
}

/// No card is spelled with these letters alone, so such text was meant as a seed.
fn looks_like_a_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.,eE".contains(&byte))
        && text.bytes().any(|byte| byte.is_ascii_digit())
}

/// Whether `text` is a list of small numbers, at least as many as the smallest deck has cards.
fn are_numbered_cards(text: &str) -> bool {
    let is_mark = |letter| is_separator(letter) || "{}".contains(letter);
    let mut words = text.split(is_mark).filter(|word| !word.is_empty());
    let is_small = |word: &str| word.parse::<f64>().is_ok_and(|number| number < 1000.0);
    text.len() > 2 * SUITS && words.clone().nth(2 * SUITS - 1).is_some() && words.all(is_small)
}

/// Whether `word` is a card or a run of cards. Three are checked, since many words start like one.
fn starts_with_cards(word: &str) -> bool {
    scan_cards(word).take(3).all(|card| card.is_ok()) && scan_cards(word).next().is_some()
}

/// A whole number, or a float that is sure to be one: `7`, `7.0`, `7.0e+00`, `1e+05`.
fn seed(text: &str) -> Result<u64, InputError> {
    if let Ok(seed) = text.parse() {
        return Ok(seed);
    }
    let not_a_seed = || InputError::NotASeed(text.into());
    let (mantissa, exponent) = match text.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa.replace(',', "."), Some(exponent)),
        None => (text.to_owned(), None),
    };
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((&mantissa, ""));
    let digits = format!("{whole}{decimals}");
    let shift = exponent.map_or(Ok(0), str::parse::<u16>).map_err(|_| not_a_seed())?;
    let length = whole.len() + usize::from(shift);
    // In much of the world, 12.000 is twelve thousand.
    let is_unclear = exponent.is_none() && matches!(decimals.len(), 0 | 3);
    let is_whole = digits.bytes().skip(length).all(|digit| digit == b'0');
    if whole.is_empty() || !digits.bytes().all(|d| d.is_ascii_digit()) || is_unclear || !is_whole {
        return Err(not_a_seed());
    }
    // R writes a round number as 1e+05 or 2.5e+07. Rounding leaves more digits than that.
    let is_round = digits.len() <= 2 && !decimals.ends_with('0') && length <= SHOWN_DIGITS;
    if digits.len() < length && !is_round {
        return Err(InputError::Rounded(text.into()));
    }
    if length > FLOAT_DIGITS {
        return Err(InputError::LongFloat(text.into()));
    }
    format!("{digits:0<length$}")[..length].parse().map_err(|_| not_a_seed())
}
