"""Odds. The words name an outcome, which is watched while the roll that decides it is forced through every side."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from engine import syntax
from verifier.extract.attempts import Unsure, happened
from verifier.extract.code import Code, Roll, assignment, literal
from verifier.extract.lexicon import Mention, words_of
from verifier.extract.reading import Proposal, Reading, first_sure
from verifier.extract.staging import SEEDS_WHEN_GUESSING, Staging, given_for
from verifier.language.gml import bare
from verifier.language.index import GLOBAL, Site
from verifier.pages.quantities import Quantity

_ARTICLE = r"(?:an? |the )?"
_NAME_THEN_ODDS = re.compile(r"(?: level| room)?(?: \(| | with an? )")
_CHANCE = r"(?: chance)?(?: (?:each|per|a) \w+)?"
_ODDS_THEN_NAME = re.compile(
    rf"{_CHANCE} (?:of(?: being| having)?|it's|is(?: still)?|roll for|has|holds) {_ARTICLE}| an? "
)
_OF_SOMETHING = r" (?:chance|roll)(?: (?:each|per|a) \w+)? (?:of|that|to) (?!(?:\w+ing )?(?:it|one)\b)"
_SAYS_NOTHING = re.compile(r"(?i)(?:on |or |with |.*\b(?:has|have) )?(?:an? )?|.* (?:one|it) ")
_EARLIER_ROLLS = re.compile(r"(?i)\b(?:once|after|if|unless)\b[^;|]*?(?:\bfail(?:s|ed)?\b|\broll for [^,;|]*)")
_CIRCUMSTANCE = re.compile(
    r"(?i)\b(?:once|if|when|unless|after|before|without|until|while|except|for each|for every)\b"
)
_EACH_STEP = r"(?: chance)? (?:each|per|a|every) step\b"


@dataclass(frozen=True, slots=True)
class Chance:
    """A statement that runs when a roll shows one of `sides`. `names` are the objects or the setting that it makes."""

    roll: Roll
    sides: tuple[int, ...]
    site: Site
    names: frozenset[str]


def propose(reading: Reading, quantity: Quantity) -> Proposal | None:
    if quantity.unit != "odds":
        return None
    if quantity.rough or re.search(r"(?i)n't\b|\b(?:not|no|never)\b", _own_words(reading, quantity)):
        raise Unsure("rough odds, and the odds of something not happening, are no one roll's")
    sites = reading.cited(quantity) or reading.borrowed(quantity)
    sites = [*sites, *(user for site in sites for user in _rolls_bounded_by(reading.code, site))]
    fitting = _fitting(reading, quantity, sites, list(_chances(reading.code, sites)))
    # Several branches of one roll may make the same thing. Several rolls may be meant, if their odds are the same.
    won: dict[tuple[Roll, frozenset[str]], set[int]] = defaultdict(set)
    for one in fitting:
        won[one.roll, one.names].update(one.sides)
    if len({Fraction(len(sides), len(roll.sides) or 1) for (roll, _), sides in won.items()}) > 1:
        raise Unsure("more than one of the cited rolls fits the words")
    if unknown := [one.roll.site for one in fitting if not one.sides]:
        raise Unsure(f"the roll at {unknown[0]} depends on the state of the game")

    def proved(chance: Chance) -> Proposal:
        _require_conditions_stated(reading, chance, sites)
        alike = [one.site for one in fitting if (one.roll, one.names) == (chance.roll, chance.names)]
        return _proposal(reading, chance, alike)

    return first_sure(proved, fitting)


def _own_words(reading: Reading, quantity: Quantity) -> str:
    start, end = quantity.phrase
    after = re.split(r" for (?:each|every) ", reading.text[quantity.start : end])[0]
    return " ".join([*reading.text[start : quantity.start].split()[-3:], after])


def _rolls_bounded_by(code: Code, site: Site) -> Iterator[Site]:
    """A line that sets a global stands for the rolls that have it as their size."""
    node = assignment(site)
    if node and bare(node.target.base) == GLOBAL and literal(node.value):
        for script in code.rolls:
            callers = code.index.callers(script)
            yield from (one for one in callers if any(node.target in call.arguments for call in one.calls))


def _chances(code: Code, cited: list[Site]) -> Iterator[Chance]:
    rolled = {site for site in cited if code.rolls_in(site)}
    for path in dict.fromkeys(site.path for site in cited if site in rolled):
        for site in code.index.sites(path):
            wanted = code.sides_wanted(condition for condition in code.conditions(site) if not condition.early)
            if isinstance(site.node, syntax.Assign | syntax.Run):
                for roll, sides in list(wanted.items())[-1:]:
                    if roll.site in rolled:
                        yield Chance(roll, tuple(sides), site, _names(code, site))


def _names(code: Code, site: Site) -> frozenset[str]:
    """What a statement makes: an object, or whatever a flag that it raises is named after."""
    node = assignment(site)
    if made := code.made(site):
        return frozenset([made])
    if node and node.op == "=" and (bare(node.value) == "true" or literal(node.value) == 1):
        mentions = code.lexicon.mentions(" ".join(words_of(node.target.name)))
        if setting := code.setting(node.target):
            return frozenset([setting])
        return frozenset(name for mention in mentions for name in mention.objects)
    return frozenset()


def _named(chances: Iterable[Chance], mentions: Iterable[Mention]) -> list[Chance]:
    names = {name for mention in mentions if not mention.group for name in (*mention.objects, mention.setting)}
    return [chance for chance in chances if chance.names & names]


def _attached(reading: Reading, quantity: Quantity) -> Mention | None:
    """The name that the odds are written against, as in "an Urn (1 in 40)" and "a 1 in 60 chance of a Crab"."""
    text = reading.text
    for mention in reading.mentions:
        if mention.start > quantity.start and _ODDS_THEN_NAME.fullmatch(text, quantity.end, mention.start):
            return mention
    for mention in reading.between(0, quantity.start)[-1:]:
        joint = text[mention.end : quantity.start]
        rolled_for = joint == ", " and re.search(rf"(?i)\brolls? (?:for )?{_ARTICLE}$", text[: mention.start])
        in_brackets = re.fullmatch(r" \([^()]*, ", joint) and quantity.followed(r"\)")
        if (_NAME_THEN_ODDS.fullmatch(joint) and not reading.areas([mention])) or rolled_for or in_brackets:
            return mention
    return None


def _fitting(reading: Reading, quantity: Quantity, sites: list[Site], chances: list[Chance]) -> list[Chance]:
    code, borrowed = reading.code, not reading.cited(quantity)
    if mention := _attached(reading, quantity):
        name = reading.text[mention.start : mention.end]
        if found := _of_group(code, chances, mention) if mention.group else _named(chances, [mention]):
            return _in_setting(reading, quantity, found)
        raise Unsure(f"no cited roll decides on {name!r}")
    if borrowed:
        own = {code.event(name, "step") for name in reading.subjects} if quantity.followed(_EACH_STEP) else set()
        chances = [chance for chance in chances if chance.site.path in own]
    earlier = [found.span() for found in _EARLIER_ROLLS.finditer(reading.text)]
    aside = any(start <= quantity.start < end for start, end in earlier)
    if aside or quantity.share or (quantity.preceded(r"\(|'s ") and not quantity.followed(r" (?:roll|chance)")):
        raise Unsure("the words do not name what these odds are of")
    others = [_attached(reading, one) for one in reading.quantities if one.unit == "odds" and one != quantity]
    spoken_for = [*filter(None, others), *(mention for span in earlier for mention in reading.between(*span))]
    taken = _named(chances, spoken_for)
    free = [chance for chance in chances if chance not in taken]
    start, end = quantity.phrase
    circumstance = _CIRCUMSTANCE.search(reading.text, quantity.end, end)
    since = quantity.end if quantity.followed(_OF_SOMETHING) else start
    tiers = [_named(free, reading.between(since, circumstance.start() if circumstance else end))]
    # Only odds that say nothing of their own outcome can be for what the page, or the sentence, is about.
    if not quantity.followed(_OF_SOMETHING) and _SAYS_NOTHING.fullmatch(reading.text, start, quantity.start):
        topics = [Mention(tuple(reading.subjects)), *(Mention(setting=name) for name in reading.title_settings)]
        topical = _named(free, [*topics, *reading.between(0, quantity.start)])
        # After a list of one roll's outcomes, the odds may be for any of them to come, and not for each.
        as_list = len({one.sides for one in topical}) > 1 and len({one.names for one in topical}) > 1
        tiers.append([] if as_list and not reading.says("each") else topical)
    rolls = {chance.roll for chance in chances}
    if not (borrowed or quantity.followed(_EACH_STEP)):
        unguarded = [site for site in sites if not code.sides_wanted(code.conditions(site))]
        rolls.update(roll for site in unguarded for roll in code.rolls_in(site))
    # The only roll that is cited, if it has only one outcome and nothing else in the sentence has odds.
    lone = len(rolls) == 1 and len({one.sides for one in chances}) == 1 and not others
    tiers.append(free if lone else [])
    for tier in filter(None, tiers):
        return _in_setting(reading, quantity, tier)
    raise Unsure("it cites no lines" if borrowed else "the words name the outcome of none of the cited rolls")


def _of_group(code: Code, chances: list[Chance], group: Mention) -> list[Chance]:
    """A roll that leads to a second, which picks a member of the group."""
    found = []
    for chance in chances:
        outer = code.sides_wanted(condition for condition in code.conditions(chance.site) if not condition.early)
        if chance.names and chance.names <= {*group.objects}:
            for roll, sides in list(outer.items())[-2:-1]:
                found.append(Chance(roll, tuple(sides), chance.site, frozenset(group.objects)))
    made = {code.made(chance.site) for chance in found}
    return found if made == {*group.objects} else []


def _in_setting(reading: Reading, quantity: Quantity, chances: list[Chance]) -> list[Chance]:
    """Of several rolls for one thing, that of the kind of level which the words name, or of the plain one."""
    if len({chance.roll for chance in chances}) == 1:
        return chances
    near = {mention.setting for mention in reading.between(*quantity.phrase)} | {*reading.hints.areas}
    needs = {chance: {*reading.code.settings(reading.code.conditions(chance.site))} for chance in chances}
    met = [chance for chance in chances if needs[chance] <= near]
    return [chance for chance in met if not any(needs[chance] < needs[other] for other in met)] or chances


def _require_conditions_stated(reading: Reading, chance: Chance, cited: list[Site]) -> None:
    """Behind other rolls, odds that do not mention them may be the overall odds, which are not this roll's."""
    code = reading.code
    conditions = [one for one in code.conditions(chance.site) if not one.early]
    own = next(one for one in conditions if code.roll_tested(one) == chance.roll)
    others = [one for one in conditions[: conditions.index(own)] if code.roll_tested(one)]
    listed = sum(quantity.unit == "odds" for quantity in reading.quantities) > 1
    told = _EARLIER_ROLLS.search(f"{reading.text}; {reading.passage.lead_in}")
    in_turn = told or reading.says("or else|otherwise|in turn|failing")
    if any(_goes_on_to(one.site.node, own.site) for one in others if not one.truth) and not in_turn:
        raise Unsure("other rolls come first, and the words do not say whether these odds allow for them")
    if any(one.truth and one.site in cited for one in others) and not (in_turn or listed):
        raise Unsure("another cited roll must be won first, and the words do not say whether these odds allow for it")


