//! No damage to a save of PySolFC makes the reader panic.

use aceshigh::format::Save;
use fastrand::Rng;

const SAVES: [&[u8]; 3] = [
    include_bytes!("../data/pysolfc/acesup-lost.pso"),
    include_bytes!("../data/pysolfc/firing-cell.pso"),
    include_bytes!("../data/pysolfc/fortunes-run.pso"),
];

#[test]
fn a_damaged_save_is_a_legal_game_or_is_refused_in_one_line() {
    let (mut rng, mut refused) = (Rng::with_seed(1), 0);
    for round in 0..6000 {
        let mut bytes = SAVES[round % SAVES.len()].to_vec();
        let at = rng.usize(..bytes.len() - 20);
        match rng.u8(..4) {
            0 => bytes[at] = rng.u8(..),
            1 => bytes[at] = rng.u8(..7),
            2 => drop(bytes.drain(at..at + rng.usize(1..20))),
            _ => bytes.copy_within(at..at + rng.usize(1..20), rng.usize(..=at)),
        }
        match Save::read(&bytes) {
            Ok(save) => assert_eq!(save.check(), Ok(()), "round {round}"),
            Err(error) => {
                assert_eq!(error.to_string().lines().count(), 1, "round {round}");
                refused += 1;
            }
        }
    }
    assert!((2000..5500).contains(&refused), "{refused}");
}
