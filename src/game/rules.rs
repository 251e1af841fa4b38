//! The rule switches and their presets.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::str::FromStr;

use derive_more::Display;
use strum::{EnumString, VariantNames};

use super::column_set::ColumnSet;
use crate::game::{CardSet, InputError, RANKS, SUITS};

pub const MAX_COLUMNS: usize = 6;
pub(crate) const COLUMN_COUNTS: RangeInclusive<usize> = 3..=MAX_COLUMNS;
pub(crate) const RANK_COUNTS: RangeInclusive<usize> = 2..=RANKS;

/// How much one deal lays down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Dealing {
    /// One card, on the next column in turn.
    Card,
    /// One card on every column; a short last row goes to the leftmost.
    Row,
    /// The whole stock, row by row.
    All,
    /// One card in each gap, from the left; or a row, if there are no gaps.
    Gaps,
}

/// What may move into a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum FillRule {
    Any,
    Aces,
    None,
    /// Any card, with all that lie on it.
    Stacks,
}

/// One way to play the game. [`Rules::checked`] checks the sizes, as every new game does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// 3 to 6.
    pub columns: usize,
    /// 2 to 13; a short deck keeps the highest ranks.
    pub ranks: usize,
    pub dealing: Dealing,
    pub fill: FillRule,
    /// No deal while a discard is available.
    pub must_discard: bool,
    /// No deal while a gap can be filled from a column that would keep a card.
    pub must_fill: bool,
    /// A fill may take a whole column.
    pub lone_moves: bool,
    /// One cell holds any top card, until that fills a gap.
    pub cell: bool,
    /// A top card is also beaten by a higher one of its suit directly beneath it.
    pub beneath: bool,
}

/// One field of [`Rules`], for code that treats them all alike.
#[derive(Display)]
#[display("{name}={setting}")]
pub struct Switch<'a> {
    pub name: &'static str,
    /// What it does, in a sentence for users.
    pub meaning: &'static str,
    pub setting: Setting<'a>,
}

#[derive(Display)]
pub enum Setting<'a> {
    /// A number in this range.
    #[display("{_0}")]
    Count(&'a mut usize, RangeInclusive<usize>),
    /// One of several words, and the noun that a message uses for such a word.
    #[display("{_0}")]
    Word(&'a mut dyn Word, &'static str),
    Flag(&'a mut bool),
}

pub trait Word: fmt::Display {
    fn choices(&self) -> &'static [&'static str];
    /// Becomes the variant that `text` names. `noun` is for the message.
    fn set(&mut self, noun: &'static str, text: &str) -> Result<(), InputError>;
}

impl<T: fmt::Display + FromStr + VariantNames> Word for T {
    fn choices(&self) -> &'static [&'static str] {
        T::VARIANTS
    }

    fn set(&mut self, noun: &'static str, text: &str) -> Result<(), InputError> {
        *self = text.parse().map_err(|_| InputError::unknown_choice(noun, text, T::VARIANTS))?;
        Ok(())
    }
}

/// Other names of presets, as [`NamedRules::preset`] compares them.
const ALIASES: [(&str, &str); 2] = [("kpat", "pysol"), ("idiotsdelight", "aces-up")];

/// The named rule sets, the default first.
pub const PRESETS: [(&str, Rules); 10] = [
    ("aces-high", Rules::ACES_HIGH),
    ("aces-up", Rules::ACES_UP),
    ("open", Rules { dealing: Dealing::All, ..Rules::ACES_HIGH }),
    ("classic", Rules::CLASSIC),
    ("aces-only", Rules::ACES_ONLY),
    ("pysol", Rules::PYSOL),
    ("aces-up-5", Rules { columns: 5, ..Rules::PYSOL }),
    ("russian-aces", Rules::RUSSIAN_ACES),
    ("firing-squad", Rules::FIRING_SQUAD),
    ("fortunes", Rules::FORTUNES),
];

impl Rules {
    /// Play starts after each card.
    pub const ACES_HIGH: Self = Self {
        columns: 4,
        ranks: RANKS,
        dealing: Dealing::Card,
        fill: FillRule::Any,
        must_discard: true,
        must_fill: false,
        lone_moves: false,
        cell: false,
        beneath: false,
    };
    /// Play starts after each row of four.
    pub const ACES_UP: Self = Self { dealing: Dealing::Row, ..Self::ACES_HIGH };
    /// The usual printed rules: gaps must be filled.
    pub const CLASSIC: Self = Self { must_fill: true, ..Self::ACES_UP };
    /// Only an ace may fill a gap.
    pub const ACES_ONLY: Self = Self { fill: FillRule::Aces, ..Self::ACES_UP };
    /// What PySolFC and KPatience allow.
    pub const PYSOL: Self = Self { must_discard: false, lone_moves: true, ..Self::ACES_UP };
    /// PySolFC's game in which a deal fills the gaps.
    pub const RUSSIAN_ACES: Self = Self { dealing: Dealing::Gaps, ..Self::PYSOL };
    /// PySolFC's game with a cell.
    pub const FIRING_SQUAD: Self = Self { cell: true, ..Self::PYSOL };
    /// PySolFC's game in which a stack may fill a gap.
    pub const FORTUNES: Self = Self { fill: FillRule::Stacks, ..Self::PYSOL };

