//! Rows in and rows out: the deals of a user's file, and the columns of their results.

mod csv;
mod json;
pub mod read;
mod row;
mod threads;
pub mod write;

pub use row::{Fault, Invalid, Row};
