//! A canonical key for positions that are sure to have the same best score.

use crate::game::{Card, CardSet, FillRule, Game, MAX_COLUMNS, Move, Position, View};
use crate::solver::Pruning;
use crate::solver::pruning::{dead_weight, eager_discards, late_fills, spent_cards};

/// A position without the cards that the [pruning rules](crate::solver::pruning) discard
/// automatically, and with its interchangeable columns sorted. Once the stock is empty, all columns
/// are interchangeable. Before that, only the gaps and the lone cards that can move between them
/// are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CanonicalKey {
    /// The position after the deal, which no other move reaches.
    Dealt,
    /// The set of cards in each column, and the card in the cell. Only a deal lays a card on
    /// another, so a set fixes their order.
    Columns([u64; MAX_COLUMNS], Option<Card>),
}

impl CanonicalKey {
    /// The key of the position of `game`, after `step` if there is one.
    pub fn of(game: &Game, step: Option<Move>, pruning: Pruning) -> Self {
        let (rules, stock) = (game.view().rules(), game.view().unseen());
        let view = match step {
            Some(Move::Deal) if !lets_every_fill_wait(game, pruning) => return Self::Dealt,
            Some(step) => game.view().after(step),
            None => *game.view(),
        };
        let mut position = *view.position();
        while let Some(card) = free_discard(&position, &view, pruning) {
            position.remove_top(card);
        }
        let has_gap = position.gaps().next().is_some();
        let may_fill = |card: Card| {
            rules.fill == FillRule::Any || (rules.fill == FillRule::Aces && card.is_ace())
        };
        let is_lone_mover = |card| has_gap && may_fill(card) && position.under(card).is_none();
        let is_free = |column| rules.lone_moves && position.top(column).is_none_or(is_lone_mover);
        let mut columns = [0; MAX_COLUMNS];
        for (column, cards) in columns.iter_mut().enumerate().take(rules.columns) {
            *cards = position.top_down(column).collect::<CardSet>().bits();
        }
        let free = (0..rules.columns).filter(|&column| stock.is_empty() || is_free(column));
        for one in free.clone() {
            for other in free.clone().filter(|&other| other > one) {
                if columns[one] > columns[other] {
                    columns.swap(one, other);
                }
            }
        }
        Self::Columns(columns, position.cell())
    }
}

/// A top card that can be discarded at no cost, under the rules and with the stock of `view`.
fn free_discard(position: &Position, view: &View, pruning: Pruning) -> Option<Card> {
    let (rules, stock) = (view.rules(), view.unseen());
    let is_eager =
        pruning.eager_discards && eager_discards::first_round(rules, stock.len()) == Some(0);
    let is_spent = |card: Card| {
        pruning.spent_cards
            && spent_cards::holds(rules)
            && !spent_cards::unspent(position.cards() | stock).contains(card)
    };
    let drops_dead_weight =
        pruning.dead_weight && dead_weight::holds(rules) && position.gaps().next().is_some();
    let tops: CardSet = position.tops().collect();
    position.tops().find(|&card| {
        let beaters =
            tops | position.under(card).into_iter().filter(|_| drops_dead_weight).collect();
        !(card.beaten_by() & beaters).is_empty() && (is_eager || is_spent(card))
    })
}

/// The next card and its column, if it may be dealt now and [fills may wait](late_fills) for it.
fn next_card(game: &Game, pruning: Pruning) -> Option<(Card, usize)> {
    let (rules, stock) = (game.view().rules(), game.stock());
    let holds = pruning.late_fills && late_fills::holds(rules) && game.view().may_deal();
    holds.then(|| Some((stock[0], game.view().next_deal().next()?)))?
}

/// Whether the next card goes without a trace, so that the deal keeps every line open.
fn lets_every_fill_wait(game: &Game, pruning: Pruning) -> bool {
    let position = game.view().position();
    next_card(game, pruning).is_some_and(|(card, _)| {
        position.gaps().next().is_some() && position.tops().any(|top| top.beats().contains(card))
    })
}

/// Whether `fill` leaves no move but the deal, and could as well be made after it.
pub fn can_wait(game: &Game, fill: Move, pruning: Pruning) -> bool {
    let (Move::Fill(card, gap), Some((_, next))) = (fill, next_card(game, pruning)) else {
        return false;
    };
    let after = game.view().after(fill);
    usize::from(gap) != next
        && game.view().position().top(next) != Some(card)
        && after.discards().next().is_none()
        && after.position().gaps().next().is_none()
}
