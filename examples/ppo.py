"""Train sb3-contrib's MaskablePPO on the Gymnasium environment, and compare it with `greedy`.

pip install "aceshigh[gym]" sb3-contrib
python examples/ppo.py [STEPS]
"""

import sys

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import aceshigh as ah
from aceshigh.gym import AcesHighEnv

STEPS, TEST_DEALS = 3_000_000, range(10**9, 10**9 + 100_000)


def learn(steps):
    options = {"choices_only": True, "observation": "features"}
    # These start from the seeds 0 to 63 and draw the rest from 2**64, so the test's deals are new.
    envs = make_vec_env(AcesHighEnv, 64, env_kwargs=options)
    model = MaskablePPO(
        "MlpPolicy",
        envs,
        policy_kwargs={"net_arch": [128, 128], "activation_fn": torch.nn.ReLU},
        learning_rate=lambda remaining: 1e-3 * remaining,
        n_steps=128,
        batch_size=1024,
        n_epochs=3,
        gamma=1,
        gae_lambda=0.8,
        ent_coef=0.01,
        seed=0,
    )
    return model.learn(steps)


def wins_of(model):
    games = ah.Games(TEST_DEALS)
    games.play_obvious_moves()
    while not games.over.all():
        actions, _ = model.predict(games.features, action_masks=games.legal, deterministic=True)
        games.step(actions)
        games.play_obvious_moves()
    return games.won


def main(steps=STEPS):
    # A network this small gains nothing from threads.
    torch.set_num_threads(1)
    learned = wins_of(learn(int(steps)))
    greedy = ah.solve_many(TEST_DEALS, player="greedy").left == 0
    lead = learned.astype(int) - greedy
    margin = 1.96 * lead.std() / len(lead) ** 0.5
    print(f"Of {len(lead):,} deals, MaskablePPO won {learned.mean():.1%}", end=" ")
    print(f"and greedy {greedy.mean():.1%}: a lead of {lead.mean():.1%} ± {margin:.1%} (95%).")


if __name__ == "__main__":
    main(*sys.argv[1:])
