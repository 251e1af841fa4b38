//! What a table's columns are. Nothing here tries one column and then another: a table that does
//! not say where its deals are is refused.

use super::assembler::{Grouping, KEY_NAMES, position_column};
use super::card_columns::{self, Share, share};
use super::cell::{Content, describes_a_game, is_missing, joined};
use super::names::{Role, has_word, key};
use super::sample::{Column, Sample};
use super::{Names, Options, refuse_numbered_deck, summary};
use crate::game::InputError;

/// How to read each record of a table.
#[derive(Debug, Default)]
pub struct Schema {
    /// Each column, or set of columns, that gives the deal. All that are filled must agree.
    pub deals: Vec<Vec<usize>>,
    /// The column that names each row.
    pub id: Option<usize>,
    /// How records make up a deck, unless each is a game.
    pub(super) grouping: Option<Grouping>,
    /// The columns that are named as a part of the game: its moves, position, stock or rules.
    pub(super) details: Vec<(Role, usize)>,
    pub(super) others: Vec<Other>,
    /// A row that fills this column is our own output, whose moves are the answer.
    pub(super) answer: Option<usize>,
    /// Whether a column that is not named as deals may hold seeds, and whether it may hold decks.
    pub(super) takes_seeds: bool,
    pub(super) takes_decks: bool,
    /// The columns where a word like "mean" is a value, and not the label of a summary row.
    pub(super) unlabelled: Vec<usize>,
}

/// A column that is passed over, unless a row puts something in it that must not be.
#[derive(Debug)]
pub(super) struct Other {
    pub at: usize,
    /// Whether the first rows had no cards here. If they had, those are no deal.
    pub may_hold_deals: bool,
    pub is_named_as_cards: bool,
    /// Whether all that the first rows had here reads as rules, moves or a position.
    pub may_describe: bool,
}

impl Schema {
    /// The schema of a table, or `None` if it takes more records to tell.
    pub fn infer(sample: &Sample) -> Result<Option<Self>, InputError> {
        let (chosen, size) = (chosen(sample)?, sample.options.deck_size());
        if let (true, [only]) = (sample.is_text, &sample.besides(&[])[..]) {
            if chosen.is_none() && only.holds_numbers() {
                seed_columns(sample)?;
            }
            let grouping = Some(Grouping { cards: vec![only.at], key: None, position: None });
            return Ok(Some(Self { grouping, ..Self::with(vec![vec![only.at]], sample)? }));
        }
        let is_position =
            |it: &Column| it.role == Role::Position && it.has(|it| it == Content::Position);
        let has_positions = chosen.is_none() && sample.columns().any(is_position);
        let mut cards = card_columns::find(sample, has_positions);
        cards.retain(|columns| chosen.is_none_or(|chosen| columns.contains(&chosen)));
        let most = cards.iter().map(|it| share(sample, it)).fold(Share::FewCards, Share::max);
        cards.retain(|columns| share(sample, columns) == most);

        let has_decks = most > Share::FewCards;
        if let Some(few) = cards.iter().max_by_key(|columns| sample.card_count(columns))
            && !has_decks
            && !has_positions
        {
            let is_remark = chosen.is_none() && are_remarks(sample, few);
            // The second row of a deck shows that its number is no seed.
            let is_clear = sample.card_count(few) >= size || (is_remark && sample.rows.len() > 1);
            if !is_clear && !sample.is_all {
                return Ok(None);
            } else if !is_remark {
                return Self::of_several_rows(sample, few, &cards).map(Some);
            }
        }
        let deals = match chosen {
            Some(_) if has_decks => cards,
            Some(column) => vec![vec![column]],
            None if has_decks => with_twins(sample, cards),
            None => match seed_columns(sample) {
                Ok(seeds) => with_twins(sample, seeds),
                Err(_) if has_positions => Vec::new(),
                Err(error) => return if sample.is_all { Err(error) } else { Ok(None) },
            },
        };
        let label = label(sample, &deals.concat()).filter(|_| has_decks || has_positions);
        let schema = Self::with(deals, sample)?;
        Ok(Some(Self { id: schema.id.or(label), ..schema }))
    }

    /// The schema of a table whose `deals` are known.
    fn with(deals: Vec<Vec<usize>>, sample: &Sample) -> Result<Self, InputError> {
        let others = sample.besides(&deals.concat());
        // Without a name that says so, a number is a seed only where nothing else stands.
        let takes_seeds = others.iter().all(|column| column.is_counter())
            && !sample.columns().any(|it| it.has(Content::has_cards));
        let has_numbers = deals.iter().any(|it| sample.all[it[0]].has(|it| it == Content::Number));
        let is_value = |&at: &usize| summary::is_label(&sample.rows[0][at], false);
        let mut schema = Self {
            deals,
            answer: sample.answer_column(),
            takes_seeds,
            takes_decks: !(takes_seeds && has_numbers),
            unlabelled: (1..sample.rows[0].len()).filter(is_value).collect(),
            ..Self::default()
        };
        for column in others {
            let twin = schema.details.iter().find(|it| it.0 == column.role).map(|it| it.1);
            if let Some(twin) = twin.filter(|&at| sample.all[at].cells != column.cells) {
                return Err(both(sample.names, [twin, column.at], "differ, but mean the same"));
            }
            schema.add(column.at, Some(column), sample.names, sample.options);
        }
        Ok(schema)
    }

