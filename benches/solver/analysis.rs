//! What an analysis costs beside a bare solve after each move, over the games of `expert`.

use std::time::{Duration, Instant};

use aceshigh::player::{Player, PlayerKind};
use aceshigh::solver::{Goal, Query, Solver};
use aceshigh::{Deal, Game, Move, NamedRules, Rules};

/// A preset, and how many seeds to take from 0.
const CASES: [(&str, u64); 4] =
    [("aces-high", 1000), ("aces-up", 3000), ("classic", 3000), ("pysol", 40)];
const QUERY: Query = Query::new(Goal::Score);

fn positions(seed: u64, rules: Rules) -> Vec<Game> {
    let mut game = Game::new(&Deal::from_seed(seed, rules.ranks).unwrap(), rules).unwrap();
    let mut line = Vec::new();
    Player::new(PlayerKind::Expert).play(*game.view(), game.stock(), Some(&mut line));
    let mut games = Vec::new();
    for step in line {
        let next = after(&game, step);
        games.push(std::mem::replace(&mut game, next));
    }
    games
}

fn after(game: &Game, step: Move) -> Game {
    let mut after = game.without_history();
    after.play(step).unwrap();
    after
}

/// The time that it takes, and each move's score.
fn timed(solver: &mut Solver, game: &Game, shared: bool) -> (Duration, Vec<Option<u8>>) {
    let began = Instant::now();
    let lefts = if shared {
        let analysis = solver.analyze(game, QUERY, &|| false, &|_| ()).unwrap();
        analysis.moves.iter().map(|(_, found)| found.left()).collect()
    } else {
        let solve = |step| solver.solve(&after(game, step), QUERY).unwrap().left();
        game.view().legal_moves().into_iter().map(solve).collect()
    };
    (began.elapsed(), lefts)
}

fn main() {
    println!("{:10}{:>15}{:>15}", "", "with a choice", "every position");
    for (preset, seeds) in CASES {
        let (rules, mut solver) = (NamedRules::preset(preset).unwrap().rules, Solver::default());
        // By whether there is a choice, and then by whether the search is shared.
        let mut seconds = [[0.0; 2]; 2];
        for (turn, game) in (0..seeds).flat_map(|seed| positions(seed, rules)).enumerate() {
            // Whichever goes second finds the processor warm, so they take turns at that.
            let [one, other] = [turn % 2 == 0, turn % 2 == 1].map(|shared| {
                let (time, lefts) = timed(&mut solver, &game, shared);
                seconds[usize::from(lefts.len() > 1)][usize::from(shared)] += time.as_secs_f64();
                lefts
            });
            assert_eq!(one, other);
        }
        let [forced, [apart, shared]] = seconds;
        let overall = (shared + forced[1]) / (apart + forced[0]);
        println!("{preset:10}{:15.2}{overall:15.2}", shared / apart);
    }
}
