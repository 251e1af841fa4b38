//! The search that is exact for any rules. All that it knows of them it asks a [`Table`].
//!
//! Ever wider beams look for a good line, and then every line is played.

use std::hash::BuildHasher;
use std::iter::{once, repeat, successors};

use rustc_hash::FxBuildHasher;

use super::bfs::{Node, Spot, Steps, Sweep, Walk};
use super::budget::{Flow, Halt};
use super::context::Job;
use super::line::Replay;
use super::pruning::eager_discards;
use super::pruning::spent_cards::unspent;
use crate::game::{Card, CardSet, Game, Move, Position, Rules, Table};

/// Tells `job` of the best line that beats its bar, if there is one, in about `limit` bytes.
pub fn search(job: &mut Job, limit: usize) -> Flow {
    Lines::new(job, None).search(job, limit)
}

/// Gives `job` a line with the fewest moves among its best.
pub fn shorten(job: &mut Job, limit: usize) -> Flow {
    Lines::new(job, Some((job.best.left_max, job.best.moves.len()))).search(job, limit)
}

#[derive(Clone, Copy)]
struct Reached {
    position: Position,
    cards: CardSet,
    /// The moves so far, where they count.
    moves: u16,
}

impl Spot for Reached {
    #[inline(always)]
    fn hash(&self) -> u64 {
        FxBuildHasher.hash_one(self.position)
    }

    #[inline(always)]
    fn is_same(&self, other: &Self) -> bool {
        self.position == other.position
    }

    #[inline(always)]
    fn cards(&self) -> u64 {
        self.cards.bits()
    }

    #[inline(always)]
    fn cost(&self) -> u32 {
        self.moves.into()
    }
}

/// The lines of one game. A stage is the number of cards that have been dealt.
struct Lines<'a> {
    game: &'a Game,
    rules: Rules,
    /// By stage, the stock.
    unseen: Vec<CardSet>,
    /// The first stage from which it costs nothing to make each discard at once.
    first_eager_stage: usize,
    /// Whether to try keeping a beaten card before that.
    declines: bool,
    forgets_spent_cards: bool,
    /// For the shortest line: the score to reach, and the number of moves to beat.
    to_beat: Option<(u8, usize)>,
}

impl<'a> Lines<'a> {
    fn new(job: &Job<'a>, to_beat: Option<(u8, usize)>) -> Self {
        let (game, rules, stock) = (job.game, job.game.table().rules(), job.game.stock());
        let unseen = (0..=stock.len()).map(|dealt| stock[dealt..].iter().copied().collect());
        let first_eager_stage = eager_discards::first_round(rules, stock.len())
            .filter(|_| job.pruning.eager_discards)
            .unwrap_or(usize::MAX);
        Self {
            game,
            rules,
            unseen: unseen.collect(),
            first_eager_stage,
            declines: true,
            forgets_spent_cards: job.pruning.spent_cards,
            to_beat,
        }
    }

    fn search(mut self, job: &mut Job, limit: usize) -> Flow {
        let mut sweep = Sweep::new(limit);
        let widest = if job.pruning.scouts { sweep.widest() } else { 0 };
        // A beam that declines nothing is not crowded by the many ways to keep a card.
        let mut hurries = self.first_eager_stage > 0;
        for width in
            successors(Some(2), |width| Some(4 * width)).take_while(|&width| width <= widest)
        {
            if hurries {
                self.declines = false;
                hurries = !sweep.run(&mut self, Some(width), job)?;
                self.declines = true;
            }
            if (!hurries || width > 100) && sweep.run(&mut self, Some(width), job)? {
                return Ok(());
            }
        }
        sweep.run(&mut self, None, job).map(drop)
    }

    #[inline(always)]
    fn table(&self, spot: &Reached, stage: usize) -> Table {
        Table::of(self.rules, spot.position, self.unseen[stage])
    }

