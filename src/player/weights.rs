//! A network as a file.
//!
//! The phases follow one another. Each has its number of rows in two bytes and of stages in one,
//! the end of each stage, the rows, and the stages as floats; all numbers are little-endian. A row
//! is a step, and then a signed byte of steps for each weight.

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
            rows.iter().for_each(|row| write_row(row, &mut bytes));
            let floats = stages.iter().flatten().flatten();
            bytes.extend(floats.flat_map(|weight| weight.to_le_bytes()));
        }
        bytes
    }
}

fn read_phase(bytes: &mut &[u8]) -> Phase {
    let mut take = |count: usize| bytes.split_off(..count).expect("the weights are whole");
    let sizes = take(3);
    let (rows, stages) = (u16::from_le_bytes([sizes[0], sizes[1]]), usize::from(sizes[2]));
    Phase {
        ends: take(stages).to_vec(),
        rows: (0..rows).map(|_| read_row(take(1 + WIDTH))).collect(),
        stages: (0..stages).map(|_| read_stage(take(size_of::<Stage>()))).collect(),
    }
}

fn read_row(bytes: &[u8]) -> Row {
    Row(from_fn(|unit| i16::from(bytes[0]) * i16::from(bytes[1 + unit] as i8)))
}

fn read_stage(bytes: &[u8]) -> Stage {
    let mut floats = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes);
    from_fn(|_| from_fn(|_| floats.next().expect("the bytes are those of a stage")))
}

/// A row that was rounded already keeps its step: small numbers compress well.
fn write_row(Row(weights): &Row, bytes: &mut Vec<u8>) {
    let largest = weights.iter().fold(1, |largest, weight| weight.unsigned_abs().max(largest));
    let finest = largest.div_ceil(127) as i16;
    let divides_all = |step: &i16| weights.iter().all(|weight| weight % step == 0);
    let step = (finest..=u8::MAX.into()).rfind(divides_all).unwrap_or(finest);
    bytes.push(step as u8);
    bytes.extend(weights.map(|weight| (f32::from(weight) / f32::from(step)).round() as i8 as u8));
}
