"""Hit points that one of the player's attacks takes from a monster."""

import re

from verifier.extract.attempts import Unsure
from verifier.extract.lexicon import objects_in
from verifier.extract.reading import Proposal, Reading, agreed
from verifier.extract.rules.changes import change_measures
from verifier.extract.staging import in_arena
from verifier.extract.vocabulary import Attack
from verifier.pages.quantities import Quantity

_DEALS = r"\b(?:does|deals?|takes?|costs?(?: it)?|for) |^Damage \| "
_QUALIFIED = r"(?i)\b(?:wind-?up|back ?swing|with|without|while|stunned|twice|all|every|both)\b"


def propose(reading: Reading, quantity: Quantity) -> Proposal | None:
    health = reading.variables.health
    heads_cell = quantity.column.lower() == "damage" and quantity.preceded(r"\| ")
    if not health or not (quantity.unit == "hit-points" or (heads_cell and not quantity.unit)):
        return None
    if quantity.ranged or not (heads_cell or quantity.stat or quantity.preceded(_DEALS)):
        raise Unsure("the words do not say that it is what one blow takes")
    lead = reading.text.partition("|")[0] if heads_cell else reading.text[quantity.phrase[0] : quantity.start]
    stated = f"{quantity.stat.name} {quantity.stat.label}" if quantity.stat else ""
    if re.search(_QUALIFIED, lead + stated) or quantity.followed(r" (?:with|while|if|when|from behind)\b"):
        raise Unsure("it is about a special blow")
    attacks = _named(reading, lead) or _named(reading, stated)
    if not attacks and (reading.sentence.kind == "infobox" or not reading.cited(quantity)):
        attacks = _named(reading, reading.passage.title)
    hurts = any(reading.code.writes(site, health, ["-="]) for site in reading.cited(quantity))
    if not attacks and hurts and quantity.stat and (throw := reading.vocabulary.scenes.throw):
        attacks = [Attack.model_validate({"words": quantity.stat.name, "play": throw, "weapon": quantity.stat.object})]
    if not attacks:
        raise Unsure("the words name no attack that the vocabulary knows")
    stand_ins = list(reading.vocabulary.stand_ins.values())
    for names in (objects_in(reading.mentions), reading.subjects, stand_ins):
        if victims := [name for name in names if reading.code.starts_with(name, health)]:
            break
    blows = (_blow(reading, quantity, attack, victim) for attack in attacks for victim in victims[:2])
    return agreed(blows, "attack")


def _named(reading: Reading, text: str) -> list[Attack]:
    def says(words: str) -> bool:
        return re.search(rf"(?i)\b{re.escape(words)}s?\b", text) is not None

    return [attack for attack in reading.vocabulary.attacks if any(map(says, attack.words))]


def _blow(reading: Reading, quantity: Quantity, attack: Attack, victim: str) -> Proposal:
    health = reading.variables.health
    staging = in_arena(reading.vocabulary, victim, attack.play, code=f"weapon = {attack.weapon}" * bool(attack.weapon))
    written = f"{victim}.{health}"
    measures = change_measures(f"thing.{health}", written, f"write({written})")
    found = reading.trials.first([staging], measures | {"by": f"sites(nth(write({written}), 1))"})
    if found is None or found.values["writes"] != 1:
        raise Unsure(f"the {attack.words[0]} did not give {victim} one plain blow")
    cited = [str(site) for site in reading.cited(quantity) if reading.code.writes(site, health, ["-="])]
    if cited and found.values["by"] not in cited:
        raise Unsure(f"the {attack.words[0]} hurts {victim} at {found.values['by']}, which is not cited")
    about = f"the hit points that the {attack.words[0]} takes from {victim}"
    return Proposal(about, found.staging, {"amount": measures["amount"]}, "amount", found.values["amount"])
