//! A game as one text: `7 after x8D x2D`, or `KH AC / _ / AD / AS stock KS AH under aces-up`.

use std::fmt::{self, Display, Formatter};

use super::cards::is_separator;
use super::{Brought, DealSpec, parse_cards, spaced};
use crate::game::{CardList, Deal, Game, InputError, Move, NamedRules, Position, RANKS, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    /// At the first deal of a deck.
    Deal(DealSpec),
    /// At a position, with its stock in order.
    Position(Box<(Position, CardList)>),
}

/// A deal or a game in progress, as it was given. It prints without its rules, unless as `{:#}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameSpec {
    pub start: Start,
    /// The moves so far, which are not checked until there are rules.
    pub moves: Box<[Move]>,
    rules: Option<Box<Brought>>,
}

impl Start {
    /// A position and its stock, which may be blank or `_`.
    pub(crate) fn at(position: Position, stock: &str) -> Result<Self, InputError> {
        let stock =
            if matches!(stock.trim(), "_" | "-" | "{}") { vec![] } else { parse_cards(stock)? };
        crate::game::deal::distinct(stock.iter().copied())?;
        Ok(Self::Position(Box::new((position, stock.into_iter().collect()))))
    }
}

impl GameSpec {
    /// A game that brings no rules.
    pub fn new(start: Start, moves: &[Move]) -> Self {
        Self { start, moves: moves.into(), rules: None }
    }

    /// `game`, named by a game `number` only if that deals its cards. Old versions of a program
    /// dealt others, and a custom deal has no number.
    pub(super) fn numbered(game: &Game, number: &str) -> Self {
        match DealSpec::parse(number, None) {
            Ok(deal) if deal.deal(None).ok() == game.deck() => {
                Self::new(Start::Deal(deal), game.moves())
            }
            _ => game.into(),
        }
    }

    /// Reads a deal or a game. A deck must have `ranks` ranks if that is given.
    pub fn parse(text: &str, ranks: Option<usize>) -> Result<Self, InputError> {
        let no_deal = match DealSpec::parse(text, ranks) {
            Ok(deal) => return Ok(deal.into()),
            Err(error) => error,
        };
        let bare = text.trim().trim_start_matches("Deal(").trim_matches(is_separator);
        let (rest, rules) = split_at_word(bare, " under ");
        let (rest, moves) = split_at_word(rest, " after ");
        let start = match split_at_word(rest, " stock ") {
            (position, Some(stock)) if position.contains('/') => {
                Start::at(position.parse()?, stock)?
            }
            _ if rules.or(moves).is_none() && !text.starts_with("Deal(") => return Err(no_deal),
            _ => Start::Deal(DealSpec::parse(rest, ranks)?),
        };
        let game = Self::new(start, &parse_moves(moves.unwrap_or(""))?);
        Ok(rules.map(str::parse).transpose()?.into_iter().fold(game, Self::under))
    }

    /// This game with rules of its own.
    #[must_use]
    pub fn under(self, rules: NamedRules) -> Self {
        Self { rules: Some(Box::new(Brought { rules, binds: true })), ..self }
    }

    /// This game with rules that hold unless others are given.
    #[must_use]
    pub fn usually_under(self, rules: NamedRules) -> Self {
        let (plain, usual) = (Self { rules: None, ..self }, Brought { rules, binds: false });
        if plain.brings() == Some(usual) {
            plain
        } else {
            Self { rules: Some(Box::new(usual)), ..plain }
        }
    }

    /// The rules that it comes with. A game number has those of its program.
    pub fn brings(&self) -> Option<Brought> {
        let is_numbered = matches!(self.start, Start::Deal(DealSpec::GameNumber(_)));
        let usual = is_numbered.then_some(Brought { rules: NamedRules::PYSOL, binds: false });
        self.rules.as_deref().copied().or(usual)
    }

    /// Its deal, if no move has been made in it.
    pub fn fresh(&self) -> Option<&DealSpec> {
        match &self.start {
            Start::Deal(deal) if self.moves.is_empty() => Some(deal),
            _ => None,
        }
    }

