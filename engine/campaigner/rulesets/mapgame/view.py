"""The position as the standings and the map show it."""

from collections.abc import Iterator

from campaigner.contract import (
    Arrow,
    FactionView,
    Glyph,
    Json,
    Layer,
    Marker,
    ProvinceView,
    View,
    capitalised,
    figure,
)
from campaigner.rulesets.mapgame import economy, forces
from campaigner.rulesets.mapgame.building import fortification
from campaigner.rulesets.mapgame.catalogue import TREES, catalogue
from campaigner.rulesets.mapgame.conquest import surrender_chance
from campaigner.rulesets.mapgame.nations import lands, played, race, turn, who
from campaigner.rulesets.mapgame.state import REBELS, Force, Realm
from campaigner.rulesets.mapgame.strength import terrain

TERRAIN_COLOURS = {
    "Plains": "#cfd98c",
    "Hills": "#c9a66b",
    "Mountains": "#9a8f93",
    "Forest": "#6fa36b",
    "Swamp": "#7f9c8c",
    "Desert": "#efd48a",
}
RICHNESS_COLOURS = {
    "5": "#f3ecd2",
    "10": "#ecd58b",
    "15": "#e2b04a",
    "20": "#cf8428",
    "25 or more": "#a8551c",
}
SETTLEMENT_GLYPHS: dict[str, Glyph] = {"town": "town", "city": "city", "major-city": "city"}


def _faction(game: Realm, id: str, players: list[str]) -> FactionView:
    nation = game.state.nations[id]
    known = catalogue(game)
    facts: dict[str, Json] = {
        "race": race(game, id),
        **({} if nation.out or id in players else {"npc": True}),
        "provinces": len(lands(game, id)),
        "regal-points": nation.regal_points,
        "stability": nation.stability,
        "manpower": economy.manpower(game, id),
        "manpower-used": None if forces.unseen(game, id) else economy.manpower_used(game, id),
        **{tree: nation.research.get(tree, 0) for tree in TREES},
        "perks": sum(len(known.perks.get(group, [])[:held]) for group, held in nation.ideas.items()),
    }
    treasury = figure(game.purse(id)) if game.sees_purse(id) else None
    return FactionView(economy.score(game, id), treasury, nation.out, facts)


def _province(game: Realm, id: str) -> ProvinceView:
    holding = game.state.provinces[id]
    facts: dict[str, Json] = {
        "terrain": terrain(game, id),
        "tax": economy.tax_value(game, id),
        "trade-node": economy.node_of(game, id),
        "settlement": ", ".join(holding.settlements),
        "buildings": list(holding.buildings),
    }
    return ProvinceView(holding.owner, facts | ({"besieged-by": holding.siege.by} if holding.siege else {}))


def _counter(game: Realm, force: Force) -> Marker:
    label = f"{capitalised(forces.title(game, force))}: {catalogue(game).list_units(force.units)}"
    number = forces.size(game, force)
    if force.owner == REBELS:
        return Marker("revolt", force.at, label, count=number)
    glyph: Glyph = "garrison" if force.besieged else "army"
    if not number:
        glyph = "engine" if forces.bulk(game, force) else "leader"
    elif force.branch == "fleet":
        glyph = "fleet"
    return Marker(glyph, force.at, label, force.owner, number or None)


def _markers(game: Realm) -> Iterator[Marker]:
    yield from (_counter(game, force) for force in game.state.forces)
    for id, holding in game.state.provinces.items():
        where = game.where(id)
        if holding.siege:
            odds = f"{surrender_chance(game, id)}% to surrender"
            label = f"{where}: besieged by {who(game, holding.siege.by)}, {odds}"
            yield Marker("siege", id, label, holding.siege.by if holding.siege.by != REBELS else None)
        if any(fight.at == id for fight in game.state.fights):
            yield Marker("battle", id, f"{where}: a battle to be fought")
        fort = fortification(game, id)
        if fort:
            yield Marker(
                "fort", id, f"{where}: {fort.name}", holding.owner, fort.level if fort.level > 1 else None
            )
        glyph = SETTLEMENT_GLYPHS.get(holding.settlements[0])
        if glyph:
            yield Marker(glyph, id, f"{where}: {economy.settlements(game, id)[0].name}", holding.owner)
        province = game.board.province[id]
        if province.traits.get("rank") == "capital" and holding.owner == province.owner:
            yield Marker("capital", id, f"{where}: the capital of {game.who(holding.owner)}", holding.owner)


def _arrows(game: Realm) -> Iterator[Arrow]:
    """The moves that were made last."""
    for force in game.state.forces:
        if force.came_from and force.arrived[0] >= turn(game) - 1:
            label = f"{capitalised(forces.title(game, force))} came from {game.where(force.came_from)}"
            yield Arrow(force.came_from, force.at, label, force.owner, force.at in game.board.sea)


def _layers(game: Realm, provinces: dict[str, ProvinceView]) -> dict[str, Layer]:
    def facts(name: str) -> Iterator[tuple[str, Json]]:
        return ((id, seen.facts[name]) for id, seen in provinces.items() if seen.facts[name])

    bands = list(RICHNESS_COLOURS)
    nodes = sorted({node for _, node in facts("trade-node")})
    colours = {faction.name: faction.colour for faction in game.board.factions}
    richness = {id: bands[min(max(tax // 5, 1), len(bands)) - 1] for id, tax in facts("tax")}
    return {
        "terrain": Layer("Terrain", TERRAIN_COLOURS, {id: kind.title() for id, kind in facts("terrain")}),
        "richness": Layer("Richness", RICHNESS_COLOURS, richness),
        "trade-nodes": Layer(
            "Trade nodes",
            {f"{node} node": colours[node] for node in nodes},
            {id: f"{node} node" for id, node in facts("trade-node")},
        ),
    }


def view(game: Realm) -> View:
    players = played(game)
    provinces = {id: _province(game, id) for id in game.state.provinces}
    return View(
        {id: _faction(game, id, players) for id in game.board.seats},
        provinces,
        facts={"turn": turn(game)},
        markers=list(_markers(game)),
        arrows=list(_arrows(game)),
        layers=_layers(game, provinces),
    )
