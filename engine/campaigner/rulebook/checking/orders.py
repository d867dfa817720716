"""Checks phases, and the orders that are given in them."""

import re
from dataclasses import replace

from campaigner.core.common import COMMON_ORDERS
from campaigner.core.orders import order_name
from campaigner.core.ruleset import UMPIRE_ORDERS
from campaigner.core.words import listed
from campaigner.rulebook import model
from campaigner.rulebook.checking.advice import with_commas
from campaigner.rulebook.checking.changes import spendable
from campaigner.rulebook.checking.effects import EffectChecker
from campaigner.rulebook.checking.fields import check_fields, check_name, check_needs
from campaigner.rulebook.checking.types import ME, NUMBER, Flow, Secrecy, Site, Type
from campaigner.rulebook.formulas import constant, ranking
from campaigner.rulebook.limits import PERIODS
from campaigner.rulebook.occasions import OCCASIONS
from campaigner.rulebook.parts import Formula
from campaigner.rulebook.spelling import hint

EVERY_GAMES_ORDERS = (
    *map(order_name, (*COMMON_ORDERS, *UMPIRE_ORDERS)),
    "done", "clear", "withdraw", "standing", "countermand",
    "report", "confirm", "dispute", "decide", "refight", "forfeit", "answer", "apply", "grant",
)  # fmt: skip


_OF_PHASES_WITH_ORDERS = ("first", "who", "silence", "days", "each_turn", "secret")


def check_phase(checker: EffectChecker, phase: model.Phase) -> None:
    check_name(checker, phase.name, phase.line, (*OCCASIONS, "opening", "closing", model.ANY), "the language")
    if re.search(r"-(opening|results|turn-\d+|given)$", phase.name):
        checker.fault(
            phase.line, f"`{phase.name}` ends as the game's own names for a phase's parts do; rename it"
        )
    if not checker.layout.has_lost(phase, "orders"):
        _pace(checker, phase)
    if phase.first and phase.first.text.lower() in ("random", "lot", "by lot"):
        checker.fault(phase.first.line, "`first` takes a formula; ties go by lot, so write `lowest 0`")
    elif phase.first and ranking(phase.first.text)[0] is None:
        either = f"`lowest {phase.first.text[:40]}` or `highest {phase.first.text[:40]}`"
        checker.fault(phase.first.line, f"`first` must say which way round; write {either}")
    else:
        check_ranking(checker, phase.first, "`first`")
    checker.check(phase.who, Site({"me": ME}, "`who`"))
    checker.check(
        phase.when, Site({}, "a phase's `when`", instead_of_me="use `who`, or `any(… for me in factions)`")
    )
    checker.effects(phase.each_turn, Flow({"me": ME}))
    checker.effects(phase.silence, Flow({"me": ME}))


def _pace(checker: EffectChecker, phase: model.Phase) -> None:
    given = next((name for name in _OF_PHASES_WITH_ORDERS if getattr(phase, name)), None)
    if given and not phase.orders:
        text = f"`{given.replace('_', '-')}` is for a phase that takes orders; add `orders:` to it"
        checker.fault(phase.line, text, f"phase {phase.name}")
    elif phase.each_turn and phase.orders != "in-turn":
        text = "`each-turn` is for a phase with `orders: in-turn`; use a trigger with `each`"
        checker.fault(checker.layout.line_of(phase, "each_turn"), text)
    orders = checker.rules.orders.values()
    # An order whose phase is wrong, or was lost, may be this one's.
    unsure = checker.layout.lost_fields or any(not {*o.phase} & {*checker.phases, model.ANY} for o in orders)
    if phase.orders and not (unsure or any({phase.name, model.ANY} & {*order.phase} for order in orders)):
        cure = "name it in an order's `phase`, or leave `orders` out"
        checker.fault(phase.line, f"no order is given in `{phase.name}`; {cure}")


