//! Seeded random rules and games.

use aceshigh::{Card, Deal, Dealing, FillRule, Game, Move, Position, Rules};
use fastrand::Rng;

/// Any combination of the switches.
pub fn rules(rng: &mut Rng) -> Rules {
    Rules {
        columns: rng.usize(3..=6),
        ranks: rng.usize(2..=13),
        dealing: [Dealing::Card, Dealing::Row, Dealing::All, Dealing::Gaps][rng.usize(..4)],
        fill: [FillRule::Any, FillRule::Aces, FillRule::None, FillRule::Stacks][rng.usize(..4)],
        must_discard: rng.bool(),
        must_fill: rng.bool(),
        lone_moves: rng.bool(),
        cell: rng.usize(..4) == 0,
        beneath: rng.usize(..4) == 0,
    }
}

/// A game under any rules.
pub fn game(rng: &mut Rng) -> Game {
    game_under(rules(rng), rng)
}

/// A new game, or as often a position that no deck need reach.
pub fn game_under(rules: Rules, rng: &mut Rng) -> Game {
    let deal = Deal::from_seed(rng.u64(..), rules.ranks).unwrap();
    if rng.bool() {
        return Game::new(&deal, rules).unwrap();
    }
    let kept = rng.f32();
    let cards: Vec<Card> =
        deal.cards().iter().copied().filter(|card| card.is_ace() || rng.f32() < kept).collect();
    let (laid, stock) = cards.split_at(rng.usize(..=cards.len()));
    Game::from_position(position(laid, rules, rng), stock, rules).unwrap()
}

/// These cards, anywhere.
pub fn position(cards: &[Card], rules: Rules, rng: &mut Rng) -> Position {
    let mut columns = vec![Vec::new(); rules.columns];
    let (parked, laid) = cards.split_at(usize::from(rules.cell && rng.bool()).min(cards.len()));
    for &card in laid {
        columns[rng.usize(..rules.columns)].push(card);
    }
    parked
        .iter()
        .fold(Position::new(&columns).unwrap(), |position, &card| position.with_cell(card).unwrap())
}

/// Shows `visit` every step of `count` randomly played games.
pub fn walk(seed: u64, count: usize, mut visit: impl FnMut(&Game)) {
    let mut rng = Rng::with_seed(seed);
    for _ in 0..count {
        let mut game = game(&mut rng);
        visit(&game);
        while !game.view().is_over() {
            game.play(rng.choice(game.view().legal_moves()).unwrap()).unwrap();
            visit(&game);
        }
    }
}

/// Every move that can be written for up to seven columns, one more than any rules have.
pub fn conceivable_moves() -> Vec<Move> {
    let moves_of = |card| {
        (0..7)
            .map(move |gap| Move::Fill(card, gap))
            .chain([Move::Discard(card), Move::ToCell(card)])
    };
    (0..).map_while(Card::from_index).flat_map(moves_of).chain([Move::Deal]).collect()
}
