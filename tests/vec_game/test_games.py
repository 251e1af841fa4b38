"""`Games` and `decks`."""

import copy
import io
import pickle
import random
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas
import pytest

import aceshigh as ah
from batches import RULES, posix_only
from games import action_of, any_actions, random_rules, shown

ARRAYS = ["columns", "unseen", "legal", "left", "won", "over"]


def played(deals, rules, steps):
    games, rng = ah.Games(deals, rules), np.random.default_rng(0)
    for _ in range(steps):
        games.step(any_actions(games.legal, rng))
    return games


def followed(games, player):
    for _ in range(1000):
        if games.over.all():
            return games
        games.step(games.actions(player, threads=1))
    raise AssertionError(f"{player} goes round under {games.rules}")


def assert_alike(games, singles):
    rows = zip(singles, *(getattr(games, name).tolist() for name in ARRAYS), strict=True)
    for game, columns, unseen, legal, *score in rows:
        depth = len(columns[0])
        cell = [filter(None, [game.position.cell])] * game.rules.cell
        indexes = [[card.index for card in column] for column in [*game.columns, *cell]]
        assert columns == [cards + [-1] * (depth - len(cards)) for cards in indexes]
        assert {at for at in range(52) if unseen[at]} == {card.index for card in game.stock}
        allowed = {action_of(game, move) for move in game.legal_moves()}
        assert {action for action, is_legal in enumerate(legal) if is_legal} == allowed
        assert score == [game.left, game.won, game.over]


def test_games_play_as_game_does_under_random_switches():
    rng, endings = random.Random(1), set()
    for _ in range(50):
        rules, seeds = random_rules(rng), [rng.getrandbits(64) for _ in range(4)]
        games, singles = ah.Games(seeds, rules), [ah.Game(seed, rules) for seed in seeds]
        for _ in range(140):
            assert_alike(games, singles)
            if games.over.all():
                break
            actions = [rng.randint(-9, 99) for _ in singles]
            for at, game in enumerate(singles):
                if not game.over:
                    move = rng.choice(game.legal_moves())
                    actions[at] = action_of(game, move)
                    game.play(move)
            games.step(actions)
            if rng.random() < 0.02:
                at, seed = rng.randrange(4), rng.getrandbits(64)
                games.reset([at], [seed])
                singles[at] = ah.Game(seed, rules)
        assert list(games) == singles
        endings |= {(game.over, game.won) for game in singles}
    assert endings >= {(True, True), (True, False), (False, False)}


@pytest.mark.parametrize("player", ah.PLAYERS)
@pytest.mark.parametrize("rules", ["pysol", "russian-aces", "firing-squad", "fortunes"])
def test_games_end_although_those_that_are_over_are_dropped_at_each_step(rules, player):
    games = ah.Games(range(60), ah.Rules.preset(rules, ranks=4))
    for _ in range(2000):
        games.step(games.actions(player))
        if not (games := games[~games.over]):
            break
    assert len(games) == 0


def test_a_game_does_not_depend_on_the_others():
    games = played(range(200), "aces-high", 70)
    assert_alike(games, list(games))
    assert [game.restarted() for game in games] == [ah.Game(seed) for seed in range(200)]


