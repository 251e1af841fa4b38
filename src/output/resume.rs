//! Checking the rows that a stopped run left, without solving them again.

use std::borrow::Cow;

use super::columns::blank;
use super::rows::{Format, Writer};
use crate::format::csv::Splitter;
use crate::format::json::Value;
use crate::format::parse_moves;
use crate::game::Rules;
use crate::input::Row;
use crate::solver::Solution;

impl Writer {
    /// How many of the first `lines` are sound answers to the first `rows`, and how many bytes they
    /// are. A sound line is, to the byte, what we would write for the solution that it states.
    pub fn recognise<'a>(
        &self,
        lines: &[u8],
        rows: impl Iterator<Item = Cow<'a, Row>>,
        rules: Rules,
    ) -> (usize, usize) {
        let (mut splitter, blank) = (Splitter::new(b','), blank(rules));
        let lines = lines.split_inclusive(|&byte| byte == b'\n');
        let stated = lines.zip(rows).map_while(|(line, row)| {
            let line = str::from_utf8(line).ok()?;
            let solution = match self.format {
                Format::Csv => self.stated(splitter.cells(line)?),
                Format::Jsonl => self.stated(Value::of(line).ok()?.parts().map(|it| it.1.raw)),
            }?;
            let is_possible = solution.left_min <= solution.left_max
                && solution.left_max <= blank.left_max
                && (solution.moves.is_empty() || is_played_out(&solution, &row, rules));
            is_possible.then_some((line, row, solution))
        });
        let stated: Vec<_> = stated.collect();

        let solutions = stated.iter().map(|(_, row, it)| row.game.is_ok().then_some(it));
        let solutions: Vec<_> = solutions.collect();
        let cells = self.answers().iter().filter_map(|it| it.source.cells(&solutions, &blank));
        let cells: Vec<_> = cells.collect();
        let (cells, mut text) = (Vec::from_iter(&cells), String::new());
        let sound = stated.iter().enumerate().take_while(|(index, (line, row, _))| {
            text.clear();
            self.row(row, &cells, *index, &mut text);
            *line == text
        });
        sound.fold((0, 0), |(count, size), (_, (line, ..))| (count + 1, size + line.len()))
    }

    /// The solution in a line's cells. The other columns follow from it.
    fn stated<'a>(&self, cells: impl IntoIterator<Item = &'a str>) -> Option<Solution> {
        let mut solution = Solution::between(0, 0);
        for (column, cell) in self.columns.iter().zip(cells) {
            match column.name {
                "left_min" => solution.left_min = cell.parse().ok()?,
                "left_max" => solution.left_max = cell.parse().ok()?,
                "nodes" => solution.nodes = cell.parse().ok()?,
                "shortest" => solution.shortest = cell.parse().ok()?,
                "moves" => solution.moves = parse_moves(cell).ok()?.into(),
                _ => {}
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
