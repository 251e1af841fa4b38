//! One deal after another, where a deck may take several records and only its cards show its end.

use super::content::Content;
use super::intake::{Intake, Place};
use super::sample::Columns;
use crate::files::{Fault, Invalid};

use crate::{CardSet, NamedDeal, scan_cards};

const HEADINGS: [&str; 5] = ["deal", "deck", "game", "hand", "shuffle"];

pub(super) struct InOrder {
    cards: Columns,
    begun: Option<Begun>,
}

/// A deck that has yet to end.
struct Begun {
    first: Place,
    last: Place,
    label: Option<String>,
    text: String,
    count: usize,
    cards: CardSet,
}

impl InOrder {
    pub fn new(cards: Columns) -> Self {
        Self { cards, begun: None }
    }

    /// A twin for later records, unless a deck is under way.
    pub fn fork(&self) -> Option<Self> {
        self.begun.is_none().then(|| Self::new(self.cards.clone()))
    }

    pub fn push(&mut self, place: Place, cells: &[&str], intake: &mut Intake) -> Result<(), Fault> {
        let text = &*self.cards.text(cells);
        let deal = intake.options.deal(text);
        let follows_a_heading = self.begun.as_ref().is_some_and(|deck| deck.count == 0);
        if deal.is_ok() && !follows_a_heading {
            self.finish(intake)?;
            return intake.add(place, None, deal, None);
        }
        let (label, text) =
            split_label(text).map_or((None, text), |(label, rest)| (Some(label), rest));
        let count = match Content::of(text) {
            Content::Cards(count) => count,
            Content::Deck => scan_cards(text).count(),
            Content::Blank if label.is_some() => 0,
            _ => {
                self.finish(intake)?;
                return intake.add(place, None, deal, None);
            }
        };
        let cards: CardSet = scan_cards(text).flatten().collect();
        let size = intake.options.deck_size();
        if label.is_some()
            || self.begun.as_ref().is_some_and(|deck| deck.ends_before(place, count, cards, size))
        {
            self.finish(intake)?;
        }
        let deck = self.begun.get_or_insert_with(|| Begun {
            first: place,
            last: place,
            label: label.map(str::to_owned),
            text: String::new(),
            count: 0,
            cards: CardSet::EMPTY,
        });
        deck.text.extend([text, "\n"]);
        (deck.last, deck.count, deck.cards) = (place, deck.count + count, deck.cards | cards);
        if deck.count >= size { self.finish(intake) } else { Ok(()) }
    }

    /// Ends the deck that is under way, whole or not.
    pub fn finish(&mut self, intake: &mut Intake) -> Result<(), Fault> {
        let Some(deck) = self.begun.take() else { return Ok(()) };
        let deal = match (&deck.label, deck.count) {
            (Some(label), 0) => Err(Invalid::new(label, format!("no cards follow {label:?}"))),
            _ => intake.options.deal(&deck.text),
        };
        intake.add(deck.first, deck.label.as_deref(), deal, None)
    }
}

impl Begun {
    /// A card that it has already starts the next deck, if this one is whole or a blank line
    /// followed it. Otherwise that card is a slip, for the message to name.
    fn ends_before(&self, place: Place, count: usize, cards: CardSet, size: usize) -> bool {
        let is_whole = || matches!(NamedDeal::parse(&self.text, None), Ok(NamedDeal::Deck(_)));
        let repeats = !(self.cards & cards).is_empty();
        self.count + count > size
            || (repeats && (place.number > self.last.number + 1 || is_whole()))
    }
}

/// The label and the rest of `1. 9D 7S ...`, `Monday: 9D 7S ...`, or a heading like `Deal 1`.
pub(super) fn split_label(line: &str) -> Option<(&str, &str)> {
    let line = line.trim();
    let after_word = line.trim_start_matches(char::is_alphabetic);
    let word = &line[..line.len() - after_word.len()];
    let is_heading = HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(word));
    let numbered = if is_heading { after_word.trim_start_matches([' ', '#']) } else { line };
    let after_number = numbered.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let number = &numbered[..numbered.len() - after_number.len()];
    let rest = after_number.trim_start_matches([':', '.', ')', ',', ';', ' ', '\t']);
    // "9 of Diamonds" and "10 H" start with a number too.
    let is_card = !is_heading && scan_cards(line).next().is_some_and(|card| card.is_ok());
    if !number.is_empty() && !is_card && (rest.len() < after_number.len() || is_heading) {
        let is_deck = Content::of(rest) == Content::Deck;
        return (is_deck || (is_heading && (rest.is_empty() || Content::of(rest).has_cards())))
            .then_some((number, rest));
    }
    line.split_once(':').filter(|(_, rest)| Content::of(rest) == Content::Deck)
}
