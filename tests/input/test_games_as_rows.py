"""A game in progress goes wherever a deal does, and brings its rules."""

import io
import json
import pickle
import random
import subprocess
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import gymnasium
import pandas
import polars
import pytest

import aceshigh as ah
from batches import rows, running
from games import first_action, first_move, random_rules

KPATIENCE = Path(__file__).parent.parent / "data" / "kpatience" / "game.kpat"
ACES_UP, PYSOL = ah.PRESETS["aces-up"], ah.PRESETS["pysol"]


def midway(seed, rules=ACES_UP):
    rng, game = random.Random(seed), ah.Game(seed, rules)
    for _ in range(rng.randrange(5 * rules.ranks)):
        game.play_all([] if game.over else [rng.choice(game.legal_moves())])
    return game


def spaced(items):
    return " ".join(map(str, items))


GAMES = [midway(seed) for seed in range(12)]
LEFT = [ah.solve(game).left for game in GAMES]
PLAYED = [{"deal": n, "rules": "aces-up", "moves": spaced(it.moves)} for n, it in enumerate(GAMES)]
TYPED = [
    {"position": str(it.position), "stock": spaced(it.stock), "rules": ACES_UP.to_dict()}
    for it in GAMES
]
LISTED = [
    {
        "position": [list(map(str, column)) for column in it.columns],
        "stock": list(map(str, it.stock)),
        "rules": "aces-up",
    }
    for it in GAMES
]
SAVES = [ah.SavedGame(ACES_UP, n, game.moves) for n, game in enumerate(GAMES)]
TYPED_SAVES = [ah.SavedGame(ACES_UP, it.stock, position=it.position) for it in GAMES]


def read(text, **options):
    return ah.read_deals(io.StringIO(text), **options)


def json_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def joined_files(saves, path):
    return "".join(save.write(path) or path.read_text() for save in saves)


