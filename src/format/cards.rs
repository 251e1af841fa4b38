//! Cards as people and programs write them: `TH`, `10♥`, `0H`, `H10`, `ten of hearts`.

use std::str::FromStr;

use crate::game::{Card, CardList, DECK_SIZE, InputError, RANKS, SUITS};

const RANK_LETTERS: &[u8] = b"23456789TJQKA";
const SUIT_LETTERS: &[u8] = b"CDHS";
const RANK_OF: Alphabet = alphabet_of(RANK_LETTERS);
const SUIT_OF: Alphabet = alphabet_of(SUIT_LETTERS);
const TEN: usize = 8;
const NUMBERED_RANKS: [&str; 4] = ["11", "12", "13", "14"];
const RANK_WORDS: [&str; RANKS] = [
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king", "ace",
];
const SUIT_WORDS: [&str; SUITS] = ["club", "diamond", "heart", "spade"];
/// The selectors that ask for a suit symbol as text or as an emoji.
const VARIATION_SELECTORS: [char; 2] = ['\u{FE0E}', '\u{FE0F}'];

/// Reads cards that are split by white space, commas or semicolons, run together, or printed as a
/// list.
pub fn parse_cards(text: &str) -> Result<Vec<Card>, InputError> {
    match text.split(is_separator).find(|word| NUMBERED_RANKS.iter().any(|it| word.contains(it))) {
        Some(word) => Err(InputError::NotACard(word.into())),
        None => parse_deck_cards(text),
    }
}

/// Like [`parse_cards`], for cards that must make up a deck. Their ranks may run from 2 to 14:
/// programs number ranks differently, but every other numbering has a 1.
pub fn parse_deck_cards(text: &str) -> Result<Vec<Card>, InputError> {
    let parse = |card: Result<_, &str>| card.map_err(|word| InputError::NotACard(word.into()));
    plain_cards(text).map_or_else(|| scan_cards(text).map(parse).collect(), |it| Ok(it.to_vec()))
}

/// The short way for cards as large files have them: two letters each, and one mark between them.
#[inline]
pub(super) fn plain_cards(text: &str) -> Option<CardList> {
    let (others, &[rank, suit]) = text.as_bytes().as_chunks() else { return None };
    let mut cards = [Card::new(0, 0); DECK_SIZE];
    let read = |&[rank, suit, after]: &[u8; 3]| {
        let (rank, suit) = (RANK_OF[usize::from(rank)], SUIT_OF[usize::from(suit)]);
        Card::from_index(RANKS * suit + rank).filter(|_| matches!(after, b' ' | b','))
    };
    *cards.get_mut(others.len())? = read(&[rank, suit, b' '])?;
    cards.iter_mut().zip(others).try_for_each(|(card, it)| read(it).map(|read| *card = read))?;
    cards[..=others.len()].try_into().ok()
}

/// Each card of `text`, or else the word that is none.
pub fn scan_cards(mut text: &str) -> impl Iterator<Item = Result<Card, &str>> {
    let mut word = text;
    std::iter::from_fn(move || {
        let start = skip_wrapping(Some(text).filter(|text| !text.is_empty())?);
        if start.len() < text.len() {
            (text, word) = (start, start);
        }
        if let Some((card, rest)) = split_card(text) {
            text = rest;
            return Some(Ok(card));
        }
        let (stray, rest) = text.split_at(text.find(is_separator).unwrap_or(text.len()));
        let whole = &word[..word.len() - rest.len()];
        text = rest;
        // In a long run of cards, the message starts where the reading stopped.
        (!stray.is_empty()).then_some(Err(if whole.len() > 8 { stray } else { whole }))
    })
}

/// Passes over separators, and what Python prints around cards: `Card(`, `np.str_(`, `dtype=...`.
fn skip_wrapping(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_separator);
        let name = text.trim_start_matches(|l: char| l.is_ascii_alphabetic() || "._".contains(l));
        match name.strip_prefix('(') {
            Some(inside) if text.len() - name.len() > 2 => text = inside,
            _ if text.starts_with("dtype=") => return text.split_once(')').map_or("", |(_, r)| r),
            _ => return text,
        }
    }
}

/// White space, list marks, quotes, and characters without width.
pub(super) fn is_separator(letter: char) -> bool {
    matches!(letter, ',' | ';' | '[' | ']' | '(' | ')' | '"' | '\'' | '‘' | '’' | '“' | '”')
        || letter.is_whitespace()
        || matches!(letter, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}')
}

