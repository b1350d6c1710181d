"""The disk cache, which holds compiled games and the verifier's results within one limit on its size."""

import hashlib
import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

MAX_BYTES = 1 << 30
WAIT_SECONDS = 5


def cache_folder() -> Path:
    if override := os.environ.get("WIKIPROOF_CACHE"):
        return Path(override).expanduser()
    from platformdirs import user_cache_path

    return user_cache_path("wikiproof", appauthor=False)


class DiskCache:
    """Bytes by key; the oldest go first. A damaged, full or read-only cache costs time, and is never an error."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.absolute() / "store"

    def get(self, key: str) -> bytes | None:
        """None when it is absent or damaged."""
        entry = self._call("get", key)
        if not isinstance(entry, bytes):
            return None
        checksum, _, body = entry.partition(b"\n")
        return body if checksum == _checksum(key, body) else None

    def put(self, key: str, body: bytes) -> None:
        self._call("set", key, _checksum(key, body) + b"\n" + body)

    def _call(self, method: str, *arguments: str | bytes) -> object:
        import sqlite3

        from diskcache import Timeout

        try:
            return getattr(_store(self._folder), method)(*arguments)
        except (OSError, Timeout, sqlite3.OperationalError):
            return None
        except sqlite3.DatabaseError:  # the index is damaged, so start again
            import shutil

            _store.cache_clear()
            with suppress(OSError):
                shutil.rmtree(self._folder)
            return None


@lru_cache(maxsize=1)
def _store(folder: Path) -> Any:
    import diskcache

    class NeverUnpickles(diskcache.Disk):  # type: ignore[misc]
        def fetch(self, mode: int, *stored: object) -> object:
            return None if mode == diskcache.core.MODE_PICKLE else super().fetch(mode, *stored)

    return diskcache.Cache(str(folder), WAIT_SECONDS, NeverUnpickles, size_limit=MAX_BYTES)


def _checksum(key: str, body: bytes) -> bytes:
    return hashlib.sha256(key.encode() + b"\n" + body).hexdigest().encode()
