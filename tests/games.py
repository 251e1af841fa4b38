"""What the tests of many games share."""

import aceshigh as ah


def random_rules(rng, most_ranks=13):
    return ah.Rules(
        columns=rng.randint(3, 6),
        ranks=rng.randint(2, most_ranks),
        dealing=rng.choice(["card", "row", "gaps", "all"]),
        fill=rng.choice(["any", "any", "aces", "none", "stacks"]),
        **{name: rng.random() < 0.5 for name in ("must_discard", "must_fill", "lone_moves")},
        **{name: rng.random() < 0.25 for name in ("cell", "beneath")},
    )


def action_of(game, move):
    """The number that the documentation gives a legal move."""
    width, source = game.rules.columns, game.source(move)
    if move.kind == "deal":
        return 0
    if move.kind == "cell":
        return 1 + width + width * (width + 1) + source
    if move.card not in (*game.position.tops, game.position.cell):
        first_stack = 1 + width * (1 + width + 2 * game.rules.cell)
        return first_stack + width * move.card.index + move.column
    return 1 + source if move.kind == "discard" else 1 + width + width * source + move.column


def first_move(view):
    return view.legal_moves()[0]


def first_action(columns, unseen, legal):
    """`first_move` as a policy. It writes on an array that it is given."""
    legal[:, 0] = False
    return legal.argmax(1)


def any_actions(legal, rng):
    return (rng.random(legal.shape) * legal).argmax(1)


def shown(games):
    return [games.columns.tolist(), games.unseen.tolist(), games.legal.tolist()]