def test_long_games_keep_their_moves_across_resets():
    games, singles = ah.Games([7, 7, 7], "pysol"), [ah.Game(7, "pysol") for _ in range(3)]
    for step in range(600):
        if step in (100, 300):
            games.reset(step // 200, [7])
            singles[step // 200] = ah.Game(7, "pysol")
        # Never the deal, so this goes on for ever.
        moves = [game.legal_moves()[-2] for game in singles]
        games.step([action_of(*pair) for pair in zip(singles, moves, strict=True)])
        for game, move in zip(singles, moves, strict=True):
            game.play(move)
    assert list(games) == singles
    assert [len(game.moves) for game in games] == [500, 300, 600]


def test_the_arrays_have_their_shapes_and_types():
    for count in (0, 3):
        games = ah.Games(range(count), "aces-up-5")
        games.step(games.actions("perfect"))
        found = {name: (getattr(games, name).dtype, getattr(games, name).shape) for name in ARRAYS}
        assert found == {
            "columns": (np.int8, (count, 5, 11)),
            "unseen": (bool, (count, 52)),
            "legal": (bool, (count, 31)),
            "left": (np.int8, (count,)),
            "won": (bool, (count,)),
            "over": (bool, (count,)),
        }
        assert len(games) == len(games.solve()) == count


def test_the_tallest_column_fits():
    games = ah.Games([7], ah.Rules(must_discard=False, lone_moves=True))
    games.step([1 + 4 + 4 * 0 + 1])
    for _ in range(51):
        games.step([0])
    assert (games.columns >= 0).sum(2).tolist() == [[12, 14, 13, 13]]


@pytest.mark.parametrize("typed", [False, True])
def test_a_stack_that_meets_every_deal_fits(typed):
    rules = ah.Rules.preset("fortunes", dealing="card", columns=6)
    game = ah.Game(7, rules)
    if typed:
        game = ah.Game.from_position(game.position, game.stock[::-1], rules)
    games, bottom = ah.Games([game], rules), game.columns[0][0]
    for turn in range(1, 52):
        for move in ah.Move(f"{bottom}-{turn % 6 + 1}"), ah.Move("deal"):
            games.step([action_of(game, move)])
            game.play(move)
    assert (games.columns >= 0).sum(2).max() == 52
    assert_alike(pickle.loads(pickle.dumps(games)), [game])


def test_stacks_follow_the_usual_actions_and_each_move_has_one_number():
    game = ah.Game.from_position("AC 8C 5H / AD / _ / AH AS", "2C", "fortunes")
    games = ah.Games([game, game], "fortunes")
    assert games.legal.shape == (2, 21 + 4 * 52)
    top, stack = (21 + 4 * ah.Card(card).index + 2 for card in ("5H", "8C"))
    with pytest.raises(ah.IllegalMoveError, match=r"game 1: .* no card lies on 5H"):
        games.step([stack, top])
    games.step([stack, 5 + 2])
    assert [str(each.moves[0]) for each in games] == ["8C-3", "5H-3"]


@pytest.mark.parametrize("name", ARRAYS)
def test_an_array_is_the_users_own(name):
    games, twin = played(range(9), RULES, 3), played(range(9), RULES, 3)
    kept, before = getattr(games, name), getattr(twin, name)
    getattr(games, name).fill(1)
    assert np.array_equal(
        getattr(followed(games, "greedy"), name), getattr(followed(twin, "greedy"), name)
    )
    assert np.array_equal(kept, before)
    assert not np.array_equal(kept, getattr(games, name))


@pytest.mark.parametrize(
    ("actions", "error", "cause"),
    [
        ([0, 0, 0], ah.IllegalMoveError, r"game 2: action 0 \(deal\) is illegal: 8D must be disc"),
        ([0, 0, 1], ah.IllegalMoveError, r"game 2: action 1 \(x9D\) is illegal: no higher card"),
        ([0, 5, 3], ah.IllegalMoveError, "game 1: action 5 .* column 1 is not empty"),
        ([0, 21, 3], ah.IllegalMoveError, "game 1: 21 is not an action: they run from 0 to 20"),
        ([0, -1, 3], ah.IllegalMoveError, "game 1: -1 is not an action"),
        ([0, 256, 3], ah.IllegalMoveError, "game 1: 256 is not an action"),
        ([0, 2**32, 3], ah.IllegalMoveError, "game 1: 4294967296 is not an action"),
        ([0, 0], ah.InputError, r"shape \(3,\), one for each game, not \(2,\)"),
        ([[0], [0], [3]], ah.InputError, r"not \(3, 1\)"),
        ([0, [0], 3], ah.InputError, "not a ragged one"),
        (0, ah.InputError, r"not \(\)"),
        ([0.0, 0.0, 3.0], TypeError, "must be integers, not float64"),
        ([False] * 3, TypeError, "not bool"),
        (["deal"] * 3, TypeError, "not <U4"),
        (None, TypeError, "not NoneType"),
    ],
)
def test_bad_actions_are_refused_and_no_game_moves(actions, error, cause):
    four_suits = sorted(ah.Deal(0), key=lambda card: card.rank)
    games = ah.Games([four_suits, four_suits, 7], "aces-up")
    before = shown(games)
    with pytest.raises(error, match=cause):
        games.step(actions)
    assert shown(games) == before
    assert not any(game.moves for game in games)


def test_a_card_cannot_be_taken_from_a_gap():
    with pytest.raises(ah.IllegalMoveError, match=r"game 0: action 2 is illegal: there is no card"):
        ah.Games([7]).step([2])


@pytest.mark.parametrize("dtype", ["int8", "uint8", "int32", "uint64", ">i8"])
def test_actions_are_any_integers(dtype):
    games = ah.Games([7, 7], "aces-up")
    games.step(np.array([4, 9, 3], dtype)[::-2])
    assert [game.moves for game in games] == [[ah.Move("x8D")], [ah.Move("x2D")]]


def test_a_game_taken_out_is_a_copy_that_can_be_saved(tmp_path):
    games = played(range(5), "classic", 20)
    game, before = games[-2], shown(games)
    assert game == games[np.int64(3)]
    ah.SavedGame(game.rules, 3, game.moves).write(tmp_path / "save.json")
    assert ah.SavedGame.read(tmp_path / "save.json").game == game
    game.undo()
    assert shown(games) == before
    with pytest.raises(IndexError, match="no game 5 among 5"):
        games[5]


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda games: pickle.loads(pickle.dumps(games))]
)
def test_copies_go_their_own_way(clone):
    games = played([1, "pysol:24", ah.Deal(3)], "pysol", 20)
    other, before = clone(games), shown(games)
    assert (shown(other), list(other)) == (before, list(games))
    assert followed(other, "greedy").over.all()
    assert shown(games) == before


