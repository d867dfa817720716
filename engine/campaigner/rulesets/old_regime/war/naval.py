"""Fights a battle at sea from the dice [6.3], and shares out the ships that are lost."""

import math
from collections.abc import Sequence
from fractions import Fraction

from campaigner.rulesets.old_regime import forces
from campaigner.rulesets.old_regime.clash import Clash, Fought, Lines, Report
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


def fight(game: Campaign, clash: Clash) -> Fought:
    base = game.table(BASE)
    hosts = (clash.attacker, clash.defender)
    lines = Lines()
    navies = [forces.named(game, host.forces) for host in hosts]
    ships = [forces.strength(navy) for navy in navies]
    lost = [0, 0]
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
    report = Report(province=clash.at, winner=winner, attacker_losses=lost[0], defender_losses=lost[1])
    return Fought(report, lines)
