"""Tells how a rulebook's battles are drawn up, reported and settled."""

from campaigner.rulebook.model import Line, Result
from campaigner.rulebook.prose import BATTLES
from campaigner.rulebook.prose.effects import field_of, lines_of, needs_of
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
    kinds = {name: speaker.value(value, word=True).kind for name, value in speaker.rules.withs.items()}
    speaker = speaker.adding({name: speaker.local(name, kind) for name, kind in kinds.items()})
    unplayed = _UNPLAYED.get(battles.unplayed) or f"its result is “{titled(battles.unplayed)}”"
    yield heading(2, BATTLES)
    yield (
        "A battle is drawn up as a card, and fought on the table. One commander reports the result, and the "
        f"other confirms or disputes it. If it is not fought in time, {unplayed}."
    )
    yield battles.notes
    if battles.card:
        yield "The card is fixed when it is drawn up. It gives:"
        yield "\n".join(_card_line(speaker, line) for line in battles.card)
    if battles.report:
        yield sentence(f"a report also gives {joined(field_of(speaker, each) for each in battles.report)}")
    speaker = speaker.asking(battles.report)
    yield "The results are:"
    yield "\n".join(_result(speaker, result) for result in battles.results)
    afterwards = [
        tell_trigger(speaker, each, "after any result") for each in speaker.rules.triggers.get("battle", ())
    ]
    if afterwards:
        yield f"And then:\n\n{bullets(afterwards)}"
    if battles.strength:
        strength = speaker.value(battles.strength)
        yield sentence(
            f"when the dice decide, they favour each side in proportion to its strength: {strength}"
        )


def _card_line(speaker: Speaker, line: Line) -> str:
    said = speaker.quoted(line.wording)[1:-1] if line.wording else speaker.in_full(line.value).text
    return item(f"{line.label}:", sentence(said))


def _result(speaker: Speaker, result: Result) -> str:
    said = [result.about] if result.about else []
    said += ["nobody wins"] * (result.is_drawn and result.name != "draw")
    said += [f"only if {need.text}" for need in needs_of(speaker, result.needs)]
    return item(f"{titled(result.name)}.", " ".join(map(sentence, said)), lines_of(speaker, result.do))
