"""A copy of the sample project to edit and verify."""

import json
import textwrap

from click.testing import CliRunner

from engine import project_checksum
from verifier.cli import main


class Cave:
    def __init__(self, folder):
        self.folder = folder
        self.page, self.claims = folder / "lantern-cave.md", folder / "claims/lantern-cave.yaml"

    def edit(self, path, old, new):
        file = self.folder / path
        text = file.read_text("utf-8")
        assert text.count(old) == 1, f"{old!r} is in {path} {text.count(old)} times"
        file.write_text(text.replace(old, new), "utf-8")

    def write(self, path, text):
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / path).write_text(textwrap.dedent(text), "utf-8")

    def recode(self, path, text):
        """Changes the game itself, which is then still the profile's game."""
        before = project_checksum(self.folder / "game")
        self.write(f"game/{path}", text)
        self.edit("claims/profile.yaml", before, project_checksum(self.folder / "game"))

    def state(self, sentence, cites, entry):
        """Makes the page this one sentence, with these citations and the claims of this entry."""
        notes = "".join(f"[^{number}]: {cite}\n" for number, cite in enumerate(cites, 1))
        self.write(self.page, f"# Lantern Cave\n\n{sentence}\n\n## References\n\n{notes}")
        body = textwrap.indent(textwrap.dedent(entry), "    ")
        self.write(self.claims, f"page: lantern-cave\nsentences:\n  - find: {sentence.split()[0]}\n{body}\n")
        return self.accept()

    def accept(self):
        return self.run("extract", self.page, "--accept", "--game", "game")

    def run(self, *arguments):
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

    def verify(self, *arguments, given=("lantern-cave.md", "--game", "game", "--checkout", "port")):
        """The command's result, with `report`, and the first page's `notes` and `claims` by number and id."""
        result = self.run("verify", *given, "--jobs", 1, *arguments)
        if (path := self.folder / "wikiproof-report/report.json").exists():
            result.report = json.loads(path.read_text("utf-8"))
            page = result.report["pages"][0]
            result.notes = {note["number"]: note for note in page["footnotes"]}
            result.statuses = {number: note["status"] for number, note in result.notes.items()}
            result.claims = {claim["id"]: claim for claim in page["claims"]}
        return result
