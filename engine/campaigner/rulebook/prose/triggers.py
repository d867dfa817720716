"""Tells what happens with nobody's order, and the procedures and formulas that are told apart."""

from campaigner.core.words import a, capitalised
from campaigner.rulebook.model import Trigger
from campaigner.rulebook.occasions import MONTHLY, WEEKLY, occasion
from campaigner.rulebook.prose.effects import Line, is_told_apart, leading_to, lines_of, looping, meaning
from campaigner.rulebook.prose.markdown import Blocks, bullets, heading, item, sentence, text
from campaigner.rulebook.prose.speaker import Speaker
from campaigner.rulebook.rules import spaced, titled


def tell_trigger(speaker: Speaker, trigger: Trigger, opening: str) -> Line:
    if trigger.each and (trigger.each.name, trigger.each.among.text) == ("me", "factions"):
        opening += ", for every player"
    elif trigger.each:
        loop, speaker = looping(speaker, trigger.each)
        opening += f", {loop}"
    if trigger.if_:
        opening += f", if {speaker.claim(trigger.if_)}"
    if trigger.about:
        opening = f"{trigger.about.rstrip('.')}. {capitalised(opening)}"
    return leading_to(opening, lines_of(speaker, trigger.do))


def _occasion(speaker: Speaker, trigger: Trigger) -> str:
    place = speaker.noun("place")
    name = occasion(trigger.on)
    usual = {
        "start": "as the campaign opens",
        "end": "as the campaign ends",
        "round": f"as each {speaker.noun('round')} begins",
        "turn": "as your turn begins",
        "capture": f"when {a(place)} passes from one owner (the loser) to another (the winner)",
        "meeting": f"when pieces of rival sides meet in {a(place)}",
        "battle": "after any battle",
        WEEKLY: "as each Monday begins",
        MONTHLY: "as each month begins",
    }
    if name in usual:
        return usual[name]
    if name.endswith("-given"):
        return f"when you give the order “{spaced(name.removesuffix('-given'))}”"
    if name.startswith("end-of-"):
        return f"as the {spaced(name.removeprefix('end-of-'))} phase closes"
    return f"on {trigger.on}" if name[0].isdigit() else f"as the {spaced(name)} phase opens"


def tell_triggers(speaker: Speaker, level: int) -> Blocks:
    """Those of a phase, an order or a battle are told there."""
    rules = speaker.rules
    elsewhere = {*rules.phases, *(f"end-of-{name}" for name in rules.phases)}
    elsewhere |= {f"{name}-given" for name in rules.orders} | ({"battle"} if rules.has_battles else set())
    rest = [each for each in rules.book.triggers if occasion(each.on) not in elsewhere]
    if rest:
        yield heading(level, "What happens by itself")
        yield bullets(tell_trigger(speaker, each, _occasion(speaker, each)) for each in rest)


def tell_procedures(speaker: Speaker, level: int) -> Blocks:
    procedures = [each for each in speaker.rules.procedures.values() if is_told_apart(speaker.rules, each)]
    if procedures:
        yield heading(level, "Steps that several rules share")
        yield "\n".join(
            item(f"{titled(each.name)}:", each.about and sentence(each.about), lines_of(speaker, each.do))
            for each in procedures
        )


def tell_terms(speaker: Speaker, level: int) -> Blocks:
    terms = [
        item(f"“{titled(name)}”", text(f"means {meaning(speaker, formula)}."))
        for name, formula in speaker.rules.formulas.items()
        if speaker.is_told_apart(name)
    ]
    if terms:
        yield heading(level, "Terms")
        yield "\n".join(terms)
