"""Putting a page together from the parts that a reader finds, by the same rules for every format."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace

from engine import InputError
from verifier.pages import furniture, listed
from verifier.pages.citations import parse_citation, read_entry
from verifier.pages.layout import Layout
from verifier.pages.marked import MARKER, MarkedPassage, unmark, words_of
from verifier.pages.model import Citation, Excerpt, Footnote, Listed, Page, Problem, Sentence, SentenceKind
from verifier.pages.sentences import cut, split
from verifier.pages.values import shape_of

MAX_SENTENCES = 20_000
# A page that cites this many notes and defines none has lost its end.
_NOTES_OF_A_CUT_PAGE = 5
# Below every heading.
_QUESTION_LEVEL = 7
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_VERIFIED = re.compile(r"Verified against the \S+ port (\S+?)(?: on ?(.*?))?\.?", re.IGNORECASE)
_ADDRESS = re.compile(r"/wiki/([a-z0-9-]{1,100})/?\Z")
_OBJECTS = re.compile(r"o[A-Z]\w*(?:, o[A-Z]\w*)*")


class NotAPageError(InputError):
    """The input is some other kind of file. In a folder it is skipped."""


def slugify(title: str) -> str:
    letters = "".join(c for c in unicodedata.normalize("NFKD", title.lower()) if not unicodedata.combining(c))
    return "-".join(re.findall(r"[^\W_]+", letters.replace("'", ""))).removeprefix("the-")


class PageBuilder:
    """Takes marked text in reading order. Each `line` is where that text starts in the user's file."""

    def __init__(self, origin: str) -> None:
        self.origin = origin
        self.slug = self.title = self.date = self.port_version = self.section = ""
        self.objects: tuple[str, ...] = ()
        self.layout = Layout()
        self.sentences: list[Sentence] = []
        self.footnotes: dict[int, Footnote] = {}
        self.listed: list[Listed] = []
        self._asides: list[Sentence] = []
        # The level, text and line of each heading or question that has had no sentence under it yet.
        self._bare: list[tuple[int, str, int]] = []
        self._excerpts: list[Excerpt] = []
        self._problems: dict[Problem, None] = {}
        self._question = self._address_slug = ""
        self._faq_level = 0
        self._header: Sequence[str] = ()

    @property
    def in_faq(self) -> bool:
        return self._faq_level > 0

    @property
    def in_back_matter(self) -> bool:
        return self.section.lower() in furniture.BACK_MATTER

    @property
    def in_see_also(self) -> bool:
        return self.section.lower() == "see also"

    def is_title(self, marked: str) -> bool:
        """Whether this is the page's title again, or the title of a quirk's box."""
        return not self.section and not MARKER.search(marked) and words_of(marked) in (self.title, "Quirk")

    def served_at(self, url: str) -> None:
        """A slug does not always follow from the title, so the page's own address is asked first."""
        if not self._address_slug and (found := _ADDRESS.search(url)):
            self._address_slug = slugify(found[1])

    def restart(self) -> None:
        """What stands above the title is apart from the page, unless it cites a note."""
        self._end_sections(0)
        if not any(_notes(sentence) for sentence in self.sentences):
            above, self.sentences, self.section = self.sentences, [], ""
            self.layout.restart()
            self._set_aside(sentence for sentence in above if sentence.kind != "picture")

    def heading(self, marked: str, level: int, line: int = 1) -> None:
        text = words_of(marked)
        if not text and not MARKER.search(marked):
            return
        at_top = not self.section or not (self.title or any(map(_notes, self.sentences)))
        if level == 1 and at_top and slugify(self.title) in ("", slugify(text)):
            if not self.title:
                self.restart()
            self.title = text
        elif self.in_faq and level > self._faq_level:
            self.question(text, line)
        else:
            self._end_sections(0 if furniture.is_standard_heading(text) and level < 3 else level)
            self._faq_level = level if text.lower() in ("faq", "frequently asked questions") else 0
            self.section, self._question = "FAQ" if self.in_faq else text, ""
            self.layout.heading(self.section, level)
            if not furniture.is_standard_heading(self.section):
                self._bare.append((level, text, line))
        self._label(marked, line)

    def _end_sections(self, level: int) -> None:
        """A heading with no sentence under it is in no claim's place, so it is a sentence itself."""
        while self._bare and self._bare[-1][0] >= level:
            own_level, text, line = self._bare.pop()
            # Where levels are lost, it may be the heading above the one that follows.
            may_hold_next = own_level == level and not self.layout.shows_levels
            if not may_hold_next or furniture.reads_as_statement(text):
                self.aside(text, line)

    def aside(self, marked: str, line: int) -> None:
        """Words that stand outside the run of the page's text. They become its last sentences."""
        self._set_aside(split(unmark(marked, line)))

    def _set_aside(self, sentences: Iterable[Sentence]) -> None:
        for sentence in sentences:
            if _notes(sentence) or (re.search(r"\w", sentence.text) and not furniture.is_notice(sentence.text)):
                self._asides.append(self.layout.apart(replace(sentence, section=self.section)))
                self._check_count(sentence.line)

    def links(self, marked: str, addresses: Iterable[str], line: int) -> None:
        """A paragraph that is only links. It states nothing if they only name what they lead to."""
        if self.in_back_matter:
            self.prose(marked, line)
        elif self.title and not self.in_see_also and self.section.lower() not in furniture.NAVIGATION:
            named = slugify(" ".join(addresses))
            if any(word.removesuffix("s") not in named for word in slugify(words_of(marked)).split("-")):
                self.aside(marked, line)
        elif furniture.reads_as_statement(words_of(marked)) and not self.title:
            self.aside(marked, line)

    def _label(self, marked: str, line: int) -> None:
        """A heading or a table's header states nothing unless it cites a note. Then the note must answer for it."""
        if MARKER.search(marked):
            self.layout.paragraph()
            self._add(split(unmark(marked, line)), "prose")

    def question(self, marked: str, line: int) -> None:
        self._end_sections(_QUESTION_LEVEL)
        self._question = words_of(marked)
        self._bare.append((_QUESTION_LEVEL, self._question, line))
        self.layout.end_blocks()

    def prose(self, marked: str, line: int) -> None:
        passage = unmark(marked, line)
        if not passage.text and not passage.markers:
            return
        self.layout.paragraph()
        if self.in_back_matter and not passage.markers:
            for file in listed.SOURCE_FILE.finditer(passage.text):
                self.listed.append(Listed("sources", Citation("gml", file[0]), passage.line_at(file.start())))
            rest = listed.SOURCE_FILE.sub("", passage.text).strip(" -•")
            self._set_aside(s for s in split(MarkedPassage(line, rest)) if not self._is_boilerplate(s))
        elif self.in_see_also and not passage.text.endswith("."):
            self._relations(passage)
        elif self.in_faq and passage.text.endswith("?") and len(list(split(passage))) == 1 and not passage.markers:
            self.question(marked, line)
        else:
            self._add((s for s in split(passage) if not self._is_boilerplate(s)), "prose", self._question)

    def caption(self, marked: str, line: int, clip: str = "") -> None:
        """A clip's title, a full stop, and its description."""
        self.layout.figure()
        self._add((replace(sentence, clip=clip) for sentence in split(unmark(marked, line))), "caption")

    def picture(self, description: str, line: int) -> None:
        passage = unmark(description, line)
        self._add([cut(passage, 0, len(passage.text))], "picture")

    def row(self, cells: Sequence[str], line: int, header: Sequence[str] = (), *, infobox: bool = False) -> None:
        if header != self._header:
            self._header = header
            self._label(" | ".join(header).removesuffix(" | "), line)
        if infobox and self._is_standard_row(cells, line):
            return
        self.layout.row(() if infobox else tuple(header), infobox=infobox)
        notes: list[int] = []
        if len(cells) > 1 and not words_of(cells[-1]):
            notes, cells = [int(note) for note in MARKER.findall(cells[-1])], cells[:-1]
        joined = ""
        for cell in cells:
            joined += f" | {cell}" if words_of(cell) and words_of(joined) else cell
        passage = unmark(joined, line)
        context = "" if infobox else " | ".join(filter(None, map(words_of, header)))
        self._add([cut(passage, 0, len(passage.text), notes)], "infobox" if infobox else "row", context)

    def _is_standard_row(self, cells: Sequence[str], line: int) -> bool:
        """Reads an infobox's row that the site makes from a field that is no sentence in the page's source."""
        if MARKER.search("".join(cells)):
            return False
        label, _, value = " | ".join(filter(None, map(words_of, cells))).partition(" | ")
        if label in ("Object", "Objects") and _OBJECTS.fullmatch(value):
            self.objects = tuple(value.split(", "))
            return True
        field, citations = listed.quirk_field(label, value)
        self.listed += [Listed(field, citation, line) for citation in citations]
        is_status = label == "Status" and re.fullmatch(r"(?:GML|Oracle|[ +,])+", value) is not None
        return bool(citations) or is_status or (label, value) == ("Relations", "")

    def names_page(self, header: Sequence[str]) -> bool:
        """Whether this is an infobox's header: the page's title, or nothing, above the first section."""
        return not self.section and slugify(words_of(" ".join(header))) in ("", "quirk", slugify(self.title))

    def entry(self, number: int, text: str, line: int) -> None:
        """An entry of the references."""
        citation, rest = read_entry(text)
        self.define(number, citation, line)
        self.more_of_entry(number, rest, line)

    def more_of_entry(self, number: int, marked: str, line: int) -> None:
        """What a note says after its citation."""
        if (second := read_entry(words_of(marked))[0]).kind != "other":
            self.problem(f"note {number} also cites {second.key}, which is not checked; give it its own note", line)
        self.aside(marked, line)

    def define(self, number: int, citation: Citation, line: int) -> None:
        if earlier := self.footnotes.get(number):
            self.problem(
                f"note {number} is defined twice: on line {earlier.line} as {earlier.citation.key}, "
                f"and on line {line} as {citation.key}; keep one",
                line,
                number,
            )
        else:
            self.footnotes[number] = Footnote(number, citation, line)

    def excerpt(self, cites: str, code: str, line: int) -> None:
        citation = parse_citation(cites)
        if citation.kind == "gml":
            self._excerpts.append(Excerpt(citation, code, line))
        else:
            self.problem(f"an excerpt must name its lines as PATH:A-B, not {cites!r}", line)

    def problem(self, message: str, line: int, note: int | None = None) -> None:
        self._problems[Problem(message, line, note)] = None

    def finish(self) -> Page:
        self._end_sections(0)
        self.sentences += sorted(self._asides, key=lambda sentence: sentence.line)
        undefined: dict[int, int] = {}
        for sentence in self.sentences:
            for note in _notes(sentence):
                if note not in self.footnotes:
                    undefined.setdefault(note, sentence.line)
        if not (self.slug or self.footnotes or (self.title and (undefined or self.port_version))):
            raise NotAPageError(
                f"{self.origin}: not a wiki page: it has no footnotes; give the page's MDX, Markdown, HTML or text"
            )
        if not self.footnotes and len(undefined) >= _NOTES_OF_A_CUT_PAGE:
            raise InputError(f"{self.origin}: the page has markers but no references; save the whole page again")
        for note, line in undefined.items():
            self.problem(f"note {note} is cited but never defined; add it to the references", line, note)
        slug = self.slug or self._address_slug or slugify(self.title) or "untitled"
        return Page(
            slug=slug,
            title=self.title,
            origin=self.origin,
            sentences=tuple(_without_link(sentence, slug) for sentence in self.sentences),
            footnotes=tuple(self.footnotes[number] for number in sorted(self.footnotes)),
            date=self.date,
            port_version=self.port_version,
            objects=self.objects,
            listed=tuple(self.listed),
            excerpts=tuple(self._excerpts),
            problems=tuple(sorted(self._problems, key=lambda problem: problem.line)),
        )

    def _add(self, sentences: Iterable[Sentence], kind: SentenceKind, context: str = "") -> None:
        for sentence in sentences:
            if _notes(sentence) or re.search(r"\w", sentence.text):
                self._bare.clear()
                # An answer such as "Yes." says nothing without its question, so that is part of its wording.
                shape = shape_of(context + sentence.shape, ()) if kind == "prose" and context else sentence.shape
                found = replace(sentence, shape=shape, kind=kind, section=self.section, context=context)
                self.sentences.append(self.layout.placed(found, len(self.sentences)))
            self._check_count(sentence.line)

    def _check_count(self, line: int) -> None:
        if len(self.sentences) + len(self._asides) > MAX_SENTENCES:
            raise InputError(f"{self.origin}:{line}: more than the limit of {MAX_SENTENCES:,} sentences")

    def _is_boilerplate(self, sentence: Sentence) -> bool:
        if _notes(sentence):
            return False
        if verified := _VERIFIED.fullmatch(sentence.text[:200]):
            self.port_version, self.date = verified[1], _iso_date(verified[2] or "")
            return True
        if not self.section and sentence.text.lower().startswith("from the"):
            self.served_at(sentence.text.removesuffix("."))
        if self.section.lower() in furniture.NAVIGATION:
            return furniture.is_notice(sentence.text) or not furniture.reads_as_statement(sentence.text)
        return furniture.is_excerpt_caption(sentence.text) or (
            not self.section and furniture.stands_under_title(sentence.text)
        )

    def _relations(self, passage: MarkedPassage) -> None:
        """An entry that says more than a page's name becomes "Label: Name (note)"."""
        label = re.match(r"[^:,()]{1,40}: ", passage.text)
        prefix = label[0] if label else ""
        for entry in re.finditer(r"(?=[^\s,])(?:[^,(]++|\([^()]*+\)|\()++", passage.text[len(prefix) :]):
            start, end = entry.start() + len(prefix), entry.end() + len(prefix)
            found = cut(passage, start, end + passage.text.startswith(",", end))  # a marker may follow the comma
            if _notes(found) or "(" in found.text:
                text = prefix + entry[0]
                relation = cut(MarkedPassage(found.line, text), 0, len(text), _notes(found))
                self._add([replace(relation, links=found.links)], "relation")
            elif self.layout.shows_links and not (label and (found.links or not found.text[:1].islower())):
                self.aside(found.text, found.line)


def _notes(sentence: Sentence) -> list[int]:
    return [note for clause in sentence.clauses for note in clause.notes]


def _without_link(sentence: Sentence, slug: str) -> Sentence:
    """A link to a section of the same page names that page in some forms, and not in others."""
    if sentence.links and slug in sentence.links:
        return replace(sentence, links=tuple(link for link in sentence.links if link != slug))
    return sentence


def _iso_date(text: str) -> str:
    day = re.fullmatch(r"([0-9]{1,2}) ([A-Za-z]{3})[a-z]* ([0-9]{4})", text)
    if day and day[2].lower() in _MONTHS:
        return f"{day[3]}-{_MONTHS.index(day[2].lower()) + 1:02}-{int(day[1]):02}"
    return text
