//! What went wrong in a game: with hindsight, and given what the player could know.

use super::hindsight::{Hindsight, hindsight};
use super::hint::{HintOption, Hinter, SOMETIMES_EXACT};
use super::rescue::{Rescue, rescue};
use crate::batch::{BatchError, Pool, default_threads};
use crate::game::{Game, Move, View};
use crate::player::obvious::has_a_choice;
use crate::player::{Player, PlayerKind};

/// A game judged twice: knowing the stock, and by what the player could know.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Where the game was lost.
    pub hindsight: Hindsight,
    pub rescue: Rescue,
    /// The poor choices, in the order of play.
    pub mistakes: Vec<Mistake>,
}

/// Reviews `game` on all cores until `stopped`, and shows `report` each partial result. The solver
/// runs only if it may `peek` at the stock, with `max_nodes` for each search.
pub fn review(
    game: &Game,
    undo_steps: &[usize],
    peek: bool,
    max_nodes: u64,
    stopped: &dyn Fn() -> bool,
    report: &dyn Fn(&Review),
) -> Result<Review, BatchError> {
    let judging = mistakes(game, default_threads(false))?;
    let mut review = Review {
        hindsight: hindsight(game, max_nodes, &|| true)?,
        rescue: Rescue::default(),
        mistakes: vec![],
    };
    report(&review);
    if peek {
        review.hindsight = hindsight(game, max_nodes, stopped)?;
        // The first pass does not search, so that a timeout cannot lose the way back to a win.
        for stopped in [&|| true, stopped] {
            review.rescue = rescue(game, undo_steps, &review.hindsight, max_nodes, stopped)?;
            report(&review);
        }
    }
    judging.each(stopped, |mistake| {
        review.mistakes.extend(mistake);
        report(&review);
    })?;
    Ok(review)
}

/// A stretch of moves between two deals that gave away some chance to win, or some cards.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub index: usize,
    /// The moves played, and what was to be expected after them.
    pub played: HintOption,
    /// The best moves from the same view.
    pub better: HintOption,
    pub exact: bool,
}

/// The share of a hint's effort that each turn gets.
const EFFORT: f64 = 0.25;
/// An estimated difference in `left` that is smaller than this may be noise.
const CLEAR_CARDS: f64 = 0.25;

impl Mistake {
    /// Whether the loss is more than an estimate's error. For a chance, that error is largest where
    /// the outcome is most in doubt.
    fn is_clear(&self) -> bool {
        let (played, best) = (self.played.evaluation, self.better.evaluation);
        let doubt = (best.chance * (1.0 - best.chance)).sqrt();
        let (error, cards) =
            if self.exact { (0.0, 0.0) } else { (0.0005 + 0.02 * doubt, CLEAR_CARDS) };
        best.chance - played.chance > error || played.left - best.left > cards
    }
}

/// The moves from one deal to the next, or to the end.
#[derive(Clone)]
struct Turn {
    index: usize,
    start: View,
    moves: Vec<Move>,
}

impl Turn {
    fn mistake(
        &self,
        hinter: &mut Hinter,
        expert: &mut Player,
        stopped: &dyn Fn() -> bool,
    ) -> Option<Mistake> {
        let end = self.moves.iter().fold(self.start, |view, &step| view.after(step));
        // A turn that agrees with `expert` is seldom a mistake, until an exact count can show one.
        if self.start.unseen().len() > SOMETIMES_EXACT && expert.turn(&self.start, None) == end {
            return None;
        }
        let (mut options, evaluations, exact) =
            hinter.evaluate(&self.start, &[(end, true)], stopped);
        let played = HintOption { moves: self.moves.clone(), evaluation: evaluations[0] };
        let mistake = Mistake { index: self.index, played, better: options.swap_remove(0), exact };
        mistake.is_clear().then_some(mistake)
    }
}

/// Starts to evaluate each turn of `game` that had a choice, without the stock's order. The results
/// are in the order of play, and `None` for a good choice.
pub fn mistakes(
    game: &Game,
    threads: usize,
) -> Result<Pool<(Hinter, Player), Option<Mistake>>, BatchError> {
    let mut replay = game.restarted();
    let turns = game.moves().split_inclusive(|&step| step == Move::Deal).filter_map(|moves| {
        let (index, start) = (replay.moves().len(), *replay.view());
        moves.iter().for_each(|&step| replay.play(step).expect("it was played before"));
        let is_whole = start.unseen().is_empty() || moves.last() == Some(&Move::Deal);
        (is_whole && has_a_choice(&start)).then(|| Turn { index, start, moves: moves.to_vec() })
    });
    let pool = Pool::new(threads, || (Hinter::new(EFFORT), Player::new(PlayerKind::Expert)));
    pool.map(turns.collect(), |(hinter, expert), turn: &Turn, stopped| {
        Ok(turn.mistake(hinter, expert, stopped))
    })
}
