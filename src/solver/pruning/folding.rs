//! Declined discards, without a branch for each.
//!
//! A position that is a superset of another, pile by pile, is worse than it, except for what its
//! extra cards might do. So instead of the real game we search a *relaxed game*, in which such cards
//! are gone, but leave *ghosts* in their piles. A beaten card goes at once. Before each deal, a
//! state that is a superset of another is *folded* into that one. Equal states merge, and share
//! their ghosts.
//!
//! A kept card can help in three ways, and for each a ghost may be *raised*:
//!
//! - It can beat the top of another column, if no card lies on it; or under `beneath`, the card
//!   that lies directly on it. Its card then comes back on the table.
//! - Without `lone_moves` it can prop up the cards above it, so that they may move. It comes back too.
//! - It can change a deal. It may close a gap that would be dealt into or would have to be filled, or
//!   cover a card that would have to move or be discarded. So a relaxed state deals in each way that
//!   its ghosts could allow. Those count as raised, but stay ghosts, which makes far fewer states.
//!
//! A ghost that no card lies on may also sit in any gap that its card could reach, or in the empty
//! cell. The ghosts above a card that moves, is discarded or is raised die, as do those in a pile
//! that is filled. But a stack takes along those in and on it, and those just under it are in both
//! places afterwards.
//!
//! **Every real line has a relaxed line** whose piles are subsets of the real ones, with a ghost in
//! the right pile for each missing card. That holds at the start, and dropping a card for a ghost
//! keeps it true, whether it is beaten or folded away. So does a real move of missing cards alone:
//! the relaxed state stays as it is, and their ghosts were in the empty pile already. A real move of
//! any other card is made in the relaxed state too. The card is on top there, or is the lowest there
//! of the stack that moves. A pile that is really empty is empty there, and a beater or prop is on
//! the table or can be raised into its real place. A real deal is among the relaxed ones, since each
//! gap or top that differs has a ghost on it, so every card is dealt to the same column in both
//! games. The ghosts that die stood for no real card, as none lay there.
//!
//! So no real line leaves fewer cards than the best relaxed line, and a relaxed line that raises no
//! ghost is a real line. If the best one does raise some, those cards become *branched*: they stay
//! until a move discards them, leave no ghost, and are never folded away. Then we search again.
//! Each pass branches a new card, so the passes end.

use super::eager_discards;
use crate::game::{FillRule, Rules};

/// Whether to search with ghosts. They hold under any rules, but where every discard is
/// [eager](eager_discards) they cost more than they save, unless stacks multiply the positions.
pub fn is_needed(rules: Rules) -> bool {
    eager_discards::first_round(rules, 1) != Some(0) || rules.fill == FillRule::Stacks
}
