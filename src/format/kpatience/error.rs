//! What can be wrong with a save.

use thiserror::Error;

use crate::game::{Card, Excerpt, InputError};

/// Why a file is no usable save of Aces Up.
#[derive(Debug, Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum SaveError {
    #[error("its XML goes wrong at line {0}: {1}")]
    Xml(usize, String),
    #[error("its XML breaks off at line {0}")]
    CutOff(usize),
    #[error("it is KPatience's save of the game {0}, not of Aces Up")]
    OtherGame(Excerpt),
    #[error("it has KPatience's legacy format: open it there, and save it in the current one")]
    Legacy,
    #[error("it marks {0} states as current=\"true\", where KPatience marks one")]
    Current(usize),
    #[error("state {0} puts {1} where it cannot lie: a card is doubled, or a step is missing")]
    Misplaced(usize, Card),
    #[error("no legal moves lead to state {0}")]
    Unreachable(usize),
    #[error("in its first state, {0}")]
    Start(#[from] InputError),
}
