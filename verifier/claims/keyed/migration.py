"""Converts a claim file of format 1 to format 2 and its lock. Every run stays the same, so recordings still serve."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import yaml

from engine import InputError
from verifier.claims.binding import Binding, citation_keys, cited_by, clauses_of
from verifier.claims.claim import Claim
from verifier.claims.facts.amounts import Amount, slot_name
from verifier.claims.keyed import wordings
from verifier.claims.keyed.draft import key_for
from verifier.claims.keyed.lock import Lock, Wording
from verifier.claims.keyed.targets import Clauses, Spot
from verifier.claims.library import Library, read_claim_file
from verifier.claims.schema import ClaimFile
from verifier.pages.model import Page
from verifier.support.document import ValidatedFile

_ONLY_IN_FORMAT_1 = ("cites", "wordings", "acknowledged", "extracted")
_NAME = re.compile(r"\"[^\"]*\"|'[^']*'|(?<![\w.])[A-Za-z_]\w*")

Places = tuple[tuple[int, Spot], ...]
"""Where some items stand: for each version of the page that has them, its index and their clauses."""


@dataclass(frozen=True, slots=True)
class Migrated:
    """`dropped` counts the claims that rules made, which vouch for nothing that format 2 could keep."""

    document: ValidatedFile[ClaimFile]
    lock: Lock
    dropped: int


@dataclass(slots=True)
class _Item:
    data: dict[str, Any]
    optional: bool
    failure: tuple[str, str, int] | None = None
    places: dict[int, Spot] = field(default_factory=dict)


def migrate(library: Library, document: ValidatedFile[ClaimFile], pages: Sequence[Page]) -> Migrated:
    """`pages` are the versions of one page, oldest first. Each claim must be on one of them, and stale on none."""
    groups: dict[Places, list[_Item]] = defaultdict(list)
    for item in _items(library, document, pages):
        groups[tuple(item.places.items())].append(item)
    clauses, names, claims = [Clauses(page) for page in pages], list[str](), {}
    for places, items in groups.items():
        names.append(key_for(clauses[places[-1][0]], places[-1][1], names))
        optional = len(places) < len(pages) or all(item.optional for item in items)
        data = [item.data for item in items]
        claims[f"{names[-1]} (optional)" if optional else names[-1]] = data if len(data) > 1 else data[0]
    rest = {key: value for key, value in document.yaml.data.items() if key.lower() not in ("format", "sentences")}
    data_ = {"format": "2", **rest, "claims": claims}
    text = yaml.dump(data_, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=118)
    new = read_claim_file(document.path, text)
    lock = Lock(page=document.model.page)
    keyed = library.keyed(new, pages[-1], lock=lock)
    by_key: dict[str, list[Wording]] = {}
    for target, (places, items) in zip(keyed.items.targets, groups.items(), strict=True):
        mistakes = keyed.items.mistakes(target)
        known = {name: item.failure for name, item in zip(mistakes, items, strict=True) if item.failure}
        lines = [
            wordings.describe(pages[at], spot, citation_keys(pages[at]), target.name, keyed.items.digest(target))
            for at, spot in places
        ]
        lines = [line for at, line in enumerate(lines) if line not in lines[at + 1 :]]
        by_key[target.name] = [line.model_copy(update={"known": known, "uncontrolled": True}) for line in lines]
    dropped = sum(claim.extracted for sentence in document.model.sentences for claim in sentence.claims)
    subject = keyed.items.subject.slug if keyed.items.subject else ""
    return Migrated(new, lock.with_wordings(by_key).model_copy(update={"subject": subject}), dropped)


def _items(library: Library, document: ValidatedFile[ClaimFile], pages: Sequence[Page]) -> list[_Item]:
    """In the file's order. A claim whose values have other numbers in another wording makes an item for each."""
    entries, raw = library.entries(document), _folded(document.yaml.data).get("sentences", [])
    problems = [problem for entry in entries for claim in entry.claims for problem in claim.problems]
    written = {claim["id"]: claim for entry in raw for claim in map(_folded, _folded(entry).get("claims", ()))}
    found: dict[int, list[_Item]] = defaultdict(list)
    for at, page in enumerate(pages):
        for binding in library.bind(document, page):
            if binding.stale:
                problems.append(f"{binding.entry.source}: it is stale on {page.origin}; accept it first")
                continue
            for item, spot in _converted(binding, page, written):
                own = found[binding.entry.number]
                same = next((one for one in own if one.data == item.data and at not in one.places), item)
                own += [item] if same is item else []
                same.places[at] = spot
    items = [item for _, own in sorted(found.items()) for item in own]
    uses: Counter[str] = Counter()
    for item in (item for item in items if "id" in item.data):
        uses[name := item.data["id"]] += 1
        item.data["id"] = f"{name}--{uses[name]}" if uses[name] > 1 else name
    problems = problems or [
        f"{claim.source}: `{claim.spec.id}` is on none of these pages; give its version too, or take it out"
        for entry in entries
        for claim in entry.claims
        if not (uses[claim.spec.id] or claim.spec.extracted)
    ]
    if problems:
        raise InputError(*problems)
    return items


