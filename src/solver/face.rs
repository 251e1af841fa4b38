//! Cards as numbers that lanes can compare.
//!
//! A card's *face* is 32 × suit + 16 + rank, and a gap shows 0. Faces of one suit differ by at most
//! 12, and all others by more, so a single subtraction tells whether one card beats another.

use super::lanes::{Lane, Lanes};
use crate::{Card, RANKS, SUITS};

pub const SUIT_STEP: i64 = 32;
const TWO: i64 = 16;
pub const ACE: i64 = TWO + RANKS as i64 - 1;

const FACES: [u8; 64] = {
    let (mut faces, mut index) = ([0; _], 0);
    while index < SUITS * RANKS {
        faces[index] = (SUIT_STEP as usize * (index / RANKS) + TWO as usize + index % RANKS) as u8;
        index += 1;
    }
    faces
};

#[inline(always)]
pub const fn face(card: Card) -> u8 {
    FACES[card.index() % FACES.len()]
}

pub const fn card_of(face: u8) -> Card {
    Card::new(suit_of(face), (face as i64 % SUIT_STEP - TWO) as usize)
}

#[inline(always)]
pub const fn suit_of(face: u8) -> usize {
    face as usize / SUIT_STEP as usize % SUITS
}

/// One bit for the suit of a card, and none for a gap.
#[inline(always)]
pub const fn suit_bit(face: u8) -> u8 {
    [0, 1, 0, 2, 0, 4, 0, 8][face as usize / TWO as usize % 8]
}

#[inline(always)]
pub const fn is_ace_face(face: u8) -> bool {
    face as i64 % SUIT_STEP == ACE
}

#[inline(always)]
pub fn is_ace<L: Lanes>(faces: L) -> L {
    (faces & faces.all(SUIT_STEP - 1)).is(ACE)
}

#[inline(always)]
pub fn is_of_suit<L: Lanes>(faces: L, suit: usize) -> L {
    (faces & faces.all(-TWO)).is(SUIT_STEP * suit as i64 + TWO)
}

/// Where any of `rivals`, the one in column `own` aside, is a higher card of the suit of `faces`.
#[inline(always)]
pub fn is_beaten<L: Lanes>(faces: L, rivals: &[L], own: Option<usize>) -> L {
    // A beater leads by 1 to 12, and a gap leads another gap by 0.
    let mut lead = faces.all(-1);
    for (column, &rival) in rivals.iter().enumerate() {
        if Some(column) != own {
            lead = lead.least(rival - faces);
        }
    }
    // The offset makes 1 to 12 the twelve lowest signed numbers.
    faces.all(L::Lane::SIGN + RANKS as i64 - 1).exceeds(lead + faces.all(!L::Lane::SIGN))
}

/// Where `high` is a higher card of the suit of `low`.
#[inline(always)]
pub fn beats<L: Lanes>(high: L, low: L) -> L {
    is_beaten(low, &[high], None)
}
