"""A power's secret standing orders for battle and supply."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from msgspec import Meta
from msgspec.structs import replace

from campaigner.contract import Ask, Choice, Problem, about, also, words
from campaigner.rulesets.old_regime.state import Campaign
from campaigner.rulesets.old_regime.tables.base import Attack, Defence
from campaigner.rulesets.old_regime.timing import OperationsOrder

GUARDS = {"france-ic": 2, "sweden-guard": 2, "france-guard": 1, "austria-ig": 1, "austria-iig": 1}
"""The most for which each may be committed [12.3.4.3]."""
_MATCHED = "It is matched against the enemy's tactic, and the better of the two has the advantage"
Chit = Literal[Attack, Defence]


def _guard_most(power: str) -> int:
    return max((most for id, most in GUARDS.items() if id.startswith(power)), default=0)


def _commitments(game: Campaign, by: str) -> list[Choice] | None:
    steps = [Choice(step, f"For +{step}") for step in range(1, _guard_most(by) + 1)]
    return [Choice(0, "No"), *steps] if steps else None


def _supplies(game: Campaign, by: str) -> list[Choice]:
    return [Choice(False, "Pay where possible"), Choice(True, "Always forage")]


def _pursuits(game: Campaign, by: str) -> list[Choice] | None:
    return [Choice(False, "Give chase"), Choice(True, "Let them be")] if game.options.privateers else None


def _takeovers(game: Campaign, by: str) -> list[Choice] | None:
    hired = any(loan.fee for loan in game.state.loans.values())
    return [Choice(False, "Goes home"), Choice(True, "Stays where it is")] if hired else None


class Tactics(OperationsOrder, tag="tactics"):
    """Changes your secret standing orders for battle and supply, leaving the rest as they were."""

    attack: Annotated[Attack | None, Ask("When attacking", hint=_MATCHED, tried=False)] = None
    defence: Annotated[
        Defence | None, also("defense", "defend"), Ask("When attacked", hint=_MATCHED, tried=False)
    ] = None
    guard: Annotated[
        Annotated[int, Meta(ge=0, le=2)] | None,
        about("Commit the guard for +1 or +2"),
        Ask(
            "Commit the guard",
            _commitments,
            hint="It hits harder for one round, but you break unless that wins",
        ),
    ] = None
    guard_round: Annotated[
        Annotated[int, Meta(ge=1, le=3)] | None,
        about("At first 3"),
        also("round"),
        Ask(
            "In round",
            lambda game, by, guard: words((1, 2, 3)) if guard else None,
            hint="Round 3, until you change it",
        ),
    ] = None
    forage: Annotated[
        bool | None, about("Forage even where a depot could feed you"), Ask("Supply", _supplies, tried=False)
    ] = None
    spare_pirates: Annotated[
        bool | None,
        about("Your fleets let them be [10.1.6.6.8]"),
        Ask("Pirates", _pursuits, hint="Whether your fleets chase them", tried=False),
    ] = None
    leave_hired: Annotated[
        bool | None,
        about("A hired marker whose country you come to protect stays where it stands [8.11.2.2.1]"),
        Ask("A hired corps", _takeovers, hint="If you become its country's protector", tried=False),
    ] = None
    chit: Annotated[Chit | None, about("For attack or defence, as it suits")] = None

    sentence = (
        "{by} will change its standing orders[; tactic: {chit}][; attack: {attack}][; defence: {defence}]"
        "[; guard: {guard}][; guard's round: {guard-round}][; forage{forage}]"
        "[; spare pirates{spare-pirates}][; leave hired markers in place{leave-hired}]."
    )
    heading = "Set your tactics"
    step = "reinforce"
    asked = ("attack", "defence", "guard", "guard-round", "forage", "spare-pirates", "leave-hired")
    rule = "Battles"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        most = _guard_most(by)
        if (self.guard or 0) > most:
            limit = f"may commit its guard for at most +{most}" if most else "has no guard to commit"
            yield Problem("guard", f"{game.who(by)} {limit}; write {most}")

    def effect(self, game: Campaign, by: str) -> None:
        suited = {"attack": get_args(Attack), "defence": get_args(Defence)}
        rest = ("guard", "guard_round", "forage", "spare_pirates", "leave_hired")
        given = {name: getattr(self, name) for name in (*suited, *rest)}
        changes = {name: self.chit for name, chits in suited.items() if self.chit in chits}
        changes |= {name: value for name, value in given.items() if value is not None}
        game.state.plans[by] = replace(game.state.plan(by), **changes)
