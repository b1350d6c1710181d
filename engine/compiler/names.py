"""The Python names that compiled code and the linker agree on.

A name that comes from GML is spelt in hex, so it cannot be one of Python's or ours. Built-ins come from our own tables.
"""

import re


def file(number: int) -> str:
    return f"file_{number}"


def family(number: float) -> str:
    return f"family_{number:.0f}"


def watched_lines(file_number: int) -> str:
    return f"watched_lines_{file_number}"


def function(builtin: str) -> str:
    return f"call_{builtin}"


def call_flag(builtin: str) -> str:
    return f"watching_call_{builtin}"


def setter(builtin: str) -> str:
    return f"assign_{builtin}"


def write_flag(variable: str) -> str:
    return f"watching_write_{variable.encode().hex()}"


def local(variable: str, action: int) -> str:
    return f"local_{variable.encode().hex()}_{action}"


def local_named_in(message: str) -> str | None:
    """The GML name of the local that one of Python's error messages is about."""
    found = re.search(r"'local_([0-9a-f]+)_", message)
    return bytes.fromhex(found[1]).decode() if found else None
