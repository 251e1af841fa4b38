//! A view as a row of numbers from 0 to 1, for a plain network to learn from.
//!
//! Card indexes would leave it to find out which of 52 cards beats which. So a card is described by
//! what it beats and what beats it, and what is learned about one suit holds for all.

use arrayvec::ArrayVec;

use crate::game::{CELL, Card, CardSet, DECK_SIZE, FillRule, MAX_COLUMNS, RANKS, Rules, View};

/// How many cards of each pile are described, from its top down.
const DEPTH: usize = 4;

pub fn count(rules: Rules) -> usize {
    let stacks = if rules.fill == FillRule::Stacks { DECK_SIZE } else { 0 };
    1 + 2 * rules.piles() + (DEPTH * rules.piles() + stacks) * per_card(rules)
}

fn per_card(rules: Rules) -> usize {
    4 + 4 * rules.piles()
}

pub fn write(view: &View, row: &mut [f32]) {
    let (rules, position, unseen) = (view.rules(), view.position(), view.unseen());
    let piles = (0..rules.columns).chain(rules.cell.then_some(CELL));
    let split = |pile| {
        let top = CardSet::from_iter(position.top(pile));
        [top, CardSet::from_iter(position.top_down(pile)) - top]
    };
    let parts: ArrayVec<_, { 2 * (MAX_COLUMNS + 1) }> = piles.clone().flat_map(split).collect();
    let (table, cards) = row.split_at_mut(1 + 2 * rules.piles());
    table[0] = unseen.len() as f32 / rules.deck_size() as f32;
    for (height, part) in table[1..].iter_mut().zip(parts.chunks(2)) {
        *height = (part[0] | part[1]).len().min(RANKS) as f32 / RANKS as f32;
    }
    view.next_deal().for_each(|column| table[1 + rules.piles() + column] = 1.0);

    let describe = |(card, row): (Card, &mut [f32])| {
        let share = |cards: CardSet| (cards & unseen).len() as f32 / (RANKS - 1) as f32;
        let (higher, lower) = (card.beaten_by(), card.beats());
        row[..4].copy_from_slice(&[1.0, card.is_ace().into(), share(higher), share(lower)]);
        for (flags, &part) in row[4..].chunks_exact_mut(2).zip(&parts) {
            flags.copy_from_slice(&[higher, lower].map(|it| f32::from(!(it & part).is_empty())));
        }
    };
    let size = per_card(rules);
    let (near_tops, under_stacks) = cards.split_at_mut(rules.piles() * DEPTH * size);
    for (pile, rows) in piles.zip(near_tops.chunks_exact_mut(DEPTH * size)) {
        position.top_down(pile).zip(rows.chunks_exact_mut(size)).for_each(describe);
    }
    // The action of a stack names its lowest card, so the card that it uncovers has the same index.
    for (index, row) in under_stacks.chunks_exact_mut(size).enumerate() {
        if let Some(card) = Card::from_index(index).and_then(|card| position.under(card)) {
            describe((card, row));
        }
    }
}
