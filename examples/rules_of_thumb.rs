//! Measures what each rule of thumb in docs/players.md is worth:
//!
//!     cargo run --release --example rules_of_thumb

use aceshigh::player::{Afterstates, LastRound, Player, PlayerKind, Scope};
use aceshigh::{Card, Deal, InputError, Rules, View};

/// The deals are the seeds below this.
const DEALS: u64 = 500_000;

/// A rule, and how well a view just before a deal obeys it.
type Habit = (&'static str, fn(&View) -> isize);

const LOOK_AHEAD: Habit = ("take the most discards", |view| -(view.left() as isize));
const KEEP_A_GAP: Habit = ("keep a gap, the later dealt on the better", |view| {
    let next = view.next_deal().next().unwrap_or(0);
    let width = view.position().width();
    view.position().gaps().map(|gap| 1 + (gap + width - next) % width).max().unwrap_or(0) as isize
});
const HERD_ACES: Habit = ("keep the aces in few columns", |view| {
    columns(view).filter(|column| !column.clone().any(Card::is_ace)).count() as isize
});
const FREE_ACES: Habit = ("move aces off other cards", |view| {
    let under_aces =
        columns(view).flat_map(|column| column.skip_while(|card| !card.is_ace()).skip(1));
    -(under_aces.count() as isize)
});

fn columns(view: &View) -> impl Iterator<Item = impl Iterator<Item = Card> + Clone> {
    (0..view.position().width()).map(|column| view.position().top_down(column))
}

fn main() -> Result<(), InputError> {
    report(Rules::ACES_HIGH, &[LOOK_AHEAD, HERD_ACES, FREE_ACES, KEEP_A_GAP])?;
    report(Rules::ACES_UP, &[LOOK_AHEAD, FREE_ACES])
}

/// Starts from `aces-first`, and adds one habit at a time.
fn report(rules: Rules, habits: &[Habit]) -> Result<(), InputError> {
    let mut beginner = Player::new(PlayerKind::AcesFirst);
    println!("{rules}\n  {}  aces-first", win_rate(rules, |view| beginner.turn(view, None))?);
    let (mut afterstates, mut last_round) = (Afterstates::default(), LastRound::default());
    for (last, (name, _)) in habits.iter().enumerate() {
        let rate = win_rate(rules, |view| {
            if view.unseen().is_empty() {
                last_round.search(view);
                return last_round.play(view, |_| ());
            }
            // Each habit settles the ties of those before it. In a last tie, gaps get filled.
            let merit = |end: &&View| {
                habits[..=last].iter().fold(0, |merit, habit| merit * 128 + habit.1(end))
            };
            afterstates.generate(view, Scope::Discarding, usize::MAX);
            *afterstates.views().max_by_key(merit).expect("there is always a way")
        })?;
        println!("  {rate}  {name}");
    }
    Ok(())
}

fn win_rate(rules: Rules, mut turn: impl FnMut(&View) -> View) -> Result<String, InputError> {
    let mut wins = 0;
    for seed in 0..DEALS {
        let (deal, mut view) = (Deal::from_seed(seed, rules.ranks)?, View::empty(rules)?);
        while !view.unseen().is_empty() {
            view.deal(&deal.cards()[rules.deck_size() - view.unseen().len()..]);
            view = turn(&view);
        }
        wins += u32::from(view.is_won());
    }
    let rate = f64::from(wins) / DEALS as f64;
    let margin = 1.96 * (rate * (1.0 - rate) / DEALS as f64).sqrt();
    Ok(format!("{:5.2}% ± {:.2}", 100.0 * rate, 100.0 * margin))
}
