//! The columns that speak for themselves: those of cards and of game numbers.

use rustc_hash::FxHashSet;

use super::content::{Content, SMALLEST_DECK, whole};
use super::names::Role;
use super::record::DealCells;
use super::sample::{Column, Sample};
use crate::game::{Card, DECK_SIZE};

/// How much of a deal some columns hold in a row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Share {
    Nothing,
    FewCards,
    /// It was meant as the deal, but is none.
    Spoilt,
    Whole,
}

/// The columns that hold the most of a deal, and how much that is. Only those that include the
/// `chosen` one count.
pub(super) fn strongest(sample: &Sample, chosen: Option<usize>) -> (Share, Vec<DealCells>) {
    let mut found = all(sample);
    found.retain(|columns| chosen.is_none_or(|chosen| columns.0.contains(&chosen)));
    let most = found.iter().map(|it| share(sample, it)).fold(Share::Nothing, Share::max);
    found.retain(|columns| share(sample, columns) == most);
    (most, found)
}

fn share(sample: &Sample, columns: &DealCells) -> Share {
    let is_stock = sample.names.role(columns.first()) == Role::Stock;
    let shares = sample.contents(columns).map(|content| match content {
        Content::Deck | Content::Game => Share::Whole,
        _ if content.is_most_of(sample.options.deck_size()) || is_stock => Share::Spoilt,
        _ => Share::FewCards,
    });
    shares.fold(Share::FewCards, Share::max)
}

/// Each column of decks, games or cards, and each set of columns that have a card apiece.
fn all(sample: &Sample) -> Vec<DealCells> {
    let is_single = |column: &Column| column.holds(|it| it == Content::Cards(1));
    let mut found: Vec<_> = sample.names.numbered().into_iter().map(DealCells).collect();
    found.retain(|it| {
        2 * it.0.iter().filter(|&&at| is_single(&sample.all[at])).count() > it.0.len()
    });

    let (has_positions, is_alone) = (sample.has_positions(), sample.columns().count() == 1);
    let mut free = sample.besides(&found);
    free.retain(|column| match column.role {
        // Ids like D2 and H3 look like cards.
        Role::Id | Role::Moves => is_alone,
        Role::Position | Role::Stock => !has_positions,
        _ => true,
    });
    let singles: Vec<_> = free.iter().filter(|it| is_single(it)).map(|it| it.at).collect();
    // One cell with a slip in it does not end a run that is a deck long.
    let step = if singles.len() >= SMALLEST_DECK { 2 } else { 1 };
    let runs = singles.chunk_by(|one, next| next - one <= step);
    found.extend(runs.map(|run| DealCells((run[0]..=run[run.len() - 1]).collect())));

    let is_whole = |content| matches!(content, Content::Deck | Content::Game);
    let is_many = |content: Content| content.speaks() && content != Content::Cards(1);
    free.retain(|column| column.has(is_whole) || column.holds(is_many));
    found.extend(free.iter().map(|column| DealCells::one(column.at)));
    if found.is_empty() {
        found.extend(rank_and_suit(sample).or_else(|| numbered_cards(sample)));
    }
    found
}

/// Two neighbouring columns that spell a card between them.
fn rank_and_suit(sample: &Sample) -> Option<DealCells> {
    let mut pairs = sample.all.windows(2).flat_map(|it| [(&it[0], &it[1]), (&it[1], &it[0])]);
    pairs.find_map(|(ranks, suits)| {
        let cards = ranks.cells.iter().zip(&suits.cells);
        let good = cards.flat_map(|(rank, suit)| format!("{rank:.9} of {suit:.9}").parse::<Card>());
        (2 * good.count() > sample.rows.len()).then(|| DealCells(vec![ranks.at, suits.at]))
    })
}

/// A deck's worth of columns with different small numbers.
fn numbered_cards(sample: &Sample) -> Option<DealCells> {
    let number = |column: &Column| whole(column.cells.first()?).filter(|&number| number < 1000);
    let unnamed = sample.columns().filter(|column| !column.role.names_deals());
    let (at, numbers): (Vec<_>, Vec<_>) =
        unnamed.filter_map(|it| Some((it.at, number(it)?))).unzip();
    let is_deck = |run: &[u64]| FxHashSet::from_iter(run).len() == DECK_SIZE;
    Some(DealCells(at[numbers.windows(DECK_SIZE).rposition(is_deck)?..][..DECK_SIZE].into()))
}
