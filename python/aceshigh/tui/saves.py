"""The folder of saved games. Each game has a file of its own, so none overwrites another."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from platformdirs import user_data_path

import aceshigh as ah


def folder() -> Path:
    return user_data_path("aceshigh", appauthor=False) / "games"


def latest() -> Path:
    """The game that was saved last."""
    paths = [path for path in folder().glob("*.json") if path.is_file()]
    if not paths:
        raise ah.InputError(f"there is no saved game in {folder()}")
    return max(paths, key=lambda path: (path.stat().st_mtime_ns, path.name))


class SaveFile:
    """One game's file. It continues `source` only if that is in the folder, and never an export."""

    def __init__(self, source: Path | None = None) -> None:
        self.path = folder() / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}.json"
        with suppress(OSError):
            if source and source.suffix == ".json" and source.parent.samefile(folder()):
                self.path = source

    def write(self, saved: ah.SavedGame) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        saved.write(self.path)
