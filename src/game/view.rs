//! What a player can see, and which moves the rules allow there.

use std::iter::successors;

use arrayvec::ArrayVec;
use rustc_hash::FxHashSet;

use super::column_set::ColumnSet;
use super::deal::{check_in_deck, distinct};
use super::movegen::{MoveGen, MoveMask};
use super::rng::{SplitMix64, hash_cards, mix};
use crate::game::{
    CELL, Card, CardSet, DECK_SIZE, Dealing, FillRule, IllegalMove, IllegalReason, InputError,
    MAX_COLUMNS, Move, Position, Rules, SUITS,
};

/// The legal moves of one view. The most come with stacks and the deck in one column: each card
/// into each gap, a discard, and a move to the cell.
pub type MoveList = ArrayVec<Move, { DECK_SIZE * (MAX_COLUMNS - 1) + 2 }>;

/// A game without the order of its stock: all that a player who cannot peek may know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    rules: Rules,
    position: Position,
    unseen: CardSet,
}

impl View {
    pub fn empty(rules: Rules) -> Result<Self, InputError> {
        let rules = rules.checked()?;
        Ok(Self { rules, position: Position::empty(rules.columns), unseen: rules.deck() })
    }

    /// A view in the middle of a game. Cards neither in `position` nor `unseen` are discarded.
    pub fn new(rules: Rules, position: Position, unseen: &[Card]) -> Result<Self, InputError> {
        let rules = rules.checked()?;
        if position.width() != rules.columns {
            let (position, rules) = (position.width(), rules.columns);
            Err(format!("the position has {position} columns but the rules have {rules}"))?;
        }
        if let Some(card) = position.cell().filter(|_| !rules.cell) {
            Err(format!("the position has {card} in a cell, but these rules have none"))?;
        }
        let remaining = distinct(position.cards().iter().chain(unseen.iter().copied()))?;
        check_in_deck(remaining, rules.ranks)?;
        let missing_aces = CardSet::ACES - remaining;
        if !missing_aces.is_empty() {
            return Err(InputError::MissingAces(missing_aces));
        }
        Ok(Self { rules, position, unseen: remaining - position.cards() })
    }

    /// A view in the middle of a game. Cards neither in `position` nor `discarded` are unseen.
    pub fn with_discarded(
        rules: Rules,
        position: Position,
        discarded: &[Card],
    ) -> Result<Self, InputError> {
        let seen = distinct(position.cards().iter().chain(discarded.iter().copied()))?;
        check_in_deck(seen, rules.ranks)?;
        Self::new(rules, position, &Vec::from_iter((rules.deck() - seen).iter()))
    }

