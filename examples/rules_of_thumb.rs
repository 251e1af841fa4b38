//! Measures what each rule of thumb in docs/players.md is worth:
//!
//!     cargo run --release --example rules_of_thumb

use aceshigh::player::{Finish, Player, Scope, Strategy, Ways};
use aceshigh::{Card, Deal, InputError, Rules, Table};

/// The deals are the seeds below this.
const DEALS: u64 = 500_000;

/// A rule, and how well a table just before a deal obeys it.
type Habit = (&'static str, fn(&Table) -> isize);

const LOOK_AHEAD: Habit = ("take the most discards", |table| -(table.left() as isize));
const KEEP_A_GAP: Habit = ("keep a gap, the later dealt on the better", |table| {
    let next = table.next_deal().next().unwrap_or(0);
    let width = table.position().width();
    table.position().gaps().map(|gap| 1 + (gap + width - next) % width).max().unwrap_or(0) as isize
});
const HERD_ACES: Habit = ("keep the aces in few columns", |table| {
    columns(table).filter(|column| !column.clone().any(Card::is_ace)).count() as isize
});
const FREE_ACES: Habit = ("move aces off other cards", |table| {
    let under_aces =
        columns(table).flat_map(|column| column.skip_while(|card| !card.is_ace()).skip(1));
    -(under_aces.count() as isize)
});

fn columns(table: &Table) -> impl Iterator<Item = impl Iterator<Item = Card> + Clone> {
    (0..table.position().width()).map(|column| table.position().downwards(column))
}

fn main() -> Result<(), InputError> {
    report(Rules::ACES_HIGH, &[LOOK_AHEAD, HERD_ACES, FREE_ACES, KEEP_A_GAP])?;
    report(Rules::ACES_UP, &[LOOK_AHEAD, FREE_ACES])
}

/// Starts from `aces-first`, and adds one habit at a time.
fn report(rules: Rules, habits: &[Habit]) -> Result<(), InputError> {
    let mut beginner = Player::new(Strategy::AcesFirst);
    println!("{rules}\n  {}  aces-first", win_rate(rules, |table| beginner.turn(table, None))?);
    let (mut ways, mut finish) = (Ways::default(), Finish::default());
    for (last, (name, _)) in habits.iter().enumerate() {
        let rate = win_rate(rules, |table| {
            if table.unseen().is_empty() {
                finish.search(table);
                return finish.play(table, |_| ());
            }
            // Each habit settles the ties of those before it. In a last tie, gaps get filled.
            let merit = |end: &&Table| {
                habits[..=last].iter().fold(0, |merit, habit| merit * 128 + habit.1(end))
            };
            ways.find(table, Scope::Discarding, usize::MAX);
            *ways.tables().max_by_key(merit).expect("there is always a way")
        })?;
        println!("  {rate}  {name}");
    }
    Ok(())
}

fn win_rate(rules: Rules, mut turn: impl FnMut(&Table) -> Table) -> Result<String, InputError> {
    let mut wins = 0;
    for seed in 0..DEALS {
        let (deal, mut table) = (Deal::from_seed(seed, rules.ranks)?, Table::empty(rules)?);
        while !table.unseen().is_empty() {
            table.deal(&deal.cards()[rules.deck_size() - table.unseen().len()..]);
            table = turn(&table);
        }
        wins += u32::from(table.is_won());
    }
    let rate = f64::from(wins) / DEALS as f64;
    let margin = 1.96 * (rate * (1.0 - rate) / DEALS as f64).sqrt();
    Ok(format!("{:5.2}% ± {:.2}", 100.0 * rate, 100.0 * margin))
}
