//! Depth-first search over tables.

use rustc_hash::FxHashSet;

use super::{Query, Solution};
use crate::{Card, Game, Move, Position, Table};

pub type Seen = FxHashSet<(Position, u8)>;
pub const MEMORY_LIMIT: usize = 64 << 20;

struct Search<'a> {
    seen: &'a mut Seen,
    max_nodes: u64,
    interrupted: &'a dyn Fn() -> bool,
    line: Vec<Move>,
    best: Solution,
}

pub fn solve(
    game: &Game,
    query: Query,
    seen: &mut Seen,
    interrupted: &dyn Fn() -> bool,
) -> Solution {
    *seen = Seen::default();
    let best = Solution { left_min: 0, left_max: 49, nodes: 0, moves: Vec::new() };
    let mut search =
        Search { seen, max_nodes: query.max_nodes, interrupted, line: Vec::new(), best };
    if !search.visit(*game.table(), game.stock()) {
        search.best.left_min = search.best.left_max;
    }
    search.best
}

impl Search<'_> {
    /// Whether to stop.
    fn visit(&mut self, table: Table, stock: &[Card]) -> bool {
        if self.seen.len() > 400_000 {
            self.seen.clear();
        }
        if !self.seen.insert((*table.position(), stock.len() as u8)) {
            return false;
        }
        self.best.nodes += 1;
        if stock.is_empty() && (table.left() as u8) < self.best.left_max {
            self.best.left_max = table.left() as u8;
            self.best.moves.clone_from(&self.line);
        }
        let spent = self.best.nodes >= self.max_nodes && self.best.left_max < 49;
        if self.best.left_max == 0
            || spent
            || self.best.nodes.is_multiple_of(4096) && (self.interrupted)()
        {
            return true;
        }
        let mut moves = table.legal_moves();
        if table.rules().must_discard && matches!(moves.first(), Some(Move::Discard(_))) {
            moves.truncate(1);
        }
        moves.into_iter().any(|legal| {
            let mut next = table.after(legal);
            if legal == Move::Deal {
                next.deal(stock);
            }
            self.line.push(legal);
            let stop = self.visit(next, &stock[stock.len() - next.unseen().len()..]);
            self.line.pop();
            stop
        })
    }
}
