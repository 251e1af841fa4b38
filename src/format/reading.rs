//! What the user has said about how some deals are written.

use strum::{Display, EnumString, VariantNames};

use super::{DealSpec, GameSpec, Given, Start};
use crate::game::InputError;

/// A program whose game numbers we can deal.
#[derive(Clone, Copy, Debug, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Program {
    Pysol,
    Kpat,
}

#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub given: Given,
    /// The ranks that each deck must have, if that is known.
    pub ranks: Option<usize>,
    /// Decks and stocks are stored last card first.
    pub reverse: bool,
    /// Bare numbers are this program's games, and not seeds.
    pub numbers: Option<Program>,
}

impl Reading {
    pub fn parse(&self, text: &str) -> Result<GameSpec, InputError> {
        // Those programs write #24 and ms24, and count beyond our seeds.
        let numbered = |program| format!("{program}:{}", text.trim().trim_start_matches('#'));
        let game = self.numbers.and_then(|it| GameSpec::parse(&numbered(it), self.ranks).ok());
        game.map_or_else(|| self.apply(GameSpec::parse(text, self.ranks)?), Ok)
    }

    /// `game` with its seed as a game number, or its cards reversed, if that was asked for.
    pub fn apply(&self, mut game: GameSpec) -> Result<GameSpec, InputError> {
        match (&mut game.start, self.numbers) {
            (Start::Deal(deal @ DealSpec::Seed(_)), Some(program)) => {
                *deal = DealSpec::parse(&format!("{program}:{deal}"), self.ranks)?;
            }
            (Start::Deal(DealSpec::Deck(deck)), _) if self.reverse => {
                *deck = deck.clone().reversed();
            }
            (Start::Position(start), _) if self.reverse => start.1.reverse(),
            _ => {}
        }
        Ok(game)
    }
}
