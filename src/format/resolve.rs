//! Which rules a game is played by. Every way in comes here.

use crate::game::{InputError, NamedRules};

#[derive(Clone, Debug, Default)]
pub struct Given {
    pub preset: Option<NamedRules>,
    /// Such as `columns=5`. They change whichever rule set is taken.
    pub switches: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brought {
    pub rules: NamedRules,
    /// Whether they are part of the question, and not only how the game is usually played.
    pub binds: bool,
}

/// The given rules, or else those that the game brings, or else the default. Rules that bind must
/// equal the result. So must those of a `batch`, which a game that brings none simply takes.
pub fn resolve_rules(
    given: &Given,
    brought: Option<Brought>,
    batch: Option<NamedRules>,
) -> Result<NamedRules, InputError> {
    if let (None, Some(batch)) = (brought, batch) {
        return Ok(batch);
    }
    let base = given.preset.or(brought.map(|it| it.rules)).unwrap_or(NamedRules::DEFAULT);
    let wanted = if given.switches.is_empty() { base } else { base.with(&given.switches)? };
    let own = brought.filter(|it| it.binds).map_or(wanted, |it| it.rules);
    match batch.unwrap_or(wanted) {
        rules if rules == own => Ok(rules),
        rules => Err(InputError::OtherRules(own.to_string().into(), rules.to_string().into())),
    }
}
