"""Checks a battle's card, report and results."""

import re
from dataclasses import replace

from campaigner.core.scalars import quoted
from campaigner.rulebook import model
from campaigner.rulebook.checking.effects import EffectChecker
from campaigner.rulebook.checking.fields import check_fields, check_name, check_needs
from campaigner.rulebook.checking.triggers import check_trigger
from campaigner.rulebook.checking.types import ANY, FACTION, FACTIONS, NUMBER, PLACE, Flow, Names, Site, Type
from campaigner.rulebook.formulas import bare_word, is_readable
from campaigner.rulebook.spelling import hint

_SETTLERS = ("umpire", "dice")
_OF_REPORTS = (
    "province", "battle", "fought-by", "result", "winner", "reason", "loser", "attacker", "defender", "place",
)  # fmt: skip


def check_battles(checker: EffectChecker, triggers: list[model.Trigger]) -> None:
    battles = checker.rules.battles
    if not checker.rules.has_battles:
        for trigger in triggers:
            check_trigger(checker, trigger)
        return
    withs = dict.fromkeys(checker.rules.withs, ANY) | checker.withs
    names = withs | {"attacker": FACTION, "defender": FACTION, "place": PLACE, "helpers": FACTIONS}
    card = Site(names | {"side": FACTION}, "a battle's `card`")
    for line in battles.card:
        if line.wording:
            checker.wording(line.wording, card)
        elif _is_prose(line.value.text):
            cure = "put it under `notes`, which are printed on each card"
            checker.fault(line.line, f"{quoted(line.value.text)} is not a formula; {cure}")
        else:
            checker.check(line.value, card, word=line.value.text[:1].isupper() or " " in line.value.text)
    checker.check(battles.strength, replace(card, what="`strength`"), NUMBER)
    reported = check_fields(checker, battles.report, Site(names, "a report"), _OF_REPORTS).names
    sided = {asked.name for asked in battles.report if asked.each_side}
    names = {
        f".{name}" if name in sided else name: replace(found, own=False) for name, found in reported.items()
    }
    names |= {
        "winner": FACTION,
        "loser": FACTION,
        "result": Type("text", among=frozenset(checker.rules.results)),
    }
    _results(checker, names)
    for trigger in triggers:
        check_trigger(checker, trigger, names)


def _is_prose(text: str) -> bool:
    """A few bare words can stand on a card, but a sentence cannot."""
    return bool(re.match(r"[A-Z][a-z]+ \w", text)) and not (bare_word(text) or is_readable(text))


def _results(checker: EffectChecker, names: Names) -> None:
    battles = checker.rules.battles
    for result in battles.results:
        check_name(checker, result.name, result.line, ("refight",))
        check_needs(checker, result.needs, Site(names, ""))
        checker.check(result.weight, Site(names, "`weight`"), NUMBER)
        checker.effects(result.do, Flow(dict(names)))
    if checker.layout.lost_fields:
        return  # what was lost may be the result that is wanted
    if all(result.is_drawn for result in battles.results):
        checker.fault(
            checker.layout.line_of(battles, "results"),
            "no result has a winner; add one under `results`, such as `victory`",
        )
    if battles.unplayed not in _SETTLERS and battles.unplayed_result is None:
        checker.fault(checker.layout.line_of(battles, "unplayed"), _settles_nothing(battles))


def _settles_nothing(battles: model.BattleRules) -> str:
    word = battles.unplayed
    if word == "draw":
        return "`unplayed: draw` needs a drawn result; add one, with `drawn: yes`"
    if any(result.name == word for result in battles.results):
        return f"`{word}` has a winner, and an unplayed battle has none; name a result with `drawn: yes`"
    known = [*_SETTLERS, *(result.name for result in battles.results if result.is_drawn)]
    return f"`{word}` cannot settle an unplayed battle; {hint(word, known)}"