    pub fn seed(&self) -> Option<u64> {
        self.fresh()?.seed()
    }

    /// The ranks of its deck, if that is given as cards.
    pub fn typed_ranks(&self) -> Option<usize> {
        if let Start::Deal(DealSpec::Deck(deck)) = &self.start { Some(deck.ranks()) } else { None }
    }

    /// Whether `other` is another name for this game.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let ranks = self.typed_ranks().or(other.typed_ranks());
        let has_same_deck = || self.deck(ranks).is_ok_and(|deck| other.deck(ranks) == Ok(deck));
        self == other || (self.moves == other.moves && has_same_deck())
    }

    /// The deck that it started from.
    pub fn deck(&self, ranks: Option<usize>) -> Result<Deal, InputError> {
        match &self.start {
            Start::Deal(deal) => deal.deal(ranks),
            Start::Position(_) => Err("it starts at a position, so it has no whole deck".into()),
        }
    }

    pub fn game(&self, rules: Rules) -> Result<Game, InputError> {
        let mut game = match &self.start {
            Start::Deal(DealSpec::GameNumber(_)) if rules.ranks != RANKS => {
                return Err(InputError::ShortGameNumber(rules.ranks));
            }
            Start::Deal(deal) => Game::new(&deal.deal(Some(rules.ranks))?, rules)?,
            Start::Position(typed) => Game::from_position(typed.0, &typed.1, rules)?,
        };
        for (&step, number) in self.moves.iter().zip(1..) {
            game.play(step).map_err(|illegal| format!("move {number}: {illegal}"))?;
        }
        Ok(game)
    }

    /// Says why it cannot be played under `rules`, if it cannot.
    pub fn check(&self, rules: Rules) -> Result<(), InputError> {
        match self.fresh() {
            Some(DealSpec::Seed(_)) => Ok(()),
            Some(DealSpec::Deck(deck)) if deck.ranks() == rules.ranks => Ok(()),
            _ => self.game(rules).map(drop),
        }
    }
}

fn split_at_word<'a>(text: &'a str, word: &str) -> (&'a str, Option<&'a str>) {
    text.split_once(word).map_or((text, None), |(before, after)| (before, Some(after)))
}

/// Reads moves that are split by white space or commas, or printed as a list.
pub fn parse_moves(text: &str) -> Result<Box<[Move]>, InputError> {
    let words = text.split(|letter| is_separator(letter) || "{}".contains(letter));
    let numbered = words.filter(|word| !matches!(*word, "" | "Move")).zip(1..);
    let parse = |(word, number): (&str, usize)| {
        word.parse().map_err(|error: InputError| error.at(format_args!("move {number}")))
    };
    numbered.map(parse).collect()
}

impl From<DealSpec> for GameSpec {
    fn from(deal: DealSpec) -> Self {
        Self::new(Start::Deal(deal), &[])
    }
}

impl From<&Game> for GameSpec {
    fn from(game: &Game) -> Self {
        let first = game.restarted();
        let typed =
            || Box::new((*first.view().position(), first.stock().iter().copied().collect()));
        let deck = game.deck().map(|deck| Start::Deal(DealSpec::Deck(deck)));
        Self::new(deck.unwrap_or_else(|| Start::Position(typed())), game.moves())
    }
}

impl Display for GameSpec {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.start {
            Start::Deal(deal) => deal.fmt(f)?,
            Start::Position(typed) if typed.1.is_empty() => write!(f, "{} stock _", typed.0)?,
            Start::Position(typed) => write!(f, "{} stock {}", typed.0, spaced(&typed.1))?,
        }
        if !self.moves.is_empty() {
            write!(f, " after {}", spaced(&self.moves))?;
        }
        match self.rules.as_deref() {
            Some(brought) if f.alternate() => write!(f, " under {}", brought.rules),
            _ => Ok(()),
        }
    }
}
