"""Runs the port's own runner on a replay, and gives its trace a frame at a time."""

import hashlib
import io
import os
import select
import shlex
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import IO, Any

import engine
from engine import InputError, TraceLine

HAS_PIPES = hasattr(os, "mkfifo")
MAX_MESSAGE = 400

_CLEANER = Path(__file__).with_name("cleaner.py")
_POLL_SECONDS = 0.05
_BUFFER_BYTES = 1 << 20
_STATUSES = {1: "a GML error stopped it", 2: "bad usage, or a file that it could not read or write"}
# Out of reach of the terminal's Ctrl-C, and in a group that can be ended as one.
_APART: dict[str, Any] = {"start_new_session": True}
if sys.platform == "win32":
    _APART = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}


class PortBroke(Exception):
    """The runner crashed, hung, stopped early or wrote no trace."""


@dataclass(frozen=True, slots=True)
class Port:
    """`timeout` is the seconds that it may take over one frame.

    `game` is offered to it as WIKIPROOF_GAME, for a stand-in. The real runner reads its own assets. `folder` is
    where it is run, and `program` a digest of its file.
    """

    words: tuple[str, ...]
    timeout: float
    game: Path
    folder: Path
    program: str

    @classmethod
    def of(cls, command: str, timeout: float, game: Path) -> "Port":
        try:
            words = [command] if os.path.isfile(command) else shlex.split(command, posix=sys.platform != "win32")
        except ValueError as error:
            raise InputError(f"--port {command}: {str(error).lower()}") from None
        words = [word.strip('"') for word in words] if sys.platform == "win32" else words
        if not words or not (program := shutil.which(os.path.expanduser(words[0]))):
            advice = "it must be executable, and on the PATH or named with its folder, as in ./replay-run"
            raise InputError(f"--port {command}: no such program; {advice}")
        return cls((program, *words[1:]), timeout, game.resolve(), Path.cwd(), _file_digest(Path(program)))

    def is_here(self) -> bool:
        """Whether this machine has the same program, and the folder that it is run in."""
        return self.folder.is_dir() and _file_digest(self.folder / self.words[0]) == self.program

    @contextmanager
    def run(self, replay: Path | str, known: Sequence[str] = ()) -> Iterator["Trace"]:
        """`replay` is a file, or the text of one. `known` is as in `Trace`. On leaving, nothing of the run is left."""
        with ExitStack() as stack:
            folder = Path(tempfile.mkdtemp(prefix="wikiproof-"))
            cleaner = subprocess.Popen([sys.executable, "-I", "-S", _CLEANER, folder], stdin=subprocess.PIPE, **_APART)
            stack.enter_context(cleaner)
            if isinstance(replay, str):
                (folder / "replay.txt").write_text(replay, "utf-8", newline="\n")
                replay = folder / "replay.txt"
            game = self.game
            if not game.exists():  # it is one project of a zip, which other programs could not open
                (game := folder / "game.gmk").write_bytes(engine.read_gmk_bytes(self.game))
            out = stack.enter_context(_Output(folder / "trace.jsonl", self.timeout))
            try:
                out.process = subprocess.Popen(
                    [*self.words, "--fields", replay.absolute(), out.path],
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    cwd=self.folder,
                    env={"WIKIPROOF_GAME": str(game), **os.environ},
                    **_APART,
                )
            except OSError as error:
                raise InputError(f"--port {self.words[0]}: it cannot be run ({error.strerror})") from None
            assert cleaner.stdin
            try:
                cleaner.stdin.write(str(out.process.pid).encode())
                cleaner.stdin.flush()
                yield Trace(out, known)
            finally:
                out.close()
                cleaner.stdin.close()
                out.process.wait()


@cache
def _file_digest(path: Path) -> str:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError:
        return ""


