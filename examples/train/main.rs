//! Trains the weights of `expert` again, from fixed seeds:
//!
//!     cargo run --release --example train -- src/player/weights [PRESET...]

mod course;
mod learner;
mod lessons;
mod practice;
mod shrink;
mod study;

use std::error::Error;
use std::fs;
use std::path::Path;

use aceshigh::player::network::Network;
use aceshigh::{InputError, Rules};

use crate::course::Course;
use crate::course::Method::{Practice, Study};
use crate::shrink::shrink;

/// How the weights for one preset are made.
struct Recipe {
    preset: &'static str,
    /// The preset whose weights it starts from.
    parent: Option<&'static str>,
    /// Each starts from the weights of the last, rounded as they are in a file.
    courses: &'static [Course],
    /// For each phase, if the result is to [`shrink`].
    grains: Option<&'static [f64]>,
}

impl Recipe {
    /// The contents of its file, given those of its parent's.
    fn follow(&self, rules: Rules, parent: Option<Vec<u8>>) -> Vec<u8> {
        let take = |weights: Option<Vec<u8>>, course: &Course| {
            Some(course.run(rules, weights.as_deref().map(Network::from_bytes)).to_bytes())
        };
        let weights = self.courses.iter().fold(parent, take).expect("a recipe has a course");
        match self.grains {
            Some(grains) => shrink(Network::from_bytes(&weights), rules, grains).to_bytes(),
            None => weights,
        }
    }
}

#[rustfmt::skip]
const RECIPES: [Recipe; 5] = [
    Recipe {
        preset: "aces-high",
        parent: None,
        courses: &[
            Course { method: Practice, series: 0x8000, steps: 48_000, games: 256, rate: 0.002 },
            Course { method: Study, series: 0x8100, steps: 9_000, games: 56, rate: 0.0007 },
            Course { method: Study, series: 0x8200, steps: 26_000, games: 56, rate: 0.0007 },
        ],
        grains: Some(&[0.75, 1.1, 1.8]),
    },
    Recipe {
        preset: "aces-up",
        parent: None,
        courses: &[
            Course { method: Practice, series: 0x9000, steps: 14_000, games: 512, rate: 0.0025 },
        ],
        grains: None,
    },
    Recipe {
        preset: "classic",
        parent: Some("aces-up"),
        courses: &[
            Course { method: Practice, series: 0xA000, steps: 3_000, games: 1024, rate: 0.0008 },
        ],
        grains: None,
    },
    Recipe {
        preset: "pysol",
        parent: Some("aces-up"),
        courses: &[
            Course { method: Practice, series: 0xB000, steps: 4_000, games: 1024, rate: 0.0007 },
        ],
        grains: Some(&[2.5]),
    },
    Recipe {
        preset: "aces-only",
        parent: Some("aces-up"),
        courses: &[
            Course { method: Practice, series: 0xC000, steps: 4_000, games: 1024, rate: 0.002 },
        ],
        grains: Some(&[6.0]),
    },
];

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
            let weights = recipe.follow(Rules::preset(recipe.preset)?, parent);
            fs::write(file(recipe.preset), weights)?;
        }
    }
    Ok(())
}