    /// Every switch. Python's keywords and attributes, the command line's flags and the stored
    /// forms are all made from this list.
    pub fn switches(&mut self) -> Vec<Switch<'_>> {
        use Setting::{Count, Flag, Word};
        let Self {
            columns,
            ranks,
            dealing,
            fill,
            must_discard,
            must_fill,
            lone_moves,
            cell,
            beneath,
        } = self;
        let switch = |name, setting, meaning| Switch { name, meaning, setting };
        vec![
            switch("columns", Count(columns, COLUMN_COUNTS), "3 to 6."),
            switch("ranks", Count(ranks, RANK_COUNTS), "2 to 13; a short deck keeps the highest."),
            switch(
                "dealing",
                Word(dealing, "way of dealing"),
                "One deal lays down a card, a row, all the deck, or a card in each gap (a row if none).",
            ),
            switch(
                "fill",
                Word(fill, "fill rule"),
                "What may move into a gap: any top card, only aces, none, or stacks (any card with those on it).",
            ),
            switch("must_discard", Flag(must_discard), "No deal while a discard is available."),
            switch(
                "must_fill",
                Flag(must_fill),
                "No deal while a gap can be filled from a column that would keep a card.",
            ),
            switch(
                "lone_moves",
                Flag(lone_moves),
                "A fill may take a column's only card, or with stacks a whole column.",
            ),
            switch(
                "cell",
                Flag(cell),
                "A spare cell holds any top card (9D-c), until it fills a gap.",
            ),
            switch(
                "beneath",
                Flag(beneath),
                "A higher card of its suit directly beneath a top card beats it too.",
            ),
        ]
    }

    /// Whether no deal can be won. Once the whole deck is down, a suit that shows keeps its column.
    /// So with no more columns than suits, play ends before the last suit loses a card.
    pub fn cannot_be_won(self) -> bool {
        self.dealing == Dealing::All && self.columns <= SUITS && !self.cell && !self.beneath
    }

    /// Whether a winning line ends with one ace in each column. The programs that allow lone moves
    /// count a win only then.
    pub fn spreads_aces(self) -> bool {
        self.lone_moves && self.columns >= SUITS && self.fill != FillRule::None
    }

    /// These rules, if their sizes are in range.
    pub fn checked(self) -> Result<Self, InputError> {
        check_range("columns", self.columns, COLUMN_COUNTS)?;
        check_ranks(self.ranks)?;
        Ok(self)
    }

    /// How many columns there are, with any cell as one more.
    pub const fn piles(self) -> usize {
        self.columns + self.cell as usize
    }

    pub const fn deck(self) -> CardSet {
        CardSet::deck(self.ranks)
    }

    pub const fn deck_size(self) -> usize {
        SUITS * self.ranks
    }

    /// The column of each card that the next deal takes from a stock of this size.
    #[inline(always)]
    pub(crate) fn next_deal(
        self,
        stock_size: usize,
        gaps: ColumnSet,
    ) -> impl ExactSizeIterator<Item = usize> + Clone {
        let row = self.next_row(stock_size, gaps).iter();
        let count = if self.dealing == Dealing::All { stock_size } else { row.clone().count() };
        let mut turns = row.cycle();
        (0..count.min(stock_size)).map(move |_| turns.next().unwrap_or_default())
    }

    /// The columns that the next deal covers, from the left for as long as the stock lasts.
    #[inline(always)]
    pub(crate) fn next_row(self, stock_size: usize, gaps: ColumnSet) -> ColumnSet {
        match self.dealing {
            Dealing::Card => {
                ColumnSet(1 << ((self.deck_size() - stock_size) as u8 % self.columns as u8))
            }
            Dealing::Gaps if !gaps.is_empty() => gaps,
            _ => ColumnSet::all(self.columns),
        }
    }

    pub fn fewest_deals(self, stock_size: usize) -> usize {
        stock_size.div_ceil(self.next_deal(stock_size, ColumnSet::NONE).len().max(1))
    }

    /// Each size that the stock may have in the course of a game.
    pub fn stock_sizes(self) -> impl Iterator<Item = usize> {
        let after = move |size: usize, gaps| size - self.next_deal(size, gaps).len();
        let next = move |&size: &usize| (size > 0).then(|| after(size, ColumnSet::all(1)));
        std::iter::successors(Some(after(self.deck_size(), ColumnSet::NONE)), next)
    }

    fn settings(mut self) -> Vec<String> {
        self.switches().iter().map(Switch::to_string).collect()
    }
}

