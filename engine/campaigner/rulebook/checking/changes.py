"""Checks the effects that change counters."""

from campaigner.rulebook import effects as kinds
from campaigner.rulebook.attributes import ATTRIBUTES
from campaigner.rulebook.checking import advice
from campaigner.rulebook.checking.advice import spelt
from campaigner.rulebook.checking.formulas import FormulaChecker
from campaigner.rulebook.checking.types import ANY, FACTION, NUMBER, PLACE, Flow, Type
from campaigner.rulebook.formulas import constant, target
from campaigner.rulebook.model import Counter
from campaigner.rulebook.parts import Assignment, Formula
from campaigner.rulebook.spelling import hint, meant

_SETTABLE = {("place", "owner"): FACTION, ("piece", "place"): PLACE, ("piece", "owner"): FACTION}
_INSTEAD = {
    "places": "set a place's `owner`",
    "pieces": "use `raise`, `move` or `remove`",
    "score": "add to a counter, and put that in victory's `score`",
}


def in_the_open(checker: FormulaChecker, what: str, flow: Flow) -> None:
    """It is told at the formula that uses the secret, since that is what would be changed."""
    if flow.hushed:
        text = f"this uses a secret, and {what}, which hangs on it, would give it away; {advice.IF_MEANT}"
        checker.fault(flow.hushed, text, f"secret {flow.hushed}")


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
    adjustable = checker.setting.adjustable.get("faction", ())
    known = [*checker.rules.counters["faction"], *adjustable]
    if name in (*known, "treasury"):
        return Formula("me", line=line)
    holder = next(
        (kind for kind in ("place", "piece") if name in (*checker.counters_of(kind), "owner")), None
    )
    first, _, rest = name.partition("-")
    undotted = next((f"{each}.{rest}" for each in (first, first[:-1]) if rest and each in flow.names), None)
    if name in checker.rules.numbers:
        text = f"`{name}` is one of the `numbers`, which never change; move it to `globals`"
    elif name in flow.names and flow.names[name].kind in advice.SECTIONS:
        text = f"`{name}` does not say which counter; add a dot and its name, as in `{spelt(name)}.gold`"
    elif undotted:
        text = f"a dot goes between a thing and its counter; write `{spelt(undotted)}`"
    elif name in flow.names:
        text = f"`{name}` is not a counter; give it a new value with `let`"
    elif holder:
        text = advice.says_not_whose(name, holder, flow.names)
    else:
        known += checker.rules.counters["game"]
        text = f"there is no counter `{name}`; {hint(name, known, 'add it under `counters`')}"
    checker.fault(line, text, name)
    return None


def _assign(
    checker: FormulaChecker, effect: kinds.Change, assignment: Assignment, holder: Type, name: str, flow: Flow
) -> None:
    line = assignment.line
    counter = _counter(checker, holder.kind, checker.rules.purse_for(name))
    wanted = checker.type_of(counter) if counter else _other_figure(checker, effect, holder, assignment.what)
    secret = counter.secret if counter else name in checker.rules.secrets
    if counter and counter.is_:
        checker.fault(
            line, f"`{name}` is worked out by its `is`, so it cannot be changed; change what it uses"
        )
    elif counter and counter.holds and not counter.is_list and not isinstance(effect, kinds.Set):
        checker.fault(
            line, f"`{name}` holds one {counter.holds}, so nothing can be added or taken; use `set`"
        )
    elif isinstance(effect, kinds.Take) and (constant(assignment.value.text) or 0) < 0:
        checker.warn(line, "to take less than 0 is to give; leave out the minus, or use `add`")
    if not secret:
        in_the_open(checker, f"the change of `{name}`", flow)
    site = flow.secretly() if secret else flow.site(f"the public `{name}`")
    checker.check(assignment.value, site, wanted, word=bool(counter and counter.holds))


def _counter(checker: FormulaChecker, kind: str, name: str) -> Counter | None:
    if kind in ("any", "text"):
        return next((counter for counter in checker.rules.all_counters if counter.name == name), None)
    return checker.counters_of(kind).get(name)


def _other_figure(checker: FormulaChecker, effect: kinds.Change, holder: Type, what: Formula) -> Type:
    whose, name = target(what.text)
    line = what.line
    kind = holder.kind
    adjustable = checker.setting.adjustable.get("faction" if kind in ("any", "text") else kind, ())
    if (kind, name) in _SETTABLE or (kind in ("any", "text") and name in ("owner", "place")):
        if not isinstance(effect, kinds.Set):
            checker.fault(line, f"nothing can be added to `{name}`, or taken from it; use `set`")
        return FACTION if name == "owner" else PLACE
    if name in adjustable:
        return NUMBER
    known = [*checker.counters_of(kind), *adjustable, *(each for whose, each in _SETTABLE if whose == kind)]
    section = advice.SECTIONS.get(kind, "counters")
    others = [other for other in advice.SECTIONS if name in checker.counters_of(other)]
    if name in ATTRIBUTES.get(kind, ()) or name in checker.setting.facts.get(kind, ()):
        cure = _INSTEAD.get(name, f"to change it, declare it under `{section}`")
        if name not in _INSTEAD and (name in ATTRIBUTES.get(kind, ()) or checker.rules.house):
            cure = f"keep a figure of your own under `{section}`"
        checker.fault(line, f"`{spelt(name)}` can be read but not changed; {cure}", f"{kind} {name}")
    elif others and kind in advice.SECTIONS:
        checker.fault(line, advice.of_another(name, kind, others[0], whose, summed=False))
    elif kind in (*advice.SECTIONS, "any"):
        near = meant(name, known or [counter.name for counter in checker.rules.all_counters])
        cure = f"did you mean `{spelt(near)}`?" if near else f"add it under `{section}`"
        checker.fault(line, f"there is no counter `{spelt(name)}`; {cure}", name)
    else:
        checker.fault(
            line, f"`{whose}` is {holder}, which has no counters; write one such as `me.gold`", name
        )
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
        secret = counter and counter.secret
        if not secret:
            in_the_open(checker, f"the payment of `{each.name}`", flow)
        checker.check(each.value, flow.secretly() if secret else flow.site("a public payment"), NUMBER)


def _why_not_spendable(checker: FormulaChecker, kind: str, name: str, known: list[str]) -> str:
    if name in ("amount", "sum", "value"):
        return f"is not a key here; name the counter and then how much, as in `{[*known, 'gold'][0]}: 10`"
    if kind == "faction" and name in checker.counters_of("place"):
        return "is a mark, and only a faction's counters are spent; use `take` on a place"
    return f"is not a counter that can be spent; {hint(name, known, 'add it under `counters`')}"


def spendable(checker: FormulaChecker, kind: str, name: str, line: int) -> Counter | None:
    counters = {each: c for each, c in checker.counters_of(kind).items() if not (c.is_ or c.holds)}
    known = [*counters, *checker.setting.adjustable.get(kind, ())]
    if checker.rules.purse_for(name) not in known:
        checker.fault(line, f"`{name}` {_why_not_spendable(checker, kind, name, known)}", name)
    return counters.get(checker.rules.purse_for(name))
