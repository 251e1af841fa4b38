//! One sweep over the shadows, for the best score or for the fewest fills.

use super::fold::Folder;
use super::late_fills::NextCard;
use super::lower_bound::floor;
use super::movegen::Play;
use super::state::{Shadow, gather};
use crate::game::Move;
use crate::solver::alloc::reserve;
use crate::solver::bfs::{Node, Spot, Steps, Walk};
use crate::solver::budget::{Flow, Halt};
use crate::solver::context::Job;
use crate::solver::line::Replay;
use crate::solver::pruning::owed_fills::{self, owed};
use crate::solver::pruning::{frozen_suits, late_fills};
use crate::solver::schedule::{CardBits, only_if};

/// The search for the shortest line.
#[derive(Clone, Copy)]
pub struct Shorter {
    /// The score to reach.
    pub left: u8,
    /// Only lines with fewer fills than this are of interest.
    pub bar: u8,
    /// No line has fewer than this.
    pub floor: u8,
}

pub struct Pass<const N: usize> {
    pub play: Play<N>,
    pub shorter: Option<Shorter>,
    /// The best line so far that raised ghosts: its score or its fills, how many, and which.
    pub haunted: Option<(u8, u32, CardBits)>,
    /// Without ghosts folding may lose a line, which only a scout can afford.
    folds: bool,
    folder: Folder,
    first_floored_round: usize,
    counts_owed_fills: bool,
    fills_late: bool,
}

impl<const N: usize> Pass<N> {
    pub fn new(job: &Job, shorter: Option<Shorter>) -> Self {
        let (mut play, pruning) = (Play::new(job), job.pruning);
        let (rules, schedule) = (play.rules, &play.deck.schedule);
        let is_floored = pruning.frozen_suits && frozen_suits::holds(rules);
        let first_floored_round =
            if is_floored { frozen_suits::first_useful_round(schedule) } else { usize::MAX };
        play.sheds_dead_weight &= shorter.is_none();
        Self {
            folds: play.declines && pruning.folding,
            play,
            shorter,
            haunted: None,
            folder: Folder::default(),
            first_floored_round,
            counts_owed_fills: pruning.owed_fills && owed_fills::holds(rules),
            fills_late: shorter.is_some() && pruning.late_fills && late_fills::holds(rules),
        }
    }

    /// No line of the game leaves fewer cards than this.
    pub fn floor(&self) -> u8 {
        let round = frozen_suits::first_telling_round(&self.play.deck.schedule);
        if self.first_floored_round == usize::MAX {
            0
        } else {
            floor([0; N], &self.play.deck, round)
        }
    }

    /// Only lines with a lower score than this are of interest, or with fewer fills.
    pub fn bar(&self, job: &Job) -> u8 {
        self.shorter.map_or(job.bar, |shorter| shorter.bar)
    }

    /// Whether a settled shadow may still be on a line that is short enough.
    #[inline(always)]
    fn has_fills_to_spare(&self, shadow: &Shadow<N>, round: usize) -> bool {
        let Some(Shorter { left, bar, .. }) = self.shorter else { return true };
        let (deck, ghosts) = (&self.play.deck, shadow.all_ghosts());
        shadow.fills
            + if self.counts_owed_fills {
                owed(&shadow.columns, ghosts, deck, round, left)
            } else {
                0
            }
            < bar
    }

    #[inline(always)]
    fn dealt(&self, mut shadow: Shadow<N>, round: usize) -> Shadow<N> {
        for (cards, laid) in shadow.columns.iter_mut().zip(self.play.deck.laid(round)) {
            *cards |= laid;
        }
        self.play.settle(&mut shadow, round);
        shadow
    }
}

impl<const N: usize> Walk for Pass<N> {
    type Spot = Shadow<N>;

    fn start(&self) -> Shadow<N> {
        self.dealt(Shadow::EMPTY, 0)
    }

    #[inline(always)]
    fn last_stage(&self) -> usize {
        self.play.deck.schedule.last_round()
    }

