//! Saved games: ours, and those of other programs.

use super::json::{Field, Value};
use super::{
    DealSpec, Decoder, GameSpec, Start, kpatience, parse_cards, parse_moves, pysolfc, spaced,
};
use crate::game::{CardSet, InputError, Move, NamedRules, Position, Rules};

/// Far beyond any game, so that the wrong file is refused rather than read into memory.
pub const SAVE_LIMIT: usize = 1_000_000;
/// How a pickle starts, and no text.
const PICKLE: &[u8] = b"\x80";
const FORMAT: &str = "aceshigh-save";

#[derive(Clone, Debug)]
pub struct Save {
    pub rules: NamedRules,
    /// A deal's text, or the stock at `position`. With `real_deck`, only the cards dealt so far.
    pub deal: String,
    pub moves: Vec<Move>,
    /// Whether it is played with real cards, whose order nobody knows until they are dealt.
    pub real_deck: bool,
    /// Where it starts, unless that is at the first deal.
    pub position: Option<Position>,
    /// With `real_deck`, the cards that were not yet dealt at `position`.
    pub unseen: Option<String>,
    /// How many moves each undo takes back in the program that saved it, from the start of the game.
    /// Any further move is a step of its own.
    pub undo_steps: Vec<usize>,
}

impl Save {
    pub fn of(game: &GameSpec, rules: NamedRules) -> Self {
        let (deal, position) = match &game.start {
            Start::Deal(deal) => (deal.to_string(), None),
            Start::Position(start) => (spaced(&start.1).to_string(), Some(start.0)),
        };
        Self {
            rules,
            deal,
            moves: game.moves.to_vec(),
            real_deck: false,
            position,
            unseen: None,
            undo_steps: Vec::new(),
        }
    }

    /// Reads a file of any program whose saves we know.
    pub fn read(bytes: &[u8]) -> Result<Self, InputError> {
        if bytes.len() > SAVE_LIMIT {
            return Err("it is too large: the limit for a save is 1 MB".into());
        } else if bytes.starts_with(PICKLE) || pysolfc::is_pysolfc(bytes) {
            let (game, rules, undo_steps) = pysolfc::read(bytes)?;
            return Ok(Self { undo_steps, ..Self::of(&game, rules) });
        }
        let text = Decoder::default().decode(bytes, true)?;
        let (text, is_binary) = (text.trim_start(), text.trim_end_matches('\0').contains('\0'));
        let is_json = text.starts_with('{');
        if text.is_empty() {
            return Err("it is empty".into());
        } else if !is_json && !is_binary && text.contains('<') {
            let (game, undo_steps) = kpatience::read(text)?;
            return Ok(Self { undo_steps, ..Self::of(&game, NamedRules::PYSOL) });
        }
        let others = if is_json { "" } else { "it is not PySolFC's or KPatience's, and " };
        let value = Value::of(text).map_err(|it| {
            format!("{others}its JSON breaks off or goes wrong at line {}", it.line + 1)
        })?;
        let fields = Vec::from_iter(value.parts());
        Self::from_json(&fields).ok_or(format!("it lacks \"format\": {FORMAT:?}"))?
    }

    /// The save that a JSON object holds, if it says that it is one.
    pub(crate) fn from_json(fields: &[Field]) -> Option<Result<Self, InputError>> {
        let find = |name: &str| fields.iter().find(|it| it.0 == name).map(|it| it.1);
        let needed = |name: &str| find(name).ok_or_else(|| format!("{name:?} is missing"));
        let text = |name| parsed(name, needed(name)?, Value::string);
        let optional = |name| find(name).map(|_| text(name)).transpose();
        let read = || {
            let version: u64 = parsed("version", needed("version")?, |it| it.raw.parse().ok())?;
            if version != 1 {
                Err(format!("it has format version {version}, and this aceshigh reads 1"))?;
            }
            // A switch that is newer than the file has its default.
            let switches =
                parsed("rules", needed("rules")?, |it| it.parts().next().map(|_| it.raw))?;
            let mut rules = NamedRules::from(Rules::ACES_HIGH).with(switches)?;
            if let Some(name) = optional("preset")? {
                rules.preset = NamedRules::preset(&name)?.preset;
            }
            let flag = |value| parsed("real_deck", value, |it| it.raw.parse().ok());
            Ok(Self {
                rules,
                deal: text("deal")?,
                moves: parse_moves(&text("moves")?)?.into(),
                real_deck: find("real_deck").map_or(Ok(false), flag)?,
                position: optional("position")?.map(|it| it.parse()).transpose()?,
                unseen: optional("unseen")?,
                undo_steps: Vec::new(),
            })
        };
        (find("format")?.text() == FORMAT).then(read)
    }

    /// Checks its moves, and that a real deck's cards go as far as they do and little further.
    pub fn check(&self) -> Result<(), InputError> {
        let (spec, untyped) = self.with_stand_ins()?;
        let game = spec.game(self.rules.rules)?;
        let (stock, typed) = (game.stock().len(), parse_cards(&self.deal).map_or(0, |it| it.len()));
        if untyped.len() > stock && !self.moves.is_empty() {
            let dealt = typed + untyped.len() - stock;
            Err(format!("the moves deal {dealt} cards, but the deal has {typed}"))?;
        }
        // The last cards that were typed may be part of a row that is still being dealt.
        let next_deal = game.view().next_deal().len();
        if self.real_deck && untyped.len() < stock && untyped.len() + next_deal <= stock {
            Err(format!("the deal has {typed} cards, more than the moves deal"))?;
        }
        Ok(())
    }

    /// The game with its rules, if the order of its stock is known.
    pub fn spec(&self) -> Result<GameSpec, InputError> {
        match self.with_stand_ins()? {
            (spec, CardSet::EMPTY) => Ok(spec),
            _ => Err("this game is played with real cards, and its stock is not known yet".into()),
        }
    }

    /// The game, and the cards of a real deck that nobody has seen. Those stand in for its stock.
    pub(crate) fn with_stand_ins(&self) -> Result<(GameSpec, CardSet), InputError> {
        if self.unseen.is_some() != (self.real_deck && self.position.is_some()) {
            Err("a game with real cards that starts at a position needs its unseen cards, \
                 and no other game has them")?;
        }
        let set = |text: &str| parse_cards(text).map(CardSet::from_iter);
        let typed = if self.real_deck { set(&self.deal)? } else { CardSet::EMPTY };
        let cards = match &self.unseen {
            Some(unseen) => set(unseen)?,
            None if self.real_deck => self.rules.rules.deck() | typed,
            None => CardSet::EMPTY,
        };
        if let Some(card) = (typed - cards).iter().next() {
            Err(format!("{card} is dealt, but was not among the unseen cards"))?;
        }
        let text = format!("{} {}", self.deal, cards - typed);
        let start = match self.position {
            Some(position) => Start::at(position, &text)?,
            None => Start::Deal(DealSpec::parse(&text, Some(self.rules.rules.ranks))?),
        };
        Ok((GameSpec::new(start, &self.moves).under(self.rules), cards - typed))
    }
}

fn parsed<'a, T>(
    name: &str,
    value: Value<'a>,
    parse: impl Fn(Value<'a>) -> Option<T>,
) -> Result<T, InputError> {
    parse(value).ok_or_else(|| format!("{name:?} cannot be {:.40}", value.raw).into())
}
