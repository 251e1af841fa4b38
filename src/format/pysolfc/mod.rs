//! Games saved by PySolFC.
//!
//! A save holds the table as it stands and the steps that led there. Undoing those gives the start.
//! They are then played by our rules, so nothing that is not a legal game gets through.

mod document;
mod pickle;

use self::document::{Document, Transfer};
use self::pickle::damaged;
use crate::format::GameSpec;
use crate::game::{Card, Deal, Game, InputError, Move, NamedRules, Position, RANKS, Rules};

const STOCK: usize = 0;

/// Whether a file starts with the program's name, after the bytes that give its length.
pub fn is_pysolfc(start: &[u8]) -> bool {
    start.windows(8).take(16).any(|it| matches!(it[0], 0 | 7) && it.ends_with(b"PySolFC"))
}

/// The game in a save, its rules, and the number of moves in each of its undo steps.
pub fn read(bytes: &[u8]) -> Result<(GameSpec, NamedRules, Vec<usize>), InputError> {
    let Document { rules, number, mut stacks, steps } = document::parse(bytes)?;
    Deal::new(&stacks.concat(), Some(RANKS)).map_err(damaged)?;
    let at_move =
        |index: usize, cause: InputError| damaged(cause.at(format!("move {}", index + 1)));
    for (index, step) in steps.iter().enumerate().rev() {
        for &Transfer { cards, from, to } in step.iter().rev() {
            let back = Transfer { cards, from: to, to: from };
            shift(&mut stacks, back).map_err(|cause| at_move(index, cause))?;
        }
    }
    let mut game = table(&stacks, rules.rules).map_err(damaged)?;
    if number.is_some() && game.deck().is_none() {
        Err(damaged("its moves do not lead back to the first deal"))?;
    }
    let mut sizes = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let before = game.moves().len();
        play(step, &mut stacks, &mut game).map_err(|cause| at_move(index, cause))?;
        sizes.push(game.moves().len() - before);
    }
    Ok((GameSpec::numbered(&game, &number.unwrap_or_default()), rules, sizes))
}

/// Makes a transfer, and returns the lowest of its cards.
fn shift(
    stacks: &mut [Vec<Card>],
    Transfer { cards, from, to }: Transfer,
) -> Result<Card, InputError> {
    match stacks.get_disjoint_mut([from, to]) {
        Ok([source, target]) if (1..=source.len()).contains(&cards) => {
            target.extend(source.drain(source.len() - cards..));
            Ok(target[target.len() - cards])
        }
        _ => Err("it moves cards that are not there".into()),
    }
}

/// A game that starts with the cards as they lie.
fn table(stacks: &[Vec<Card>], rules: Rules) -> Result<Game, InputError> {
    let position = Position::new(&stacks[1..=rules.columns])?;
    let mut cell = stacks[rules.columns + 2..].iter().flatten();
    let position = match (cell.next(), cell.count()) {
        (None, _) => position,
        (Some(&card), 0) => position.with_cell(card)?,
        (_, more) => Err(InputError::CellCount(1 + more))?,
    };
    Game::from_position(position, &Vec::from_iter(stacks[STOCK].iter().rev().copied()), rules)
}

/// Makes one step both in the stacks and in the game, which must then agree.
fn play(step: &[Transfer], stacks: &mut [Vec<Card>], game: &mut Game) -> Result<(), InputError> {
    let rules = game.view().rules();
    for &transfer in step {
        let card = shift(stacks, transfer)?;
        let attempt = match transfer.to {
            // Our deal lays all its cards when PySolFC lays the first.
            _ if transfer.from == STOCK && game.stock().len() <= stacks[STOCK].len() => continue,
            _ if transfer.from == STOCK => Move::Deal,
            STOCK => Err("it puts a card back in the stock")?,
            gap if gap <= rules.columns => Move::Fill(card, gap as u8 - 1),
            discards if discards == rules.columns + 1 => Move::Discard(card),
            _ => Move::ToCell(card),
        };
        game.play(attempt).map_err(|illegal| illegal.to_string())?;
    }
    if table(stacks, rules)? != game.without_history() {
        Err("it lays the cards as no legal move does")?;
    }
    Ok(())
}
