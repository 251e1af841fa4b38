//! A line that can be followed from a slightly different position, or with a fill left out.
//!
//! A fill that is no longer legal is skipped, and a discard is made as soon as it can be. So what
//! comes of it is always a legal line, though maybe a worse one.

use crate::game::{Card, CardSet, Game, Move, RANKS, View};

#[derive(Clone, Copy)]
struct Progress {
    view: View,
    /// The cards whose discard is declined.
    kept: CardSet,
    outcome: Outcome,
}

/// The score and the length of a line. Lower is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Outcome {
    left: u8,
    moves: u16,
}

/// A line, with the game that it was found for.
pub struct FlexibleLine<'a> {
    game: &'a Game,
    /// A discard here means that from now on its card goes as soon as it is beaten.
    steps: Vec<Move>,
    /// The cards whose discard is declined until their step comes.
    kept: CardSet,
    outcome: Outcome,
}

impl<'a> FlexibleLine<'a> {
    /// The flexible form of `moves`, which play `game` to the end of its stock.
    pub fn new(game: &'a Game, moves: &[Move]) -> Self {
        let mut others = moves.to_vec();
        others.retain(|step| !matches!(step, Move::Discard(_)));
        let left = game.view().left() - (moves.len() - others.len());
        let given = Outcome { left: left as u8, moves: moves.len() as u16 };
        let flexible = |steps, kept| {
            let flexible = Self { game, steps, kept, outcome: given };
            let outcome = flexible.follow(flexible.start(*game.view(), |_| ()), 0, |_| ())?;
            Some(Self { outcome, ..flexible })
        };
        // If eager discards do as well, use them: such a line survives more changes.
        let eager = flexible(others, CardSet::EMPTY).filter(|eager| eager.outcome <= given);
        let declining = || flexible(moves.to_vec(), CardSet::deck(RANKS));
        eager.or_else(declining).expect("a line fits its own game")
    }

    /// Leaves out every fill that the line does as well without, and returns what it then leaves
    /// and its moves. They may also make discards that it declined, and spread the aces of a win.
    pub fn trim(mut self) -> (u8, Vec<Move>) {
        // The fills after the last one that was removed have been tried on the line as it now
        // stands.
        let mut untried = self.steps.len();
        while untried > 0 {
            let (mut progress, mut at) = (self.start(*self.game.view(), |_| ()), 0);
            let mut end = std::mem::take(&mut untried);
            while let Some(&step) = self.steps[..end].get(at) {
                let without = || self.follow(progress, at + 1, |_| ());
                let without = step.relocates().then(without).flatten();
                if let Some(outcome) = without.filter(|&outcome| outcome <= self.outcome) {
                    self.steps.remove(at);
                    (self.outcome, untried, end) = (outcome, at, self.steps.len());
                } else {
                    self.take(step, &mut progress, &mut |_| ());
                    at += 1;
                }
            }
        }
        let mut moves = Vec::with_capacity(128);
        let start = self.start(*self.game.view(), |step| moves.push(step));
        let outcome = self.follow(start, 0, |step| moves.push(step));
        (outcome.expect("a line fits its own game").left, moves)
    }

    /// What it leaves after the legal move `first`, unless it meets a deal that is not allowed.
    pub fn left_after(&self, first: Move) -> Option<u8> {
        let (mut view, mut skipped, mut kept) = (*self.game.view(), 0, self.kept);
        view.play(first, self.game.stock());
        if first == Move::Deal {
            skipped = self.steps.iter().position(|&step| step == Move::Deal)? + 1;
        }
        for step in &self.steps[..skipped] {
            if let Move::Discard(card) = *step {
                kept.remove(card);
            }
        }
        let mut progress = Progress { kept, ..self.start(view, |_| ()) };
        progress.auto_discard(&mut |_| ());
        Some(self.follow(progress, skipped, |_| ())?.left)
    }

    fn start(&self, view: View, mut report: impl FnMut(Move)) -> Progress {
        let outcome = Outcome { left: view.left() as u8, moves: 0 };
        let mut progress = Progress { view, kept: self.kept, outcome };
        progress.auto_discard(&mut report);
        progress
    }

    /// Replays the steps from index `first` to the end of the game, and reports each move.
    fn follow(
        &self,
        mut progress: Progress,
        first: usize,
        mut report: impl FnMut(Move),
    ) -> Option<Outcome> {
        for &step in &self.steps[first..] {
            self.take(step, &mut progress, &mut report)?;
        }
        progress.kept = CardSet::EMPTY;
        progress.auto_discard(&mut report);
        while let Some(fill) = progress.view.spreading_fill() {
            self.take(fill, &mut progress, &mut report);
        }
        progress.view.unseen().is_empty().then_some(progress.outcome)
    }

    /// Replays one step. It is `None` if that is a deal which is not allowed.
    #[inline(always)]
    fn take(
        &self,
        step: Move,
        progress: &mut Progress,
        report: &mut impl FnMut(Move),
    ) -> Option<()> {
        let view = &mut progress.view;
        // Every discard has been made, but for those that are kept.
        let may_owe = view.rules().must_fill || !progress.kept.is_empty();
        let made = match step {
            Move::Discard(card) => {
                progress.kept.remove(card);
                None
            }
            Move::Deal if view.unseen().is_empty() => None,
            Move::Deal if may_owe && !view.may_deal() => return None,
            Move::Deal => Some(step),
            Move::Fill(card, gap) => fill(view, card, gap),
            Move::ToCell(_) => view.is_legal(step).then_some(step),
        };
        if let Some(made) = made {
            view.play(made, self.game.stock());
            progress.outcome.moves += 1;
            report(made);
        }
        progress.auto_discard(report);
        Some(())
    }
}

impl Progress {
    #[inline(always)]
    fn auto_discard(&mut self, report: &mut impl FnMut(Move)) {
        self.view.auto_discard(self.kept, |card| {
            self.outcome = Outcome { left: self.outcome.left - 1, moves: self.outcome.moves + 1 };
            report(Move::Discard(card));
        });
    }
}

/// The legal move of `card` into `gap`, or into another gap if that one is taken.
#[inline(always)]
fn fill(view: &View, card: Card, gap: u8) -> Option<Move> {
    let gaps = view.move_mask().gaps;
    let gap = if gaps.contains(gap.into()) { gap } else { gaps.iter().next()? as u8 };
    Some(Move::Fill(card, gap)).filter(|&fill| view.is_legal(fill))
}