def _converted(binding: Binding, page: Page, written: Mapping[str, Any]) -> Iterator[tuple[_Item, Spot]]:
    assert binding.sentence is not None
    index, spec, keys = binding.sentence, binding.entry.spec, citation_keys(page)
    sentence = page.sentences[index]
    for claim in (claim for claim in binding.entry.claims if not claim.spec.extracted):
        own = tuple(map(sentence.clauses.index, clauses_of(claim, sentence, binding.slots, keys)))
        if not own:
            raise InputError(f"{claim.source}: the sentence has several clauses; give `cites` to say which it is about")
        amounts = dict(_written_amounts(wordings.amounts_in(sentence, own)))
        slots = {name: amounts[slot_name(sentence.values.index(binding.slots[name]))] for name in claim.slots}
        yield _item(claim, written[claim.spec.id], slots, spec.optional), (index, own)
    for at, clause in enumerate(sentence.clauses):
        if spec.no_claim and not clause.notes:
            yield _Item({"no-claim": spec.no_claim}, spec.optional), (index, (at,))
        if miscited := {key: why for key, why in spec.miscited.items() if key in cited_by([clause], keys)}:
            yield _Item({"miscited": miscited}, spec.optional), (index, (at,))


def _item(claim: Claim, written: Mapping[str, Any], slots: Mapping[str, str], optional: bool) -> _Item:
    def with_amounts(value: Any) -> Any:
        if isinstance(value, dict):
            return {condition: with_amounts(text) for condition, text in value.items()}
        if isinstance(value, list):
            return with_amounts(value[0]) if len(value) == 1 else list(map(with_amounts, value))
        return _NAME.sub(lambda match: slots.get(match[0], match[0]), value)

    data = {key: value for key, value in written.items() if key not in _ONLY_IN_FORMAT_1}
    if claim.spec.unchecked:
        return _Item({key: data[key] for key in ("id", "about", "unchecked")}, optional)
    data["expect"] = with_amounts(data["expect"])
    if known := claim.spec.acknowledged:
        return _Item(
            data | {"known": " ".join(known.why.split())}, optional, (known.expected, known.observed, known.checks)
        )
    return _Item(data, optional)


def _written_amounts(amounts: Sequence[Amount]) -> Iterator[tuple[str, str]]:
    """Each slot, and how `expect` names its bare number."""
    for number, whole in enumerate(amounts, 1):
        for amount, name in (whole, f"${number}"), (whole.restatement, f"${number}.restated"):
            if amount and len(amount.slots) == 2:
                yield from zip(amount.slots, (f"{name}.low", f"{name}.high"), strict=True)
            elif amount:
                converted = amount is whole and (whole.restatement or whole.rough)
                yield amount.slots[0], f"{name}.exact" if converted else name


def _folded(data: Mapping[str, Any]) -> dict[str, Any]:
    return {key.lower(): value for key, value in data.items()}


class _Dumper(yaml.SafeDumper):
    """Our reader takes every scalar for text, so none needs quotes to say so."""

    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else "'" if not value else style)

    def represent_mapping(self, tag: str, mapping: Any, flow_style: bool | None = None) -> yaml.MappingNode:
        """Only a mapping that fits on a line is written in brackets."""
        return super().represent_mapping(tag, mapping, None if len(str(mapping)) < 90 else False)
