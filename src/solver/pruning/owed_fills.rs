//! A lower bound on the fills that a line has still to make.
//!
//! A card is discarded only beside a higher one of its suit. So if all the higher cards that remain
//! lie under it, as for any ace, it can leave its column only by a fill. Call it a *blocker*. Until
//! a blocker moves, it stays, and so does all that is under it.
//!
//! A line that leaves `left` cards thus moves every blocker that holds down more non-aces than
//! that, its own card included. If the other blockers together hold down too many, it moves one
//! more. A win that ends with the aces spread over four columns also moves every ace that lies on
//! an ace.

use crate::bits::ones;
use crate::game::{Dealing, FillRule, Rules};
use crate::solver::schedule::{BitLayout, Bitboard, only_if, stacked, top};

pub fn holds(rules: Rules) -> bool {
    matches!(
        rules,
        Rules {
            dealing: Dealing::Card | Dealing::Row | Dealing::All,
            fill: FillRule::Any | FillRule::Aces | FillRule::None,
            cell: false,
            beneath: false,
            ..
        }
    )
}

/// A lower bound on the fills of a line from `columns`, in `round`, that leaves only `left` cards.
/// The `ghosts` count as cards that could still beat one.
#[inline(always)]
pub fn owed(
    columns: &[Bitboard],
    ghosts: Bitboard,
    layout: &BitLayout,
    round: usize,
    left: u8,
) -> u8 {
    let remaining = columns.iter().fold(ghosts, |cards, column| cards | column);
    let spreads = left == 0 && layout.schedule.rules.spreads_aces();
    let counted = if spreads { Bitboard::MAX } else { !layout.aces };
    let (mut fills, mut staying) = (0, 0);
    for &column in columns {
        let mut held = 0;
        for bit in ones(stacked(column) & !layout.beaten_by_stock[round]) {
            let pile = column >> bit << bit;
            let is_blocker = layout.higher(pile) & remaining & !pile == 0;
            let cards = (pile & counted & !(top(pile) & layout.aces)).count_ones() as u8;
            fills += u8::from(is_blocker & (cards > left));
            held = held.max(only_if(is_blocker & (cards <= left), cards.into()) as u8);
        }
        staying += held;
    }
    fills + u8::from(staying > left)
}
