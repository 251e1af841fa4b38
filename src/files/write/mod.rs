//! The columns of a batch's results, and their rows as text.

mod columns;
mod rows;

pub use columns::{COLUMNS, Cells, Column, Source, UNPROVEN, is_answer, status_names};
pub use rows::{Format, Writer};
