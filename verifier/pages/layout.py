"""What stands around each sentence: the headings above it, its paragraph, list or table, and what introduces that."""

from collections.abc import Hashable
from dataclasses import replace

from verifier.pages.model import Sentence


class Layout:
    """Follows a page in reading order. A reader keeps `depth`, the number of lists that it is inside, up to date.

    It also turns off each `shows_` flag for what its format has lost.
    """

    def __init__(self) -> None:
        self.depth = 0
        self.shows_levels = self.shows_links = self.shows_paragraphs = self.shows_nesting = True
        self._headings: list[tuple[int, str]] = []
        self._block = self._apart = 0
        self._open: Hashable = None
        self._lead_in = -1
        # The index of the latest sentence of prose at each depth.
        self._latest: dict[int, int] = {}
        self._introduces_next = False

    def heading(self, text: str, level: int) -> None:
        self._headings = [*(above for above in self._headings if above[0] < level), (level, text)]
        self.end_blocks()

    def restart(self) -> None:
        self._headings.clear()
        self.end_blocks()

    def end_blocks(self) -> None:
        """Nothing that came before introduces what follows."""
        self._open, self._lead_in = None, -1
        self._latest.clear()

    def paragraph(self) -> None:
        """A paragraph, or an item of a list."""
        self._enter("list" if self.depth else None)
        self._lead_in = self._latest.get(self.depth - 1, -1)

    def row(self, header: Hashable, *, infobox: bool) -> None:
        if infobox:
            self._latest.clear()
        self._enter("list" if self.depth else (infobox, header))
        self._lead_in = self._latest.get(self.depth, -1)

    def figure(self) -> None:
        """A clip's caption. Not every form of a page has it, so it parts no list or table from its lead-in."""
        if not self.depth:
            self._enter(None)

    def _enter(self, block: Hashable) -> None:
        if block is None or block != self._open:
            self._block += 1
            if self._open is not None and not self._introduces_next:
                self._latest.clear()
        self._open, self._introduces_next = block, False

    def apart(self, sentence: Sentence) -> Sentence:
        """The sentence as a paragraph of its own, which changes nothing for those around it."""
        self._apart -= 1
        headings = tuple(text for _, text in self._headings[:-1]) if self.shows_levels else None
        links = sentence.links if self.shows_links else None
        return replace(sentence, headings=headings, block=self._apart, lead_in=-1, links=links)

    def placed(self, sentence: Sentence, index: int) -> Sentence:
        """The sentence with its surroundings. `index` is its place among the page's sentences."""
        if sentence.kind == "prose":
            self._latest = {depth: at for depth, at in self._latest.items() if depth < self.depth}
            self._latest[self.depth] = index
            self._introduces_next = not self.shows_nesting and sentence.text.endswith(":")
            if self._introduces_next:
                # The list may have ended, or have another inside it. Either way, this introduces what follows.
                self._latest[0] = index
        return replace(
            sentence,
            headings=tuple(text for _, text in self._headings[:-1]) if self.shows_levels else None,
            block=self._block if self.shows_paragraphs or sentence.kind != "prose" else None,
            lead_in=self._lead_in if sentence.kind in ("prose", "row") else -1,
            links=sentence.links if self.shows_links else None,
        )
