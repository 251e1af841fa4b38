//! What a save holds, in the order of `pysolDumpGame` in PySolFC's `game/dump.py`.

use num_bigint::BigUint;

use super::pickle::{Id, Pickles, damaged};
use crate::format::game_number;
use crate::game::{Card, DECK_SIZE, InputError, NamedRules};

/// PySolFC's ids of the games that we play.
const GAMES: [(u32, &str); 5] = [
    (903, "pysol"),
    (353, "aces-up-5"),
    (213, "russian-aces"),
    (583, "firing-squad"),
    (206, "fortunes"),
];
const MAX_STEPS: usize = 10_000;
/// The bits of a game's number that stand for its `ms`, and for a custom deal.
const MS_BIT: u64 = 1000;
const CUSTOM_BIT: u64 = 999;

/// Cards that went from the top of one stack to another, in their order.
#[derive(Clone, Copy, PartialEq)]
pub struct Transfer {
    pub cards: usize,
    pub from: usize,
    pub to: usize,
}

pub struct Document {
    pub rules: NamedRules,
    /// Its game's number, as PySolFC shows it. A custom deal has none.
    pub number: Option<String>,
    /// The stock, the columns, the discards and any cell, each with its bottom card first.
    pub stacks: Vec<Vec<Card>>,
    /// What each undo would take back, the earliest first.
    pub steps: Vec<Vec<Transfer>>,
}

pub fn parse(bytes: &[u8]) -> Result<Document, InputError> {
    let file = &mut Pickles::new(bytes);
    match file.next() {
        Ok(name) if file.is_text(name, "PySolFC") => {}
        Err(cut_off) if bytes.len() < 32 => Err(cut_off)?,
        _ => Err("it is a Python pickle, but does not begin as a save of PySolFC does")?,
    }
    skip(file, 2)?; // Two forms of its version.
    let is_bookmark = below(file, 3, "kind of save")? == 2;
    let (version, id) = (below(file, 1000, "version")?, below(file, 1 << 30, "game")? as u32);
    let Some((_, preset)) = GAMES.iter().find(|game| game.0 == id) else {
        let ours = "Aces Up, Aces Up 5, Russian Aces, Firing Squad or Fortunes";
        Err(format!("it is PySolFC's save of another game (its id is {id}), not of {ours}"))?
    };
    if version != 1 {
        Err(format!("it has version {version} of PySolFC's rules, and this aceshigh knows 1"))?;
    }
    let rules = NamedRules::preset(preset)?;
    let mut number: BigUint = file.next().map(|it| file.int(it))?.unwrap_or_default();
    let prefix = if number.bit(MS_BIT) { "ms" } else { "" };
    number.set_bit(MS_BIT, false);
    let number = (!number.bit(CUSTOM_BIT)).then(|| format!("pysol:{prefix}{number}"));
    skip(file, 1)?; // The generator's state.

    let stack_count = rules.rules.columns + 2 + usize::from(rules.rules.cell);
    if below(file, 100, "number of stacks")? != stack_count {
        Err(unreadable("number of stacks"))?;
    }
    let stacks = (0..stack_count).map(|_| stack(file)).collect::<Result<_, _>>()?;
    skip(file, if is_bookmark { 2 } else { 4 })?; // The round, a flag, limits and bookmarks.
    let moves = file.next()?;
    skip(file, if is_bookmark { 1 } else { 3 })?; // Snapshots and statistics.
    if !file.next().map(|end| file.is_text(end, "EOF"))? || !file.is_at_end() {
        Err(unreadable("end"))?;
    }
    Ok(Document { rules, number, stacks, steps: steps(file, moves)? })
}

fn unreadable(part: &str) -> InputError {
    damaged(format!("its {part} cannot be read"))
}

fn skip(file: &mut Pickles, count: usize) -> Result<(), InputError> {
    (0..count).try_for_each(|_| file.next().map(drop))
}

/// The next pickle, which must be a number below `limit`.
fn below(file: &mut Pickles, limit: usize, part: &str) -> Result<usize, InputError> {
    file.next().map(|it| file.int(it))?.filter(|&it| it < limit).ok_or_else(|| unreadable(part))
}

fn stack(file: &mut Pickles) -> Result<Vec<Card>, InputError> {
    let size = below(file, DECK_SIZE + 1, "table")?;
    let card = |_| {
        let card = game_number::pysol_card(below(file, DECK_SIZE, "table")?);
        skip(file, 1).and(Ok(card)) // Whether it is face up.
    };
    (0..size).map(card).collect()
}

/// The steps that are in force: those that were not undone, and any that was under way.
fn steps(file: &Pickles, moves: Id) -> Result<Vec<Vec<Transfer>>, InputError> {
    let unreadable = || unreadable("list of moves");
    let field = |name| file.field(moves, name).ok_or_else(unreadable);
    let index: usize = file.int(field("index")?).ok_or_else(unreadable)?;
    let done = file.items(field("history")?).and_then(|it| it.get(..index));
    let done = done.ok_or_else(unreadable)?;
    if index > MAX_STEPS {
        Err(format!("it has {index} moves: the limit for a save of PySolFC is 10,000"))?;
    }
    let under_way = field("current").ok().filter(|&it| file.items(it) != Some(&[]));
    let steps = done.iter().copied().chain(under_way).map(|step| transfers(file, step));
    steps.collect::<Option<_>>().ok_or_else(unreadable)
}

fn transfers(file: &Pickles, step: Id) -> Option<Vec<Transfer>> {
    let parts = file.items(step).filter(|it| it.len() <= 2 * DECK_SIZE)?;
    // A part with one stack only turns a card over.
    let moving = parts.iter().filter(|&&part| file.field(part, "stack_id").is_none());
    let transfer = |&part| {
        let number = |name| file.int(file.field(part, name)?);
        let (from, to) = (number("from_stack_id")?, number("to_stack_id")?);
        Some(Transfer { cards: number("ncards")?, from, to })
    };
    moving.map(transfer).collect()
}
