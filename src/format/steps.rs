//! A line of play for someone who follows it at a table.

use std::fmt::Write;

use super::spaced;
use crate::game::{CELL, Card, Game, IllegalMove, Move};

/// One deal, and the moves that follow it.
struct Row {
    name: String,
    stock: usize,
    dealt: String,
    moves: String,
}

/// `moves` as a table with a row for each deal. It gives the size of the stock and the cards dealt,
/// by which to keep one's place, and the column that each card is taken from.
pub fn steps(game: &Game, moves: &[Move]) -> Result<String, IllegalMove> {
    let (mut game, mut last) = (game.clone(), Move::Deal);
    let row = |name, stock, dealt| Row { name, stock, dealt, moves: String::new() };
    let mut rows = vec![row("start".into(), game.stock().len(), String::new())];
    for &step in moves {
        let before = game.clone();
        game.play(step)?;
        let from = |card| column_of(card, &before);
        let words = match (step, std::mem::replace(&mut last, step)) {
            (Move::Deal, _) => {
                let dealt = &before.stock()[..before.stock().len() - game.stock().len()];
                let dealt = match dealt {
                    &[card] => format!("{card} ({})", column_of(card, &game)),
                    cards => spaced(cards).to_string(),
                };
                rows.push(row(format!("deal {}", rows.len()), game.stock().len(), dealt));
                continue;
            }
            (Move::Discard(card), Move::Discard(_)) => format!(" {card} ({})", from(card)),
            (Move::Discard(card), _) => format!(", discard {card} ({})", from(card)),
            (Move::Fill(card, gap), _) => {
                let stack = game.view().position().column(gap.into());
                format!(", move {} ({}) to {}", spaced(&stack), from(card), gap + 1)
            }
            (Move::ToCell(card), _) => format!(", move {card} ({}) to the cell", from(card)),
        };
        rows.last_mut().expect("there is a start").moves += &words;
    }

    let width = rows.iter().map(|row| row.dealt.len()).fold("Dealt".len(), usize::max);
    let mut text = format!("{:7}  Stock  {:width$}  Moves, with each card's column", "", "Dealt");
    for Row { name, stock, dealt, moves } in &rows {
        let moves = moves.trim_start_matches(", ");
        let line = format!("{name:7}  {stock:5}  {dealt:width$}  {moves}");
        write!(text, "\n{}", line.trim_end()).expect("a string takes any text");
    }
    Ok(text)
}

/// The number of a card's column, as people count, or else "cell".
fn column_of(card: Card, game: &Game) -> String {
    let column = game.view().position().pile_of(card).filter(|&column| column != CELL);
    column.map_or("cell".into(), |column| (column + 1).to_string())
}
