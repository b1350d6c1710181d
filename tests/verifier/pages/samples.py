"""One small page about a made-up game, written in each format, and the checkout that its MDX needs."""

import json

from engine import write_atomic

MARKDOWN = """\
# Moth

Verified against the wiki.example port v0.2.1 on 3 March 2026.

The Moth is a [monster](https://wiki.example/wiki/monster) worth $5,000.

![A grey moth](moth.png)

| Moth | |
| --- | --- |
| Health | 2 hit points[^1] |

## Flight

It rests for 20–50 steps[^2], then says "NO LAMP... NO FUN!" and flies[^3][^2]. It's drawn to the
Lamp one time in 8.

| Area | Chance | |
| --- | --- | --- |
| The Attic | 1 in 10 for each beam | [^4] |
| The Cellar | Never | [^4] |

**Clip: Moth and lamp.** The moth circles twice. ([video](https://wiki.example/clips/moth/lamp/clip.mp4))

- It can't swim[^5].
- The third one bites.

## FAQ

### Is it fast?

Yes. It flies at 4.5 pixels per step.

## References

[^1]: `objects/oMoth/create.gml:3`
[^2]: [`objects/oMoth/step.gml:4-9`](https://wiki.example/source#L4-L9)
[^3]: Clip moth/lamp
[^4]: Replay `fidelity/replays/attic.txt`
[^5]: Quirk 1 (docs/quirks.md)

### Source code

- `objects/oMoth/step.gml`
"""

FLATTENED = " ".join(MARKDOWN.split())

BROWSER_TEXT = """\
Moth wiki

Moth

Verified against the wiki.example port v0.2.1 on .

The Moth is a monster worth $5,000.

Moth
Health2 hit points[1]

Flight

#

It rests for 20–50 steps [2], then says "NO LAMP... NO FUN!" and flies [3] [2]. It's drawn to the Lamp one time in 8.

AreaChance
The Attic1 in 10 for each beam[4]
The CellarNever[4]

Moth and lamp. The moth circles twice.

  • It can't swim [5].
  • The third one bites.

FAQ

#
Is it fast?

Yes. It flies at 4.5 pixels per step.

References

#
  1. objects/oMoth/create.gml:3
  2. objects/oMoth/step.gml:4-9
  3. Clip moth/lamp
  4. Replay fidelity/replays/attic.txt
  5. Quirk 1 (docs/quirks.md)

Source code

  • objects/oMoth/step.gml
"""

MDX = """\
---
slug: moth
title: Moth
objects: [oMoth]
lede: >-
  The Moth is a [[monster|monster]] worth <Stat id="moth.value" at="1" />.
infobox:
  image: { sprite: sMoth, alt: "A grey moth" }
  health: { stat: moth.hp }
clips: [moth/lamp]
faq:
  - q: Is it fast?
    a: >-
      Yes.
      It flies at <Stat id="moth.speed" />.
verified: { port: v0.2.1, date: 2026-03-03 }
---

## Flight

It rests for <Stat id="moth.rest" /> <Cite
gml="objects/oMoth/step.gml:4-9" />, then says "NO LAMP... NO FUN!" and flies <Cite clip="moth/lamp" />
<Cite gml="objects/oMoth/step.gml:4-9" />. It's drawn to the [[light#lure]] one time in 8. {/* Not 9.

Checked twice. */}

| Area | Chance | |
| --- | --- | --- |
| [[attic\\|The Attic]] | 1 in 10 for each beam | <Cite replay="fidelity/replays/attic.txt" /> |
| The [[cellar]] | Never | <Cite replay="fidelity/replays/attic.txt" /> |

<Clip id="moth/lamp" />

- It can't swim <Cite quirk="1" row="Moths sink, if x > 1." />.
- The third one bites.
"""

