"""Writes a page that was read as normal Markdown or as the wiki's HTML, so that formats can be compared.

The HTML follows the wiki's published structure. It is our rendering: no page that the real site served is at hand.
"""

import re
from dataclasses import replace
from html import escape
from itertools import groupby

MEDIA = "https://wiki.example/media"


def to_markdown(page, outer=None):
    def text(words):
        return re.sub(r"([\\`*_\[\]<>#&~])", r"\\\1", words)

    def marked(sentence):
        return _marked(sentence, text, lambda note: f"[^{note}]")

    def table(header, rows):
        lines = [header, ["---"] * len(header), *rows]
        return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)

    address = f"From the wiki.example wiki: <https://wiki.example/wiki/{page.slug}>."
    blocks = [f"# {text(page.title)}", address, *_verified(page)]
    for headings, question, kind, sentences in _blocks(page, outer):
        blocks += [f"{'#' * level} {text(words)}" for level, words in headings]
        blocks += [f"### {text(question)}"] * bool(question)
        lines, first = [marked(sentence) for sentence in sentences], sentences[0]
        if kind == "infobox":
            blocks.append(table([text(page.title), ""], [line.split(" | ") for line in lines]))
        elif kind == "row":
            header = [*map(text, _header(sentences)), ""]
            blocks.append(table(header, [_cells(row, text, lambda note: f"[^{note}]") for row in sentences]))
        elif kind == "caption":
            video = f"([video]({MEDIA}/clips/{first.clip}/clip.mp4))"
            blocks.append(f"**Clip: {lines[0]}** {' '.join(lines[1:])} {video}")
        elif kind == "picture":
            blocks += [f"![{line}]({MEDIA}/0.png)" for line in lines]
        elif kind == "relation":
            blocks.append("\n".join(f"- {line}" for line in lines))
        else:
            blocks += [" ".join(paragraph) for paragraph in _paragraphs(lines)]
    entries = [f"[^{note.number}]: {_entry(note.citation, '`{}`', '<q>{}</q>', str)}" for note in page.footnotes]
    return "\n\n".join([*blocks, "## References", "\n".join(entries)]) + "\n"


def to_html(page, outer=None):
    def marker(note):
        return f'<sup class="cite"><a href="https://wiki.example/wiki/{page.slug}#cite-{note}">[{note}]</a></sup>'

    def tag(name, parts, attributes=""):
        return "".join(f"<{name}{attributes}>{part}</{name}>" for part in parts)

    def heading(words, level=2):
        title = tag(f"h{level}", [escape(words)])
        return f'<div class="heading heading-{level}">{title}<a class="anchor" href="#x">#</a></div>'

    blocks = [tag("h1", [escape(page.title)]), tag("p", _verified(page))]
    for headings, question, kind, sentences in _blocks(page, outer):
        blocks += [heading(words, level) for level, words in headings]
        lines, first = [_marked(sentence, escape, marker) for sentence in sentences], sentences[0]
        if kind == "infobox":
            rows = [tag("th", [label]) + tag("td", cells) for label, *cells in (line.split(" | ") for line in lines)]
            blocks.append(f'<aside class="infobox"><table>{tag("tr", rows)}</table></aside>')
        elif kind == "row":
            head = tag("tr", [tag("th", [*map(escape, _header(sentences)), ""])])
            rows = tag("tr", [tag("td", _cells(row, escape, marker)) for row in sentences])
            blocks.append(f'<div class="table-wrap"><table><thead>{head}</thead><tbody>{rows}</tbody></table></div>')
        elif kind == "caption":
            video = f'<video src="{MEDIA}/clips/{first.clip}/clip.mp4">No video.</video>'
            caption = f"<figcaption><b>{lines[0]}</b> {' '.join(lines[1:])}</figcaption>"
            blocks.append(f'<figure class="clip" id="clip-{first.clip.replace("/", "-")}">{video}{caption}</figure>')
        elif kind == "picture":
            blocks += [f'<p><img src="0.png" alt="{line}"></p>' for line in lines]
        elif kind == "relation":
            blocks.append(f"<ul>{tag('li', lines)}</ul>")
        else:
            prose = tag("p", ["<!-- --> ".join(paragraph) for paragraph in _paragraphs(lines)])
            blocks.append(f'<dl class="faq"><dt>{escape(question)}</dt><dd>{prose}</dd></dl>' if question else prose)
    entries = [
        f'<li id="cite-{note.number}">{_entry(note.citation, "<code>{}</code>", "<q>{}</q>", escape)}</li>'
        for note in page.footnotes
    ]
    blocks += ["<section>", heading("References"), '<ol class="references">', *entries, "</ol></section>"]
    return (
        f"<!DOCTYPE html>\n<!-- saved from url=(0020)https://wiki.example -->\n<html><head><title>{escape(page.title)}"
        f' | Wiki</title><link rel="canonical" href="https://wiki.example/wiki/{page.slug}">'
        '<script>let a = "<p>Not 1 sentence.</p>"</script></head><body><header>The wiki.</header><main>'
        '<article><nav class="toc"><ol><li>Contents, in 2 parts.</li></ol></nav>\n' + "\n".join(blocks) + "</article>"
        "</main><footer>Made by 3 fans.</footer></body></html>\n"
    )