/// Rules, and the preset that they were made from. That is only for their name: it takes no part
/// in comparisons.
#[derive(Clone, Copy, Debug, derive_more::PartialEq, Eq)]
pub struct NamedRules {
    pub rules: Rules,
    #[partial_eq(skip)]
    pub preset: Option<&'static str>,
}

impl NamedRules {
    /// The rules where nothing says otherwise.
    pub const DEFAULT: Self = Self { rules: Rules::ACES_HIGH, preset: Some("aces-high") };
    /// The rules that a game number brings.
    pub const PYSOL: Self = Self { rules: Rules::PYSOL, preset: Some("pysol") };

    /// The preset of this name. Letter case, spaces and punctuation do not count.
    pub fn preset(name: &str) -> Result<Self, InputError> {
        fn letters(name: &str) -> impl Iterator<Item = char> {
            name.chars().filter(|letter| letter.is_alphanumeric()).map(|l| l.to_ascii_lowercase())
        }
        let is_meant = |known: &str| letters(known).eq(letters(name));
        if let Some((_, preset)) = ALIASES.into_iter().find(|(alias, _)| is_meant(alias)) {
            return Self::preset(preset);
        }
        let found = PRESETS.into_iter().find(|(preset, _)| is_meant(preset));
        found.map(|(name, rules)| Self { rules, preset: Some(name) }).ok_or_else(|| {
            InputError::unknown_choice("rule set", name, &PRESETS.map(|(name, _)| name))
        })
    }

    /// These rules with some switches changed: `columns=5, fill=aces`, or the same as JSON or as
    /// Python prints it.
    pub fn with(mut self, switches: &str) -> Result<Self, InputError> {
        let is_mark = |letter: char| letter.is_whitespace() || "=:,;'\"(){}".contains(letter);
        let mut words = switches.split(is_mark).filter(|word| !matches!(*word, "" | "Rules"));
        while let Some(name) = words.next() {
            // A column with a blank in it may be saved as floats.
            let value = words.next().unwrap_or("").to_lowercase();
            let value = value.strip_suffix(".0").unwrap_or(&value);
            let what = "a rule: write a switch and its value, like columns=5";
            let bad = || InputError::is_not(&format!("{name}={value}"), what);
            let switch = self.rules.switches().into_iter().find(|switch| switch.name == name);
            match switch.ok_or_else(bad)?.setting {
                Setting::Count(count, _) => *count = value.parse().map_err(|_| bad())?,
                Setting::Word(word, noun) => word.set(noun, value)?,
                Setting::Flag(flag) => {
                    *flag = ["true", "yes", "1"].contains(&value);
                    if !*flag && !["false", "no", "0"].contains(&value) {
                        return Err(bad());
                    }
                }
            }
        }
        self.rules.checked().map(|_| self)
    }

    /// The preset to name these rules from, and what differs from it. That is the one that they
    /// equal, or else the one that they were made from, or else the nearest.
    pub fn base(self) -> (&'static str, Vec<String>) {
        let changes_from = |preset: Rules| -> Vec<String> {
            let shared = preset.settings();
            self.rules.settings().into_iter().filter(|switch| !shared.contains(switch)).collect()
        };
        let bases = PRESETS.into_iter().map(|(name, preset)| (name, changes_from(preset)));
        let distance = |(name, changes): &(_, Vec<_>)| {
            (!changes.is_empty(), Some(*name) != self.preset, changes.len())
        };
        bases.min_by_key(distance).expect("there are presets")
    }
}

/// Reads a preset's name, rules as they print, or bare switches, which then change `aces-high`.
impl FromStr for NamedRules {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match text.split_once(" with ") {
            Some((name, switches)) => Self::preset(name)?.with(switches),
            None if text.contains(['=', ':']) => Self::from(Rules::ACES_HIGH).with(text),
            None => Self::preset(text),
        }
    }
}

impl From<Rules> for NamedRules {
    fn from(rules: Rules) -> Self {
        Self { rules, preset: None }
    }
}

impl Hash for NamedRules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.rules.hash(state);
    }
}

/// A preset and what differs from it: `classic`, or `aces-up with ranks=8`.
impl fmt::Display for NamedRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.base() {
            (name, changes) if changes.is_empty() => f.write_str(name),
            (name, changes) => write!(f, "{name} with {}", changes.join(", ")),
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        NamedRules::from(*self).fmt(f)
    }
}

#[inline]
pub(crate) fn check_ranks(ranks: usize) -> Result<usize, InputError> {
    check_range("ranks", ranks, RANK_COUNTS)
}

fn check_range(name: &str, n: usize, range: RangeInclusive<usize>) -> Result<usize, InputError> {
    let (low, high) = (range.start(), range.end());
    let outside = || format!("{name} must be from {low} to {high}, not {n}").into();
    range.contains(&n).then_some(n).ok_or_else(outside)
}
