//! Switches for the solver's short cuts, so that tests can show that none changes an answer.

/// Which short cuts the solver takes. Each is argued where it is applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pruning {
    /// Discard at once where waiting cannot help.
    pub eager_discards: bool,
    /// Given a gap, shed a card that lies on a higher one of its suit, and try nothing else.
    pub dead_weight: bool,
    /// Drop tables whose frozen cards already leave too many.
    pub frozen_suits: bool,
    /// Put off a fill that the next card makes no difference to.
    pub late_fills: bool,
    /// Try the most promising tables first, for a good line to beat.
    pub scouts: bool,
}

impl Pruning {
    /// Every short cut: the default.
    pub const ALL: Self = Self {
        eager_discards: true,
        dead_weight: true,
        frozen_suits: true,
        late_fills: true,
        scouts: true,
    };
    /// Every legal line is searched.
    pub const NONE: Self = Self {
        eager_discards: false,
        dead_weight: false,
        frozen_suits: false,
        late_fills: false,
        scouts: false,
    };
}
