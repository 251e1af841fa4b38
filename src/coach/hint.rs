//! Advice for someone who cannot see the stock.

use arrayvec::ArrayVec;
use rustc_hash::FxHashSet;

use crate::player::dice::Dice;
use crate::player::endgame::Endgame;
use crate::player::expert::{is_trained, merit, nearest_network, widest_scope};
use crate::player::finish::Finish;
use crate::player::network::{Network, chance};
use crate::player::strategy::{Player, Strategy};
use crate::player::ways::{Scope, Ways, columns_are_alike};
use crate::{Card, Cards, MAX_COLUMNS, Move, Table};

/// One way to reach the next deal.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The moves, ending with the deal; or, with an empty stock, those that end the game.
    pub moves: Vec<Move>,
    /// The chance to win after them. It is NaN if the hint was stopped before anything was known.
    pub chance: f64,
}

/// The ways to reach the next deal.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// At least one, best first. Of ways that differ only in the order of columns which the stock
    /// treats alike, there is one.
    pub choices: Vec<Choice>,
    /// Whether the chances are those of the best play, counted over every order of the stock.
    /// Otherwise they are estimates of the chances of `expert`.
    pub exact: bool,
}

/// Up to this many unseen cards, the trained presets in which discards are compulsory are counted
/// exactly at any effort but none,
const ALWAYS_EXACT: usize = 8;
/// and up to this many, an exact count is tried.
const SOMETIMES_EXACT: usize = 12;
/// The most tables on the way to the next deal.
const WAYS_LIMIT: usize = 20_000;
/// The most ways that get an estimate.
const MOST_ESTIMATED: usize = 24;
/// The most stocks that an estimate imagines.
const MOST_SAMPLES: u64 = 10_000;
/// The network's own opinion of a table counts as this many imagined stocks.
const PRIOR: f64 = 400.0;
/// How many cards an estimate plays before it asks the network.
const HORIZON: usize = 8;

/// Works out hints. Its effort is counted in tables, not seconds, so it always answers the same.
pub struct Adviser<'a> {
    effort: u64,
    most_samples: u64,
    stopped: &'a dyn Fn() -> bool,
    endgame: Endgame,
    player: Player,
}

impl<'a> Adviser<'a> {
    /// The effort of a hint that a person waits for: some tenths of a second.
    pub const FULL_EFFORT: u64 = 600_000;

    /// An adviser that visits about `effort` tables for an estimate. Once `stopped` says so, it
    /// makes do with the stocks that it has imagined by then.
    pub fn new(effort: u64, stopped: &'a dyn Fn() -> bool) -> Self {
        let (endgame, player) = (Endgame::default(), Player::new(Strategy::Expert));
        Self { effort, most_samples: MOST_SAMPLES, stopped, endgame, player }
    }

    /// The same with a `share` of the full effort, and of the stocks.
    pub fn scaled(share: f64, stopped: &'a dyn Fn() -> bool) -> Self {
        let of = |whole: u64| (share * whole as f64).ceil() as u64;
        Self { most_samples: of(MOST_SAMPLES), ..Self::new(of(Self::FULL_EFFORT), stopped) }
    }

    /// The ways on from `table`.
    pub fn hint(&mut self, table: &Table) -> Hint {
        self.hint_beside(table, None).0
    }

    /// The same, and the chance of `rival`, a table reached from `table` that allows a deal.
    pub(super) fn hint_beside(
        &mut self,
        table: &Table,
        rival: Option<&Table>,
    ) -> (Hint, Option<f64>) {
        if table.unseen().is_empty() {
            return (last_hint(table), None);
        }
        let mut ways = Ways::default();
        let mut listed = list(&mut ways, table, Scope::UpToColumnOrder);
        let tables = |ways: &Ways, listed: &[usize]| -> Vec<Table> {
            listed.iter().map(|&way| ways.table(way)).chain(rival).copied().collect()
        };
        let counted = ways.is_complete().then(|| self.count(&tables(&ways, &listed))).flatten();
        let exact = counted.is_some();
        let chances = counted.unwrap_or_else(|| {
            listed = list(&mut ways, table, widest_scope(table));
            listed.truncate(MOST_ESTIMATED);
            self.estimate(table, &tables(&ways, &listed))
        });

        let choice = |(&way, &chance)| {
            let mut moves = Vec::new();
            ways.write(way, &mut moves);
            moves.push(Move::Deal);
            Choice { moves, chance }
        };
        let mut choices: Vec<Choice> = listed.iter().zip(&chances).map(choice).collect();
        choices.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        (Hint { choices, exact }, chances.get(listed.len()).copied())
    }

