//! Checking the rows that a stopped run left, without solving them again.

use std::borrow::Cow;

use memchr::memchr_iter;

use super::columns::blank;
use super::rows::Writer;
use crate::files::Row;
use crate::solver::Solution;
use crate::{Game, Rules};

impl Writer {
    /// How many of the first `lines` are sound answers to the first `rows`, and how many bytes they
    /// are. A sound line is, to the byte, what we would write for the solution that it states.
    pub fn recognise<'a>(
        &self,
        lines: &[u8],
        rows: impl Iterator<Item = Cow<'a, Row>>,
        rules: Rules,
    ) -> (usize, usize) {
        let (mut text, blank) = (String::new(), blank(rules));
        let ends = memchr_iter(b'\n', lines).map(|end| end + 1);
        let lines = ends.scan(0, |start, end| Some(&lines[std::mem::replace(start, end)..end]));
        let stated = lines.zip(rows).map_while(|(line, row)| {
            text.clear();
            self.lead(&row, &mut text);
            let solution = self.stated(line.strip_prefix(text.as_bytes())?)?;
            let is_possible = solution.left_min <= solution.left_max
                && solution.left_max <= blank.left_max
                && (solution.moves.is_empty() || is_played_out(&solution, &row, rules));
            is_possible.then_some((line, row, solution))
        });
        let stated: Vec<_> = stated.collect();

        let solutions = stated.iter().map(|(_, row, it)| row.deal.is_ok().then_some(it));
        let solutions: Vec<_> = solutions.collect();
        let cells = self.answers().iter().filter_map(|it| it.source.cells(&solutions, &blank));
        let cells: Vec<_> = cells.collect();
        let cells: Vec<_> = cells.iter().collect();
        let sound = stated.iter().enumerate().take_while(|(index, (line, row, _))| {
            text.clear();
            self.row(row, &cells, *index, &mut text);
            *line == text.as_bytes()
        });
        sound.fold((0, 0), |(count, size), (_, (line, ..))| (count + 1, size + line.len()))
    }

    /// The solution in a line's answers. The other columns follow from it.
    fn stated(&self, answers: &[u8]) -> Option<Solution> {
        let mut solution = Solution::between(0, 0);
        let fields = str::from_utf8(answers).ok()?.splitn(self.answers().len(), ',');
        for (column, field) in self.answers().iter().zip(fields) {
            let value = field.split_once(':').map_or(field, |(_, value)| value);
            let value = value.trim_end_matches(['}', '\n']);
            match column.name {
                "left_min" => solution.left_min = value.parse().ok()?,
                "left_max" => solution.left_max = value.parse().ok()?,
                "nodes" => solution.nodes = value.parse().ok()?,
                "shortest" => solution.shortest = value.parse().ok()?,
                "moves" => {
                    let words = value.split([' ', ',', '"', '[', ']']).filter(|it| !it.is_empty());
                    solution.moves = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
                }
                _ => {}
            }
        }
        Some(solution)
    }
}

/// Whether the solution's line is legal on the row's deal, and leaves the cards that it claims to.
fn is_played_out(solution: &Solution, row: &Row, rules: Rules) -> bool {
    let deal = row.deal.as_ref().ok().and_then(|deal| deal.deal(Some(rules.ranks)).ok());
    deal.and_then(|deal| Game::new(&deal, rules).ok()).is_some_and(|mut game| {
        solution.moves.iter().all(|&step| game.play(step).is_ok())
            && game.table().left() == usize::from(solution.left_max)
    })
}
