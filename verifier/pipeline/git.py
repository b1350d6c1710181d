"""Asking git about a working tree and its history."""

import io
import subprocess
import tarfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from engine import InputError


@dataclass(frozen=True, slots=True)
class Revision:
    """One commit of the repository whose top folder is `root`."""

    root: Path
    commit: str

    @classmethod
    def find(cls, inside: Path, name: str) -> "Revision":
        folder = inside if inside.is_dir() else inside.parent
        root = Path(_git(folder, f"{inside} is in no git repository", "rev-parse", "--show-toplevel").decode().strip())
        unknown = f"{root} has no revision `{name[:100]}`; a shallow clone may have to fetch it"
        commit = _git(root, unknown, "rev-parse", "--verify", "--end-of-options", f"{name}^{{commit}}")
        return cls(root.resolve(), commit.decode().strip())

    def changed_files(self) -> set[Path]:
        """Those that differ in the working tree, new and deleted ones included."""
        listed = self._run("diff", "--name-only", "--no-renames", "-z", self.commit, "--")
        listed += self._run("ls-files", "--others", "--exclude-standard", "-z")
        return {self.root / name for name in listed.decode(errors="surrogateescape").split("\0") if name}

    def export(self, paths: Sequence[Path], folder: Path) -> None:
        """Writes these files and folders as they were, in the same layout, to `folder`."""
        names = [path.relative_to(self.root).as_posix() for path in paths]
        listed = self._run("ls-tree", "--name-only", "-z", self.commit, "--", *names)
        if present := [name for name in listed.decode(errors="surrogateescape").split("\0") if name]:
            with tarfile.open(fileobj=io.BytesIO(self._run("archive", self.commit, "--", *present))) as archive:
                archive.extractall(folder, [member for member in archive if member.isfile()], filter="data")

    def _run(self, *arguments: str) -> bytes:
        return _git(self.root, f"`git {arguments[0]}` failed in {self.root}", *arguments)


def _git(folder: Path, problem: str, *arguments: str) -> bytes:
    try:
        command = ["git", "--literal-pathspecs", *arguments]
        return subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout
    except subprocess.CalledProcessError:
        raise InputError(problem) from None
