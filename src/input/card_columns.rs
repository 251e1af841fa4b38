//! The columns that speak for themselves: those of cards and of game numbers.

use rustc_hash::FxHashSet;

use super::cell::{Content, SMALLEST_DECK, whole};
use super::names::Role;
use super::sample::{Column, Sample};
use crate::game::{Card, DECK_SIZE};

/// How much of a deal some columns hold in a row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Share {
    FewCards,
    /// It was meant as the deal, but is none.
    Spoilt,
    Whole,
}

/// The most of a deal that the `columns` hold in any row.
pub(super) fn share(sample: &Sample, columns: &[usize]) -> Share {
    let is_stock = sample.names.role(columns[0]) == Role::Stock;
    let shares = sample.contents(columns).map(|content| match content {
        Content::Deck | Content::Game => Share::Whole,
        _ if content.is_most_of(sample.options.deck_size()) || is_stock => Share::Spoilt,
        _ => Share::FewCards,
    });
    shares.fold(Share::FewCards, Share::max)
}

/// Each column of decks, games or cards, and each set of columns that have a card apiece.
pub(super) fn find(sample: &Sample, has_positions: bool) -> Vec<Vec<usize>> {
    let is_single = |column: &Column| column.holds(|it| it == Content::Cards(1));
    let mut found = sample.names.numbered();
    found.retain(|it| 2 * it.iter().filter(|&&at| is_single(&sample.all[at])).count() > it.len());

    let has_named_deals = sample.columns().any(|it| it.role.names_deals());
    let mut free = sample.besides(&found.concat());
    free.retain(|column| match column.role {
        // Ids like D2 and H3 look like cards.
        Role::Id | Role::Moves => sample.columns().count() == 1,
        // So do the names c2, c3, ... of a frame that pandas has melted.
        _ if column.name == "variable" => false,
        Role::Position | Role::Stock => !has_positions,
        // A position beside a seed is no deal. It may describe the game.
        Role::Other if has_named_deals => !column.holds(|it| it == Content::Position),
        _ => true,
    });
    let singles: Vec<_> = free.iter().filter(|it| is_single(it)).map(|it| it.at).collect();
    // One cell with a slip in it does not end a run that is a deck long.
    let step = if singles.len() >= SMALLEST_DECK { 2 } else { 1 };
    let runs = singles.chunk_by(|one, next| next - one <= step);
    found.extend(runs.map(|run| (run[0]..=run[run.len() - 1]).collect()));

    let is_whole = |content| matches!(content, Content::Deck | Content::Game);
    let is_many = |content: Content| content.speaks() && content != Content::Cards(1);
    free.retain(|column| column.has(is_whole) || column.holds(is_many));
    found.extend(free.iter().map(|column| vec![column.at]));
    if found.is_empty() {
        found.extend(rank_and_suit(sample).or_else(|| numbered_cards(sample)));
    }
    found
}

/// Two neighbouring columns that spell a card between them.
fn rank_and_suit(sample: &Sample) -> Option<Vec<usize>> {
    let mut pairs = sample.all.windows(2).flat_map(|it| [(&it[0], &it[1]), (&it[1], &it[0])]);
    pairs.find_map(|(ranks, suits)| {
        let cards = ranks.cells.iter().zip(&suits.cells);
        let good = cards.flat_map(|(rank, suit)| format!("{rank:.9} of {suit:.9}").parse::<Card>());
        (2 * good.count() > sample.rows.len()).then(|| vec![ranks.at, suits.at])
    })
}

/// A deck's worth of columns with different small numbers.
fn numbered_cards(sample: &Sample) -> Option<Vec<usize>> {
    let number = |column: &Column| whole(column.cells.first()?).filter(|&number| number < 1000);
    let unnamed = sample.columns().filter(|column| !column.role.names_deals());
    let (at, numbers): (Vec<_>, Vec<_>) =
        unnamed.filter_map(|it| Some((it.at, number(it)?))).unzip();
    let is_deck = |run: &[u64]| FxHashSet::from_iter(run).len() == DECK_SIZE;
    Some(at[numbers.windows(DECK_SIZE).rposition(is_deck)?..][..DECK_SIZE].into())
}
