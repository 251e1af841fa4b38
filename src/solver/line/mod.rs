//! From what an engine has found to a line of real moves. It is played through the real rules, so
//! that no illegal one is ever reported. A [`FlexibleLine`] then rids it of needless fills.

mod flexible;

pub use self::flexible::FlexibleLine;
use crate::game::{Card, Game, Move, View};

/// The moves of a path. Each step is a move and the cards on the table after it, in which `remains`
/// looks up a card. Each deal in the path stands for the next count of `deals`.
pub fn replay(
    game: &Game,
    steps: &[(Move, u64)],
    mut deals: impl Iterator<Item = u8>,
    remains: impl Fn(Card, u64) -> bool,
) -> Vec<Move> {
    let mut game = game.without_history();
    for &(step, cards) in steps {
        let times = if step == Move::Deal { deals.next().expect("a deal has a count") } else { 1 };
        (0..times).for_each(|_| make(&mut game, step));
        auto_discard(&mut game, |_, card| !remains(card, cards));
    }
    finish(game)
}

pub fn make(game: &mut Game, found: Move) {
    game.play(found).expect("the search makes only legal moves");
}

/// Discards the top cards for which `is_going` holds. Dead weight goes by way of a gap.
pub fn auto_discard(game: &mut Game, is_going: impl Fn(&View, Card) -> bool) {
    loop {
        let (view, position) = (game.view(), game.view().position());
        let is_dead_weight =
            |card| position.under(card).is_some_and(|under| under.beats().contains(card));
        let dead_weight =
            || position.tops().find(|&card| is_dead_weight(card) && is_going(view, card));
        let discard = view.discards().find(|&card| is_going(view, card));
        let Some(card) = discard.or_else(dead_weight) else { return };
        if discard.is_none() {
            let gap = position.gaps().next().expect("dead weight goes only through a gap");
            make(game, Move::Fill(card, gap as u8));
        }
        make(game, Move::Discard(card));
    }
}

/// The moves of `game`, and then those that spread the aces of a win.
pub fn finish(mut game: Game) -> Vec<Move> {
    while let Some(fill) = game.view().spreading_fill() {
        make(&mut game, fill);
    }
    game.moves().to_vec()
}
