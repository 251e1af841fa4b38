//! Games saved by KPatience.
//!
//! A save lists a state for each step, with the cards that changed places. `xml` reads those, and
//! `piles` lays them out. The moves are whatever leads from one state to the next by the `pysol`
//! rules, so nothing that is not a legal game gets through.

mod piles;
mod xml;

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use self::piles::Piles;
use crate::format::GameSpec;
use crate::game::{Game, InputError, Move, Rules};

/// KPatience records a state only when no card is in flight, so a quick player gets several moves
/// into one. Searching this many views is ample to find them.
const MAX_VIEWS: usize = 5000;

/// Reads the text of a save. It gives the game, with every move since the first state, and the
/// number of moves in each later state: an undo takes back one of those.
pub fn read(text: &str) -> Result<(GameSpec, Vec<usize>), InputError> {
    let xml::Document { number, states } = xml::parse(text)?;
    let mut piles = Piles::default();
    piles.change(&states[0], 1)?;
    let start = piles.start().and_then(|(it, stock)| Game::from_position(it, &stock, Rules::PYSOL));
    let mut game = start.map_err(|error| format!("in its first state, {error}"))?;
    let mut sizes = Vec::new();
    for (number, state) in (1..).zip(&states).skip(1) {
        piles.change(state, number)?;
        let line =
            line_to(&piles, &game).ok_or(format!("no legal moves lead to state {number}"))?;
        sizes.push(line.len());
        line.into_iter().for_each(|step| game.play(step).expect("the line is legal"));
    }
    Ok((GameSpec::numbered(&game, &format!("kpat:{number}")), sizes))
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
