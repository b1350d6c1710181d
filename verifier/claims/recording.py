"""A page's recorded observations and outline, which give verdicts where there is no game.

A recording holds measured values and line numbers: none of the game's code, and none of the page's sentences.
"""

import json
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import asdict, astuple, dataclass, replace
from pathlib import Path
from typing import Any, get_args

from engine import InputError, read_text
from verifier.claims.facts.amounts import slot_name
from verifier.claims.phrased import PhrasedStatement
from verifier.language.observation import Observation
from verifier.pages.model import Citation, CitationKind, Clause, Footnote, Page, Problem, Sentence, Value
from verifier.runs.version import behaviour

FORMAT = 1
FOLDER = "recorded"
MAX_BYTES = 64 << 20


@dataclass(frozen=True, slots=True)
class Recording:
    """`observations` are by experiment, each with its replay's digest. `lines` counts those of each cited file.

    `game` is the digest of the game and its profile. A cited file that the game lacks has -1 lines.
    `form` is that of the outline, "mdx" or "rendered". `other_citations` are those of the page's other form.
    `phrased` is what phrases made of the outline's clauses.
    """

    page: Page
    game: str
    behaviour: str
    lines: dict[str, int]
    observations: dict[str, tuple[Observation, str]]
    form: str = "rendered"
    other_citations: tuple[Citation, ...] = ()
    phrased: tuple[PhrasedStatement, ...] = ()

    @property
    def citations(self) -> tuple[Citation, ...]:
        """The files, replays and clips that either form of the page cites."""
        return (*_cited(self.page), *self.other_citations)

    def keeping(self, keys: Collection[str]) -> "Recording":
        """With only the observations of these experiments."""
        return replace(self, observations={key: found for key, found in self.observations.items() if key in keys})

    def observed(self, key: str, game: str, paths: Collection[str]) -> tuple[Observation, str] | None:
        found = self.observations.get(key)
        usable = found and (self.game, self.behaviour) == (game, behaviour()) and {*paths} <= {*(found[0].scope or ())}
        return found if usable else None


def make_recording(
    page: Page,
    game: str,
    count_lines: Callable[[str], int],
    observed: Iterable[tuple[str, Observation, str, Collection[str]]],
    earlier: Recording | None = None,
    phrased: tuple[PhrasedStatement, ...] = (),
) -> Recording:
    """`observed` gives each experiment's key, observation and replay digest, and the files that are cited for it.

    The page replaces what `earlier` holds of its own form, and is added to what it holds of the other.
    """
    form = _form_of(page)
    if earlier and earlier.form != form:
        outline, form, other, phrased = earlier.page, earlier.form, _cited(page), earlier.phrased
    else:
        sentences = tuple(replace(sentence, text="", context="") for sentence in page.sentences)
        outline = replace(page, origin=page.slug, sentences=sentences, excerpts=())
        other = earlier.other_citations if earlier else ()
    lines = {cited.target: count_lines(cited.target) for cited in (*_cited(outline), *other) if cited.kind == "gml"}
    observations = {}
    if earlier and (earlier.game, earlier.behaviour) == (game, behaviour()):
        observations = dict(earlier.observations)
    scopes = {key: lines.keys() & (observation.scope or ()) for key, (observation, _) in observations.items()}
    for key, observation, replay_window, paths in observed:
        scopes.setdefault(key, set()).update(paths)
        observations[key] = observation.within(scopes[key]), replay_window
    return Recording(outline, game, behaviour(), lines, dict(sorted(observations.items())), form, other, phrased)


def _form_of(page: Page) -> str:
    """Only MDX names its stats. That tells the form of standard input, and of an outline that states none."""
    has_stats = any(value.stat for sentence in page.sentences for value in sentence.values)
    return "mdx" if has_stats or page.origin.lower().endswith(".mdx") else "rendered"


def _cited(page: Page) -> tuple[Citation, ...]:
    """The files, replays and clips that a page's verdicts rest on."""
    cited = {(note.citation.kind, note.citation.target) for note in page.footnotes}
    cited.update(("clip", sentence.clip) for sentence in page.sentences if sentence.clip)
    return tuple(Citation(kind, target) for kind, target in sorted(cited) if kind in ("gml", "replay", "clip"))


