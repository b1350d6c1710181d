"""Prints facts' results, as text or as JSON."""

import textwrap
from collections.abc import Sequence
from typing import Any

import click

from verifier.claims.facts.fact import Fact
from verifier.language.experiment import NONE, Value
from verifier.language.observation import shown
from verifier.observe.workspace import Workspace
from verifier.pipeline.fact_listing import FactListing
from verifier.pipeline.fact_sheet import Answer, answers, specific_lines, statement_for
from verifier.support.console import inert


def print_listings(
    workspace: Workspace, listings: Sequence[FactListing], most: int | None, every_line: bool = False
) -> bool:
    """Prints up to `most` results of each fact. Returns whether all of those were measured."""
    measured = True
    for listing in listings:
        fact = listing.fact
        click.secho(inert(f"{fact.name}: {fact.spec.about}"), bold=True)
        earlier: list[str] = []
        for answer in answers(workspace, listing.measurements(most)):
            if answer.problem:
                measured = False
                click.echo(inert(f"  Not measured: {answer.result}: {answer.problem}"))
                continue
            lines = _lines(workspace, answer, every_line)
            cited = "the same lines" if lines and lines == earlier else " ".join(lines)
            click.echo(inert(f"  {answer.sentence}"))
            click.secho(inert(f"      {statement_for(answer, fact)}" + (f"  # {cited}" if cited else "")), dim=True)
            earlier = lines
        if most is not None and len(listing.names) > most:
            click.echo(f"  and {len(listing.names) - most:,} more")
    return measured


def print_fact(fact: Fact) -> None:
    click.secho(inert(f"{fact.name}: {fact.spec.about}"), bold=True)
    rows = {"for": fact.spec.for_}
    for name, one in fact.spec.parameters.items():
        words = dict.fromkeys([*one.choices, *one.things, *one.sets])
        rows[name] = [f"{word} (default)" if word == one.default else word for word in words]
    rows["results"] = [f"{name} ({result.unit})" for name, result in fact.spec.results.items()]
    for name, items in rows.items():
        text = inert(f"{name}: {', '.join(items)}")
        click.echo(textwrap.fill(text, 118, initial_indent="  ", subsequent_indent="    ", break_on_hyphens=False))


def fact_json(fact: Fact) -> dict[str, Any]:
    parameters = {
        name: {"choices": fact.choices[name], "sets": one.sets, "default": one.default or None}
        for name, one in fact.spec.parameters.items()
    }
    results = {name: result.unit for name, result in fact.spec.results.items()}
    head = {"fact": fact.name, "about": fact.spec.about, "things": fact.subjects}
    return {**head, "parameters": parameters, "results": results}


def answer_json(workspace: Workspace, fact: Fact, answer: Answer, every_line: bool) -> dict[str, Any]:
    result, call = answer.result, answer.result.call
    values = [_json_value(value, result.unit) for value in answer.values]
    numbers = [value for value in values if type(value) in (int, float)]
    cases = [
        {"case": {k: shown(v) for k, v in case.items()}, "values": [_json_value(v, result.unit) for v in found]}
        for case, found in answer.cases
        if case
    ]
    return {
        "fact": call.fact,
        "thing": call.thing,
        "choices": {name: int(choice) if choice.isdecimal() else choice for name, choice in call.choices},
        "result": result.name,
        "unit": result.unit,
        "value": values[0] if len(values) == 1 else None,
        "values": values,
        "range": [min(numbers), max(numbers)] if len(numbers) > 1 else None,
        "cases": cases,
        "sentence": answer.sentence or None,
        "statement": statement_for(answer, fact),
        "lines": _lines(workspace, answer, every_line),
        "evidence": answer.observed.evidence,
        "problem": answer.problem or None,
    }


def _lines(workspace: Workspace, answer: Answer, every_line: bool) -> list[str]:
    if every_line:
        return [f"{path}:{numbers}" for path, numbers in answer.observed.observation.carriers.items()]
    return specific_lines(workspace, answer)


def _json_value(value: Value, unit: str) -> Any:
    if unit == "things":
        return [name for name in str(value).split(", ") if name != NONE]
    if value == NONE:
        return None
    return value >= 0.5 if unit == "yes/no" and not isinstance(value, str) else shown(value)
