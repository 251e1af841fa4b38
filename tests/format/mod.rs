//! Whatever is written can be read again, and no text makes a parser panic.

mod pysolfc;

use aceshigh::format::{parse_cards, spaced};
use aceshigh::{Card, Deal, Move, Position};
use fastrand::Rng;

use crate::game::sample::{conceivable_moves, walk};
use crate::parse_deal;

#[test]
fn every_spelling_of_every_card() {
    let suits =
        [["C", "c", "♣", "♧"], ["D", "d", "♦", "♢"], ["H", "h", "♥", "♡"], ["S", "s", "♠", "♤"]];
    let ranks = "2 3 4 5 6 7 8 9 T,t,10 J,j Q,q K,k A,a".split(' ');
    for (rank, names) in ranks.enumerate() {
        for (suit, symbols) in suits.iter().enumerate() {
            let card = Card::new(suit, rank);
            assert_eq!(card.to_string(), format!("{}{}", &names[..1], symbols[0]));
            for (name, symbol) in names.split(',').flat_map(|name| symbols.map(|s| (name, s))) {
                assert_eq!(format!("{name}{symbol}").parse(), Ok(card));
                assert_eq!(format!(" {name}{symbol}\u{FE0F}\n").parse(), Ok(card));
            }
        }
    }
}

#[test]
fn moves_round_trip() {
    for written in conceivable_moves() {
        assert_eq!(written.to_string().parse(), Ok(written));
        assert_eq!(written.to_string().to_lowercase().parse(), Ok(written));
    }
}

#[test]
fn decks_round_trip_with_any_separator() {
    for ranks in 2..=13 {
        let deal = Deal::from_seed(ranks as u64, ranks).unwrap();
        for separator in [" ", "", ", ", ";", "\t", "\r\n"] {
            let text = deal.to_string().replace(' ', separator);
            assert_eq!(parse_deal(&text, None).as_ref(), Ok(&deal));
            assert_eq!(parse_deal(&text, Some(ranks)).as_ref(), Ok(&deal));
        }
    }
}

#[test]
fn positions_and_stocks_round_trip() {
    walk(5, 200, |game| {
        let position = *game.view().position();
        assert_eq!(position.to_string().parse(), Ok(position));
        assert_eq!(
            position.to_string().replace('_', "-").replace(" / ", "/").parse(),
            Ok(position)
        );
        assert_eq!(parse_cards(&spaced(game.stock()).to_string()).unwrap(), game.stock());
    });
}

#[test]
fn scrambled_text_is_read_or_refused_in_one_line() {
    let pieces: Vec<_> =
        "A|10|1|0|9|T|x|H|♠|\u{FE0F}|é|-|_|[|]|c|/| |\n|:|#|ms|pysol:|kpat:|deal|99999999999"
            .split('|')
            .collect();
    let mut rng = Rng::with_seed(6);
    for _ in 0..50_000 {
        let text: String = (0..rng.usize(..8)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        let errors = [
            text.parse::<Card>().err(),
            text.parse::<Move>().err(),
            text.parse::<Position>().err(),
            parse_deal(&text, None).err(),
        ];
        for error in errors.into_iter().flatten() {
            assert_eq!(error.to_string().lines().count(), 1, "{text:?}");
        }
    }
}
