//! The actions that each game has played.

use std::collections::TryReserveError;

use super::Action;

/// How many steps are noted before they are filed by game.
const RECENT_STEPS: usize = 256;

/// A line of actions for each game.
///
/// To add to every line at every step would fetch each from memory. So a step is noted as one row,
/// and the rows are filed now and then.
#[derive(Clone, Default)]
pub struct Lines {
    filed: Vec<Line>,
    recent: Vec<u8>,
}

#[derive(Clone)]
struct Line {
    actions: Vec<u8>,
    /// Where its part of the recent steps begins: those before are of the game that it replaced.
    since: usize,
}

impl Lines {
    pub fn reserve(&mut self, more: usize) -> Result<(), TryReserveError> {
        self.filed.try_reserve(more)
    }

    /// Starts the line of `game`, which may be one after the last, with these `actions`.
    pub fn start(&mut self, game: usize, actions: Vec<u8>) {
        if game == self.filed.len() {
            self.file();
            self.filed.push(Line { actions, since: 0 });
        } else {
            self.filed[game] = Line { actions, since: self.recent.len() };
        }
    }

    /// Notes a step: an action for each game, or [`Action::NONE`].
    pub fn note(&mut self, step: &[u8]) {
        if self.recent.len() == RECENT_STEPS * self.filed.len() {
            self.file();
        }
        self.recent.extend_from_slice(step);
    }

    /// The actions that `game` has played.
    pub fn played(&self, game: usize) -> impl Iterator<Item = u8> {
        let Line { actions, since } = &self.filed[game];
        actions.iter().copied().chain(noted(&self.recent[*since..], game, self.filed.len()))
    }

    /// The same in one piece, for those who ask about every game.
    pub fn filed(&mut self, game: usize) -> &[u8] {
        self.file();
        &self.filed[game].actions
    }

    fn file(&mut self) {
        if self.recent.is_empty() {
            return;
        }
        let count = self.filed.len();
        for (game, Line { actions, since }) in self.filed.iter_mut().enumerate() {
            actions.extend(noted(&self.recent[std::mem::take(since)..], game, count));
        }
        self.recent.clear();
    }
}

/// The actions of `game` in rows of `count` games.
fn noted(rows: &[u8], game: usize, count: usize) -> impl Iterator<Item = u8> {
    rows.chunks_exact(count).map(move |row| row[game]).filter(|&step| step != Action::NONE)
}
