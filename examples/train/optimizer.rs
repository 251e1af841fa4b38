//! Gradient descent on the network's weights, with AdamW (Loshchilov and Hutter, 2019).

use std::array::from_fn;
use std::hint::black_box;

use aceshigh::View;
use aceshigh::player::features::{FEATURES, Features};
use aceshigh::player::network::{
    Activations, BASE, BIASES, HEAD, LEAK, Network, ONE, OUTPUT, PAIRS, Phase, Row, WIDTH, factors,
    leaky_relu,
};
use multiversion::multiversion;

pub fn features(view: &View, rows: &[Row]) -> Features {
    let mut features = Features::default();
    features.extract(view, rows);
    features
}

pub fn activations(network: &Network, view: &View) -> Activations {
    network.activations(&features(view, &network.phases[0].rows), view.unseen().len())
}

/// A network and the state of its training.
pub struct Optimizer {
    /// The rounded weights, which play the games.
    pub network: Network,
    /// One for each phase.
    float_weights: Vec<FloatWeights>,
}

/// The weights of a phase before they are rounded.
struct FloatWeights {
    rows: Weights<WIDTH>,
    /// The stages, one after another.
    stages: Weights<HEAD>,
    /// Each stage's weights by unit of the second layer, as backpropagation reads them.
    by_unit: Vec<[[f32; PAIRS]; HEAD]>,
}

const STAGE_ROWS: usize = BASE + 1;
const WEIGHT_DECAY: f32 = 0.02;
/// Gradients smaller than this, as those of rare features are, take smaller steps.
const EPSILON: f32 = 0.02;

/// Small random weights, in one phase of five stages.
pub fn random_network(rng: &mut fastrand::Rng) -> Network {
    let rows = (0..FEATURES).map(|_| Row(from_fn(|_| rng.i16(-24..=24)))).collect();
    let mut stage = from_fn(|_| from_fn(|_| 0.4 * (rng.f32() - 0.5)));
    stage[BASE] = [-2.0; HEAD];
    let ends = vec![28, 16, 8, 4, 0];
    Network { phases: vec![Phase { rows, stages: vec![stage; ends.len()], ends }] }
}

impl Optimizer {
    /// Starts from the weights of `network`.
    pub fn new(mut network: Network) -> Self {
        Self { float_weights: network.phases.iter_mut().map(FloatWeights::of).collect(), network }
    }

    /// Notes that the chance of `view`, which gave `activations`, was too high by `error`.
    pub fn accumulate(&mut self, view: &View, activations: &Activations, error: f32) {
        let phase = self.network.phase(view.unseen().len());
        add_gradients(
            &mut self.float_weights[phase],
            &self.network.phases[phase],
            view,
            activations,
            error,
        );
    }

    /// Moves the weights by what has been noted since the last step.
    pub fn step(&mut self, rate: f32) {
        for (floats, phase) in self.float_weights.iter_mut().zip(&mut self.network.phases) {
            step(&mut floats.rows, rate);
            step(&mut floats.stages, rate / 2.0);
            floats.publish(phase);
        }
    }
}

impl FloatWeights {
    fn of(phase: &mut Phase) -> Self {
        let rows = phase.rows.iter().map(|row| row.0.map(|weight| f32::from(weight) / ONE));
        let mut floats = Self {
            rows: Weights::new(rows.collect()),
            stages: Weights::new(phase.stages.concat()),
            by_unit: Vec::new(),
        };
        floats.publish(phase);
        floats
    }

    fn publish(&mut self, phase: &mut Phase) {
        /// Adding this leaves a small float's nearest whole number in its low bits.
        const ROUNDER: f32 = (3 << 22) as f32;
        for (row, weights) in phase.rows.iter_mut().zip(&self.rows.values) {
            row.0 = weights.map(|weight| (weight * ONE + ROUNDER).to_bits() as i16);
        }
        phase.stages.as_flattened_mut().copy_from_slice(&self.stages.values);
        let stages = phase.stages.iter();
        self.by_unit =
            stages.map(|stage| from_fn(|unit| from_fn(|pair| stage[pair][unit]))).collect();
    }
}

/// Backpropagation of the cross-entropy, whose slope at the score is `error`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn add_gradients(
    floats: &mut FloatWeights,
    phase: &Phase,
    view: &View,
    activations: &Activations,
    error: f32,
) {
    let stage = phase.stage(view.unseen().len());
    let gradients = &mut floats.stages.gradients[stage * STAGE_ROWS..][..STAGE_ROWS];
    let mut second = phase.stages[stage][OUTPUT];
    for (weight, &sum) in second.iter_mut().zip(&activations.second) {
        *weight *= error * slope(sum);
    }
    gradients[BASE].0[0] += error;
    add_scaled(&mut gradients[OUTPUT].0, &activations.second.map(leaky_relu), error);
    add_scaled(&mut gradients[BIASES].0, &second, 1.0);

    let (gates, gains) = factors(&activations.first);
    for pair in 0..PAIRS {
        // Opaque, or the compiler vectorises across the pairs, which is four times slower.
        add_scaled(&mut black_box(&mut gradients[pair]).0, &second, gates[pair] * gains[pair]);
    }
    let mut products = [0.0; PAIRS];
    for (weights, &factor) in floats.by_unit[stage].iter().zip(&second) {
        add_scaled(&mut products, weights, factor);
    }
    let mut first = [0.0; WIDTH];
    for pair in 0..PAIRS {
        first[pair] = products[pair] * gains[pair] * slope(gates[pair]);
        first[PAIRS + pair] = products[pair] * gates[pair];
    }
    for &feature in features(view, &phase.rows).lists(phase.rows.len()).into_iter().flatten() {
        add_scaled(&mut floats.rows.gradients[usize::from(feature)].0, &first, 1.0);
    }
}

#[inline(always)]
fn slope(sum: f32) -> f32 {
    if sum > 0.0 { 1.0 } else { LEAK }
}

/// Rows of weights, with the running averages of their gradients and of the gradients' squares.
struct Weights<const N: usize> {
    values: Vec<[f32; N]>,
    gradients: Vec<Aligned<N>>,
    momenta: Vec<[f32; N]>,
    squares: Vec<[f32; N]>,
}

#[repr(align(64))]
struct Aligned<const N: usize>([f32; N]);

impl<const N: usize> Weights<N> {
    fn new(values: Vec<[f32; N]>) -> Self {
        let zeros = vec![[0.0; N]; values.len()];
        let gradients = zeros.iter().copied().map(Aligned).collect();
        Self { values, gradients, momenta: zeros.clone(), squares: zeros }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn step<const N: usize>(weights: &mut Weights<N>, rate: f32) {
    /// Keeps the averages of idle weights clear of the slow subnormal range.
    const TINY: f32 = 1e-12;
    let decay = 1.0 - rate * WEIGHT_DECAY;
    for (row, values) in weights.values.iter_mut().enumerate() {
        let gradients = std::mem::replace(&mut weights.gradients[row].0, [0.0; N]);
        let (momenta, squares) = (&mut weights.momenta[row], &mut weights.squares[row]);
        for unit in 0..N {
            let gradient = gradients[unit] + TINY;
            momenta[unit] += 0.1 * (gradient - momenta[unit]);
            squares[unit] += 0.002 * (gradient * gradient - squares[unit]);
            values[unit] =
                values[unit] * decay - rate * momenta[unit] / (squares[unit].sqrt() + EPSILON);
        }
    }
}

/// Adds `factor` times each term to its sum.
#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * factor;
    }
}
