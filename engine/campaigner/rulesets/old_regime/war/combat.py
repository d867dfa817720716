"""Fights a battle from the dice, on the tables of `base-game.yaml`. It only reports."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from campaigner.core.fields import about, also
from campaigner.core.forms import Choice, Field, pick, words
from campaigner.core.problems import Problem
from campaigner.rulesets.old_regime import forces, leaders, realm
from campaigner.rulesets.old_regime.clash import Clash, Host, Report
from campaigner.rulesets.old_regime.command import Command
from campaigner.rulesets.old_regime.state import Campaign, Force, Plan
from campaigner.rulesets.old_regime.tables import BASE, LEADERS, NATIONS
from campaigner.rulesets.old_regime.tables.base import Attack, Defence, Pairing
from campaigner.rulesets.old_regime.tables.campaign import HORSE

Lines = list[tuple[str, str]]
ASSAULT = Pairing(("2-1", "3-1", "4-1"), ("5-2", "5-2", "5-2"))
GUARDS = {"france-ic": 2, "sweden-guard": 2, "france-guard": 1, "austria-ig": 1, "austria-iig": 1}
"""The most for which each may be committed [12.3.4.3]."""
GUARD_ARMS = ("guard-cavalry", "guard")
FATAL = 11


class Tactics(Command, tag="tactics"):
    """Your secret standing orders for battle and supply. What you leave out stays as it was."""

    attack: Annotated[Attack | None, also("chit")] = None
    defence: Annotated[Defence | None, also("defense", "defend")] = None
    guard: Annotated[Annotated[int, Meta(ge=0, le=2)] | None, about("Commit the guard in round three")] = None
    forage: Annotated[bool | None, about("Forage even where a depot could feed you")] = None

    sentence = (
        "{by} will change its standing orders[; attack: {attack}][; defence: {defence}][; guard: {guard}]"
        "[; forage{forage}]."
    )
    title = "Set your tactics"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        if (self.guard or 0) > (most := _guard_most(by)):
            yield Problem("guard", f"{game.who(by)} may commit a guard for at most +{most}")

    def effect(self, game: Campaign, by: str) -> None:
        given = {name: getattr(self, name) for name in ("attack", "defence", "guard", "forage")}
        changes = {name: value for name, value in given.items() if value is not None}
        game.state.plans[by] = replace(game.state.plans.get(by, Plan()), **changes)

    @classmethod
    def fields(cls, game: Campaign, by: str) -> Iterator[Field]:
        tactics = game.table(BASE).tactics
        yield pick("attack", "When attacking", words(tactics), optional=True)
        yield pick("defence", "When attacked", words(tactics["assault"]), optional=True)
        if most := _guard_most(by):
            steps = [Choice(step, f"For +{step}" if step else "No") for step in range(most + 1)]
            yield pick("guard", "Commit the guard in round three", steps, optional=True)
        yield pick(
            "forage", "Supply", [Choice(False, "Pay where possible"), Choice(True, "Always forage")], True
        )


def _guard_most(power: str) -> int:
    return max((most for id, most in GUARDS.items() if id.startswith(power)), default=0)


def factor_morale(game: Campaign, force: Force, kind: str) -> int:
    """[1.2.2]"""
    base, nation, mounted = game.table(BASE), game.table(NATIONS)[force.nation], kind in HORSE
    if kind.startswith("feudal") and nation.feudal_morale:
        return nation.feudal_morale[mounted]
    if kind == "guard-cavalry":
        return 5
    if kind in base.factor_morale:
        return base.factor_morale[kind]
    own = (nation.morale or base.morale.get(force.nation, (2, 2)))[mounted]
    steady = (
        "holland" in game.state.powers or game.options.dutch_courage or force.at in ("holland", "flanders")
    )
    if force.nation == "holland" and steady and not mounted:
        return own + 1
    return own + (force.nation == "morocco" and realm.trait(game, force.at, "africa"))


def morale(game: Campaign, army: Sequence[Force]) -> Fraction:
    weighted = sum(factor_morale(game, f, kind) * count for f in army for kind, count in f.factors.items())
    return Fraction(weighted, forces.strength(army) or 1)


@dataclass
class Side:
    """An army in the course of a battle. Its forces are copies."""

    name: str
    army: list[Force]
    general: leaders.General
    morale: Fraction
    plan: Plan
    opening: int
    modifier: int = 0
    shaken: Fraction = Fraction(0)
    flanking: bool = False
    """Outflanking, with the flank not yet come up."""
    doomed: bool = False
    guard_lost: dict[str, int] = field(default_factory=dict)

    @classmethod
    def of(cls, game: Campaign, host: Host) -> "Side":
        army = [replace(force, factors=dict(force.factors)) for force in forces.named(game, host.forces)]
        plan, name = game.state.plans.get(host.power, Plan()), game.who(host.power)
        return cls(name, army, leaders.general(game, army), morale(game, army), plan, forces.strength(army))

    @property
    def left(self) -> int:
        return forces.strength(self.army)

    @property
    def broken(self) -> bool:
        return self.doomed or not self.left or self.shaken >= self.morale

    @property
    def handling(self) -> int:
        return self.general.handling(sum(force.kind == "corps" for force in self.army))


@dataclass
class Fought:
    report: Report
    lines: Lines
    guard_lost: dict[str, int]
    withdrew: bool = False


def fight(game: Campaign, clash: Clash) -> Fought:
    return (_at_sea if clash.kind == "naval" else _on_land)(game, clash)


def _on_land(game: Campaign, clash: Clash) -> Fought:
    sides = attacker, defender = Side.of(game, clash.attacker), Side.of(game, clash.defender)
    lines: Lines = []
    pairing: Pairing | None = ASSAULT
    if clash.kind == "field":
        lines.append(("Tactics", f"{attacker.plan.attack} against {defender.plan.defence}"))
        pairing = _pairing(game, attacker, defender, lines)
    if pairing is None:
        return Fought(Report(province=clash.at, winner="attacker"), lines, {}, withdrew=True)
    for number, tables in enumerate(zip(pairing.attacker, pairing.defender, strict=True)):
        _round(game, sides, tables, number, clash.kind == "field", lines)
        if attacker.broken or defender.broken:
            break
    killed = [str(side.general.id) for side in sides if _falls(game, side)]
    won = defender.broken and attacker.left and (not attacker.broken or not defender.left)
    report = Report(
        province=clash.at,
        winner="attacker" if won else "defender",
        attacker_losses=attacker.opening - attacker.left,
        defender_losses=defender.opening - defender.left,
        killed=tuple(killed),
    )
    return Fought(report, lines, attacker.guard_lost | defender.guard_lost)


def _pairing(game: Campaign, attacker: Side, defender: Side, lines: Lines) -> Pairing | None:
    """None if the defender gets away."""
    pairing = game.table(BASE).tactics[attacker.plan.attack].get(defender.plan.defence)
    if pairing and defender.plan.defence == "withdraw":
        chief = defender.general
        rating = (chief.id and game.table(LEADERS)[chief.id].retiring) or chief.strategic
        die = game.roll(6, f"the withdrawal of {defender.name}")
        lines.append(("Withdrawal", f"die {die}, needing {rating} or less"))
        if die <= rating:
            return None
    for side, other in ((attacker, defender), (defender, attacker)):
        edge = side.handling - other.handling
        side.modifier = 1 if edge > 0 else -1 if edge <= -2 else 0
    if pairing:
        waiting = game.table(BASE).before_arrival
        attacker.flanking = attacker.plan.attack == "outflank" and pairing.attacker != waiting
        defender.flanking = defender.plan.defence == "outflank" and pairing.defender != waiting
    return pairing


def _round(
    game: Campaign, sides: tuple[Side, Side], tables: tuple[str, str], number: int, field: bool, lines: Lines
) -> None:
    base, pairs = game.table(BASE), (sides, sides[::-1])
    for side in sides:
        if side.flanking and number:
            needed = side.general.strategic + base.late_flank * (number == 2)
            side.flanking = game.roll(6, f"the flank march of {side.name}") > needed
            lines.append((f"Flank of {side.name}", "still on the road" if side.flanking else "came up"))
    guns = [(s, foe, forces.total(s.army).get("artillery", 0)) for s, foe in pairs if field]
    shelled = [
        (foe, _fire(game, s, base.bombardment, count, f"Guns of {s.name}", lines)[0])
        for s, foe, count in guns
        if count
    ]
    for foe, losses in shelled:
        forces.lose(foe.army, losses)
    used = [
        base.before_arrival[number] if side.flanking else table
        for side, table in zip(sides, tables, strict=True)
    ]
    steps = [_commit_guard(game, side, lines) if field and number == 2 else 0 for side in sides]
    blows = [
        _fire(
            game,
            side,
            f"{table[0]}-{min(5, int(table[2]) + step)}",
            side.left,
            f"Round {number + 1}, {side.name}",
            lines,
            side.modifier,
        )
        for side, table, step in zip(sides, used, steps, strict=True)
    ]
    for (_, foe), (losses, shock) in zip(pairs, blows, strict=True):
        forces.lose(foe.army, losses)
        foe.shaken += shock
    beaten = [foe.broken for _, foe in pairs]
    for side, step, succeeded in zip(sides, steps, beaten, strict=True):
        side.doomed = side.doomed or bool(step and not succeeded)


def _fire(
    game: Campaign, side: Side, table: str, count: int, title: str, lines: Lines, modifier: int = 0
) -> tuple[int, Fraction]:
    die, results = game.roll(6, title.lower()), game.table(BASE).combat[table]
    row = min(7, max(0, die + modifier))
    losses, shock = (count * results.casualties[row] + 50) // 100, Fraction(results.morale[row], 10)
    rolled = f"table {table}, die {die}" + (f" {modifier:+}" if modifier else "")
    shaken = "" if title.startswith("Guns") else f", and {float(shock):.1f} morale"
    lines.append((title, f"{rolled}: {results.casualties[row]}% of {count} is {losses}{shaken}"))
    return losses, shock


def _commit_guard(game: Campaign, side: Side, lines: Lines) -> int:
    """Returns what it adds to the table's second number [12.3.4]."""
    guards = [
        force for force in side.army if force.id in GUARDS and not force.factors.keys().isdisjoint(GUARD_ARMS)
    ]
    limits = [1 if force.factors.get("guard-cavalry") == 1 else GUARDS[force.id] for force in guards]
    if not (step := min(side.plan.guard, max(limits, default=0))):
        return 0
    losses = game.table(BASE).guard_losses[step - 1][game.roll(6, f"the guard of {side.name}") - 1]
    before = {force.id: force.size for force in guards}
    forces.lose(guards, losses, GUARD_ARMS if step == 2 else GUARD_ARMS[::-1])
    side.guard_lost = {force.id: before[force.id] - force.size for force in guards}
    lines.append((f"Guard of {side.name}", f"committed for +{step}, losing {losses}"))
    survivors = forces.total(guards)
    side.doomed = survivors.keys().isdisjoint(GUARD_ARMS)
    return 1 if "france-ic" in before and "guard-cavalry" not in survivors else step


