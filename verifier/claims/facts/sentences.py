"""Says a fact's result in a plain sentence."""

from collections.abc import Sequence
from fractions import Fraction

from verifier.claims.facts.measurement import Result
from verifier.language.experiment import NONE, Value
from verifier.language.observation import Row, in_order, shown

MAX_LISTED = 4
_COUNTED = {"hit points": "hit point", "hearts": "heart", "steps": "step", "pixels": "pixel", "tiles": "tile"}


def sentence(result: Result, rows: Sequence[Row]) -> str:
    cases = result.values(rows)
    values = in_order(value for _, found in cases for value in found)
    if result.says_not and set(values) <= {0.0, NONE, ""}:
        text = result.says_not
    elif result.unit == "yes/no":
        true = [not isinstance(value, str) and value >= 0.5 for value in values]
        says = result.says[:1].lower() + result.says[1:]
        text = result.says if all(true) else f"Sometimes {says}" if any(true) else f"It is not so that {says}"
    elif len({tuple(found) for _, found in cases}) > 1 and len(cases) <= MAX_LISTED and result.unit != "things":
        labelled = (
            f"{amount(result, found)} ({', '.join(f'{name} {shown(value)}' for name, value in case.items())})"
            for case, found in cases
        )
        text = result.says.replace("{}", _listed(list(labelled), "or"))
    else:
        text = result.says.replace("{}", amount(result, values))
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", '."', '!"', '?"')) else ".")


def amount(result: Result, values: Sequence[Value]) -> str:
    """The values with their unit: one, a range or a list."""
    unit = result.unit
    if unit == "things":
        names, objects = dict(result.names), (part for value in values for part in str(value).split(", "))
        return _listed(sorted({names.get(name, name) for name in objects if name != NONE}), "and") or "nothing"
    numbers = [value for value in values if not isinstance(value, str)]
    texts = [
        value if value == NONE or unit != "message" else f'"{value}"' for value in values if isinstance(value, str)
    ]
    if unit == "odds":
        return _listed([*map(_odds, numbers), *texts], "or")
    if not numbers:
        return _listed(texts, "or") or NONE
    figures = [f"{'$' if unit == 'dollars' else ''}{shown(round(number, 2)):,}" for number in numbers]
    ranged = len(figures) > MAX_LISTED or (len(figures) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1)
    text = f"{figures[0]}–{figures[-1]}" if ranged else _listed(list(dict.fromkeys(figures)), "or")
    if unit in _COUNTED or unit == "pixels a step":
        text += " " + (unit.replace("pixels", "pixel") if numbers == [1] and unit not in _COUNTED else unit)
        text = text.removesuffix("s") if numbers == [1] and unit in _COUNTED else text
    return _listed([text + " times" if unit == "times" else text, *texts], "or")


def _odds(share: float) -> str:
    ratio = Fraction(share).limit_denominator(1_000_000)
    if ratio.numerator > 20:
        return f"about {share:.0%}" if share > 0.2 else f"about 1 in {1 / share:,.1f}"
    return f"{ratio.numerator} in {ratio.denominator:,}" if share else "0"


def _listed(parts: Sequence[str], word: str) -> str:
    return f"{', '.join(parts[:-1])} {word} {parts[-1]}" if len(parts) > 1 else "".join(parts)
