"""docs/findings.md holds the list that the recordings give. `python -m tests.wiki.test_findings_doc` writes it."""

from functools import cache
from pathlib import Path

from verifier.observe.workspace import Options, Workspace
from verifier.pipeline.verification import Verification
from verifier.reports.findings_list import findings_list

DOC = Path(__file__).resolve().parents[2] / "docs/findings.md"
START = "<!-- Generated from the recordings by `python -m tests.wiki.test_findings_doc`. -->\n\n"
END = "\n<!-- End of the generated list. -->\n"


@cache
def recorded_report():
    return Verification.of(Workspace(Options())).report()


def current_text():
    text = DOC.read_text("utf-8")
    return text[: text.index(START)] + START + findings_list(recorded_report()) + text[text.index(END) :]


def test_the_list_is_current_with_the_recordings(no_game):
    assert DOC.read_text("utf-8") == current_text(), "run `python -m tests.wiki.test_findings_doc`"


if __name__ == "__main__":
    DOC.write_text(current_text(), "utf-8", newline="\n")
