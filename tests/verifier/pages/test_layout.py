"""What stands around a sentence: headings, block, lead-in and links."""

import pytest

from tests.verifier.pages.samples import FORMATS, MDX
from verifier.pages import parse_page

NESTED = """\
# Moth

## Old

### Wings

It has two.[^1] They come
in these colours:

- Grey, in the [Attic](https://wiki.example/wiki/attic#beams). Or [white](#wings).
- In the Cellar:
  - Black.
- Brown.

| Wing | Span |
| - | - |
| Left | 3 |

## New

| Wing | Span |
| - | - |
| Right | 4 |

[^1]: `objects/oMoth/create.gml:3`
"""
NESTED_HTML = """<html><h1>Moth</h1><h2>Old</h2><h3>Wings</h3>
<p>It has two.<sup class="cite">[1]</sup> They come in these colours:</p>
<ul>
<li>Grey, in the <a href="/wiki/attic#beams">Attic</a>. Or <a href="/wiki/moth#wings">white</a>.</li>
<li><p>In the Cellar:</p><ul><li>Black.</li></ul></li><li>Brown.</li></ul>
<table><tr><th>Wing</th><th>Span</th></tr><tr><td>Left</td><td>3</td></tr></table>
<h2>New</h2><table><tr><th>Wing</th><th>Span</th></tr><tr><td>Right</td><td>4</td></tr></table>
<ol class="references"><li>objects/oMoth/create.gml:3</li></ol></html>"""


@pytest.mark.parametrize("text", [NESTED, NESTED_HTML], ids=["markdown", "html"])
def test_headings_blocks_lead_ins_and_links(text):
    assert [(s.text[:5], s.headings, s.block, s.lead_in, s.links) for s in parse_page(text, "page").sentences] == [
        ("It ha", ("Old",), 1, -1, ()),
        ("They ", ("Old",), 1, -1, ()),
        ("Grey,", ("Old",), 2, 1, ("attic",)),
        ("Or wh", ("Old",), 2, 1, ()),
        ("In th", ("Old",), 2, 1, ()),
        ("Black", ("Old",), 2, 4, ()),
        ("Brown", ("Old",), 2, 1, ()),
        ("Left ", ("Old",), 3, -1, ()),
        ("Right", (), 4, -1, ()),
    ]


@pytest.mark.parametrize("name", FORMATS)
def test_each_format_gives_what_it_shows(name, moth_checkout):
    sentences = parse_page(FORMATS[name], "page", moth_checkout).sentences
    lede, rests, drawn, attic, cellar = (
        next(s for s in sentences if words in s.text) for words in ("worth", "rests", "drawn", "Attic", "Cellar")
    )
    assert lede.links == (None if name == "browser" else ("monster",))
    assert rests.headings == (None if name == "browser" else ())
    assert rests.block == drawn.block != attic.block == cellar.block
    assert (rests.block is None) == (name == "flattened")
    assert sentences[attic.lead_in] == sentences[cellar.lead_in] == drawn


def test_a_links_target_is_read_whatever_its_text(moth_checkout):
    page = parse_page(MDX.replace("[[monster|", "[[pet|"), "page", moth_checkout)
    assert [s.links for s in page.sentences if s.links] == [("pet",), ("light",), ("attic",), ("cellar",)]
