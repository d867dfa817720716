"""How attacks end and cities change hands, and what becomes of the armies and fleets concerned."""

from campaigner.rulesets.kit.battles import call_off
from campaigner.rulesets.norman_africa.state import (
    NORMANS,
    SICILY,
    SIDES,
    Africa,
    Army,
    Banner,
    Embassy,
    Expedition,
    assault_on,
    called,
    concerning,
    idle_armies,
    owner,
    side_of,
)


def army_of(game: Africa, expedition: Expedition) -> Army | None:
    return next((army for army in game.state.armies if army.name == expedition.army), None)


def eliminate(game: Africa, army: Army, fate: str, place: str, battle: str | None = None) -> None:
    game.state.armies.remove(army)
    text = f"The Normans' {army.name} {fate} {game.where(place)}."
    game.announce("army-lost", text, factions=(NORMANS,), provinces=(place,), battle=battle, headline=True)


def disband(game: Africa, expedition: Expedition) -> None:
    """Takes an attack off the map, with any battle that it had yet to fight. A siege takes its relief too."""
    game.state.expeditions.remove(expedition)
    if expedition.stage == "siege":
        relief = assault_on(game, expedition.target)
        if relief:
            go_home(game, relief)
        return
    for battle in list(game.state.battles):
        if battle.province == expedition.target:
            text = f"The battle at {game.where(battle.province)} was called off."
            game.announce("called-off", text, factions=SIDES, provinces=(battle.province,), battle=battle.id)
            call_off(game, battle)


def go_home(game: Africa, expedition: Expedition) -> None:
    """Frees its initiative point, its fleet and its army, if the army still has a home."""
    disband(game, expedition)
    army = army_of(game, expedition)
    if army and owner(game, army.at) != NORMANS:
        eliminate(game, army, "was cut off and lost after the fall of", army.at)
    elif army and game.state.turn.phase not in ("battles", "sieges"):
        army.afloat = False


def rout(game: Africa, expedition: Expedition, battle: str) -> None:
    """A major defeat costs a Norman attack its army and its fleet."""
    disband(game, expedition)
    army = army_of(game, expedition)
    if army:
        eliminate(game, army, "was destroyed outside", expedition.target, battle)
    _spend_fleet(game, expedition, "was lost off", battle)


def _spend_fleet(game: Africa, expedition: Expedition, fate: str, battle: str | None) -> None:
    if expedition.by_sea:
        game.state.fleets -= 1
        text = f"A Norman fleet {fate} {game.where(expedition.target)}, which left {game.state.fleets}."
        game.announce("fleet", text, factions=(NORMANS,), provinces=(expedition.target,), battle=battle)


def change_hands(game: Africa, city: str, banner: Banner, battle: str | None = None) -> None:
    """Ends every attack on the city. Attacks from it go on until `regroup`."""
    game.state.control[city] = banner
    while expedition := next((e for e in game.state.expeditions if e.target == city), None):
        go_home(game, expedition)
    if side_of(banner) == NORMANS:
        return
    if game.state.revolt == city:
        game.state.revolt = None
    for army in game.state.armies:
        if army.at == city and army.afloat:
            army.at = SICILY
    for army in idle_armies(game, city):
        eliminate(game, army, "was lost in the fall of", city, battle)


def capture(game: Africa, expedition: Expedition, battle: str | None = None) -> None:
    """Takes a city by force, which earns a diplomacy roll."""
    city = expedition.target
    disband(game, expedition)
    army = army_of(game, expedition)
    if army:
        army.at = city
        army.afloat = False
    _spend_fleet(game, expedition, "was paid off at", battle)
    change_hands(game, city, expedition.banner, battle)
    game.state.embassies.append(Embassy(expedition.banner, city))


def regroup(game: Africa) -> None:
    """Ends the sieges and drawn battles whose home city is lost.

    It waits until a turn's battles are all in, so that the order of the reports changes nothing.
    """
    for expedition in list(game.state.expeditions):
        cut_off = not expedition.by_sea and owner(game, expedition.source) != expedition.side
        if cut_off and expedition in game.state.expeditions:
            deed = "lifted the siege of" if expedition.stage == "siege" else "gave up the battle at"
            source = game.where(expedition.source)
            target = game.where(expedition.target)
            text = f"With {source} lost behind them, {called(game, expedition.banner)} {deed} {target}."
            game.announce(
                "cut-off",
                text,
                factions=concerning(expedition.banner),
                provinces=(expedition.target, expedition.source),
            )
            go_home(game, expedition)
    for army in idle_armies(game):
        army.afloat = False
