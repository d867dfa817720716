"""Field battles: who meets whom, the card, and what a result does."""

from collections.abc import Iterator

from campaigner.contract import UMPIRE, Choice, Field, capitalised, pick
from campaigner.rulesets.italian_wars import bribes, combat, forces, naming, powers, realm
from campaigner.rulesets.italian_wars.combat import OTHER, owners_of, side_name
from campaigner.rulesets.italian_wars.plots import reveal
from campaigner.rulesets.italian_wars.reports import Report
from campaigner.rulesets.italian_wars.state import Clash, Italy, Stance
from campaigner.rulesets.italian_wars.supply import line_of_retreat
from campaigner.rulesets.kit import battles as kit
from campaigner.rulesets.kit.fields import many, number

DOING: dict[Stance, str] = {"hold": "holding", "engage": "engaging", "attack": "attacking"}
FIELDWORKS: dict[Stance, str] = {
    "hold": "one unit may have a +2 entrenchment",
    "engage": "one unit may have a +1 entrenchment",
    "attack": "the unit he joins ignores one level of defensive terrain",
}


def _next_sides(game: Italy, region: str) -> tuple[list[str], list[str]] | None:
    """Defenders, then attackers. Those who stood still come first, and of them the region's owner."""
    state = game.state
    armies = state.armies_in(region).values()
    ranked = sorted(armies, key=lambda a: (bool(a.route), a.owner != state.owners[region], a.owner))
    moved = {army.owner for army in armies if army.route}
    # Those who cannot be attacked fight only if they came looking for it, or stand on others' land.
    willing = [
        army.owner
        for army in ranked
        if army.owner in moved
        or not realm.shielded(game, army.owner)
        or region in realm.enemy_land(game, army.owner)
    ]
    return realm.opposed(game, willing, state.fought.get(region, ()))


def _contested(game: Italy) -> list[str]:
    places = [army.at for army in game.state.armies.values()]
    return sorted({region for region in places if places.count(region) > 1 and _next_sides(game, region)})


def draw_up(game: Italy) -> None:
    """Shows everyone the armies that have met, in time for bribes."""
    state = game.state
    for region in _contested(game):
        here = state.armies_in(region)
        ids = [id for id, army in here.items() if region in realm.enemy_camps(game, army.owner)]
        state.arrayed += ids
        for engineer in state.engineers_of(*ids).values():
            reveal(engineer, *game.board.seats)
        text = f"{forces.army_names(game, ids)} came face to face in {game.where(region)}."
        owners = tuple(sorted({here[id].owner for id in ids}))
        game.announce("contact", text, factions=owners, provinces=(region,))


def give_battle(game: Italy) -> None:
    """Once a round of battles is over, makes its retreats by region name and opens the next."""
    state = game.state
    if state.battles:
        return
    for _, clash in sorted(state.clashes.items()):
        for id in clash.retreating:
            _retreat(game, id)
    state.clashes = {}
    forces.tidy(game)
    for battle in [_open(game, region) for region in _contested(game)]:
        if _is_for_the_dice(game, battle):
            kit.fight(game, battle)
        else:
            _tell_of_bribes(game, battle)
            kit.summon(game, battle)


def _is_for_the_dice(game: Italy, battle: kit.Battle[Report]) -> bool:
    options = game.options
    smaller = min(
        len(game.state.units_of(*ids)) for ids in game.state.clashes[battle.province].sides.values()
    )
    is_unplayed = battle.commanders == (UMPIRE,) and options.unplayed_battles == "dice"
    return options.battles == "auto" or smaller <= options.skirmish_units or is_unplayed


def _open(game: Italy, region: str) -> kit.Battle[Report]:
    state = game.state
    sides = _next_sides(game, region)
    assert sides is not None
    defenders, attackers = sides
    here = sorted(state.armies_in(region), key=lambda id: -state.strength(id))
    armies = [[id for id in here if state.armies[id].owner in side] for side in (attackers, defenders)]
    state.clashes[region] = Clash(dict(zip(OTHER, armies, strict=True)))
    state.fought.setdefault(region, []).extend((a, d) for a in attackers for d in defenders)
    realm.ravage(game, region)
    attacker, defender = (realm.controller(game, state.armies[side[0]].owner) for side in armies)
    names = [forces.army_names(game, side) for side in armies]
    text = f"{names[0]} gave battle to {names[1]} in {game.where(region)}."
    return kit.open_battle(game, region, attacker, defender, text, _card(game, region))


def _card(game: Italy, region: str) -> Iterator[tuple[str, str]]:
    state = game.state
    engaged = state.engaged(region)
    yield "Ground", "hills" if realm.hilly(game, region) else "open country"
    for side in OTHER:
        for id in state.clashes[region].sides[side]:
            army = state.armies[id]
            yield side.title(), f"{capitalised(forces.army_name(game, id))}, {DOING[army.stance]}"
            for unit_id, unit in state.units_of(id).items():
                remark = "" if unit_id in engaged[side] else "; will not fight other Swiss"
                yield naming.heading(unit_id), forces.describe(game, unit) + remark
            for name, engineer in state.engineers_of(id).items():
                yield naming.heading(name), f"{forces.describe(game, engineer)}; {FIELDWORKS[army.stance]}"
    kinds = {side: {unit.kind for unit in units.values()} for side, units in engaged.items()}
    if any("swiss" in kinds[side] and "landsknecht" in kinds[OTHER[side]] for side in OTHER):
        yield "Old enemies", "the Swiss attack any Landsknechts that they can see, whatever their orders"