def check_ranking(
    checker: EffectChecker,
    formula: Formula | None,
    what: str,
    secrets: Secrecy = Secrecy.NONE,
    want: Type = NUMBER,
) -> None:
    worded = re.fullmatch(r"(?i)(most|fewest|least) (\w+)", formula.text) if formula else None
    if formula and worded:
        way = "highest" if worded[1].lower() == "most" else "lowest"
        checker.fault(
            formula.line, f"`{worded[1]}` does not rank here; write it like `{way} me.{worded[2][:40]}`"
        )
    elif formula:
        measure = Formula(ranking(formula.text)[1], line=formula.line)
        checker.check(measure, Site({"me": ME}, what, secrets=secrets), want)


def check_order(checker: EffectChecker, order: model.OrderRule) -> None:
    if order.name in (*EVERY_GAMES_ORDERS, *checker.setting.orders):
        whose = "this game" if order.name in checker.setting.orders else "every game"
        checker.fault(order.line, f"{whose} has an order `{order.name}` already; give yours another name")
    _timing(checker, order)
    bare = Site({"me": ME}, "", secrets=Secrecy.OWN, open=checker.layout.has_lost(order, "ask"))
    site = check_fields(checker, order.ask, bare)
    checker.wording(order.says, replace(site, what="`says`"))
    check_needs(checker, order.needs, site)
    for each in order.cost:
        counter = spendable(checker, "faction", each.name, each.line)
        secrets = Secrecy.OWN if counter and counter.secret else Secrecy.NONE
        checker.check(each.value, replace(site, what="`cost`", secrets=secrets), NUMBER)
        if (constant(each.value.text) or 0) < 0:
            checker.warn(
                each.line, "a cost is what is paid; leave out the minus, or give it with `add` under `do`"
            )
    checker.check(order.takes, replace(site, what="`takes`", secrets=Secrecy.NONE), NUMBER)
    checker.check(order.bots, replace(site, what="`bots`"), NUMBER)
    _limit(checker, order, site)
    checker.effects(order.do, Flow(dict(site.names), open=site.open))


def _timing(checker: EffectChecker, order: model.OrderRule) -> None:
    phases = checker.phases
    layout = checker.layout
    line = layout.line_of(order, "phase")
    if checker.rules.phases and not (order.phase or layout.has_lost(order, "phase")):
        choices = listed([*phases, model.ANY], "or")
        checker.fault(line, f"`{order.name}` is in no phase; add `phase:` with {choices}")
    for name in (name for name in order.phase if name != model.ANY):
        phase = checker.rules.phases.get(name)
        if name not in phases:
            cure = hint(name, [*phases, model.ANY]) if phases else "add `phases`, or leave `phase` out"
            checker.fault(line, f"there is no phase `{name}`; {with_commas(name) or cure}", name)
        elif phase and not (phase.orders or layout.has_lost(phase, "orders")):
            cure = "give that phase `orders: at-once`, `together` or `in-turn`"
            checker.fault(
                line, f"`{order.name}` is given in `{name}`, which takes no orders; {cure}", f"phase {name}"
            )


def _limit(checker: EffectChecker, order: model.OrderRule, site: Site) -> None:
    limit = order.limit
    if limit is None:
        return
    checker.check(limit.most, replace(site, what="`limit`"), NUMBER)
    if (constant(limit.most.text) or 0) < 0:
        checker.fault(limit.most.line, "a limit cannot be below 0; for no limit, leave `limit` out")
    known = [*PERIODS, *(asked.name for asked in order.ask if asked.kind != "text")]
    line = checker.layout.line_of(limit, "per")
    if limit.per not in known:
        checker.fault(line, f"a limit cannot be per `{limit.per}`; {hint(limit.per, known)}", limit.per)
    elif limit.per in ("round", "phase") and not checker.phases:
        checker.without_rounds(line, "write `limit: {most: 1, per: week}`, or per day, month or game")
