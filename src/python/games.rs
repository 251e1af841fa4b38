//! The base of `aceshigh.Games`, which adds what takes or gives many deals.

use std::sync::{Arc, Mutex};

use numpy::PyReadonlyArray1;
use pyo3::prelude::*;

use super::answers::PyAnswers;
use super::arguments::{MaxNodes, Text, Threads, choice};
use super::arrays::{self, Shaped};
use super::chunk::PyChunk;
use super::decks::{count, each_game, too_many};
use super::errors::bad_input;
use super::game::PyGame;
use super::interrupt::{Limits, lock};
use super::names::{Name, chunk_of, name_of};
use super::rules::PyRules;
use crate::batch::{Stopped, default_threads};
use crate::game::NamedRules;
use crate::input::Chunk;
use crate::output::Answers;
use crate::solver::{LineKind, Query};
use crate::vec_game::{Action, AdviceError, Games, Planner, Views};

/// The base of `Games`.
#[pyclass(name = "BaseGames", module = "aceshigh._core", frozen, subclass)]
pub struct PyGames {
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

    fn started(
        py: Python,
        chunks: &[Chunk],
        played: &[Vec<u16>],
        rules: NamedRules,
    ) -> PyResult<Self> {
        let mut named = Self::with_room(count(chunks), rules)?;
        for chunk in chunks {
            each_game(py, chunk, named.names.len(), |row, deal| {
                let game = named.games.count();
                named.games.start(game, deal)?;
                named.names.push(name_of(row));
                played.get(game).inspect(|actions| named.games.replay(game, actions));
                Ok(())
            })?;
        }
        Ok(named)
    }
}

/// What new games are made of.
#[derive(FromPyObject)]
enum Start<'py> {
    /// Deals, and any actions that each has played, as a pickle keeps them.
    Deals(Vec<Chunk>, Vec<Vec<u16>>),
    /// Other games, and the indexes of those to copy.
    Copies(Bound<'py, PyGames>, PyReadonlyArray1<'py, isize>),
}

#[pymethods]
impl PyGames {
    #[new]
    fn new(py: Python<'_>, start: Start<'_>, rules: NamedRules) -> PyResult<Self> {
        let named = match start {
            Start::Deals(chunks, played) => Named::started(py, &chunks, &played, rules)?,
            Start::Copies(others, picked) => others.get().copies(&picked)?,
        };
        Ok(Self { count: named.games.count(), named: Arc::new(Mutex::new(named)), rules })
    }

