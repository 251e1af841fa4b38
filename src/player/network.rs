//! A small value network in the style of NNUE, which gives the same bits on every machine.
//!
//! The first layer is the integer sum of one row of weights for each feature. Its units pair off
//! and multiply. The second layer and the output have their own weights for each *stage* of the
//! game, and use only sums and products in a fixed order, which SIMD does not change.
//!
//! A *phase* is a run of stages with a first layer of its own, which adds capacity but no work.

use fearless_simd::{f32x8, f32x16, prelude::*};

use super::features::Features;
use crate::cpu::dispatch;
use crate::game::View;

/// Units in the first layer.
pub const WIDTH: usize = 128;
/// Products of two units, which feed the second layer.
pub const PAIRS: usize = WIDTH / 2;
pub const HEAD: usize = 32;
/// The whole number that stands for 1 in the first layer.
pub const ONE: f32 = 1024.0;
/// The slope of a unit below zero, which keeps it able to learn there.
pub const LEAK: f32 = 0.125;

/// The row of a [`Stage`] that holds the second layer's biases. Before it is one row for each pair.
pub const BIASES: usize = PAIRS;
/// The row of a [`Stage`] that holds each unit's weight in the output.
pub const OUTPUT: usize = PAIRS + 1;
/// The row of a [`Stage`] that starts with the output's bias.
pub const BASE: usize = PAIRS + 2;
/// The weights of one stage.
pub type Stage = [[f32; HEAD]; BASE + 1];

/// The weights of one feature, aligned so that no vector load straddles a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; WIDTH]);

#[derive(Clone)]
pub struct Network {
    /// In the order of play.
    pub phases: Vec<Phase>,
}

/// The stages that share a first layer.
#[derive(Clone)]
pub struct Phase {
    /// One row for each feature. The details may be left out.
    pub rows: Vec<Row>,
    /// The later layers, for each stage.
    pub stages: Vec<Stage>,
    /// For each stage, the size of the stock at which it is over.
    pub ends: Vec<u8>,
}

#[derive(Clone, Copy)]
pub struct Activations {
    pub first: [i16; WIDTH],
    pub second: [f32; HEAD],
    /// Higher is better: see [`chance`] and [`cards_left`].
    pub output: f32,
}

/// The logistic function, 1 / (1 + e^-output). It uses repeated squaring, because each platform's
/// own `exp` rounds differently.
pub fn chance(output: f32) -> f64 {
    let odds_against = (0..20).fold(1.0 - f64::from(output) / f64::from(1 << 20), |x, _| x * x);
    1.0 / (1.0 + odds_against)
}

/// How many cards one unit of output stands for, in a network that learns `left`.
pub const CARDS_PER_UNIT: f32 = 8.0;

/// The mean `left` that the output of a network that learns it stands for.
pub fn cards_left(output: f32) -> f64 {
    f64::from(-CARDS_PER_UNIT * output)
}

#[inline(always)]
pub fn leaky_relu(sum: f32) -> f32 {
    if sum > LEAK * sum { sum } else { LEAK * sum }
}

/// The two factors of each pair.
#[inline(always)]
pub fn factors(first: &[i16; WIDTH]) -> ([f32; PAIRS], [f32; PAIRS]) {
    let (mut gates, mut gains) = ([0.0; PAIRS], [0.0; PAIRS]);
    for pair in 0..PAIRS {
        gates[pair] = leaky_relu(f32::from(first[pair]) / ONE);
        gains[pair] = 1.0 + f32::from(first[PAIRS + pair]) / ONE;
    }
    (gates, gains)
}

impl Network {
    #[inline(always)]
    pub fn phase(&self, stock: usize) -> usize {
        let is_over = |phase: &&Phase| phase.ends.last().is_some_and(|&end| stock <= end.into());
        self.phases[..self.phases.len() - 1].iter().filter(is_over).count()
    }

    /// The output for an afterstate of four columns.
    pub fn output(&self, view: &View) -> f32 {
        self.output_and_features(view, &mut Features::default())
    }