def content(page):
    """All that must be the same in every format. Lines are not, nor where a number came from.

    Nor is what stands around a sentence, which these writers do not keep.
    """
    around = dict.fromkeys(("headings", "block", "lead_in", "links"))
    sentences = [
        replace(s, line=1, **around, values=tuple(replace(v, stat="", stat_at="", stat_lines=()) for v in s.values))
        for s in page.sentences
    ]
    return page.slug, page.title, sentences, [(note.number, note.citation) for note in page.footnotes]


def _verified(page):
    return [f"Verified against the wiki.example port {page.port_version} on {page.date}."] * bool(page.port_version)


def _blocks(page, outer):
    """Runs of like sentences, each with the headings, by level, and the question that must stand above it.

    `outer` gives the headings above a section's own.
    """
    last = []
    for (section, kind, context, _), run in groupby(page.sentences, lambda s: (s.section, s.kind, s.context, s.clip)):
        path = list(enumerate([*(outer or {}).get(section, ()), section], 2)) if section else []
        yield [one for one in path if one not in last], context * (kind == "prose"), kind, list(run)
        last = path


def _paragraphs(lines):
    paragraph = []
    for line in lines:
        paragraph.append(line)
        if not line.endswith(".") or len(paragraph) == 3:
            yield paragraph
            paragraph = []
    yield from [paragraph] * bool(paragraph)


def _marked(sentence, text, marker):
    """The wiki puts a marker before the closing punctuation."""
    parts = []
    for clause in sentence.clauses:
        words = sentence.text[clause.start : clause.end]
        body = words.rstrip(".:") if clause is sentence.clauses[-1] else words
        parts += text(body), *map(marker, clause.notes), words[len(body) :]
    return "".join(parts)


def _header(rows):
    """A sentence's context leaves out a header's empty cells, such as the one above the rows' names."""
    names = rows[0].context.split(" | ")
    return [""] * (max(row.text.count(" | ") for row in rows) + 1 - len(names)) + names


def _cells(row, text, marker):
    if len(row.clauses) > 1:
        return [*_marked(row, text, marker).split(" | "), ""]
    return [*text(row.text).split(" | "), "".join(map(marker, row.clauses[0].notes))]


def _entry(citation, code, quoted, text):
    target = text(citation.target)
    if citation.row:
        rows = " ".join(quoted.format(text(row)) for row in citation.row.splitlines())
        return f"{rows}, docs/quirks.md §{target}"
    return {
        "gml": code.format(text(citation.key)),
        "replay": f"Replay {code.format(target)}",
        "clip": f"Clip {target}",
        "quirk": f"Quirk {target} (docs/quirks.md)",
        "room": f"Room {target}, as the room editor placed it",
    }.get(citation.kind, target)
