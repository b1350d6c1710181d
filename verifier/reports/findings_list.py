"""findings.md: every finding, as a list that the wiki's editors can work through. It quotes only the words at fault."""

from verifier.judge.findings import findings_of
from verifier.reports import wording
from verifier.reports.markdown import finding_item, markdown_text
from verifier.verdicts import Report


def findings_list(report: Report) -> str:
    """A finding stands under the page of its first place."""
    findings = findings_of(report)
    lines = [f"{wording.findings_text(findings)}. {wording.Tally.of(wording.all_footnotes(report)).text('footnote')}."]
    for page in report.pages:
        if own := [finding for finding in findings if finding.places[0].page == page.page.slug]:
            lines += ["", f"## {markdown_text(page.page.title or page.page.slug)}", ""]
            lines += [f"- {finding_item(finding)}" for finding in own]
    if caveats := wording.caveats(report):
        lines += ["", "## Caveats", "", "These statements pass, with a measured exception.", ""]
        lines += [f"- {markdown_text(caveat)}" for caveat in caveats]
    return "\n".join(lines) + "\n"
