//! Games played in step by a user's function of arrays. The stocks stay on this side.

use std::time::Instant;

use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;

use super::answers::{Answering, Answers, line_of};
use super::arrays;
use super::block::Block;
use super::errors::bad_player;
use super::interrupt::POLL_INTERVAL;
use super::moves::PyMove;
use super::strategy::{MAX_FILLS_IN_A_ROW, endless, name_of, raised};
use super::view::PyView;
use crate::batch::Deals;
use crate::game::Rules;
use crate::solver::Solution;
use crate::vec_game::{Action, Games, IllegalAction, Views};

/// The games in step at first and at most. A small group soon shows a fault or a first result, and
/// a large one hides the cost of a call while its arrays still fit in the cache.
const FIRST_GROUP: u64 = 256;
const LARGEST_GROUP: u64 = 4096;

/// Deals being played by a policy, on the calling thread. It iterates as a `Batch` does.
#[pyclass(name = "PolicyBatch", module = "aceshigh._core")]
pub struct PyPolicyBatch {
    deals: Deals,
    policy: Py<PyAny>,
    moves: bool,
    /// How many deals came before the group that is being played.
    done: u64,
    group: Games,
    answering: Answering,
}

#[pymethods]
impl PyPolicyBatch {
    #[new]
    #[pyo3(signature = (deals, rules, policy, *, moves))]
    fn new(deals: Block, rules: Rules, policy: Py<PyAny>, moves: bool) -> PyResult<Self> {
        let (deals, answering) =
            (deals.deals(), Answering::new(deals, rules, line_of(moves, false)));
        Ok(Self { deals, policy, moves, done: 0, group: Games::new(rules)?, answering })
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Answers>> {
        if self.done == self.deals.count() {
            return Ok(self.answering.next(None));
        }
        if self.group.count() == 0 {
            py.detach(|| self.deal())?;
        }
        let began = Instant::now();
        while began.elapsed() < POLL_INTERVAL {
            py.check_signals()?;
            let playing: Vec<usize> = self.group.playing().collect();
            if playing.is_empty() {
                let outcomes = py.detach(|| self.finish())?;
                return Ok(self.answering.next(Some(&outcomes)));
            }
            self.step(py, &playing)?;
        }
        Ok(self.answering.next(Some(&[])))
    }

    /// Play no more deals.
    fn close(&mut self) {
        self.done = self.deals.count();
    }
}

impl PyPolicyBatch {
    fn deal(&mut self) -> PyResult<()> {
        let size = self.done.clamp(FIRST_GROUP, LARGEST_GROUP) as usize;
        for (game, index) in (self.done..self.deals.count()).take(size).enumerate() {
            self.group.start(game, &self.deals.get(index))?;
        }
        Ok(())
    }

    fn finish(&mut self) -> PyResult<Vec<Solution>> {
        let empty = Games::new(self.group.views().rules())?;
        let group = std::mem::replace(&mut self.group, empty);
        let first = self.done;
        self.done += group.count() as u64;
        let before = |game: usize| self.deals.get(first + game as u64).moves.len();
        let line = |game| {
            if self.moves { group.game(game).moves()[before(game)..].to_vec() } else { Vec::new() }
        };
        let endings = group.views().left().enumerate();
        Ok(endings.map(|(game, left)| Solution::played(left.into(), line(game))).collect())
    }

    fn step(&mut self, py: Python<'_>, playing: &[usize]) -> PyResult<()> {
        let answer = match ask(self.policy.bind(py), self.group.views(), playing) {
            Ok(answer) => answer,
            Err(error) => return Err(self.trace(py, error, playing)),
        };
        let chosen = arrays::actions(&answer, playing.len()).map_err(|error| {
            self.blame(playing, &format!("answered badly: {}", error.value(py)))
        })?;
        let mut actions = vec![0; self.group.count()];
        playing.iter().zip(chosen).for_each(|(&game, number)| actions[game] = number);
        if let Err(IllegalAction { game, cause }) = py.detach(|| self.group.step(&actions)) {
            return Err(self.blame(&[game], &format!("chose badly: {cause}")));
        }
        match playing.iter().find(|&&game| self.group.idle()[game] > MAX_FILLS_IN_A_ROW) {
            Some(&game) => Err(self.blame(&[game], &endless())),
            None => Ok(()),
        }
    }

    /// Finds the game that an exception is about, by asking again for halves of the `suspects`.
    fn trace(&self, py: Python<'_>, error: PyErr, suspects: &[usize]) -> PyErr {
        if suspects.len() > 1 && !error.is_instance_of::<PyKeyboardInterrupt>(py) {
            for half in suspects.chunks(suspects.len().div_ceil(2)) {
                match ask(self.policy.bind(py), self.group.views(), half) {
                    Err(again) if again.is_instance_of::<PyKeyboardInterrupt>(py) => return again,
                    Err(again) if again.get_type(py).is(error.get_type(py)) => {
                        return self.trace(py, error, half);
                    }
                    _ => {}
                }
            }
        }
        raised(py, error, |fault| self.blame(suspects, &fault))
    }

    fn blame(&self, games: &[usize], fault: &str) -> PyErr {
        let name = name_of(&self.deals, self.done + games[0] as u64);
        bad_player(match games {
            &[game] => {
                let position = *self.group.views().view(game).position();
                format!("on {name}, at {position}, the policy {fault}")
            }
            _ => format!("on {name} and {} more, the policy {fault}", games.len() - 1),
        })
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
