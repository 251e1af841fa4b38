"""What the questions about one position cost: `python benches/solver/one_position.py [PART...]`."""

import statistics
import sys
import threading
import time

import aceshigh as ah

HARD = ah.Game(121, "fortunes")


def timed(work, *arguments, clock=time.process_time, **options):
    began = clock()
    answer = work(*arguments, **options)
    return clock() - began, answer


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


def positions(seed, rules):
    """Every position of a game of `expert`."""
    game = ah.Game(seed, rules)
    while move := ah.best_move(game):
        yield game
        game = after(game, move)


def analysis():
    print(f"{'analyze over solves':20}{'with a choice':>15}{'every position':>16}")
    for rules, count in ("aces-high", 300), ("aces-up", 600), ("classic", 600), ("pysol", 30):
        times = []
        for game in (game for seed in range(count) for game in positions(seed, rules)):
            results = [after(game, move) for move in game.legal_moves()]
            shared, analysis = timed(ah.analyze, game)
            apart, solutions = timed(list, map(ah.solve, results))
            assert [each.left for each in analysis.moves] == [each.left for each in solutions]
            times.append((shared, apart, len(results) > 1))
        choices, every = (
            sum(row[0] for row in rows) / sum(row[1] for row in rows)
            for rows in ([row for row in times if row[2]], times)
        )
        print(f"{rules:20}{choices:15.2f}{every:16.2f}")


def lines():
    print(f"{'mean fills':12}{'found':>7}{'trimmed':>9}{'shortest':>10}{'mean ms':>9}{'most':>8}")
    for rules, count in ("aces-high", 3000), ("aces-up", 3000), ("pysol", 100):
        found = ah.solve_many(range(count), rules, goal="score", moves=True, threads=1)
        trimmed = [ah.solve(seed, rules) for seed in range(count)]
        runs = [timed(ah.solve, seed, rules, shortest=True) for seed in range(count)]
        times, shortest = zip(*runs, strict=True)
        assert all(each.shortest for each in shortest)
        assert [each.left for each in shortest] == found.left.tolist()
        texts = found.moves, *([str(each.moves) for each in kind] for kind in (trimmed, shortest))
        fills = [statistics.mean(line.count("-") for line in kind) for kind in texts]
        mean, most = 1e3 * statistics.mean(times), 1e3 * max(times)
        print(f"{rules:12}{fills[0]:7.1f}{fills[1]:9.1f}{fills[2]:10.1f}{mean:9.2f}{most:8.0f}")


def advice():
    print(f"{'median µs':12}{'best_move':>10}{'effort=0':>10}{'0.1':>8}{'1':>8}")
    for rules in "aces-high", "aces-up", "pysol":
        games = [game for seed in range(3) for game in positions(seed, rules)]
        moves = [timed(ah.best_move, game) for game in games]
        assert all(game.is_legal(move) for game, (_, move) in zip(games, moves, strict=True))
        hints = ([timed(ah.hint, game, effort=effort) for game in games] for effort in (0, 0.1, 1))
        times = [1e6 * statistics.median(run[0] for run in runs) for runs in (moves, *hints)]
        print("{:12}{:10.1f}{:10.0f}{:8.0f}{:8.0f}".format(rules, *times))


def reviews():
    print(f"{'review, seconds':16}{'median':>8}{'most':>8}")
    for rules in "aces-high", "aces-up", "pysol":
        lines, times = ah.solve_many(range(9), rules, player="aces-first", moves=True).moves, []
        for seed, line in enumerate(lines):
            game = ah.SavedGame(rules, seed, line)
            times.append(timed(ah.review, game, clock=time.perf_counter)[0])
        print(f"{rules:16}{statistics.median(times):8.2f}{max(times):8.2f}")


def limits():
    cards = [str(card) for card in ah.Deal(7)]
    tall = f"{' '.join(cards[:20])} / {' '.join(cards[20:40])} / _ / _"
    questions = {
        "solve": lambda **limit: ah.solve(HARD, **limit),
        "shortest": lambda **limit: ah.solve(1, "firing-squad", shortest=True, **limit),
        "analyze": lambda **limit: ah.analyze(HARD, **limit),
        "review": lambda **limit: ah.review(HARD, max_nodes=10**9, **limit),
        "hint": lambda **limit: ah.hint(7, effort=1000, **limit),
        "tall hint": lambda **limit: ah.hint(
            ah.View(tall, cards[40:], "pysol"), effort=1000, **limit
        ),
    }
    print(f"{'most ms late':14}{'timeout':>8}{'cancel':>8}")
    for name, ask in questions.items():
        late = []
        for seconds in 0.001, 0.03, 0.2, 0.5, 1:
            timeout, _ = timed(ask, timeout=seconds, clock=time.perf_counter)
            event = threading.Event()
            timer = threading.Timer(seconds, event.set)
            timer.start()
            cancel, _ = timed(ask, cancel=event, clock=time.perf_counter)
            assert timeout >= seconds, "the question was too easy"
            assert event.is_set(), "the question was too easy"
            late.append((timeout - seconds, cancel - seconds))
        print(
            "{:14}{:8.0f}{:8.0f}".format(
                name, *(1e3 * max(each) for each in zip(*late, strict=True))
            )
        )


if __name__ == "__main__":
    for part in analysis, lines, advice, reviews, limits:
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
