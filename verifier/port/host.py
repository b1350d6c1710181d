"""Compares the files and high scores that a run leaves, which the port's runner writes beside its trace."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from engine import Game, InputError, read_text

MAX_FILE_BYTES = 1 << 20


class HostFiles(NamedTuple):
    """All the files at the end of a run, the paths of those that the game wrote, and its high scores."""

    files: dict[str, str]
    written: list[str]
    scores: list[str]

    @classmethod
    def of(cls, game: Game, given: Mapping[str, str]) -> "HostFiles":
        host = game.world.host
        written = sorted(path for path, text in host.files.items() if given.get(path) != text)
        return cls(dict(host.files), written, [_score(name, value) for name, value in host.scores if value])

    def difference(self, folder: Path) -> str:
        """Empty if the runner's folder agrees. It may leave out the files that the replay gave."""
        found = {path.relative_to(folder / "files").as_posix(): path for path in (folder / "files").rglob("*")}
        found = {name: path for name, path in found.items() if path.is_file()}
        for name in sorted({*self.written, *found}):
            if name not in found or name not in self.files:
                return f"the file {name[:120]} was written only on the {'port' if name in found else 'engine'}"
            with found[name].open("rb") as file:
                if file.read(len(self.files[name]) + 1) != self.files[name].encode("latin-1", "replace"):
                    return f"the file {name[:120]} differs at the end of the run"
        if not (table := folder / "highscores.jsonl").is_file():
            return ""
        try:
            rows = [json.loads(line) for line in read_text(table, MAX_FILE_BYTES).splitlines() if line.strip()]
            theirs = [_score(row["name"], row["value"]) for row in rows if float(row["value"])]
        except (InputError, ValueError, LookupError, TypeError):
            return "the port's highscores.jsonl is not a name and a value to a line"
        if theirs != self.scores:
            ours, port = (", ".join(side)[:300] or "none" for side in (self.scores, theirs))
            return f"the high scores differ at the end of the run: {ours} on the engine, {port} on the port"
        return ""


def _score(name: str, value: float | str) -> str:
    return f"{name} {float(value)!r}".removesuffix(".0")
