"""Reports built by hand, about a made-up game."""

import io
from dataclasses import replace

from verifier.pages.model import Citation, Clause, Footnote, Page, Sentence
from verifier.reports import Picture
from verifier.verdicts import (
    Agreement,
    Check,
    DecidingRun,
    FootnoteVerdict,
    Moment,
    PageVerdict,
    Release,
    ReleaseEvidence,
    Report,
    Sample,
    Subject,
    Verdict,
    worst,
)

PATH = "objects/oLamp/step.gml"
SOURCES = {PATH: "if (lit)\n{\n\tfuel -= 1;\n\tif (fuel < 0) alarm[0] = 60;\n}\nelse glow = 0;\n"}
SUBJECT = Subject("Lantern Cave", "2.0", "Lantern Cave is copyright its makers.")
AGREED = (Agreement("walk.txt", 900), Agreement("burn.txt", 300))
DISAGREED = (Agreement("walk.txt", 900), Agreement("burn.txt", 300, "oLamp.x differs", 212))
NASTY = (
    "<script>alert(1)</script> [x](http://a.b) | **b** `c` \x1b[31m\x00\u202e\udc80 &amp; 100%\n::error::x ##[group]"
)


def sentence(*parts, section="Fuel", line=1, kind="prose"):
    """Each part is a clause's text, or its text and the notes that follow it."""
    text, clauses = "", []
    for part in parts:
        words, *notes = (part,) if isinstance(part, str) else part
        clauses.append(Clause(len(text), len(text) + len(words), tuple(notes)))
        text += words
    return Sentence(text, "0" * 8, (), tuple(clauses), section, line, kind)


def page_of(claims, sentences=(), slug="lamp", title="Lamp", citations=None, origin="lamp.md"):
    numbers = sorted({number for claim in claims for number in claim.footnotes} | set(citations or ()))
    notes = [Footnote(n, (citations or {}).get(n, Citation("gml", PATH, 1, n)), 40 + n) for n in numbers]
    verdicts = []
    for note in notes:
        own = [claim for claim in claims if note.number in claim.footnotes]
        status = worst(claim.status for claim in own)
        first = next((claim for claim in own if claim.status == status), None)
        reason, known = (first.reason, bool(first.acknowledged)) if first else ("nothing cites it", False)
        ids = tuple(claim.id for claim in own)
        verdicts.append(FootnoteVerdict(note.number, note.citation.key, status, reason, ids, known))
    page = Page(slug, title, origin, tuple(sentences), tuple(notes), "2026-01-05")
    return PageVerdict(page, tuple(verdicts), tuple(claims))


def claim(name, status="pass", *footnotes, **more):
    more = {"method": "played", "evidence": "live", "reason": f"{name} is so", **more}
    return Verdict(name, status, footnotes=footnotes, **more)


def report_of(*claims, release=None, modified=False):
    page = page_of(claims)
    if release:
        page = replace(page, footnotes=tuple(replace(note, release=ReleaseEvidence(1)) for note in page.footnotes))
    return Report(replace(SUBJECT, release=release, modified=modified), (page,))


def lamp_page(slug="lamp", title="Lamp"):
    """One of everything."""
    sentences = [
        sentence("The lamp lights the cave.", section="", line=3),
        sentence(("A full lamp burns for 300 steps", 2), (", and goes dark 60 steps after that", 3), ".", line=7),
        sentence(("One level in 8 has a spare", 4), ", always near the door.", section="Finding one", line=11),
        sentence("Shop | $250", section="Finding one", line=14, kind="row"),
        sentence(("Bats keep away from it", 5), ".", section="Bats", line=18),
        sentence(("It floats", 6), ".", section="Bats", line=19),
    ]
    claims = [
        claim("burn-time", "pass", 2, about="how long the fuel lasts", sentence=1, spans=((22, 25),), expected=300.0,
              observed=300.0, lines_run=(f"{PATH}:1",), reason="the page says 300 steps, and the game took 300"),
        claim("dark-gap", "fail", 3, about="the wait before the dark", sentence=1, spans=((47, 49),), expected=60.0,
              observed=59.0, reason=f"the page says 60 steps; the game took 59 (frames 300 to 359, {PATH}:4)",
              acknowledged="the alarm is counted down in the step that sets it", method="staged",
              checks=(Check("gap is wait", False, 60.0, 59.0),), deciding_run=DecidingRun(frame=359),
              timeline=(Moment(300, "fuel runs out", f"{PATH}:3"), Moment(359, "the lamp goes dark")),
              lines_run=(f"{PATH}:4", f"{PATH}:3", f"{PATH}:1"), source="claims/lamp.yaml:12",
              command="wikiproof check lamp.md 3"),
        claim("spare-odds", "pass", 4, about="the odds of a spare", sentence=2, spans=((0, 14),), method="sampled",
              expected="1 in 8", observed="248 of 2,000",
              checks=(Check("share is odds", True, case="area 1", sample=Sample(248, 2000, 0.104, 0.146)),)),
        claim("price", "fail", about="the price in a shop", sentence=3, spans=((7, 11),), expected=250, observed=200,
              reason="the page says $250; the game asked $200", source="claims/lamp.yaml:30",
              command="wikiproof check lamp.md price"),
        claim("bats", "stale", 5, about="bats avoid the light", sentence=4, reason="the sentence was reworded"),
        claim("floats", "error", 6, about="it floats", sentence=5, reason="frame 3: unknown variable depth2"),
    ]  # fmt: skip
    citations = {1: Citation("room", "rCave"), 3: Citation("gml", PATH, 1, 6), 6: Citation("replay", "float.txt")}
    return page_of(claims, sentences, slug, title, citations)


def lamp_report(**subject):
    return Report(replace(SUBJECT, **subject), (lamp_page(),), ("Played on two cores.",), {"total": 1.23456})


def released(basis="runner", version="v0.3.1", replays=AGREED):
    return Release(version, basis, replays)


def outline_of(report):
    pages = []
    for one in report.pages:
        sentences = tuple(replace(sentence, text="") for sentence in one.page.sentences)
        claims = tuple(replace(claim, evidence="recorded") for claim in one.claims)
        pages.append(replace(one, page=replace(one.page, sentences=sentences), claims=claims, outline=True))
    return replace(report, pages=tuple(pages))


def nasty_report(text=NASTY):
    """Markup and control characters in every field that a user can fill."""
    kinds = (("a", "fail", (1,), ""), ("b", "fail", (), text), ("c", "unchecked", (2,), ""))
    claims = [
        claim(text + name, status, *notes, reason=text, about=text, expected=text, observed=text, sentence=0,
              spans=((2, 9),), source=text, command=text, acknowledged=known, checks=(Check(text, False, case=text),),
              timeline=(Moment(1, text, text),))
        for name, status, notes, known in kinds
    ]  # fmt: skip
    cites = {1: Citation("gml", text, 1, 1)}
    page = page_of(claims, [sentence((text, 1), (text, 2), section=text)], f"../{text}", text, cites, text)
    release = Release(text, "runner", (Agreement(text, 1, text),))
    return Report(Subject(text, text, text, release=release), (replace(page, warnings=(text,)),), (text,))


def picture(clip=False):
    from PIL import Image

    frames = [Image.new("RGB", (320, 240), (90 + 40 * index, 60, 20)) for index in range(2)]
    still, moving = io.BytesIO(), io.BytesIO()
    frames[0].save(still, "PNG")
    frames[0].save(moving, "WEBP", save_all=True, append_images=frames[1:], lossless=True)
    return Picture(still.getvalue(), moving.getvalue() if clip else None, "Frame 359")