    /// The output, with the features left in `features` for another network.
    pub fn output_and_features(&self, view: &View, features: &mut Features) -> f32 {
        dispatch!(cpu => {
            let stock = view.unseen().len();
            features.extract(view, &self.phases[self.phase(stock)].rows);
            self.run(cpu, features, stock).output
        })
    }

    /// The output and the hidden units, for these features and a stock of this size.
    pub fn activations(&self, features: &Features, stock: usize) -> Activations {
        dispatch!(cpu => self.run(cpu, features, stock))
    }

    #[inline(always)]
    fn run(&self, cpu: impl Simd, features: &Features, stock: usize) -> Activations {
        let phase = &self.phases[self.phase(stock)];
        let stage = &phase.stages[phase.stage(stock)];
        let first = first_layer(cpu, &phase.rows, features);
        let second = second_layer(cpu, stage, &first);
        let output = stage[BASE][0] + output_layer(cpu, second, &stage[OUTPUT]);
        Activations { first, second: bytemuck::cast(second.map(<[f32; 16]>::from)), output }
    }
}

impl Phase {
    /// Which of its stages a stock of this size is in. The last goes on to an empty stock.
    #[inline(always)]
    pub fn stage(&self, stock: usize) -> usize {
        self.ends.iter().filter(|&&end| stock.max(1) as u8 <= end).count()
    }
}

#[inline(always)]
fn first_layer<S: Simd>(cpu: S, rows: &[Row], features: &Features) -> [i16; WIDTH] {
    // There are enough for the narrowest vectors. The compiler drops those that go unused.
    let (mut sums, lanes) = ([S::i16s::splat(cpu, 0); WIDTH / 8], S::i16s::LEN);
    for list in features.lists(rows.len()) {
        for &feature in list {
            let Row(weights) = &rows[usize::from(feature)];
            for (sum, weights) in sums.iter_mut().zip(weights.chunks_exact(lanes)) {
                *sum = sum.saturating_add(S::i16s::from_slice(cpu, weights));
            }
        }
    }
    let mut first = [0; WIDTH];
    first.chunks_exact_mut(lanes).zip(sums).for_each(|(units, sum)| sum.store_slice(units));
    first
}

type Head<S> = [f32x16<S>; HEAD / 16];

#[inline(always)]
fn second_layer<S: Simd>(cpu: S, stage: &Stage, first: &[i16; WIDTH]) -> Head<S> {
    let (mut products, gains) = factors(first);
    for (product, gain) in products.iter_mut().zip(gains) {
        *product *= gain;
    }

    // Sums of the even pairs and of the odd, so that one addition need not wait for the last.
    let mut sums = [load(cpu, &stage[BIASES]), load(cpu, &[0.0; HEAD])];
    for (products, rows) in products.as_chunks::<8>().0.iter().zip(stage.as_chunks::<8>().0) {
        for pair in 0..8 {
            for (sum, weights) in sums[pair % 2].iter_mut().zip(load(cpu, &rows[pair])) {
                *sum += weights * products[pair];
            }
        }
    }
    let [even, odd] = sums;
    [even[0] + odd[0], even[1] + odd[1]]
}

#[inline(always)]
fn load<S: Simd>(cpu: S, row: &[f32; HEAD]) -> Head<S> {
    let mut head = [f32x16::splat(cpu, 0.0); _];
    for (vector, &numbers) in head.iter_mut().zip(row.as_chunks().0) {
        *vector = f32x16::load_array(cpu, numbers);
    }
    head
}

/// The weighted sum of what the second layer passes on, taken in eight lanes.
#[inline(always)]
fn output_layer<S: Simd>(cpu: S, second: Head<S>, weights: &[f32; HEAD]) -> f32 {
    let mut lanes = f32x8::splat(cpu, 0.0);
    for (sums, weights) in second.into_iter().zip(load(cpu, weights)) {
        let (front, back) = (sums.max(sums * LEAK) * weights).split();
        lanes = lanes + front + back;
    }
    let [a, b, c, d, e, f, g, h] = lanes.into();
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}
