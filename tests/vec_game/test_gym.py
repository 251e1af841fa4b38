"""The Gymnasium environments."""

import copy
import runpy
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import aceshigh as ah
from batches import RULES
from games import action_of, any_actions

NAME = "aceshigh.gym:AcesHigh-v0"
FOR_LEARNING = {"choices_only": True, "observation": "features"}

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize("rules", [*ah.PRESETS, ah.Rules(columns=3, ranks=2)])
def test_the_environment_passes_gymnasiums_check(rules):
    check_env(gymnasium.make(NAME, rules=rules, render_mode="ansi").unwrapped)
    check_env(gymnasium.make(NAME, rules=rules, **FOR_LEARNING).unwrapped, skip_render_check=True)


@pytest.mark.parametrize("reward", ["discard", "win"])
def test_an_episode_is_the_game_of_its_seed(reward):
    env, wins = gymnasium.make(NAME, rules=RULES, reward=reward, render_mode="ansi"), 0
    for seed in range(12):
        observation, info = env.reset(seed=seed)
        assert env.render() == str(ah.Game(seed, RULES))
        total, terminated = 0, False
        while not terminated:
            assert observation in env.observation_space
            assert info["action_mask"].tolist() == env.unwrapped.action_masks().tolist()
            action = env.action_space.sample(info["action_mask"])
            observation, earned, terminated, truncated, info = env.step(action)
            total += earned
            assert not truncated
        game = env.unwrapped.games[0]
        assert (game.over, game.left) == (True, info["left"])
        assert total == (game.won if reward == "win" else 12 - game.left)
        env.reset(seed=seed)
        while not (last := env.step(env.unwrapped.games.actions("perfect", threads=1)[0]))[2]:
            pass
        wins += last[1] == 1 and last[4]["left"] == 0
    assert 0 < wins < 12


@pytest.mark.parametrize("reward", ["discard", "win"])
@pytest.mark.parametrize("preset", ah.PRESETS)
def test_choices_only_skips_the_obvious_moves_and_loses_no_reward(preset, reward):
    options = {"rules": ah.Rules(preset, ranks=4), "reward": reward}
    short, full = (gymnasium.make(NAME, choices_only=it, **options) for it in (True, False))
    short.action_space.seed(0)
    for seed in range(3):
        _, info = short.reset(seed=seed)
        full.reset(seed=seed)
        game, total, terminated = ah.Game(seed, options["rules"]), 0, False
        while not terminated:
            action = short.action_space.sample(info["action_mask"])
            while move := ah.obvious_move(game):
                total += full.step(action_of(game, move))[1]
                game.play(move)
            assert short.unwrapped.games[0] == game
            total += full.step(action)[1]
            game = full.unwrapped.games[0]
            _, earned, terminated, _, info = short.step(action)
            total -= earned
        while move := ah.obvious_move(game):
            total += full.step(action_of(game, move))[1]
            game.play(move)
        assert (total, game.over, game.left) == (0, True, info["left"])


@pytest.mark.parametrize(("reward", "expected"), [("discard", 2), ("win", 1)])
def test_an_episode_without_a_choice_pays_at_its_first_step(reward, expected):
    forced = ah.Game.from_position("AC / AD / AH / AS 2C", "3C")
    env = gymnasium.make(NAME, choices_only=True, reward=reward)
    for _ in range(2):
        assert env.reset(options={"deal": forced})[1]["left"] == 0
    assert env.step(7)[1:4] == (expected, True, False)
    assert env.step(7)[1] == 0


def test_an_illegal_action_leaves_the_table_and_a_game_that_goes_nowhere_is_truncated():
    env = gymnasium.make(NAME, rules="pysol", patience=5)
    before, _ = env.reset(options={"deal": 7})
    for step in range(1, 6):
        observation, reward, terminated, truncated, _ = env.step(5)
        assert data_equivalence(observation, before)
        assert (reward, terminated, truncated) == (0, False, step == 5)
    env.reset(seed=7)
    there, back = 1 + 4 + 4 * 0 + 2, 1 + 4 + 4 * 2 + 0
    actions = [5, 5, 3, there, back, there, back, there]
    assert [env.step(action)[3] for action in actions] == [False] * 7 + [True]
    assert len(env.unwrapped.games[0].moves) == 6


@pytest.mark.parametrize("more", [{}, FOR_LEARNING, FOR_LEARNING | {"reward": "win"}])
@pytest.mark.parametrize("mode", AutoresetMode)
def test_the_native_vector_environment_plays_as_gymnasiums_own(mode, more):
    options = {"rules": ah.Rules("aces-up", ranks=3), "patience": 2, "max_episode_steps": 12} | more
    native = gymnasium.make_vec(NAME, 4, autoreset_mode=mode, **options)
    synced = gymnasium.make_vec(NAME, 4, "sync", {"autoreset_mode": mode}, **options)
    assert type(native).__name__ == "AcesHighVectorEnv"
    assert native.metadata["autoreset_mode"] == mode
    assert native.observation_space == synced.observation_space
    assert native.action_space == synced.action_space
    rng, endings = np.random.default_rng(0), set()
    for seed in (3, [9, None, 2**64 - 1, 0], None):
        assert data_equivalence(native.reset(seed=seed), synced.reset(seed=seed), exact=True)
        for _ in range(40):
            actions = np.where(rng.random(4) < 0.8, any_actions(native.action_masks(), rng), 5)
            ours, theirs = native.step(actions), synced.step(actions)
            assert data_equivalence(ours, theirs, exact=True)
            endings |= set(zip(ours[2].tolist(), ours[3].tolist(), strict=True))
            if mode == AutoresetMode.DISABLED and (ended := ours[2] | ours[3]).any():
                with pytest.raises(ResetNeeded):
                    native.step(actions)
                found = [envs.reset(options={"reset_mask": ended}) for envs in (native, synced)]
                assert data_equivalence(*found, exact=True)
    assert endings >= {(False, False), (True, False), (False, True)}


