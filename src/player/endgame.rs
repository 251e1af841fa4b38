//! Expectimax over every order of the stock: the exact evaluation of the best play that cannot see
//! it.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::afterstates::{Afterstates, Scope, columns_are_symmetric};
use super::evaluator::Evaluation;
use super::last_round::LastRound;
use crate::game::{Card, CardList, CardSet, DECK_SIZE, Dealing, MAX_COLUMNS, SUITS, View};

/// The largest stock whose [`Totals`] fit a `u64`.
const LARGEST_STOCK: usize = 19;
/// The most views between two deals. A search that meets more gives up.
const MAX_VIEWS: usize = 100_000;
/// The most entries in the transposition table, which then takes about 150 MB.
const MEMORY_LIMIT: usize = 1_800_000;
/// How many views are visited between two checks of whether to stop.
const VIEWS_PER_POLL: u64 = 1 << 12;

/// Wins and cards left, summed over the orders of a stock. They are whole numbers, so that ties are
/// exact. Greater is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Totals {
    wins: u64,
    left: Reverse<u64>,
}

impl Totals {
    /// Whether every order is won, which nothing can better.
    pub fn is_sure_win(self) -> bool {
        self.left.0 == 0
    }
}

/// An expectimax search. Its transposition table does not know the rules, so reset it when they
/// change.
#[derive(Default)]
pub struct Endgame {
    transpositions: FxHashMap<[u128; SUITS], Totals>,
    spare_afterstates: Vec<Afterstates>,
    last_round: LastRound,
    /// How many more views may be visited.
    budget: u64,
    /// How many views it has visited in all.
    pub(super) visited: u64,
}

impl Endgame {
    /// Forgets all views, and allows visits to `budget` more.
    pub fn reset(&mut self, budget: u64) {
        self.transpositions.clear();
        self.budget = budget;
    }

    /// The evaluation if the next move is the deal. `None` if the budget ran out, or `stopped`
    /// said so.
    pub fn evaluate(&mut self, view: &View, stopped: &dyn Fn() -> bool) -> Option<Evaluation> {
        let Totals { wins, left: Reverse(left) } = self.totals_before_deal(view, stopped)?;
        let orders = orders(view.unseen().len()) as f64;
        Some(Evaluation { chance: wins as f64 / orders, left: left as f64 / orders })
    }

    /// Whether a count of `view` may fit the budget, to judge by one deal. The others are quicker
    /// for the transposition table, so this one may take several times its share.
    pub fn may_fit(&mut self, view: &View, stopped: &dyn Fn() -> bool) -> bool {
        let (mut after, stock) = (*view, CardList::from_iter(view.unseen().iter()));
        after.deal(&stock);
        let rest = after.unseen().len();
        let deals = orders(stock.len()) / orders(rest) / orders(stock.len() - rest);
        let held_back = self.budget - self.budget / deals * deals.min(4);
        self.budget -= held_back;
        let fits = self.totals_after_deal(after, stopped).is_some();
        self.budget += held_back;
        fits
    }

    /// The totals if the next move is the deal. `None` if the budget ran out, or `stopped` said so.
    pub fn totals_before_deal(
        &mut self,
        view: &View,
        stopped: &dyn Fn() -> bool,
    ) -> Option<Totals> {
        let stock = view.unseen().len();
        if stock > LARGEST_STOCK {
            return None;
        }
        // With one card to come, playing it is as quick as looking it up.
        let key = (stock > 1).then(|| canonical_key(view));
        if let Some(&totals) = key.as_ref().and_then(|key| self.transpositions.get(key)) {
            return Some(totals);
        }
        let totals = self.deal_each(
            view,
            view.next_deal().len(),
            &mut CardList::new(),
            view.unseen(),
            stopped,
        )?;
        // Small stocks are quick to count again, so they are kept out first as the table fills.
        let capacity = MEMORY_LIMIT - MEMORY_LIMIT / 8 * 5_usize.saturating_sub(stock);
        if let Some(key) = key.filter(|_| self.transpositions.len() < capacity) {
            self.transpositions.insert(key, totals);
        }
        Some(totals)
    }

