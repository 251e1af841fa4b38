//! Trains the weights of `expert` again, from fixed seeds:
//!
//!     cargo run --release --example train -- src/player/weights [NETWORK...]

mod expected_td;
mod optimizer;
mod quantize;
mod replay_buffer;
mod run;
mod td;
mod weights;

use std::error::Error;
use std::fs;
use std::path::Path;

use aceshigh::player::network::{Network, chance};
use aceshigh::{InputError, NamedRules};

use crate::quantize::quantize;
use crate::run::Method::{ExpectedTd, Td};
use crate::run::Run;
use crate::weights::to_bytes;

/// How one network is made.
struct Recipe {
    /// A preset, with `-left` for the network that learns its mean `left`.
    name: &'static str,
    /// The network whose weights it starts from.
    parent: Option<&'static str>,
    /// Each starts from the weights of the last, rounded as they are in a file.
    runs: &'static [Run],
    /// For each phase, if the result is to [`quantize`].
    grains: Option<&'static [f64]>,
}

impl Recipe {
    /// Writes its file into `folder`, where those that it needs are.
    fn follow(&self, folder: &Path) -> Result<(), Box<dyn Error>> {
        let file = |name| folder.join(format!("{name}.bin"));
        let read = |name| fs::read(file(name)).map(|bytes| Network::from_bytes(&bytes));
        let scored = self.name.strip_suffix("-left");
        let (rules, chances) = (
            NamedRules::preset(scored.unwrap_or(self.name.trim_end_matches("-steady")))?.rules,
            scored.map(read).transpose()?,
        );
        let take = |start, run: &Run| {
            Some(Network::from_bytes(&to_bytes(&run.run(rules, start, chances.clone()))))
        };
        let mut network = self
            .runs
            .iter()
            .fold(self.parent.map(read).transpose()?, take)
            .expect("it has a course");
        if let Some(grains) = self.grains {
            let doubt = |score| (chance(score) * (1.0 - chance(score))).sqrt();
            network =
                quantize(network, rules, grains, if scored.is_some() { |_| 1.0 } else { doubt });
        }
        Ok(fs::write(file(self.name), to_bytes(&network))?)
    }
}

#[rustfmt::skip]
const RECIPES: [Recipe; 17] = [
    Recipe {
        name: "aces-high",
        parent: None,
        runs: &[
            Run { method: Td, series: 0x8000, steps: 48_000, games: 256, rate: 0.002 },
            Run { method: ExpectedTd, series: 0x8100, steps: 9_000, games: 56, rate: 0.0007 },
            Run { method: ExpectedTd, series: 0x8200, steps: 26_000, games: 56, rate: 0.0007 },
        ],
        grains: Some(&[0.75, 1.1, 1.8]),
    },
    Recipe {
        name: "aces-up",
        parent: None,
        runs: &[
            Run { method: Td, series: 0x9000, steps: 14_000, games: 512, rate: 0.0025 },
        ],
        grains: None,
    },
    Recipe {
        name: "classic",
        parent: Some("aces-up"),
        runs: &[
            Run { method: Td, series: 0xA000, steps: 3_000, games: 1024, rate: 0.0008 },
        ],
        grains: None,
    },
    Recipe {
        name: "pysol",
        parent: Some("aces-up"),
        runs: &[
            Run { method: Td, series: 0xB000, steps: 4_000, games: 1024, rate: 0.0007 },
        ],
        grains: Some(&[2.5]),
    },
    Recipe {
        name: "aces-only",
        parent: Some("aces-up"),
        runs: &[
            Run { method: Td, series: 0xC000, steps: 4_000, games: 1024, rate: 0.002 },
        ],
        grains: Some(&[6.0]),
    },
    Recipe {
        name: "russian-aces",
        parent: Some("aces-up"),
        runs: &[
            Run { method: Td, series: 0xD000, steps: 6_000, games: 512, rate: 0.0015 },
        ],
        grains: Some(&[2.5]),
    },
    Recipe {
        name: "firing-squad",
        parent: Some("aces-up"),
        runs: &[
            Run { method: Td, series: 0xE000, steps: 5_000, games: 256, rate: 0.002 },
        ],
        grains: Some(&[2.5]),
    },
    Recipe {
        name: "fortunes",
        parent: Some("aces-up"),
        runs: &[
            Run { method: Td, series: 0xF100, steps: 5_000, games: 512, rate: 0.0015 },
        ],
        grains: Some(&[2.5]),
    },
    Recipe {
        name: "aces-up-left",
        parent: None,
        runs: &[
            Run { method: Td, series: 0x9100, steps: 24_000, games: 64, rate: 0.0025 },
        ],
        grains: Some(&[4.0]),
    },
    Recipe {
        name: "classic-left",
        parent: Some("aces-up-left"),
        runs: &[
            Run { method: Td, series: 0xA100, steps: 40_000, games: 64, rate: 0.0012 },
        ],
        grains: Some(&[2.0]),
    },
    Recipe {
        name: "pysol-left",
        parent: Some("aces-up-left"),
        runs: &[
            Run { method: Td, series: 0xB100, steps: 6_000, games: 64, rate: 0.0012 },
        ],
        grains: Some(&[5.0]),
    },
    Recipe {
        name: "aces-only-left",
        parent: Some("aces-up-left"),
        runs: &[
            Run { method: Td, series: 0xC100, steps: 30_000, games: 64, rate: 0.0012 },
        ],
        grains: Some(&[3.0]),
    },
    Recipe {
        name: "aces-high-left",
        parent: Some("aces-up-left"),
        runs: &[
            Run { method: Td, series: 0x8300, steps: 6_000, games: 64, rate: 0.0012 },
        ],
        grains: Some(&[5.0]),
    },
    Recipe {
        name: "russian-aces-left",
        parent: Some("aces-up-left"),
        runs: &[
            Run { method: Td, series: 0xD100, steps: 6_000, games: 64, rate: 0.0012 },
        ],
        grains: Some(&[5.0]),
    },
    Recipe {
        name: "firing-squad-left",
        parent: Some("aces-up-left"),
        runs: &[
            Run { method: Td, series: 0xE100, steps: 3_000, games: 64, rate: 0.0012 },
        ],
        grains: Some(&[5.0]),
    },
    Recipe {
        name: "fortunes-left",
        parent: Some("aces-up-left"),
        runs: &[
            Run { method: Td, series: 0xF200, steps: 16_000, games: 64, rate: 0.0012 },
        ],
        grains: Some(&[4.0]),
    },
    // The reference player of the bands, which is src/coach/band.bin.
    Recipe {
        name: "firing-squad-steady",
        parent: Some("aces-up"),
        runs: &[
            Run { method: Td, series: 0xE200, steps: 4_000, games: 96, rate: 0.002 },
        ],
        grains: Some(&[5.0]),
    },
];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (folder, names) = arguments.split_first().ok_or("usage: train FOLDER [NETWORK...]")?;
    let known = RECIPES.map(|recipe| recipe.name);
    if let Some(unknown) = names.iter().find(|name| !known.contains(&name.as_str())) {
        return Err(InputError::unknown_choice("network", unknown, &known).to_string().into());
    }
    fs::create_dir_all(folder)?;
    let is_wanted =
        |recipe: &&Recipe| names.is_empty() || names.iter().any(|name| name == recipe.name);
    RECIPES.iter().filter(is_wanted).try_for_each(|recipe| recipe.follow(Path::new(folder)))
}
