"""Checks the effects that change counters."""

from campaigner.core.words import suggest
from campaigner.rulebook import effects as kinds
from campaigner.rulebook.attributes import ATTRIBUTES
from campaigner.rulebook.checking.advice import advice, spelt
from campaigner.rulebook.checking.formulas import FormulaChecker
from campaigner.rulebook.checking.types import (
    ANY,
    FACTION,
    NUMBER,
    PLACE,
    Flow,
    Type,
    of_counter,
)
from campaigner.rulebook.formulas import target
from campaigner.rulebook.model import Counter
from campaigner.rulebook.parts import Assignment, Formula, Part

_SETTABLE = {("place", "owner"): FACTION, ("piece", "place"): PLACE, ("piece", "owner"): FACTION}


def in_the_open(checker: FormulaChecker, part: Part, what: str, flow: Flow) -> None:
    if flow.hushed:
        text = f"everyone sees {what}, which gives away the secret that it hangs on (line {flow.hushed})"
        checker.fault(part.line, f"{text}; if that is meant, write `reveal(…)` round that formula")


def check_change(checker: FormulaChecker, effect: kinds.Change, flow: Flow) -> None:
    for assignment in effect.changes:
        path, name = target(assignment.what.text)
        whose = Formula(path, line=assignment.line) if path else effect.of
        if whose is None and name not in checker.rules.counters["game"]:
            whose = _implied(checker, name, assignment.line, flow)
            if whose is None:
                continue
        holder = checker.check(whose, flow.secretly()) if whose else Type("game")
        _assign(checker, effect, assignment, holder, name, flow.under(holder, assignment.line))


def _implied(checker: FormulaChecker, name: str, line: int, flow: Flow) -> Formula | None:
    """A bare counter is `me`'s."""
    if name in checker.rules.counters["faction"] or name in (
        "treasury",
        *checker.setting.adjustable.get("faction", ()),
    ):
        return Formula("me", line=line)
    known = [f"me.{each}" for each in checker.rules.counters["faction"]]
    checker.fault(
        line, f"`{name}` does not say whose counter it is; write one such as {(known or ['me.gold'])[0]}"
    )
    return None


def _assign(
    checker: FormulaChecker, effect: kinds.Change, assignment: Assignment, holder: Type, name: str, flow: Flow
) -> None:
    line = assignment.line
    counter = _counter(checker, holder.kind, checker.rules.purse_for(name))
    wanted = of_counter(counter) if counter else _other_figure(checker, effect, holder, name, line)
    secret = counter.secret if counter else name in checker.rules.secrets
    if counter and counter.is_:
        checker.fault(
            line, f"`{name}` is worked out by its `is`, so it cannot be changed; change what it uses"
        )
    elif counter and counter.holds and not counter.is_list and not isinstance(effect, kinds.Set):
        checker.fault(
            line, f"`{name}` holds one {counter.holds}, so nothing can be added or taken; use `set`"
        )
    if not secret:
        in_the_open(checker, assignment, f"a change of `{name}`", flow)
    site = flow.secretly() if secret else flow.site(f"the public `{name}`")
    checker.check(assignment.value, site, wanted, word=bool(counter and counter.holds))


def _counter(checker: FormulaChecker, kind: str, name: str) -> Counter | None:
    if kind in ("any", "text"):
        return next((counter for counter in checker.rules.all_counters if counter.name == name), None)
    return checker.counters_of(kind).get(name)


def _other_figure(checker: FormulaChecker, effect: kinds.Change, holder: Type, name: str, line: int) -> Type:
    kind = holder.kind
    adjustable = checker.setting.adjustable.get("faction" if kind in ("any", "text") else kind, ())
    if (kind, name) in _SETTABLE or (kind in ("any", "text") and name in ("owner", "place")):
        if not isinstance(effect, kinds.Set):
            checker.fault(line, f"nothing can be added to `{name}`, or taken from it; use `set`")
        return FACTION if name == "owner" else PLACE
    if name in adjustable:
        return NUMBER
    known = [*checker.counters_of(kind), *adjustable, *(each for whose, each in _SETTABLE if whose == kind)]
    section = {"faction": "counters", "place": "marks", "game": "globals"}.get(kind)
    if name in ATTRIBUTES.get(kind, ()) or name in checker.setting.facts.get(kind, ()):
        cure = "set a place's `owner`" if name == "places" else f"use one of the `{section or 'counters'}`"
        checker.fault(line, f"`{name}` can be read but not changed; {cure}")
    else:
        cure = advice(name, known) if known else f"add it under `{section or 'counters'}`"
        checker.fault(line, f"{holder.item} has no counter `{spelt(name)}`; {cure}")
    return ANY


def check_payment(checker: FormulaChecker, effect: kinds.Pay, flow: Flow) -> None:
    parties = [checker.check(party, flow.secretly()) for party in (effect.from_, effect.to)]
    known = {party.kind for party in parties} - {"any", "text"}
    if len(known) > 1 or any(party.many for party in parties) or "number" in known:
        checker.fault(
            effect.line, "`pay` takes one faction in `from` and one in `to`; write nobody for the bank"
        )
        return
    flow = flow.under(parties[0], effect.line).under(parties[1], effect.line)
    for each in effect.amounts:
        counter = spendable(checker, next(iter(known), "faction"), each.name, each.line)
        if not (counter and counter.secret):
            in_the_open(checker, each, f"a payment of `{each.name}`", flow)
        checker.check(
            each.value,
            flow.secretly() if counter and counter.secret else flow.site("a public payment"),
            NUMBER,
        )


def spendable(checker: FormulaChecker, kind: str, name: str, line: int) -> Counter | None:
    counters = {each: c for each, c in checker.counters_of(kind).items() if not (c.is_ or c.holds)}
    known = [*counters, *checker.setting.adjustable.get(kind, ())]
    if checker.rules.purse_for(name) not in known:
        cure = suggest(name, known) if known else "add it under `counters`"
        checker.fault(line, f"`{name}` is not a counter that can be spent; {cure}")
    return counters.get(checker.rules.purse_for(name))
