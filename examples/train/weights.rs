//! Writing a network, in the format that `src/player/weights.rs` describes and reads.

use std::array::from_fn;

use aceshigh::player::network::{Network, Phase, Row, WIDTH};

/// The weights, with each row rounded to fit its bytes.
pub fn to_bytes(network: &Network) -> Vec<u8> {
    let mut bytes = Vec::new();
    for Phase { rows, stages, ends } in &network.phases {
        bytes.extend((rows.len() as u16).to_le_bytes());
        bytes.push(stages.len() as u8);
        bytes.extend(ends);
        write_rows(rows, &mut bytes);
        let floats = stages.iter().flatten().flatten();
        bytes.extend(floats.flat_map(|weight| weight.to_le_bytes()));
    }
    bytes
}

fn write_rows(rows: &[Row], bytes: &mut Vec<u8>) {
    let [mut steps, mut are_narrow, mut narrow, mut wide] = from_fn(|_| Vec::new());
    for (step, multiples) in rows.iter().map(rounded) {
        let is_narrow = multiples.iter().all(|multiple| (-8..8).contains(multiple));
        steps.push(step);
        are_narrow.push(is_narrow.into());
        let multiples = multiples.map(i8::cast_unsigned);
        if is_narrow {
            narrow.extend(multiples.as_chunks().0.iter().map(|[low, high]| low & 15 | high << 4));
        } else {
            wide.extend(multiples);
        }
    }
    bytes.extend([steps, are_narrow, narrow, wide].concat());
}

/// A row's step and its multiples of it. A row that was rounded before keeps its step, since small
/// multiples compress well.
fn rounded(Row(weights): &Row) -> (u8, [i8; WIDTH]) {
    let largest = weights.iter().fold(1, |largest, weight| weight.unsigned_abs().max(largest));
    let finest = largest.div_ceil(127) as i16;
    let divides_all = |step: &i16| weights.iter().all(|weight| weight % step == 0);
    let step = (finest..=u8::MAX.into()).rfind(divides_all).unwrap_or(finest);
    (step as u8, weights.map(|weight| (f32::from(weight) / f32::from(step)).round() as i8))
}
