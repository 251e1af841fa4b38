//! Games saved by KPatience.
//!
//! A save lists a state for each step, with the cards that changed places. `xml` reads those, and
//! `piles` lays them out. The moves are whatever leads from one state to the next by the `pysol`
//! rules, so nothing that is not a legal game gets through.

mod error;
mod piles;
mod xml;

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

pub use self::error::SaveError;
use self::piles::Piles;
use crate::format::DealSpec;
use crate::game::{CardList, Deal, Game, Move, Rules};

/// KPatience records a state only when no card is in flight, so a quick player gets several moves
/// into one. Searching this many views is ample to find them.
const MAX_VIEWS: usize = 5000;

/// The game on the screen.
pub struct Save {
    /// Its deal, unless the first state is already in the middle of a game.
    pub deal: Option<DealSpec>,
    /// The game, with every move since the first state.
    pub game: Game,
}

/// Reads the text of a save.
pub fn read(text: &str) -> Result<Save, SaveError> {
    let xml::Document { number, states } = xml::parse(text)?;
    let mut piles = Piles::default();
    piles.change(&states[0]).map_err(|card| SaveError::Misplaced(1, card))?;
    let (position, stock) = piles.start()?;
    let mut game = Game::from_position(position, &stock, Rules::PYSOL)?;

    let first_cards: CardList = position.tops().chain(stock).collect();
    let deal = Deal::new(&first_cards, Some(Rules::PYSOL.ranks))
        .ok()
        .filter(|_| position.gaps().next().is_none());
    // Old versions dealt other cards for a number, so it names the deal only if the cards agree.
    let numbered = DealSpec::parse(&format!("kpat:{number}"), None).ok();
    let deal = deal.map(|deal| {
        numbered
            .filter(|named| named.deal(None).as_ref() == Ok(&deal))
            .unwrap_or(DealSpec::Deck(deal))
    });

    for (number, state) in (1..).zip(&states).skip(1) {
        piles.change(state).map_err(|card| SaveError::Misplaced(number, card))?;
        for step in line_to(&piles, &game).ok_or(SaveError::Unreachable(number))? {
            game.play(step).expect("the line is legal");
        }
    }
    Ok(Save { deal, game })
}

/// The fewest moves that take `game` to `piles`.
fn line_to(piles: &Piles, game: &Game) -> Option<Vec<Move>> {
    let (mut waiting, mut seen) = (VecDeque::from([game.without_history()]), FxHashSet::default());
    while let Some(game) = waiting.pop_front().filter(|_| seen.len() < MAX_VIEWS) {
        if piles.show(&game) {
            return Some(game.moves().to_vec());
        }
        for step in game.view().legal_moves().into_iter().filter(|&step| piles.allow(step, &game)) {
            let mut next = game.clone();
            next.play(step).expect("it is legal");
            waiting.extend(seen.insert(*next.view()).then_some(next));
        }
    }
    None
}
