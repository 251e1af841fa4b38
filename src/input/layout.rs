//! Where a table keeps its deals, by the first two rules. Nothing here tries one column and then
//! another: a table that does not say is refused.

use super::body::{Body, Joining};
use super::by_key::{ByKey, KEY_NAMES, position_column};
use super::content::{Content, is_numbered_deck};
use super::deals::agree;
use super::games::Games;
use super::in_order::InOrder;
use super::names::{Role, key};
use super::record::DealCells;
use super::sample::{Column, Sample};
use super::speaking::{self, Share};
use crate::game::InputError;
use crate::input::Fault;
use crate::output as write;

/// How to read the records, or `None` if it takes more records to tell. `is_all` says that no more
/// will come, and `is_text` that a deck may go on from line to line.
pub(super) fn choose(sample: &Sample, is_text: bool, is_all: bool) -> Result<Option<Body>, Fault> {
    let chosen = sample.chosen()?;
    if let (true, [only]) = (is_text, &sample.besides(&[])[..]) {
        refuse_numbered_cards(sample)?;
        let games = Games::new(sample, vec![DealCells::one(only.at)], None);
        let joining = Joining::InOrder(InOrder::new(DealCells::one(only.at)));
        return Ok(Some(Body { joining, games }));
    }
    let ((share, found), is_typed) = (speaking::strongest(sample, chosen), sample.has_positions());
    let most = found.iter().max_by_key(|columns| sample.card_count(columns));
    if let (Share::FewCards, Some(cards), false) = (share, most, is_typed) {
        let is_remark = chosen.is_none() && are_remarks(sample, cards);
        let has_a_deck = sample.card_count(cards) >= sample.options.deck_size();
        // The second row of a deck shows that its number is no seed.
        if !(is_all || has_a_deck || (is_remark && sample.rows.len() > 1)) {
            return Ok(None);
        } else if !is_remark {
            return several_rows_each(sample, cards, &found).map(Some);
        }
    }
    let sources = match chosen {
        Some(_) if share > Share::FewCards => found,
        Some(column) => vec![DealCells::one(column)],
        None if share > Share::FewCards => with_twins(sample, found),
        None => match seeds(sample) {
            Ok(seeds) => with_twins(sample, seeds),
            Err(_) if is_typed => Vec::new(),
            Err(fault) => return if is_all { Err(fault) } else { Ok(None) },
        },
    };
    let id = label(sample, &sources).filter(|_| share > Share::FewCards || is_typed);
    Ok(Some(Body { joining: Joining::Never, games: Games::new(sample, sources, id) }))
}

/// The columns that the input says are seeds.
fn seeds(sample: &Sample) -> Result<Vec<DealCells>, Fault> {
    refuse_numbered_cards(sample)?;
    let counter = sample.columns().find(|column| column.is_counter());
    let others = sample.besides(&Vec::from_iter(counter.map(|it| DealCells::one(it.at))));
    // Our own output has seeds under "deal", and so has a row that only asks about its game.
    let says = |column: &Column, role| column.role == role && !column.holds_numbers();
    let is_question = others.iter().any(|it| says(it, Role::Moves) && !it.is_empty())
        || others.iter().filter(|it| !says(it, Role::Moves) && !says(it, Role::Rules)).count() == 1;
    let may_count = !is_question && sample.answer_column().is_none();
    let claims: [&dyn Fn(&Column) -> bool; 5] = [
        &|it| it.role == Role::Seed || (it.role == Role::SomeSeed && it.holds_numbers()),
        &|it| it.role == Role::SomeSeed,
        // Cards that cannot be read are still a reason not to take their number for a seed.
        &|it| says(it, Role::Cards),
        &|it| it.role == Role::Deal && !(may_count && it.counts()),
        &|it| others.iter().all(|other| other.at == it.at),
    ];
    let claimed = claims.map(|claim| sample.columns().filter(move |it| claim(it)));
    let mut claimed =
        claimed.into_iter().map(|it| Vec::from_iter(it.map(|it| DealCells::one(it.at))));
    claimed.find(|found| !found.is_empty()).ok_or_else(|| {
        let counting =
            sample.with(Role::Deal).map(|it| format!("{:?} only counts the rows, and ", it.name));
        let (counting, columns) = (String::from_iter(counting.take(1)), sample.listed());
        choose_one(format!(
            "{counting}no column holds cards or is named as seeds: there are {columns}"
        ))
    })
}

fn choose_one(cause: String) -> Fault {
    Fault::from(cause).with_remedy("column", "choose one")
}

