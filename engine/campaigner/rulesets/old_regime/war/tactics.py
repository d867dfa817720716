"""A power's secret standing orders for battle and supply."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from msgspec import Meta
from msgspec.structs import replace

from campaigner.contract import Choice, Field, Problem, about, also, pick, words
from campaigner.rulesets.old_regime.command import Command
from campaigner.rulesets.old_regime.state import Campaign
from campaigner.rulesets.old_regime.tables.base import Attack, Defence

GUARDS = {"france-ic": 2, "sweden-guard": 2, "france-guard": 1, "austria-ig": 1, "austria-iig": 1}
"""The most for which each may be committed [12.3.4.3]."""
Chit = Literal[Attack, Defence]


class Tactics(Command, tag="tactics"):
    """Your secret standing orders for battle and supply. What you leave out stays as it was."""

    attack: Attack | None = None
    defence: Annotated[Defence | None, also("defense", "defend")] = None
    guard: Annotated[Annotated[int, Meta(ge=0, le=2)] | None, about("Commit the guard for +1 or +2")] = None
    guard_round: Annotated[Annotated[int, Meta(ge=1, le=3)] | None, about("At first 3"), also("round")] = None
    forage: Annotated[bool | None, about("Forage even where a depot could feed you")] = None
    spare_pirates: Annotated[bool | None, about("Your fleets let them be [10.1.6.6.8]")] = None
    chit: Annotated[Chit | None, about("For attack or defence, as it suits")] = None

    sentence = (
        "{by} will change its standing orders[; chit: {chit}][; attack: {attack}][; defence: {defence}]"
        "[; guard: {guard}][; guard's round: {guard-round}][; forage{forage}]"
        "[; spare pirates{spare-pirates}]."
    )
    title = "Set your tactics"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        if (self.guard or 0) > (most := _guard_most(by)):
            limit = f"may commit its guard for at most +{most}" if most else "has no guard to commit"
            yield Problem("guard", f"{game.who(by)} {limit}; write {most}")

    def effect(self, game: Campaign, by: str) -> None:
        suited = {"attack": get_args(Attack), "defence": get_args(Defence)}
        rest = ("guard", "guard_round", "forage", "spare_pirates")
        given = {name: getattr(self, name) for name in (*suited, *rest)}
        changes = {name: self.chit for name, chits in suited.items() if self.chit in chits}
        changes |= {name: value for name, value in given.items() if value is not None}
        game.state.plans[by] = replace(game.state.plan(by), **changes)

    @classmethod
    def fields(cls, game: Campaign, by: str) -> Iterator[Field]:
        yield pick("attack", "When attacking", words(get_args(Attack)), optional=True)
        yield pick("defence", "When attacked", words(get_args(Defence)), optional=True)
        if most := _guard_most(by):
            rounds = pick("guard-round", "In round", [Choice(n, str(n)) for n in (1, 2, 3)], optional=True)
            steps = [Choice(step, f"For +{step}", fields=(rounds,)) for step in range(1, most + 1)]
            yield pick("guard", "Commit the guard", [Choice(0, "No"), *steps], optional=True)
        supply = [Choice(False, "Pay where possible"), Choice(True, "Always forage")]
        yield pick("forage", "Supply", supply, optional=True)
        if game.options.privateers:
            mercy = [Choice(False, "Give chase"), Choice(True, "Let them be")]
            yield pick("spare-pirates", "Pirates", mercy, optional=True)


def _guard_most(power: str) -> int:
    return max((most for id, most in GUARDS.items() if id.startswith(power)), default=0)
