"""Measures the rules on pages, whether or not they have claim files.

    python tests/verifier/extract/measure.py PAGE ... [--checkout DIR] [--mutate]

It prints how many of the sentences that hold a value get a pass or a fail from play. With --mutate it then changes each
value that passed, in several ways, and lists every change that does not fail.
"""

import argparse
import re
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

from verifier.extract.extractor import Extractor
from verifier.judge.claims import judge_claims
from verifier.observe.bound import BoundPage
from verifier.observe.observer import Observer
from verifier.observe.workspace import Options, Workspace
from verifier.pages import make_sentence, read_page
from verifier.pages.model import Clause


def judged(extractor, page, only=None):
    """The verdicts of each sentence's extracted claims."""
    page, bindings = extractor.bindings(page, None if only is None else lambda s, _: s is page.sentences[only])
    bound = BoundPage(page, tuple(bindings))
    requests = [request for request in bound.requests() if not request.experiment.story]
    answers = Observer(extractor.inputs).observe(requests)
    observed = {request.experiment.key: answer for request, answer in zip(requests, answers, strict=True)}
    return {b.sentence: [one.verdict for one in judge_claims(bound, b, observed, 1)] for b in bindings}


def wrong_texts(page, sentence, value):
    """A near miss, and like values from elsewhere on the page: those are the likeliest to be in the code."""
    if value.kind == "message":
        near = value.text[:-2] + 'X"'
    elif value.kind == "odds":
        near = f"1 in {round(1 / value.value) + 1}"
    elif value.kind == "ordinal":
        near = "ninth"
    else:
        near = "$" * value.text.startswith("$") + f"{value.value + 1:,.10g}"

    def alike(other):
        plain = other.kind != "number" or re.match(r"\$?\d", other.text)
        return plain and (other.kind, other.text[0] == "$") == (value.kind, value.text[0] == "$")

    others = [other for one in (sentence, *page.sentences) for other in one.values if alike(other)]
    # A message's first line is still a true quotation of it.
    wrong = [other for other in others if not f"{value.value} ".startswith(f"{other.value} ")]
    return [near, *list(dict.fromkeys(other.text for other in wrong))[:2]]


def edited(sentence, at, text, keep_stat):
    """The sentence with other text for one value, which was a Stat and stays one, or is now typed in."""
    old = sentence.values[at]
    new = make_sentence(sentence.text[: old.start] + text + sentence.text[old.end :])
    if len(new.values) != len(sentence.values):
        return None
    values = [
        replace(value, stat=was.stat, stat_at=was.stat_at, stat_lines=was.stat_lines)
        if keep_stat or was.stat != old.stat
        else value
        for value, was in zip(new.values, sentence.values, strict=True)
    ]

    def moved(offset):
        return offset + (len(text) - len(old.text)) * (offset > old.start)

    clauses = tuple(Clause(moved(clause.start), moved(clause.end), clause.notes) for clause in sentence.clauses)
    return replace(sentence, text=new.text, shape=new.shape, values=tuple(values), clauses=clauses)


def mutants(extractor, page, verdicts):
    """For each change to a value that passed: whether it stayed a Stat, its status, and the sentence."""
    for index, sentence in enumerate(page.sentences):
        spans = {span for verdict in verdicts.get(index, ()) if verdict.status == "pass" for span in verdict.spans}
        for at, value in enumerate(sentence.values):
            for text in wrong_texts(page, sentence, value) if (value.start, value.end) in spans else ():
                for keep_stat in (True, False) if value.stat else (True,):
                    if new := edited(sentence, at, text, keep_stat):
                        copy = replace(page, sentences=(*page.sentences[:index], new, *page.sentences[index + 1 :]))
                        span = new.values[at].start, new.values[at].end
                        found = [v.status for v in judged(extractor, copy, index)[index] if span in v.spans]
                        yield not keep_stat, found[0] if found else "unchecked", new.text


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="+")
    parser.add_argument("--checkout", type=Path)
    parser.add_argument("--mutate", action="store_true")
    arguments = parser.parse_args()
    extractor = Extractor(Workspace(Options(checkout=arguments.checkout, live=True)))
    decided, total, changes = 0, 0, Counter()
    for source in arguments.pages:
        page = read_page(source, arguments.checkout)
        verdicts = judged(extractor, page)
        count = sum(any(v.status in ("pass", "fail") for v in found) for found in verdicts.values())
        decided, total = decided + count, total + len(verdicts)
        print(f"{page.slug}: {count} of {len(verdicts)}")
        for index, found in verdicts.items():
            for verdict in (verdict for verdict in found if verdict.status == "fail"):
                print(f"  fail: {page.sentences[index].text}\n    {verdict.reason}")
        for typed, status, text in mutants(extractor, page, verdicts) if arguments.mutate else ():
            changes["Stats replaced by a typed value" if typed else "values changed in place", status] += 1
            if status != "fail":
                print(f"  {status} after a change{' to a typed value' * typed}: {text}")
    print(f"{decided} of {total} sentences with a value get a pass or a fail: {100 * decided // max(total, 1)}%")
    for (kind, status), count in sorted(changes.items()):
        print(f"{kind}: {count} {status}")
    return int(any(status == "pass" for _, status in changes))


if __name__ == "__main__":
    sys.exit(main())
