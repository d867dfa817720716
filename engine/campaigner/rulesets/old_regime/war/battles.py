"""Sets battles up, has them fought by the dice or on the owners' board, and applies their results."""

import math
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from campaigner.contract import Choice, Field, capitalised, counted, listed, pick
from campaigner.rulesets.kit import battles as kit
from campaigner.rulesets.kit import routes
from campaigner.rulesets.kit.fields import many, number
from campaigner.rulesets.old_regime import forces, leaders, realm
from campaigner.rulesets.old_regime.clash import Clash, Fought, Host, Kind, Lines, Report
from campaigner.rulesets.old_regime.politics.allegiance import send_home
from campaigner.rulesets.old_regime.state import Campaign, Force, ForceKind
from campaigner.rulesets.old_regime.tables import BASE
from campaigner.rulesets.old_regime.war import combat, naval
from campaigner.rulesets.old_regime.war.cities import take_city
from campaigner.rulesets.old_regime.war.marches import dutch_will_attack, overland

RESUME = "resume"
"""The timer that takes operations up again after the last battle on the board."""
GREAT_BATTLE = 40
"""Factors on the field that make it a headline."""


def seek(game: Campaign, powers: Sequence[str], afloat: bool) -> None:
    """Opens a battle wherever these powers' corps, or fleets at sea, stand with an enemy's."""
    kind = "fleet" if afloat else "corps"
    of_kind = [force for force in game.state.forces if force.kind == kind]
    theirs = {force.at for force in of_kind if force.power in powers}
    for place, present in forces.stacks(force for force in of_kind if force.at in theirs).items():
        if (afloat and place not in game.board.sea) or len({force.power for force in present}) < 2:
            continue
        own = [force for force in present if force.power in powers]
        for lead in sorted(own, key=lambda force: -force.size):
            sides = _sides(game, lead)
            if sides:
                engage(game, "naval" if afloat else "field", *sides)
                break


def _sides(game: Campaign, lead: Force) -> tuple[list[Force], list[Force]] | None:
    afloat = lead.kind == "fleet"
    is_foe = realm.foes(game, lead.power, lead.nation)
    kinds: tuple[ForceKind, ...] = ("fleet",) if afloat else ("corps", "cossacks", "guerillas")
    present = forces.forces_at(game, lead.at, *kinds)
    defenders = sorted(filter(is_foe, present), key=lambda force: (force.kind != lead.kind, -force.size))
    if lead not in present or not defenders or defenders[0].kind != lead.kind:
        return None
    friends = realm.friends(game, lead.power)
    opposes = realm.foes(game, defenders[0].power, defenders[0].nation)
    helpers = (f for f in present if f is not lead and f.power in friends and opposes(f) and not is_foe(f))
    opposed = [force.power for force in defenders]
    attackers = [force for force in (lead, *helpers) if not forces.spares(game, force, *opposed)]
    if not afloat and not dutch_will_attack(game, lead.at, defenders):
        attackers = [force for force in attackers if force.nation != "holland"]
    return (attackers, defenders) if any(force.kind == lead.kind for force in attackers) else None


def _retreats(game: Campaign, army: Sequence[Force], attacking: bool) -> list[str]:
    """An attacker goes back the way it came; otherwise, towards the capital."""
    lead = army[0]
    front = realm.front(game, lead.power)
    came_from = game.state.came_from
    safe = front.open - realm.enemy_camps(game, lead.power, lead.nation) - {lead.at}
    near = routes.reach(realm.capital(game, lead.power), routes.by_land(game.board))
    ways = sorted(
        overland(game, lead.at),
        key=lambda there: (there not in front.friendly, len(near[there]) if there in near else len(near)),
    )
    back = [came_from[force.id] for force in army if attacking and force.id in came_from]
    return [there for there in dict.fromkeys(back + ways) if there in safe]


def _host(game: Campaign, kind: Kind, army: Sequence[Force], attacking: bool) -> Host:
    guards = {force.id: sum(force.factors.get(arm, 0) for arm in combat.GUARD_ARMS) for force in army}
    return Host(
        army[0].power,
        [force.id for force in army],
        forces.strength(army),
        leaders.with_forces(game, army),
        _retreats(game, army, attacking) if kind == "field" else [],
        {id: count for id, count in guards.items() if count},
    )


