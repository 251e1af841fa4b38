//! A network as a file.
//!
//! The phases follow one another. Each has its number of rows in two bytes and of stages in one,
//! the end of each stage, the rows, and the stages as floats; all numbers are little-endian.
//!
//! A row's weights are whole numbers of its step. They take half a byte each in a narrow row, and a
//! byte in a wide one. Like things compress best together, so there come all the steps, a byte for
//! each row that is 1 if it is narrow, the narrow rows, and the wide ones.

use std::array::from_fn;

use super::network::{Network, Phase, Row, WIDTH};

impl Network {
    /// Reads what the trainer in `examples/train` wrote.
    pub fn from_bytes(mut bytes: &[u8]) -> Self {
        let next = || (!bytes.is_empty()).then(|| read_phase(&mut bytes));
        Self { phases: std::iter::from_fn(next).collect() }
    }
}

fn take<'a>(bytes: &mut &'a [u8], count: usize) -> &'a [u8] {
    bytes.split_off(..count).expect("the weights are whole")
}

fn read_phase(bytes: &mut &[u8]) -> Phase {
    let sizes = take(bytes, 3);
    let (rows, stages) = (u16::from_le_bytes([sizes[0], sizes[1]]), usize::from(sizes[2]));
    let (ends, rows) = (take(bytes, stages).to_vec(), read_rows(rows.into(), bytes));
    let mut float = || f32::from_le_bytes(take(bytes, 4).try_into().expect("a float has four"));
    let stages = (0..stages).map(|_| from_fn(|_| from_fn(|_| float()))).collect();
    Phase { rows, stages, ends }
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
