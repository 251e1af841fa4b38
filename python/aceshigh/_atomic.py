"""Replacing a small file in one step."""

import os
from pathlib import Path


def replace_text(path: str | os.PathLike[str], text: str) -> None:
    """Whenever the process is killed, the file holds either its old text or all of the new."""
    draft = Path(f"{os.fspath(path)}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
