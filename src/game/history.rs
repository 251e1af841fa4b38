//! A game in progress: the table, the stock in order, and the moves so far.

use crate::game::{Card, Cards, Deal, IllegalMove, InputError, Move, Position, Rules, Table};

/// A game that can be played and taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Table,
    table: Table,
    /// The stock as it was at the start, dealt cards included.
    cards: Cards,
    history: Vec<Move>,
}

impl Game {
    /// A new game, with its first deal made.
    pub fn new(deal: &Deal, rules: Rules) -> Result<Self, InputError> {
        let table = Self::first_table(deal, rules)?;
        Ok(Self::starting_at(table, deal.last(table.unseen().len())))
    }

    /// The table after the first deal.
    pub(crate) fn first_table(deal: &Deal, rules: Rules) -> Result<Table, InputError> {
        let mut table = Table::empty(rules)?;
        if deal.ranks() != rules.ranks {
            return Err(InputError::RanksDiffer { deck: deal.ranks(), rules: rules.ranks });
        }
        table.deal(deal.cards());
        Ok(table)
    }

    /// A game that starts at `position`, with `stock` in dealt order.
    pub fn from_position(
        position: Position,
        stock: &[Card],
        rules: Rules,
    ) -> Result<Self, InputError> {
        Ok(Self::starting_at(Table::new(rules, position, stock)?, stock))
    }

    pub(crate) fn starting_at(table: Table, cards: &[Card]) -> Self {
        Self {
            start: table,
            table,
            cards: cards.try_into().expect("a stock is part of a deck"),
            history: Vec::new(),
        }
    }

    /// What a player can see.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The undealt cards, the next one first.
    pub fn stock(&self) -> &[Card] {
        &self.cards[self.cards.len() - self.table.unseen().len()..]
    }

    /// The moves played so far.
    pub fn history(&self) -> &[Move] {
        &self.history
    }

    /// The deck that it was dealt from, unless it starts at some later position.
    pub fn deck(&self) -> Option<Deal> {
        let (rules, position) = (self.start.rules(), self.start.position());
        let first_deal = Table::empty(rules).ok()?.next_deal().enumerate();
        let dealt =
            first_deal.map(|(at, column)| position.column(column).get(at / rules.columns).copied());
        let cards: Option<Vec<_>> = dealt.chain(self.cards.iter().copied().map(Some)).collect();
        let deck = Deal::new(&cards?, Some(rules.ranks)).ok()?;
        (Self::first_table(&deck, rules) == Ok(self.start)).then_some(deck)
    }

    /// This game before its first move.
    #[must_use]
    pub fn restarted(&self) -> Self {
        Self::starting_at(self.start, &self.cards)
    }

    /// A game that starts where this one stands.
    #[must_use]
    pub fn restarted_here(&self) -> Self {
        Self::starting_at(self.table, self.stock())
    }

    /// Plays a move. An illegal one changes nothing.
    pub fn play(&mut self, attempt: Move) -> Result<(), IllegalMove> {
        self.table.check(attempt)?;
        self.table.play(attempt, &self.cards);
        self.history.push(attempt);
        Ok(())
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.history.pop()?;
        self.table = self.start;
        for &step in &self.history {
            self.table.play(step, &self.cards);
        }
        Some(last)
    }
}
