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
//!
//! It fails with stacks, where a card can move, and uncover others, without ever showing.

use crate::bits::ones;
use crate::game::{Dealing, FillRule, Rules, SUITS};
use crate::solver::schedule::Schedule;

const ALL_SUITS: u8 = (1 << SUITS) - 1;

fn holds(rules: Rules) -> bool {
    matches!(
        rules,
        Rules {
            columns: ..=SUITS,
            dealing: Dealing::Card | Dealing::Row | Dealing::All,
            fill: FillRule::Any | FillRule::Aces | FillRule::None,
            cell: false,
            beneath: false,
            ..
        }
    )
}

/// The columns of a position, or of several, as an engine holds them.
pub trait FrozenColumns: Copy {
    type Count;

    /// These columns with the cards of `round` dealt on them.
    fn dealt(self, round: usize) -> Self;
    /// Those of its cards that `suit` freezes among `all`: in each column of `all`, the uppermost
    /// card of `suit` and everything under it.
    fn frozen(self, suit: usize, all: Self) -> Self;
    /// Wherever the aces of some `suits` are or will be. There is a bit for each suit.
    fn aces(self, suits: u8) -> Self;
    /// How many of its cards are not in `spared`, or `most` if that is less.
    fn count(self, spared: Self, most: Self::Count) -> Self::Count;
}

/// A lower bound on `left` from `staying`, just before the deal of `round`. `most` is more than any
/// count.
#[inline(always)]
pub fn lower_bound<S: FrozenColumns>(
    mut staying: S,
    schedule: &Schedule,
    round: usize,
    most: S::Count,
) -> S::Count {
    let hidden = |round: usize| !schedule.rounds[round].suits_shown & ALL_SUITS;
    let (last, earlier) = (schedule.last_round(), round..schedule.last_round());
    // Any of the hidden suits may be the frozen one. The last two rounds try each, and those before
    // keep only what all of them would keep.
    let mut hidden_before_last = 0;
    for round in earlier {
        let dealt = staying.dealt(round);
        (staying, hidden_before_last) = (dealt, hidden(round));
        for suit in ones(hidden_before_last.into()).filter(|_| round + 1 < last) {
            staying = staying.frozen(suit, dealt);
        }
    }
    // The deal before the last shows this suit, but not all four.
    let was_shown = |suit: u8| hidden_before_last != 0 && hidden_before_last & suit == 0;
    let spared = staying.aces(match hidden(last) {
        0 => ALL_SUITS,
        only if only.is_power_of_two() && was_shown(only) => 0,
        several => several,
    });
    let mut lower_bound = most;
    loop {
        let frozen = match ones(hidden_before_last.into()).next() {
            Some(suit) => staying.frozen(suit, staying),
            None => staying,
        };
        let dealt = frozen.dealt(last);
        for suit in ones(hidden(last).into()) {
            lower_bound = dealt.frozen(suit, dealt).count(spared, lower_bound);
        }
        if hidden(last) == 0 {
            lower_bound = dealt.count(spared, lower_bound);
        }
        hidden_before_last &= hidden_before_last.wrapping_sub(1);
        if hidden_before_last == 0 {
            return lower_bound;
        }
    }
}

/// The round from which to bound a whole game, before any search. What is dealt earlier hardly ever
/// stays frozen to the end, and leaving cards out can only lower the bound.
pub fn first_root_round(schedule: &Schedule) -> usize {
    schedule.last_round().saturating_sub(6)
}

/// The first round after which the bound drops enough positions to pay for itself. It is `None`
/// unless this rule is `wanted` and holds.
pub fn first_pruning_round(schedule: &Schedule, wanted: bool) -> Option<usize> {
    let rules = schedule.rules;
    let deals = match rules.dealing {
        // A single card hides three suits, so only the very last one tells anything.
        Dealing::Card => 1,
        _ if rules.must_discard && !rules.lone_moves => 2,
        // With more moves to a position, each one that is pruned saves many more.
        _ => 3,
    };
    (wanted && holds(rules)).then_some(schedule.last_round().saturating_sub(deals))
}
