//! A line that a search has found, played through the real rules, so that no illegal one is ever
//! reported.

use crate::game::{Card, Game, Move, View};

/// A game in which a found line is being played.
pub struct Replay {
    game: Game,
    /// How many moves had been made before the search.
    played: usize,
}

impl Replay {
    pub fn from(game: &Game) -> Self {
        Self { game: game.clone(), played: game.moves().len() }
    }

    /// The moves of a path. Each step is a move and the cards on the table after it, in which
    /// `remains` looks up a card. Each deal in the path stands for the next count of `deals`.
    pub fn along(
        game: &Game,
        steps: &[(Move, u64)],
        mut deals: impl Iterator<Item = u8>,
        remains: impl Fn(Card, u64) -> bool,
    ) -> Vec<Move> {
        let mut replay = Self::from(game);
        for &(step, cards) in steps {
            match step {
                Move::Deal => replay.deal(deals.next().expect("each deal has a count")),
                _ => replay.make(step),
            }
            replay.auto_discard(|_, card| !remains(card, cards));
        }
        replay.finish()
    }

    pub fn view(&self) -> &View {
        self.game.view()
    }

    pub fn make(&mut self, found: Move) {
        self.game.play(found).expect("the search makes only legal moves");
    }

    pub fn deal(&mut self, times: u8) {
        (0..times).for_each(|_| self.make(Move::Deal));
    }

    /// Discards the top cards for which `is_going` holds. Dead weight goes by way of a gap.
    pub fn auto_discard(&mut self, is_going: impl Fn(&View, Card) -> bool) {
        loop {
            let (view, position) = (self.view(), self.view().position());
            let is_dead_weight =
                |card| position.under(card).is_some_and(|under| under.beats().contains(card));
            let mut dead_weight =
                position.tops().filter(|&card| is_dead_weight(card) && is_going(view, card));
            let discard = view.discards().find(|&card| is_going(view, card));
            let Some(card) = discard.or_else(|| dead_weight.next()) else { return };
            drop(dead_weight);
            if discard.is_none() {
                let gap = position.gaps().next().expect("dead weight goes only through a gap");
                self.make(Move::Fill(card, gap as u8));
            }
            self.make(Move::Discard(card));
        }
    }

    pub fn finish(mut self) -> Vec<Move> {
        while let Some(fill) = self.view().spreading_fill() {
            self.make(fill);
        }
        self.game.moves()[self.played..].to_vec()
    }
}