    /// Few cards, few aces on other cards, and few fills where they count.
    #[inline(always)]
    fn rank(&self, shadow: &Shadow<N>, _: usize) -> u32 {
        let bottom = |cards: CardBits| only_if(cards != 0, 1 << (cards | 1).ilog2());
        let bottoms = gather::<N>(|column| bottom(shadow.columns[column]));
        let aces = shadow.cards() & self.play.deck.aces & !bottoms;
        2 * (shadow.cards().count_ones() + aces.count_ones()) + 3 * u32::from(shadow.fills)
    }

    #[inline(always)]
    fn moves(&self, shadow: &Shadow<N>, round: usize, found: &mut Vec<(Move, Shadow<N>)>) {
        let (play, deck) = (&self.play, &self.play.deck);
        if play.haunts {
            play.discards(
                shadow,
                #[inline(always)]
                |discard, mut after| {
                    play.settle(&mut after, round);
                    if self.has_fills_to_spare(&after, round) {
                        found.push((discard, after));
                    }
                },
            );
        }
        let next_card = NextCard::after(round, deck).filter(|_| self.fills_late);
        let is_spent = self.shorter.is_some_and(|shorter| shadow.fills + 1 >= shorter.bar);
        if is_spent || next_card.is_some_and(|card| card.passes(shadow, deck)) {
            return;
        }
        play.fills(
            shadow,
            #[inline(always)]
            |fill, mut after| {
                play.settle(&mut after, round);
                after.fills += u8::from(self.shorter.is_some());
                after.waits = next_card.is_some_and(|card| card.spares(fill, shadow, &after, deck));
                if !(after.waits && play.gaps(&after) == 0)
                    && self.has_fills_to_spare(&after, round)
                {
                    found.push((fill, after));
                }
            },
        );
    }

    #[inline(always)]
    fn thin(
        &mut self,
        nodes: &mut Vec<Node<Shadow<N>>>,
        round: usize,
        most: usize,
        job: &mut Job,
    ) -> Flow<bool> {
        let budget = &mut job.budget;
        let bar = self.shorter.map_or(job.bar, |shorter| shorter.left + 1);
        let is_floored = round >= self.first_floored_round;
        let (mut kept, mut at) = (0, 0);
        while let Some(&node) = nodes.get(at) {
            at += 1;
            let shadow = &node.spot;
            if shadow.waits
                || is_floored && floor(shadow.columns, &self.play.deck, round + 1) >= bar
            {
                continue;
            }
            if self.play.owing(shadow) == 0 {
                nodes[kept] = node;
                kept += 1;
            } else if self.play.haunts {
                self.play.excuses(shadow, &mut |excused| {
                    reserve(nodes, 1)?;
                    nodes.push(node.with(excused));
                    budget.spend(1)
                })?;
                if nodes.len() > most {
                    return Ok(false);
                }
            }
        }
        nodes.truncate(kept);
        if self.folds {
            self.folder.fold(nodes, &self.play, round, budget)?;
        }
        Ok(true)
    }

    #[inline(always)]
    fn deal(&self, shadow: &Shadow<N>, round: usize) -> Option<(usize, Shadow<N>)> {
        let dealt = self.dealt(*shadow, round + 1);
        self.has_fills_to_spare(&dealt, round + 1).then_some((round + 1, dealt))
    }

    #[inline(always)]
    fn finish(&mut self, shadow: &Shadow<N>, job: &mut Job, steps: &dyn Fn() -> Steps) -> Flow {
        let value = match self.shorter {
            None => shadow.left(),
            Some(shorter) if shadow.left() > shorter.left => return Ok(()),
            Some(_) => shadow.fills + self.play.spreading_fills(shadow),
        };
        if value >= self.bar(job) {
            return Ok(());
        }
        if shadow.raised != 0 {
            let line = (value, shadow.raised.count_ones(), shadow.raised);
            self.haunted = Some(self.haunted.map_or(line, |best| best.min(line)));
            return Ok(());
        }
        let deck = &self.play.deck;
        let stays = |card, cards| deck.bit(card) & cards != 0;
        let line = |game: &_| Replay::along(game, &steps(), deck.schedule.deals(), stays);
        let is_done = if let Some(shorter) = &mut self.shorter {
            (shorter.bar, job.best.moves) = (value, line(job.game));
            value <= shorter.floor
        } else {
            job.improve(value, line);
            job.is_done()
        };
        if is_done { Err(Halt::Proven) } else { Ok(()) }
    }
}
