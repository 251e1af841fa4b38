//! The fields of `aceshigh.SavedGame`.

use pyo3::prelude::*;

use super::arguments::Text;
use super::card::PyCard;
use super::deal::game_spec;
use super::game::PyGame;
use super::moves::{PyMove, move_list};
use super::position::PyPosition;
use super::rules::PyRules;
use crate::format::{self, Save, resolve_rules};
use crate::input::Options;

impl FromPyObject<'_, '_> for Save {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self {
            rules: object.getattr("rules")?.extract()?,
            deal: object.getattr("deal")?.extract::<Text>()?.0,
            moves: object.getattr("moves")?.extract()?,
            real_deck: object.getattr("real_deck")?.is_truthy()?,
            position: object.getattr("position")?.extract()?,
            unseen: object.getattr("unseen")?.extract()?,
            undo_steps: Vec::new(),
        })
    }
}

type Fields = (PyRules, String, Vec<PyMove>, bool, Option<PyPosition>, Option<String>);

fn fields(Save { rules, deal, moves, real_deck, position, unseen, .. }: Save) -> Fields {
    (PyRules(rules), deal, move_list(&moves), real_deck, position.map(PyPosition), unseen)
}

/// The fields in a file of any program whose saves we know, and its undo steps.
#[pyfunction]
pub fn read_save(data: &[u8]) -> PyResult<(Fields, Vec<usize>)> {
    let save = Save::read(data)?;
    Ok((fields(save.clone()), save.undo_steps))
}

/// Whether a file that starts so is a save of PySolFC.
#[pyfunction]
pub fn is_pysolfc(start: &[u8]) -> bool {
    format::is_pysolfc(start)
}

/// The fields of a save of any deal or game.
#[pyfunction]
pub fn save_of(game: &Bound<'_, PyAny>, options: Options) -> PyResult<Fields> {
    let game = game_spec(game, &options.reading)?;
    Ok(fields(Save::of(&game, resolve_rules(&options.reading.given, game.brings(), None)?)))
}

/// A save's game, and the cards of a real deck that stand in for its stock.
#[pyfunction]
pub fn saved_game(save: Save) -> PyResult<(PyGame, Vec<PyCard>)> {
    let (game, untyped) = save.with_stand_ins()?;
    Ok((PyGame::of(&game, None)?, untyped.iter().map(PyCard).collect()))
}

/// A save as one text, with its rules, if the order of its stock is known.
#[pyfunction]
pub fn saved_text(save: Save) -> PyResult<String> {
    Ok(format!("{:#}", save.spec()?))
}

/// Refuses a save whose cards do not suit its moves.
#[pyfunction]
pub fn check_save(save: Save) -> PyResult<()> {
    Ok(save.check()?)
}
