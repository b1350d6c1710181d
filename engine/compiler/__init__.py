"""Compiles GML to Python functions. No text of the game's becomes Python: it is only ever a quoted string or hex."""
