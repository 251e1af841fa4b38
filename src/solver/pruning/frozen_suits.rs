//! A lower bound on `left`, from the suits that the coming deals show.
//!
//! Between two deals nothing gets covered, so a suit that shows keeps showing. A discard needs one
//! suit on two columns and a fill needs a gap, so with at most four columns any move needs three
//! suits or fewer to show. Take the last move of a round: some suit does not show then, so it was
//! not shown by the deal, and none of its cards has moved all round. Each round thus *freezes* a
//! suit that its deal does not show, and with it every card under a card of that suit. If the deal
//! shows all four, it freezes everything.
//!
//! The bound plays the coming rounds as if every card that is not frozen vanished. What stays is in
//! the real position too, in the same column, whatever the switches. An ace that stays counts too,
//! if the last deal shows its suit: it is buried, so a lower card of that suit shows at the end. So
//! it does if the last deal hides only its suit, and the deal before shows that but not all four: a
//! lower card of the suit then shows before the last deal, and is frozen by it.

use crate::bits::ones;
use crate::game::{Dealing, Rules, SUITS};
use crate::solver::schedule::Schedule;

const ALL_SUITS: u8 = (1 << SUITS) - 1;

pub fn holds(rules: Rules) -> bool {
    matches!(
        rules,
        Rules {
            columns: ..=SUITS,
            ranks: _,
            dealing: Dealing::Card | Dealing::Row | Dealing::All,
            fill: _,
            must_discard: _,
            must_fill: _,
            lone_moves: _,
            cell: false,
            beneath: false,
        }
    )
}

/// The columns of a position, or of several, as an engine holds them.
pub trait FrozenColumns: Copy {
    type Count;

    /// These columns with the cards of `round` dealt on them.
    fn dealt(self, round: usize) -> Self;
    /// In each column, the uppermost card of `suit` and all under it.
    fn frozen(self, suit: usize) -> Self;
    /// The cards that both have.
    fn shared(self, other: Self) -> Self;
    /// Wherever the aces of some `suits` are or will be. There is a bit for each suit.
    fn aces(self, suits: u8) -> Self;
    /// How many of its cards are not in `spared`.
    fn count(self, spared: Self) -> Self::Count;
    /// More than any count.
    fn most(self) -> Self::Count;
    fn least(one: Self::Count, other: Self::Count) -> Self::Count;
}

/// A lower bound on `left` from `staying`, just before the deal of `round`.
#[inline(always)]
pub fn lower_bound<S: FrozenColumns>(
    mut staying: S,
    schedule: &Schedule,
    round: usize,
) -> S::Count {
    let hidden = |round: usize| !schedule.rounds[round].suits_shown & ALL_SUITS;
    let (last, earlier) = (schedule.last_round(), round..schedule.last_round());
    // Any of the hidden suits may be the frozen one. The last two rounds try each, and those before
    // keep only what all of them would keep.
    let mut suits = 0;
    for round in earlier {
        let dealt = staying.dealt(round);
        (staying, suits) = (dealt, hidden(round));
        for suit in ones(suits.into()).filter(|_| round + 1 < last) {
            staying = staying.shared(dealt.frozen(suit));
        }
    }
    let spared = staying.aces(match hidden(last) {
        0 => ALL_SUITS,
        only if only.is_power_of_two() && suits != 0 && suits & only == 0 => 0,
        several => several,
    });
    let mut lower_bound = staying.most();
    loop {
        let frozen =
            if suits == 0 { staying } else { staying.frozen(suits.trailing_zeros() as usize) };
        let dealt = frozen.dealt(last);
        for suit in ones(hidden(last).into()) {
            lower_bound = S::least(lower_bound, dealt.frozen(suit).count(spared));
        }
        if hidden(last) == 0 {
            lower_bound = S::least(lower_bound, dealt.count(spared));
        }
        suits &= suits.wrapping_sub(1);
        if suits == 0 {
            return lower_bound;
        }
    }
}

/// The round from which to bound a whole game, before any search. What is dealt earlier hardly ever
/// stays frozen to the end, and leaving cards out can only lower the bound.
pub fn first_root_round(schedule: &Schedule) -> usize {
    schedule.last_round().saturating_sub(6)
}

/// The first round after which the bound drops enough positions to pay for itself.
pub fn first_pruning_round(schedule: &Schedule) -> usize {
    let rules = schedule.rules;
    let deals = match rules.dealing {
        // A single card hides three suits, so only the very last one tells anything.
        Dealing::Card => 1,
        _ if rules.must_discard && !rules.lone_moves => 2,
        // With more moves to a position, each one that is pruned saves many more.
        _ => 6,
    };
    schedule.last_round().saturating_sub(deals)
}
