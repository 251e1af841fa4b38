//! Which rules a game, or a batch of them, is played by. Every way in comes here.

use std::sync::OnceLock;

use crate::format::GameSpec;
use crate::game::{InputError, NamedRules};

/// One rule set for some games: the given one, or else that which the first game brings.
#[derive(Debug, Default)]
pub struct Ruling {
    given: Option<NamedRules>,
    /// Such as `columns=5`. They change whichever rules are taken.
    switches: String,
    settled: OnceLock<NamedRules>,
}

impl Ruling {
    /// A ruling that has seen no game yet.
    pub fn new(given: Option<NamedRules>, switches: String) -> Result<Self, InputError> {
        NamedRules::DEFAULT.with(&switches)?;
        Ok(Self { given, switches, settled: OnceLock::new() })
    }

    /// The rules. To ask before any game has come settles them too.
    pub fn rules(&self) -> NamedRules {
        *self.settled.get_or_init(|| self.wanted(None))
    }

    /// Takes `rules` as those of the first game, unless that has come.
    pub fn settle(&self, rules: NamedRules) {
        self.settled.get_or_init(|| rules);
    }

    /// The rules, if `game` can be played by them.
    pub fn admit(&self, game: &GameSpec) -> Result<NamedRules, InputError> {
        let brought =
            game.brings().map(|it| if it.binds { it.rules } else { self.wanted(Some(it.rules)) });
        let rules = *self.settled.get_or_init(|| self.wanted(brought));
        match brought {
            Some(own) if own != rules => {
                Err(InputError::OtherRules(own.to_string().into(), rules.to_string().into()))
            }
            _ => game.check(rules.rules).map(|()| rules),
        }
    }

    /// The same for a game that stands alone, whatever the others are played by.
    pub fn alone(&self, game: &GameSpec) -> Result<NamedRules, InputError> {
        Self { given: self.given, switches: self.switches.clone(), settled: OnceLock::new() }
            .admit(game)
    }

    fn wanted(&self, brought: Option<NamedRules>) -> NamedRules {
        let preset = self.given.or(brought).unwrap_or(NamedRules::DEFAULT);
        preset.with(&self.switches).expect("the switches were checked")
    }
}
