//! A batch's answers, and their rows as text.

mod answers;
mod reader;
mod writer;

pub use answers::{Answer, Answers, Column, status_names};
pub use writer::{Format, Writer};