    /// The spot of `table`, which is `moves` after `before`, once it has lost the cards that need
    /// no branch. There is none if its line is too long already.
    #[inline(always)]
    fn settled(
        &self,
        mut table: Table,
        stage: usize,
        mut cards: CardSet,
        mut moves: u16,
    ) -> Option<Reached> {
        let staying = match stage {
            _ if !self.declines || stage >= self.first_eager_stage => Some(CardSet::EMPTY),
            _ => (self.forgets_spent_cards && stage == self.last_stage()).then(|| unspent(cards)),
        };
        if let Some(staying) = staying {
            table.settle(staying, |card| {
                cards.remove(card);
                moves += 1;
            });
        }
        let position = *table.position();
        let Some((left, fewest)) = self.to_beat else {
            return Some(Reached { position, cards, moves: 0 });
        };
        let stock = self.unseen[stage];
        let discards = ((cards | stock) - CardSet::ACES).len().saturating_sub(left.into());
        let deals = self.rules.fewest_deals(stock.len());
        (usize::from(moves) + discards + deals < fewest).then_some(Reached {
            position,
            cards,
            moves,
        })
    }

    fn spell(&self, steps: &Steps) -> Vec<Move> {
        let stays = |card: Card, cards: u64| cards >> card.index() & 1 == 1;
        Replay::along(self.game, steps, once(0).chain(repeat(1)), stays)
    }
}

impl Walk for Lines<'_> {
    type Spot = Reached;

    /// So that the default budget ends within a minute here too.
    const COST: usize = 2;

    fn start(&self) -> Reached {
        let (table, cards) = (*self.game.table(), self.game.table().position().cards());
        let hopeless = Reached { position: *table.position(), cards, moves: 0 };
        self.settled(table, 0, cards, 0).unwrap_or(hopeless)
    }

    #[inline(always)]
    fn last_stage(&self) -> usize {
        self.unseen.len() - 1
    }

    /// Few cards once the discards are made, and few of them under an ace.
    #[inline(always)]
    fn rank(&self, spot: &Reached, stage: usize) -> u32 {
        let (mut table, mut cards) = (self.table(spot, stage), spot.cards);
        table.settle(CardSet::EMPTY, |card| cards.remove(card));
        let lids =
            (cards & CardSet::ACES).iter().filter(|&ace| table.position().under(ace).is_some());
        let wasted = self.to_beat.map_or(0, |_| usize::from(spot.moves) + spot.cards.len());
        (4 * (cards.len() + lids.count() + wasted) + (spot.cards.len() - cards.len())) as u32
    }

    #[inline(always)]
    fn moves(&self, spot: &Reached, stage: usize, found: &mut Vec<(Move, Reached)>) {
        let table = self.table(spot, stage);
        for legal in table.legal_moves() {
            let mut cards = spot.cards;
            match legal {
                Move::Deal => continue,
                Move::Discard(card) => cards.remove(card),
                Move::Fill(..) | Move::Park(_) => {}
            }
            let after = self.settled(table.after(legal), stage, cards, spot.moves + 1);
            found.extend(after.map(|after| (legal, after)));
        }
    }

    fn thin(&mut self, _: &mut Vec<Node<Reached>>, _: usize, _: usize, _: &mut Job) -> Flow<bool> {
        Ok(true)
    }

    #[inline(always)]
    fn deal(&self, spot: &Reached, stage: usize) -> Option<(usize, Reached)> {
        let mut table = self.table(spot, stage);
        table.may_deal().then(|| table.deal(&self.game.stock()[stage..]))?;
        let dealt = self.unseen[stage] - table.unseen();
        let next = stage + dealt.len();
        Some((next, self.settled(table, next, spot.cards | dealt, spot.moves + 1)?))
    }

    fn finish(&mut self, spot: &Reached, job: &mut Job, steps: &dyn Fn() -> Steps) -> Flow {
        let left = (spot.cards - CardSet::ACES).len() as u8;
        match self.to_beat {
            None if left < job.bar => job.improve(left, |_| self.spell(&steps())),
            Some((best, fewest)) if left <= best && usize::from(spot.moves) < fewest => {
                // Spreading the aces may yet make it too long.
                let line = self.spell(&steps());
                if line.len() < fewest {
                    (self.to_beat, job.best.moves) = (Some((best, line.len())), line);
                }
                return Ok(());
            }
            _ => return Ok(()),
        }
        if job.is_done() { Err(Halt::Proven) } else { Ok(()) }
    }
}
