//! One record as one game: its deal, and by the fourth rule, all else that it says of it.

use super::content::{Content, is_missing};
use super::deals::Deals;
use super::names::{Names, Role};
use super::outlet::Outcome;
use super::record::{DealCells, Options, cell};
use super::sample::Sample;
use super::totals::Totals;
use crate::format::{GameSpec, parse_moves};
use crate::input::{Fault, Invalid};

pub(super) struct Games {
    deals: Deals,
    pub id: Option<usize>,
    /// The columns that speak of the game.
    said: Vec<(Role, usize)>,
    /// A row that fills this is our own output, whose moves are the answer.
    answer: Option<usize>,
    totals: Totals,
}

impl Games {
    /// `label` is the id, unless a column has that name.
    pub fn new(sample: &Sample, sources: Vec<DealCells>, label: Option<usize>) -> Self {
        let others = sample.besides(&sources);
        // Without a name that says so, a number is a seed only where nothing else stands.
        let is_alone = others.iter().all(|column| column.is_counter());
        let may_be = [is_alone && !sample.columns().any(|it| it.has(Content::has_cards)), true];
        let (deals, answer) =
            (Deals { sources, watched: Vec::new(), may_be }, sample.answer_column());
        let mut games =
            Self { deals, id: label, said: Vec::new(), answer, totals: Totals::default() };
        others.iter().rev().for_each(|it| games.note(it.at, it.role, sample.options));
        // Cards that the first rows had beside their deals are no deal.
        games.deals.watched.retain(|&at| !sample.all[at].has(Content::has_cards));
        games
    }

    /// Takes note of a column that the first records lacked.
    pub fn add_column(&mut self, column: usize, names: &Names, options: &Options) {
        match names.role(column) {
            role if role.names_deals() && options.column.is_none() => {
                self.deals.sources.push(DealCells::one(column))
            }
            role => self.note(column, role, options),
        }
        self.answer = self.answer.or(names.find("left_min"));
    }

    fn note(&mut self, column: usize, role: Role, options: &Options) {
        match role {
            Role::Id => self.id = Some(column),
            _ if options.column.is_some() => {}
            Role::Moves | Role::Position | Role::Stock | Role::Rules => {
                self.said.push((role, column))
            }
            _ => self.deals.watched.push(column),
        }
    }

    /// What stands where a record's deal should.
    pub fn text(&self, cells: &[&str]) -> String {
        self.deals.sources.iter().take(1).map(|columns| columns.text(cells)).collect()
    }

    /// The game in a record.
    pub fn read(&mut self, cells: &[&str], names: &Names, options: &Options) -> Outcome {
        let found = self.game(cells, names, options);
        let seed = found.as_ref().ok().and_then(GameSpec::seed);
        let column = self.deals.sources.first().map_or(0, DealCells::first);
        let may_be_total = (seed.is_some() || found.is_err()) && cells.len() > 1;
        if may_be_total && self.totals.is_total(cells, column, seed) {
            return Err(Invalid::new(
                &self.text(cells),
                "this row is a total, not a deal: remove it",
            ));
        }
        found
    }

    fn game(&mut self, cells: &[&str], names: &Names, options: &Options) -> Outcome {
        // A count of moves, or a position in a league, says nothing of the game.
        let said = |role| {
            let text = cells.get(self.said.iter().rfind(|it| it.0 == role)?.1)?.trim();
            (Content::of(text) != Content::Number).then_some(if is_missing(text) {
                ""
            } else {
                text
            })
        };
        let has_cards = |text: &&str| Content::of(text).has_cards();
        let is_answer = self.answer.is_some_and(|column| !cell(cells, column).is_empty());
        let moves = said(Role::Moves).filter(|_| !is_answer).unwrap_or("");
        let rules = said(Role::Rules).filter(|text| !text.is_empty());
        let (position, stock) = (said(Role::Position).filter(has_cards), said(Role::Stock));
        let refuse = |fault: Fault| Invalid::new(position.unwrap_or(""), fault);
        let mut game = match (position, stock) {
            (None, _) if stock.filter(has_cards).is_none() => {
                self.deals.read(cells, names, options)?
            }
            (None, _) | (_, None) => Err(refuse("a position and its stock go together".into()))?,
            _ if !moves.is_empty() && !self.text(cells).is_empty() => Err(refuse(
                "the moves could follow the deal or the position: leave one out".into(),
            ))?,
            (Some(position), Some(stock)) => {
                options.reading.typed(position, stock).map_err(|it| refuse(it.into()))?
            }
        };
        if !moves.is_empty() {
            let later =
                parse_moves(moves).map_err(|error| Invalid::new(&game.to_string(), error))?;
            game.moves = [game.moves, later].concat().into();
        }
        let rules = rules
            .map(str::parse)
            .transpose()
            .map_err(|error| Invalid::new(&game.to_string(), error))?;
        Ok(rules.into_iter().fold(game, GameSpec::under))
    }
}