/// The card that `text` starts with, and what follows it.
fn split_card(text: &str) -> Option<(Card, &str)> {
    let rank_first = split_rank(text)
        .and_then(|(rank, rest)| split_suit(rest).map(|(suit, rest)| (suit, rank, rest)));
    let short = rank_first.or_else(|| {
        split_suit(text).and_then(|(suit, rest)| split_rank(rest).map(|(r, rest)| (suit, r, rest)))
    });
    let short = short.map(|(suit, rank, rest)| (Card::new(suit, rank), rest));
    match short {
        Some((_, rest)) if !rest.starts_with(char::is_alphabetic) => short,
        // "ace of spades" starts like AC.
        _ => split_words(text).or(short),
    }
}

fn split_rank(text: &str) -> Option<(usize, &str)> {
    match *text.as_bytes() {
        [b'1', digit @ b'0'..=b'4', ..] => Some((TEN + usize::from(digit - b'0'), &text[2..])),
        [b'0', ..] => Some((TEN, &text[1..])),
        [it, ..] => Some(RANK_OF[usize::from(it)]).filter(|&rank| rank < RANKS).zip(text.get(1..)),
        [] => None,
    }
}

fn split_suit(text: &str) -> Option<(usize, &str)> {
    let mut letters = text.chars();
    let suit = match letters.next()? {
        '♣' | '♧' => 0,
        '♦' | '♢' => 1,
        '♥' | '♡' | '❤' => 2,
        '♠' | '♤' => 3,
        letter => *SUIT_OF.get(letter as usize).filter(|&&suit| suit < SUITS)?,
    };
    let rest = letters.as_str();
    Some((suit, rest.strip_prefix(VARIATION_SELECTORS).unwrap_or(rest)))
}

/// A card with a word for its rank or its suit, or with a space or "of" between them.
fn split_words(text: &str) -> Option<(Card, &str)> {
    const SPACES: [char; 4] = [' ', '\u{A0}', '_', '-'];
    let (rank, rest) = split_name(text, &RANK_WORDS).or_else(|| split_rank(text))?;
    let rest = rest.trim_start_matches(SPACES);
    let rest = split_name(rest, &["of"]).map_or(rest, |(_, rest)| rest.trim_start_matches(SPACES));
    let (suit, rest) = match split_name(rest, &SUIT_WORDS) {
        Some((suit, rest)) => (suit, rest.strip_prefix(['s', 'S']).unwrap_or(rest)),
        None => split_suit(rest)?,
    };
    (!rest.starts_with(char::is_alphanumeric)).then_some((Card::new(suit, rank), rest))
}

/// The index of the name that `text` starts with, in any letter case, and what follows it.
fn split_name<'a>(text: &'a str, names: &[&str]) -> Option<(usize, &'a str)> {
    names.iter().enumerate().find_map(|(index, name)| {
        let (start, rest) = text.split_at_checked(name.len())?;
        start.eq_ignore_ascii_case(name).then_some((index, rest))
    })
}

/// For each byte, its index in some alphabet of either case, or else one too large for any card. A
/// lookup reads a deck several times faster than a `match`, whose branches a shuffled deck defeats.
type Alphabet = [usize; 256];

const fn alphabet_of(alphabet: &[u8]) -> Alphabet {
    let (mut indexes, mut index) = ([DECK_SIZE; _], 0);
    while index < alphabet.len() {
        indexes[alphabet[index] as usize] = index;
        indexes[alphabet[index].to_ascii_lowercase() as usize] = index;
        index += 1;
    }
    indexes
}

pub(super) fn spell(card: Card) -> [u8; 2] {
    const SPELLINGS: [[u8; 2]; DECK_SIZE] = {
        let (mut spellings, mut index) = ([[0; 2]; _], 0);
        while index < DECK_SIZE {
            spellings[index] = [RANK_LETTERS[index % RANKS], SUIT_LETTERS[index / RANKS]];
            index += 1;
        }
        spellings
    };
    SPELLINGS[card.index()]
}

impl FromStr for Card {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match split_card(text.trim()) {
            Some((card, "")) if parse_cards(text).is_ok() => Ok(card),
            _ => Err(InputError::NotACard(text.into())),
        }
    }
}
