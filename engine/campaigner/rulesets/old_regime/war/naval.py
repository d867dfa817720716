"""Fights a battle at sea from the dice [6.3], and shares out the ships that are lost."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from campaigner.contract import counted
from campaigner.rulesets.old_regime import forces
from campaigner.rulesets.old_regime.clash import Clash, Fought, Host, Report
from campaigner.rulesets.old_regime.state import Campaign, Force
from campaigner.rulesets.old_regime.tables import BASE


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


@dataclass
class _Navy:
    name: str
    ships: int
    seamanship: int
    lost: int = 0

    @classmethod
    def of(cls, game: Campaign, host: Host) -> "_Navy":
        fleets = forces.named(game, host.forces)
        skill = game.table(BASE).english_seamanship * any(fleet.nation == "england" for fleet in fleets)
        return cls(game.who(host.power), forces.strength(fleets), skill)


def fight(game: Campaign, clash: Clash) -> Fought:
    attacker = _Navy.of(game, clash.attacker)
    defender = _Navy.of(game, clash.defender)
    ours = game.roll(6, f"the wind gauge, for {attacker.name}") + attacker.seamanship
    theirs = game.roll(6, f"the wind gauge, for {defender.name}") + defender.seamanship
    first, second = (attacker, defender) if ours >= theirs else (defender, attacker)
    opened = "both fired at once" if ours == theirs else f"{first.name} fired first"
    lines = [("Wind gauge", f"{attacker.name} scored {ours} and {defender.name} {theirs}, so {opened}")]
    lines.append(_broadside(game, first, second, first.ships))
    lines.append(_broadside(game, second, first, second.ships - (0 if ours == theirs else second.lost)))
    is_ahead = defender.lost > attacker.lost or defender.lost == defender.ships
    winner = "attacker" if is_ahead and attacker.lost < attacker.ships else "defender"
    if winner == "defender" and attacker.lost == defender.lost:
        lines.append(("Outcome", "the losses were even, so the defender won"))
    report = Report(
        province=clash.at, winner=winner, attacker_losses=attacker.lost, defender_losses=defender.lost
    )
    return Fought(report, lines)


def _broadside(game: Campaign, firer: _Navy, target: _Navy, firing: int) -> tuple[str, str]:
    roll = game.roll(6, f"the broadsides of {firer.name}") + firer.seamanship
    share = game.table(BASE).naval_losses[min(7, max(1, roll)) - 1]
    hits = math.ceil(firing * share / 100)
    target.lost = min(target.ships, math.ceil(hits / 2))
    fire = f"scored {roll}, for {counted(hits, 'hit')} ({share}% of the {firing} firing)"
    return f"Fire of {firer.name}", f"{fire}; at two hits a vessel, it sank {target.lost}"
