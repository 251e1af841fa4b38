//! One deal or game of a list or a file.

use std::fmt::Display;

use crate::format::{DealSpec, GameSpec};
use crate::game::InputError;

const LONGEST_QUOTE: usize = 400;

/// A game, or what stood in its place, with the id that its file gave it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Either every row of an input has one, or none has.
    pub id: Option<Box<str>>,
    /// The game, which is often a deal at its start.
    pub game: Result<GameSpec, Box<Invalid>>,
}

impl Row {
    /// What the `deal` column of the output says.
    pub fn name(&self) -> &dyn Display {
        match &self.game {
            Ok(game) => game,
            Err(invalid) => &invalid.text,
        }
    }

    /// The row of a seed.
    pub fn seeded(seed: u64) -> Self {
        GameSpec::from(DealSpec::Seed(seed)).into()
    }
}

impl From<GameSpec> for Row {
    fn from(game: GameSpec) -> Self {
        Self { id: None, game: Ok(game) }
    }
}

/// A row that names no deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invalid {
    /// What it says in its place.
    pub text: String,
    /// What is wrong with that.
    pub fault: Fault,
}

impl Invalid {
    /// Makes `text` short, printable, and still no deal to whoever reads the output back.
    pub fn new(text: &str, fault: impl Into<Fault>) -> Box<Self> {
        let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let printable = |letter: char| if letter.is_control() { '\u{FFFD}' } else { letter };
        let mut letters = words.chars();
        let mut text: String = letters.by_ref().take(LONGEST_QUOTE).map(printable).collect();
        if letters.next().is_some() || GameSpec::parse(&text, None).is_ok() {
            text.push_str("...");
        }
        Box::new(Self { text, fault: fault.into() })
    }
}

/// What is wrong with a row or a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// A clause for the user.
    pub cause: String,
    /// An option that would help, and what to do with it. Each front end spells options its own
    /// way.
    pub remedy: Option<(&'static str, &'static str)>,
}

impl Fault {
    /// This fault, with the advice to do `what` with `option`.
    #[must_use]
    pub fn with_remedy(self, option: &'static str, what: &'static str) -> Self {
        Self { remedy: Some((option, what)), ..self }
    }

    /// This fault, said to be at `place`.
    #[must_use]
    pub fn at(self, place: impl Display) -> Self {
        Self { cause: format!("{place}: {}", self.cause), ..self }
    }
}

impl From<String> for Fault {
    fn from(cause: String) -> Self {
        Self { cause, remedy: None }
    }
}

impl From<&str> for Fault {
    fn from(cause: &str) -> Self {
        cause.to_owned().into()
    }
}

impl From<InputError> for Fault {
    fn from(error: InputError) -> Self {
        let fault = Self::from(error.to_string());
        match error {
            InputError::OtherRules(..) => {
                fault.with_remedy("rules", "name one rule set that suits")
            }
            _ => fault,
        }
    }
}
