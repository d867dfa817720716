"""What an umpire may have meant by a word that the language lacks."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches

from campaigner.core.words import listed, slug

CLOSE = 0.78
"""Of difflib's likeness. Any lower, and `price` would be taken for `piece`."""
MOST_LISTED = 24
_OTHER_WORDS = {
    # Keys
    "title": "name game",
    "summary": "description about intro",
    "about": "description note notes comment help",
    "counters": "resources stats currencies variables attributes",
    "marks": "buildings structures features upgrades",
    "numbers": "constants options settings",
    "pieces": "units armies forces",
    "orders": "actions commands moves",
    "phases": "steps stages sequence",
    "rounds": "turns length",
    "triggers": "events",
    "victory": "scoring winning",
    "ask": "fields inputs parameters",
    "needs": "requires requirements conditions condition if",
    "cost": "price",
    "do": "effects effect actions then",
    "then": "do",
    "else": "otherwise",
    "on": "when at",
    "if": "when condition",
    "most": "max maximum cap limit",
    "least": "min minimum",
    "start": "initial default",
    "secret": "hidden private",
    "sign": "icon symbol",
    "is": "formula",
    "dice": "roll die",
    "rows": "results",
    "for": "owner",
    "text": "says say message",
    "says": "text message",
    # Effects
    "add": "gain give increase",
    "take": "subtract lose deduct decrease spend",
    "each": "for for-each foreach",
    "say": "announce message",
    "raise": "create spawn recruit",
    "remove": "destroy kill delete",
    "out": "eliminate",
    "use": "call run",
    # Values
    "together": "simultaneous simultaneously",
    "in-turn": "sequential turns by-turn",
    "at-once": "immediate immediately",
    "round": "turn yes each-round every-round",
    "faction": "player nation",
    "factions": "players nations",
    "place": "province territory tile hex location",
    "places": "provinces territories tiles hexes lands",
    "piece": "unit army",
    "number": "int integer amount",
    "yes-no": "bool boolean",
    "fort": "castle fortress",
    # In formulas
    "me": "my i self player us we you",
    "nobody": "neutral noone no-one null",
    "neighbours": "adjacent",
    "score": "points vp",
}


def meant(word: str, known: Collection[str]) -> str | None:
    """One of `known`, if there is little doubt."""
    typed = slug(word[:80])
    for name in known:
        if typed in _OTHER_WORDS.get(name, "").split() or _is_a_typo(typed, name):
            return name
    return next(iter(get_close_matches(typed, known, 1, CLOSE)), None)


def _is_a_typo(typed: str, name: str) -> bool:
    """A plural for a singular or the reverse, or letters in the wrong order."""
    shorter, longer = sorted((typed, name), key=len)
    plurals = (f"{shorter}s", f"{shorter}es", f"{shorter.removesuffix('y')}ies")
    return longer in plurals or (len(name) > 2 and typed[:1] == name[:1] and sorted(typed) == sorted(name))


def hint(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """What would work in its place. `otherwise` is for when nothing is like it."""
    names = sorted(set(known))
    name = meant(word, names)
    if name:
        return f"did you mean `{name}`?"
    choices = listed(names, "or") if len(names) <= MOST_LISTED else f"one such as {listed(names[:3], 'or')}"
    if not names:
        return otherwise or "leave it out"
    return f"{otherwise}, or use {choices}" if otherwise else f"use {choices}"
