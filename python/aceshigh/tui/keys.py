"""What each key does, and how the screen lists them."""

from typing import NamedTuple

from textual.binding import Binding

import aceshigh as ah


class Key(NamedTuple):
    letter: str
    words: str
    action: str


_DEAL = Key("d", "deal", "deal")
_CELL = Key("c", "cell", "session('press_cell')")
_PLAY_ON = Key("a", "play on", "play_on")
_HISTORY = [Key("u", "undo", "session('undo')"), Key("r", "redo", "session('redo')")]
_RESTART = Key("s", "restart", "restart")
_NEW_GAME = Key("n", "new game", "new_game")
_HINT = Key("h", "fair hint", "coach('hint')")
_PEEK = Key("p", "peek", "coach('peek')")
_FOLLOW = Key("f", "follow", "follow")
_FOLLOW_LINE = Key("Enter alone", "makes the hint's moves", "follow(True)")
_PAGES = [Key("v", "review", "review"), Key("?", "help", "help"), Key("q", "quit", "app.quit")]

_ALL = [_DEAL, _CELL, _PLAY_ON, *_HISTORY, _RESTART, _NEW_GAME, _HINT, _PEEK, _FOLLOW, *_PAGES]
_ACTIONS = {key.letter: key.action for key in _ALL} | {
    str(column + 1): f"session('press', {column})" for column in range(9)
}
# With a real deck the keys are typed on a line, which may also be empty.
TYPED_ACTIONS = _ACTIONS | {"": _FOLLOW_LINE.action}
_SPECIAL = {"space": _DEAL.action, "enter": _PLAY_ON.action, "escape": "put_down"}
QUIT = _PAGES[-1].action
NEED_ADVICE = _FOLLOW.action, _FOLLOW_LINE.action


def _in_turn(action: str) -> str:
    return action and f"in_turn({action!r})"


BINDINGS = [Binding(key, _in_turn(action)) for key, action in (_ACTIONS | _SPECIAL).items()]


def rows(rules: ah.Rules, real_deck: bool) -> list[list[Key]]:
    """The two lines of keys under the table."""
    press, cell = Key(f"1-{rules.columns}", "discard or move", ""), [_CELL] * rules.cell
    if real_deck:
        upper = [_FOLLOW_LINE, press, *cell, *_HISTORY]
        lower = [_PLAY_ON, _HINT, _RESTART, _NEW_GAME, *_PAGES]
    else:
        upper = [press, *cell, _DEAL, _PLAY_ON, *_HISTORY, _RESTART]
        lower = [_HINT, _PEEK, _FOLLOW._replace(words="follow either"), _NEW_GAME, *_PAGES]
    return [[key._replace(action=_in_turn(key.action)) for key in row] for row in (upper, lower)]
