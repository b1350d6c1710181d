"""Says what the game does where claims fail, in words that need no claim id or variable."""

import re
from collections.abc import Sequence

from verifier.language.experiment import NONE
from verifier.verdicts import Shown, Verdict

MAX_SENTENCES = 2
MAX_VALUES = 4
_CODE = re.compile(r"[=<>_`]|\$\d\b|\w\(|[a-z]\.[a-z]")


def found_by(claims: Sequence[Verdict]) -> str:
    """Editors' and facts' sentences come before those made here. A statement's further exceptions are named."""
    telling = [claim for claim in claims if claim.found] or claims[:1]
    said = {claim.found or _made(claim): claim for claim in reversed(telling)}
    sentences = list(said)[::-1]
    statement = [claim for claim in telling if claim.fact and claim.source == telling[0].source]
    calls = dict.fromkeys(claim.fact.partition(").")[0] for claim in statement)
    if len(calls) > MAX_SENTENCES:
        parts = [re.split(r"[(),]\s*", call) for call in calls]
        shared = set.intersection(*map(set, parts))
        names = [" ".join(p.rpartition(": ")[2] for p in own if p not in shared).replace("-", " ") for own in parts]
        return f"{telling[0].found} The page is wrong for {_listed(list(dict.fromkeys(names)), 'and')}."
    return " ".join(sorted(sentences, key=lambda text: text != telling[0].found)[:MAX_SENTENCES])


def as_sentence(text: str) -> str:
    text = " ".join(text.split())
    opening = text[:1] if re.match(r"\S*[/:]\S", text) else text[:1].upper()  # a path keeps its case
    return opening + text[1:] + ("" if text.rstrip('"').endswith((".", "!", "?")) else ".")


def _made(claim: Verdict) -> str:
    failed = [check for check in claim.checks if check.holds is False]
    about = "" if _CODE.search(claim.about) else " ".join(claim.about.split()).rstrip(".")
    if not failed:
        return as_sentence(claim.reason)
    if set(claim.spans) & set(claim.values):
        values = list(dict.fromkeys(_value(check.observed) for check in failed))
        subject = "the port" if claim.evidence == "port" else "the game"
        gives = f"{subject} gives " + _listed(
            values[:MAX_VALUES] + (["more"] if len(values) > MAX_VALUES else []), "or"
        )
        if claim.acknowledged:
            return f"{as_sentence(gives)} {as_sentence(claim.acknowledged)}"
        return as_sentence(f"{about}: {gives}" if about else gives)
    if claim.acknowledged:
        return as_sentence(claim.acknowledged)
    cases = ", ".join(dict.fromkeys(check.case.replace(" = ", " ").replace("_", " ") for check in failed if check.case))
    return as_sentence(
        "this is not so in the game" + (f": {about}" if about else "") + (f" ({cases})" if cases else "")
    )


def _value(value: Shown) -> str:
    if isinstance(value, int | float):
        return f"{value:,.10g}"
    return "nothing" if value in (NONE, None, "") else value if re.fullmatch(r"\d+( in \d+)?", value) else f'"{value}"'


def _listed(parts: Sequence[str], word: str) -> str:
    return f"{', '.join(parts[:-1])} {word} {parts[-1]}" if len(parts) > 1 else "".join(parts)
