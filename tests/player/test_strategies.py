"""A user's own strategy, as a function or in a file."""

import pytest

import aceshigh as ah


def first_move(view):
    return view.legal_moves()[0]


def any_move(view):
    return view.rng.choice(view.legal_moves())


def lines(deals, player, rules="aces-high"):
    return ah.solve_many(deals, rules, player=player, moves=True).moves


@pytest.mark.parametrize("rules", ah.PRESETS)
def test_a_strategy_plays_whole_games(rules):
    results = ah.solve_many(range(10), rules, player=any_move, moves=True)
    for seed, (moves, left) in enumerate(zip(results.moves, results.left, strict=True)):
        game = ah.Game(seed, rules)
        game.play_all(moves)
        assert (game.over, game.left) == (True, left)


@pytest.mark.parametrize("player", [any_move, "random", "expert"])
def test_a_game_depends_only_on_its_deck(player):
    by_seed = lines(range(20), player)
    assert lines([ah.Deal.from_seed(seed) for seed in range(19, -1, -1)], player) == by_seed[::-1]


def test_each_deal_has_its_own_rng():
    draws = set()

    def drawing(view):
        if len(view.unseen) == 51:
            draws.add(view.rng.random())
        return first_move(view)

    ah.odds(deals=200, player=drawing)
    assert len(draws) == 200


def test_a_view_shows_the_table_and_not_the_order_of_the_stock():
    views = []
    (moves,) = lines([7], lambda view: views.append(view) or first_move(view))
    game = ah.Game(7)
    for view, move in zip(views, moves.split(), strict=True):
        assert (view.columns, view.left, view.rules) == (game.columns, game.left, game.rules)
        assert view.unseen == tuple(sorted(game.stock, key=lambda card: card.index))
        assert view.legal_moves() == game.legal_moves()
        game.play(move)
        assert view.after(move).position == (view if move == "deal" else game).position
    with pytest.raises(ah.IllegalMoveError):
        views[0].after("xAS")


def test_nothing_that_a_view_shows_depends_on_the_order_of_the_stock():
    def first_view(cards):
        views = []
        lines([cards], lambda view: views.append(view) or first_move(view), "aces-up")
        # `rng` is seeded by a digest of the whole deck, so that each deal has draws of its own.
        names = [name for name in dir(views[0]) if name[0] != "_" and name not in ("rng", "after")]
        shown = {name: getattr(views[0], name) for name in [*names, "__repr__"]}
        return {name: value() if callable(value) else value for name, value in shown.items()}

    cards = ah.Deal.from_seed(7).cards
    assert first_view(cards) == first_view(cards[:4] + cards[:3:-1]) != first_view(cards[::-1])


@pytest.mark.parametrize(
    ("strategy", "cause"),
    [
        (lambda view: 1 / 0, "raised ZeroDivisionError"),
        (lambda view: exit(), "raised SystemExit"),
        (lambda view: None, 'returned "None", which is not a move'),
        (lambda view: "xAS", "xAS is illegal"),
        (first_move, "endless loop"),
    ],
)
def test_a_faulty_strategy_is_an_error_that_names_the_deal(strategy, cause):
    with pytest.raises(ah.PlayerError, match=f"on seed 17, .*{cause}"):
        ah.odds(range(17, 20), "pysol", player=strategy)
    deal = ah.Deal.from_seed(17)
    with pytest.raises(ah.PlayerError, match=f"on deal {deal}, .*{cause}"):
        ah.solve_many([deal], "pysol", player=strategy)


def test_a_strategys_exception_is_kept_and_ctrl_c_passes():
    def interrupted(view):
        raise KeyboardInterrupt

    with pytest.raises(ah.PlayerError) as caught:
        ah.odds(deals=1, player=lambda view: {}["key"])
    assert isinstance(caught.value.__cause__, KeyError)
    with pytest.raises(KeyboardInterrupt):
        ah.solve_many([1], player=interrupted)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_is_read_again_when_it_changes(tmp_path, encoding):
    file = tmp_path / "mine.py"
    for index in (0, -1):
        file.write_text(f"def play(view):  # ♠\n    return view.legal_moves()[{index}]\n", encoding)
        expected = lines(range(5), lambda view, index=index: view.legal_moves()[index])
        assert lines(range(5), f"{file}:play") == expected


@pytest.mark.parametrize(
    ("source", "player", "cause"),
    [
        ("", "nobody", "choose from perfect, random, aces-first, greedy, expert"),
        ("", "mine.py", "file.py:function"),
        ("", "absent.py:play", "cannot read absent.py"),
        ("play = 3", "mine.py:play", "no function named 'play'"),
        ("def play(:", "mine.py:play", "mine.py raised SyntaxError"),
        ("raise SystemExit", "mine.py:play", "mine.py raised SystemExit"),
        ("def play(): pass", "mine.py:play", "on seed 0"),
    ],
)
def test_a_bad_player_is_refused(refused, tmp_path, monkeypatch, source, player, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text(source)
    assert cause in refused("odds", "--deals", 1, "--player", player)