def format_recording(recording: Recording) -> str:
    """A line for each sentence and observation, so that a change can be reviewed."""
    page = recording.page
    head = {"format": FORMAT, "page": page.slug, "form": recording.form, "title": page.title, "date": page.date}
    head |= {"port_version": page.port_version, "game": recording.game, "behaviour": recording.behaviour}
    tables: dict[str, list[Any]] = {
        "lines": [[path, count] for path, count in sorted(recording.lines.items())],
        "footnotes": [[note.number, astuple(note.citation)[:5], note.line] for note in page.footnotes],
        "other_citations": [[cited.kind, cited.target] for cited in recording.other_citations],
        "problems": [astuple(problem) for problem in page.problems],
        "sentences": [
            {"shape": s.shape, "section": s.section, "line": s.line, "kind": s.kind, "clip": s.clip}
            | {"values": [astuple(value) for value in s.values], "clauses": [astuple(c) for c in s.clauses]}
            for s in page.sentences
        ],
        **({"phrased": list(map(asdict, recording.phrased))} if recording.phrased else {}),
        "observations": [
            {"experiment": key, "replay": replay_window} | observation.to_json()
            for key, (observation, replay_window) in recording.observations.items()
        ],
    }
    parts = [f' "{name}": {json.dumps(value)}' for name, value in head.items()]
    for name, rows in tables.items():
        parts.append(f' "{name}": [' + ",".join(f"\n  {json.dumps(row, separators=(',', ':'))}" for row in rows) + "]")
    return "{\n" + ",\n".join(parts) + "\n}\n"


def read_recording(path: Path) -> Recording:
    try:
        data = json.loads(read_text(path, MAX_BYTES))
        if data["format"] != FORMAT:
            newer = "; it is newer than this wikiproof, so upgrade" if data["format"] > FORMAT else ""
            raise InputError(f"{path}:1: format {data['format']} is not {FORMAT}{newer}")
        observations = {
            str(entry["experiment"]): (Observation.from_json(entry), str(entry["replay"]))
            for entry in data["observations"]
        }
        lines = {str(name): int(count) for name, count in data["lines"]}
        page = _outline(data)
        form = str(data.get("form") or _form_of(page))
        other = tuple(Citation(_kind(kind), str(target)) for kind, target in data.get("other_citations", ()))
        phrased = tuple(map(PhrasedStatement.from_json, data.get("phrased", ())))
        for one in phrased:
            _check_place(one, page.sentences[one.sentence])
        return Recording(page, str(data["game"]), str(data["behaviour"]), lines, observations, form, other, phrased)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, OverflowError) as error:
        line = getattr(error, "lineno", 1)
        raise InputError(f"{path}:{line}: this recording is damaged; `wikiproof verify --record` writes it") from None


def _check_place(statement: PhrasedStatement, sentence: Sentence) -> None:
    slots = {slot for one in statement.amounts for part in (one, one.restatement) if part for slot in part.slots}
    has_clause = statement.sentence >= 0 and statement.clause in range(len(sentence.clauses))
    if not (has_clause and slots <= set(map(slot_name, range(len(sentence.values))))):
        raise ValueError(statement.name)


def _outline(data: Mapping[str, Any]) -> Page:
    sentences = tuple(
        Sentence(
            "",
            str(entry["shape"]),
            tuple(_value(*value) for value in entry["values"]),
            tuple(Clause(int(start), int(end), tuple(map(int, notes))) for start, end, notes in entry["clauses"]),
            str(entry["section"]),
            int(entry["line"]),
            entry["kind"],
            str(entry["clip"]),
        )
        for entry in data["sentences"]
    )
    footnotes = tuple(
        Footnote(int(number), Citation(_kind(kind), str(target), int(first), int(last), str(row)), int(line))
        for number, (kind, target, first, last, row), line in data["footnotes"]
    )
    problems = tuple(Problem(str(text), int(line), note and int(note)) for text, line, note in data["problems"])
    slug, title, date, version = (str(data[name]) for name in ("page", "title", "date", "port_version"))
    return Page(slug, title, slug, sentences, footnotes, date, version, problems=problems)


def _kind(name: Any) -> CitationKind:
    kinds: tuple[CitationKind, ...] = get_args(CitationKind)
    return kinds[kinds.index(name)]


def _value(kind: Any, value: Any, text: Any, start: Any, end: Any, *stat: Any) -> Value:
    return Value(kind, value if isinstance(value, str) else float(value), str(text), int(start), int(end), *stat)
