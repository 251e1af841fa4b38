//! The game itself: its moves, checked against an obvious twin, and its text forms.

mod moves;
pub mod sample;
pub mod twin;