    /// Sums over every deal that starts with `dealt` and goes on with cards from `rest`.
    fn deal_each(
        &mut self,
        view: &View,
        size: usize,
        dealt: &mut CardList,
        rest: CardSet,
        stopped: &dyn Fn() -> bool,
    ) -> Option<Totals> {
        if dealt.len() == size {
            let mut after = *view;
            after.deal(dealt);
            return self.totals_after_deal(after, stopped);
        }
        let mut sum = Totals::default();
        for card in rest.iter() {
            dealt.push(card);
            let more =
                self.deal_each(view, size, dealt, rest - CardSet::from_iter([card]), stopped)?;
            sum = Totals { wins: sum.wins + more.wins, left: Reverse(sum.left.0 + more.left.0) };
            dealt.pop();
        }
        Some(sum)
    }

    fn totals_after_deal(&mut self, mut view: View, stopped: &dyn Fn() -> bool) -> Option<Totals> {
        if view.unseen().is_empty() {
            let left = self.last_round.search(&view) as u64;
            self.spend(self.last_round.visited, stopped)?;
            let totals = Totals { wins: u64::from(left == 0), left: Reverse(left) };
            return self.last_round.is_proven().then_some(totals);
        }
        if Scope::UpToColumnOrder.settles(&mut view, |_| ()) {
            self.spend(1, stopped)?;
            return self.totals_before_deal(&view, stopped);
        }
        let mut afterstates = self.spare_afterstates.pop().unwrap_or_default();
        afterstates.generate(&view, Scope::UpToColumnOrder, MAX_VIEWS.min(self.budget as usize));
        let best = self.best_of(&afterstates, stopped);
        self.spare_afterstates.push(afterstates);
        best
    }

    fn best_of(&mut self, afterstates: &Afterstates, stopped: &dyn Fn() -> bool) -> Option<Totals> {
        self.spend(afterstates.visited(), stopped).filter(|()| afterstates.is_complete())?;
        let mut best = Totals { wins: 0, left: Reverse(u64::MAX) };
        // The last afterstates discard the most, so they are likeliest to be sure wins that end the
        // loop.
        for view in afterstates.undominated().rev().map(|at| afterstates.view(at)) {
            best = best.max(self.totals_before_deal(view, stopped)?);
            if best.is_sure_win() {
                break;
            }
        }
        Some(best)
    }

    fn spend(&mut self, views: usize, stopped: &dyn Fn() -> bool) -> Option<()> {
        self.budget = self.budget.saturating_sub(views as u64);
        self.visited += views as u64;
        if self.visited % VIEWS_PER_POLL < views as u64 && stopped() {
            self.budget = 0;
        }
        (self.budget > 0).then_some(())
    }
}

fn orders(cards: usize) -> u64 {
    (1..=cards as u64).product()
}

/// A view without the names of its cards. The rules ask only which cards share a suit and which of
/// them is higher (the ace is the highest that remains), so views with one key have one evaluation.
///
/// Each suit lists where its remaining cards lie, lowest first, in six bits a card: 1 for the
/// stock, or 2 plus the number of cards before it when the columns are read from the top down, and
/// the cell last. With the heights of the columns, that fixes the view up to the order of the
/// suits, which are sorted.
fn canonical_key(view: &View) -> [u128; SUITS] {
    let position = view.position();
    let mut columns: arrayvec::ArrayVec<_, MAX_COLUMNS> =
        (0..position.width()).map(|column| (position.top_down(column).count(), column)).collect();
    let (stock, width) = (view.unseen().len(), position.width());
    if columns_are_symmetric(view) {
        columns.sort_unstable();
    } else if stock < width && view.rules().dealing != Dealing::Gaps {
        // The columns that get no more cards are symmetric too.
        columns.rotate_left(view.next_deal().next().unwrap_or(0));
        columns[stock..].sort_unstable();
    }
    let mut places = [1_u8; DECK_SIZE];
    let mut remaining = view.unseen();
    let cards = columns.iter().flat_map(|&(_, column)| position.top_down(column));
    for (place, card) in (2..).zip(cards.chain(position.cell())) {
        places[card.index()] = place;
        remaining.insert(card);
    }
    let list = |list: u128, card: Card| list << 6 | u128::from(places[card.index()]);
    let mut suits =
        std::array::from_fn(|suit| (remaining & CardSet::suit(suit)).iter().fold(0, list));
    suits.sort_unstable();
    // Thirteen cards take 78 bits, which leaves room for six heights.
    suits[0] = columns.iter().fold(suits[0], |list, &(height, _)| list << 6 | height as u128);
    suits
}