def _tell_of_bribes(game: Italy, battle: kit.Battle[Report]) -> None:
    state = game.state
    bought = [id for id in state.combatants(battle.province) if id in state.bribes]
    lines = tuple((naming.heading(id), f"−{bribes.penalty(state, id)} morale") for id in bought)
    if lines:
        text = f"Some of the troops in {game.where(battle.province)} had no heart for the fight."
        game.confide(
            battle.commanders, "bribe", text, battle=battle.id, details=lines, notify=battle.commanders
        )


def _fight(game: Italy, battle: kit.Battle[Report]) -> Report:
    report, sums = combat.roll_battle(game, battle.province, game.roll)
    text = f"The dice were cast for the battle in {game.where(battle.province)}."
    game.announce("dice", text, provinces=(battle.province,), battle=battle.id, details=tuple(sums))
    return report


def _settle(game: Italy, battle: kit.Battle[Report], report: Report) -> None:
    state = game.state
    region = battle.province
    winner = report.winning_side(game, battle)
    where = game.where(region)
    names = {side: side_name(game, region, side) for side in OTHER}
    text = f"{names['attacker']} and {names['defender']} fought the battle of {where} to a standstill."
    if winner:
        text = f"{names[winner]} defeated {names[OTHER[winner]]} at the battle of {where}."
    parties = tuple(owner for side in OTHER for owner in owners_of(game, region, side))
    lines = tuple(_take_losses(game, region, report, winner))
    game.announce(
        "result", text, factions=parties, provinces=(region,), headline=True, battle=battle.id, details=lines
    )
    clash = state.clashes[region]
    for side in OTHER:
        lost = OTHER[side] == winner
        powers.note_battle(game, owners_of(game, region, side), lost)
        for id in (id for id in clash.sides[side] if id in state.armies):
            if not state.strength(id):
                text = f"{forces.army_name(game, id)} was destroyed."
                game.announce("destroyed", text, factions=(state.armies[id].owner,), battle=battle.id)
                forces.wipe_out(game, id)
            elif lost or (winner is None and state.armies[id].route):
                clash.retreating.append(id)
    forces.tidy(game)
    if not game.secrets_hidden:  # A line of retreat may hang on a secret treaty.
        give_battle(game)


def _take_losses(
    game: Italy, region: str, report: Report, winner: kit.Side | None
) -> Iterator[tuple[str, str]]:
    engaged = game.state.engaged(region)
    horse = {side: combat.light_cavalry(units, report.routed) for side, units in engaged.items()}
    for side, units in engaged.items():
        outcome = combat.outcome_for(side, winner)
        pursued = outcome == "lost" and horse[OTHER[side]] > horse[side]
        yield side.title(), capitalised(side_name(game, region, side))
        if pursued:
            yield "Pursuit", "the victors had more light cavalry, so the beaten recovered nobody"
        allies = len(owners_of(game, region, side)) > 1
        for id, unit in units.items():
            lost = min(report.losses.get(id, 0), unit.strength)
            routed = id in report.routed
            back = 0 if routed or pursued else combat.recovered(lost, outcome)
            unit.strength -= lost - back
            if routed and game.options.routers == "destroyed":
                unit.strength = 0
            fate = f"{unit.strength} left" if unit.strength else "destroyed"
            name = forces.unit_name(id, unit) + f" of {game.who(unit.owner)}" * allies
            yield name, f"lost {lost}, {'routed' if routed else f'recovered {back}'}: {fate}"


def _retreat(game: Italy, id: str) -> None:
    army = game.state.armies.get(id)
    if army is None:
        return
    name = forces.army_name(game, id)
    field = army.at
    refuge = line_of_retreat(game, id)
    if refuge:
        army.at = refuge
        army.route = [field, refuge]
        army.besieging = False
        realm.enter(game, army.owner, refuge)
        text = f"{name} fell back from {game.where(field)} to {game.where(refuge)}."
        game.announce("retreat", text, factions=(army.owner,), provinces=(field, refuge))
    else:
        text = f"With no way out of {game.where(field)}, {name} perished."
        game.announce("destroyed", text, factions=(army.owner,), provinces=(field,), headline=True)
        forces.wipe_out(game, id)


def _report_fields(game: Italy, battle: kit.Battle[Report], sender: str) -> Iterator[Field]:
    region = battle.province
    victors = [Choice(side, capitalised(side_name(game, region, side))) for side in OTHER]
    won = Choice("victory", "A victory", fields=(pick("winner", "Winner", victors),))
    yield pick("result", "Result", [won, Choice("draw", "A draw")])
    units = game.state.combatants(region)
    names = {id: naming.label(game.board, id, owned=True) for id in units}
    for id, unit in units.items():
        yield number(f"losses.{id}", f"Losses: {names[id]}", unit.strength, least=0, optional=True)
    yield many("routed", "Units that routed", (Choice(id, names[id]) for id in units), optional=True)


BATTLES = kit.Battles(
    report=Report,
    results=("victory", "draw"),
    forfeit="victory",
    settle=_settle,
    fight=_fight,
    score_fields=_report_fields,
)
