//! The game itself: its moves, checked against an obvious twin, and its text forms.

mod moves;
mod notation;
mod sample;
mod twin;
