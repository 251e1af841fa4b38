"""Learn to play Aces High from the Gymnasium environment, with nothing but NumPy.

python examples/learn.py [STEPS]

The policy is a softmax over a few weighted features of each action. REINFORCE finds the weights,
which start at zero, from wins alone. The result then plays beside `random` on other deals.
"""

import sys

import gymnasium
import numpy as np

import aceshigh as ah

GAMES, STEPS, LEARNING_RATE = 1024, 6000, 0.01
FEATURES = ["deal", "discard", "moves an ace", "uncovers a pair", "uncovers an ace", "height"]


def features(columns):
    """(games, actions, features)"""
    count, width, _ = columns.shape
    height = (columns >= 0).sum(2, keepdims=True)
    top, under = (np.take_along_axis(columns, (height - n).clip(0), 2) for n in (1, 2))
    pairs = (under // 13 == top.transpose(0, 2, 1) // 13).any(2, keepdims=True)
    of_source = np.concatenate([top % 13 == 12, pairs, under % 13 == 12, height / 4], 2)
    found = np.zeros((count, 1 + width + width**2, len(FEATURES)), np.float32)
    found[:, 0, 0] = found[:, 1 : 1 + width, 1] = 1
    found[:, 1 + width :, 2:] = of_source.repeat(width, 1)
    return found


def learn(steps):
    envs = gymnasium.make_vec("aceshigh.gym:AcesHigh-v0", GAMES, reward="win")
    observation, info = envs.reset(seed=10**9)
    random, weights = np.random.default_rng(0), np.zeros(len(FEATURES), np.float32)
    # For each episode, the gradient of the logarithm of the chance of all its choices.
    credit = np.zeros((GAMES, len(FEATURES)))
    ended, win_rate = np.zeros(GAMES, bool), 0.0
    for step in range(1, steps + 1):
        seen = features(observation["columns"])
        merit = np.where(info["action_mask"], seen @ weights, -1e9)
        chance = np.exp(merit - merit.max(1, keepdims=True))
        chance /= chance.sum(1, keepdims=True)
        actions = (merit + random.gumbel(size=merit.shape)).argmax(1)
        credit += seen[np.arange(GAMES), actions] - np.einsum("ga,gaf->gf", chance, seen)
        # A game that ended in the last step ignores this action, and is dealt anew.
        credit[ended] = 0
        observation, reward, terminated, truncated, info = envs.step(actions)
        ended = terminated | truncated
        surprise = reward[ended] - win_rate
        weights += LEARNING_RATE * surprise @ credit[ended]
        win_rate += surprise.sum() / (4 * GAMES)
        if step % 1000 == 0:
            print(f"{step * GAMES:>10,} steps: {win_rate:.1%} won")
    return weights


def policy_of(weights):
    def learned(columns, unseen, legal):
        return np.where(legal, features(columns) @ weights, -np.inf).argmax(1)

    return learned


def main(steps=STEPS):
    weights = learn(int(steps))
    for name, weight in zip(FEATURES, weights, strict=True):
        print(f"{weight:+7.2f}  {name}")
    print(ah.compare(["random", policy_of(weights)], deals=10_000))


if __name__ == "__main__":
    main(*sys.argv[1:])
