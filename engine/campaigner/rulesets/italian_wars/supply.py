"""Lines of supply, attrition, winter quarters, and the way back from a battle."""

from campaigner.rulesets.italian_wars.forces import army_name, tidy, unit_name
from campaigner.rulesets.italian_wars.realm import (
    allied,
    besieged,
    capital_of,
    controller,
    enemies,
    enemy_camps,
    enemy_land,
    shielded,
)
from campaigner.rulesets.italian_wars.state import Italy
from campaigner.rulesets.kit import routes


def sources(game: Italy, side: str) -> list[str]:
    home = capital_of(game, side)
    return [home] if game.state.owners[home] == side else game.state.regions(side)


def closed_to(game: Italy, side: str) -> set[str]:
    """Enemy regions and armies, and seas with none but enemy fleets."""
    foes = enemies(game, side)
    afloat = [fleet for fleet in game.state.fleets.values() if fleet.at in game.board.sea]
    blockaded = {fleet.at for fleet in afloat} - {fleet.at for fleet in afloat if fleet.owner not in foes}
    return enemy_land(game, side) | enemy_camps(game, side) | blockaded


def supplied(game: Italy, side: str, region: str) -> bool:
    ways = routes.avoiding(routes.by_land_and_sea(game.board), closed_to(game, side).__contains__)
    return routes.shortest(region, sources(game, side), ways) is not None


def in_quarters(game: Italy, side: str, region: str) -> bool:
    owner = game.state.owners[region]
    friendly = owner is not None and allied(game, side, owner)
    return friendly and not besieged(game, region) and supplied(game, side, region)


def line_of_retreat(game: Italy, id: str) -> str | None:
    """Whence the army came, or else the open neighbour nearest to its supplies."""
    army = game.state.armies[id]
    owners = game.state.owners
    back = army.route[-2] if army.route else None
    if back in owners and back not in enemy_camps(game, army.owner):
        barred = shielded(game, owners[back]) and back in enemy_land(game, army.owner)
        if not barred:
            return back
    depots = sources(game, army.owner)
    closed = closed_to(game, army.owner)
    # An army beaten at its own capital falls back to where it could reach the capital again.
    ways = routes.avoiding(
        routes.by_land_and_sea(game.board), lambda p: p in closed and not (p == army.at and p in depots)
    )
    lines = [
        (len(line), owners[region] != army.owner, region)
        for region in game.board.province[army.at].borders
        if region not in closed and (line := routes.shortest(region, depots, ways)) is not None
    ]
    return min(lines)[-1] if lines else None


def attrition(game: Italy) -> None:
    state = game.state
    dice = 2 if state.season == "winter" else 1
    for id, army in sorted(state.armies.items()):
        if supplied(game, army.owner, army.at):
            continue
        name = army_name(game, id)
        lines = []
        for unit_id, unit in state.units_of(id).items():
            lost = sum(game.roll(6, f"attrition of {unit_id}", secret=True) for _ in range(dice))
            unit.strength = max(0, unit.strength - lost)
            lines.append((unit_name(unit_id, unit), f"rolled {lost}, leaving {unit.strength}"))
        fate = "went hungry" if state.strength(id) else "starved and melted away"
        text = f"Cut off from supply, {name} {fate} in {game.where(army.at)}."
        game.announce("attrition", text, factions=(army.owner,), provinces=(army.at,))
        game.confide(
            [controller(game, army.owner)], "losses", f"Hunger thinned {name}.", details=tuple(lines)
        )
    tidy(game)
