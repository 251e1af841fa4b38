//! Declined discards, without a branch for each.
//!
//! A position that is a superset of another, column by column, is worse than it, except for what
//! its extra cards might do. So instead of the real game we search a *relaxed game*, in which such
//! cards are gone, but leave *ghosts* in their columns. A beaten card goes at once. Before each
//! deal, a state that is a superset of another is *folded* into that one. Equal states merge, and
//! share their ghosts.
//!
//! A kept card can help in three ways, and for each a ghost may be *raised*, which puts its card
//! back on the table:
//!
//! - It can beat the top of another column, if no card lies on it; or under `beneath`, the card
//!   that lies directly on it.
//! - Without `lone_moves` it can prop up the card above it, so that that one may move.
//! - Under `must_fill` it can close a gap, or cover an ace that would have to fill one. Where a
//!   relaxed state owes a fill, it deals only by raising a ghost in each gap, or one on each such
//!   ace.
//!
//! A ghost that no card lies on may also sit in any gap that its card could fill. The ghosts above
//! a card that moves, is discarded or is raised die, as do those in a gap that is filled.
//!
//! **Every real line has a relaxed line** whose columns are subsets of the real ones, with a ghost
//! in the right column for each missing card that is not [spent](super::spent_cards). That holds at
//! the start, and dropping a card for a ghost keeps it true, whether it is beaten or folded away.
//! So does a real move of a missing card: the relaxed state stays as it is, and if the card filled
//! a gap, its ghost was there already. A real move of any other card is made in the relaxed state
//! too. The card is on top there, a real gap is a gap there, and its beater or prop is on the table
//! or can be raised into its real place. A real deal owes no fill, so the relaxed state's gaps are
//! all closed in reality, or its movers all covered. The ghosts that die stood for no real card, as
//! none lay there.
//!
//! So no real line leaves fewer cards than the best relaxed line, and a relaxed line that raises no
//! ghost is a real line. If the best one does raise some, those cards become *branched*: they stay
//! until a move discards them, leave no ghost, and are never folded away. Then we search again.
//! Each pass branches a new card, so the passes end.
//!
//! All this needs each card to be dealt to the same column in both games, and is not argued for a
//! cell.