def _falls(game: Campaign, side: Side) -> bool:
    if not (game.options.leader_casualties and side.general.id):
        return False
    return sum(game.roll(6, f"the fate of {side.general.name}") for _ in range(2)) >= FATAL


def sink(fleets: Sequence[Force], count: int) -> None:
    """Shares losses among nations, and between ships and galleys, in proportion [12.2.5.1]."""
    groups = sorted({(fleet.nation, kind) for fleet in fleets for kind in fleet.factors})
    members = {group: [fleet for fleet in fleets if fleet.nation == group[0]] for group in groups}
    sizes = {group: forces.total(members[group])[group[1]] for group in groups}
    sunk = dict.fromkeys(groups, 0)
    for _ in range(min(count, sum(sizes.values()))):
        sunk[max(groups, key=lambda group: Fraction(sizes[group], 2 * sunk[group] + 1))] += 1
    for group, lost in sunk.items():
        forces.lose(members[group], lost, group[1:])


def _at_sea(game: Campaign, clash: Clash) -> Fought:
    base, hosts, lines = game.table(BASE), (clash.attacker, clash.defender), Lines()
    navies = [forces.named(game, host.forces) for host in hosts]
    ships, lost = [forces.strength(navy) for navy in navies], [0, 0]
    skill = [base.english_seamanship * any(fleet.nation == "england" for fleet in navy) for navy in navies]
    gauge = [game.roll(6, f"the wind gauge, for {game.who(hosts[n].power)}") + skill[n] for n in (0, 1)]
    lines.append(("Wind gauge", f"{gauge[0]} against {gauge[1]}"))
    for firer in sorted((0, 1), key=lambda n: -gauge[n]):
        firing = ships[firer] - (lost[firer] if gauge[firer] < gauge[1 - firer] else 0)
        roll = game.roll(6, f"the broadsides of {game.who(hosts[firer].power)}") + skill[firer]
        share = base.naval_losses[min(7, max(1, roll)) - 1]
        hits = math.ceil(firing * share / 100)
        lost[1 - firer] = min(ships[1 - firer], math.ceil(hits / 2))
        line = f"roll {roll}: {share}% of {firing} is {hits}, halved to {lost[1 - firer]}"
        lines.append((f"Fire of {game.who(hosts[firer].power)}", line))
    won = lost[0] < ships[0] and (lost[1] > lost[0] or lost[1] == ships[1])
    winner = "attacker" if won else "defender"
    return Fought(
        Report(province=clash.at, winner=winner, attacker_losses=lost[0], defender_losses=lost[1]), lines, {}
    )
