"""The name of the behaviour that makes observations, so that a recording of another is not taken for ours."""

import engine
from verifier.support.cache import code_digest as code_digest

# Raise this when a change to staging, queries or carriers changes observations: recordings then no longer match.
OBSERVING = 1


def behaviour() -> str:
    """For recordings, which must outlive changes to the code that change no result."""
    return f"{engine.BEHAVIOUR}/{OBSERVING}"
