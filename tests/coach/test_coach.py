"""Reviews, difficulty and winnable deals to order."""

import pytest

import aceshigh as ah


def test_a_review_names_the_losing_move_and_what_it_cost():
    game = ah.Game.from_position("2C AC / 3D AD / _ / AH", "AS", ah.Rules(dealing="row"))
    best = ah.hint(game)
    game.play("deal")
    while moves := ah.hint(game).options[0].moves:
        game.play_all(moves)
    found = ah.review(game)
    assert (found.status, found.losing_move, found.decided) == ("winnable", 0, True)
    (mistake,) = found.mistakes
    assert (mistake.index, mistake.played, mistake.exact) == (0, (ah.Move("deal"),), True)
    assert (mistake.better, mistake.cost) == (best.options[0].moves, best.chance)

    again = game.restarted()
    again.play_all(found.instead)
    assert again.won


def test_expert_makes_fewer_mistakes_than_a_beginner():
    def cost(player):
        game = ah.Game(3, "aces-up")
        moves = ah.solve_many([3], "aces-up", player=player, moves=True).moves[0]
        game.play_all(moves.split()[:30])
        return sum(mistake.cost for mistake in ah.review(game).mistakes)

    assert cost("expert") < cost("random")


@pytest.mark.parametrize("rules", ["aces-high", "aces-up"])
def test_each_option_of_a_hint_is_estimated_as_it_would_be_alone(rules):
    """The options share rollouts, and the poor ones drop out early. Alone, neither happens."""
    table, gone = "AS 5H 3D KC / 9D QH / _ / 8C 4S", "2C 3C 2D 4D 2H 3H 2S 3S 4C 5C 6C 7C"
    view, places = ah.View(table, discarded=gone, rules=rules), []
    for place, option in enumerate(ah.hint(view).options):
        game = ah.Game.from_position(view.position, list(view.unseen), rules)
        game.play_all(option.moves[:-1])
        if len((alone := ah.hint(game)).options) == 1:
            assert option.chance == pytest.approx(alone.chance, abs=0.02 if place > 1 else 0.005)
            places.append(place)
    assert places[0] < 2 < places[-1]


@pytest.mark.parametrize("rules", ["aces-high", "aces-up", "classic", ah.Rules(ranks=6)], ids=str)
def test_found_deals_can_be_won(rules):
    finds = list(ah.find_deals(60, rules, start=1000))
    assert [found.seed for found in finds] == sorted({found.seed for found in finds})
    for found in finds:
        game = ah.Game(found.seed, rules)
        assert game == ah.Game(found.deal, rules)
        game.play_all(found.moves)
        assert game.won
    assert finds[0].difficulty == ah.difficulty(finds[0].deal, rules)


@pytest.mark.parametrize("rules", ["aces-high", "classic"])
def test_expert_wins_most_easy_deals_some_medium_ones_and_few_hard_ones(rules):
    def won(band):
        finds = list(ah.find_deals(100, rules, difficulty=band))
        assert {found.band for found in finds} == {band}
        return ah.odds([found.seed for found in finds], rules, player="expert")

    easy, medium, hard = map(won, ["easy", "medium", "hard"])
    assert hard.rate < 0.15 < 0.25 < medium.rate < 0.6 < 0.7 < easy.rate


@pytest.mark.parametrize(
    ("rules", "bands"), [("aces-high", "mmmhmmhmmmmm"), ("aces-up", "hhhhhhmmmmhm")]
)
def test_a_deal_keeps_its_band(rules, bands):
    assert "".join(found.band[0] for found in ah.find_deals(12, rules)) == bands


@pytest.mark.parametrize("rules", ["aces-high", "aces-up", "pysol", "firing-squad"])
def test_a_band_keeps_just_its_own_finds_on_any_threads(rules):
    every = list(ah.find_deals(60, rules, start=500, threads=1))
    assert every == list(ah.find_deals(60, rules, start=500, threads=5))
    for band in {found.band for found in every}:
        expected = [found for found in every if found.band == band]
        assert list(ah.find_deals(len(expected), rules, difficulty=band, start=500)) == expected


@pytest.mark.parametrize("program", ["kpat", "pysol"])
@pytest.mark.parametrize("rules", [None, "aces-up"])
def test_game_numbers_are_found_under_their_programs_rules_or_those_given(program, rules):
    finds = list(ah.find_deals(8, rules, numbers=program))
    tried = [f"{program}:{n}" for n in range(1, int(finds[-1].deal.split(":")[1]) + 1)]
    assert [it.deal for it in finds] == [it for it in tried if ah.solve(it, rules).winnable]
    for found in finds:
        assert (found.seed, str(found.rules)) == (None, rules or "pysol")
        assert ah.SavedGame(found.rules, found.deal, found.moves).game.won
        assert found.to_dict()["deck"] == str(ah.Deal.parse(found.deal))


def test_game_numbers_wrap_round():
    finds = ah.find_deals(2, ah.Rules(columns=5), numbers="kpat", start=2**31 - 1)
    assert [found.deal for found in finds] == ["kpat:2147483647", "kpat:1"]


def test_seeds_wrap_round():
    finds = ah.find_deals(3, ah.Rules(columns=5), start=2**64 - 1)
    assert [found.seed for found in finds] == [2**64 - 1, 0, 1]


def test_a_search_that_cannot_succeed_ends_with_its_cause():
    with pytest.raises(ah.InputError, match="no winnable deal under open"):
        list(ah.find_deals(1, "open"))
    with pytest.raises(ah.InputError, match="none is hard"):
        list(ah.find_deals(1, ah.Rules(columns=5, ranks=2), difficulty="hard"))


@pytest.mark.parametrize(
    "options",
    [
        {"count": -1},
        {"difficulty": "cruel"},
        {"start": -1},
        {"threads": 0},
        {"numbers": "freecell"},
        {"numbers": "kpat", "start": 0},
        {"numbers": "pysol", "start": 2**64},
        {"numbers": "kpat", "rules": ah.Rules(ranks=5)},
    ],
)
def test_bad_requests_are_refused_at_once(options):
    with pytest.raises(ah.InputError):
        ah.find_deals(**{"count": 1, **options})