    /// A view whose parts are known to fit together.
    pub(crate) fn of(rules: Rules, position: Position, unseen: CardSet) -> Self {
        Self { rules, position, unseen }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn unseen(&self) -> CardSet {
        self.unseen
    }

    /// The non-aces not yet discarded, those in the stock included.
    #[inline(always)]
    pub fn left(&self) -> usize {
        self.position.count() + self.unseen.len() - SUITS
    }

    pub fn is_won(&self) -> bool {
        self.left() == 0
    }

    /// Whether the stock is empty and no sequence of moves reaches a discard.
    pub fn is_over(&self) -> bool {
        self.unseen.is_empty() && !self.reaches_a_discard(&mut FxHashSet::default())
    }

    fn reaches_a_discard(&self, seen: &mut FxHashSet<Position>) -> bool {
        !self.movegen().beaten_except(CardSet::EMPTY).is_empty()
            || (self.relocations().next().is_some()
                && seen.insert(self.position.sorted())
                && self.relocations().any(|step| self.after(step).reaches_a_discard(seen)))
    }

    #[inline(always)]
    pub(crate) fn move_mask(&self) -> MoveMask {
        self.movegen().move_mask(!self.unseen.is_empty())
    }

    #[inline(always)]
    pub(crate) fn gaps(&self) -> ColumnSet {
        self.movegen().gaps()
    }

    /// The top cards that can be discarded, from left to right.
    pub fn discards(&self) -> impl Iterator<Item = Card> {
        self.position.tops_of(self.movegen().beaten_except(CardSet::EMPTY))
    }

    /// The cards that may fill a gap from the columns that are a mask's `movers`: from left to
    /// right, and with stacks from each top down.
    #[inline(always)]
    pub(crate) fn fillers(&self, movers: ColumnSet) -> impl Iterator<Item = Card> {
        let (position, Rules { fill, lone_moves, .. }) = (&self.position, self.rules);
        let deeper = move |&card: &Card| {
            let under = (fill == FillRule::Stacks).then(|| position.under(card))?;
            under.filter(|&under| lone_moves || position.under(under).is_some())
        };
        position.tops_of(movers).flat_map(move |top| successors(Some(top), deeper))
    }

    /// The legal fills, by card and then by gap; and then the moves to the cell.
    #[inline]
    pub fn relocations(&self) -> impl Iterator<Item = Move> {
        let MoveMask { movers, gaps, to_cell, .. } = self.move_mask();
        let movers = if gaps.is_empty() { ColumnSet::NONE } else { movers };
        let fills = self
            .fillers(movers)
            .flat_map(move |card| gaps.iter().map(move |gap| Move::Fill(card, gap as u8)));
        fills.chain(self.position.tops_of(to_cell).map(Move::ToCell))
    }

    /// After a win, a fill that gives an ace a column of its own, where the rules [ask for
    /// that](Rules::spreads_aces).
    pub fn spreading_fill(&self) -> Option<Move> {
        let is_crowded =
            |ace| self.position.under(ace).is_some() || self.position.cell() == Some(ace);
        let spreads = |step: &Move| matches!(*step, Move::Fill(ace, _) if is_crowded(ace));
        (self.rules.spreads_aces() && self.is_won()).then(|| self.relocations().find(spreads))?
    }

    #[inline(always)]
    pub fn may_deal(&self) -> bool {
        self.move_mask().may_deal
    }

    /// Every legal move: discards, fills, moves to the cell, and the deal.
    #[inline(always)]
    pub fn legal_moves(&self) -> MoveList {
        let (mask, mut moves) = (self.move_mask(), MoveList::new());
        moves.extend(self.position.tops_of(mask.discards).map(Move::Discard));
        for card in self.fillers(mask.movers).take_while(|_| !mask.gaps.is_empty()) {
            moves.extend(mask.gaps.iter().map(|gap| Move::Fill(card, gap as u8)));
        }
        moves.extend(self.position.tops_of(mask.to_cell).map(Move::ToCell));
        moves.extend(mask.may_deal.then_some(Move::Deal));
        moves
    }

    #[inline]
    pub fn is_legal(&self, attempt: Move) -> bool {
        let is_from =
            |columns: ColumnSet| self.source(attempt).is_some_and(|at| columns.contains(at));
        match attempt {
            Move::Discard(_) => is_from(self.move_mask().discards),
            Move::Fill(card, gap) => {
                let MoveMask { movers, gaps, .. } = self.move_mask();
                gaps.contains(gap.into()) && self.fillers(movers).any(|filler| filler == card)
            }
            Move::ToCell(_) => is_from(self.move_mask().to_cell),
            Move::Deal => self.may_deal(),
        }
    }

    /// The column that a move takes its card from, or [`CELL`], if that card is on top or
    /// may move as a stack.
    #[inline]
    pub fn source(&self, attempt: Move) -> Option<usize> {
        match (attempt, self.rules.fill) {
            (Move::Fill(card, _), FillRule::Stacks) => self.position.pile_of(card),
            _ => self.position.source_of(attempt.card()?),
        }
    }

    /// The move from the pile `source` to the pile `target`, or a discard without a target. Piles
    /// count from 0, with any cell last. An error is the reason why there is no such move.
    pub fn move_between(&self, source: i64, target: Option<i64>) -> Result<Move, String> {
        let pile = |index: i64| match usize::try_from(index) {
            Ok(column) if column < self.rules.columns => Ok(column),
            Ok(cell) if cell < self.rules.piles() => Ok(CELL),
            _ => Err(format!("the columns' indexes run from 0 to {}", self.rules.piles() - 1)),
        };
        let card = self.position.top(pile(source)?);
        let card = card.ok_or_else(|| format!("columns[{source}] is empty"))?;
        Ok(match target.map(pile).transpose()? {
            None => Move::Discard(card),
            Some(CELL) => Move::ToCell(card),
            Some(gap) => Move::Fill(card, gap as u8),
        })
    }

    pub fn check(&self, attempt: Move) -> Result<(), IllegalMove> {
        let illegal = || IllegalMove { attempt, reason: self.reason(attempt) };
        self.is_legal(attempt).then_some(()).ok_or_else(illegal)
    }

    /// The view after a legal move. A deal changes nothing that can be known
    /// beforehand; [`View::deal`] lays its cards.
    #[must_use]
    #[inline(always)]
    pub fn after(mut self, legal: Move) -> Self {
        if legal != Move::Deal {
            self.play(legal, &[]);
        }
        self
    }

    /// Makes any legal move. A deal takes its cards as [`View::deal_from_deck`] does.
    #[inline(always)]
    pub(crate) fn play(&mut self, legal: Move, stock: &[Card]) {
        debug_assert_eq!(self.check(legal), Ok(()));
        match legal {
            Move::Discard(card) => self.position.remove_top(card),
            Move::Fill(card, gap) => self.position.move_stack(card, gap.into()),
            Move::ToCell(card) => {
                self.position.remove_top(card);
                self.position.push(CELL, card);
            }
            Move::Deal => self.deal_from_deck(stock),
        }
    }

    /// Discards every beaten card that is not `kept`, and those that this uncovers, and reports
    /// each.
    #[inline(always)]
    pub(crate) fn auto_discard(&mut self, kept: CardSet, mut report: impl FnMut(Card)) {
        while self.movegen().has_discard()
            && let Some(column) = self.movegen().beaten_except(kept).iter().next()
        {
            report(self.position.pop(column));
        }
    }

    /// The column of each card that the next deal lays.
    #[inline(always)]
    pub fn next_deal(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<> {
        self.rules.next_deal(self.unseen.len(), self.gaps())
    }

    /// Makes one deal from `stock`, which starts with enough distinct unseen cards for it.
    #[inline(always)]
    pub fn deal(&mut self, stock: &[Card]) {
        let row = self.rules.next_row(self.unseen.len(), self.gaps());
        let mut cards = stock[..stock.len().min(self.unseen.len())].iter();
        loop {
            for (column, &card) in row.iter().zip(&mut cards) {
                debug_assert!(self.unseen.contains(card));
                self.unseen.remove(card);
                self.position.push(column, card);
            }
            if self.rules.dealing != Dealing::All || cards.as_slice().is_empty() {
                break;
            }
        }
    }

    /// Makes one deal from a whole deck or an earlier stock, either of which ends in the unseen
    /// cards.
    #[inline(always)]
    pub(crate) fn deal_from_deck(&mut self, stock: &[Card]) {
        self.deal(&stock[stock.len() - self.unseen.len()..]);
    }

    /// A generator that is seeded by what can be seen, and by nothing else.
    pub(crate) fn rng(&self) -> SplitMix64 {
        let columns = (0..self.rules.columns).map(|at| hash_cards(self.position.top_down(at)));
        SplitMix64(columns.fold(self.unseen.bits(), |seed, column| mix(seed) ^ column))
    }

    #[inline(always)]
    fn movegen(&self) -> MoveGen<'_> {
        MoveGen::of(&self.position, &self.rules)
    }

    /// Why a move is illegal. This only explains: [`MoveGen`] alone decides what is legal.
    #[cold]
    fn reason(&self, illegal: Move) -> IllegalReason {
        let (rules, position) = (self.rules, &self.position);
        match illegal {
            Move::Deal if self.unseen.is_empty() => IllegalReason::StockEmpty,
            Move::Deal => match self.discards().next().filter(|_| rules.must_discard) {
                Some(card) => IllegalReason::MustDiscard(card),
                None => IllegalReason::MustFill(position.gaps().next().unwrap_or_default()),
            },
            Move::ToCell(_) if !rules.cell => IllegalReason::NoCell,
            Move::Discard(card) | Move::ToCell(card) if position.cell() == Some(card) => {
                IllegalReason::InCell(card)
            }
            Move::Discard(card) | Move::Fill(card, _) | Move::ToCell(card)
                if self.source(illegal).is_none() =>
            {
                if position.cards().contains(card) {
                    IllegalReason::Covered(card)
                } else {
                    IllegalReason::NotOnTable(card)
                }
            }
            Move::Discard(card) if card.is_ace() => IllegalReason::AceStays,
            Move::Discard(_) if rules.beneath => IllegalReason::UnbeatenBeneath,
            Move::Discard(_) => IllegalReason::Unbeaten,
            Move::ToCell(card) => IllegalReason::CellFull(position.cell().unwrap_or(card)),
            Move::Fill(card, column) => match (usize::from(column), rules.fill) {
                (column, _) if column >= position.width() => IllegalReason::NoSuchColumn(column),
                (column, _) if position.top(column).is_some() => IllegalReason::NotAGap(column),
                (_, FillRule::None) => IllegalReason::NoFills,
                (_, FillRule::Aces) if !card.is_ace() => IllegalReason::OnlyAces,
                _ if position.source_of(card).is_none() => IllegalReason::WholeColumn(card),
                _ => IllegalReason::Alone(card),
            },
        }
    }
}
