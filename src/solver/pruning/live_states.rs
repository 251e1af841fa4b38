//! After a full pass with [ghosts](super::folding), later passes keep to the states that mattered.
//!
//! A state of that pass is *live* if moves, folds and deals lead from it to a line below the cutoff.
//! Every real line below the cutoff has its relaxed line, and all states on that are live. So before
//! each deal, its real position holds all the cards of some live state, and beyond those only cards
//! that are ghosts there.
//!
//! The same is true of the state that stands for that position in a later pass. So a state is dropped
//! unless each of its cards is a card or a ghost of some live state, in the same pile, and the other
//! way round too. The cutoff only falls, so this holds for every later pass, and under any rules.
