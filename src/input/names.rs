//! The names of columns, and what they say.

use rustc_hash::FxHashMap;

use crate::game::Excerpt;

/// What a name says that its column holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Seed,
    /// Its name has the word "seed" among others.
    SomeSeed,
    /// "deal" or "deck", which may also just count the rows.
    Deal,
    Cards,
    Id,
    Moves,
    Position,
    Stock,
    Rules,
    /// It has no name, or one that programs give to their count of the rows.
    Unnamed,
    Other,
}

impl Role {
    pub fn of(name: &str) -> Self {
        let key = key(name);
        // A field of an inner object is named like `game.deck`.
        match key.rsplit('.').next().unwrap_or("") {
            _ if key == "id" => Self::Id,
            _ if ["", "#", "index", "unnamed: 0", "__index_level_0__"].contains(&&*key) => {
                Self::Unnamed
            }
            "seed" => Self::Seed,
            "deal" | "deals" | "deck" | "decks" => Self::Deal,
            "card" | "cards" => Self::Cards,
            "moves" => Self::Moves,
            "position" => Self::Position,
            "stock" => Self::Stock,
            "rules" => Self::Rules,
            _ if words(name).any(|word| matches!(&*word, "seed" | "seeds")) => Self::SomeSeed,
            _ => Self::Other,
        }
    }

    /// Whether a number under this name may be a seed.
    pub fn names_deals(self) -> bool {
        matches!(self, Self::Seed | Self::SomeSeed | Self::Deal)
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
pub(super) fn words(name: &str) -> impl Iterator<Item = String> {
    let letters: Vec<char> = name.chars().collect();
    let goes_on = |one: &char, next: &char| {
        one.is_alphabetic() && next.is_alphabetic() && !(one.is_lowercase() && next.is_uppercase())
    };
    let words = letters.chunk_by(goes_on).map(|word| String::from_iter(word).to_lowercase());
    words.collect::<Vec<_>>().into_iter()
}

/// The names of a table's columns. It has none if it has no header.
#[derive(Clone, Default)]
pub(super) struct Names {
    columns: Vec<(String, Role)>,
    by_key: FxHashMap<String, usize>,
}

impl Names {
    pub fn push(&mut self, name: &str) {
        self.by_key.entry(key(name)).or_insert(self.columns.len());
        self.columns.push((bare(name).to_owned(), Role::of(name)));
    }

    pub fn len(&self) -> usize {
        self.columns.len()
    }

    pub fn name(&self, column: usize) -> &str {
        self.columns.get(column).map_or("", |(name, _)| name)
    }

    pub fn role(&self, column: usize) -> Role {
        self.columns.get(column).map_or(Role::Unnamed, |&(_, role)| role)
    }

    /// The first column of this name, in any letter case.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.by_key.get(name).or_else(|| self.by_key.get(&key(name))).copied()
    }

    /// A column as a message names it.
    pub fn shown(&self, column: usize) -> String {
        match self.name(column) {
            "" => format!("column {}", column + 1),
            name => Excerpt::from(name).to_string(),
        }
    }

    /// Each family of columns like card1, card2, ... or 0, 1, ..., in the order of their numbers.
    pub fn numbered(&self) -> Vec<Vec<usize>> {
        let split = |column: usize| {
            let stem = self.name(column).trim_end_matches(|letter: char| letter.is_ascii_digit());
            Some((key(stem), self.name(column)[stem.len()..].parse::<u32>().ok()?, column))
        };
        let mut numbered: Vec<_> = (0..self.len()).filter_map(split).collect();
        numbered.sort_unstable();
        let families = numbered.chunk_by(|one, next| one.0 == next.0 && next.1 - one.1 == 1);
        let long = families.filter(|family| family.len() >= 3 && family[0].1 <= 1);
        long.map(|family| family.iter().map(|&(.., column)| column).collect()).collect()
    }

    /// Whether `cells` are this header again, as where files were joined.
    pub fn is_repeated_by(&self, cells: &[&str]) -> bool {
        let is_same = |(at, cell): (usize, &&str)| bare(cell).eq_ignore_ascii_case(self.name(at));
        cells.len() == self.len() && cells.iter().enumerate().all(is_same)
    }
}

impl<S: AsRef<str>> FromIterator<S> for Names {
    fn from_iter<I: IntoIterator<Item = S>>(cells: I) -> Self {
        let mut names = Self::default();
        cells.into_iter().for_each(|name| names.push(name.as_ref()));
        names
    }
}
