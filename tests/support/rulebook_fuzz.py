"""Seeded fuzzers for rulebooks: formulas made at random, and damage that YAML survives."""

import re
from random import Random

from campaigner.rulebook.effects import KINDS
from campaigner.rulebook.functions import FUNCTIONS

_ODD = (
    "0", "-1", "0.5", "999999999999", "1e308", "nobody", "[]", '""', '"york"', '"\\ud800"', "yes", "today",
    "game", "phase", "battles", "teams", "regions", "me.team", "me.__class__", "__import__", "me.name",
)  # fmt: skip
_SHAPES = {
    "number": (
        "2", "7", "tax", "round", "d6", "d66", "income", "today.month", "<faction>.gold", "<faction>.score",
        "<faction>.rank", "<faction>.might", "<place>.castle", "<place>.wealth", "<piece>.men",
        "(<number> <sign> <number>)", "(<number> <sign> <number>)", "(-<number>)", "(not <any>)",
        "count(<places>)", "sum(<places>.wealth)", "max(<number>, <number>)", "up(<number>)",
        "min(dice(<number>, <number>))", "distance(<place>, <places>)", "linked(<place>, <place>, <places>)",
        "(<place> in <places>)", "(<any> == <any>)", "<function>(<any>)", "<function>(<any>, <any>)",
    ),
    "faction": ("me", "york", "<place>.owner", "one_of(factions)", 'highest(factions, by="gold")'),
    "place": ("ripon", "one_of(<places>)", "<places>[<number>]", "<piece>.place", 'lowest(places, "mine")'),
    "piece": ("nobody", "one_of(pieces)", "<faction>.pieces[<number>]"),
    "places": (
        "places", "<faction>.places", "<faction>.frontier", "<places>.neighbours", "(<places> + <places>)",
        "(<places> - <place>)", "unique(<places>)", "[p for p in <places> if <number>]", "[<place>, <place>]",
        "shuffled(<places>)", 'ranked(<places>, by="wealth")', "[next_in(<places>, <place>)]",
    ),
}  # fmt: skip
_EFFECTS = (
    "add: {<faction>.gold: <number>, <place>.castle: <number>}", "take: {<piece>.men: <number>}",
    "set: {<place>.owner: <faction>}", "set: {<piece>.place: <place>, <faction>.beaten: factions}",
    "add: {<faction>.spies: <number>}", "pay: {from: <faction>, to: <faction>, gold: <number>}",
    "raise: {kind: army, for: <faction>, at: <place>}", "remove: <piece>", "out: <faction>", "end: <faction>",
    "move: {piece: <piece>, along: <places>}", "roll: weather",
    "battle: {attacker: <faction>, defender: <faction>, at: <place>}",
    "roll: {table: fortunes, plus: <number>}", "say: It was {<any>}", "umpire: See to {<any>}",
    "tell: {to: <faction>, text: It was {<any>}}", "let: {x: <any>}", "if: <any>, then: [<effect>]",
    "each: p in <places>, do: [<effect>]", "repeat: <number>, until: <any>, do: [<effect>]",
    "pair: <places>, avoid: <any>, do: [<effect>], bye: [<effect>]",
    "later: {days: <number>, do: [<effect>]}", "later: {rounds: <number>, do: [<effect>]}",
    "question: {to: <faction>, says: Well, ask: {type: number, most: <number>}, do: [<effect>]}",
)  # fmt: skip
_SIGNS = ("+", "-", "*", "/", "//", "%", "**", "<", ">=", "and", "or")
_VALUES = ("[]", "{}", "~", '""', "[[]]", "[{}]", "{a: b}", "[a, b]", "any", "x" * 300, "é", "1 or less")


def formula(rng, kind="any", depth=3):
    """Mostly of the kind that is asked for, so that most get past the checker."""
    if kind == "sign":
        return rng.choice(_SIGNS)
    if kind == "function":
        return rng.choice(list(FUNCTIONS)).replace("-", "_")
    if rng.random() < 0.06:
        return rng.choice(_ODD)
    if depth and rng.random() < 0.08:  # the checker cannot tell what this comes to
        return (
            f"({formula(rng, kind, depth - 1)} if {formula(rng, 'number', 0)} else {formula(rng, 'any', 0)})"
        )
    shapes = _SHAPES[rng.choice(list(_SHAPES)) if kind == "any" else kind]
    shape = rng.choice([each for each in shapes if depth or "<" not in each])
    return re.sub(r"<(\w+)>", lambda slot: formula(rng, slot[1], depth - 1), shape)


def effect(rng):
    """In YAML's braces, with each formula in quotes."""

    def filled(found):
        if found[0] == "<effect>":
            return effect(rng)
        return "'{}'".format(re.sub(r"<(\w+)>", lambda slot: formula(rng, slot[1], 1), found[0]))

    slots = r"(?:It was|See to) \{<any>\}|(?:p in )?<\w+>(?:\.\w+)?"
    return "{" + re.sub(slots, filled, rng.choice(_EFFECTS)) + "}"


def with_effects(text, seed, count):
    """Each has two more triggers."""
    rng = Random(seed)
    occasions = ("start", "round", "turn", "capture", "battle", "end of challenges", "challenge given", "end")
    for _ in range(count):
        more = (
            f"  - {{on: {on}, each: me in factions, do: [{effect(rng)}]}}\n"
            for on in rng.sample(occasions, 2)
        )
        yield text.replace("triggers:\n", f"triggers:\n{''.join(more)}")


def rewritings(text, seed, count):
    rng = Random(seed)
    for _ in range(count):
        lines = [line for line in text.split("\n") if line.strip() and not line.lstrip().startswith("#")]
        for _ in range(rng.choice((1, 1, 2, 3))):
            at = rng.randrange(len(lines))
            lines[at : at + 1] = _rewritten(rng, lines[at], rng.choice(lines))
        yield "\n".join(lines)


def _rewritten(rng, line, other):
    key = line.partition(": ")[0].removesuffix(":")
    margin = re.match(r"[ -]*", line)[0]
    word = rng.choice(re.findall(r"\w+", line) or ["-"])
    return rng.choice(
        [
            [],
            [line, margin + other.lstrip(" -")],
            [line[2:] if line.startswith("  ") else f"  {line}"],
            [f"{key}: {other.partition(': ')[2]}"],
            [f"{key}: {rng.choice(_VALUES)}"],
            [f"{key}: '{formula(rng, 'number', 2)}'"],
            [f"{key}: '{formula(rng, depth=2)}'"],
            [line.replace(word, rng.choice(re.findall(r"\w+", other) or list(KINDS)), 1)],
            [re.sub(r"\d+", lambda _: rng.choice(("0", "-3", "1000", "999999999999", "1/3", "d100")), line)],
            [line, f"{margin}{rng.choice(list(KINDS))}: '{formula(rng, depth=1)}'"],
        ]
    )
