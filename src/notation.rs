//! The text forms of cards, decks, positions and moves.

use std::fmt::{self, Debug, Display, Formatter};
use std::str::FromStr;

use crate::{Card, CardSet, DECK_SIZE, Deal, InputError, Move, Position, RANKS, game_number};

const RANK_LETTERS: &[u8] = b"23456789TJQKA";
const SUIT_LETTERS: &[u8] = b"CDHS";
const RANK_OF: Places = places(RANK_LETTERS);
const SUIT_OF: Places = places(SUIT_LETTERS);
/// The selectors that ask for a suit symbol as text or as an emoji.
const VARIATION_SELECTORS: [char; 2] = ['\u{FE0E}', '\u{FE0F}'];

/// Reads cards split by white space, commas or semicolons, or run together.
pub fn parse_cards(text: &str) -> Result<Vec<Card>, InputError> {
    let mut cards = Vec::with_capacity(DECK_SIZE);
    for word in text.split(is_separator) {
        let mut rest = word;
        while !rest.is_empty() {
            let Some((card, after)) = split_card(rest) else {
                // In a long run of cards, the message starts where the reading stopped.
                let blamed = if word.chars().nth(8).is_some() { rest } else { word };
                return Err(InputError::NotACard(blamed.into()));
            };
            cards.push(card);
            rest = after;
        }
    }
    Ok(cards)
}

/// For each ASCII letter of either case, its place in some alphabet. A lookup reads a deck several
/// times faster than a `match`, whose branches a shuffled deck defeats.
type Places = [Option<u8>; 128];

const fn places(alphabet: &[u8]) -> Places {
    let (mut places, mut place) = ([None; _], 0);
    while place < alphabet.len() {
        places[alphabet[place] as usize] = Some(place as u8);
        places[alphabet[place].to_ascii_lowercase() as usize] = Some(place as u8);
        place += 1;
    }
    places
}

fn place_in(places: &Places, letter: char) -> Option<usize> {
    Some((*places.get(letter as usize)?)?.into())
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';')
}

/// The card that `text` starts with, and what follows it.
fn split_card(text: &str) -> Option<(Card, &str)> {
    let mut letters = text.chars();
    let rank = match letters.next()? {
        '1' => letters.next().filter(|&zero| zero == '0').and(place_in(&RANK_OF, 'T'))?,
        letter => place_in(&RANK_OF, letter)?,
    };
    let suit = match letters.next()? {
        '♣' | '♧' => 0,
        '♦' | '♢' => 1,
        '♥' | '♡' => 2,
        '♠' | '♤' => 3,
        letter => place_in(&SUIT_OF, letter)?,
    };
    let rest = letters.as_str();
    Some((Card::new(suit, rank), rest.strip_prefix(VARIATION_SELECTORS).unwrap_or(rest)))
}

impl FromStr for Card {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match split_card(text.trim()) {
            Some((card, "")) => Ok(card),
            _ => Err(InputError::NotACard(text.into())),
        }
    }
}

impl Deal {
    /// Reads a seed, `pysol:N`, `kpat:N` or a deck. Without `ranks`, a seed deals the full deck
    /// and a typed deck may be of any size.
    pub fn parse(text: &str, ranks: Option<usize>) -> Result<Self, InputError> {
        let text = text.trim();
        if let Some(deal) = game_number::parse(text) {
            return match ranks {
                Some(short) if short != RANKS => Err(InputError::ShortGameNumber(short)),
                _ => deal,
            };
        }
        if looks_like_a_number(text) {
            let seed = text.parse().map_err(|_| InputError::NotASeed(text.into()))?;
            return Self::from_seed(seed, ranks.unwrap_or(RANKS));
        }
        match parse_cards(text) {
            Ok(cards) if !cards.is_empty() => Self::new(&cards, ranks),
            Err(bad_card) if text.split(is_separator).any(|word| split_card(word).is_some()) => {
                Err(bad_card)
            }
            _ => Err(InputError::NotADeal(text.into())),
        }
    }
}

/// No card is spelled with these letters alone, so such text was meant as a seed.
fn looks_like_a_number(text: &str) -> bool {
    text.contains(|letter: char| letter.is_ascii_digit())
        && text.chars().all(|letter| letter.is_ascii_digit() || "+-.,eE".contains(letter))
}

impl FromStr for Position {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let columns = text.split('/').enumerate().map(|(column, cards)| match cards.trim() {
            "_" | "-" => Ok(Vec::new()),
            "" => Err(InputError::BlankColumn(column + 1)),
            cards => parse_cards(cards),
        });
        Self::new(&columns.collect::<Result<Vec<_>, _>>()?)
    }
}

impl FromStr for Move {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let word = text.trim();
        let parsed = if word.eq_ignore_ascii_case("deal") {
            Some(Self::Deal)
        } else if let Some(card) = word.strip_prefix(['x', 'X']) {
            card.parse().ok().map(Self::Discard)
        } else {
            word.split_once('-').and_then(|(card, column)| {
                Some(Self::Fill(card.parse().ok()?, column.parse::<u8>().ok()?.checked_sub(1)?))
            })
        };
        parsed.ok_or_else(|| InputError::NotAMove(text.into()))
    }
}

impl Display for Card {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_ascii(&spell(*self), f)
    }
}

fn spell(card: Card) -> [u8; 2] {
    [RANK_LETTERS[card.rank()], SUIT_LETTERS[card.suit()]]
}

fn write_ascii(letters: &[u8], f: &mut Formatter<'_>) -> fmt::Result {
    f.write_str(str::from_utf8(letters).map_err(|_| fmt::Error)?)
}

impl Display for CardSet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Spaced(&self.iter().collect::<Vec<_>>()))
    }
}

impl Display for Deal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // Batches write millions of decks, so this is one write in place of three for each card.
        let mut text = [b' '; 3 * DECK_SIZE];
        for (card, letters) in self.cards().iter().zip(text.chunks_mut(3)) {
            letters[..2].copy_from_slice(&spell(*card));
        }
        write_ascii(&text[..3 * self.cards().len() - 1], f)
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for column in 0..self.width() {
            f.write_str(if column == 0 { "" } else { " / " })?;
            match self.column(column).as_slice() {
                [] => f.write_str("_")?,
                cards => write!(f, "{}", Spaced(cards))?,
            }
        }
        Ok(())
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Discard(card) => write!(f, "x{card}"),
            Self::Fill(card, gap) => write!(f, "{card}-{}", usize::from(gap) + 1),
            Self::Deal => f.write_str("deal"),
        }
    }
}

/// Cards or moves, written with a space between them.
pub struct Spaced<'a, T>(pub &'a [T]);

impl<T: Display> Display for Spaced<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (place, item) in self.0.iter().enumerate() {
            f.write_str(if place == 0 { "" } else { " " })?;
            item.fmt(f)?;
        }
        Ok(())
    }
}

/// The notation is also the clearest thing to see in a failed test.
macro_rules! debug_as_display {
    ($($name:ty),*) => {$(
        impl Debug for $name {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                Display::fmt(self, f)
            }
        }
    )*};
}
debug_as_display!(Card, CardSet, Deal, Position, Move);
