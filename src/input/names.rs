//! The names of columns, and what they say.

use rustc_hash::FxHashMap;

use super::Cell;
use crate::game::{Excerpt, Rules};

/// The columns of answers that `batch` and `deal` write.
const ANSWERS: [&str; 8] =
    ["status", "left", "left_min", "left_max", "nodes", "shortest", "difficulty", "band"];

/// What a name says that its column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Seed,
    /// A longer name that ends in "seed", such as `torch_seed`.
    SomeSeed,
    /// "deal" or "deck", which may also just count the rows.
    Deal,
    Cards,
    Id,
    Moves,
    Position,
    Stock,
    Rules,
    /// The switch of this name.
    Switch(&'static str),
    /// A name that our results use.
    Answer,
    /// It has no name, or one that programs give to their count of the rows.
    Unnamed,
    Other,
}

impl Role {
    pub fn of(name: &str) -> Self {
        let (key, mut words, mut rules) = (key(name), words(name), Rules::ACES_HIGH);
        words.pop_if(|last| ["number", "no", "id"].contains(&&**last));
        // A field of an inner object is named like `game.deck`.
        let field = key.rsplit('.').next().unwrap_or("").replace([' ', '-'], "_");
        match &*field {
            _ if key == "id" => Self::Id,
            _ if ["", "#", "index", "unnamed: 0", "__index_level_0__"].contains(&&*key) => {
                Self::Unnamed
            }
            _ if words == ["seed"] || key == "seeds" => Self::Seed,
            _ if words.last().is_some_and(|it| it == "seed") || field == "seeds" => Self::SomeSeed,
            "deal" | "deals" | "deck" | "decks" => Self::Deal,
            "card" | "cards" => Self::Cards,
            "moves" => Self::Moves,
            "position" => Self::Position,
            "stock" => Self::Stock,
            "rules" => Self::Rules,
            _ if ANSWERS.contains(&&*key) => Self::Answer,
            _ => match rules.switches().iter().find(|switch| switch.name == field) {
                Some(switch) => Self::Switch(switch.name),
                None => Self::Other,
            },
        }
    }

    /// Whether a number under this name may be a seed.
    pub fn names_deals(self) -> bool {
        matches!(self, Self::Seed | Self::SomeSeed | Self::Deal)
    }

    /// Whether this name says something of the game, beyond its deal.
    pub fn describes(self) -> bool {
        matches!(self, Self::Moves | Self::Position | Self::Stock | Self::Rules | Self::Switch(_))
    }
}

/// A name as names are compared.
pub(super) fn key(name: &str) -> String {
    bare(name).to_lowercase()
}

fn bare(name: &str) -> &str {
    name.trim_matches(|letter: char| letter.is_whitespace() || matches!(letter, '"' | '\''))
}

/// The words of `random seed`, `random_seed` or `randomSeed`.
pub(super) fn words(name: &str) -> Vec<String> {
    let letters: Vec<char> = name.chars().collect();
    let goes_on = |one: &char, next: &char| {
        one.is_alphabetic() && next.is_alphabetic() && !(one.is_lowercase() && next.is_uppercase())
    };
    let words = letters.chunk_by(goes_on).filter(|word| word[0].is_alphanumeric());
    words.map(|word| String::from_iter(word).to_lowercase()).collect()
}

/// Whether a name has one of the `wanted` words.
pub(super) fn has_word(name: &str, wanted: &[&str]) -> bool {
    words(name).iter().any(|word| wanted.contains(&&**word))
}

/// Whether a name says that its cards lie in piles.
pub(super) fn names_piles(name: &str) -> bool {
    has_word(name, &["pile", "piles", "stack", "stacks", "tableau"])
}

/// The names of a table's columns. It has none if it has no header.
#[derive(Clone, Default)]
pub struct Names {
    columns: Vec<(String, Role)>,
    by_key: FxHashMap<String, usize>,
}

impl Names {
    pub fn of(header: &[Cell]) -> Self {
        let mut names = Self::default();
        header.iter().for_each(|name| names.push(&name.text()));
        names
    }

    pub(super) fn push(&mut self, name: &str) {
        self.by_key.entry(key(name)).or_insert(self.columns.len());
        self.columns.push((bare(name).to_owned(), Role::of(name)));
    }

    pub(super) fn count(&self) -> usize {
        self.columns.len()
    }

    pub(super) fn name(&self, column: usize) -> &str {
        self.columns.get(column).map_or("", |(name, _)| name)
    }

    pub(super) fn role(&self, column: usize) -> Role {
        self.columns.get(column).map_or(Role::Unnamed, |&(_, role)| role)
    }

    /// The first column of this name, in any letter case.
    pub(super) fn find(&self, name: &str) -> Option<usize> {
        self.by_key.get(name).or_else(|| self.by_key.get(&key(name))).copied()
    }

    /// A column as a message names it.
    pub(super) fn shown(&self, column: usize) -> String {
        match self.name(column) {
            "" => format!("column {}", column + 1),
            name => Excerpt::from(name).to_string(),
        }
    }

    /// Each family of columns like card1, card2, ... or 0, 1, ..., in the order of their numbers.
    pub(super) fn numbered(&self) -> Vec<Vec<usize>> {
        let split = |column: usize| {
            let stem = self.name(column).trim_end_matches(|letter: char| letter.is_ascii_digit());
            Some((key(stem), self.name(column)[stem.len()..].parse::<u32>().ok()?, column))
        };
        let mut numbered: Vec<_> = (0..self.count()).filter_map(split).collect();
        numbered.sort_unstable();
        let families = numbered.chunk_by(|one, next| one.0 == next.0 && next.1 - one.1 == 1);
        let long = families.filter(|family| family.len() >= 3 && family[0].1 <= 1);
        long.map(|family| family.iter().map(|&(.., column)| column).collect()).collect()
    }

    /// Whether `cells` are this header again, as where files were joined.
    pub(super) fn is_repeated_by(&self, cells: &[Cell]) -> bool {
        let is_same =
            |(cell, at): (&Cell, _)| bare(&cell.text()).eq_ignore_ascii_case(self.name(at));
        cells.len() == self.count() && cells.iter().zip(0..).all(is_same)
    }
}
