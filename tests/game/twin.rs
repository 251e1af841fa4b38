//! The rules once more, slowly and plainly, sharing no logic with the crate.

use std::collections::HashSet;

use aceshigh::{Card, Dealing, FillRule, Game, Move, Rules};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Twin {
    rules: Rules,
    columns: Vec<Vec<Card>>,
    cell: Option<Card>,
    stock: Vec<Card>,
}

impl Twin {
    pub fn new(deck: &[Card], rules: Rules) -> Self {
        Self { rules, columns: vec![Vec::new(); rules.columns], cell: None, stock: deck.to_vec() }
            .dealt()
    }

    pub fn of(game: &Game) -> Self {
        let (rules, position) = (game.view().rules(), game.view().position());
        let columns = (0..rules.columns).map(|column| position.column(column).to_vec()).collect();
        Self { rules, columns, cell: position.cell(), stock: game.stock().to_vec() }
    }

    /// Each legal move, and where it leads.
    pub fn successors(&self) -> Vec<(Move, Self)> {
        let (discards, fills) = (self.discards(), self.fills());
        let gaps = |twin: &Self| twin.columns.iter().filter(|cards| cards.is_empty()).count();
        let must_discard = self.rules.must_discard && !discards.is_empty();
        let must_fill =
            self.rules.must_fill && fills.iter().any(|(_, after)| gaps(after) < gaps(self));
        let mut all = [discards, fills, self.cell_moves()].concat();
        if !(self.stock.is_empty() || must_discard || must_fill) {
            all.push((Move::Deal, self.clone().dealt()));
        }
        all
    }

    pub fn left(&self) -> usize {
        self.columns
            .iter()
            .flatten()
            .chain(&self.cell)
            .chain(&self.stock)
            .filter(|card| card.rank() < 12)
            .count()
    }

    pub fn is_over(&self) -> bool {
        if !self.stock.is_empty() {
            return false;
        }
        let (mut seen, mut open) = (HashSet::new(), vec![self.clone()]);
        while let Some(twin) = open.pop() {
            if twin.left() < self.left() {
                return false;
            }
            if seen.insert(twin.clone()) {
                open.extend(twin.successors().into_iter().map(|(_, after)| after));
            }
        }
        true
    }

    fn tops(&self) -> impl Iterator<Item = (usize, Card)> {
        self.columns.iter().enumerate().filter_map(|(from, cards)| Some((from, *cards.last()?)))
    }

    fn discards(&self) -> Vec<(Move, Self)> {
        let mut discards = Vec::new();
        for (from, card) in self.tops() {
            let beneath = self.columns[from].iter().rev().nth(1).filter(|_| self.rules.beneath);
            let mut rivals = self.tops().map(|(_, top)| top).chain(beneath.copied());
            if rivals.any(|rival| rival.suit() == card.suit() && rival.rank() > card.rank()) {
                let mut after = self.clone();
                after.columns[from].pop();
                discards.push((Move::Discard(card), after));
            }
        }
        discards
    }

    fn fills(&self) -> Vec<(Move, Self)> {
        let mut fills = Vec::new();
        let places = self.columns.iter().enumerate().flat_map(|(from, cards)| {
            cards.iter().enumerate().rev().map(move |(height, &card)| (from, height, card))
        });
        for (from, height, card) in places {
            let is_top = height + 1 == self.columns[from].len();
            let may_fill = match self.rules.fill {
                FillRule::Any => is_top,
                FillRule::Aces => is_top && card.rank() == 12,
                FillRule::None => false,
                FillRule::Stacks => true,
            };
            let may_leave = height > 0 || self.rules.lone_moves;
            for to in 0..self.columns.len() {
                if may_fill && may_leave && self.columns[to].is_empty() {
                    let mut after = self.clone();
                    after.columns[to] = after.columns[from].split_off(height);
                    fills.push((Move::Fill(card, to as u8), after));
                }
            }
        }
        fills
    }

    fn cell_moves(&self) -> Vec<(Move, Self)> {
        let mut moves = Vec::new();
        for (at, cards) in self.columns.iter().enumerate().filter(|_| self.rules.cell) {
            let mut after = self.clone();
            match (self.cell, cards.last()) {
                (Some(card), None) => {
                    after.columns[at].extend(after.cell.take());
                    moves.push((Move::Fill(card, at as u8), after));
                }
                (None, Some(&card)) => {
                    after.cell = after.columns[at].pop();
                    moves.push((Move::ToCell(card), after));
                }
                _ => {}
            }
        }
        moves
    }

    fn dealt(mut self) -> Self {
        let width = self.columns.len();
        if self.rules.dealing == Dealing::Gaps && self.columns.iter().any(Vec::is_empty) {
            for cards in self.columns.iter_mut().filter(|cards| cards.is_empty()) {
                cards.extend(self.stock.drain(..self.stock.len().min(1)));
            }
            return self;
        }
        let (mut column, count) = match self.rules.dealing {
            Dealing::Card => ((4 * self.rules.ranks - self.stock.len()) % width, 1),
            Dealing::Row | Dealing::Gaps => (0, width.min(self.stock.len())),
            Dealing::All => (0, self.stock.len()),
        };
        for card in self.stock.drain(..count) {
            self.columns[column].push(card);
            column = (column + 1) % width;
        }
        self
    }
}
