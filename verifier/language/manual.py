"""The help that is made from the declarations of functions and words: in the JSON schema, and in the manual."""

import re
from collections.abc import Iterable, Mapping

from verifier.language.registry import IN_EXPECTATIONS, IN_MEASURES, Function, FunctionFamily
from verifier.language.words import Word

_TABLE = re.compile(r"^(<!-- table: (\w+) -->\n)(?:\|.*\n)*", re.MULTILINE)


def listing(families: Iterable[FunctionFamily]) -> str:
    """A line for each function, for the JSON schema."""
    return "\n".join(f"{one.signature}: {one.help}" for family in families for one in family.functions.values())


def with_tables(page: str, words: Mapping[str, Word]) -> str:
    """The page, with a fresh table under each `<!-- table: FAMILY -->`, and under `<!-- table: words -->`."""
    members: dict[str, Iterable[Function | Word]] = {"words": words.values()}
    members |= {family.name: family.functions.values() for family in (*IN_MEASURES, *IN_EXPECTATIONS)}

    def table(match: re.Match[str]) -> str:
        rows = "".join(f"| `{one.signature}` | {one.help.removesuffix('.')} |\n" for one in members[match[2]])
        return f"{match[1]}| Written | Meaning |\n| --- | --- |\n{rows}"

    return _TABLE.sub(table, page)
