"""The things that facts are about, and how a name, a group or an object finds them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from engine import InputError, suggest
from verifier.claims.facts.schema import ThingSpec


@dataclass(frozen=True, slots=True)
class Thing:
    slug: str
    spec: ThingSpec

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def with_article(self) -> str:
        return self.spec.a or f"{'an' if self.name[0].lower() in 'aeiou' else 'a'} {self.name}"

    def variables(self) -> dict[str, str]:
        """What a fact can put in its run and its sentences. One with no tile or object lacks that variable."""
        known = {"thing": self.slug, "name": self.name, "a": self.with_article, "tile": self.spec.tile}
        known["object"] = known["placed"] = next(iter(self.spec.objects), "")
        return {name: value for name, value in known.items() if value} | self.spec.set_


def plain(name: str) -> str:
    """A name without its letter case, spaces and punctuation."""
    return re.sub(r"[^a-z0-9]", "", name.lower())


class Things:
    def __init__(self, specs: Mapping[str, ThingSpec], groups: Mapping[str, Sequence[str]]) -> None:
        self.by_slug = {slug: Thing(slug, spec) for slug, spec in specs.items()}
        self.by_object: dict[str, Thing] = {}
        self.groups: dict[str, list[str]] = defaultdict(list)
        self._by_name: dict[str, Thing] = {}
        for thing in self.by_slug.values():
            for group in thing.spec.is_:
                self.groups[group].append(thing.slug)
            for name in thing.spec.objects:
                self.by_object.setdefault(name, thing)
            for name in (thing.name, *thing.spec.names):
                self._by_name.setdefault(plain(name), thing)
        self._by_name |= {plain(slug): thing for slug, thing in self.by_slug.items()}
        for group, members in groups.items():
            self.groups[group] += members

    def find(self, name: str) -> Thing | None:
        """By its slug, a name, a plural or an object."""
        key = plain(name)
        return self.by_object.get(name) or self._by_name.get(key) or self._by_name.get(key.removesuffix("s"))

    def named(self, name: str) -> Thing:
        if thing := self.find(name):
            return thing
        raise InputError(f"no thing is called `{name[:80]}`{suggest(name.lower(), self.by_slug)}")

    def of_page(self, slug: str, objects: Iterable[str] = ()) -> Thing | None:
        """A page's subject."""
        return self.by_slug.get(slug) or next((self.by_object[o] for o in objects if o in self.by_object), None)

    def of_file(self, path: str) -> Thing | None:
        """The thing whose object has this source file."""
        parts = path.split("/")
        return self.by_object.get(parts[1]) if len(parts) > 2 and parts[0] == "objects" else None

    def select(self, names: Iterable[str], within: tuple[str, ...] = ()) -> list[str]:
        """The slugs of these things, and of the members of these groups."""
        slugs: list[str] = []
        for name in names:
            if name in self.by_slug:
                slugs.append(name)
            elif name in self.groups and name not in within:
                slugs += self.select(self.groups[name], (*within, name))
            else:
                known = {*self.by_slug, *self.groups} - {name}
                raise InputError(f"`{name}` is no thing or group{suggest(name, known)}")
        return list(dict.fromkeys(slugs))

    def objects_by_name(self) -> dict[str, str]:
        """The names that a claim's code can use for objects, such as `GiantSpider`."""
        return {
            re.sub(r"\W", "", name): thing.spec.objects[0]
            for thing in self.by_slug.values()
            for name in (thing.name, *thing.spec.names)
            if thing.spec.objects and (name[0].isupper() or name == "player")
        }
