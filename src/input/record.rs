//! One record as one game: its deal, and all else that it says of it.

use std::borrow::Cow;
use std::slice::from_ref;

use itertools::Itertools;

use super::cell::{Content, SMALLEST_DECK, describes_a_game, is_missing, joined, text_at, words};
use super::names::Role;
use super::schema::{Other, both};
use super::{Cell, Invalid, Names, Options, Schema, summary};
use crate::format::{DealSpec, GameSpec, Start, parse_moves, resolve_rules, scan_cards};
use crate::game::{InputError, NamedRules, Position};

/// A cell that gives the deal, after the index of its first column.
type DealCell<'a> = (usize, Cow<'a, Cell<'a>>);

pub(super) struct Record<'a> {
    pub cells: &'a [Cell<'a>],
    pub schema: &'a Schema,
    pub names: &'a Names,
    pub options: &'a Options,
    /// The rules of the first row, once there is one.
    pub batch: Option<NamedRules>,
}

impl Record<'_> {
    pub fn read(&self) -> Result<GameSpec, Box<Invalid>> {
        let game = self.game();
        let may_be_summary =
            self.cells.len() > 1 && !game.as_ref().is_ok_and(|it| it.seed().is_none());
        let mut labels = self.cells.iter().zip(0..).filter(|it| summary::is_label(it.0, it.1 == 0));
        if may_be_summary && labels.any(|(_, at)| !self.schema.unlabelled.contains(&at)) {
            return Err(self.invalid("this row is a total by its label: remove it, or reword that"));
        }
        game.map_err(|error| self.invalid(error))
    }

    /// A bad row, which shows what stands where its deal should.
    pub fn invalid(&self, error: impl Into<InputError>) -> Box<Invalid> {
        let deal = self.deal_cells().next().map(|(_, cell)| cell.text().into_owned().into());
        Invalid::new(&deal.or(self.detail(Role::Position)).unwrap_or_default(), error)
    }

    /// The filled cells that give the deal.
    fn deal_cells(&self) -> impl Iterator<Item = DealCell<'_>> {
        let strays = self.schema.others.iter().filter(|it| self.holds_a_deal(it));
        let columns = self.schema.deals.iter().map(|it| &it[..]);
        let columns = columns.chain(strays.map(|it| from_ref(&it.at)));
        columns.map(|it| (it[0], joined(self.cells, it))).filter(|it| !it.1.is_blank())
    }

    /// The text under this name. A count of moves, or a position in a league, is none.
    fn detail(&self, role: Role) -> Option<Cow<'_, str>> {
        let text = self.cells.get(self.schema.details.iter().find(|it| it.0 == role)?.1)?.text();
        let is_text = Content::of(&text) != Content::Number;
        is_text.then(|| if is_missing(&text) { "".into() } else { text })
    }

    /// Whether it is our own output, whose moves are the answer.
    fn is_result(&self) -> bool {
        self.schema.answer.is_some_and(|column| !text_at(self.cells, column).is_empty())
    }

    fn game(&self) -> Result<GameSpec, InputError> {
        self.check_width()?;
        let moves = self.detail(Role::Moves).filter(|it| !it.is_empty() && !self.is_result());
        let has_cards = |text: &Cow<str>| Content::of(text).has_cards();
        let position = self.detail(Role::Position).filter(has_cards);
        let given = &self.options.reading.given;
        let (mut game, ranks) = match (position, self.detail(Role::Stock)) {
            (None, stock) if !stock.as_ref().is_some_and(has_cards) => self.deal()?,
            (None, _) | (_, None) => Err("a position and its stock go together")?,
            _ if moves.is_some() && self.deal_cells().next().is_some() => {
                Err("the moves could follow the deal or the position: leave one out")?
            }
            (Some(position), Some(stock)) => {
                let start = Start::at(position.parse()?, &stock)?;
                (self.options.reading.apply(GameSpec::new(start, &[]))?, None)
            }
        };
        if let Some(moves) = moves {
            game.moves = [game.moves, parse_moves(&moves)?].concat().into();
        }
        if !self.schema.details.is_empty() || self.is_result() {
            game = self.with_rules(game)?;
        }
        let resolve = |game: &GameSpec, batch| resolve_rules(given, game.brings(), batch);
        let rules = |game: &GameSpec| resolve(game, self.batch).or(resolve(game, None));
        // A seed names the deck beside it only under rules with as many ranks.
        if ranks.is_some() && game.seed().is_some() && ranks != Some(rules(&game)?.rules.ranks) {
            game.start = Start::Deal(DealSpec::Deck(game.deck(ranks)?));
        }
        for other in self.schema.others.iter().filter(|it| it.may_describe) {
            let text = text_at(self.cells, other.at);
            if describes_a_game(&text)
                && let Some(what) = self.change(&text, &game, rules(&game)?)
            {
                let name = self.names.shown(other.at);
                let cause = format!("{name} may give the {what}: if so, name it {what}");
                Err(InputError::from(cause).with_remedy("column", "if not, choose the deals"))?;
            }
        }
        Ok(game)
    }

    /// A whole deck cannot land in its column by accident, as a piece of "1,234" can. But its own
    /// commas may push the later columns out of place.
    fn check_width(&self) -> Result<(), InputError> {
        let (count, width) = (self.cells.len(), self.names.count());
        let is_in_place = |columns: &Vec<usize>| {
            let has_cards = Content::of(&joined(self.cells, columns).text()).has_cards();
            has_cards
                && (!columns[1..].contains(&(width - 1)) || self.names.name(width - 1).is_empty())
        };
        let fits = width == 0 || self.cells.iter().skip(width).all(Cell::is_blank);
        if fits || self.schema.deals.iter().any(is_in_place) {
            return Ok(());
        }
        Err(format!("the row has {count} cells but the header has {width}").into())
    }

    /// `game` with the row's rules. Its switches change those that it would be played by.
    fn with_rules(&self, game: GameSpec) -> Result<GameSpec, InputError> {
        let given = &self.options.reading.given;
        let named = self.detail(Role::Rules).filter(|it| !it.is_empty());
        let mut rules = named.map(|it| it.parse::<NamedRules>()).transpose()?;
        for &(role, at) in &self.schema.details {
            if let (Role::Switch(name), value) = (role, text_at(self.cells, at))
                && !value.is_empty()
                && (value == "none" || !is_missing(&value))
            {
                let base = rules.map_or_else(|| resolve_rules(given, game.brings(), None), Ok)?;
                let advise =
                    |it: InputError| it.with_remedy("column", "if it is no rule, choose the deals");
                rules = Some(base.with(&format!("{name}={value}")).map_err(advise)?);
            }
        }
        let is_told = self.options.column.is_some() || given.preset.is_some();
        match rules {
            // Results may be solved again under other rules.
            Some(rules) if self.is_result() => Ok(game.usually_under(rules)),
            Some(rules) => Ok(game.under(rules)),
            None if is_told || !self.is_result() => Ok(game),
            None => Err(InputError::from("these are results, and no record gives their rules")
                .with_remedy("rules", "name them")),
        }
    }

    /// What `text` would change about a game, if it were taken as part of it.
    fn change(&self, text: &str, game: &GameSpec, rules: NamedRules) -> Option<&'static str> {
        match (text.parse::<NamedRules>(), text.parse::<Position>()) {
            (Ok(named), _) => (named != rules).then_some("rules"),
            _ if self.is_result() => None,
            (_, Ok(at)) => {
                (*game.game(rules.rules).ok()?.view().position() != at).then_some("position")
            }
            _ => (parse_moves(text).ok()? != game.moves).then_some("moves"),
        }
    }

    /// Of several `cells` that must agree, the one with the shortest name for the deal; and the
    /// ranks of its deck, if that is typed.
    fn agreed<'a>(
        &self,
        cells: Vec<DealCell<'a>>,
    ) -> Result<(DealCell<'a>, Option<usize>), InputError> {
        let mut read =
            cells.into_iter().map(|it| (it.1.game(&self.options.reading), it)).collect_vec();
        let ranks = read.iter().find_map(|it| it.0.as_ref().ok()?.typed_ranks());
        read.sort_by_key(|it| (it.0.is_err(), it.0.as_ref().ok().and_then(GameSpec::typed_ranks)));
        let mut read = read.into_iter();
        let (game, best) = read.next().ok_or("the row has no deal")?;
        let game = game?;
        for (other, (at, cell)) in read {
            let is_seed_like = |text: &str| text.len() < 32 && !Content::of(text).speaks();
            match other {
                Ok(other) if game.agrees_with(&other) => {}
                Ok(_) => Err(both(self.names, [best.0, at], "give different deals"))?,
                // A deck can do without the seed beside it, and a seed without its own indexes.
                Err(_) if ranks.is_some() && is_seed_like(&cell.text()) => {}
                Err(_) if lists_indexes(&cell.text(), &game) => {}
                Err(error) => {
                    Err(InputError::from(format!("in {}, {error}", self.names.shown(at)))
                        .with_remedy("column", "mend it, or choose one column"))?
                }
            }
        }
        Ok((best, ranks))
    }

    /// The deal, and the ranks of any deck that is typed beside it.
    #[inline]
    fn deal(&self) -> Result<(GameSpec, Option<usize>), InputError> {
        let only = self.deal_cells().exactly_one().map(|only| (only, None));
        let ((column, cell), ranks) = only.or_else(|cells| self.agreed(cells.collect()))?;
        let game = cell.game(&self.options.reading)?;
        let is_number = || game.fresh().is_some() && !cell.text().contains([':', ' ']);
        let is_stray = match ranks.or(game.typed_ranks()) {
            _ if self.options.column.is_some() || self.names.role(column).names_deals() => false,
            Some(_) => !self.schema.takes_decks,
            None => !self.schema.takes_seeds && is_number(),
        };
        if is_stray {
            Err(InputError::from("a bare number among decks or games may be a label")
                .with_remedy("column", "if it is a seed, give its column's name or number"))?;
        }
        Ok((game, ranks))
    }

    /// Whether another column has something that is the deal, or an error.
    fn holds_a_deal(&self, other: &Other) -> bool {
        let (text, size) = match self.cells.get(other.at) {
            Some(Cell::Text(text)) => (text.trim(), self.options.deck_size()),
            cell => return matches!(cell, Some(Cell::Game(_))),
        };
        if other.is_named_as_cards && text.len() >= size {
            return !matches!(Content::of(text), Content::Cards(count) if 2 * count <= size);
        }
        // Most cells are passed over at a glance.
        let start = &text[..text.floor_char_boundary(4 * SMALLEST_DECK)];
        let has_cards =
            text.len() >= 2 * SMALLEST_DECK && scan_cards(start).take(1).any(|it| it.is_ok());
        let is_game_number = start.contains(':') && start.starts_with(['p', 'P', 'k', 'K']);
        let may_be = has_cards || is_game_number || start.contains(" after ");
        other.may_hold_deals && may_be && Content::of(text).is_most_of(size)
    }
}

/// Whether `text` is the deck of `game`, as our card indexes.
fn lists_indexes(text: &str, game: &GameSpec) -> bool {
    let numbers = words(text).map(|word| word.parse().ok());
    game.deck(None).is_ok_and(|deck| deck.cards().iter().map(|it| Some(it.index())).eq(numbers))
}
