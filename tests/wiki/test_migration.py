"""The bundled claims give the same verdicts in format 2, judged from their recordings."""

import pytest
from click.testing import CliRunner

from verifier.claims.library import Library
from verifier.cli import main


def verdicts(result, slug):
    """A claim that is on two wordings, or twice on a page, may have gained a number."""
    keys = ("status", "footnotes", "expected", "observed", "acknowledged")
    claims = result.pages[slug]["claims"].values()
    rows = sorted((c["id"].split("--")[0].split(".")[0], *(str(c[key]) for key in keys)) for c in claims)
    return result.exit_code, result.pages[slug]["notes"], rows


@pytest.mark.parametrize("slug", ["city-of-gold", "golden-idol", "sacrifice-pit"])
def test_both_wordings_and_the_outline_keep_their_verdicts(verify, shared, slug):
    if Library.open().claim_file(slug).model.format > 1:
        pytest.skip("it is in format 2 already")
    pages = [shared / f"wiki/{slug}.txt", shared / f"port/site/content/wiki/{slug}.mdx"]
    before = [verdicts(verify(page, "--no-pictures"), slug) for page in (slug, *pages)]
    result = CliRunner().invoke(main, ["migrate", *map(str, pages), "--checkout", str(shared / "port")])
    assert result.exit_code == 0, result.output
    for page, expected in zip((slug, *pages), before, strict=True):
        assert verdicts(verify(page, "--no-pictures"), slug) == expected