HTML = """\
<!DOCTYPE html>
<html><head><title>Moth | Wiki</title><style>p { margin: 0 }</style></head>
<body><header><h1>Our wiki</h1><p>It has 200 pages.</p></header><main><article>
<header><h1>Moth</h1><p>Verified against the wiki.example port <a href="/v">v0.2.1</a> on <time
datetime="2026-03-03"></time>.</p></header>
<aside class="infobox"><table><tr><th colspan="2">Moth</th></tr>
<tr><td colspan="2"><img src="moth.png" alt="A grey moth"></td></tr>
<tr><th>Health</th><td>2 hit points<sup class="cite"><a href="#cite-1">[1]</a></sup></td></tr></table></aside>
<div class="lede"><p>The Moth is a <a class="wikilink" href="/wiki/monster">monster</a> worth <!-- -->
<data value="5000" data-cite="objects/oMoth/create.gml:4 objects/oMoth/create.gml:5">$5,000</data>.</p></div>
<nav class="toc"><ol><li><a href="#flight">1 Flight</a></li></ol></nav>
<div class="heading heading-2"><h2 id="flight">Flight</h2><a class="anchor" href="#flight">#</a></div>
<p>It rests for 20&ndash;50&nbsp;steps <sup class="cite"><a href="#cite-2">[2]</a></sup>, then says &quot;NO LAMP...
NO FUN!&quot; and flies <sup class="cite"><a href="#cite-3">[3]</a></sup> <sup class="cite">[2]</sup>.
It&#x27;s drawn to the Lamp one time in 8.</p>
<div class="table-wrap"><table><thead><tr><th>Area</th><th>Chance</th><th></th></tr></thead><tbody>
<tr><td>The Attic</td><td>1 in 10 for each beam</td><td><sup class="cite"><a href="#cite-4">[4]</a></sup></td></tr>
<tr><td>The Cellar</td><td>Never</td><td><sup class="cite"><a href="#cite-4">[4]</a></sup></td></tr>
</tbody></table></div>
<figure class="clip" id="clip-moth-lamp"><video src="Moth_files/clip.mp4">Cannot play.</video>
<figcaption><strong>Moth and lamp.</strong> The moth circles twice.</figcaption></figure>
<ul><li>It can't swim <sup class="cite"><a href="#cite-5">[5]</a></sup>.</li><li>The third one bites.</li></ul>
<div class="heading heading-2"><h2 id="faq">FAQ</h2><a class="anchor" href="#faq">#</a></div>
<dl class="faq"><div><dt>Is it fast?</dt><dd><p>Yes. It flies at 4.5 pixels per step.</p></dd></div></dl>
<section><div class="heading heading-2"><h2 id="references">References</h2></div>
<ol class="references">
<li id="cite-1"><code>objects/oMoth/create.gml:3</code></li>
<li id="cite-2"><a href="/source#L4-L9"><code>objects/oMoth/step.gml:4-9</code></a></li>
<li id="cite-3">Clip <a href="#clip-moth-lamp">moth/lamp</a></li>
<li id="cite-4">Replay <code>fidelity/replays/attic.txt</code>, which the clip <q>Moth and lamp</q> plays</li>
<li id="cite-5"><q>Moths sink, if x &gt; 1.</q>, docs/quirks.md §1</li>
</ol>
<div class="heading heading-3"><h3>Source code</h3></div>
<ul class="sources"><li><code>objects/oMoth/step.gml</code></li></ul></section>
<nav class="navbox"><p>There are 12 monsters.</p></nav></article></main><footer>Made by 3 fans.</footer></body></html>
"""

FORMATS = {"markdown": MARKDOWN, "flattened": FLATTENED, "browser": BROWSER_TEXT, "mdx": MDX, "html": HTML}

STATS = {
    "format": 1,
    "room_speed": 30,
    "entities": {
        "moth": {
            "stats": {
                "hp": {"value": 2, "unit": "hit points", "at": ["objects/oMoth/create.gml:3"]},
                "value": {"table": [{"at": 1, "value": 5000}, {"at": 0, "value": 1}], "unit": "$"},
                "speed": {"value": 4.5, "unit": "px/step"},
                "rest": {"min": 20, "max": 50, "unit": "steps"},
                "rise": {"min": 3, "max": 6, "unit": "px/step, up"},
                "bite": {"value": 1, "unit": "hearts"},
                "turn": {"value": 100, "unit": "1 in N per step"},
                "drag": {"value": 0.2, "unit": "per step"},
                "clock": {"value": 150000},
                "sum": {"unit": "hearts"},
            }
        }
    },
    "objects": {
        "oMoth": {
            "init": {
                "phase": {"range": {"min": 0, "max": 2, "integer": False}, "at": "objects/oMoth/create.gml:7"},
                "wings": {"range": {"min": 0, "max": 2, "integer": True}},
                "type": {"value": "Moth"},
                "state": {"value": 0, "changed_later": True},
            }
        }
    },
}


def write_checkout(folder):
    write_atomic(folder / "site/content/wiki-data/stats.json", json.dumps(STATS))
    write_atomic(folder / "site/content/wiki/moth.mdx", MDX)
    write_atomic(folder / "site/content/wiki/light.mdx", "---\nslug: light\ntitle: Lamp\n---\n")
    write_atomic(
        folder / "wiki/clips/moth/lamp.toml", 'title = "Moth and lamp"\ndescription = "The moth circles twice."'
    )
    return folder


def cited_text(sentence):
    """The sentence with each clause's notes after it."""
    return "".join(sentence.text[c.start : c.end] + "".join(f"[{n}]" for n in c.notes) for c in sentence.clauses)


def meaning(page):
    """What verdicts depend on. A browser's copy has no pictures, so they are left out."""
    sentences = [
        (s.shape, s.kind, s.section, s.clip, [value.value for value in s.values], [c.notes for c in s.clauses])
        for s in page.sentences
        if s.kind != "picture"
    ]
    return page.slug, sentences, [(note.number, note.citation.key) for note in page.footnotes]
