//! Moves into gaps, on a vector of tables.

use super::cuts::late_fills::NextCard;
use super::face::{ACE, SUIT_STEP};
use super::lanes::{Lane, Lanes, for_columns};
use super::tables::Tables;
use crate::{Fill, Rules};

/// The switches on gaps as numbers to compare with, which spares a branch for each.
pub struct GapRules<L> {
    /// A card may move if these bits of its face are those of the `mover`.
    face_bits: L,
    mover: L,
    /// It may move from a stack that exceeds this.
    too_short: L,
    pub must_fill: L,
}

impl<L: Lanes> GapRules<L> {
    #[inline(always)]
    pub fn new(cpu: L::Cpu, rules: Rules) -> Self {
        let (face_bits, mover) = match rules.fill {
            Fill::Any => (0, 0),
            Fill::Aces => (SUIT_STEP - 1, ACE),
            Fill::None => (0, ACE),
        };
        Self {
            face_bits: L::splat(cpu, face_bits),
            mover: L::splat(cpu, mover),
            too_short: L::splat(cpu, if rules.lone_moves { 0 } else { L::Lane::BOTTOM }),
            must_fill: L::splat(cpu, -i64::from(rules.must_fill)),
        }
    }

    /// For each column, the lanes `with_gap` where its top may move; and those where some such move
    /// leaves a card behind.
    #[inline(always)]
    pub fn movers<const N: usize>(
        &self,
        tables: &Tables<L, N>,
        tops: &[L; N],
        with_gap: L,
    ) -> ([L; N], L) {
        let (mut movers, mut uncovering) = (*tops, tables.all(0));
        for (column, mover) in movers.iter_mut().enumerate() {
            let allowed = with_gap & (tops[column] & self.face_bits).equals(self.mover);
            *mover = allowed & tables.stacks[column].exceeds(self.too_short);
            uncovering = uncovering | (allowed & tables.is_tall(column));
        }
        (movers, uncovering)
    }
}

/// Visits each move of a top card among `movers` into a gap, with the lanes where it is legal and
/// those where it leaves the column of the `next_card` alone.
///
/// All lanes fill their leftmost gap together, then their next, each from its own first other
/// column, then from its second. That keeps more of them busy than going column by column.
#[inline(always)]
pub fn fills<L: Lanes, const N: usize>(
    tables: &Tables<L, N>,
    tops: &[L; N],
    movers: &[L; N],
    next_card: Option<NextCard>,
    mut visit: impl FnMut(&Tables<L, N>, L, L),
) {
    let none = tables.all(0);
    let (mut untried, mut can_move) = (*movers, none);
    for (column, gap) in untried.iter_mut().enumerate() {
        (*gap, can_move) = (tables.is_gap(column), can_move | movers[column]);
    }
    loop {
        // `passed` holds where the gap being filled is in that column or to its left.
        let (mut targets, mut passed, mut found) = (untried, untried, none);
        for (column, gap) in untried.iter_mut().enumerate() {
            (targets[column], *gap, found) = (*gap & !found, *gap & found, found | *gap);
            passed[column] = found;
        }
        let filling = found & can_move;
        if !filling.any() {
            return;
        }
        for_columns::<N>(
            #[inline(always)]
            |right| {
                let Some(left) = right.checked_sub(1) else { return };
                let (mut after, from_right) = (*tables, passed[left]);
                after.lift(left, !from_right);
                after.lift(right, from_right);
                let card = from_right.choose(tops[right], tops[left]);
                for (to, &target) in targets.iter().enumerate() {
                    after.place(to, card, target);
                }
                let aside = match next_card {
                    Some(card) => {
                        let mut touched = targets;
                        (touched[left], touched[right]) =
                            (touched[left] | !from_right, touched[right] | from_right);
                        !card.lands_in(&touched)
                    }
                    None => none,
                };
                visit(&after, filling & from_right.choose(movers[right], movers[left]), aside);
            },
        );
    }
}
