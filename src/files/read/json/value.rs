//! JSON values that stay text until they are looked at, so that a document costs little more than
//! its size, and no number is rounded.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::files::read::content::Content;
use crate::{Card, DECK_SIZE};

const DEPTH_LIMIT: usize = 20;
/// More parts than a deck or a record has.
const MOST_PARTS: usize = 1000;

/// The text of one well-formed value.
#[derive(Clone, Copy)]
pub(super) struct Value<'a>(&'a str);

/// A key and its value. An item of a list has an empty key.
pub(super) type Field<'a> = (Cow<'a, str>, Value<'a>);

/// Why a text is not JSON. `line` counts from 0.
pub(super) struct Malformed {
    pub line: u64,
    pub cause: String,
}

/// Blanks out the `NaN` and `Infinity` that Python writes, and refuses deep nesting.
fn prepare(text: &mut String) -> Result<(), Malformed> {
    let (mut depth, mut in_string, mut escaped, mut blanks) = (0_usize, false, false, Vec::new());
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            _ if escaped => escaped = false,
            b'"' => in_string = !in_string,
            _ if in_string => escaped = byte == b'\\',
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            b'N' if text[at..].starts_with("NaN") => blanks.push(at..at + 3),
            b'I' if text[at..].starts_with("Infinity") => {
                blanks.push(at - usize::from(text[..at].ends_with('-'))..at + 8);
            }
            _ => {}
        }
        if depth > DEPTH_LIMIT {
            let cause = format!("the JSON is nested deeper than the limit of {DEPTH_LIMIT} levels");
            return Err(Malformed { line: text[..at].matches('\n').count() as u64, cause });
        }
    }
    for blank in blanks {
        text.replace_range(blank.clone(), &"\"\"       "[..blank.len()]);
    }
    Ok(())
}

impl<'a> Value<'a> {
    pub fn parse(text: &'a mut String) -> Result<Self, Malformed> {
        prepare(text)?;
        serde_json::from_str::<&RawValue>(text).map(|raw| Self(raw.get())).map_err(|error| {
            let message = error.to_string();
            let cause = message.split(" at line ").next().unwrap_or("");
            let cause = format!("bad JSON at column {}: {cause}", error.column());
            Malformed { line: error.line().saturating_sub(1) as u64, cause }
        })
    }

    pub fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    pub fn is_list(self) -> bool {
        self.0.starts_with('[')
    }

    pub fn has_parts(self) -> bool {
        self.is_object() || self.is_list()
    }

    /// Whether it has parts, and they are not the cards of one deck.
    pub fn is_many(self) -> bool {
        self.has_parts() && self.cards().is_none()
    }

    /// What it holds, unless it is many things.
    pub fn content(self) -> Content {
        match self.has_parts() {
            true => self.cards().map_or(Content::Words, |cards| Content::of(&cards)),
            false => Content::of(&self.cell()),
        }
    }

    /// Whether `test` holds for each field or item. It stops at the first that fails.
    pub fn all(self, mut test: impl FnMut(Cow<'a, str>, Self) -> bool) -> bool {
        let mut holds = true;
        let parts = Parts(|key, value| {
            holds = test(key, value);
            holds
        });
        // The text is well formed, so the only errors are a stop, and a value without parts.
        let _ = serde_json::Deserializer::from_str(self.0).deserialize_any(parts);
        holds
    }

    pub fn count(self) -> usize {
        let mut count = 0;
        self.all(|_, _| {
            count += 1;
            true
        });
        count
    }

    pub fn items(self) -> Vec<Self> {
        let mut items = Vec::new();
        self.all(|_, item| {
            items.push(item);
            true
        });
        items
    }

    /// The first fields or items, up to `count`.
    pub fn first(self, count: usize) -> Vec<Field<'a>> {
        let mut parts = Vec::new();
        self.all(|key, value| {
            parts.push((key, value));
            parts.len() < count
        });
        parts
    }

    pub fn parts(self) -> Vec<Field<'a>> {
        self.first(MOST_PARTS)
    }

    /// The value as one cell. A list of cards is spelled out.
    pub fn cell(self) -> Cow<'a, str> {
        if let Some(inside) = self.0.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            let unescaped = inside.contains('\\').then(|| serde_json::from_str(self.0).ok());
            return unescaped.flatten().map_or(inside.into(), Cow::Owned);
        }
        if !self.has_parts() {
            return if self.0 == "null" { "".into() } else { self.0.into() };
        }
        // In brackets of a kind that no deal has: [7] is not the seed 7.
        self.cards().unwrap_or_else(|| self.0.replace('[', "{").replace(']', "}")).into()
    }

    /// The text of a card that is an object, or of one list of cards, be it with a slip or two.
    pub fn cards(self) -> Option<String> {
        match self.0.as_bytes()[0] {
            b'[' => self.listed_cards(true),
            b'{' => self.card(),
            _ => None,
        }
    }

    /// An item may be a dealt row, but no more than half a deck.
    fn listed_cards(self, has_rows: bool) -> Option<String> {
        let text = |(_, item): Field<'a>| match item.0.as_bytes()[0] {
            b'[' => has_rows.then(|| item.listed_cards(false)).flatten().map(Cow::Owned),
            b'{' => item.card().map(Cow::Owned),
            _ => Some(item.cell()),
        };
        let start = self.first(3).into_iter().map(|item| Some(Content::of(&text(item)?)));
        let start: Vec<_> = start.collect::<Option<_>>()?;
        let is_loose = |it: &Content| matches!(it, Content::Cards(count) if 2 * count <= DECK_SIZE);
        let is_slip = |it: &Content| matches!(it, Content::Words | Content::Blank);
        let is_one =
            start.iter().any(is_loose) && start.iter().all(|it| is_loose(it) || is_slip(it));
        let texts = || self.parts().into_iter().map(|item| text(item).unwrap_or("?".into()));
        is_one.then(|| texts().collect::<Vec<_>>().join(" "))
    }

    /// `{"code": "9D", ...}` or `{"rank": "9", "suit": "diamonds"}`.
    fn card(self) -> Option<String> {
        let fields = self.first(10);
        let field = |names: &[&str]| {
            let found = fields.iter().find(|(key, _)| names.contains(&&*key.to_lowercase()));
            found.filter(|(_, value)| !value.has_parts()).map(|(_, value)| value.cell())
        };
        let spelled = || Some(format!("{} of {}", field(&["rank", "value"])?, field(&["suit"])?));
        let card =
            field(&["code"]).map(Cow::into_owned).filter(|code| code.parse::<Card>().is_ok());
        card.or_else(spelled)
    }
}

struct Parts<F>(F);

impl<'a, F: FnMut(Cow<'a, str>, Value<'a>) -> bool> Visitor<'a> for Parts<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element::<&RawValue>()?
            && self.0("".into(), Value(item.get()))
        {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut fields: A) -> Result<(), A::Error> {
        while let Some((key, value)) = fields.next_entry::<&RawValue, &RawValue>()?
            && self.0(Value(key.get()).cell(), Value(value.get()))
        {}
        Ok(())
    }
}
