"""Names for the code that makes observations, so that one made by other code is not taken for ours."""

import hashlib
from functools import cache
from pathlib import Path

import engine

# Raise this when a change to staging, queries or carriers changes observations: recordings then no longer match.
OBSERVING = 1


def behaviour() -> str:
    """For recordings, which must outlive changes to the code that change no result."""
    return f"{engine.BEHAVIOUR}/{OBSERVING}"


@cache
def code_digest() -> str:
    """For the cache, which may as well be dropped at any change."""
    here, summed = Path(__file__).parent, hashlib.sha256()
    for path in sorted([*Path(engine.__file__).parent.rglob("*.py"), *here.glob("*.py")]):
        summed.update(path.read_bytes())
    return summed.hexdigest()
