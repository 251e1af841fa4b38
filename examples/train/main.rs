//! Trains the weights of `expert` again, from fixed seeds:
//!
//!     cargo run --release --example train -- src/player/weights [PRESET...]

mod learner;
mod practice;

use std::error::Error;
use std::fs;
use std::path::Path;

use aceshigh::player::network::Network;
use aceshigh::{Deal, InputError, Rules};

use crate::learner::Learner;
use crate::practice::Practice;

/// How the weights for one preset are made.
struct Recipe {
    preset: &'static str,
    /// The preset whose weights it starts from.
    parent: Option<&'static str>,
    /// Training deals are the seeds from here up, far from any that are evaluated.
    first_seed: u64,
    steps: u64,
    games_per_step: u64,
    rate: f32,
}

const RECIPES: [Recipe; 3] = [
    Recipe {
        preset: "aces-high",
        parent: None,
        first_seed: 0x8000 << 48,
        steps: 48_000,
        games_per_step: 256,
        rate: 0.002,
    },
    Recipe {
        preset: "aces-up",
        parent: None,
        first_seed: 0x9000 << 48,
        steps: 14_000,
        games_per_step: 512,
        rate: 0.0025,
    },
    Recipe {
        preset: "classic",
        parent: Some("aces-up"),
        first_seed: 0xA000 << 48,
        steps: 3_000,
        games_per_step: 1024,
        rate: 0.0008,
    },
];

/// Steps over which the rate rises, before it falls in a line to zero.
const WARM_UP: f32 = 200.0;
const REPORTS: u64 = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (folder, presets) = arguments.split_first().ok_or("usage: train FOLDER [PRESET...]")?;
    let known = RECIPES.map(|recipe| recipe.preset);
    if let Some(unknown) = presets.iter().find(|preset| !known.contains(&preset.as_str())) {
        return Err(InputError::unknown_choice("preset", unknown, &known).to_string().into());
    }
    fs::create_dir_all(folder)?;
    let file = |preset| Path::new(folder).join(format!("{preset}.bin"));
    for recipe in RECIPES {
        if presets.is_empty() || presets.iter().any(|preset| preset == recipe.preset) {
            let parent = recipe.parent.map(|parent| fs::read(file(parent))).transpose()?;
            let network = train(&recipe, parent.as_deref().map(Network::from_bytes))?;
            fs::write(file(recipe.preset), network.to_bytes())?;
        }
    }
    Ok(())
}

fn train(recipe: &Recipe, parent: Option<Network>) -> Result<Network, InputError> {
    let rules = Rules::preset(recipe.preset)?;
    let mut rng = fastrand::Rng::with_seed(recipe.first_seed);
    let learner = parent.map_or_else(|| Learner::random(&mut rng), Learner::new);
    let mut practice = Practice::new(learner, rng);
    let (mut wins, mut games) = (0.0, 0);
    for step in 0..recipe.steps {
        let first_seed = recipe.first_seed + step * recipe.games_per_step;
        for seed in first_seed..first_seed + recipe.games_per_step {
            wins += f64::from(practice.play(&Deal::from_seed(seed, rules.ranks)?, rules));
            games += 1;
        }
        let to_go = 1.0 - step as f32 / recipe.steps as f32;
        practice.learner.step(recipe.rate * to_go * (step as f32 / WARM_UP).min(1.0));
        if (step + 1) % (recipe.steps / REPORTS) == 0 {
            let rate = 100.0 * wins / f64::from(games);
            eprintln!("{}: step {} of {}, {rate:.3}% won", recipe.preset, step + 1, recipe.steps);
            (wins, games) = (0.0, 0);
        }
    }
    Ok(practice.learner.network)
}
