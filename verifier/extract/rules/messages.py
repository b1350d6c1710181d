"""Quoted messages. The words round a quotation say which message it is; its own words never do."""

import re
from collections.abc import Iterator

from engine import syntax
from verifier.extract.attempts import Found, Unsure, Values, happened
from verifier.extract.code import Code, assignment
from verifier.extract.lexicon import objects_in, settings_in
from verifier.extract.reading import Proposal, Reading, first_sure
from verifier.extract.staging import WAIT_FOR_ALARM, Staging, given_for
from verifier.language.index import Site
from verifier.pages.quantities import Quantity

_SPOKEN = r"(?:messages?|says?|saying|said|reads?|shows?|announces?|\bwith|\bfirst|\w's)(?: is| again)?[,:]? \(?"
_CONTINUED = re.compile(r"(?:[^,\"]{0,60}, | )(?:and |or |then |after |and then |followed by |or, [^,\"]+, )")
_ABOUT_CODE = r"\b(?:code|comment|sign|type|row|label|button|menu)s?\b[^,;:\"]*"
_OPENING = r"(?:(?:opens|starts|loads|begins) with(?: the message)?|(?:level's|its) message(?: is)?)[,:]? "


def propose(reading: Reading, quantity: Quantity) -> Proposal | None:
    if quantity.unit != "message" or not reading.variables.message:
        return None
    if quantity not in (quotes := _spoken(reading)):
        raise Unsure("the words do not say that the game shows it as a message")
    sites = [site for site in reading.cited(quantity) if text_of(reading.code, site)]
    if not sites:
        return _level_message(reading, quantity, quotes)
    clause = next(clause for clause in reading.sentence.clauses if clause.start <= quantity.start < clause.end)
    heads = [quote for quote in quotes if not _line_before(reading, quote)]
    alone = sum(clause.start <= quote.start < clause.end for quote in heads) == 1

    def shown(site: Site) -> Proposal:
        event = reading.code.effect(site)
        return _proposal(reading, quantity, event, reading.reach(site, _lines(reading, event), _stays), str(site))

    return first_sure(shown, _chosen(reading, _line_before(reading, quantity) or quantity, sites, alone))


def text_of(code: Code, site: Site) -> str:
    """The first line of a message, if the statement sets one to fixed words."""
    node = assignment(site)
    shows = node and any(code.writes(site, line, ["="]) for line in code.vocabulary.variables.message[:1])
    return node.value.value if shows and node and isinstance(node.value, syntax.String) else ""


def _spoken(reading: Reading) -> list[Quantity]:
    quotes: list[Quantity] = []
    for quote in (quantity for quantity in reading.quantities if quantity.unit == "message"):
        goes_on = quotes and _CONTINUED.fullmatch(reading.text, quotes[-1].end, quote.start)
        cued = quote.preceded(_SPOKEN) or quote.followed(r" (?:shows|appears|is shown)\b")
        if goes_on or (cued and not quote.preceded(_ABOUT_CODE)):
            quotes.append(quote)
    return quotes


def _marks_near(reading: Reading, quantity: Quantity) -> set[str]:
    """The settings and objects in the words that belong to this quotation and to no other."""
    if owner := [
        m for m in reading.mentions if re.fullmatch(r"(?: level's)?,? ", reading.text[m.end : quantity.start])
    ]:
        return {*settings_in(owner), *objects_in(owner)}
    earlier = [one for one in reading.quantities if one.unit == "message" and one.start < quantity.start]
    near = reading.between(_own_words_end(earlier[-1]) if earlier else 0, _own_words_end(quantity))
    denied = r"(?i)\b(?:without|no|not|n't|unless)\b(?: \w+){0,2} $"
    near = [mention for mention in near if not re.search(denied, reading.text[: mention.start])]
    return {*settings_in(near), *objects_in(near)}


def _own_words_end(quote: Quantity) -> int:
    stop = re.search(r'[,;:)|"]| (?:and|or|then|after|before)\b|$', quote.after)
    return quote.end + (stop.start() if stop else 0)


def _chosen(reading: Reading, quantity: Quantity, sites: list[Site], alone: bool) -> list[Site]:
    code, near = reading.code, _marks_near(reading, quantity)
    marks = {}
    for site in sites:
        conditions = [condition for condition in code.conditions(site) if condition.truth]
        things = [name for one in conditions for name in code.objects_in(one.test, one.site, follow=False)]
        marks[site] = {*code.settings(conditions), *things}
    settings = near & reading.vocabulary.settings.keys()
    tiers = [
        sites
        if alone and all(not marks[s] & reading.vocabulary.settings.keys() or not settings for s in sites)
        else [],
        [site for site in sites if marks[site] and marks[site] <= near],
        [site for site in sites if marks[site] & near],
        [] if settings else [site for site in sites if marks[site] and marks[site] <= _of_the_page(reading)],
    ]
    for tier in tiers:
        # "On a foggy level with a lamp" also meets the conditions of the plain foggy level's message.
        fullest = [site for site in tier if tier is not tiers[1] or not any(marks[site] < marks[o] for o in tier)]
        if len({text_of(code, site) for site in fullest}) == 1:
            return fullest
    raise Unsure("the words round it do not say which of the cited messages it is")


