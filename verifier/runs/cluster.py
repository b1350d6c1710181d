"""Plays jobs on a Dask cluster. Its machines need this version of wikiproof; the game is sent to them."""

import pickle
import threading
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from engine import InputError, read_gmk_bytes, write_atomic
from verifier.runs.live import Job
from verifier.runs.player import TaskPlayer
from verifier.runs.task import Measured
from verifier.support.cache import code_digest
from verifier.support.workers import WorkerDied, progress

CONNECT_SECONDS = 15
WORKER_SECONDS = 60

Results = list[list[Measured]]

# A process has one game, and a Dask worker may have several threads.
_one_at_a_time = threading.Lock()
_players: dict[str, TaskPlayer] = {}


def run_on_cluster(address: str, player: TaskPlayer, jobs: list[Job]) -> Iterator[tuple[int, Results | WorkerDied]]:
    try:
        import distributed
    except ImportError:
        raise InputError("--scheduler needs Dask; install wikiproof's extra: pip install 'wikiproof[dask]'") from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(f"--scheduler {address}: no Dask scheduler answers there ({error})") from None
    with client, progress("Playing", len(jobs)) as advance:
        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise InputError(f"--scheduler {address}: no worker joined within {WORKER_SECONDS} seconds") from None
        # A task's result, unlike scattered data, is made again when the worker that holds it is lost. Everything goes
        # as bytes, since Dask would walk through any other argument, and other code might misread it.
        parcel = client.submit(bytes, pickle.dumps((player, _game_files(player.game))), pure=False)
        sent = code_digest(), player.identity, parcel
        futures = {
            client.submit(_play, *sent, pickle.dumps(job), pure=False, priority=-index): index
            for index, job in enumerate(jobs)
        }
        for future in dask.as_completed(list(futures), loop=client.loop):
            try:
                result = future.result()
            except dask.KilledWorker:
                result = WorkerDied(None)
            except InputError:
                raise
            except Exception as error:
                advice = "its scheduler and workers need the same wikiproof, Python and Dask as this machine"
                raise InputError(f"--scheduler {address}: the cluster failed ({error!r:.300}); {advice}") from error
            advance()
            yield futures.pop(future), result


def _game_files(game: Path) -> dict[str, bytes]:
    """By their paths, in which `game` is the game's file or folder."""
    if not game.is_dir() and game.suffix != ".yaml":
        return {"game": read_gmk_bytes(game)}
    folder = game if game.is_dir() else game.parent
    files = [folder / "project.yaml", *folder.glob("*/**/*.[gG][mM][lL]")]
    return {f"game/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in files}


def _play(code: str, identity: str, parcel: bytes, job: bytes) -> Results:
    from distributed import get_worker

    if code != code_digest():
        raise InputError("a worker of the Dask cluster has another version of wikiproof; install this one there")
    with _one_at_a_time:
        if identity not in _players or not _players[identity].game.exists():
            player, files = pickle.loads(parcel)
            # Dask removes this folder when the worker stops.
            folder = Path(get_worker().local_directory, f"wikiproof-{identity}")
            for name, content in files.items():
                write_atomic(folder / name, content)
            _players[identity] = replace(player, game=folder / "game")
        return _players[identity](pickle.loads(job))
