//! The actions that each game has played.

use super::{Action, put};

/// How many steps are buffered before they are flushed to each game's history.
const BUFFERED_STEPS: usize = 256;

/// The history of each game.
///
/// Appending to every history at every step would miss the cache for each. So a step is buffered as
/// one row, and the rows are flushed now and then.
#[derive(Clone, Default)]
pub struct Histories {
    pub games: Vec<History>,
    buffer: Vec<u16>,
}

/// The flushed actions of one game.
#[derive(Clone)]
pub struct History {
    actions: Vec<u16>,
    /// Where its part of the buffer begins. Earlier rows belong to the game that it replaced.
    since: usize,
}

impl Histories {
    /// Starts the history of `game` with these `actions`. An index one past the last adds a game.
    pub fn start(&mut self, game: usize, actions: Vec<u16>) {
        if game == self.games.len() {
            self.flush();
        }
        put(&mut self.games, game, History { actions, since: self.buffer.len() });
    }

    /// Adds a step: an action for each game, or [`Action::NONE`].
    pub fn push(&mut self, step: &[u16]) {
        if self.buffer.len() == BUFFERED_STEPS * self.games.len() {
            self.flush();
        }
        self.buffer.extend_from_slice(step);
    }

    pub fn played(&self, game: usize) -> impl Iterator<Item = u16> {
        let History { actions, since } = &self.games[game];
        actions.iter().copied().chain(buffered(&self.buffer[*since..], game, self.games.len()))
    }

    /// The actions of `game`, to read or to add to. This flushes the buffer, which pays when every
    /// game is asked about.
    pub fn actions(&mut self, game: usize) -> &mut Vec<u16> {
        self.flush();
        &mut self.games[game].actions
    }

    fn flush(&mut self) {
        if self.buffer.is_empty() {
            return;
        }
        let count = self.games.len();
        for (game, History { actions, since }) in self.games.iter_mut().enumerate() {
            actions.extend(buffered(&self.buffer[std::mem::take(since)..], game, count));
        }
        self.buffer.clear();
    }
}

/// The actions of `game` in rows of `count` games.
fn buffered(rows: &[u16], game: usize, count: usize) -> impl Iterator<Item = u16> {
    rows.chunks_exact(count).map(move |row| row[game]).filter(|&step| step != Action::NONE)
}
