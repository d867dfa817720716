"""The position as the site and `show` give it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from msgspec import json
from msgspec.structs import replace

from campaigner.contract import (
    FactionView,
    Glyph,
    Json,
    Marker,
    ProvinceView,
    View,
    capitalised,
    listed,
    plain,
)
from campaigner.rulesets.kit.turns import Turn
from campaigner.rulesets.old_regime import forces, leaders, realm
from campaigner.rulesets.old_regime.economy.revenue import value
from campaigner.rulesets.old_regime.politics import victory
from campaigner.rulesets.old_regime.purses import MANPOWER, funds
from campaigner.rulesets.old_regime.seasons import date, now, year
from campaigner.rulesets.old_regime.state import Campaign, Force
from campaigner.rulesets.old_regime.war import pirates

GLYPHS: dict[str, Glyph] = {
    "corps": "army", "cossacks": "army", "fleet": "fleet", "garrison": "garrison", "guerillas": "revolt",
}  # fmt: skip


@dataclass(frozen=True)
class _Scene:
    """All that the map depends on. Most steps only take orders, and so leave it as it was."""

    settings: object
    shown: bytes
    game: Campaign = field(compare=False)

    @classmethod
    def of(cls, game: Campaign) -> "_Scene":
        shown = replace(game.state, turn=Turn(), plans={}, waiting=[])
        return cls(game.settings, json.encode(shown), game)


@lru_cache(maxsize=2)
def _map(scene: _Scene) -> tuple[dict[str, ProvinceView], list[Marker]]:
    game = scene.game
    return {district: _district(game, district) for district in game.board.province}, list(_markers(game))


def view(game: Campaign) -> View:
    facts: dict[str, Json] = {"turn": now(game), "year": year(game), "date": date(game)}
    facts |= {"empire": game.state.empire, "succession": plain(game.state.succession)}
    by_nation = defaultdict[str, list[Force]](list)
    for force in game.state.forces:
        if force.kind in ("corps", "fleet", "garrison"):
            by_nation[force.nation].append(force)
    districts, markers = _map(_Scene.of(game))
    return View(
        factions={power: _faction(game, power, by_nation[power]) for power in game.board.seats},
        provinces=dict(districts),
        facts=facts,
        markers=list(markers),
    )


def _faction(game: Campaign, power: str, own: list[Force]) -> FactionView:
    if power not in game.state.powers:
        return FactionView(0, 0, out=True)
    facts: dict[str, Json] = {
        "status": realm.box(game, power),
        "victory-level": victory.level(game, power),
        "manpower": funds(game, power, MANPOWER),
        "factors": forces.total(own),
        "depots": len(game.state.depots.get(power, ())),
        "controller": realm.commander(game, power),
        "wars": realm.enemies(game, power),
        "allies": realm.allies(game, power),
    }
    return FactionView(victory.score(game, power), funds(game, power), facts=facts)


def _standing(game: Campaign, district: str) -> str:
    if district not in game.state.owners:
        return "neutral"
    if district in game.state.free:
        return "free state"
    if realm.is_province(game, district):
        return "province"
    return "ceded" if realm.home(game, district) else "conquered"


def _district(game: Campaign, district: str) -> ProvinceView:
    state = game.state
    money, manpower = value(game, district)
    facts: dict[str, Json] = {"city": realm.city(game, district), "standing": _standing(game, district)}
    facts |= {"money": money, "manpower": manpower}
    facts |= {"occupier": state.occupied[district]} if district in state.occupied else {}
    facts |= {"part-of": state.joined[district]} if district in state.joined else {}
    return ProvinceView(state.owners.get(district), facts, shade=state.occupied.get(district))


def _markers(game: Campaign) -> Iterator[Marker]:
    state = game.state
    groups = dict[tuple[str, str, Glyph], list[Force]]()
    for force in state.forces:
        groups.setdefault((force.at, force.power, GLYPHS[force.kind]), []).append(force)
    for (at, power, glyph), stack in sorted(groups.items()):
        chiefs = [leaders.called(game, id) for id in leaders.with_forces(game, stack)]
        name = listed(forces.label(game, force.id) for force in stack)
        name += f", under {listed(chiefs)}" if chiefs else ""
        yield Marker(glyph, at, capitalised(name), power, forces.strength(stack))
    for power in state.powers:
        yield from (Marker("capital", d, realm.city(game, d), power) for d in realm.capitals(game, power))
        # Depots at home would only crowd the map; the power's own page lists them all.
        abroad = {district for district in state.depots.get(power, ()) if state.owners.get(district) != power}
        yield from (Marker("depot", district, "Depot", power) for district in sorted(abroad))
    for district, siege in state.sieges.items():
        yield Marker("siege", district, f"Siege of {realm.city(game, district)}", siege.power)
    for id, pirate in state.pirates.items():
        yield Marker("fleet", pirate.at, capitalised(pirates.label(game, id)), pirate.power)
    for battle in state.battles:
        yield Marker("battle", battle.province, "A battle to be fought", battle.attacker)
