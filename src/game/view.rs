//! What a player can see, and which moves the rules allow there.

use rustc_hash::FxHashSet;

use super::column_set::Columns;
use super::deal::{check_in_deck, distinct};
use super::movegen::{Choices, Tops};
use crate::game::{
    CELL, Card, CardSet, Fill, IllegalMove, InputError, Move, Moves, Position, Reason, Rules,
};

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
        if let Some(card) = position.cell().filter(|_| !rules.cell) {
            return Err(InputError::NoCell(card));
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
            || (self.relocations().next().is_some()
                && seen.insert(self.position.sorted())
                && self.relocations().any(|step| self.after(step).reaches_a_discard(seen)))
    }

    /// Every legal move, by its columns.
    #[inline(always)]
    pub(crate) fn choices(&self) -> Choices {
        self.tops().choices(!self.unseen.is_empty())
    }

    /// The top cards that can be discarded, from left to right.
    pub fn discards(&self) -> impl Iterator<Item = Card> {
        self.position.tops_of(self.tops().beaten())
    }

    /// The legal fills, by card from left to right and then by gap; and then the moves to the cell.
    #[inline]
    pub fn relocations(&self) -> impl Iterator<Item = Move> {
        let Choices { movers, gaps, parkers, .. } = self.choices();
        let movers = if gaps.is_empty() { Columns::NONE } else { movers };
        let fills = self
            .position
            .tops_of(movers)
            .flat_map(move |card| gaps.iter().map(move |gap| Move::Fill(card, gap as u8)));
        fills.chain(self.position.tops_of(parkers).map(Move::Park))
    }

    /// After a win, a fill that gives an ace a column of its own, where the rules [ask for that](Rules::spreads_aces).
    pub fn spreading_fill(&self) -> Option<Move> {
        let is_crowded =
            |ace| self.position.under(ace).is_some() || self.position.cell() == Some(ace);
        let spreads = |step: &Move| matches!(*step, Move::Fill(ace, _) if is_crowded(ace));
        (self.rules.spreads_aces() && self.is_won()).then(|| self.relocations().find(spreads))?
    }

    /// Whether a deal is legal now.
    #[inline(always)]
    pub fn may_deal(&self) -> bool {
        self.choices().may_deal
    }

    /// Every legal move: discards, fills, moves to the cell, and the deal.
    #[inline(always)]
    pub fn legal_moves(&self) -> Moves {
        let (choices, mut moves) = (self.choices(), Moves::new());
        moves.extend(self.position.tops_of(choices.discards).map(Move::Discard));
        for card in self.position.tops_of(choices.movers) {
            moves.extend(choices.gaps.iter().map(|gap| Move::Fill(card, gap as u8)));
        }
        moves.extend(self.position.tops_of(choices.parkers).map(Move::Park));
        moves.extend(choices.may_deal.then_some(Move::Deal));
        moves
    }

    /// Whether `attempt` is legal.
    #[inline]
    pub fn allows(&self, attempt: Move) -> bool {
        let is_from =
            |columns: Columns| self.source(attempt).is_some_and(|at| columns.contains(at));
        match attempt {
            Move::Discard(_) => is_from(self.choices().discards),
            Move::Fill(_, gap) => {
                let Choices { movers, gaps, .. } = self.choices();
                gaps.contains(gap.into()) && is_from(movers)
            }
            Move::Park(_) => is_from(self.choices().parkers),
            Move::Deal => self.may_deal(),
        }
    }

    /// The column that a move takes its card from, or [`CELL`], if that card is on top.
    #[inline]
    pub fn source(&self, attempt: Move) -> Option<usize> {
        self.position.source_of(attempt.card()?)
    }

    /// Says why `attempt` is illegal, if it is.
    pub fn check(&self, attempt: Move) -> Result<(), IllegalMove> {
        if self.allows(attempt) {
            Ok(())
        } else {
            Err(IllegalMove { attempt, reason: self.reason(attempt) })
        }
    }

    /// The table after a legal move. A deal changes nothing that can be known
    /// beforehand; [`Table::deal`] lays its cards.
    #[must_use]
    #[inline(always)]
    pub fn after(mut self, legal: Move) -> Self {
        self.make(legal);
        self
    }

    /// The same in place.
    #[inline(always)]
    fn make(&mut self, legal: Move) {
        debug_assert_eq!(self.check(legal), Ok(()));
        match legal {
            Move::Discard(card) => self.position.lift(card),
            Move::Fill(card, gap) => {
                self.position.lift(card);
                self.position.push(gap.into(), card);
            }
            Move::Park(card) => {
                self.position.lift(card);
                self.position.push(CELL, card);
            }
            Move::Deal => {}
        }
    }

    /// Makes any legal move. The `stock` is as for [`Table::deal_on`].
    #[inline(always)]
    pub(crate) fn play(&mut self, legal: Move, stock: &[Card]) {
        self.make(legal);
        if legal == Move::Deal {
            self.deal_on(stock);
        }
    }

    /// Discards every beaten card that is not `staying`, and those that this uncovers, and reports
    /// each.
    #[inline(always)]
    pub(crate) fn settle(&mut self, staying: CardSet, mut report: impl FnMut(Card)) {
        while let Some(column) = self.tops().beaten_but(staying).iter().next() {
            report(self.position.lift_from(column));
        }
    }

    /// The column of each card that the next deal lays.
    #[inline(always)]
    pub fn next_deal(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<> {
        self.rules.next_deal(self.unseen.len(), self.tops().gaps())
    }

    /// Makes one deal from `stock`, which starts with enough distinct unseen cards for it.
    #[inline(always)]
    pub fn deal(&mut self, stock: &[Card]) {
        for (column, &card) in self.next_deal().zip(stock) {
            debug_assert!(self.unseen.contains(card));
            self.unseen.remove(card);
            self.position.push(column, card);
        }
    }

    /// The same from a stock as it was some deals ago, which ends in the unseen cards.
    #[inline(always)]
    pub(crate) fn deal_on(&mut self, stock: &[Card]) {
        self.deal(&stock[stock.len() - self.unseen.len()..]);
    }

    #[inline(always)]
    fn tops(&self) -> Tops<'_> {
        Tops::of(&self.position, &self.rules)
    }

    /// Why a move is not allowed. This only explains: what is legal, the [`Tops`] say.
    #[cold]
    fn reason(&self, illegal: Move) -> Reason {
        let (rules, position) = (self.rules, &self.position);
        match illegal {
            Move::Deal if self.unseen.is_empty() => Reason::StockEmpty,
            Move::Deal => match self.discards().next().filter(|_| rules.must_discard) {
                Some(card) => Reason::MustDiscard(card),
                None => Reason::MustFill(position.gaps().next().unwrap_or_default()),
            },
            Move::Park(_) if !rules.cell => Reason::NoCell,
            Move::Discard(card) | Move::Park(card) if position.cell() == Some(card) => {
                Reason::InCell(card)
            }
            Move::Discard(card) | Move::Fill(card, _) | Move::Park(card)
                if self.source(illegal).is_none() =>
            {
                if position.cards().contains(card) {
                    Reason::Covered(card)
                } else {
                    Reason::NotOnTable(card)
                }
            }
            Move::Discard(card) if card.is_ace() => Reason::AceStays,
            Move::Discard(_) if rules.beneath => Reason::UnbeatenBeneath,
            Move::Discard(_) => Reason::Unbeaten,
            Move::Park(card) => Reason::CellFull(position.cell().unwrap_or(card)),
            Move::Fill(card, column) => match (usize::from(column), rules.fill) {
                (column, _) if column >= position.width() => Reason::NoSuchColumn(column),
                (column, _) if position.top(column).is_some() => Reason::NotAGap(column),
                (_, Fill::None) => Reason::NoFills,
                (_, Fill::Aces) if !card.is_ace() => Reason::OnlyAces,
                _ => Reason::Alone(card),
            },
        }
    }
}
