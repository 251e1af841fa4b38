//! What a player can see, and which moves the rules allow there.

use rustc_hash::FxHashSet;

use crate::columns::Columns;
use crate::deal::{check_in_deck, distinct};
use crate::tops::{Choices, Tops};
use crate::{Card, CardSet, Fill, IllegalMove, InputError, Move, Moves, Position, Reason, Rules};

/// A game without the order of its stock: all that a player who cannot peek may know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    rules: Rules,
    position: Position,
    unseen: CardSet,
}

impl Table {
    /// The table before the first deal.
    pub fn empty(rules: Rules) -> Result<Self, InputError> {
        let rules = rules.checked()?;
        Ok(Self { rules, position: Position::empty(rules.columns), unseen: rules.deck() })
    }

    /// A table in the middle of a game. Cards neither in `position` nor `unseen` are discarded.
    pub fn new(rules: Rules, position: Position, unseen: &[Card]) -> Result<Self, InputError> {
        let rules = rules.checked()?;
        if position.width() != rules.columns {
            let (position, rules) = (position.width(), rules.columns);
            return Err(InputError::ColumnsDiffer { position, rules });
        }
        let remaining = distinct(position.cards().iter().chain(unseen.iter().copied()))?;
        check_in_deck(remaining, rules.ranks)?;
        let missing_aces = CardSet::ACES - remaining;
        if !missing_aces.is_empty() {
            return Err(InputError::MissingAces(missing_aces));
        }
        Ok(Self { rules, position, unseen: remaining - position.cards() })
    }

    /// A table whose parts are known to fit together.
    pub(crate) fn of(rules: Rules, position: Position, unseen: CardSet) -> Self {
        Self { rules, position, unseen }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The columns.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The cards still in the stock.
    pub fn unseen(&self) -> CardSet {
        self.unseen
    }

    /// The non-aces not yet discarded, those in the stock included.
    pub fn left(&self) -> usize {
        ((self.position.cards() | self.unseen) - CardSet::ACES).len()
    }

    /// Whether only the four aces remain.
    pub fn is_won(&self) -> bool {
        self.left() == 0
    }

    /// Whether the stock is empty and no sequence of moves reaches a discard.
    pub fn is_over(&self) -> bool {
        self.unseen.is_empty() && !self.reaches_a_discard(&mut FxHashSet::default())
    }

    fn reaches_a_discard(&self, seen: &mut FxHashSet<Position>) -> bool {
        !self.tops().beaten().is_empty()
            || (self.fills().next().is_some()
                && seen.insert(self.position)
                && self.fills().any(|fill| self.after(fill).reaches_a_discard(seen)))
    }

    /// Every legal move, by its columns.
    pub(crate) fn choices(&self) -> Choices {
        self.tops().choices(!self.unseen.is_empty())
    }

    /// The top cards that can be discarded, from left to right.
    pub fn discards(&self) -> impl Iterator<Item = Card> {
        self.tops().beaten().iter().filter_map(|column| self.position.top(column))
    }

    /// The legal fills, by card from left to right and then by gap.
    pub fn fills(&self) -> impl Iterator<Item = Move> {
        let gaps = self.tops().gaps();
        let movers = if gaps.is_empty() { Columns::NONE } else { self.tops().movers() };
        let cards = movers.iter().filter_map(|column| self.position.top(column));
        cards.flat_map(move |card| gaps.iter().map(move |gap| Move::Fill(card, gap as u8)))
    }

    /// After a win, a fill that takes one ace off another, where the rules [ask for that](Rules::spreads_aces).
    pub fn spreading_fill(&self) -> Option<Move> {
        let unstacks = |fill: &Move| matches!(fill, Move::Fill(ace, _) if !self.is_alone(*ace));
        (self.rules.spreads_aces() && self.is_won()).then(|| self.fills().find(unstacks))?
    }

    /// Whether a deal is legal now.
    pub fn may_deal(&self) -> bool {
        self.check_deal().is_ok()
    }

    /// Every legal move: discards, then fills, then the deal.
    pub fn legal_moves(&self) -> Moves {
        let discards = self.discards().map(Move::Discard);
        discards.chain(self.fills()).chain(self.may_deal().then_some(Move::Deal)).collect()
    }

    /// The column that a move takes its card from, if that card is on top of one.
    pub fn source(&self, attempt: Move) -> Option<usize> {
        match attempt {
            Move::Discard(card) | Move::Fill(card, _) => self.position.column_under(card),
            Move::Deal => None,
        }
    }

    /// Says why `attempt` is illegal, if it is.
    pub fn check(&self, attempt: Move) -> Result<(), IllegalMove> {
        match attempt {
            Move::Discard(card) => self.check_discard(card),
            Move::Fill(card, column) => self.check_fill(card, column.into()),
            Move::Deal => self.check_deal(),
        }
        .map_err(|reason| IllegalMove { attempt, reason })
    }

    /// The table after a legal discard or fill. A deal changes nothing that can be known
    /// beforehand; [`Table::deal`] lays its cards.
    #[must_use]
    pub fn after(mut self, legal: Move) -> Self {
        debug_assert_eq!(self.check(legal), Ok(()));
        match legal {
            Move::Discard(card) => self.position.lift(card),
            Move::Fill(card, gap) => {
                self.position.lift(card);
                self.position.push(gap.into(), card);
            }
            Move::Deal => {}
        }
        self
    }

    /// Makes one deal from `stock`, which starts with enough distinct unseen cards for it.
    pub fn deal(&mut self, stock: &[Card]) {
        for (column, &card) in self.rules.next_deal(self.unseen.len()).zip(stock) {
            debug_assert!(self.unseen.contains(card));
            self.unseen.remove(card);
            self.position.push(column, card);
        }
    }

    #[inline(always)]
    fn tops(&self) -> Tops<'_> {
        Tops::new(self.position.showing(), &self.rules)
    }

    fn check_discard(&self, card: Card) -> Result<(), Reason> {
        self.check_in_play(card)?;
        if card.is_ace() {
            return Err(Reason::AceStays);
        }
        let beaten = self.position.tops().any(|top| top.beats().contains(card));
        if beaten { Ok(()) } else { Err(Reason::Unbeaten) }
    }

    fn check_fill(&self, card: Card, column: usize) -> Result<(), Reason> {
        self.check_in_play(card)?;
        if column >= self.position.width() {
            return Err(Reason::NoSuchColumn(column));
        }
        if self.position.top(column).is_some() {
            return Err(Reason::NotAGap(column));
        }
        match self.rules.fill {
            Fill::None => Err(Reason::NoFills),
            Fill::Aces if !card.is_ace() => Err(Reason::OnlyAces),
            _ if !self.rules.lone_moves && self.is_alone(card) => Err(Reason::Alone(card)),
            _ => Ok(()),
        }
    }

    fn check_deal(&self) -> Result<(), Reason> {
        if self.unseen.is_empty() {
            return Err(Reason::StockEmpty);
        }
        if self.rules.must_discard
            && let Some(card) = self.discards().next()
        {
            return Err(Reason::MustDiscard(card));
        }
        if self.tops().owes_a_fill()
            && let Some(gap) = self.position.gaps().next()
        {
            return Err(Reason::MustFill(gap));
        }
        Ok(())
    }

    fn check_in_play(&self, card: Card) -> Result<(), Reason> {
        match self.position.column_under(card) {
            Some(_) => Ok(()),
            None if self.position.cards().contains(card) => Err(Reason::Covered(card)),
            None => Err(Reason::NotOnTable(card)),
        }
    }

    fn is_alone(&self, top: Card) -> bool {
        self.position.under(top).is_none()
    }
}
