"""What each key does, and how the screen lists them."""

from typing import NamedTuple

from textual.binding import Binding


class Key(NamedTuple):
    letter: str
    words: str
    action: str


_DEAL = Key("d", "deal", "deal")
_PLAY_ON = Key("a", "play on", "play_on")
_HISTORY = [Key("u", "undo", "undo"), Key("r", "redo", "redo")]
_RESTART = Key("s", "restart", "restart")
_NEW_GAME = Key("n", "new game", "new_game")
_HINT = Key("h", "fair hint", "coach('hint')")
_PEEK = Key("p", "peek", "coach('peek')")
_FOLLOW = Key("f", "follow", "follow")
_FOLLOW_LINE = Key("Enter alone", "makes the hint's moves", "follow(True)")
_PAGES = [Key("v", "review", "review"), Key("?", "help", "help"), Key("q", "quit", "app.quit")]

_ALL = [_DEAL, _PLAY_ON, *_HISTORY, _RESTART, _NEW_GAME, _HINT, _PEEK, _FOLLOW, *_PAGES]
_ACTIONS = {key.letter: key.action for key in _ALL} | {
    str(column + 1): f"press({column})" for column in range(9)
}
# With a real deck the keys are typed on a line, which may also be empty.
TYPED_ACTIONS = _ACTIONS | {"": _FOLLOW_LINE.action}
BINDINGS = [
    *(Binding(letter, action) for letter, action in _ACTIONS.items()),
    Binding("space", _DEAL.action),
    Binding("enter", _PLAY_ON.action),
    Binding("escape", "put_down"),
]


def rows(columns: int, real_deck: bool) -> list[list[Key]]:
    """The two lines of keys under the table."""
    press = Key(f"1-{columns}", "discard or move", "")
    if real_deck:
        return [[_FOLLOW_LINE, press, *_HISTORY], [_PLAY_ON, _HINT, _RESTART, _NEW_GAME, *_PAGES]]
    return [
        [press, _DEAL, _PLAY_ON, *_HISTORY, _RESTART, _NEW_GAME],
        [_HINT, _PEEK, _FOLLOW._replace(words="follow hint or peek"), *_PAGES],
    ]
