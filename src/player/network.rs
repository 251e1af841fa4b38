//! A small value network in the style of NNUE, which gives the same bits on every machine.
//!
//! The first layer is the integer sum of one row of weights for each feature. Its units pair off
//! and multiply. The second layer and the output have their own weights for each *stage* of the
//! game, and use only sums and products in a fixed order, which SIMD does not change.
//!
//! A *phase* is a run of stages with a first layer of its own, which adds capacity but no work.

use multiversion::multiversion;

use super::features::{Features, extract};
use crate::game::View;

/// Units in the first layer.
pub const WIDTH: usize = 128;
/// Products of two units, which feed the second layer.
pub const PAIRS: usize = WIDTH / 2;
/// Units in the second layer.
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

/// The weights for one set of rules.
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

/// The units' sums for one view.
#[derive(Clone, Copy)]
pub struct Activations {
    /// The first layer.
    pub first: [i16; WIDTH],
    /// The second layer.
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

/// The activation function.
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
    /// Which of its phases a stock of this size is in.
    pub fn phase(&self, stock: usize) -> usize {
        let earlier = &self.phases[..self.phases.len() - 1];
        earlier.iter().filter(|phase| phase.stage(stock) == phase.stages.len()).count()
    }

    /// The output for an afterstate of four columns.
    pub fn output(&self, view: &View) -> f32 {
        activations(self, view).output
    }
}

impl Phase {
    /// Which of its stages a stock of this size is in. The last goes on to an empty stock.
    #[inline(always)]
    pub fn stage(&self, stock: usize) -> usize {
        self.ends.iter().filter(|&&end| stock.max(1) <= usize::from(end)).count()
    }
}

/// The output for an afterstate, with the hidden units that training needs.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn activations(network: &Network, view: &View) -> Activations {
    let phase = &network.phases[network.phase(view.unseen().len())];
    let mut features = Features::new();
    extract(view, phase.rows.len(), &mut features);
    let first = add_rows(&phase.rows, &features);
    let stage = &phase.stages[phase.stage(view.unseen().len())];
    let second = second_layer(stage, &first);
    Activations { first, second, output: stage[BASE][0] + output_layer(&second, &stage[OUTPUT]) }
}

/// Not inlined, or the compiler may split the vectors to suit the output layer.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
#[inline(never)]
fn second_layer(stage: &Stage, first: &[i16; WIDTH]) -> [f32; HEAD] {
    let (mut products, gains) = factors(first);
    for (product, gain) in products.iter_mut().zip(gains) {
        *product *= gain;
    }

    // Two sums, so that one addition need not wait for the last.
    let (mut second, mut odd) = (stage[BIASES], [0.0; HEAD]);
    for (products, weights) in products.as_chunks::<2>().0.iter().zip(stage.as_chunks::<2>().0) {
        add_scaled(&mut second, &weights[0], products[0]);
        add_scaled(&mut odd, &weights[1], products[1]);
    }
    add_scaled(&mut second, &odd, 1.0);
    second
}

/// Not inlined, so that the sums stay in registers.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
#[inline(never)]
fn add_rows(rows: &[Row], features: &[u16]) -> [i16; WIDTH] {
    let mut sums = [0_i16; WIDTH];
    for &feature in features {
        let weights = &rows[usize::from(feature)].0;
        for unit in 0..WIDTH {
            sums[unit] = sums[unit].saturating_add(weights[unit]);
        }
    }
    sums
}

/// Adds `factor` times each term to its sum.
#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * factor;
    }
}

/// The weighted sum of what the second layer passes on, taken in eight lanes.
#[inline(always)]
fn output_layer(second: &[f32; HEAD], weights: &[f32; HEAD]) -> f32 {
    let mut lanes = [0.0; 8];
    for (sums, weights) in second.as_chunks::<8>().0.iter().zip(weights.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += leaky_relu(sums[lane]) * weights[lane];
        }
    }
    let [a, b, c, d, e, f, g, h] = lanes;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}
