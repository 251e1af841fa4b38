//! A card that lies on a higher card of its suit is dead weight.
//!
//! This holds with `fill=any`, in the rounds whose discards are [eager](super::eager_discards).
//! Compare a table with such a card `x` on `h`, and the same table without `x`. Whatever the first
//! can do, the second can mirror. A card laid on `x` lies on `h`, and may move just the same. A top
//! that `x` beats, `h` beats. A top that beats `x` uncovers `h`, and from then on the two tables are
//! one. So they are too if `x` moves, since `h` then beats it. The gaps are always the same, and
//! under `must_fill` with any card free to move, the first table deals only when there is none.
//!
//! So the table without `x` is at least as good. Given a gap, `x` can move there and be discarded
//! with the gap restored, and no other move, nor the deal, needs to be tried.

use crate::solver::face::beats;
use crate::solver::lanes::Lanes;
use crate::solver::tables::Tables;
use crate::{Fill, Rules};

pub fn holds(rules: Rules) -> bool {
    let Rules {
        fill,
        columns: _,
        ranks: _,
        dealing: _,
        must_discard: _,
        must_fill: _,
        lone_moves: _,
    } = rules;
    fill == Fill::Any
}

/// Where some top is dead weight. There, only the leftmost such top stays among the `movers`.
#[inline(always)]
pub fn keep_to_leftmost<L: Lanes, const N: usize>(
    movers: &mut [L; N],
    tables: &Tables<L, N>,
    faces: &[L::Names; N],
    tops: &[L; N],
) -> L {
    let mut uncovered = *tables;
    for column in 0..N {
        uncovered.lift(column, tables.all(-1));
    }
    let unders = uncovered.tops(faces);
    let (mut leftmost, mut anywhere) = (*movers, tables.all(0));
    for (column, leftmost) in leftmost.iter_mut().enumerate() {
        *leftmost = beats(unders[column], tops[column]) & !anywhere;
        anywhere = anywhere | *leftmost;
    }
    for (mover, &leftmost) in movers.iter_mut().zip(&leftmost) {
        *mover = *mover & (leftmost | !anywhere);
    }
    anywhere
}
