"""A page comes from the cache only while all that it was made from is unchanged."""

from importlib.machinery import ModuleSpec
from unittest.mock import Mock

import pytest

from engine import write_atomic
from tests.verifier.pages.samples import write_checkout
from verifier.pages import page_data, parse_page, stats
from verifier.pipeline import page_cache, pickles
from verifier.pipeline.page_cache import PageCache

PAGE = """\
---
slug: moth
title: Moth
---
It has <Stat id="moth.hp" />, and likes [[light]] and [[dark]].<Cite gml="objects/oMoth/create.gml:3" />

<Clip id="moth/lamp" />

<Clip id="moth/torn" />
"""
STATS = '{"entities": {"moth": {"stats": {"hp": {"value": 3}}}}}'


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    monkeypatch.setenv("WIKIPROOF_CACHE", str(tmp_path / "cache"))
    return write_checkout(tmp_path / "port")


@pytest.fixture
def parser(monkeypatch):
    monkeypatch.setattr(page_cache, "parse_page", spy := Mock(wraps=parse_page))
    return spy


def cached(checkout, text=PAGE, origin="moth.mdx", no_cache=False):
    return PageCache(no_cache).parse(text, origin, checkout)


def test_no_cache_parses_again_and_keeps_the_page_for_the_next_run(checkout, parser):
    pages = [cached(checkout, no_cache=no_cache) for no_cache in (True, True, False)]
    assert (parser.call_count, pages) == (2, [parse_page(PAGE, "moth.mdx", checkout)] * 3)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (page_data.STATS, STATS),
        (page_data.STATS, None),
        ("wiki/clips/moth/lamp.toml", 'title = "Moth and lamp"\ndescription = "The moth circles 3 times."'),
        ("wiki/clips/moth/lamp.toml", None),
        ("wiki/clips/moth/lamp.toml", "\0"),
        ("wiki/clips/moth/torn.toml", "\0"),
        ("site/content/wiki/light.mdx", "---\ntitle: Candle\n---\n"),
        ("site/content/wiki/dark.mdx", "---\ntitle: Shade\n---\n"),
    ],
)
def test_a_file_that_is_edited_added_or_removed_is_seen(checkout, name, content):
    before = cached(checkout)
    if content is None:
        (checkout / name).unlink()
    else:
        write_atomic(checkout / name, content)
    assert before != cached(checkout) == parse_page(PAGE, "moth.mdx", checkout)


def test_a_file_that_could_not_be_read_is_seen_once_it_has_gone(checkout):
    write_atomic(torn := checkout / "wiki/clips/moth/torn.toml", "\0")
    before = cached(checkout)
    torn.unlink()
    assert before != cached(checkout) == parse_page(PAGE, "moth.mdx", checkout)


def test_another_text_origin_or_checkout_is_seen(checkout):
    given = [(PAGE, "a", checkout), (PAGE + "\nIt bites.", "a", checkout), (PAGE, "b", checkout), (PAGE, "a", None)]
    assert [PageCache(False).parse(*one) for one in given] == [parse_page(*one) for one in given]


@pytest.mark.parametrize(("table", "key"), [(page_data.known_titles, "dark"), (stats.unit_patterns, "hit points")])
def test_a_change_to_the_bundled_titles_or_units_is_seen(checkout, monkeypatch, table, key):
    before = cached(checkout)
    monkeypatch.setitem(table(), key, "Other")
    assert before != cached(checkout) == parse_page(PAGE, "moth.mdx", checkout)


@pytest.mark.parametrize(
    ("name", "changed"),
    [("code_digest", lambda *_: "other"), ("find_spec", lambda name: ModuleSpec(name, None, origin=__file__))],
)
def test_other_code_or_another_parser_parses_again(checkout, parser, monkeypatch, name, changed):
    cached(checkout)
    monkeypatch.setattr(pickles, "_code", pickles._code.__wrapped__)
    monkeypatch.setattr(pickles, name, changed)
    cached(checkout)
    assert parser.call_count == 2