def _of_the_page(reading: Reading) -> set[str]:
    """What the page is about, and the kinds of level that are named after that."""
    lexicon, marks = reading.code.lexicon, {*reading.subjects, *reading.title_settings}
    for name, setting in reading.vocabulary.settings.items():
        parts = [lexicon.named(word) for words in setting.words for word in words.split()]
        if {*objects_in(filter(None, parts))} & {*reading.subjects}:
            marks.add(name)
    return marks


def _level_message(reading: Reading, quantity: Quantity, quotes: list[Quantity]) -> Proposal:
    """With no message among the cited lines, only the one that a kind of level opens with can be known."""
    vocabulary, head, turn = reading.vocabulary, _line_before(reading, quantity) or quantity, 1
    while head in quotes[1:] and head.preceded(r'",? (?:and )?then '):
        head, turn = quotes[quotes.index(head) - 1], turn + 1
    named = list(_settings_before(reading, head))
    if not named and head.preceded(_OPENING) and len(quotes) == turn:
        named = settings_in(reading.between(0, len(reading.text))) or reading.title_settings
    given = given_for(vocabulary, named)
    if reading.cited(quantity) or not given or all(vocabulary.settings[name].area for name in named):
        raise Unsure("the cited lines set no message" if reading.cited(quantity) else "it cites no lines")
    idle = [{"play": vocabulary.scenes.idle}] * bool(vocabulary.scenes.idle)
    staging = Staging(vocabulary.scenes.level, given, steps=idle, wait=WAIT_FOR_ALARM * turn, tries=4)
    event = f'nth(write({reading.variables.message[0]}, it != ""), {turn})'
    found = reading.trials.first([staging], _lines(reading, event), _stays)
    if found is None:
        raise Unsure(f"a level that is {' and '.join(named)} showed no such message")
    return _proposal(reading, quantity, event, found, f"a level that is {' and '.join(named)}, number {turn}")


def _settings_before(reading: Reading, quote: Quantity) -> Iterator[str]:
    """Those in `a foggy reef says "..."` and `the reef's, "..."`."""
    end, joint = quote.start, r"(?: level)?(?:'s)?(?: says| message)?,? "
    for mention in reversed(reading.between(0, quote.start)):
        if not (mention.setting and re.fullmatch(joint, reading.text[mention.end : end])):
            return
        yield mention.setting
        end, joint = mention.start, " "


def _lines(reading: Reading, event: str) -> dict[str, str]:
    """The message as it is written, and each of its lines at the end of that frame."""
    shown = {
        f"line{n}": f"first(after(frames(), {event}), {line})" for n, line in enumerate(reading.variables.message, 1)
    }
    return {"said": f"first({event})", **shown}


def _stays(values: Values) -> bool:
    return happened(values) and values["said"] == values["line1"]


def _proposal(reading: Reading, quantity: Quantity, event: str, found: Found, source: str) -> Proposal:
    """In `"A" and "B"` each quotation is a line. One by itself may be the first line or the whole: both are true."""
    lines, quotes = _lines(reading, event), _spoken(reading)
    later = [name for name in list(lines)[2:] if found.values[name]]
    quoted, first, rest = (
        " ".join(" ".join(map(str, parts)).split())
        for parts in ([quantity.value.value], [found.values["said"]], [found.values[name] for name in later])
    )
    if _line_before(reading, quantity):
        if not later:
            raise Unsure(f"the message of {source} has no second line")
        form = later[:1]
    elif any(_line_before(reading, other) == quantity for other in quotes):
        form = ["said"]
    elif later and quoted == rest:
        raise Unsure(f"these are the later words of the message of {source}, which starts {first!r}")
    else:
        form = ["said", *later] if len(quoted) > len(first) + len(rest) / 2 else ["said"]
    measure = {name: lines[name] for name in form}
    return Proposal(f"the message of {source}", found.staging, measure, ' + " " + '.join(form))


def _line_before(reading: Reading, quantity: Quantity) -> Quantity | None:
    """The quotation that this one goes on from, as its message's next line."""
    for other in reading.quantities:
        joined = other.unit == "message" and reading.text[other.end : quantity.start] == " and "
        if joined and other.start < quantity.start and not reading.between(quantity.end, _own_words_end(quantity)):
            return other
    return None
