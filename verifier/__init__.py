"""Reads wiki pages, binds claims to their sentences, and judges them against runs of the game."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from verifier.api import verify

__all__ = ["verify"]


def __getattr__(name: str) -> Any:
    """Imports `verify` on first use, since every command and worker imports this package."""
    if name != "verify":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from verifier.api import verify

    return verify
