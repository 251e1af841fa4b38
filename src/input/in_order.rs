//! One deal after another, where a deck may take several records and only its cards show its end.

use super::content::Content;
use super::record::{DealCells, Place};
use crate::format::{DealSpec, scan_cards};
use crate::game::CardSet;

const HEADINGS: [&str; 5] = ["deal", "deck", "game", "hand", "shuffle"];

/// The records of one deck as one: the first of them, with all the cards in place of its own.
pub(super) struct Joined {
    pub first: Place,
    pub cells: Vec<String>,
    pub label: Option<String>,
    pub fault: Option<String>,
}

impl Joined {
    pub fn new(first: Place, cells: &[&str], cards: &DealCells, label: Option<&str>) -> Self {
        let mut cells: Vec<_> = cells.iter().map(|&cell| cell.to_owned()).collect();
        cells.resize(cards.0.iter().fold(cells.len(), |size, at| size.max(at + 1)), String::new());
        cards.0.iter().for_each(|&column| cells[column].clear());
        Self { first, cells, label: label.map(str::to_owned), fault: None }
    }
}

pub(super) struct InOrder {
    columns: DealCells,
    begun: Option<Begun>,
}

/// A deck that has yet to end.
struct Begun {
    record: Joined,
    last: Place,
    count: usize,
    cards: CardSet,
}

impl InOrder {
    pub fn new(columns: DealCells) -> Self {
        Self { columns, begun: None }
    }

    /// Whether a record that reads as a game by itself can be taken so.
    pub fn is_between_decks(&self) -> bool {
        self.begun.is_none() && self.columns.0.len() == 1
    }

    /// Takes a record, and gives the decks that it ends, whole or not.
    pub fn push(&mut self, place: Place, cells: &[&str], size: usize) -> Vec<Joined> {
        let (whole, at) = (self.columns.text(cells), self.columns.first());
        let (label, text) =
            split_label(&whole).map_or((None, &*whole), |(label, rest)| (Some(label), rest));
        let (content, cards) = (Content::of(text), scan_cards(text).flatten().collect());
        let is_cards = matches!(content, Content::Cards(_) | Content::Deck);
        let count = if is_cards {
            scan_cards(text).count()
        } else if text.is_empty() && label.is_some() {
            0
        } else {
            size
        };
        let ends = |deck: &Begun| {
            label.is_some() || !is_cards || deck.ends_before(place, count, cards, size, at)
        };
        let mut ended =
            Vec::from_iter(self.begun.as_ref().is_some_and(ends).then(|| self.finish()).flatten());
        let deck = self.begun.get_or_insert_with(|| {
            let record = Joined::new(place, cells, &self.columns, label);
            Begun { record, last: place, count: 0, cards: CardSet::EMPTY }
        });
        deck.record.cells[at].extend([text, "\n"]);
        (deck.last, deck.count, deck.cards) = (place, deck.count + count, deck.cards | cards);
        ended.extend((deck.count >= size).then(|| self.finish()).flatten());
        ended
    }

    /// Ends the deck that is under way.
    pub fn finish(&mut self) -> Option<Joined> {
        let Begun { record, count, .. } = self.begun.take()?;
        let fault = record
            .label
            .as_ref()
            .filter(|_| count == 0)
            .map(|it| format!("no cards follow {it:?}"));
        Some(Joined { fault, ..record })
    }
}

impl Begun {
    /// A card that it has already starts the next deck, if this one is whole or a blank line
    /// followed it. Otherwise that card is a slip, for the message to name.
    fn ends_before(
        &self,
        place: Place,
        count: usize,
        cards: CardSet,
        size: usize,
        at: usize,
    ) -> bool {
        let is_whole = || DealSpec::parse(&self.record.cells[at], None).is_ok();
        let repeats = !(self.cards & cards).is_empty();
        (self.count > 0 && self.count + count > size)
            || (repeats && (place.1 > self.last.1 + 1 || is_whole()))
    }
}

/// The label and the rest of `1. 9D 7S ...`, `Monday: 9D 7S ...`, or a heading like `Deal 1`.
pub(super) fn split_label(line: &str) -> Option<(&str, &str)> {
    let line = line.trim();
    let after_word = line.trim_start_matches(char::is_alphabetic);
    let word = &line[..line.len() - after_word.len()];
    let is_heading = HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(word));
    let numbered = if is_heading { after_word } else { line }.trim_start_matches([' ', '#']);
    let after_number = numbered.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let number = &numbered[..numbered.len() - after_number.len()];
    let rest = after_number.trim_start_matches([':', '.', ')', ',', ';', ' ', '\t']);
    // "9 of Diamonds" and "10 H" start with a number too.
    let is_card = !is_heading && scan_cards(line).next().is_some_and(|card| card.is_ok());
    let is_deal = |text| matches!(Content::of(text), Content::Deck | Content::Game);
    if !number.is_empty() && !is_card && (rest.len() < after_number.len() || is_heading) {
        let may_go_on = is_heading && (rest.is_empty() || Content::of(rest).has_cards());
        return (is_deal(rest) || may_go_on).then_some((number, rest));
    }
    line.split_once(':').filter(|(_, rest)| is_deal(rest))
}