    /// The exact chance of each table, if that is within reach.
    fn count(&mut self, tables: &[Table]) -> Option<Vec<f64>> {
        let rules = tables[0].rules();
        self.endgame.reset(match tables[0].unseen().len() {
            ..=ALWAYS_EXACT if is_trained(rules) && rules.must_discard && self.effort > 0 => {
                u64::MAX
            }
            ..=ALWAYS_EXACT => 5 * self.effort,
            unseen if unseen <= SOMETIMES_EXACT => 2 * self.effort,
            _ => return None,
        });
        tables.iter().map(|table| self.endgame.chance_before_deal(table, self.stopped)).collect()
    }

    /// The chance of `expert` from each table. The first is the most promising.
    fn estimate(&mut self, start: &Table, tables: &[Table]) -> Vec<f64> {
        let Some(network) = nearest_network(start.rules()) else {
            return self.sample(start, tables, None);
        };
        let chances = self.sample(start, tables, Some(network));
        if is_trained(start.rules()) || chances[0] == 0.0 || self.effort == 0 || (self.stopped)() {
            return chances;
        }
        // A borrowed network still ranks the ways well, but whole games must set the level.
        let level = self.sample(start, &tables[..1], None)[0];
        let odds = |chance: f64| chance / (1.0 - chance).max(f64::EPSILON);
        let factor = odds(level) / odds(chances[0]);
        chances.into_iter().map(|chance| 1.0 - 1.0 / (1.0 + factor * odds(chance))).collect()
    }

    /// The mean outcome from each table. All meet the same stocks, so that luck cancels between
    /// them. With a `judge`, games stop at the horizon, which takes out most of the rest.
    fn sample(&mut self, start: &Table, tables: &[Table], judge: Option<&Network>) -> Vec<f64> {
        let mut dice = Dice::for_table(start);
        let (mut sums, mut samples) = (vec![0.0; tables.len()], 0);
        let enough = self.player.visited() + self.effort;
        // Without a judge, nothing is known before the first stock.
        while (samples == 0 && judge.is_none())
            || (samples < self.most_samples && self.player.visited() < enough)
        {
            let stock = dice.imagine_stock(start);
            let wanted = tables.iter().take_while(|_| !(self.stopped)());
            let outcomes: ArrayVec<f64, { MOST_ESTIMATED + 1 }> =
                wanted.map(|table| play_out(&mut self.player, *table, &stock, judge)).collect();
            if outcomes.len() < tables.len() {
                break;
            }
            sums.iter_mut().zip(outcomes).for_each(|(sum, outcome)| *sum += outcome);
            samples += 1;
        }
        let mean = |(sum, table): (f64, &Table)| match judge {
            Some(judge) => (sum + PRIOR * chance(judge.score(table))) / (PRIOR + samples as f64),
            None if samples == 0 => f64::NAN,
            None => sum / samples as f64,
        };
        sums.into_iter().zip(tables).map(mean).collect()
    }
}

fn play_out(player: &mut Player, mut table: Table, stock: &[Card], judge: Option<&Network>) -> f64 {
    loop {
        table.deal(&stock[stock.len() - table.unseen().len()..]);
        table = player.turn(&table, None);
        let unseen = table.unseen().len();
        match judge {
            _ if unseen == 0 => return table.is_won().into(),
            Some(judge) if stock.len() - unseen >= HORIZON => return chance(judge.score(&table)),
            _ => {}
        }
    }
}

/// Finds the ways from `table` and lists those that differ, the most promising first.
fn list(ways: &mut Ways, table: &Table, scope: Scope) -> Vec<usize> {
    ways.find(table, scope, WAYS_LIMIT);
    let mut seen = FxHashSet::default();
    let distinct =
        |&way: &usize| !columns_are_alike(table) || seen.insert(sorted_columns(ways.table(way)));
    let mut listed: Vec<_> =
        (0..ways.count()).filter(distinct).map(|way| (merit(ways.table(way)), way)).collect();
    listed.sort_by(|one, other| other.0.total_cmp(&one.0));
    listed.into_iter().map(|(_, way)| way).collect()
}

fn sorted_columns(table: &Table) -> ArrayVec<Cards, MAX_COLUMNS> {
    let position = table.position();
    let mut columns: ArrayVec<_, MAX_COLUMNS> =
        (0..position.width()).map(|column| position.column(column)).collect();
    columns.sort_unstable();
    columns
}

fn last_hint(table: &Table) -> Hint {
    let (mut finish, mut moves) = (Finish::default(), Vec::new());
    let chance = f64::from(finish.search(table) == 0);
    finish.play(table, |step| moves.push(step));
    Hint { choices: vec![Choice { moves, chance }], exact: finish.is_proven() }
}
