//! A game in progress: the view, the stock in order, and the moves so far.

use crate::game::{Card, CardList, Deal, IllegalMove, InputError, Move, Position, Rules, View};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: View,
    view: View,
    /// The stock as it was at the start, dealt cards included.
    cards: CardList,
    moves: Vec<Move>,
}

impl Game {
    pub fn new(deal: &Deal, rules: Rules) -> Result<Self, InputError> {
        let view = Self::first_view(deal, rules)?;
        Ok(Self::starting_at(view, deal.last(view.unseen().len())))
    }

    pub fn from_seed(seed: u64, rules: Rules) -> Result<Self, InputError> {
        Self::new(&Deal::from_seed(seed, rules.ranks)?, rules)
    }

    pub(crate) fn first_view(deal: &Deal, rules: Rules) -> Result<View, InputError> {
        let mut view = View::empty(rules)?;
        if deal.ranks() != rules.ranks {
            return Err(InputError::RanksDiffer { deck: deal.ranks(), rules: rules.ranks });
        }
        view.deal(deal.cards());
        Ok(view)
    }

    /// A game that starts at `position`, with `stock` in dealt order.
    pub fn from_position(
        position: Position,
        stock: &[Card],
        rules: Rules,
    ) -> Result<Self, InputError> {
        Ok(Self::starting_at(View::new(rules, position, stock)?, stock))
    }

    pub(crate) fn starting_at(view: View, cards: &[Card]) -> Self {
        let cards = cards.try_into().expect("a stock is part of a deck");
        Self { start: view, view, cards, moves: Vec::new() }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn stock(&self) -> &[Card] {
        &self.cards[self.cards.len() - self.view.unseen().len()..]
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The deck that it was dealt from, unless it starts at some later position.
    pub fn deck(&self) -> Option<Deal> {
        let (rules, position) = (self.start.rules(), self.start.position());
        let first_deal = View::empty(rules).ok()?.next_deal().enumerate();
        let dealt =
            first_deal.map(|(at, column)| position.column(column).get(at / rules.columns).copied());
        let cards: Option<Vec<_>> = dealt.chain(self.cards.iter().copied().map(Some)).collect();
        let deck = Deal::new(&cards?, Some(rules.ranks)).ok()?;
        (Self::first_view(&deck, rules) == Ok(self.start)).then_some(deck)
    }

    #[must_use]
    pub fn restarted(&self) -> Self {
        Self::starting_at(self.start, &self.cards)
    }

    #[must_use]
    pub fn rewound(&self, count: usize) -> Self {
        let mut game = self.restarted();
        game.moves = self.moves[..count].to_vec();
        game.moves.iter().for_each(|&step| game.view.play(step, &self.cards));
        game
    }

    /// A game that starts where this one stands.
    #[must_use]
    pub fn without_history(&self) -> Self {
        Self::starting_at(self.view, self.stock())
    }

    /// Plays a move. An illegal one changes nothing.
    pub fn play(&mut self, attempt: Move) -> Result<(), IllegalMove> {
        self.view.check(attempt)?;
        self.view.play(attempt, &self.cards);
        self.moves.push(attempt);
        Ok(())
    }

    pub fn undo(&mut self) -> Option<Move> {
        let last = *self.moves.last()?;
        *self = self.rewound(self.moves.len() - 1);
        Some(last)
    }
}