/// `sources`, and the named columns that give the same deals or take turns with them. A column
/// named seed must agree. Any other that does not is only a label.
fn with_twins(sample: &Sample, mut sources: Vec<DealCells>) -> Vec<DealCells> {
    let (first, read) =
        (&sample.all[sources[0].first()], |text: &str| sample.options.reading.parse(text).ok());
    let deals: Vec<_> = sample.rows.iter().map(|cells| sources[0].text(cells)).collect();
    let is_twin = |column: &Column| {
        let mut both = Vec::from_iter(deals.iter().zip(&column.cells));
        both.retain(|(deal, other)| !deal.is_empty() && !other.is_empty());
        let takes_turns = both.is_empty() && first.role.names_deals() && !first.is_empty();
        let games: Vec<_> =
            both.iter().filter_map(|(deal, other)| Some((read(deal)?, read(other)))).collect();
        let agrees =
            games.iter().all(|(deal, other)| other.as_ref().is_some_and(|it| agree(deal, it)));
        if takes_turns {
            !column.is_empty() && !column.counts()
        } else {
            agrees && !games.is_empty()
        }
    };
    let mut twins = sample.besides(&sources);
    twins.retain(|it| it.role == Role::Seed || (it.role.names_deals() && is_twin(it)));
    sources.extend(twins.iter().map(|twin| DealCells::one(twin.at)));
    sources
}

/// The column that tells the decks apart: one named so, or else whole numbers that do not repeat.
fn label(sample: &Sample, sources: &[DealCells]) -> Option<usize> {
    let is_named =
        |it: &Column| KEY_NAMES.contains(&&*key(it.name)) || it.at + sample.names.len() == 0;
    let labels = sample.besides(sources).into_iter().filter(|it| match is_named(it) {
        true => it.holds(|content| matches!(content, Content::Number | Content::Words)),
        false if write::is_answer(&key(it.name)) => false,
        false => it.holds_numbers() && !it.numbers().is_empty() && it.is_distinct(),
    });
    labels.min_by_key(|it| (!is_named(it), it.role == Role::Unnamed)).map(|it| it.at)
}

/// Whether a few cards only remark on the deal that another column names, as its first card would.
fn are_remarks(sample: &Sample, cards: &DealCells) -> bool {
    let (first, count) = (&sample.all[cards.first()], sample.rows.len());
    let outranks =
        |it: &&Column| it.role.names_deals() && (it.role, first.role) != (Role::Deal, Role::Cards);
    let has_seeds = sample.columns().filter(outranks).any(|it| it.holds_numbers() && it.varies());
    let is_rare = 2 * sample.contents(cards).filter(|content| content.has_cards()).count() < count;
    let is_deck = first.role == Role::Deal || key(first.name) == "cards";
    !is_deck && (is_rare || (has_seeds && position_column(sample, cards).is_none()))
}

fn several_rows_each(sample: &Sample, cards: &DealCells, all: &[DealCells]) -> Result<Body, Fault> {
    let (count, size) = (sample.card_count(cards), sample.options.deck_size());
    let rival = all.iter().find(|&at| at != cards && sample.card_count(at) == count);
    // Neighbours with a card apiece are a dealt row, unless each has a deck from top to bottom.
    let top = |at: usize| sample.all[at].cells[..size.min(sample.rows.len())].join(" ");
    let has_own_deck = |at| Content::of(&top(at)) == Content::Deck;
    let both = |columns: [usize; 2]| {
        let [one, other] = columns.map(|at| sample.names.shown(at));
        Err(choose_one(format!("both {one} and {other} could be the deal")))
    };
    let cards = match (sample.chosen()?, rival, &cards.0[..]) {
        (Some(column), ..) if has_own_deck(column) => DealCells::one(column),
        (_, Some(rival), _) => return both([rival.first(), cards.first()]),
        (_, _, &[one, other, ..]) if has_own_deck(one) => return both([one, other]),
        _ => cards.clone(),
    };
    let seeds = sample.with(Role::Seed).filter(|_| sample.options.column.is_none()).map(|it| it.at);
    let sources = Vec::from_iter([cards.first()].into_iter().chain(seeds).map(DealCells::one));
    let by_key = ByKey::choose(sample, &cards)?;
    let key =
        by_key.as_ref().and_then(|it| it.key).filter(|&at| !sources.contains(&DealCells::one(at)));
    let mut games = Games::new(sample, sources, None);
    // An id on each row names the card.
    games.id = games.id.filter(|&id| !sample.all[id].is_distinct()).or(key);
    let joining = by_key.map_or_else(|| Joining::InOrder(InOrder::new(cards)), Joining::ByKey);
    Ok(Body { joining, games })
}

/// A deck of numbers down a column would pass for seeds, or let its deal's number pass for one.
fn refuse_numbered_cards(sample: &Sample) -> Result<(), Fault> {
    let is_seed = |it: &Column| matches!(it.role, Role::Seed | Role::SomeSeed) && it.varies();
    let is_deck =
        |it: &Column| it.numbers().get(..sample.options.deck_size()).is_some_and(is_numbered_deck);
    if sample.options.column.is_some()
        || sample.columns().any(is_seed)
        || !sample.columns().any(is_deck)
    {
        return Ok(());
    }
    let remedy = "if they are seeds, give their column's name or number";
    Err(Fault::from(InputError::NumberedCards).with_remedy("column", remedy))
}
