//! Cards that can beat nothing any more, for rules that let a discard be declined.

use super::face::beats;
use super::lanes::Lanes;
use super::layout::Layout;
use super::tables::Tables;
use crate::SUITS;

/// For each round, the face of each suit's lowest card that is dealt later, or 0.
#[derive(Default)]
pub struct LowestToCome(Vec<[u8; SUITS]>);

impl LowestToCome {
    pub fn new<const N: usize>(layout: &Layout<N>) -> Self {
        let mut lowest = [0; SUITS];
        let mut by_round = vec![lowest; layout.rounds.len()];
        for (round, lowest_after) in layout.rounds.iter().zip(&mut by_round).rev() {
            *lowest_after = lowest;
            for (laid, column) in round.laid.iter().zip(&layout.columns) {
                for (suit, lowest) in lowest.iter_mut().enumerate() {
                    let faces = column.faces_of(laid.bits & column.suits[suit]);
                    *lowest = faces.chain((*lowest != 0).then_some(*lowest)).min().unwrap_or(0);
                }
            }
        }
        Self(by_round)
    }

    /// Those of the `beaten` tops that have no lower card left, in the stock or on the table.
    #[inline(always)]
    pub fn spent<L: Lanes, const N: usize>(
        &self,
        tables: &Tables<L, N>,
        faces: &[L::Names; N],
        tops: &[L; N],
        beaten: [L; N],
        round: usize,
    ) -> [L; N] {
        let mut spent = beaten;
        for lowest in self.0[round] {
            spare(&mut spent, tops, tables.all(lowest.into()));
        }
        let mut unread = *tables;
        loop {
            let (mut candidates, mut cards) = (tables.all(0), tables.all(0));
            for (&spent, &stack) in spent.iter().zip(&unread.stacks) {
                (candidates, cards) = (candidates | spent, cards | stack);
            }
            if !(candidates & !cards.is(0)).any() {
                return spent;
            }
            for (column, &card) in unread.tops(faces).iter().enumerate() {
                spare(&mut spent, tops, card);
                unread.lift(column, tables.all(-1));
            }
        }
    }
}

/// Takes the tops that beat `card` out of `spent`.
#[inline(always)]
fn spare<L: Lanes, const N: usize>(spent: &mut [L; N], tops: &[L; N], card: L) {
    for (spent, &top) in spent.iter_mut().zip(tops) {
        *spent = *spent & !beats(top, card);
    }
}
