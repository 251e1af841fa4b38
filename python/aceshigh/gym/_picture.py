"""A table as pixels, for `render_mode="rgb_array"`."""

import numpy as np
from numpy.typing import NDArray

# Each digit is a row of three dots: the ranks from the two up, with T for the ten.
_RANKS = [
    "71747",
    "71717",
    "55711",
    "74717",
    "74757",
    "71122",
    "75757",
    "75717",
    "72222",
    "11157",
    "75571",
    "56465",
    "25755",
]
# Rows of five dots, for clubs, diamonds, hearts and spades.
_SUITS = [(14, 14, 31, 27, 4), (4, 14, 31, 14, 4), (27, 31, 31, 14, 4), (4, 14, 31, 31, 4)]
_FELT, _PAPER, _RED, _BLACK = (23, 96, 58), (250, 250, 245), (192, 24, 40), (26, 26, 26)
_WIDTH, _HEIGHT, _SCALE = 14, 8, 4


def picture(columns: NDArray[np.int8]) -> NDArray[np.uint8]:
    """One game's `columns`, with a strip for each card that shows its rank and suit."""
    width, depth = columns.shape
    dots = np.full((depth * _HEIGHT + 1, width * _WIDTH + 1, 3), _FELT, np.uint8)
    for column, place in np.argwhere(columns >= 0):
        suit, rank = divmod(int(columns[column, place]), 13)
        card = dots[1 + place * _HEIGHT :, 1 + column * _WIDTH :][: _HEIGHT - 1, : _WIDTH - 1]
        rows = np.array([*map(int, _RANKS[rank])]) << 7 | np.array(_SUITS[suit])
        card[:] = _PAPER
        is_ink = rows[:, None] >> np.arange(9, -1, -1) & 1 == 1
        card[1:6, 1:11][is_ink] = _RED if suit in (1, 2) else _BLACK
    return dots.repeat(_SCALE, 0).repeat(_SCALE, 1)
