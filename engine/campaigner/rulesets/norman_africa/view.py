"""The position as the map and the pages show it."""

from collections import Counter
from collections.abc import Iterator

from campaigner.contract import (
    Arrow,
    FactionView,
    Glyph,
    Marker,
    ProvinceView,
    Table,
    View,
    capitalised,
    counted,
    listed,
)
from campaigner.rulesets.kit.turns import attendance
from campaigner.rulesets.norman_africa.battles import TROOPS
from campaigner.rulesets.norman_africa.diplomacy import needed
from campaigner.rulesets.norman_africa.initiative import free_points
from campaigner.rulesets.norman_africa.sieges import FALLS_ON, chance
from campaigner.rulesets.norman_africa.state import (
    ALMOHADS,
    ARABS,
    FACTIONS,
    INVASION,
    LAST_LANDING,
    NORMANS,
    SICILY,
    SIDES,
    TUNIS,
    Africa,
    Army,
    Expedition,
    assault_on,
    banner_at,
    called,
    cities,
    free_fleets,
    held_by_vassals,
    owner,
    points,
    siege_of,
)
from campaigner.rulesets.norman_africa.victory import level, score


def view(game: Africa) -> View:
    winners = game.position.winners
    return View(
        factions={side: _side(game, side) for side in SIDES},
        provinces={place: _place(game, place) for place in game.board.province},
        facts={"turn": game.state.turn.number} | ({"victory": level(game, winners[0])} if winners else {}),
        markers=[*_forces(game), *_troubles(game)],
        arrows=[
            Arrow(e.source, e.target, _doing(game, e), FACTIONS[e.banner], e.by_sea)
            for e in game.state.expeditions
        ],
    )


def _side(game: Africa, side: str) -> FactionView:
    facts = {"initiative": game.state.initiative[side]}
    if side == NORMANS:
        facts |= {"armies": len(game.state.armies), "fleets": game.state.fleets}
    return FactionView(score(game, side), facts=facts)


def _place(game: Africa, place: str) -> ProvinceView:
    banner = banner_at(game, place)
    if place not in game.state.control:
        # With no owner, Sicily and the squares are counted among nobody's provinces.
        return ProvinceView(shade=FACTIONS[banner], off_board=True)
    facts = {"control": banner, "besieged": bool(siege_of(game, place)), "points": points(game, place)}
    return ProvinceView(owner(game, place), facts, ALMOHADS if banner == "almohad" else None)


def _station(game: Africa, army: Army) -> str:
    """A landing's army stands at the port that it attacks, and any other in its home."""
    return next((e.target for e in game.state.expeditions if e.army == army.name and e.by_sea), army.at)


def _forces(game: Africa) -> Iterator[Marker]:
    for place, count in Counter(_station(game, army) for army in game.state.armies).items():
        names = listed(army.name for army in game.state.armies if _station(game, army) == place)
        yield Marker("army", place, f"The Normans' {names}", NORMANS, count if count > 1 else None)
    fleets = free_fleets(game)
    if fleets and game.state.turn.number <= LAST_LANDING:
        yield Marker(
            "fleet", SICILY, counted(fleets, "Norman fleet"), NORMANS, fleets if fleets > 1 else None
        )
    for landing in game.state.expeditions:
        if landing.by_sea:
            yield Marker("fleet", landing.target, f"A Norman fleet off {game.where(landing.target)}", NORMANS)
    host = "An Almohad host" + f", idle until turn {INVASION}" * (game.state.turn.number < INVASION)
    for square in game.board.provinces:
        if square.owner == ALMOHADS:
            yield Marker("army", square.id, host, ALMOHADS)
    for city in cities(game, NORMANS):
        yield Marker("vassal", city, f"The Normans' Arab vassals in {game.where(city)}", NORMANS)


def _troubles(game: Africa) -> Iterator[Marker]:
    yield Marker("capital", TUNIS, "Tunis, which makes a victory major", owner(game, TUNIS))
    for attack in game.state.expeditions:
        glyph: Glyph = "siege" if attack.stage == "siege" else "battle"
        yield Marker(glyph, attack.target, _doing(game, attack), FACTIONS[attack.banner])
    city = game.state.revolt
    if city:
        yield Marker("revolt", city, f"Revolt in {game.where(city)}", ARABS)


def _doing(game: Africa, expedition: Expedition) -> str:
    assault = "come to relieve" if expedition.relief else "attack"
    verb = "besiege" if expedition.stage == "siege" else assault
    return capitalised(f"{called(game, expedition.banner)} {verb} {game.where(expedition.target)}")


def _next(game: Africa, expedition: Expedition) -> str:
    if expedition.stage == "siege":
        city = expedition.target
        turn = max(expedition.since + 1, game.state.turn.number)
        when = "if the relief fails" if assault_on(game, city) else f"at the end of turn {turn}"
        return f"Siege roll {when}: {chance(city, FALLS_ON)}"
    return f"Drawn; fought again in turn {expedition.since + 1}" if expedition.stage == "drawn" else "Battle"


def sheets(game: Africa) -> Iterator[Table]:
    state = game.state
    if not game.position.finished:
        yield attendance(game)
        yield Table(
            "Initiative points",
            ("Side", "Held", "Not tied to an attack"),
            [(capitalised(game.who(s)), str(state.initiative[s]), str(free_points(game, s))) for s in SIDES],
            "front",
        )
        yield Table(
            "Attacks and sieges",
            ("What", "From", "Next"),
            [
                (_doing(game, e), game.where(e.source) + " by sea" * e.by_sea, _next(game, e))
                for e in state.expeditions
            ],
            "front",
        )
    duties = {e.army: f"Outside {game.where(e.target)}" for e in state.expeditions}
    yield Table(
        "Norman armies",
        ("Army", "Home", "Now"),
        [(army.name, game.where(army.at), duties.get(army.name, "At home")) for army in state.armies],
    )
    yield Table("Cities", ("City", "Points", "Held by", "Roads to"), [_city(game, c) for c in state.control])
    yield Table("This campaign", ("Rule", "Here"), list(_house_rules(game)), "rules")
    yield Table(
        "Army lists",
        ("Troops", "List", "Allies", "Added to the die in a battle by dice"),
        [
            (capitalised(called(game, kind)), army.army_list, army.allies or "None", f"{army.edge:+}")
            for kind, army in game.table(TROOPS).items()
        ],
        "rules",
    )


def _house_rules(game: Africa) -> Iterator[tuple[str, ...]]:
    options = game.options
    yield "The last turn", str(options.turns)
    yield "A Norman diplomacy roll wins on", f"{needed(game, NORMANS)} or less"
    yield "An Arab or Almohad one wins on", f"{needed(game, ARABS)} or less"
    yield "Unused initiative points", "Pass over" if options.unused_initiative_passes else "Are kept"
    yield "Battles are fought", "On the table" if options.battles == "table" else "By dice"


def _city(game: Africa, city: str) -> tuple[str, ...]:
    holder = called(game, "vassal" if held_by_vassals(game, city) else game.state.control[city])
    roads = listed(map(game.where, game.board.province[city].borders))
    return game.where(city), str(points(game, city)), capitalised(holder), roads
