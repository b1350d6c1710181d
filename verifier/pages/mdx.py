"""The wiki's own source: front matter and an MDX body, read in the order that the wiki shows them."""

import re
from collections.abc import Iterator
from typing import Any, TypeVar

from engine import InputError, parse_yaml, suggest
from verifier.pages import listed
from verifier.pages.builder import PageBuilder, slugify
from verifier.pages.marked import mark_link, words_of
from verifier.pages.mdx_body import MdxReader, quirk_citation
from verifier.pages.mdx_syntax import without_comments
from verifier.pages.model import Citation, Listed
from verifier.pages.page_data import PageData
from verifier.pages.typography import clean

_OPENING = re.compile(r"\s*+---[ \t]*\n")
_CLOSING = re.compile(r"^---[ \t]*+$", re.MULTILINE)
_INFOBOX_RELATIONS = ("found_in", "part_of", "sold_in", "drops")
_FIELDS = (
    "slug", "title", "type", "categories", "objects", "lede", "hatnote", "infobox", "quirk", "relations", "clips",
    "faq", "sources", "verified", "aliases", "card", "spoiler",
)  # fmt: skip

Keys = tuple[str | int, ...]
T = TypeVar("T")


def read_mdx(text: str, page: PageBuilder, data: PageData) -> None:
    head, body = "", text
    if opening := _OPENING.match(text):
        if not (closing := _CLOSING.search(text, opening.end())):
            raise InputError(f"{page.origin}:1: the front matter has no end; close it with a line of ---")
        head, body = "\n" * opening[0].count("\n") + text[opening.end() : closing.start()], text[closing.end() :]
    reader = MdxReader(text, page, data)
    front = _FrontMatter(head, reader)
    front.read_top()
    reader.read(body, 1 + head.count("\n"))
    front.read_bottom()
    if front.problems:
        raise InputError(*front.problems)


