"""Units, armies and garrisons: raising and naming them, and their fate as regions change hands."""

from collections.abc import Collection, Iterable, Mapping
from itertools import count

from campaigner.contract import Choice, Field, capitalised, listed, slug
from campaigner.rulesets.italian_wars.naming import in_words, label, person
from campaigner.rulesets.italian_wars.realm import may_besiege, principal, sees
from campaigner.rulesets.italian_wars.state import (
    FLORENCE,
    MILAN,
    PAPACY,
    POWERS,
    Army,
    Engineer,
    Fleet,
    Italy,
    Unit,
)
from campaigner.rulesets.italian_wars.troops import TROOPS, Kind
from campaigner.rulesets.kit.routes import seas_off

FREE_GARRISONS = 2


def full_strength(game: Italy, kind: Kind) -> int:
    return game.table(TROOPS)[kind].strength


def army_list(game: Italy, faction: str) -> dict[str, Kind]:
    """The units of a state's main army, or of a great power's."""
    troops = game.table(TROOPS)
    counts = {kind: troop.listed_for(faction) for kind, troop in troops.items()}
    guns = {PAPACY: 1, FLORENCE: game.options.florence_guns, MILAN: game.options.milan_guns}
    counts["heavy-artillery"] += guns.get(faction, 0)
    return {f"{faction}-{kind}-{n + 1}": kind for kind, number in counts.items() for n in range(number)}


def free_garrisons(state: str) -> dict[str, Kind]:
    return {f"{state}-garrison-{n + 1}": "shot" for n in range(FREE_GARRISONS)}


def muster(game: Italy, owner: str | None, units: Mapping[str, Kind], post: str) -> list[str]:
    """Raises those of the units that do not exist, and returns them."""
    missing = [id for id in units if id not in game.state.units]
    for id in missing:
        game.state.units[id] = Unit(owner, units[id], full_strength(game, units[id]), post)
    return missing


def raise_militia(game: Italy, region: str) -> None:
    """The one unit that holds a region for an independent or a great power."""
    muster(game, game.state.owners[region], {f"{region}-garrison": "shot"}, region)


def new_name(stem: str, taken: Collection[str]) -> str:
    return next(name for n in count(1) if (name := f"{stem}-{n}") not in taken)


def commanders(game: Italy, state: str) -> list[str]:
    return [slug(name) for name in game.board.faction[state].traits.get("commanders", ())]


def fit_commanders(game: Italy, state: str) -> list[str]:
    return [name for name in commanders(game, state) if name not in game.state.fallen]


def is_led(game: Italy, army: str) -> bool:
    owner = game.state.armies[army].owner
    return owner in POWERS or army in fit_commanders(game, owner)


def unit_name(id: str, unit: Unit | Engineer) -> str:
    """Without its owner, for a list that names him already."""
    return in_words(id.removeprefix(f"{unit.owner}-"))


def army_name(game: Italy, id: str) -> str:
    if id in POWERS:
        return f"the army of {game.who(id)}"
    if id in game.state.armies and not is_led(game, id):
        return f"the leaderless troops of {game.who(game.state.armies[id].owner)}"
    return f"{person(id)}'s army"


def army_names(game: Italy, ids: Iterable[str]) -> str:
    return listed(army_name(game, id) for id in ids)


def post_name(game: Italy, post: str) -> str:
    return f"the garrison of {game.where(post)}" if post in game.board.province else army_name(game, post)


def members(game: Italy) -> dict[str, Unit | Engineer]:
    return {**game.state.units, **game.state.engineers}


def roster(game: Italy, owner: str) -> dict[str, Unit | Engineer]:
    """Units by name, then engineers."""
    everyone = members(game)
    ids = [*sorted(game.state.units), *sorted(game.state.engineers)]
    return {id: everyone[id] for id in ids if everyone[id].owner == owner}


def describe(game: Italy, member: Unit | Engineer) -> str:
    if isinstance(member, Engineer):
        return f"engineer, +{member.bonus}"
    return f"strength {member.strength} of {full_strength(game, member.kind)}{', hired' * member.hired}"