def _goes_on_to(node: syntax.Statement | None, site: Site) -> bool:
    """Whether the site is a later link of a chain of `else if`."""
    if isinstance(node, syntax.Block) and len(node.body) == 1:
        return _goes_on_to(node.body[0], site)
    return node is site.node or (isinstance(node, syntax.If) and _goes_on_to(node.otherwise, site))


def _proposal(reading: Reading, chance: Chance, sites: list[Site]) -> Proposal:
    code, roll = reading.code, chance.roll
    windows = [f"before(after({code.effect(site)}, {roll.events}), nth({roll.events}, 2))" for site in sites]
    measure = {"hits": " + ".join(f"count({window})" for window in dict.fromkeys(windows))}
    found = reading.reach(chance.site, {"first_hit": f"steps(start(), {windows[0]})"})
    if chance.site.path.endswith("/create.gml"):
        _require_in_area(reading, chance)
    staging = found.until("first_hit", 2)
    # The trial forced the roll to win. The claim forces it every way, and leaves later rolls alone.
    rolls = list(code.sides_wanted(one for one in code.conditions(chance.site) if not one.early))
    freed = [other.forced for other in rolls[rolls.index(roll) :]]
    setup = [step for step in staging.setup if isinstance(step, dict) and step["force"] not in freed]
    staging = replace(staging, setup=setup)
    won = replace(staging, setup=[*setup, {"force": f"nth({roll.events}, 1)", "to": chance.sides[0]}])
    if not (reading.trials.play(won, measure) or {}).get("hits"):
        raise Unsure(f"winning the roll at {roll.site} did not bring its outcome about")
    about = f"how often the roll at {roll.site} brings about {', '.join(sorted(chance.names)) or chance.site}"
    return Proposal(about, staging, measure, "odds(hits > 0)", keys={"rolls": roll.events})


def _require_in_area(reading: Reading, chance: Chance) -> None:
    """An object rolls wherever it is put, so that it belongs to the named area has to be seen in a generated level."""
    vocabulary = reading.vocabulary
    for area in reading.hints.areas:
        level = Staging(vocabulary.scenes.level, given_for(vocabulary, [area]) or {}, tries=SEEDS_WHEN_GUESSING)
        if not reading.trials.first([level], {"rolled": f"first({chance.roll.events})"}, happened):
            raise Unsure(f"a generated level in {area} does not make the roll at {chance.roll.site}")
