//! Games played in step by a user's function of arrays. The stocks stay on this side.

use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;

use super::answers::PyAnswers;
use super::arrays;
use super::errors::exceptions::PlayerError;
use super::moves::PyMove;
use super::strategy::{ENDLESS, MAX_FILLS_IN_A_ROW, blame, name_of, raised};
use super::view::PyView;
use crate::format::GameSpec;
use crate::input::Chunk;
use crate::output::Answers;
use crate::solver::Solution;
use crate::vec_game::{Action, Games, IllegalAction, Views};

#[pyfunction]
pub fn play_policy(policy: &Bound<'_, PyAny>, chunk: Chunk, moves: bool) -> PyResult<PyAnswers> {
    let (py, specs) = (policy.py(), Vec::from_iter(chunk.rows().flat_map(|row| row.game.clone())));
    let mut group = Group { games: Games::new(chunk.rules.rules)?, specs: &specs };
    py.detach(|| specs.iter().zip(0..).try_for_each(|(spec, at)| group.games.start(at, spec)))?;
    while let playing @ [_, ..] = &Vec::from_iter(group.games.playing())[..] {
        py.check_signals()?;
        group.step(policy, playing)?;
    }
    let line = |at: usize| group.games.game(at).moves()[specs[at].moves.len()..].to_vec();
    let mut endings = (group.games.views().left().zip(0..))
        .map(|(left, at)| Solution::played(left.into(), if moves { line(at) } else { Vec::new() }));
    let played = chunk.rows().map(|row| row.game.as_ref().ok().and_then(|_| endings.next()));
    Ok(PyAnswers(Answers::new(&chunk, &Vec::from_iter(played), moves)))
}

struct Group<'a> {
    games: Games,
    specs: &'a [GameSpec],
}

impl Group<'_> {
    fn step(&mut self, policy: &Bound<'_, PyAny>, playing: &[usize]) -> PyResult<()> {
        let (py, answer) = (policy.py(), ask(policy, self.games.views(), playing));
        let answer = answer.map_err(|error| self.trace(policy, error, playing))?;
        let chosen = arrays::actions(&answer, playing.len()).map_err(|error| {
            self.blame(playing, &format!("answered badly: {}", error.value(py)))
        })?;
        let mut actions = vec![0; self.games.count()];
        playing.iter().zip(chosen).for_each(|(&game, number)| actions[game] = number);
        if let Err(IllegalAction { game, cause }) = py.detach(|| self.games.step(&actions)) {
            return Err(self.blame(&[game], &format!("chose badly: {cause}")));
        }
        match playing.iter().find(|&&game| self.games.idle()[game] > MAX_FILLS_IN_A_ROW) {
            Some(&game) => Err(self.blame(&[game], ENDLESS)),
            None => Ok(()),
        }
    }

    /// Finds the game that an exception is about, by asking again for halves of the `suspects`.
    fn trace(&self, policy: &Bound<'_, PyAny>, error: PyErr, suspects: &[usize]) -> PyErr {
        let py = policy.py();
        if suspects.len() > 1 && !error.is_instance_of::<PyKeyboardInterrupt>(py) {
            for half in suspects.chunks(suspects.len().div_ceil(2)) {
                match ask(policy, self.games.views(), half) {
                    Err(again) if again.is_instance_of::<PyKeyboardInterrupt>(py) => return again,
                    Err(again) if again.get_type(py).is(error.get_type(py)) => {
                        return self.trace(policy, error, half);
                    }
                    _ => {}
                }
            }
        }
        raised(py, error, |fault| self.blame(suspects, &fault))
    }

    fn blame(&self, games: &[usize], fault: &str) -> PyErr {
        let (first, name) = (&self.specs[games[0]], name_of(&self.specs[games[0]]));
        match games.len() - 1 {
            0 => blame(first, &self.games.views().view(games[0]), "policy", fault),
            more => PlayerError::new_err(format!("on {name} and {more} more, the policy {fault}")),
        }
    }
}

/// Calls `policy` on these games. The arrays are its own, to keep or to write on.
fn ask<'py>(
    policy: &Bound<'py, PyAny>,
    views: &Views,
    games: &[usize],
) -> PyResult<Bound<'py, PyAny>> {
    let games = || games.iter().copied();
    policy.call1(policy.py().detach(|| {
        let columns = arrays::columns(views, games());
        (columns, arrays::unseen(views, games()), arrays::legal(views, games()))
    }))
}

/// The move that `policy` makes at one table.
#[pyfunction]
pub fn policy_move(policy: &Bound<'_, PyAny>, view: &PyView) -> PyResult<PyMove> {
    let number = arrays::actions(&ask(policy, &Views::of(&view.inner), &[0])?, 1)?[0];
    let chosen = Action::check(number, &view.inner);
    Ok(PyMove(chosen.map_err(|cause| IllegalAction { game: 0, cause })?))
}