def describe_posted(game: Italy, member: Unit | Engineer) -> str:
    return f"{describe(game, member)}, with {post_name(game, member.post)}"


def as_choices(game: Italy, troops: Mapping[str, Unit | Engineer], owned: bool = False) -> list[Choice]:
    return [
        Choice(id, label(game.board, id, owned), hint=f"{capitalised(describe_posted(game, member))}.")
        for id, member in troops.items()
    ]


def ask_by_name(field: str, example: str) -> Field:
    """For units that are out of sight, and so cannot be listed."""
    return Field(field, field.title(), "text", hint="Your dispatches give the names.", example=example)


def remove(game: Italy, *ids: str) -> None:
    for id in ids:
        game.state.units.pop(id, None)
        game.state.engineers.pop(id, None)


def wipe_out(game: Italy, post: str) -> None:
    """Removes an army or a garrison, with everyone in it."""
    for id, engineer in game.state.engineers_of(post).items():
        if engineer.personality:
            text = f"{person(id)} was lost with {post_name(game, post)}."
            game.announce("engineer", text, factions=(engineer.owner,))
    remove(game, *game.state.units_of(post), *game.state.engineers_of(post))
    game.state.armies.pop(post, None)


def repost(game: Italy, old: str, new: str) -> None:
    for member in members(game).values():
        if member.post == old:
            member.post = new


def transfer(game: Italy, region: str, to: str | None) -> None:
    """Changes a region's owner. What is left of a state's garrison camps outside the walls."""
    state = game.state
    old = state.owners[region]
    if old in game.board.seats and state.units_of(region):
        camp = new_name(f"{old}-camp", state.armies)
        state.armies[camp] = Army(old, region)
        repost(game, region, camp)
    wipe_out(game, region)
    state.owners[region] = to
    state.unrest.pop(region, None)
    state.sieges.pop(region, None)
    state.trespassed = [other for other in state.trespassed if other != region]
    for army in state.armies_in(region).values():
        army.besieging = False
    if to not in game.board.seats:
        raise_militia(game, region)
    for fleet in state.fleets.values():
        if fleet.home == region and "fleet" in game.board.province[region].traits:
            fleet.owner = to
            fleet.at = region
            fleet.route = []
        elif fleet.at == region:
            fleet.at = port(game, fleet)


def port(game: Italy, fleet: Fleet) -> str:
    """Its home, or if that is lost another port of its owner's."""
    own = [region for region in game.state.regions(fleet.owner) if seas_off(game.board, region)]
    return fleet.home if fleet.home in own or not own else own[0]


def tidy(game: Italy) -> None:
    """Drops dead units and empty armies, sends the leaderless behind their walls, and lifts void sieges."""
    state = game.state
    remove(game, *(id for id, unit in state.units.items() if unit.strength <= 0))
    manned = {unit.post for unit in state.units.values()}
    for id, army in sorted(state.armies.items()):
        if id not in state.arrayed and not sees(game, principal(game, army.owner)):
            continue  # In a preview, an army whose units are out of sight only seems empty.
        at_home = army.owner in game.board.seats and state.owners[army.at] == army.owner
        if at_home and not (id in manned and is_led(game, id)):
            repost(game, id, army.at)
            del state.armies[id]
        elif id not in manned:
            beside = [o for o, a in state.armies_in(army.at).items() if a.owner == army.owner and o in manned]
            if beside:
                repost(game, id, beside[0])
            wipe_out(game, id)
        elif army.besieging:
            army.besieging = may_besiege(game, army.owner, army.at)
    besiegers = {(army.at, army.owner) for army in state.armies.values() if army.besieging}
    going = {
        region: {side: seasons for side, seasons in tries.items() if (region, side) in besiegers}
        for region, tries in state.sieges.items()
    }
    state.sieges = {region: tries for region, tries in going.items() if tries}
