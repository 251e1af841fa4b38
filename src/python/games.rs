//! The state behind `aceshigh.Games`.

use std::sync::{Arc, Mutex};

use numpy::PyReadonlyArray1;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;

use super::answers::PyAnswers;
use super::arguments::{Reduced, Text, choice, query, thread_count};
use super::arrays::{self, Shaped};
use super::chunk::PyChunk;
use super::decks::{count, each_game, too_many};
use super::errors::bad_input;
use super::game::PyGame;
use super::interrupt::{Limits, lock};
use super::names::{Name, chunk_of, name_of};
use super::rules::PyRules;
use crate::game::NamedRules;
use crate::input::Chunk;
use crate::output::Answers;
use crate::solver::{LineKind, Query};
use crate::vec_game::{Action, AdviceError, Games, Planner, Views};

/// The state behind `aceshigh.Games`, which documents these methods.
#[pyclass(name = "GamesState", module = "aceshigh._core", frozen)]
pub struct PyGamesState {
    named: Arc<Mutex<Named>>,
    rules: NamedRules,
    count: usize,
}

/// Games, and what their deals were called.
struct Named {
    games: Games,
    names: Vec<Name>,
}

impl Named {
    fn with_room(count: usize, rules: NamedRules) -> PyResult<Self> {
        let (mut games, mut names) = (Games::new(rules.rules)?, Vec::new());
        let room = games.reserve(count).and_then(|()| names.try_reserve(count));
        room.map(|()| Self { games, names }).map_err(|_| too_many(count, "games"))
    }
}

#[pymethods]
impl PyGamesState {
    /// `played` has the actions of each game so far, as a pickle keeps them.
    #[new]
    #[pyo3(signature = (chunks, rules, played = Vec::new()))]
    fn new(
        py: Python<'_>,
        chunks: Vec<Chunk>,
        rules: NamedRules,
        played: Vec<Vec<u8>>,
    ) -> PyResult<Self> {
        let (mut named, mut lines) = (Named::with_room(count(&chunks), rules)?, played.iter());
        each_game(py, &chunks, |row, deal| {
            let game = named.games.count();
            named.games.start(game, deal)?;
            named.names.push(name_of(row));
            if let Some(actions) = lines.next() {
                named.games.replay(game, actions);
            }
            Ok(())
        })?;
        Ok(Self::of(named, rules))
    }

    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.rules)
    }

    #[getter]
    fn columns(&self, py: Python<'_>) -> Shaped<i8, 3> {
        self.view(py, |views| arrays::columns(views, 0..self.count))
    }

    #[getter]
    fn unseen(&self, py: Python<'_>) -> Shaped<bool, 2> {
        self.view(py, |views| arrays::unseen(views, 0..self.count))
    }

    #[getter]
    fn legal(&self, py: Python<'_>) -> Shaped<bool, 2> {
        self.view(py, |views| arrays::legal(views, 0..self.count))
    }

    #[getter]
    fn left(&self, py: Python<'_>) -> Shaped<i8, 1> {
        self.view(py, |views| views.left().map(u8::cast_signed).collect())
    }

    #[getter]
    fn over(&self, py: Python<'_>) -> Shaped<bool, 1> {
        self.view(py, |views| views.over().collect())
    }

    /// The steps since each game's last deal or discard.
    #[getter]
    fn idle(&self, py: Python<'_>) -> Shaped<u32, 1> {
        self.with(py, |named| named.games.idle().iter().copied().collect())
    }

    fn step(&self, actions: &Bound<'_, PyAny>) -> PyResult<()> {
        let (py, actions) = (actions.py(), arrays::actions(actions, self.count)?);
        Ok(self.with(py, |named| named.games.step(&actions))?)
    }

    /// A step in which an illegal action only leaves its game as it is.
    fn attempt(&self, actions: &Bound<'_, PyAny>) -> PyResult<()> {
        let (py, actions) = (actions.py(), arrays::actions(actions, self.count)?);
        Ok(self.with(py, |named| named.games.attempt(&actions))?)
    }

    fn actions(
        &self,
        player: Text,
        max_nodes: Option<&Bound<'_, PyAny>>,
        threads: &Bound<'_, PyAny>,
    ) -> PyResult<Shaped<i64, 1>> {
        let planner = match player.0.as_str() {
            "perfect" => Planner::Perfect,
            _ => Planner::Player(choice("player", &player)?),
        };
        let max_nodes = budget(max_nodes)?;
        let actions = self.advise(threads, move |games, threads, stopped| {
            games.actions(planner, max_nodes, threads, stopped)
        })?;
        Ok(actions.into_iter().map(i64::from).collect())
    }

    fn chances(&self, threads: &Bound<'_, PyAny>) -> PyResult<Shaped<f32, 2>> {
        Ok(self.by_action(
            self.advise(threads, |games, threads, stopped| games.chances(threads, stopped))?,
        ))
    }

    fn analyze(
        &self,
        max_nodes: Option<&Bound<'_, PyAny>>,
        threads: &Bound<'_, PyAny>,
    ) -> PyResult<Shaped<i8, 2>> {
        let max_nodes = budget(max_nodes)?;
        Ok(self.by_action(self.advise(threads, move |games, threads, stopped| {
            games.analyze(max_nodes, threads, stopped)
        })?))
    }

    fn solve(&self, job: Query, threads: &Bound<'_, PyAny>) -> PyResult<PyAnswers> {
        let found = self
            .advise(threads, move |games, threads, stopped| games.solve(job, threads, stopped))?;
        let chunk = self.with(threads.py(), |named| chunk_of(&named.names, self.rules));
        let found = Vec::from_iter(found.into_iter().map(Some));
        Ok(PyAnswers(Answers::new(&chunk, &found, job.line != LineKind::Omitted)))
    }

    fn game(&self, py: Python<'_>, game: usize) -> PyResult<PyGame> {
        let game = self.known(game)?;
        Ok(PyGame { game: self.with(py, |named| named.games.game(game)), rules: self.rules })
    }

    /// Copies of these games.
    fn take(&self, games: PyReadonlyArray1<'_, isize>) -> PyResult<Self> {
        let (py, games) = (games.py(), self.all_known(&games)?);
        let mut taken = Named::with_room(games.len(), self.rules)?;
        self.with(py, |named| {
            for &game in &games {
                taken.games.add(&named.games, game);
                taken.names.push(named.names[game].clone());
            }
        });
        Ok(Self::of(taken, self.rules))
    }

    fn reset(&self, games: PyReadonlyArray1<'_, isize>, chunks: Vec<Chunk>) -> PyResult<()> {
        let (py, games) = (games.py(), self.all_known(&games)?);
        if count(&chunks) != games.len() {
            let (games, deals) = (games.len(), count(&chunks));
            return Err(bad_input(format!("give one deal for each game: {games}, not {deals}")));
        }
        // All the deals are made first, so that a bad one changes nothing.
        let mut deals = Vec::new();
        each_game(py, &chunks, |row, deal| {
            if deal.fresh().is_none() && !lock(&self.named).games.has_room_for(deal) {
                return Err(bad_input(
                    "this position may grow taller than the columns of these games: make new Games of it",
                ));
            }
            deals.push((name_of(row), deal.clone()));
            Ok(())
        })?;
        self.with(py, |named| {
            games.into_iter().zip(deals).try_for_each(|(game, (name, deal))| {
                named.names[game] = name;
                Ok(named.games.start(game, &deal)?)
            })
        })
    }

    fn __len__(&self) -> usize {
        self.count
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, Pickled> {
        let stored = self.with(py, |named| {
            let played = (0..self.count).map(|game| named.games.played(game));
            ([PyChunk(chunk_of(&named.names, self.rules))], PyRules(self.rules), played.collect())
        });
        Ok((py.get_type::<Self>().into_any(), stored))
    }
}

