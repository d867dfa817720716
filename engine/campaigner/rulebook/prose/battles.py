"""Tells how a rulebook's battles are drawn up, reported and settled."""

from campaigner.rulebook.model import Result
from campaigner.rulebook.parts import Formula, Wording
from campaigner.rulebook.prose import BATTLES
from campaigner.rulebook.prose.effects import (
    field_of,
    lines_of,
    needs_of,
)
from campaigner.rulebook.prose.markdown import Blocks, bullets, heading, item, sentence
from campaigner.rulebook.prose.phrases import joined
from campaigner.rulebook.prose.speaker import Speaker
from campaigner.rulebook.prose.triggers import tell_trigger
from campaigner.rulebook.rules import titled

_UNPLAYED = {
    "umpire": "the umpire decides it",
    "dice": "the dice decide it",
    "draw": "it counts as a draw",
}


def tell_battles(speaker: Speaker) -> Blocks:
    if not speaker.rules.has_battles:
        return
    battles = speaker.rules.battles
    named = {each.name: each.value for fight in speaker.rules.fights for each in fight.with_}
    speaker = speaker.adding(
        {name: speaker.local(name, _kind(speaker, value)) for name, value in named.items()}
    )
    unplayed = _UNPLAYED.get(battles.unplayed) or f"its result is “{titled(battles.unplayed)}”"
    yield heading(2, BATTLES)
    yield (
        "A battle is drawn up as a card, and fought on the table. One commander reports the result, and the "
        f"other confirms or disputes it. If it is not fought in time, {unplayed}."
    )
    yield battles.notes
    if battles.card:
        yield "The card is fixed when it is drawn up. It gives:"
        yield "\n".join(
            item(f"{line.label}:", sentence(_card_line(speaker, line.value))) for line in battles.card
        )
    if battles.report:
        yield sentence(f"a report also gives {joined(field_of(speaker, each) for each in battles.report)}")
    speaker = speaker.asking(battles.report)
    yield "The results are:"
    yield "\n".join(_result(speaker, result) for result in battles.results)
    afterwards = [
        tell_trigger(speaker, each, "after any result") for each in speaker.rules.triggers.get("battle", ())
    ]
    yield bullets(afterwards) and f"And then:\n\n{bullets(afterwards)}"
    if battles.strength:
        strength = speaker.value(battles.strength)
        yield sentence(
            f"when the dice decide, they favour each side in proportion to its strength: {strength}"
        )


def _kind(speaker: Speaker, formula: Formula) -> str:
    return speaker.value(formula, word=True).kind


def _card_line(speaker: Speaker, formula: Formula) -> str:
    if "{" in formula.text:
        return speaker.quoted(Wording(formula.text))[1:-1]
    return speaker.in_full(formula).text


def _result(speaker: Speaker, result: Result) -> str:
    said = [result.about] if result.about else []
    said += ["nobody wins"] * (result.is_drawn and result.name != "draw")
    said += [f"only if {need.text}" for need in needs_of(speaker, result.needs)]
    return item(f"{titled(result.name)}.", " ".join(map(sentence, said)), lines_of(speaker, result.do))