FORMS = {
    "games": lambda _: GAMES,
    "saves": lambda _: SAVES,
    "saves of positions": lambda _: TYPED_SAVES,
    "save files": lambda path: read(joined_files(SAVES[:6] + TYPED_SAVES[6:], path)),
    "json lines": lambda _: read(json_lines(PLAYED[:4] + TYPED[4:8] + LISTED[8:])),
    "json": lambda _: read(
        json.dumps({"rules": "aces-up", "games": [{**it, "rules": None} for it in PLAYED]})
    ),
    "csv of moves": lambda _: read(pandas.DataFrame(PLAYED).to_csv()),
    "csv of positions": lambda _: read(pandas.DataFrame(TYPED).to_csv()),
    "frame of lists": lambda _: polars.DataFrame(LISTED),
    "frame of moves": lambda _: {
        "seed": range(12),
        "moves": [it.moves for it in GAMES],
        "rules": [ACES_UP] * 12,
    },
    "frame of games": lambda _: pandas.DataFrame({"game": GAMES, "score": 0}),
    "parquet": lambda _: ah.read_deals(io.BytesIO(pandas.DataFrame(LISTED).to_parquet())),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_game_is_solved_from_where_it_stands(form, tmp_path):
    results = ah.solve_many(FORMS[form](tmp_path / "save.json"), moves=True)
    assert (results.rules, results.left.tolist()) == (ACES_UP, LEFT)
    for game, name, line, left in zip(
        GAMES, results.to_dict()["deal"], results.moves, LEFT, strict=True
    ):
        named = ah.Game(name, ACES_UP)
        assert (named.position, named.stock) == (game.position, game.stock)
        named.play_all(line)
        assert named.left == left
    games = ah.Games(FORMS[form](tmp_path / "save.json"))
    assert [(it.position, it.stock) for it in games] == [(it.position, it.stock) for it in GAMES]


def test_games_of_any_rules_step_copy_and_pickle_from_a_position():
    for seed in range(40):
        rules = random_rules(random.Random(seed), 5)
        game = midway(seed, rules)
        cards = [*sum(game.columns, ()), *filter(None, [game.position.cell])]
        tall = ah.Game.from_position(
            ah.Position([cards, *[[]] * (rules.columns - 1)]), game.stock, rules
        )
        games = ah.Games([game, tall])
        assert list(games) == [game, tall]
        while not games.over.all():
            games.step(games.actions("perfect"))
            games = pickle.loads(pickle.dumps(games))[:]
        assert games.left.tolist() == [ah.solve(game).left, ah.solve(tall).left]


def test_a_reset_keeps_the_shape_of_the_arrays():
    games, cards = ah.Games(range(2), ACES_UP), ah.Deal(7).cards
    games.reset([1], [TYPED_SAVES[5]])
    assert games[1].position == GAMES[5].position
    with pytest.raises(ah.InputError, match="taller"):
        games.reset(
            [0], [ah.Game.from_position(ah.Position([cards[:20], [], [], []]), cards[20:], ACES_UP)]
        )


@pytest.mark.parametrize("player", ["greedy", "expert", first_move, first_action])
def test_players_go_on_from_there(player):
    for games in GAMES, TYPED_SAVES:
        results = ah.solve_many(games, player=player, moves=True)
        for game, line, left in zip(GAMES, results.moves, results.left, strict=True):
            game = game.copy()
            game.play_all(line)
            assert (game.left, game.stock) == (left, ())


def test_games_travel_to_workers():
    with ProcessPoolExecutor(2) as pool:
        assert ah.solve_many(GAMES[:6] + TYPED_SAVES[6:], executor=pool).left.tolist() == LEFT


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl", "out.parquet"])
def test_results_read_back_as_the_same_questions_under_their_rules(cli, tmp_path, name):
    text, output = json_lines(PLAYED[:6] + TYPED[6:]), tmp_path / name
    assert cli("batch", "-", "--moves", "-o", output, input=text).exit_code == 0
    assert cli("batch", output, "--moves").stdout == cli("batch", "-", "--moves", input=text).stdout
    ah.solve_to_file(range(3), output, "classic", moves=True, force=True)
    assert ah.solve_many(ah.read_deals(output)).rules == ah.PRESETS["classic"]
    assert ah.solve(next(iter(ah.read_deals(output)))) == ah.solve(0, "classic")
    assert ah.solve_many(ah.read_deals(output), PYSOL, max_nodes=1).rules == PYSOL


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_the_moves_of_found_deals_are_their_answers(cli, flags):
    found = cli("deal", "--winnable", "--count", 3, *flags).stdout
    assert [row["deal"] for row in rows(cli("batch", "-", input=found).stdout)] == ["0", "1", "2"]


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl"])
def test_a_run_of_games_resumes(cli, tmp_path, name):
    (games := tmp_path / "games.jsonl").write_text(json_lines(PLAYED[:6] + TYPED[6:]))
    cli("batch", games, "--moves", "-o", output := tmp_path / name)
    whole = output.read_bytes()
    output.write_bytes(whole[: len(whole) * 2 // 3])
    assert cli("batch", games, "--moves", "-o", output, "--resume").exit_code == 0
    assert output.read_bytes() == whole


def test_each_question_on_a_pipe_is_answered_before_the_next():
    questions = [
        PLAYED[1],
        TYPED[2],
        {"seed": 7},
        {"deal": 3, "moves": "xAS"},
        LISTED[4],
        PLAYED[0],
    ]
    flags = ["--format", "jsonl", "--keep-going"]
    with running("batch", "-", *flags, stdin=subprocess.PIPE, text=True, bufsize=1) as process:
        ask = lambda it: process.stdin.write(json_lines([it])) and process.stdout.readline()  # noqa: E731
        answers = [json.loads(ask(question))["left"] for question in questions]
    assert answers == [LEFT[1], LEFT[2], 4, None, LEFT[4], LEFT[0]]


def test_a_file_of_one_game_is_that_game_for_any_command(cli, tmp_path):
    (path := tmp_path / "game.json").write_text(json.dumps(PLAYED[5]))
    name = ah.solve_many([TYPED_SAVES[5]]).to_dict()["deal"][0]
    for arguments in [path], [name, "--rules", "aces-up"]:
        assert json.loads(cli("solve", *arguments, "--json").stdout)["left"] == LEFT[5]
    assert ah.Game(ah.read_deal_text(path)) == next(iter(ah.read_deals(path))) == GAMES[5]
    assert list(ah.read_deals(path, column="deal")) == [ah.Deal(5)]
    assert list(ah.read_deals(KPATIENCE)) == [ah.SavedGame.read(KPATIENCE).game]
    with pytest.raises(ah.InputError, match="game in progress"):
        ah.Deal(ah.read_deal_text(path))


@pytest.mark.parametrize(
    ("records", "cause"),
    [
        ([{"deal": 7, "moves": "deal deal deal"}], "line 1: move 3: deal is illegal"),
        ([{"deal": 7, "moves": "many"}], '"many" is not a move'),
        ([{"deal": 7, "rules": "house"}], '"house" is not a known rule set'),
        ([{"deal": 7, "rules": {"jokers": 2}}], '"jokers=2" is not a rule'),
        ([{"seed": 7, "position": TYPED[5]["position"]}], "a position and its stock go together"),
        ([TYPED[4], {"position": TYPED[5]["position"]}], "line 2: a position and its stock"),
        ([{**PLAYED[5], **TYPED[5]}], "leave one out"),
        ([PLAYED[5], {"deal": 7, "rules": "classic"}], "played under classic, not aces-up"),
        ([{"seed": 7}, {"deal": "kpat:1"}], "line 2: this game is played under pysol, not aces-h"),
    ],
    ids=range(9),
)
def test_a_game_that_cannot_be_meant_is_a_bad_row(records, cause):
    with pytest.raises(ah.InputError, match=cause):
        ah.solve_many(read(json_lines(records)))


def test_a_real_deck_is_no_row_until_its_stock_is_known(tmp_path):
    (saved := ah.SavedGame(ACES_UP, "9D 7S 8D 2D", real_deck=True)).write(tmp_path / "save.json")
    for deals in [saved], ah.read_deals(tmp_path / "save.json"):
        with pytest.raises(ah.InputError, match="stock is not known"):
            ah.solve_many(deals)


def gym_rules(deal, rules=None):
    env = gymnasium.make("aceshigh.gym:AcesHigh-v0", rules=rules)
    env.reset(options={"deal": deal})
    return env.unwrapped.games.rules


@pytest.mark.parametrize(
    "rules_of",
    [
        lambda deal, rules: ah.solve(deal, rules, max_nodes=1).rules,
        lambda deal, rules: ah.analyze(deal, rules, max_nodes=1).rules,
        lambda deal, rules: ah.hint(deal, rules, effort=0).rules,
        lambda deal, rules: ah.solve_many([deal, 7], rules, max_nodes=1).rules,
        lambda deal, rules: ah.solve_many({"game": [deal]}, rules, max_nodes=1).rules,
        lambda deal, rules: ah.odds([deal], rules, max_nodes=1).rules,
        lambda deal, rules: ah.compare(["greedy", "random"], rules, deals=[deal]).odds[0].rules,
        lambda deal, rules: ah.Games([deal], rules).rules,
        gym_rules,
    ],
    ids=range(9),
)
def test_a_game_number_brings_its_rules_unless_others_are_given(rules_of):
    for deal in "pysol:1", ah.Deal("pysol:1"), *read("kpat:1"):
        assert (rules_of(deal, None), rules_of(deal, "aces-up")) == (PYSOL, ACES_UP)


def test_a_batch_has_one_rule_set(cli, refused, tmp_path):
    flags = ["-", "--must-discard", "--json"]
    found = json.loads(cli("odds", *flags, input="kpat:1\n7").stdout)
    assert (found["rules_name"], found["deals"]) == ("pysol with must_discard=true", 2)
    SAVES[5].write(path := tmp_path / "save.json")
    assert "under aces-up, not classic" in refused("batch", path, "--rules", "classic")
    with pytest.raises(ah.InputError, match="deal 1: this game is played under aces-up"):
        ah.solve_many([7, GAMES[5]])
    with pytest.raises(ah.InputError, match="under pysol, not aces-high"):
        ah.Games([7]).reset([0], ["kpat:1"])
    ah.Games([7], "aces-high").reset([0], ["kpat:1"])
    assert len(ah.decks([7, "kpat:1", GAMES[5]])) == 3


def test_odds_and_compare_take_a_file(cli, tmp_path):
    (path := tmp_path / "deals.csv").write_text("n,x\n" + "".join(f"{n},0\n" for n in range(200)))
    for command in (
        ["odds"],
        ["compare", "greedy", "perfect"],
        ["compare", "--rules", "aces-up", "--rules", "classic"],
    ):
        expected = cli(*command, "--deals", 200).stdout
        assert cli(*command, path, "--column", "n").stdout == expected != ""
        assert cli(*command, "-", "--column", "n", input=path.read_text()).stdout == expected