class _FrontMatter:
    """Fields are named by their path of keys, in any letter case. A field of the wrong form is refused."""

    def __init__(self, text: str, reader: MdxReader) -> None:
        self.reader, self.page = reader, reader.page
        self.document, self.rows = parse_yaml(text, self.page.origin), text.split("\n")
        self.problems: dict[str, None] = {}

    def read_top(self) -> None:
        page = self.page
        page.title = words_of(self._text("title"))
        page.slug = slugify(self._text("slug"))
        page.objects = tuple(self._text(*keys) for keys in self._items("objects"))
        page.port_version, page.date = self._text("verified", "port"), self._text("verified", "date")
        self.reader.own_rows = [self._text(*keys) for keys in self._items("quirk", "rows")]
        for name in self._names():
            if name.lower() not in _FIELDS and (hint := suggest(name, _FIELDS)):
                page.problem(f"the front matter's {name} is not read{hint}", self._line(name))
        self._listed()
        self._paragraph("hatnote")
        self._paragraph("lede")
        for name in self._names("infobox"):
            self._infobox_field(name)
        for name in self._names("relations"):
            if name.lower() in _INFOBOX_RELATIONS:
                page.row([_label(name), ", ".join(self._relations(name))], self._line("relations", name), infobox=True)

    def read_bottom(self) -> None:
        self.page.heading("Gallery", 2)
        for keys in self._items("clips"):
            self.reader.place_clip(self._text(*keys), self._line(*keys))
        self.reader.add_captions()
        self.page.heading("FAQ", 2)
        for keys in self._items("faq"):
            self.page.question(self._inline(*keys, "q"), self._line(*keys, "q"))
            self._paragraph(*keys, "a")
        self.page.heading("See also", 2)
        for name in self._names("relations"):
            if name.lower() not in _INFOBOX_RELATIONS:
                for keys, entry in zip(self._items("relations", name), self._relations(name), strict=True):
                    self.page.prose(f"{_label(name)}: {entry}", self._line(*keys))

    def _listed(self) -> None:
        found: list[tuple[Keys, Citation]] = []
        for keys in self._items("sources"):
            found += [
                (keys, lines) for lines in listed.where(self._text(*keys)) or [Citation("gml", self._text(*keys))]
            ]
        for keys in self._items("quirk", "where"):
            if not (places := listed.where(self._text(*keys))):
                self.page.problem("the quirk's where names no lines; write PATH:N or PATH:A-B", self._line(*keys))
            found += [(keys[1:], lines) for lines in places]
        found += [(keys[1:], listed.pinned_by(self._text(*keys))) for keys in self._items("quirk", "pinned_by")]
        if entry := self._text("quirk", "entry"):
            found.append((("rows",), quirk_citation(entry, self.reader.own_rows)))
        for keys, citation in found:
            line = self._line(*keys) if keys[0] == "sources" else self._line("quirk", *keys)
            self.page.listed.append(Listed(str(keys[0]), citation, line))

    def _infobox_field(self, name: str) -> None:
        keys = "infobox", name
        line = self._line(*keys)
        if name.lower() == "image":
            self.page.picture(self._text(*keys, "alt"), line)
            return
        if not isinstance(self._find(keys)[1], dict):
            value = self._inline(*keys)
        elif stat := self._text(*keys, "stat") or self._text(*keys, "init"):
            attributes = {"id": stat, "at": self._text(*keys, "at"), "as": self._text(*keys, "as")}
            value = self.reader.stat(attributes, line, cited=True)
        else:
            value = self._inline(*keys, "text") + self._markers(*keys)
        self.page.row([_label(name), value], line, infobox=True)

    def _relations(self, name: str) -> Iterator[str]:
        for keys in self._items("relations", name):
            if isinstance(self._find(keys)[1], dict):
                title, note = self._link(*keys, "slug"), self._inline(*keys, "note")
                yield (f"{title} ({note})" if note else title) + self._markers(*keys)
            else:
                yield self._link(*keys)

    def _link(self, *keys: str | int) -> str:
        slug = self._text(*keys)
        return mark_link(slug) + self.reader.data.title(slug)

    def _markers(self, *keys: str | int) -> str:
        return "".join(self.reader.cite_lines(self._text(*at), self._line(*at)) for at in self._items(*keys, "cite"))

    def _paragraph(self, *keys: str | int) -> None:
        self.reader.paragraph(self._source(keys), self._line(*keys))

    def _inline(self, *keys: str | int) -> str:
        return self.reader.inline(self._source(keys), self._line(*keys))

    def _source(self, keys: Keys) -> str:
        """A folded value with its line ends back in, so that each of its sentences gets its own line."""
        text = self._text(*keys)
        words: list[str] = []
        first = last = self._line(*keys) - 1
        wanted = text.split()
        while len(words) < len(wanted) and last < len(self.rows):
            words += self.rows[last].split()
            last += 1
        return without_comments("\n".join(self.rows[first:last]) if words == wanted else text).strip()

    def _find(self, keys: Keys) -> tuple[Keys, Any]:
        """The keys as the file spells them, and their value; None where there is none."""
        spelt: Keys = ()
        value = self.document.data
        for key in keys:
            if isinstance(key, int):
                value = value[key]
            elif isinstance(value, dict):
                key = key if key in value else next((name for name in value if name.lower() == key), key)
                value = value.get(key)
            else:
                self._expect(spelt, value, dict)
                return spelt, None
            spelt += (key,)
        return spelt, value

    def _line(self, *keys: str | int) -> int:
        return self.document.value_line(self._find(keys)[0])

    def _text(self, *keys: str | int) -> str:
        return clean(self._expect(*self._find(keys), str))

    def _names(self, *keys: str | int) -> list[str]:
        return list(self._expect(*self._find(keys), dict))

    def _items(self, *keys: str | int) -> list[Keys]:
        """A lone value counts as a list of one."""
        value = self._find(keys)[1]
        if isinstance(value, list):
            return [(*keys, n) for n in range(len(value))]
        return [] if value is None else [keys]

    def _expect(self, keys: Keys, value: object, kind: type[T]) -> T:
        if isinstance(value, kind):
            return value
        if value is not None:
            wanted = "text; put it in quotes" if kind is str else "fields, written NAME: VALUE"
            name = ".".join(key for key in keys if isinstance(key, str)) or "the front matter"
            self.problems[f"{self.page.origin}:{self.document.line(keys)}: {name} must hold {wanted}"] = None
        return kind()


def _label(name: str) -> str:
    return clean(name).replace("_", " ").capitalize()
