//! The deals from a relaxed state. There may be several, since a ghost can change where cards fall.

use super::movegen::MoveGen;
use super::piles::{PileSet, Piles};
use super::state::{RelaxedState, SORTED};
use crate::bits::ones;
use crate::game::{Dealing, MAX_COLUMNS};

impl<P: Piles> MoveGen<P> {
    /// Calls `visit` with the round and the state after each deal, before its automatic discards.
    #[inline(always)]
    pub fn deals(
        &self,
        mut state: RelaxedState<P>,
        round: usize,
        mut visit: impl FnMut(usize, RelaxedState<P>),
    ) {
        let ghosts = state.uncovered_ghosts();
        if self.leaves_ghosts && self.rules.must_discard && self.beaten(&state) != 0 {
            // Some ghost must cover the beaten card, or all that beat it.
            match ghosts.union() {
                0 => return,
                ghosts => state.raised |= ghosts,
            }
        }
        if let owed @ 1.. = self.owed_sources(&state) {
            // Ghosts that cannot move must cover all the cards that can, or any must close the gaps.
            let (covers, gaps) = (ghosts & !self.movers, self.gaps(&state));
            state.raised |= match (owed & covers.empty(), gaps & ghosts.empty()) {
                (0, _) => covers.with(!owed, 0).tops().union(),
                (_, 0) => ghosts.with(!gaps, 0).tops().union(),
                _ => return,
            };
        }
        let (is_sorted, mut swaps) = (std::mem::take(&mut state.flags) == SORTED, [0; MAX_COLUMNS]);
        loop {
            if self.rules.dealing == Dealing::Gaps {
                self.deals_into_gaps(state, round, &mut visit);
            } else {
                visit(
                    round + 1,
                    RelaxedState { piles: state.piles | self.laid(round + 1), ..state },
                );
            }
            // A sorted state is dealt on in every order, by Heap's algorithm.
            let next = is_sorted.then(|| (1..self.rules.columns).find(|&at| swaps[at] < at));
            let Some(at) = next.flatten() else { return };
            state.swap(swaps[at] * (at % 2), at);
            swaps[..at].fill(0);
            swaps[at] += 1;
        }
    }

    /// Under `dealing=gaps`, each gap that has a ghost may be open, or closed by it.
    #[inline(always)]
    fn deals_into_gaps(
        &self,
        state: RelaxedState<P>,
        round: usize,
        visit: &mut impl FnMut(usize, RelaxedState<P>),
    ) {
        let gaps = self.gaps(&state);
        let closable = gaps & state.ghosts.filled();
        for closed in (0..=closable).filter(|closed| closed & !closable == 0) {
            let (mut dealt, mut round, open) = (state, round, gaps ^ closed);
            dealt.raised |= state.ghosts.with(!closed, 0).tops().union();
            dealt.ghosts = state.ghosts.with(open, 0);
            let columns = if open == 0 { self.columns.filled() } else { open };
            for column in ones(columns).take(self.layout.schedule.last_round() - round) {
                round += 1;
                dealt.piles =
                    dealt.piles.with(1 << column, dealt.piles | self.layout.laid[round][0]);
            }
            visit(round, dealt);
        }
    }

    /// The columns whose top would have to fill a gap before the deal.
    #[inline(always)]
    pub fn owed_sources(&self, state: &RelaxedState<P>) -> PileSet {
        if !self.rules.must_fill || self.gaps(state) == 0 {
            return 0;
        }
        state.piles.covered().filled() & (state.piles.tops() & self.movers).filled()
    }
}