class _Output(io.RawIOBase):
    """What the runner writes, as it writes it: through a named pipe or, where there are none, a growing file."""

    process: subprocess.Popen[bytes]

    def __init__(self, path: Path, timeout: float) -> None:
        self.path, self.timeout, self.deadline = path, timeout, 0.0
        self.ended = False
        self._file: io.FileIO | None = None
        if HAS_PIPES and sys.platform != "win32":
            import fcntl

            os.mkfifo(path)
            # Open for writing too, so that neither end waits for the other, and only the runner's exit ends the trace.
            self._file = io.FileIO(os.open(path, os.O_RDWR | os.O_NONBLOCK))
            with suppress(OSError, AttributeError):
                fcntl.fcntl(self._file, fcntl.F_SETPIPE_SZ, _BUFFER_BYTES)  # type: ignore[attr-defined,unused-ignore]

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while time.monotonic() < self.deadline:
            exited = self.process.poll() is not None
            if self._file and (count := self._file.readinto(buffer)):
                return count
            if not (self._file and self._file.seekable()) and self.path.is_file():
                # A runner that writes under another name and then renames takes the pipe's place.
                self._let_go()
                self._file = io.FileIO(self.path)
            elif exited:
                self.ended = True
                return 0
            elif self._file and not self._file.seekable():
                select.select([self._file], [], [], _POLL_SECONDS)
            else:
                time.sleep(_POLL_SECONDS)
        raise PortBroke(f"hung: it neither wrote a frame nor ended in {self.timeout:g} seconds (--port-timeout)")

    def close(self) -> None:
        self._let_go()
        super().close()

    def _let_go(self) -> None:
        if self._file:
            self._file.close()


class Trace:
    """`frames` counts those read so far, and `digests` has one of each one's line. `host` is the runner's folder.

    As long as the lines have the `known` digests, they are counted but neither parsed nor given.
    """

    def __init__(self, out: _Output, known: Sequence[str]) -> None:
        self.frames, self.digests, self.host = 0, list[str](), out.path.with_suffix(".host")
        self._known, self._digest = known, ""
        self._out, self._said = out, deque[bytes](maxlen=50)
        self._lines = engine.read_trace(io.BufferedReader(out, _BUFFER_BYTES), "OUT.jsonl", self._is_known)
        self._listener = threading.Thread(target=self._listen, args=(out.process.stdout,), daemon=True)
        self._listener.start()

    def next(self) -> TraceLine | None:
        """None once the runner has ended well. Raises PortBroke."""
        self._out.deadline = time.monotonic() + self._out.timeout
        try:
            line = next(self._lines, None)
        except InputError as error:
            # A crash cuts the last line short, and says more than the line does. A runner that was still writing
            # fails only because we have closed its pipe, so its status says nothing.
            if self._out.ended:
                self._check_status()
            raise self.broke(f"wrote a bad trace: {error}") from None
        except PortBroke as error:
            raise self.broke(str(error)) from None
        if line is None:
            self._check_status()
        elif line["frame"] != self.frames:
            raise self.broke(f"wrote frame {line['frame']!s:.20} where frame {self.frames} was due")
        if line is not None:
            self._known = ()
            self._count()
        return line

    def _is_known(self, line: bytes) -> bool:
        self._digest = hashlib.sha256(line).hexdigest()[:24]
        if self.frames >= len(self._known) or self._digest != self._known[self.frames]:
            return False
        self._count()
        self._out.deadline = time.monotonic() + self._out.timeout
        return True

    def _count(self) -> None:
        self.frames += 1
        self.digests.append(self._digest)

    def broke(self, what: str) -> PortBroke:
        self._listener.join(10 * _POLL_SECONDS if self._out.process.poll() is not None else 0)
        said = b"".join(self._said.copy()).decode("utf-8", "replace").replace(f"{self._out.path.parent}{os.sep}", "")
        said = " ".join(said.split())
        said = said if len(said) <= MAX_MESSAGE else "…" + said[-MAX_MESSAGE:]
        return PortBroke(
            f"after {self.frames:,} frames, the port's runner {what}" + (f". It said: {said}" if said else "")
        )

    def _check_status(self) -> None:
        if status := self._out.process.poll():
            meaning = f" ({_STATUSES[status]})" if status in _STATUSES else ""
            raise self.broke(f"was killed by signal {-status}" if status < 0 else f"exited with {status}{meaning}")

    def _listen(self, stream: IO[bytes]) -> None:
        with stream:
            self._said.extend(iter(lambda: stream.readline(4096), b""))