    /// Takes note of the last of `names`: a column that the first records lacked.
    pub(super) fn add_column(&mut self, names: &Names, options: &Options) {
        let column = names.count() - 1;
        if names.role(column).names_deals() && options.column.is_none() {
            self.deals.push(vec![column]);
        } else {
            self.add(column, None, names, options);
        }
        self.answer = self.answer.or(names.find("left_min"));
    }

    fn add(&mut self, at: usize, seen: Option<&Column>, names: &Names, options: &Options) {
        let mut filled = seen.iter().flat_map(|it| &it.cells).filter(|it| !is_missing(it));
        match names.role(at) {
            Role::Id => self.id = self.id.or(Some(at)),
            _ if options.column.is_some() => {}
            role if role.describes() => self.details.push((role, at)),
            _ => self.others.push(Other {
                at,
                may_hold_deals: !seen.is_some_and(|it| it.has(Content::has_cards)),
                is_named_as_cards: has_word(names.name(at), &["deck", "deal", "cards"]),
                may_describe: filled.all(|it| matches!(&**it, "" | "-") || describes_a_game(it)),
            }),
        }
    }

    /// The column of seeds, if no number elsewhere in a row could change its game.
    pub(super) fn seed_column(&self) -> Option<usize> {
        let has_switches = self.details.iter().any(|it| matches!(it.0, Role::Switch(_)));
        let [columns] = &self.deals[..] else { return None };
        (columns.len() == 1 && self.answer.is_none() && !has_switches).then(|| columns[0])
    }

    /// The schema of a table with a few of a deck's `cards` in each row. `rivals` may hold as many.
    fn of_several_rows(
        sample: &Sample,
        cards: &[usize],
        rivals: &[Vec<usize>],
    ) -> Result<Self, InputError> {
        let (count, size) = (sample.card_count(cards), sample.options.deck_size());
        let rival = rivals.iter().find(|&it| it != cards && sample.card_count(it) == count);
        // Neighbours with a card apiece are a dealt row, unless each has a deck from top to bottom.
        let top = |at: usize| sample.all[at].cells[..size.min(sample.rows.len())].join(" ");
        let has_own_deck = |at| Content::of(&top(at)) == Content::Deck;
        let both = |columns| Err(both(sample.names, columns, "could both be the deal"));
        let cards = match (chosen(sample)?, rival, cards) {
            (Some(column), ..) if has_own_deck(column) => vec![column],
            (_, Some(rival), _) => return both([rival[0], cards[0]]),
            (_, _, &[one, other, ..]) if has_own_deck(one) => return both([one, other]),
            _ => cards.to_vec(),
        };
        let seeds =
            sample.columns().filter(|it| it.role == Role::Seed && sample.options.column.is_none());
        let deals = Vec::from_iter([cards[0]].into_iter().chain(seeds.map(|it| it.at)));
        let grouping = Grouping::infer(sample, cards)?;
        let schema = Self::with(deals.iter().map(|&at| vec![at]).collect(), sample)?;
        // An id on each row names the card.
        let id = schema.id.filter(|&id| !sample.all[id].is_distinct());
        let id = id.or(grouping.key.filter(|key| !deals.contains(key)));
        Ok(Self { id, grouping: Some(grouping), ..schema })
    }
}

/// The column that the user chose, by its name or its number.
fn chosen(sample: &Sample) -> Result<Option<usize>, InputError> {
    let Some(name) = &sample.options.column else { return Ok(None) };
    let mut as_written = sample.all.iter().filter(|column| column.name == name).map(|it| it.at);
    let by_number = name.parse().ok().and_then(|number: usize| number.checked_sub(1));
    match (as_written.next().or(sample.names.find(name)).or(by_number), as_written.next()) {
        (_, Some(_)) => Err(format!("two columns are named {name:?}: choose by number").into()),
        (Some(column), _) if column < sample.all.len() => Ok(Some(column)),
        _ => Err(format!("no column is named {name:?}: choose from {}", sample.listed()).into()),
    }
}