type Pickled = ([PyChunk; 1], PyRules, Vec<Vec<u8>>);

impl PyGamesState {
    fn of(named: Named, rules: NamedRules) -> Self {
        Self { count: named.games.count(), named: Arc::new(Mutex::new(named)), rules }
    }

    /// Runs `work` with the interpreter released. Threads that share these games take turns.
    fn with<T: Send>(&self, py: Python<'_>, work: impl FnOnce(&mut Named) -> T + Send) -> T {
        py.detach(|| work(&mut lock(&self.named)))
    }

    /// Runs long `work` on so many threads, until Ctrl-C.
    fn advise<T: Send + 'static>(
        &self,
        threads: &Bound<'_, PyAny>,
        work: impl FnOnce(&mut Games, usize, &dyn Fn() -> bool) -> Result<T, AdviceError>
        + Send
        + 'static,
    ) -> PyResult<T> {
        let (py, threads) = (threads.py(), thread_count(threads)?);
        let named = self.named.clone();
        let (found, _) = Limits::new(None, None)?
            .run(py, move |monitor| work(&mut lock(&named).games, threads, monitor.stopped))?;
        Ok(found?)
    }

    fn by_action<T>(&self, cells: Vec<T>) -> Shaped<T, 2> {
        Shaped { cells, shape: [self.count, Action::count(self.rules.rules)] }
    }

    fn view<T: Send>(&self, py: Python<'_>, read: impl FnOnce(&Views) -> T + Send) -> T {
        self.with(py, |named| read(named.games.views()))
    }

    fn known(&self, game: usize) -> PyResult<usize> {
        let unknown = || PyIndexError::new_err(format!("there is no game {game}"));
        (game < self.count).then_some(game).ok_or_else(unknown)
    }

    fn all_known(&self, games: &PyReadonlyArray1<'_, isize>) -> PyResult<Vec<usize>> {
        games.as_array().iter().map(|&game| self.known(game as usize)).collect()
    }
}

fn budget(max_nodes: Option<&Bound<'_, PyAny>>) -> PyResult<u64> {
    Ok(query(&Text("score".into()), max_nodes, LineKind::Omitted)?.max_nodes)
}
