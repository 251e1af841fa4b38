//! The search's inner loops: a deal, or every move, for each table of a list.

use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;

use super::budget::{Flow, Stop};
use super::floor::floor;
use super::lanes::{Lanes, each};
use super::late_fills::NextCard;
use super::line;
use super::memory::{Memory, Step};
use super::pile::{PAGE, parts, vectors};
use super::search::Search;
use super::tables::Tables;
use crate::SUITS;

impl<L: Lanes, const N: usize> Search<'_, L, N> {
    /// Deals on each table, and files the results.
    pub fn deal(&mut self, step: &Step) -> Flow {
        self.budget.spend(step.tables.len())?;
        let (round, laid) = (step.round, &self.play.layout.rounds[step.round]);
        L::run(
            self.cpu,
            #[inline(always)]
            || {
                for at in vectors::<L>(&step.tables) {
                    let (mut tables, present) =
                        self.memory.ready.load::<L>(self.cpu, at, step.tables.end);
                    tables.deal(laid);
                    self.play.settle(&mut tables, round);
                    self.file(&tables, present, present, round)?;
                }
                Continue(())
            },
        )
    }

    /// Makes every move on each table that is new, and files the results.
    pub fn branch(&mut self, step: &Step) -> Flow {
        let round = step.round;
        let next_card = NextCard::after(round, &self.play).filter(|_| self.job.pruning.late_fills);
        // A page at a time, so that the unsettled tables stay in the cache.
        for page in parts(&step.tables, PAGE) {
            self.memory.unsettled.cut_back(0);
            L::run(
                self.cpu,
                #[inline(always)]
                || self.make_moves(&page, round, next_card),
            );
            self.budget.spend(self.memory.unsettled.len())?;
            L::run(
                self.cpu,
                #[inline(always)]
                || self.settle_moves(round, next_card),
            )?;
        }
        Continue(())
    }

    #[inline(always)]
    fn make_moves(&mut self, list: &Range<usize>, round: usize, next_card: Option<NextCard>) {
        for at in vectors::<L>(list) {
            let Memory { open, unsettled, seen, scouted, .. } = self.memory;
            let packed = open.load_packed::<L>(self.cpu, at);
            let seen = if self.width.is_some() { scouted } else { seen };
            let new = seen.insert(&packed, list.end - at, round);
            let tables = packed.unpack(new.all(-1));
            let tops = self.play.tops(&tables);
            let would_go = match next_card {
                Some(card) => card.would_go(&tops),
                None => new.all(0),
            };
            let may_deal = self.play.moves(
                &tables,
                &tops,
                round,
                new,
                #[inline(always)]
                |after, legal| match next_card {
                    Some(card) => unsettled.push_noted(
                        after,
                        legal.picks(),
                        card.note(&tables, would_go, after),
                    ),
                    None => unsettled.push(after, legal.picks()),
                },
            );
            self.file_ready(&tables, may_deal, round);
        }
    }

    #[inline(always)]
    fn settle_moves(&mut self, round: usize, next_card: Option<NextCard>) -> Flow {
        let list = 0..self.memory.unsettled.len();
        for at in vectors::<L>(&list) {
            let (moved, present) = self.memory.unsettled.load::<L>(self.cpu, at, list.end);
            let mut tables = moved;
            let tops = self.play.settle(&mut tables, round);
            let mut worth_a_deal = present;
            if let Some(card) = next_card {
                let notes = self.memory.unsettled.notes(self.cpu, at);
                worth_a_deal = present & !card.can_wait(notes, &moved, &tables, &tops);
            }
            self.file(&tables, present, worth_a_deal, round)?;
        }
        Continue(())
    }

    /// Sorts settled tables into those with a move and those that wait for the deal.
    #[inline(always)]
    fn file(&mut self, tables: &Tables<L, N>, present: L, worth_a_deal: L, round: usize) -> Flow {
        let open = present & self.play.is_open(tables, round);
        self.memory.open.push(tables, open.picks());
        self.file_ready(tables, worth_a_deal & !open, round);
        if round == self.play.layout.last_round() {
            let left = tables.card_count() - tables.all(SUITS as i64);
            for lane in each((present & left.all(self.bar.into()).exceeds(left)).picks()) {
                self.record(&tables.spread(lane), left.lane(lane) as u8)?;
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn file_ready(&mut self, tables: &Tables<L, N>, mut ready: L, round: usize) {
        if round == self.play.layout.last_round() {
            return;
        }
        if round >= self.first_floored_round {
            let floor = floor(self.play.layout, tables, round + 1);
            ready = ready & floor.all(self.bar.into()).exceeds(floor);
        }
        self.memory.ready.push(tables, ready.picks());
    }

    /// Takes note of a table of the last round, if it is the best so far.
    #[cold]
    fn record(&mut self, table: &Tables<L, N>, left: u8) -> Flow {
        if left < self.bar {
            (self.bar, self.best.left_max) = (left, left);
            if self.job.query.moves {
                self.best.moves = line::to(table, self.job.game, &self.play, self.memory);
            }
        }
        if self.bar <= self.best.left_min { Break(Stop::Proven) } else { Continue(()) }
    }
}
