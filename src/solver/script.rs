//! A line that can be followed from a slightly different table, or with a fill left out.
//!
//! A fill that is no longer legal is skipped, and a discard is made as soon as it can be. So what
//! comes of it is always a legal line, though maybe a worse one.

use super::board::Board;
use super::deck::{Cards, Deck};
use super::turn::{self, Turn};
use crate::{Game, Move};

#[derive(Clone, Copy)]
enum Cue {
    Deal,
    /// From now on this card goes when it is beaten.
    Release(Cards),
    Fill(Cards, u8),
}

/// How far a script has been followed.
#[derive(Clone, Copy)]
struct Place<const N: usize> {
    board: Board<N>,
    /// How many rounds have begun.
    rounds: usize,
    /// The cards whose discard is declined.
    staying: Cards,
    fills: u8,
}

pub struct Script<'a, const N: usize> {
    deck: &'a Deck<N>,
    cues: Vec<Cue>,
    start: Place<N>,
}

/// What a line comes to. Lower is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outcome {
    pub left: u8,
    pub fills: u8,
}

impl<'a, const N: usize> Script<'a, N> {
    /// The script of `moves`, which play the deck's game to the end of its stock.
    pub fn new(deck: &'a Deck<N>, moves: &[Move]) -> Self {
        let (mut rounds, mut joined) = (deck.layout.rounds.iter(), 0);
        let mut cues = Vec::with_capacity(moves.len() + 1);
        let declines = !deck.layout.rules.must_discard;
        joined += rounds.next().map_or(0, |start| start.deals);
        cues.push(Cue::Deal);
        for &step in moves {
            match step {
                Move::Deal if joined > 0 => joined -= 1,
                Move::Deal => {
                    joined = rounds.next().expect("each deal is in a round").deals - 1;
                    cues.push(Cue::Deal);
                }
                Move::Discard(card) if declines => cues.push(Cue::Release(deck.bit(card))),
                Move::Discard(_) => {}
                Move::Fill(card, gap) => cues.push(Cue::Fill(deck.bit(card), gap)),
            }
        }
        let staying = if declines { Cards::MAX } else { 0 };
        let start = Place { board: Board::EMPTY, rounds: 0, staying, fills: 0 };
        let mut script = Self { deck, cues, start };
        // A line that gains nothing by declining bears changes better without.
        let eager = Place { staying: 0, ..start };
        if declines && script.follow(eager, 0).is_some_and(|end| end <= script.outcome()) {
            script.start = eager;
            script.cues.retain(|cue| !matches!(cue, Cue::Release(_)));
        }
        script
    }

    pub fn outcome(&self) -> Outcome {
        self.follow(self.start, 0).expect("a script fits its own game")
    }

    /// Leaves out every fill that the line does as well without. Tells whether there was one.
    pub fn trim(&mut self) -> bool {
        let (mut best, length) = (self.outcome(), self.cues.len());
        loop {
            let (mut place, mut at, before) = (self.start, 0, self.cues.len());
            while let Some(&cue) = self.cues.get(at) {
                let without = matches!(cue, Cue::Fill(..)).then(|| self.follow(place, at + 1));
                if let Some(outcome) = without.flatten().filter(|&outcome| outcome <= best) {
                    best = outcome;
                    self.cues.remove(at);
                } else {
                    self.take(cue, &mut place, |_, _| ());
                    at += 1;
                }
            }
            if self.cues.len() == before {
                return before < length;
            }
        }
    }

    /// The real moves.
    pub fn moves(&self, game: &Game) -> Vec<Move> {
        let (mut place, mut line) = (self.start, Vec::with_capacity(self.cues.len()));
        for &cue in &self.cues {
            self.take(cue, &mut place, |turn, board| match turn {
                Some(turn) => line.push((turn, board.cards())),
                None => line.last_mut().expect("a line starts with a deal").1 = board.cards(),
            });
        }
        turn::replay(game, self.deck, &line)
    }

    /// What it comes to from `board` in `round`, unless it meets a deal that is not allowed.
    pub fn outcome_from(&self, board: Board<N>, round: usize) -> Option<Outcome> {
        let (mut place, mut at) = (self.start, 0);
        while place.rounds <= round {
            self.take(self.cues[at], &mut place, |_, _| ());
            at += 1;
        }
        place.board = board;
        place.board.settle(self.deck, place.staying);
        self.follow(place, at)
    }

    fn follow(&self, mut place: Place<N>, first: usize) -> Option<Outcome> {
        for &cue in &self.cues[first..] {
            if matches!(cue, Cue::Deal) && !place.board.may_deal(self.deck) {
                return None;
            }
            self.take(cue, &mut place, |_, _| ());
        }
        let Place { board, fills, .. } = place;
        Some(Outcome { left: board.left(), fills: fills + board.spreading_fills(self.deck) })
    }

    /// Follows one cue, and reports the turn that it made, if any, and the settled table.
    #[inline(always)]
    fn take(
        &self,
        cue: Cue,
        place: &mut Place<N>,
        mut report: impl FnMut(Option<Turn>, &Board<N>),
    ) {
        let turn = match cue {
            Cue::Deal => {
                place.rounds += 1;
                if place.rounds == self.deck.layout.rounds.len() {
                    place.staying = 0;
                }
                Some(Turn::Deal)
            }
            Cue::Release(card) => {
                place.staying &= !card;
                None
            }
            Cue::Fill(card, gap) => {
                let Some(turn) = self.fill(&place.board, card, gap) else { return };
                place.fills += 1;
                Some(turn)
            }
        };
        if let Some(turn) = turn {
            place.board.make(turn, self.deck, place.rounds - 1);
        }
        place.board.settle(self.deck, place.staying);
        report(turn, &place.board);
    }

    /// The move of `card` into `gap`, or else into another.
    #[inline(always)]
    fn fill(&self, board: &Board<N>, card: Cards, gap: u8) -> Option<Turn> {
        let column =
            |is_it: &dyn Fn(Cards) -> bool| (0..N as u8).find(|&at| is_it(board.0[at as usize]));
        let from = column(&|cards| cards & card & board.movers(self.deck) != 0)?;
        let gap = if board.0[usize::from(gap)] == 0 { gap } else { column(&|cards| cards == 0)? };
        Some(Turn::Fill { from, gap })
    }
}
