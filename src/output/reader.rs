//! Rows of results, read back from their text without solving them again.

use std::borrow::Cow;

use super::writer::FORMULA_STARTS;
use super::{Answers, Column, Format, Writer, status_names};
use crate::format::csv::Splitter;
use crate::format::json::Value;
use crate::format::{GameSpec, parse_moves};
use crate::game::{Rules, SUITS};
use crate::input::{Chunk, Invalid, Row};
use crate::solver::Solution;

/// What a line says: its id, its deal, and its solution unless it is invalid.
type Stated = (Option<Box<str>>, String, Option<Solution>);

impl Writer {
    /// The sound answers that `text` starts with. They take the rules of `like`, and must be of its
    /// seeds if it is a run. A `guarded` text has an apostrophe before what looks like a formula.
    pub fn read(&self, text: &[u8], like: &Chunk, guarded: bool) -> Answers {
        let first = like.run_start();
        let stated = self.stated(text, like.rules.rules, guarded).enumerate();
        let stated = stated.map_while(|(at, (id, deal, found))| {
            let game = match found {
                Some(_) => Ok(GameSpec::parse(&deal, None).ok()?),
                None => Err(Invalid::new(&deal, "the row is invalid")),
            };
            let row = Row { id, game };
            (first.is_none() || row == *like.row(at)).then_some((row, found))
        });
        let (rows, found): (Vec<_>, Vec<_>) = stated.unzip();
        let chunk = if first.is_some() { like } else { &Chunk::of_rows(rows, like.rules) };
        Answers::new(chunk, &found, self.columns.contains(&Column::Moves))
    }

    /// How many of the first `lines` are sound answers to the first rows of `chunk`, and how many
    /// bytes they are. A sound line is, to the byte, what we would write for the solution it states.
    pub fn recognise(&self, lines: &[u8], chunk: &Chunk) -> (usize, usize) {
        let rules = chunk.rules.rules;
        let stated = self.stated(lines, rules, false).zip(chunk.rows());
        let stated = stated.map_while(|((.., found), row)| {
            let is_sound = |it: &Solution| it.moves.is_empty() || is_played_out(it, &row, rules);
            (found.is_some() == row.game.is_ok() && found.iter().all(is_sound)).then_some(found)
        });
        let answers =
            Answers::new(chunk, &Vec::from_iter(stated), self.columns.contains(&Column::Moves));
        let text = self.rows(&answers).concat();
        let lines = lines.split_inclusive(|&byte| byte == b'\n');
        let sound = lines.zip(text.split_inclusive('\n')).take_while(|it| it.0 == it.1.as_bytes());
        sound.fold((0, 0), |(count, size), (line, _)| (count + 1, size + line.len()))
    }

    /// What each line says, up to the first that contradicts itself or is no row at all.
    fn stated(&self, text: &[u8], rules: Rules, guarded: bool) -> impl Iterator<Item = Stated> {
        let (mut splitter, mut is_quoted) = (Splitter::new(b','), false);
        // Parquet comes as CSV, and its ids may hold line ends.
        let lines = text.split_inclusive(move |&byte| {
            is_quoted ^= byte == b'"' && self.format == Format::Csv;
            byte == b'\n' && !is_quoted
        });
        lines.map_while(move |line| {
            let line = str::from_utf8(line).ok()?;
            let mut cells: Vec<Cow<str>> = match self.format {
                Format::Csv => splitter.cells(line)?,
                Format::Jsonl => Value::of(line).ok()?.parts().map(|it| it.1.text()).collect(),
            };
            for cell in cells.iter_mut().filter(|it| guarded && it.starts_with('\'')) {
                cell[1..].starts_with(FORMULA_STARTS).then(|| cell.to_mut().remove(0));
            }
            self.in_cells(&cells, rules).filter(|_| cells.len() == self.columns.len())
        })
    }

    fn in_cells(&self, cells: &[Cow<str>], rules: Rules) -> Option<Stated> {
        let cell = |name| Some(&**cells.get(self.columns.iter().position(|&it| it == name)?)?);
        let left = |name| cell(name).and_then(|it| it.parse().ok());
        let mut found = Solution::between(left(Column::LeftMin)?, left(Column::LeftMax)?);
        found.nodes = cell(Column::Nodes)?.parse().ok()?;
        found.shortest = cell(Column::Shortest).unwrap_or("false").parse().ok()?;
        found.moves = parse_moves(cell(Column::Moves).unwrap_or("")).ok()?.into();
        let (status, deal) = (cell(Column::Status)?, cell(Column::Deal)?);
        let is_valid = status != "invalid";
        let is_possible = (!is_valid
            || status == status_names(self.played)[found.status() as usize])
            && left(Column::Left) == found.left()
            && found.left_min <= found.left_max
            && usize::from(found.left_max) <= rules.deck_size() - SUITS;
        is_possible
            .then(|| (cell(Column::Id).map(Into::into), deal.into(), is_valid.then_some(found)))
    }
}

/// Whether the solution's line is legal in the row's game, and leaves the cards that it claims to.
fn is_played_out(solution: &Solution, row: &Row, rules: Rules) -> bool {
    row.game.as_ref().ok().and_then(|game| game.game(rules).ok()).is_some_and(|mut game| {
        solution.moves.iter().all(|&step| game.play(step).is_ok())
            && game.view().left() == usize::from(solution.left_max)
    })
}