@pytest.mark.parametrize("where", [[False, True, False, True], [1, -1], (1, 3), slice(1, None, 2)])
def test_some_games_are_picked_as_numpy_would(where):
    games = played(range(4), RULES, 5)
    singles = list(games)
    assert list(games[where]) == singles[1::2]
    games.reset(where, ah.decks([8, 9], RULES))
    singles[1::2] = ah.Game(8, RULES), ah.Game(9, RULES)
    assert list(games) == singles
    assert_alike(games, singles)


@pytest.mark.parametrize(
    ("where", "deals", "error", "cause"),
    [
        ([0, 1], [5], ah.InputError, "one deal for each game: 2, not 1"),
        ([0, 1], range(10**15), ah.InputError, "one deal for each game"),
        ([0, 1], [5, "AS"], ah.InputError, "deal 1"),
        ([0, 3], [5, 6], IndexError, "3"),
        ([True, False], [5], IndexError, "boolean"),
        ([[0], [1]], [5, 6], IndexError, "one dimension"),
        (0, 5, TypeError, "many deals"),
    ],
)
def test_a_bad_reset_changes_nothing(where, deals, error, cause):
    games = played(range(3), RULES, 4)
    before = list(games)
    with pytest.raises(error, match=cause):
        games.reset(where, deals)
    assert list(games) == before


@pytest.mark.parametrize("player", ah.PLAYERS[1:])
def test_a_built_in_players_first_action_is_its_best_move(player):
    for steps in (0, 17, 50):
        games = played(range(20), "aces-up", steps)
        moves = [None if game.over else ah.best_move(game, player) for game in games]
        expected = [action_of(games[at], move) if move else 0 for at, move in enumerate(moves)]
        assert games.actions(player).tolist() == expected


@pytest.mark.parametrize("player", ah.PLAYERS)
def test_followed_actions_play_the_players_own_game_whoever_else_is_asked(player):
    games = ah.Games(range(100, 160))
    games.actions(player)
    games.reset(slice(None), range(60))
    while not games.over.all():
        games.actions("aces-first", threads=1)
        games.step(games.actions(player, threads=1))
    results = ah.solve_many(range(60), player=player, goal="score", moves=True)
    assert games.left.tolist() == results.left.tolist()
    if player != "perfect":
        for game, line in zip(games, results.moves, strict=True):
            # aces-first goes on filling gaps when the game is over.
            assert list(map(str, game.moves)) == line.split()[: len(game.moves)]


def test_every_player_ends_its_games_and_perfect_reaches_the_best_score():
    rng = random.Random(2)
    for _ in range(25):
        rules = random_rules(rng, most_ranks=4)
        games = played(range(12), rules, rng.randrange(4))
        games.actions("perfect")
        # Most games leave their plan here.
        games.step(any_actions(games.legal, np.random.default_rng(1)))
        best = games.solve(goal="score").left
        assert (followed(games.copy(), rng.choice(ah.PLAYERS[1:])).left >= best).all()
        assert followed(games, "perfect").left.tolist() == best.tolist(), rules


