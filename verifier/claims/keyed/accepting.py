"""Makes the lock that accepts a page's present wording."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from verifier.claims.keyed import wordings
from verifier.claims.keyed.binding import FoundKey, KeyedPage
from verifier.claims.keyed.lock import Lock, Wording
from verifier.claims.place import part_name


@dataclass(frozen=True, slots=True)
class Pending:
    """A key that waits for an editor's word, and why."""

    found: FoundKey
    why: str


def pending(keyed: KeyedPage) -> list[Pending]:
    return [Pending(one, why) for one in keyed.found if not one.problems and (why := _why(keyed, one))]


def _why(keyed: KeyedPage, found: FoundKey) -> str:
    if found.changed or found.wording is None:
        return found.changed or "it is new"
    if found.new:
        return f"it has a new citation: {', '.join(sorted(key for _, key in found.new))}"
    acknowledged = {name[:6] for name in found.wording.known}
    if any(one.remarks and one.remarks.known and one.remarks.mistake[:6] not in acknowledged for one in found.claims):
        # Where another wording has the mistake and this one was accepted without it, it has been mended.
        others = {name[:6] for one in keyed.accepted[found.target.name] for name in one.known}
        if any(one.remarks and one.remarks.known and one.remarks.mistake[:6] not in others for one in found.claims):
            return "its `known` mistake is not in the lock"
    return "" if found.wording.claims == keyed.items.digest(found.target) else "its items were edited"


def accepted(keyed: KeyedPage, names: Collection[str]) -> Lock:
    """The lock with these keys accepted, and without those that the file no longer has.

    A key whose sentence has gone is kept as optional, for the page's other versions.
    """
    by_key = {name: list(own) for name, own in keyed.accepted.items()}
    for found in keyed.found:
        name, own = found.target.name, by_key[found.target.name]
        if name not in names or found.problems:
            continue
        if found.spot is None:
            own[-1:] = [one.model_copy(update={"optional": True}) for one in own[-1:]]
            continue
        new = wordings.describe(keyed.page, found.spot, keyed.keys, name, keyed.items.digest(found.target))
        same = [one for one in own if _is_replaced(keyed, found, one, new)]
        # Another form of the page may have shown parts that this one does not.
        shown = set(map(part_name, new.place))
        place = {*new.place, *(part for one in same for part in one.place if part_name(part) not in shown)}
        update = {
            "place": tuple(sorted(place)),
            "known": found.wording.known if found.wording else {},
            "uncontrolled": any(one.uncontrolled and one.claims == new.claims for one in own),
        }
        by_key[name] = [*(one for one in own if one not in same), new.model_copy(update=update)]
    subject = keyed.items.subject
    return keyed.lock.with_wordings(by_key).model_copy(update={"subject": subject.slug if subject else ""})


def with_failures(lock: Lock, by_key: Mapping[str, dict[str, tuple[str, str, int]]]) -> Lock:
    """The lock with these as the known failures of each key's last wording."""
    last = {one.key: one for one in lock.wordings}
    new = [
        one.model_copy(update={"known": by_key[one.key]}) if one.key in by_key and one is last[one.key] else one
        for one in lock.wordings
    ]
    return lock.model_copy(update={"wordings": tuple(new)})


def _is_replaced(keyed: KeyedPage, found: FoundKey, old: Wording, new: Wording) -> bool:
    """Whether the new wording serves every page that the old one did. One with other known failures is kept."""
    assert found.spot
    index = found.spot[0]
    sentence = keyed.page.sentences[index]
    if old.shape != new.shape or (old.known and old.values != new.values):
        return False
    fit = wordings.fit(sentence, keyed.keys, old)
    moved = set(wordings.changed_place(keyed.page, index, old, keyed.slots)) & set(map(part_name, old.place))
    same_marks = list(map(len, old.marks)) == list(map(len, new.marks)) and not fit.changed
    return same_marks and not moved and not wordings.changed_value(sentence, old, keyed.slots.get(index, ()))
