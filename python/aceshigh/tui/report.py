"""The review of a game in words, for the app and for `aceshigh review`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import aceshigh as ah

from .._format.wording import count, percent
from . import wording

_SHOWN_MOVES = 6
_SHOWN_MISTAKES = 3
# In ranking mistakes, a card counts as this much of a chance to win.
_CARD = 0.01
_NO_BUDGET = "The search ran out of budget before it could"


@dataclass(frozen=True)
class Section:
    heading: str
    paragraphs: list[str]


def sections(saved: ah.SavedGame, review: ah.Review) -> list[Section]:
    return [
        Section("With hindsight, knowing the stock", _hindsight(saved, review)),
        Section("At the table, without seeing the stock", _poor_choices(saved, review)),
    ]


def summary(game: ah.Game) -> str:
    state = "Won" if game.won else "Lost" if game.over else "Unfinished"
    moves, cards = count(len(game.moves), "move"), count(game.left, "card")
    return f"{state} under {game.rules}: {moves}, {cards} left."


def _hindsight(saved: ah.SavedGame, review: ah.Review) -> list[str]:
    start = "deal" if saved.position is None else "position"
    since = "" if saved.position is None else " from it"
    if saved.game.won:
        return [f"The {start} could be won, and you won it."]
    if saved.untyped:
        return ["Nothing can be said until the whole deck has been dealt."]
    if review.status == "unwinnable":
        verdict = f"This {start} could not be won, whatever you played{since}."
    elif (index := review.losing_move) is not None:
        move = wording.move(saved.moves[index])
        verdict = f"The {start} could be won until move {index + 1}: {move}."
    elif review.decided:
        return ["The game can still be won."]
    else:
        doubt = "" if review.reachable_left else ", if at all"
        verdict = f"{_NO_BUDGET} tell where the game was lost{doubt}."
    return [verdict, *_scores(saved, review), *_way_back(saved, review)]


def _scores(saved: ah.SavedGame, review: ah.Review) -> Iterator[str]:
    best, reachable = review.best_left, review.reachable_left
    if best:
        yield f"The best score that it allowed is {count(best, 'card')} left."
    elif review.status == "unwinnable":
        yield f"{_NO_BUDGET} prove the best score."
    if reachable is not None and reachable == best:
        yield "You reached it." if saved.game.over else "That is still within reach."
    elif reachable is not None:
        yield f"Without an undo, the best within reach is {count(reachable, 'card')} left."


def _way_back(saved: ah.SavedGame, review: ah.Review) -> Iterator[str]:
    if not review.undo or review.kept is None:
        return
    aim = "For the best score" if review.best_left else "To win"
    yield f"{aim}, undo {count(review.undo, 'move')}, back to {_table_before(saved, review.kept)}."
    if review.undo != len(saved.moves) - review.kept:
        yield "That is the count of the program that saved it, which took some moves as one."
    more = ", ..." if len(review.line) > _SHOWN_MOVES else "."
    yield f"Then play: {wording.line(review.line[:_SHOWN_MOVES])}{more}"


def whole_line(saved: ah.SavedGame, review: ah.Review) -> list[Section]:
    """The way to the best score, for a player whose table is elsewhere."""
    if not review.line or review.kept is None:
        return []
    aim = "the best score" if review.best_left else "a win"
    since = f"after undoing {count(review.undo, 'move')}" if review.undo else "from here"
    return [Section(f"The way to {aim}, {since}", [_before(saved, review.kept).steps(review.line)])]


def _poor_choices(saved: ah.SavedGame, review: ah.Review) -> list[str]:
    ranked = sorted(review.mistakes, key=lambda it: -it.cost - _CARD * (it.left - it.best_left))
    choices = [_poor_choice(saved, _from_the_fork(it)) for it in ranked[:_SHOWN_MISTAKES]]
    if rest := len(ranked[_SHOWN_MISTAKES:]):
        choices.append(f"{count(rest, 'other choice')} cost less. `review --json` has all.")
    if review.cut_short:
        return [*choices, "The time ran out before every choice was judged."]
    return choices or ["No choice was poor."]


def _from_the_fork(mistake: ah.Mistake) -> ah.Mistake:
    """The mistake without the first moves that both of its lines share."""
    index, played, better = mistake.index, mistake.played, mistake.better
    while len(played) > 1 and len(better) > 1 and played[0] == better[0]:
        index, played, better = index + 1, played[1:], better[1:]
    return replace(mistake, index=index, played=played, better=better)


def _poor_choice(saved: ah.SavedGame, mistake: ah.Mistake) -> str:
    kind = "exact" if mistake.exact else "estimate"
    played, best = (percent(p, mistake.exact) for p in (mistake.chance, mistake.best_chance))
    first, last = mistake.index + 1, mistake.index + len(mistake.played)
    moves = f"Move {first}" if first == last else f"Moves {first}-{last}"
    cards = mistake.left - mistake.best_left
    if cards <= 0 or (mistake.cost >= _CARD * cards / 4 and played != best):
        cost = f"cut the chance to win from {best} to {played}, by {100 * mistake.cost:.1f} points"
    else:
        cost = f"raised the mean of cards left from {mistake.best_left:.2f} to {mistake.left:.2f}"
    return (
        f"{moves} {cost} ({kind}).\n"
        f"  table   {_table_before(saved, mistake.index)}\n"
        f"  played  {wording.line(mistake.played)}\n"
        f"  better  {wording.line(mistake.better)}"
    )


def _before(saved: ah.SavedGame, index: int) -> ah.Game:
    game = saved.game.restarted()
    game.play_all(saved.moves[:index])
    return game


def _table_before(saved: ah.SavedGame, index: int) -> str:
    game = _before(saved, index)
    columns = (" ".join(map(ah.card_face, cards)) or "_" for cards in game.columns)
    cell = game.position.cell
    return " / ".join(columns) + (f" [{ah.card_face(cell)}]" if cell else "")