    /// The rules in force.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.rules)
    }

    /// (n, C, depth): card indexes, bottom card first, and then -1. The rules fix the depth. Where
    /// they have a cell, that is one more column.
    #[getter]
    fn columns(&self, py: Python<'_>) -> Shaped<i8, 3> {
        self.view(py, |views| arrays::columns(views, 0..self.count))
    }

    /// (n, 52): whether the card of each index is still in the stock.
    #[getter]
    fn unseen(&self, py: Python<'_>) -> Shaped<bool, 2> {
        self.view(py, |views| arrays::unseen(views, 0..self.count))
    }

    /// (n, 1 + C + C²): whether each action is legal. A cell adds 2C actions, and stacks 52C.
    #[getter]
    fn legal(&self, py: Python<'_>) -> Shaped<bool, 2> {
        self.view(py, |views| arrays::legal(views, 0..self.count))
    }

    /// (n, features): what a player can see, as numbers from 0 to 1 for a plain network.
    #[getter]
    fn features(&self, py: Python<'_>) -> Shaped<f32, 2> {
        self.view(py, |views| arrays::features(views, self.count))
    }

    /// The non-aces not yet discarded, those in the stock included.
    #[getter]
    fn left(&self, py: Python<'_>) -> Shaped<i8, 1> {
        self.view(py, |views| views.left().map(u8::cast_signed).collect())
    }

    /// Whether the stock is empty and no sequence of moves reaches a discard.
    #[getter]
    fn over(&self, py: Python<'_>) -> Shaped<bool, 1> {
        self.view(py, |views| views.over().collect())
    }

    /// Whether each game goes on, and has had no deal or discard for `patience` steps.
    fn _stalled(&self, py: Python<'_>, patience: u32) -> Shaped<bool, 1> {
        self.with(py, |Named { games, .. }| {
            let each = games.views().over().zip(games.idle());
            each.map(|(is_over, &idle)| !is_over & (idle >= patience)).collect()
        })
    }

    /// Play one action in each game. A game that is over ignores its action.
    ///
    /// An illegal action raises IllegalMoveError, which names its game, and then no game moves.
    fn step(&self, actions: &Bound<'_, PyAny>) -> PyResult<()> {
        let (py, actions) = (actions.py(), arrays::actions(actions, self.count)?);
        Ok(self.with(py, |named| named.games.step(&actions))?)
    }

    /// A step in which an illegal action only leaves its game as it is.
    fn _attempt(&self, actions: &Bound<'_, PyAny>) -> PyResult<()> {
        let (py, actions) = (actions.py(), arrays::actions(actions, self.count)?);
        Ok(self.with(py, |named| named.games.attempt(&actions))?)
    }

    /// Play on in each game for as long as it has an `obvious_move`: to a choice, or to its end.
    fn play_obvious_moves(&self, py: Python<'_>) {
        self.with(py, |named| named.games.play_obvious_moves());
    }

    fn _actions(
        &self,
        py: Python<'_>,
        player: Text,
        nodes: MaxNodes,
        threads: Option<Threads>,
    ) -> PyResult<Shaped<i64, 1>> {
        let planner = match player.0.as_str() {
            "perfect" => Planner::Perfect,
            _ => Planner::Player(choice("player", &player)?),
        };
        let threads = or_default(threads, planner == Planner::Perfect);
        let found = self.advise(py, move |it, stop| it.actions(planner, nodes.0, threads, stop))?;
        Ok(found.into_iter().map(i64::from).collect())
    }

    fn _chances(&self, py: Python<'_>, threads: Option<Threads>) -> PyResult<Shaped<f32, 2>> {
        let threads = or_default(threads, false);
        Ok(self.by_action(self.advise(py, move |games, stop| games.chances(threads, stop))?))
    }

    fn _analyze(
        &self,
        py: Python,
        nodes: MaxNodes,
        threads: Option<Threads>,
    ) -> PyResult<Shaped<i8, 2>> {
        let threads = or_default(threads, true);
        Ok(self.by_action(self.advise(py, move |it, stop| it.analyze(nodes.0, threads, stop))?))
    }

    fn _solve(&self, py: Python<'_>, job: Query, threads: Option<Threads>) -> PyResult<PyAnswers> {
        let threads = or_default(threads, true);
        let found = self.advise(py, move |games, stop| games.solve(job, threads, stop))?;
        let chunk = self.with(py, |named| chunk_of(&named.names, self.rules));
        let found = Vec::from_iter(found.into_iter().map(Some));
        Ok(PyAnswers(Answers::new(&chunk, &found, job.line != LineKind::Omitted)))
    }

    fn _game(&self, py: Python<'_>, game: usize) -> PyGame {
        PyGame { game: self.with(py, |named| named.games.game(game)), rules: self.rules }
    }

    fn _reset(&self, games: PyReadonlyArray1<'_, isize>, chunks: Vec<Chunk>) -> PyResult<()> {
        let (py, games) = (games.py(), indexes(&games));
        if count(&chunks) != games.len() {
            let (games, deals) = (games.len(), count(&chunks));
            return Err(bad_input(format!("give one deal for each game: {games}, not {deals}")));
        }
        // All the deals are made first, so that a bad one changes nothing.
        let mut deals = Vec::new();
        for chunk in &chunks {
            each_game(py, chunk, deals.len(), |row, deal| {
                if deal.fresh().is_none() && !lock(&self.named).games.has_room_for(deal) {
                    let cause = "this position may grow taller than the columns of these games";
                    return Err(bad_input(format!("{cause}: make new Games of it")));
                }
                deals.push((name_of(row), deal.clone()));
                Ok(())
            })?;
        }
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

    /// The start of a copy, in types that can be pickled.
    fn _stored(&self, py: Python<'_>) -> ([PyChunk; 1], Vec<Vec<u16>>) {
        self.with(py, |named| {
            let played = (0..self.count).map(|game| named.games.played(game));
            ([PyChunk(chunk_of(&named.names, self.rules))], played.collect())
        })
    }
}

impl PyGames {
    fn copies(&self, games: &PyReadonlyArray1<'_, isize>) -> PyResult<Named> {
        let (py, games) = (games.py(), indexes(games));
        let mut taken = Named::with_room(games.len(), self.rules)?;
        self.with(py, |named| {
            for &game in &games {
                taken.games.add(&named.games, game);
                taken.names.push(named.names[game].clone());
            }
        });
        Ok(taken)
    }

    /// Runs `work` with the interpreter released. Threads that share these games take turns.
    fn with<T: Send>(&self, py: Python<'_>, work: impl FnOnce(&mut Named) -> T + Send) -> T {
        py.detach(|| work(&mut lock(&self.named)))
    }

    /// Runs long `work`, until Ctrl-C.
    fn advise<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut Games, Stopped) -> Result<T, AdviceError> + Send + 'static,
    ) -> PyResult<T> {
        let named = self.named.clone();
        Ok(Limits::default().run(py, move |it| work(&mut lock(&named).games, it.stopped))?.0?)
    }

    fn by_action<T>(&self, cells: Vec<T>) -> Shaped<T, 2> {
        Shaped { cells, shape: [self.count, Action::count(self.rules.rules)] }
    }

    fn view<T: Send>(&self, py: Python<'_>, read: impl FnOnce(&Views) -> T + Send) -> T {
        self.with(py, |named| read(named.games.views()))
    }
}

/// The package has checked that each is the index of a game.
fn indexes(games: &PyReadonlyArray1<'_, isize>) -> Vec<usize> {
    games.as_array().iter().map(|&game| game as usize).collect()
}

fn or_default(threads: Option<Threads>, solving: bool) -> usize {
    threads.map_or_else(|| default_threads(solving), |threads| threads.0)
}
