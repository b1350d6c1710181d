"""All the facts and things in the `facts/` folders of a library of claims."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from engine import InputError, read_text, suggest
from verifier.claims.facts.fact import Fact
from verifier.claims.facts.measurement import Measurement, measurement, result_names
from verifier.claims.facts.schema import FactFile, ThingSpec
from verifier.claims.facts.things import Things
from verifier.claims.scenes import Scenes
from verifier.game.profile import Profile
from verifier.support.cache import Cache, code_digest, digest
from verifier.support.document import ValidatedFile, read_document


class FactLibrary:
    """`scenes_of` gives the scenes that a file can use: its own and the library's.

    The cache keeps the files' table of contents, so that a file is parsed only when one of its facts is used.
    """

    def __init__(
        self, paths: Sequence[Path], scenes_of: Callable[[ValidatedFile[Any]], Scenes], profile: Profile, cache: Cache
    ) -> None:
        self.profile, self._scenes_of = profile, scenes_of
        self._paths, self._texts = paths, list(map(read_text, paths))
        self._documents: dict[int, ValidatedFile[FactFile]] = {}
        key = digest("fact contents", code_digest("claims"), self._texts)
        if (contents := cache.get(key)) is None:
            cache.put(key, contents := self._contents())
        things = {slug: ThingSpec.model_validate(spec) for slug, spec in contents["things"].items()}
        self.things = Things(things, contents["groups"])
        self.stats: dict[str, str] = contents["stats"]
        self._files: dict[str, int] = contents["facts"]
        self._facts: dict[str, Fact] = {}
        self._scenes: dict[Path, Scenes] = {}

    def _document(self, number: int) -> ValidatedFile[FactFile]:
        if number not in self._documents:
            self._documents[number] = read_document(self._paths[number], FactFile, self._texts[number])
        return self._documents[number]

    def _contents(self) -> dict[str, Any]:
        files = list(map(self._document, range(len(self._paths))))
        groups: dict[str, list[str]] = defaultdict(list)
        for file in files:
            for name, members in file.model.groups.items():
                groups[name] += members
        things = {slug: file.model.things[slug] for slug, file in _homes(files, "things").items()}
        return {
            "things": {slug: spec.model_dump(by_alias=True, exclude_unset=True) for slug, spec in things.items()},
            "groups": dict(groups),
            "stats": {name: file.model.stats[name] for name, file in _homes(files, "stats").items()},
            "facts": {name: self._paths.index(file.path) for name, file in _homes(files, "facts").items()},
        }

    @property
    def names(self) -> list[str]:
        return list(self._files)

    def named(self, name: str) -> Fact:
        if name not in self._files:
            raise InputError(f"no fact is called `{name[:80]}`{suggest(name, self._files)}")
        if name not in self._facts:
            file = self._document(self._files[name])
            if file.path not in self._scenes:
                self._scenes[file.path] = self._scenes_of(file)
            source = file.at("facts", name)
            self._facts[name] = Fact(name, file.model.facts[name], source, self.things, self._scenes[file.path])
        return self._facts[name]

    def measurements(self, name: str, thing: str = "") -> Iterator[Measurement]:
        """Each result of each call of a fact by itself, for one thing or for all."""
        fact = self.named(name)
        try:
            calls = [call for slug in fact.subjects if thing in ("", slug) for call in fact.all_calls(slug)]
            wanted = [(call, result) for call in calls for result in result_names(fact, call)]
        except InputError as error:
            raise InputError(*(f"{fact.source}: {problem}" for problem in error.problems)) from None
        return (measurement(fact, call, [result]) for call, result in wanted)


def _homes(files: Sequence[ValidatedFile[FactFile]], key: str) -> dict[str, ValidatedFile[FactFile]]:
    homes: dict[str, ValidatedFile[FactFile]] = {}
    for file in files:
        for name in getattr(file.model, key):
            if name in homes:
                raise InputError(f"{file.at(key, name)}: `{name}` is also defined at {homes[name].at(key, name)}")
            homes[name] = file
    return homes
