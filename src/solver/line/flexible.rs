//! A line that can be followed from a slightly different table, or with a fill left out.
//!
//! A fill that is no longer legal is skipped, and a discard is made as soon as it can be. So what
//! comes of it is always a legal line, though maybe a worse one.

use crate::game::{Card, CardSet, Game, Move, RANKS, Table};

/// A discard means that from now on its card goes when it is beaten.
type Cue = Move;

/// How far a script has been followed.
#[derive(Clone, Copy)]
struct Progress {
    table: Table,
    /// The cards whose discard is declined.
    staying: CardSet,
    outcome: Outcome,
}

/// What a line comes to. Lower is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Outcome {
    left: u8,
    moves: u16,
}

pub struct Script<'a> {
    table: &'a Table,
    stock: &'a [Card],
    cues: Vec<Cue>,
    /// The cards that stay until their cue.
    staying: CardSet,
    outcome: Outcome,
}

impl<'a> Script<'a> {
    /// The script of `moves`, which play `game` to the end of its stock.
    pub fn new(game: &'a Game, moves: &[Move]) -> Self {
        let (table, stock) = (game.table(), game.stock());
        let mut others = moves.to_vec();
        others.retain(|step| !matches!(step, Move::Discard(_)));
        let left = table.left() - (moves.len() - others.len());
        let given = Outcome { left: left as u8, moves: moves.len() as u16 };
        let script = |cues, staying| {
            let script = Self { table, stock, cues, staying, outcome: given };
            let outcome = script.follow(script.start(*table, |_| ()), 0, |_| ())?;
            Some(Self { outcome, ..script })
        };
        // A line that gains nothing by declining bears changes better without.
        let eager = script(others, CardSet::EMPTY).filter(|eager| eager.outcome <= given);
        let declining = || script(moves.to_vec(), CardSet::deck(RANKS));
        eager.or_else(declining).expect("a script fits its own game")
    }

    /// Leaves out every fill that the line does as well without.
    pub fn trim(&mut self) {
        // The fills after the last one to go have been tried on the script as it stands.
        let mut untried = self.cues.len();
        while untried > 0 {
            let (mut progress, mut at) = (self.start(*self.table, |_| ()), 0);
            let mut end = std::mem::take(&mut untried);
            while let Some(&cue) = self.cues[..end].get(at) {
                let without = || self.follow(progress, at + 1, |_| ());
                let without = cue.relocates().then(without).flatten();
                if let Some(outcome) = without.filter(|&outcome| outcome <= self.outcome) {
                    self.cues.remove(at);
                    (self.outcome, untried, end) = (outcome, at, self.cues.len());
                } else {
                    self.take(cue, &mut progress, &mut |_| ());
                    at += 1;
                }
            }
        }
    }

    /// What the line leaves, and its moves.
    pub fn line(&self) -> (u8, Vec<Move>) {
        let mut moves = Vec::with_capacity(128);
        let start = self.start(*self.table, |step| moves.push(step));
        let outcome = self.follow(start, 0, |step| moves.push(step));
        (outcome.expect("a script fits its own game").left, moves)
    }

    /// What it leaves after the legal move `first`, unless it meets a deal that is not allowed.
    pub fn left_after(&self, first: Move) -> Option<u8> {
        let (mut table, mut skipped, mut staying) = (*self.table, 0, self.staying);
        table.play(first, self.stock);
        if first == Move::Deal {
            skipped = self.cues.iter().position(|&cue| cue == Move::Deal)? + 1;
        }
        for cue in &self.cues[..skipped] {
            if let Move::Discard(card) = *cue {
                staying.remove(card);
            }
        }
        let mut progress = Progress { staying, ..self.start(table, |_| ()) };
        progress.settle(&mut |_| ());
        Some(self.follow(progress, skipped, |_| ())?.left)
    }

    fn start(&self, table: Table, mut report: impl FnMut(Move)) -> Progress {
        let outcome = Outcome { left: table.left() as u8, moves: 0 };
        let mut progress = Progress { table, staying: self.staying, outcome };
        progress.settle(&mut report);
        progress
    }

    /// Follows the cues from `first` to the end of the game, and reports each move.
    fn follow(
        &self,
        mut progress: Progress,
        first: usize,
        mut report: impl FnMut(Move),
    ) -> Option<Outcome> {
        for &cue in &self.cues[first..] {
            self.take(cue, &mut progress, &mut report)?;
        }
        progress.staying = CardSet::EMPTY;
        progress.settle(&mut report);
        while let Some(fill) = progress.table.spreading_fill() {
            self.take(fill, &mut progress, &mut report);
        }
        progress.table.unseen().is_empty().then_some(progress.outcome)
    }

    /// Follows one cue, unless it is a deal that is not allowed.
    #[inline(always)]
    fn take(&self, cue: Cue, progress: &mut Progress, report: &mut impl FnMut(Move)) -> Option<()> {
        let table = &mut progress.table;
        let made = match cue {
            Move::Discard(card) => {
                progress.staying.remove(card);
                None
            }
            Move::Deal if table.unseen().is_empty() => None,
            Move::Deal if !table.may_deal() => return None,
            Move::Deal => Some(cue),
            Move::Fill(card, gap) => fill(table, card, gap),
            Move::Park(_) => table.allows(cue).then_some(cue),
        };
        if let Some(made) = made {
            table.play(made, self.stock);
            progress.outcome.moves += 1;
            report(made);
        }
        progress.settle(report);
        Some(())
    }
}

impl Progress {
    #[inline(always)]
    fn settle(&mut self, report: &mut impl FnMut(Move)) {
        self.table.settle(self.staying, |card| {
            self.outcome = Outcome { left: self.outcome.left - 1, moves: self.outcome.moves + 1 };
            report(Move::Discard(card));
        });
    }
}

/// The move of `card` into `gap`, or else into another.
#[inline(always)]
fn fill(table: &Table, card: Card, gap: u8) -> Option<Move> {
    let gaps = table.choices().gaps;
    let gap = if gaps.contains(gap.into()) { gap } else { gaps.iter().next()? as u8 };
    Some(Move::Fill(card, gap)).filter(|&fill| table.allows(fill))
}