def engage(game: Campaign, kind: Kind, attackers: Sequence[Force], defenders: Sequence[Force]) -> None:
    at = attackers[0].at
    hosts = _host(game, kind, attackers, attacking=True), _host(game, kind, defenders, attacking=False)
    one, other = (game.who(host.power) for host in hosts)
    if kind == "assault":
        text = f"{one} stormed the breach at {realm.city(game, at)}."
    elif kind == "naval":
        text = f"The fleets of {one} and {other} met in {realm.where(game, at)}."
    else:
        text = f"{one} attacked {other} in {game.where(at)}."
    card = [*_card(game, "Attacker", attackers), *_card(game, "Defender", defenders)]
    attacker, defender = (realm.commander(game, host.power) for host in hosts)
    if game.options.battles == "board" and attacker and defender and attacker != defender:
        battle = kit.open_battle(game, at, attacker, defender, text, card)
        game.state.clashes[battle.id] = Clash(battle.id, kind, at, *hosts)
        kit.summon(game, battle)
        return
    clash = Clash(kit.battle_id(game, at), kind, at, *hosts)
    _tell(game, clash, "battle", text, card)
    apply(game, clash, _roll(game, clash))


def _roll(game: Campaign, clash: Clash) -> Fought:
    return naval.fight(game, clash) if clash.kind == "naval" else combat.fight(game, clash)


def _card(game: Campaign, role: str, army: Sequence[Force]) -> Iterator[tuple[str, str]]:
    yield role, f"{capitalised(forces.labels(game, army))}: {forces.described(forces.total(army))}"
    if army[0].kind != "fleet":
        yield f"{role}'s commander", capitalised(str(leaders.general(game, army)))
        yield f"{role}'s morale", f"{float(combat.morale(game, army)):.1f}"


def _tell(game: Campaign, clash: Clash, kind: str, text: str, lines: Lines, headline: bool = False) -> None:
    powers = (clash.attacker.power, clash.defender.power)
    game.announce(
        kind,
        text,
        factions=powers,
        provinces=(clash.at,),
        battle=clash.id,
        details=tuple(lines),
        headline=headline,
        notify=realm.to_tell(game, *powers) if kind == "result" else (),
    )


def apply(game: Campaign, clash: Clash, fought: Fought) -> None:
    report = fought.report
    won = report.winner == "attacker"
    armies = [forces.named(game, host.forces) for host in (clash.attacker, clash.defender)]
    winners, losers = armies if won else armies[::-1]
    victor, beaten = (clash.attacker, clash.defender) if won else (clash.defender, clash.attacker)
    decisive = report.result == "victory" and clash.kind != "assault"
    lost = counted(report.attacker_losses, "vessel" if clash.kind == "naval" else "factor")
    lines = [
        *fought.lines,
        ("Losses", f"the attacker lost {lost}, and the defender {report.defender_losses}"),
    ]
    if decisive:
        lines += _political_points(game, winners, losers)
        realm.give_laurels(game, (force.power for force in winners))
    text = _verdict(game, clash, victor, beaten, report)
    for army, losses in zip(armies, (report.attacker_losses, report.defender_losses), strict=True):
        _take_losses(clash, army, losses, report.guard_losses)
    lines += _retreat(game, clash, beaten, losers, report.retreat)
    great = decisive and clash.attacker.strength + clash.defender.strength >= GREAT_BATTLE
    _tell(game, clash, "result", text, lines, headline=great)
    for leader in sorted(set(filter(None, map(clash.leader, report.killed)))):
        leaders.kill(game, leader)
        _tell(game, clash, "death", f"{leaders.called(game, leader)} fell in the battle.", [], headline=True)
    forces.clear_empty(game, [*winners, *losers])
    if clash.kind == "assault" and won:
        take_city(game, clash.at, victor.power, defended=True)


def _verdict(game: Campaign, clash: Clash, victor: Host, beaten: Host, report: Report) -> str:
    where = realm.where(game, clash.at)
    winner = game.who(victor.power)
    loser = game.who(beaten.power)
    if report.result == "withdrawal" and clash.kind == "assault":
        return f"The garrison of {realm.city(game, clash.at)} gave up without a fight."
    if report.result == "withdrawal":
        return f"{loser} slipped away from {where} without a fight."
    if report.result == "draw":
        return f"The battle in {where} was drawn."
    if clash.kind == "assault":
        outcome = "carried the walls" if victor is clash.attacker else "was thrown back"
        return f"The assault on {realm.city(game, clash.at)} {outcome}."
    if clash.kind == "naval":
        return f"{winner} drove {loser} from {where}."
    army = forces.named(game, victor.forces)
    chief = leaders.general(game, army) if army else None
    return f"{winner}{f', under {chief.name},' if chief and chief.id else ''} defeated {loser} in {where}."


