//! The columns of a batch's results, and their rows as text.

mod columns;
mod resume;
mod rows;
mod threads;

pub use columns::{COLUMNS, Cells, Column, Source, UNPROVEN, blank, is_answer, status_names};
pub use rows::{Format, Writer};
