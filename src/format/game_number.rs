//! The decks that PySolFC and KPatience deal for their game numbers.

use num_bigint::BigUint;
use rand_mt::Mt;

use crate::game::rng::shuffle;
use crate::game::{Card, CardList, DECK_SIZE, Deal, InputError, RANKS, SUITS};

/// PySolFC's plain numbers switch to the Mersenne Twister here.
const FIRST_TWISTER_NUMBER: u64 = 32_000;
const LAST_MS_NUMBER: u64 = (1 << 33) - 1;
const LAST_KPAT_NUMBER: u64 = (1 << 31) - 1;

/// The usual spelling and the deck of `pysol:N` or `kpat:N`, or `None` if `text` is neither.
pub(crate) fn parse(text: &str) -> Option<Result<(String, Deal), InputError>> {
    let (program, number) = text.split_once(':')?;
    let (program, number) = (program.to_ascii_lowercase(), number.trim().to_ascii_lowercase());
    let (cards, range) = match program.as_str() {
        "pysol" => (pysol(&number), "PySolFC's are 1 and up, or ms1 to ms8589934591"),
        "kpat" => (microsoft(&number, LAST_KPAT_NUMBER), "KPatience's are 1 to 2147483647"),
        _ => return None,
    };
    let Some(cards) = cards else {
        return Some(Err(InputError::is_not(text, format_args!("a game number: {range}"))));
    };
    let kind = if number.contains("ms") { "ms" } else { "" };
    let digits = number.trim_start_matches(['#', ' ', 'm', 's', '0']);
    Some(Deal::new(&cards, None).map(|deal| (format!("{program}:{kind}{digits}"), deal)))
}

fn pysol(number: &str) -> Option<CardList> {
    let number = number.strip_prefix('#').map_or(number, str::trim_start);
    match number.strip_prefix("ms") {
        Some(digits) => microsoft(digits, LAST_MS_NUMBER),
        None => microsoft(number, FIRST_TWISTER_NUMBER - 1).or_else(|| twister(number)),
    }
}

/// The shuffle of Microsoft FreeCell, with PySolFC's extension past 2^31.
fn microsoft(digits: &str, last: u64) -> Option<CardList> {
    let number = whole_number(digits)?.try_into().ok().filter(|n| (1..=last).contains(n))?;
    let deck = (0..DECK_SIZE).map(|place| ace_low(place % SUITS, place / SUITS));
    let mut state = number as u32;
    Some(deal_from_the_back(deck, |choices| {
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
        let high = state as usize >> 16;
        let draw = match number >> 31 {
            0 => high & 0x7FFF,
            1 => high | 0x8000,
            _ => high + 1,
        };
        draw % choices
    }))
}

/// The shuffle by Python's `random.Random(number).random()`.
fn twister(digits: &str) -> Option<CardList> {
    let number = whole_number(digits).filter(|n| *n >= FIRST_TWISTER_NUMBER.into())?;
    let deck = (0..DECK_SIZE).map(pysol_card);
    let mut twister = Mt::new_with_key(number.to_u32_digits());
    Some(deal_from_the_back(deck, |choices| {
        let (high, low) = (twister.next_u32() >> 5, twister.next_u32() >> 6);
        let uniform = (u64::from(high) << 26 | u64::from(low)) as f64 / (1u64 << 53) as f64;
        (uniform * choices as f64) as usize
    }))
}

/// The card that has this id in PySolFC.
pub(super) fn pysol_card(id: usize) -> Card {
    const CLUBS_SPADES_HEARTS_DIAMONDS: [usize; SUITS] = [0, 3, 2, 1];
    ace_low(CLUBS_SPADES_HEARTS_DIAMONDS[id / RANKS], id % RANKS)
}

fn whole_number(digits: &str) -> Option<BigUint> {
    digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| digits.parse().ok())?
}

/// Both programs count ranks from the ace.
fn ace_low(suit: usize, rank: usize) -> Card {
    Card::new(suit, (rank + RANKS - 1) % RANKS)
}

fn deal_from_the_back(
    deck: impl Iterator<Item = Card>,
    draw: impl FnMut(usize) -> usize,
) -> CardList {
    let mut cards: CardList = deck.collect();
    shuffle(&mut cards, draw);
    cards.reverse();
    cards
}