def _political_points(game: Campaign, winners: Sequence[Force], losers: Sequence[Force]) -> Lines:
    markers = [[force for force in army if force.kind in ("corps", "fleet")] for army in (winners, losers)]
    scale = game.table(BASE).points
    points = min(scale.battle_most, math.ceil(len(markers[1]) * scale.battle_share / 100))
    return [
        realm.shift(game, power, sign * points)
        for army, sign in zip(markers, (1, -1), strict=True)
        for power in sorted({force.power for force in army})
    ]


def _take_losses(clash: Clash, army: Sequence[Force], losses: int, guard_lost: dict[str, int]) -> None:
    if clash.kind == "naval":
        naval.sink(army, losses)
        return
    for force in army:
        forces.lose([force], guard_lost.get(force.id, 0), combat.GUARD_ARMS)
    forces.lose(army, losses - sum(guard_lost.get(force.id, 0) for force in army))


def _retreat(game: Campaign, clash: Clash, host: Host, army: Sequence[Force], chosen: str | None) -> Lines:
    survivors = [force for force in army if force.factors and force.kind != "guerillas"]
    if clash.kind == "assault" or not survivors:
        return []
    to = chosen or next(iter(host.retreats), None)
    for force in survivors:
        if clash.kind == "naval":
            send_home(game, force)
        elif to:
            force.at = to
        else:
            force.factors = {}
    if not to and clash.kind == "field":
        return [("Retreat", "cut off, the losers laid down their arms")]
    return [("Retreat", f"to {listed(sorted({game.where(force.at) for force in survivors}))}")]


# On the owners' board


def _settle(game: Campaign, battle: kit.Battle[Report], report: Report) -> None:
    won = None if report.result == "draw" else report.winning_side(game, battle)
    apply(game, game.state.clashes.pop(battle.id), Fought(replace(report, winner=won), []))
    if not game.state.battles:
        game.set_timer(RESUME, game.now)


def _fight(game: Campaign, battle: kit.Battle[Report]) -> Report:
    clash = game.state.clashes[battle.id]
    fought = _roll(game, clash)
    text = f"No report came from {realm.where(game, clash.at)}, so the dice decided."
    _tell(game, clash, "report", text, fought.lines)
    return fought.report


def _guards_first(game: Campaign, guards: Sequence[tuple[str, int]], total: Field) -> Field:
    """Asks what committing each corps' guards cost, and then for a total that includes them."""
    if not guards:
        return total
    (corps, had), *rest = guards
    worst = max(map(max, game.table(BASE).guard_losses))
    choices = [
        Choice(lost, str(lost), fields=(_guards_first(game, rest, replace(total, least=total.least + lost)),))
        for lost in range(min(had, int(min(worst, total.most) - total.least)) + 1)
    ]
    return pick(f"guard-losses.{corps}", f"Committed guards lost by the {forces.label(game, corps)}", choices)


def _score_fields(game: Campaign, battle: kit.Battle[Report], sender: str) -> Iterator[Field]:
    clash = game.state.clashes[battle.id]
    sides = (("attacker", clash.attacker, clash.defender), ("defender", clash.defender, clash.attacker))
    winners = []
    for role, host, beaten in sides:
        ways = [Choice(there, game.where(there)) for there in beaten.retreats]
        retreat = (pick("retreat", "The loser retreated to", ways, optional=True),) if ways else ()
        losses = []
        for side, of, _ in sides:
            most = of.strength - (of is host)  # The winner has someone left.
            total = number(f"{side}-losses", f"Factors lost by {game.who(of.power)}, in all", most, 0)
            guards = list(of.guards.items()) if clash.kind == "field" else []
            losses.append(_guards_first(game, guards, total))
        winners.append(Choice(role, f"{game.who(host.power)}, the {role}", fields=(*losses, *retreat)))
    yield pick("winner", "Winner", winners)
    present = [Choice(id, leaders.called(game, id)) for id in clash.leaders]
    if present:
        yield many("killed", "Leaders killed", present, optional=True)


BATTLES = kit.Battles(
    report=Report,
    results=("victory", "draw", "withdrawal"),
    forfeit="victory",
    settle=_settle,
    fight=_fight,
    score_fields=_score_fields,
    fight_when_overdue=True,
)