def test_solve_answers_for_the_present_positions():
    assert ah.Games(range(50), RULES).solve() == ah.solve_many(range(50), RULES)
    games = played(range(30), "aces-up", 25)
    results = games.solve(shortest=True)
    for game, line, left in zip(games, results.moves, results.left, strict=True):
        assert len(line.split()) == len(ah.solve(game, shortest=True).moves)
        assert ah.solve(game).left == left
        game.play_all(line)
        assert game.left == left
    assert results.left.tolist() != ah.solve_many(range(30), "aces-up", goal="score").left.tolist()


def test_running_out_of_budget_is_never_a_loss():
    games = ah.Games(np.flatnonzero(ah.solve_many(range(20)).winnable))
    assert set(games.solve(max_nodes=1).status) == {"unknown"}
    with pytest.raises(ah.UnprovenError, match=r"game 0: .*raise max_nodes"):
        games.actions("perfect", max_nodes=1)
    assert followed(games, "perfect").won.all()


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda games: games.actions("best"), ah.InputError, "choose from perfect, random"),
        (lambda games: games.actions(len), TypeError, "built-in player's name"),
        (lambda games: games.actions(threads=0), ah.InputError, "threads must be"),
        (lambda games: games.solve(goal="all"), ah.InputError, "choose from win, score"),
        (ah.solve_many, TypeError, r"use games.solve\(\)"),
        (lambda games: ah.Games(7), TypeError, "many deals"),
        (lambda games: ah.Games(range(2**64)), MemoryError, "not enough memory for"),
        (lambda games: ah.decks(range(2**60)), MemoryError, "not enough memory for"),
    ],
)
def test_bad_arguments_are_refused(call, error, cause):
    with pytest.raises(error, match=cause):
        call(ah.Games([1]))


def test_a_frame_with_a_column_named_legal_is_not_taken_for_games():
    frame = pandas.DataFrame({"seed": [7, 8], "legal": ["yes", "no"]})
    assert list(ah.Games(frame)) == [ah.Game(7), ah.Game(8)]


def test_threads_that_share_games_take_turns():
    games = ah.Games(range(3000), ah.Rules(must_discard=False))

    def deal_and_look(_):
        games.step(np.zeros(3000, int))
        return len(set(games.unseen.sum(1).tolist()))

    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(deal_and_look, range(30))) == {1}
    assert (games.unseen.sum(1) == 21).all()


@posix_only
def test_ctrl_c_stops_the_solver_and_leaves_the_games_usable():
    games = ah.Games(range(2000), ah.Rules("aces-high", must_discard=False))
    handler = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.02)
    try:
        with pytest.raises(KeyboardInterrupt):
            games.actions("perfect", threads=1)
    finally:
        signal.signal(signal.SIGVTALRM, handler)
    assert games[1] == ah.Game(1, games.rules)


def test_decks_are_those_of_the_deals_and_go_back_in():
    deals = [7, "kpat:24", ah.Deal(2**64 - 1)]
    decks = ah.decks(deals, "pysol")
    assert (decks.dtype, decks.shape) == (np.uint8, (3, 52))
    assert [bytes(deck) for deck in decks] == [bytes(ah.Deal(deal)) for deal in deals]
    assert np.array_equal(ah.decks(decks[:, ::-1], reverse=True), decks)
    assert ah.decks([]).shape == (0, 52)

    results = ah.solve_many(range(5, 900), RULES)
    assert np.array_equal(results.decks(), ah.decks(range(5, 900), RULES))
    assert ah.solve_many(results.decks(), RULES).status.tolist() == results.status.tolist()


def test_games_from_a_file_keep_their_ids():
    games = ah.Games(ah.read_deals(io.BytesIO(b"id,seed\na,7\nb,8\n")), RULES)
    games.reset(0, [9])
    results = games.solve()
    assert (results.to_dict()["id"], results.to_dict()["deal"]) == (["", "b"], ["9", "8"])
    assert np.array_equal(results.decks(), ah.decks([9, 8], RULES))


@pytest.mark.parametrize("take", [ah.Games, ah.decks, lambda deals: ah.solve_many(deals).decks()])
def test_an_invalid_row_has_no_deck(take):
    with pytest.raises(ah.InputError, match=r"deal 1: .*nonsense"):
        take(ah.read_deals(io.BytesIO(b"7\nnonsense\n8\n"), on_invalid=lambda error: None))


def test_importing_the_package_imports_neither_numpy_nor_gymnasium():
    code = "import sys, aceshigh; sys.exit('numpy' in sys.modules or 'gymnasium' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
