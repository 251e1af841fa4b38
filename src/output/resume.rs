//! Checking the rows that a stopped run left, without solving them again.

use super::{Answers, Column, Format, Writer};
use crate::format::csv::Splitter;
use crate::format::json::Value;
use crate::format::parse_moves;
use crate::game::{Rules, SUITS};
use crate::input::{Chunk, Row};
use crate::solver::Solution;

impl Writer {
    /// How many of the first `lines` are sound answers to the first rows of `chunk`, and how many
    /// bytes they are. A sound line is, to the byte, what we would write for the solution it states.
    pub fn recognise(&self, lines: &[u8], chunk: &Chunk) -> (usize, usize) {
        let (mut splitter, rules) = (Splitter::new(b','), chunk.rules.rules);
        let lines = lines.split_inclusive(|&byte| byte == b'\n');
        let stated = lines.clone().zip(chunk.rows()).map_while(|(line, row)| {
            let line = str::from_utf8(line).ok()?;
            let solution = match self.format {
                Format::Csv => self.stated(splitter.cells(line)?),
                Format::Jsonl => self.stated(Value::of(line).ok()?.parts().map(|it| it.1.raw)),
            }?;
            let is_possible = solution.left_min <= solution.left_max
                && usize::from(solution.left_max) <= rules.deck_size() - SUITS
                && (solution.moves.is_empty() || is_played_out(&solution, &row, rules));
            is_possible.then(|| row.game.is_ok().then_some(solution))
        });
        let answers =
            Answers::new(chunk, &Vec::from_iter(stated), self.columns.contains(&Column::Moves));
        let text = self.rows(&answers).concat();
        let sound = lines.zip(text.split_inclusive('\n')).take_while(|it| it.0 == it.1.as_bytes());
        sound.fold((0, 0), |(count, size), (line, _)| (count + 1, size + line.len()))
    }

    /// The solution in a line's cells. The other columns follow from it.
    fn stated<'a>(&self, cells: impl IntoIterator<Item = &'a str>) -> Option<Solution> {
        let mut solution = Solution::between(0, 0);
        for (column, cell) in self.columns.iter().zip(cells) {
            match column {
                Column::LeftMin => solution.left_min = cell.parse().ok()?,
                Column::LeftMax => solution.left_max = cell.parse().ok()?,
                Column::Nodes => solution.nodes = cell.parse().ok()?,
                Column::Shortest => solution.shortest = cell.parse().ok()?,
                Column::Moves => solution.moves = parse_moves(cell).ok()?.into(),
                Column::Id | Column::Deal | Column::Status | Column::Left => {}
            }
        }
        Some(solution)
    }
}

/// Whether the solution's line is legal in the row's game, and leaves the cards that it claims to.
fn is_played_out(solution: &Solution, row: &Row, rules: Rules) -> bool {
    row.game.as_ref().ok().and_then(|game| game.game(rules).ok()).is_some_and(|mut game| {
        solution.moves.iter().all(|&step| game.play(step).is_ok())
            && game.view().left() == usize::from(solution.left_max)
    })
}
