"""Reading users' files as they save them, and writing ours whole or not at all."""

import codecs
import math
import os
import uuid
from pathlib import Path

from engine.errors import InputError

MAX_TEXT_BYTES = 16 << 20


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from None
    if len(data) > limit:
        raise InputError(f"{path}: larger than the limit of {limit:,} bytes")
    return data


def decode_text(data: bytes, name: str) -> str:
    """Text with LF line ends, from UTF-8, UTF-16 with a byte-order mark, or Windows-1252."""
    try:
        text: str | None = data.decode("utf-8-sig")  # never guessed at: valid UTF-8 can look more like another encoding
    except UnicodeDecodeError:
        from charset_normalizer import from_bytes

        encoding = "utf_16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "cp1252"
        # With no threshold, since a short text of symbols would be refused as noise.
        found = from_bytes(data, cp_isolation=[encoding], threshold=math.inf, enable_fallback=False).best()
        text = None if found is None else str(found)
    if text is None or "\0" in text:
        raise InputError(f"{name}: not a text file; save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, limit: int = MAX_TEXT_BYTES) -> str:
    return decode_text(read_bytes(path, limit), str(path))


def write_atomic(path: Path, content: str | bytes) -> None:
    """Replaces `path` in one step, so a kill or a full disk leaves the old file or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name(f".{path.name}.{uuid.uuid4().hex}.part")
    try:
        part.write_bytes(content.encode() if isinstance(content, str) else content)
        os.replace(part, path)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from None  # by the name that users know
    finally:
        part.unlink(missing_ok=True)
