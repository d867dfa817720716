"""Checks phases, and the orders that are given in them."""

import re
from dataclasses import replace

from campaigner.core.common import COMMON_ORDERS
from campaigner.core.orders import order_name
from campaigner.core.ruleset import UMPIRE_ORDERS
from campaigner.core.words import listed, suggest
from campaigner.rulebook import model
from campaigner.rulebook.checking.advice import NO_ROUNDS
from campaigner.rulebook.checking.changes import spendable
from campaigner.rulebook.checking.effects import EffectChecker
from campaigner.rulebook.checking.fields import check_fields, check_name, check_needs
from campaigner.rulebook.checking.types import (
    ME,
    NUMBER,
    Flow,
    Secrecy,
    Site,
    Type,
)
from campaigner.rulebook.formulas import ranking
from campaigner.rulebook.limits import PERIODS
from campaigner.rulebook.occasions import OCCASIONS
from campaigner.rulebook.parts import Formula

EVERY_GAMES_ORDERS = (
    *map(order_name, (*COMMON_ORDERS, *UMPIRE_ORDERS)),
    "done", "clear", "withdraw", "report", "confirm", "dispute", "decide", "refight", "forfeit",
    "answer", "apply", "grant",
)  # fmt: skip


def check_phase(checker: EffectChecker, phase: model.Phase) -> None:
    check_name(checker, phase.name, phase.line, (*OCCASIONS, "opening", "closing", model.ANY))
    if re.search(r"-(opening|results|turn-\d+|given)$", phase.name):
        checker.fault(
            phase.line, f"`{phase.name}` ends as the game's own names for a phase's parts do; rename it"
        )
    given = [
        name for name in ("first", "who", "silence", "days", "each_turn", "secret") if getattr(phase, name)
    ]
    if given and not phase.orders:
        checker.fault(
            phase.line,
            f"`{given[0].replace('_', '-')}` is for a phase that takes orders; add `orders:` to it",
        )
    elif phase.each_turn and phase.orders != "in-turn":
        checker.fault(
            phase.line, "`each-turn` is for a phase with `orders: in-turn`; use a trigger with `each`"
        )
    if phase.first and ranking(phase.first.text)[0] is None:
        checker.fault(
            phase.first.line,
            "`first` must say which way round; write `lowest FORMULA` or `highest FORMULA`",
        )
    else:
        check_ranking(checker, phase.first, "`first`")
    checker.check(phase.who, Site({"me": ME}, "`who`"))
    checker.check(phase.when, Site({}, "a phase's `when`"))
    checker.effects(phase.each_turn, Flow({"me": ME}))
    checker.effects(phase.silence, Flow({"me": ME}))
    if phase.orders and not any(
        {phase.name, model.ANY} & {*order.phase} for order in checker.rules.orders.values()
    ):
        checker.fault(
            phase.line,
            f"no order is given in `{phase.name}`; name it in an order's `phase`, or leave `orders` out",
        )


def check_ranking(
    checker: EffectChecker,
    formula: Formula | None,
    what: str,
    secrets: Secrecy = Secrecy.NONE,
    want: Type = NUMBER,
) -> None:
    if formula:
        checker.check(
            Formula(ranking(formula.text)[1], line=formula.line),
            Site({"me": ME}, what, secrets=secrets),
            want,
        )


def check_order(checker: EffectChecker, order: model.OrderRule) -> None:
    if order.name in (*EVERY_GAMES_ORDERS, *checker.setting.orders):
        whose = "this game" if order.name in checker.setting.orders else "every game"
        checker.fault(order.line, f"{whose} has an order `{order.name}` already; give yours another name")
    _timing(checker, order)
    bare = Site({"me": ME}, "", secrets=Secrecy.OWN)
    site = check_fields(checker, order.ask, bare)
    checker.wording(order.says, replace(site, what="`says`"))
    check_needs(checker, order.needs, site)
    for each in order.cost:
        counter = spendable(checker, "faction", each.name, each.line)
        secrets = Secrecy.OWN if counter and counter.secret else Secrecy.NONE
        checker.check(each.value, replace(site, what="`cost`", secrets=secrets), NUMBER)
    checker.check(order.takes, replace(site, what="`takes`", secrets=Secrecy.NONE), NUMBER)
    checker.check(order.bots, replace(site, what="`bots`"), NUMBER)
    _limit(checker, order, site)
    checker.effects(order.do, Flow(dict(site.names)))


def _timing(checker: EffectChecker, order: model.OrderRule) -> None:
    phases = checker.phases
    if checker.rules.phases and not order.phase:
        checker.fault(
            order.line,
            f"`{order.name}` is in no phase; add `phase:` with {listed([*phases, model.ANY], 'or')}",
        )
    for name in (name for name in order.phase if name != model.ANY):
        if name not in phases:
            cure = suggest(name, phases) if phases else "add `phases`, or leave `phase` out"
            checker.fault(order.line, f"`{order.name}` names a phase `{name}`, and there is none; {cure}")
        elif name in checker.rules.phases and not checker.rules.phases[name].orders:
            cure = "give it `orders: at-once`, `together` or `in-turn`"
            checker.fault(order.line, f"`{order.name}` is given in `{name}`, which takes no orders; {cure}")


def _limit(checker: EffectChecker, order: model.OrderRule, site: Site) -> None:
    limit = order.limit
    if limit is None:
        return
    checker.check(limit.most, replace(site, what="`limit`"), NUMBER)
    known = [*PERIODS, *(asked.name for asked in order.ask if asked.kind != "text")]
    if limit.per not in known:
        checker.fault(limit.line, f"a limit cannot be per `{limit.per}`; {suggest(limit.per, known)}")
    elif limit.per in ("round", "phase") and not checker.phases:
        checker.fault(
            limit.line, f"{NO_ROUNDS}; write `limit: {{most: 1, per: week}}`, or per day, month or game"
        )