@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
def test_deals_are_drawn_from_a_generator_that_is_set(make):
    def tables(seed):
        env = make(NAME, rules="open")
        env.unwrapped.np_random = np.random.default_rng(seed)
        return [env.reset()[0]["columns"].tolist() for _ in range(2)]

    assert tables(1) == tables(1) != tables(2)


def test_a_picture_keeps_its_size_and_shows_the_table():
    env, frames = gymnasium.make(NAME, rules="firing-squad", render_mode="rgb_array"), []
    for seed in 7, 8, 7:
        env.reset(seed=seed)
        frames.append(env.render())
    assert {(frame.dtype.name, frame.shape) for frame in frames} == {("uint8", frames[0].shape)}
    assert [(frame == frames[0]).all() for frame in frames] == [True, False, True]


def test_stacks_are_actions_that_an_environment_must_be_made_for():
    game = ah.Game.from_position("AC 8C 5H / AD / _ / AH AS", "", "fortunes")
    env = gymnasium.make(NAME, rules="fortunes")
    assert env.reset(options={"deal": game})[1]["action_mask"].sum() == len(game.legal_moves())
    observation, *_ = env.step(action_of(game, ah.Move("8C-3")))
    assert (observation["columns"] >= 0).sum(1).tolist() == [1, 1, 2, 2]
    with pytest.raises(ah.InputError, match="under fortunes do not fit"):
        gymnasium.make(NAME).reset(options={"deal": game})


def test_deals_come_from_the_seed_the_options_or_chance():
    def tables(envs, **arguments):
        return envs.reset(**arguments)[0]["columns"].tolist()

    one, other = (gymnasium.make_vec(NAME, 3, rules="open") for _ in range(2))
    assert tables(one) != tables(other)
    assert tables(one, seed=5) == ah.Games([5, 6, 7], "open").columns.tolist()
    series = [table for _ in range(3) for table in tables(one)]
    assert len({str(table) for table in series}) == 9
    tables(other, seed=5)
    assert tables(copy.deepcopy(other)) == tables(other) == series[:3]
    chosen = {"reset_mask": np.array([False, True, False]), "deals": ["kpat:24"]}
    kpat = ah.Games(["kpat:24"], "open").columns[0].tolist()
    assert tables(other, options=chosen) == [series[0], kpat, series[2]]


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda envs: envs.step([0, 21]), ah.IllegalMoveError, "game 1: 21 is not an action"),
        (lambda envs: envs.step([0]), ah.InputError, "shape"),
        (lambda envs: envs.reset(seed=[1]), ah.InputError, "a list of 2"),
        (lambda envs: envs.reset(seed=[1, -1]), ah.InputError, "from 0 up"),
        (lambda envs: envs.reset(options={"deck": 1}), ah.InputError, "'deck' is not an option"),
        (lambda envs: envs.reset(options={"reset_mask": [0, 1]}), ah.InputError, "must be bool"),
        (lambda envs: gymnasium.make_vec(NAME).step([0]), ResetNeeded, "reset"),
        (lambda envs: gymnasium.make_vec(NAME, 0), ah.InputError, "num_envs"),
        (lambda envs: gymnasium.make(NAME, reward="score"), ah.InputError, "discard, win"),
        (lambda envs: gymnasium.make(NAME, patience=0), ah.InputError, "patience"),
        (lambda envs: gymnasium.make(NAME, observation="flat"), ah.InputError, "cards, features"),
        (lambda envs: gymnasium.make_vec(NAME, choices_only="no"), ah.InputError, "True or False"),
    ],
)
def test_bad_arguments_are_refused(call, error, cause):
    envs = gymnasium.make_vec(NAME, 2)
    envs.reset(seed=0)
    with pytest.raises(error, match=cause):
        call(envs)
    assert list(envs.games) == [ah.Game(0), ah.Game(1)]


def test_without_the_extra_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "gymnasium", None)
    monkeypatch.delitem(sys.modules, "aceshigh.gym", raising=False)
    with pytest.raises(ah.MissingExtraError, match=r"aceshigh\[gym\]"):
        import aceshigh.gym  # noqa: F401


def test_the_example_learns_to_beat_random():
    example = runpy.run_path(Path(__file__).parents[2] / "examples" / "learn.py")
    learned = example["policy_of"](example["learn"](steps=450))
    (gain,) = ah.compare(["random", learned], deals=2000).differences
    assert gain.low > 0.03
