//! The elements of a save: `kpat-game`, which holds `state`s of `move`s of `card`s.

use quick_xml::Reader;
use quick_xml::errors::{Error, SyntaxError};
use quick_xml::events::{BytesStart, Event};

use super::piles::{Change, NAMES};
use crate::game::{Excerpt, InputError};

const LEVELS: [&str; 4] = ["kpat-game", "state", "move", "card"];

#[derive(Default)]
pub struct Document {
    /// Its deal's number, as it is written.
    pub number: String,
    /// The states up to the one on the screen. There is at least one.
    pub states: Vec<Vec<Change>>,
}

pub fn parse(text: &str) -> Result<Document, InputError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let (mut document, mut current) = (Document::default(), Vec::new());
    let (mut depth, mut is_closed, mut pile, mut height) = (0, false, 0, 0);
    let cut_off = |line| InputError::from(format!("its XML breaks off at line {line}"));
    loop {
        let event = reader.read_event();
        let at = Cursor { text, offset: reader.buffer_position() as usize };
        let element = match event {
            Ok(Event::Start(element)) => element,
            Ok(Event::End(_)) => {
                depth -= 1;
                is_closed = depth == 0;
                continue;
            }
            Ok(Event::Eof) if is_closed => break,
            Ok(Event::Eof) => return Err(cut_off(at.line())),
            Ok(_) => continue,
            // Every such error means that the text ends inside some markup.
            Err(Error::Syntax(fault)) if fault != SyntaxError::InvalidBangMarkup => {
                return Err(cut_off(text.lines().count()));
            }
            Err(error) => return Err(at.fault(error)),
        };
        let (name, needed) = (element.name(), |key| at.needed(&element, key));
        match (depth, name.as_ref()) {
            (0, "dealer") => Err(
                "it has KPatience's legacy format: open it there, and save it in the current one",
            )?,
            (_, name) if is_closed || LEVELS.get(depth) != Some(&name) => {
                return Err(at.fault(format!("{} does not belong there", Excerpt::from(name))));
            }
            (0, _) if needed("game-type")? != "acesup" => {
                let game = Excerpt::from(&*needed("game-type")?);
                Err(format!("it is KPatience's save of the game {game}, not of Aces Up"))?
            }
            (0, _) => document.number = at.attribute(&element, "deal-number")?.unwrap_or_default(),
            (1, _) => {
                document.states.push(Vec::new());
                if at.attribute(&element, "current")?.is_some_and(|value| value == "true") {
                    current.push(document.states.len());
                }
            }
            (2, _) => {
                let (name, place) = (needed("pile")?, needed("position")?);
                let known = NAMES.iter().position(|&known| known == name);
                pile = known.ok_or_else(|| at.unknown("pile", &name))?;
                height = place.parse::<u8>().map_err(|_| at.unknown("position", &place))?.into();
            }
            _ => {
                let words = format!("{} of {}", needed("rank")?, needed("suit")?);
                let card = words.parse().map_err(|_| at.unknown("card", &words))?;
                let state = document.states.last_mut().expect("a card is within a state");
                state.push(Change { card, pile, height });
                height += 1;
            }
        }
        depth += 1;
    }
    let [shown] = current[..] else {
        let count = current.len();
        Err(format!("it marks {count} states as current=\"true\", where KPatience marks one"))?
    };
    document.states.truncate(shown);
    Ok(document)
}

/// How far the text has been read, for messages.
struct Cursor<'a> {
    text: &'a str,
    offset: usize,
}

impl Cursor<'_> {
    fn line(&self) -> usize {
        1 + self.text.bytes().take(self.offset).filter(|&byte| byte == b'\n').count()
    }

    fn fault(&self, cause: impl ToString) -> InputError {
        format!("its XML goes wrong at line {}: {:.100}", self.line(), cause.to_string()).into()
    }

    fn unknown(&self, noun: &str, value: &str) -> InputError {
        self.fault(format!("{} is not a {noun}", Excerpt::from(value)))
    }

    fn attribute(&self, element: &BytesStart, key: &str) -> Result<Option<String>, InputError> {
        let found = element.try_get_attribute(key).map_err(|error| self.fault(error))?;
        Ok(found.map(|attribute| attribute.value.into_owned()))
    }

    fn needed(&self, element: &BytesStart, key: &str) -> Result<String, InputError> {
        self.attribute(element, key)?.ok_or_else(|| self.fault(format!("{key}= is missing")))
    }
}
