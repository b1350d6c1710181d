"""GML as text and as a tree."""

from engine.gml import syntax

__all__ = ["syntax"]