/// The columns that the input says are seeds.
fn seed_columns(sample: &Sample) -> Result<Vec<Vec<usize>>, InputError> {
    let is_seed = |it: &Column| matches!(it.role, Role::Seed | Role::SomeSeed);
    let size = sample.options.deck_size();
    // A deck of numbers down a column would pass for seeds, or let its deal's number pass for one.
    if !sample.columns().any(|it| is_seed(it) && it.varies()) {
        sample.columns().try_for_each(|it| refuse_numbered_deck(&it.numbers(), size))?;
    }
    let counter = sample.columns().find(|column| column.is_counter());
    let others = sample.besides(&Vec::from_iter(counter.map(|it| it.at)));
    // Our own output has seeds under "deal", and so has a row that only asks about its game.
    let says = |it: &Column, role| it.role == role && !it.holds_numbers();
    let is_detail = |it: &Column| {
        says(it, Role::Moves) || says(it, Role::Rules) || matches!(it.role, Role::Switch(_))
    };
    let is_question = others.iter().any(|it| says(it, Role::Moves) && !it.is_empty())
        || others.iter().filter(|it| !is_detail(it)).count() == 1;
    let may_count = !is_question && sample.answer_column().is_none();
    let is_deal = |it: &Column| it.role == Role::Deal && !(may_count && it.counts());
    let is_free = |it: &Column| !matches!(it.role, Role::Id | Role::Answer) && !it.role.describes();

    let all = |wanted: &dyn Fn(&Column) -> bool| {
        let found = Vec::from_iter(sample.columns().filter(|it| wanted(it)).map(|it| vec![it.at]));
        (!found.is_empty()).then_some(found)
    };
    let has_seed = sample.columns().any(|it| it.role == Role::Seed);
    let has_some_seed = sample.columns().any(|it| it.role == Role::SomeSeed && it.holds_numbers());
    // A longer name may be another program's seed, so a column of deals must agree with it.
    let is_rival = |it: &Column| is_deal(it) && it.holds_numbers() && has_some_seed && !has_seed;
    all(&|it| it.role == Role::Seed || (is_seed(it) && it.holds_numbers()) || is_rival(it))
        // Cards that cannot be read are still a reason not to take their number for a seed.
        .or_else(|| all(&|it| says(it, Role::Cards)))
        .or_else(|| all(&is_deal))
        .or_else(|| all(&is_seed))
        .or_else(|| all(&|it| is_free(it) && others.iter().all(|other| other.at == it.at)))
        .ok_or_else(|| {
            let counting = sample.columns().find(|it| it.role == Role::Deal);
            let counting = counting.map(|it| format!("{:?} only counts the rows, and ", it.name));
            let cause = "no column holds cards or is named as seeds: there are";
            choose_one(format!("{}{cause} {}", counting.unwrap_or_default(), sample.listed()))
        })
}

/// The error for two columns that `clash` in this way.
pub(super) fn both(names: &Names, columns: [usize; 2], clash: &str) -> InputError {
    let [one, other] = columns.map(|at| names.shown(at));
    choose_one(format!("the columns {one} and {other} {clash}"))
}

pub(super) fn choose_one(cause: String) -> InputError {
    InputError::from(cause).with_remedy("column", "choose one")
}

/// `deals`, and the named columns that give the same ones. A column named seed must agree. Any
/// other that does not is only a label.
fn with_twins(sample: &Sample, mut deals: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    let reading = &sample.options.reading;
    let is_twin = |column: &Column| {
        let pairs = sample.rows.iter().zip(&column.cells).filter(|(_, text)| !text.is_empty());
        let pairs =
            pairs.filter_map(|it| Some((joined(it.0, &deals[0]).game(reading).ok()?, it.1)));
        let agree =
            pairs.map(|(game, text)| reading.parse(text).is_ok_and(|it| game.agrees_with(&it)));
        agree.min() == Some(true)
    };
    let mut twins = sample.besides(&deals.concat());
    twins.retain(|it| it.role == Role::Seed || (it.role.names_deals() && is_twin(it)));
    deals.extend(twins.iter().map(|twin| vec![twin.at]));
    deals
}

/// The column that tells the decks apart: one named so, or else whole numbers that do not repeat.
fn label(sample: &Sample, deals: &[usize]) -> Option<usize> {
    let is_named =
        |it: &Column| KEY_NAMES.contains(&&*key(it.name)) || it.at + sample.names.count() == 0;
    let labels = sample.besides(deals).into_iter().filter(|it| match it.role {
        _ if is_named(it) => it.holds(|it| matches!(it, Content::Number | Content::Words)),
        Role::Answer | Role::Moves | Role::Switch(_) => false,
        _ => it.holds_numbers() && !it.numbers().is_empty() && it.is_distinct(),
    });
    labels.min_by_key(|it| (!is_named(it), it.role == Role::Unnamed)).map(|it| it.at)
}

/// Whether a few cards only remark on the deal that another column names, as its first card would.
fn are_remarks(sample: &Sample, cards: &[usize]) -> bool {
    let (first, count) = (&sample.all[cards[0]], sample.rows.len());
    let outranks =
        |it: &&Column| it.role.names_deals() && (it.role, first.role) != (Role::Deal, Role::Cards);
    let has_seeds = sample.columns().filter(outranks).any(|it| it.holds_numbers() && it.varies());
    let is_rare = 2 * sample.contents(cards).filter(|content| content.has_cards()).count() < count;
    let is_deck = first.role == Role::Deal || key(first.name) == "cards";
    !is_deck && (is_rare || (has_seeds && position_column(sample, cards).is_none()))
}
