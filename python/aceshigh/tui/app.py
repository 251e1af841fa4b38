"""The Textual app."""

import os
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from .dealer import Dealer
from .game_screen import GameScreen
from .saves import SaveFile
from .session import Session


class PlayApp(App[bool]):
    """Exits with True after Ctrl-C."""

    CSS_PATH = "app.tcss"
    TITLE = "Aces High"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "interrupt", priority=True)]

    def __init__(self, session: Session, dealer: Dealer, file: SaveFile) -> None:
        # In ANSI mode Textual drops every colour for NO_COLOR, rather than turning them grey.
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.table = GameScreen(session, dealer, file)

    def get_default_screen(self) -> GameScreen:
        return self.table

    def action_interrupt(self) -> None:
        self.exit(True)
