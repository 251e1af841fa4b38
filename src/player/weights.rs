//! A network as a file.
//!
//! The phases follow one another. Each has its number of rows in two bytes and of stages in one,
//! the end of each stage, the rows, and the stages as floats; all numbers are little-endian.
//!
//! A row's weights are whole numbers of its step. They take half a byte each in a narrow row, and a
//! byte in a wide one. Like things compress best together, so there come all the steps, a byte for
//! each row that is 1 if it is narrow, the narrow rows, and the wide ones.

use std::array::from_fn;

use super::network::{Network, Phase, Row, Stage, WIDTH};

impl Network {
    /// Reads what [`Network::to_bytes`] wrote.
    pub fn from_bytes(mut bytes: &[u8]) -> Self {
        let next = || (!bytes.is_empty()).then(|| read_phase(&mut bytes));
        Self { phases: std::iter::from_fn(next).collect() }
    }

    /// The weights, with each row rounded to fit its bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for Phase { rows, stages, ends } in &self.phases {
            bytes.extend((rows.len() as u16).to_le_bytes());
            bytes.push(stages.len() as u8);
            bytes.extend(ends);
            write_rows(rows, &mut bytes);
            let floats = stages.iter().flatten().flatten();
            bytes.extend(floats.flat_map(|weight| weight.to_le_bytes()));
        }
        bytes
    }
}

fn take<'a>(bytes: &mut &'a [u8], count: usize) -> &'a [u8] {
    bytes.split_off(..count).expect("the weights are whole")
}

fn read_phase(bytes: &mut &[u8]) -> Phase {
    let sizes = take(bytes, 3);
    let (rows, stages) = (u16::from_le_bytes([sizes[0], sizes[1]]), usize::from(sizes[2]));
    Phase {
        ends: take(bytes, stages).to_vec(),
        rows: read_rows(rows.into(), bytes),
        stages: (0..stages).map(|_| read_stage(take(bytes, size_of::<Stage>()))).collect(),
    }
}

fn read_rows(count: usize, bytes: &mut &[u8]) -> Vec<Row> {
    let (steps, are_narrow) = (take(bytes, count), take(bytes, count));
    let narrow_count = are_narrow.iter().filter(|&&is_narrow| is_narrow == 1).count();
    let mut narrow = take(bytes, narrow_count * WIDTH / 2);
    let read = |(&step, &is_narrow): (&u8, &u8)| {
        let multiples: [i8; WIDTH] = if is_narrow == 1 {
            let pairs = take(&mut narrow, WIDTH / 2);
            from_fn(|unit| (pairs[unit / 2] << (4 - unit % 2 * 4)) as i8 >> 4)
        } else {
            let whole = take(bytes, WIDTH);
            from_fn(|unit| whole[unit] as i8)
        };
        Row(multiples.map(|multiple| i16::from(step) * i16::from(multiple)))
    };
    steps.iter().zip(are_narrow).map(read).collect()
}

fn read_stage(bytes: &[u8]) -> Stage {
    let mut floats = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes);
    from_fn(|_| from_fn(|_| floats.next().expect("the bytes are those of a stage")))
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
