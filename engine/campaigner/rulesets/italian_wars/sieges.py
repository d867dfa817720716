"""Sieges and rebellions: the two ways in which walls change hands."""

from collections.abc import Sequence

from campaigner.rulesets.italian_wars import bribes, combat, forces, naming, powers, realm
from campaigner.rulesets.italian_wars.state import POWERS, Italy
from campaigner.rulesets.kit.routes import seas_off

WALLS = {"capital": 3, "city": 2}
BREACH = 4
MOST_GUNS = 2
MOST_DEFENDERS = 2
TRESPASS_RISK = 2
PERSONALITIES = (
    "sangallo", "fra-giocondo", "bramante", "navarro", "sanmicheli", "michelangelo", "peruzzi", "genga",
    "martinengo", "tadino", "savorgnan", "biringuccio", "tartaglia", "bellucci", "ferramolino", "castriotto",
    "lanci", "paciotto", "laparelli", "maggi", "zanchi", "cataneo", "buontalenti", "lorini",
)  # fmt: skip
"""Engineers of the century's wars."""


def walls(game: Italy, region: str) -> int:
    rank = realm.rank(game, region)
    if rank == "capital" and game.state.owners[region] == game.board.province[region].owner:
        return game.options.capital_walls
    return WALLS.get(rank, 1)


def modifiers(game: Italy, region: str, armies: Sequence[str]) -> dict[str, int]:
    state = game.state
    sides = {state.armies[id].owner for id in armies}
    causes = {realm.principal(game, side) for side in sides}
    seas = seas_off(game.board, region)
    blockade = any(fleet.owner in causes and fleet.at in seas for fleet in state.fleets.values())
    guns = sum(unit.kind == "heavy-artillery" for unit in state.units_of(*armies).values())
    defenders = sum(bribes.effective(state, id) > 0 for id in state.units_of(region))
    return {
        "Engineer": max((engineer.bonus for engineer in state.engineers_of(*armies).values()), default=0),
        "Artillery": min(guns, MOST_GUNS),
        "Seasons of siege": max(state.sieges.get(region, {}).get(side, 0) for side in sides),
        "Walls": -walls(game, region),
        "Garrison": -min(defenders, MOST_DEFENDERS),
        "Defending engineer": -max((e.bonus for e in state.engineers_of(region).values()), default=0),
        "Open to the sea": -(bool(seas) and not blockade),
    }


def prospect(game: Italy, region: str, army: str) -> str:
    """The odds of one army's siege this season, from what its state knows."""
    side = realm.principal(game, game.state.armies[army].owner)
    if not realm.sees(game, side):
        return f"A siege succeeds if a d6 and its modifiers come to {BREACH}, but never on a 1."
    added = modifiers(game, region, [army])
    unseen = game.state.owners[region] in game.board.seats and region not in bribes.sieges_of(game, side)
    if unseen:
        del added["Garrison"], added["Defending engineer"]
    faces = sum(die + sum(added.values()) >= BREACH for die in range(2, 7))
    less = ", or less if it has a garrison" if unseen and faces else ""
    return f"As things stand, its chance of taking {game.where(region)} this season is {faces} in 6{less}."


def _camps(game: Italy, region: str) -> list[list[str]]:
    """The besieging armies, allies together, each camp's strongest first."""
    state = game.state
    besiegers = {id: army.owner for id, army in state.armies_in(region).items() if army.besieging}
    camps: list[list[str]] = []
    for id in sorted(besiegers, key=lambda id: (besiegers[id], id)):
        camp = next((c for c in camps if realm.allied(game, besiegers[c[0]], besiegers[id])), None)
        if camp:
            camp.append(id)
        else:
            camps.append([id])
    return [sorted(camp, key=lambda id: -state.strength(id)) for camp in camps]


def press_sieges(game: Italy) -> None:
    state = game.state
    besieged = {a.at: state.owners[a.at] for a in state.armies.values() if a.besieging}
    conquests: dict[str, str] = {}
    for region in sorted(besieged):
        realm.ravage(game, region)
        for camp in _camps(game, region):
            captor = _besiege(game, region, camp)
            if captor:
                conquests[region] = captor
                break
    powers.take_shares(game, conquests)
    for region, owner in sorted(besieged.items()):
        if owner in POWERS:
            powers.defend(game, owner, region)
    forces.tidy(game)


def _besiege(game: Italy, region: str, camp: Sequence[str]) -> str | None:
    """Returns the captor, if the region falls."""
    state = game.state
    where = game.where(region)
    sides = list(dict.fromkeys(state.armies[id].owner for id in camp))
    for expedition in (state.expeditions[side] for side in sides if side in state.expeditions):
        expedition.idle = False
    tries = state.sieges.setdefault(region, {})
    if any(region in realm.enemy_camps(game, side) for side in sides):
        tries.update(dict.fromkeys(sides, 0))
        return None
    added = {why: points for why, points in modifiers(game, region, camp).items() if points}
    die = game.roll(6, f"the siege of {where} by {game.who(sides[0])}")
    falls = die > 1 and die + sum(added.values()) >= BREACH
    tries.update(dict.fromkeys(sides, added.get("Seasons of siege", 0) + 1))
    captor = realm.principal(game, sides[0])
    owner = state.owners[region]
    _tell(game, region, camp, captor if falls else None)
    lines = [("Roll", str(die)), *((why, f"{points:+}") for why, points in added.items())]
    lines += [("Total", f"{die + sum(added.values())}, needing {BREACH} and no 1")]
    told = {realm.controller(game, side) for side in (*sides, *filter(None, [owner]))}
    game.confide(told, "siege-roll", f"The walls of {where} were tried.", details=tuple(lines))
    for id in camp:
        _take_siege_losses(game, id, "won" if falls else "drew")
    if not falls:
        return None
    _promote(game, camp)
    forces.wipe_out(game, region)
    forces.transfer(game, region, captor)
    return captor


def _tell(game: Italy, region: str, camp: Sequence[str], captor: str | None) -> None:
    state = game.state
    where = game.where(region)
    owner = state.owners[region]
    names = forces.army_names(game, camp)
    text = f"{where} held out against {names}."
    if captor:
        gain = "" if captor in POWERS else f" for {game.who(captor)}"
        loss = f", from {game.who(owner)}" if owner and owner != region else ""
        text = f"{names} took {where}{gain}{loss}."
    game.announce(
        "capture" if captor else "siege",
        text,
        factions=tuple(filter(None, (captor or state.armies[camp[0]].owner, owner))),
        provinces=(region,),
        headline=captor is not None,
        notify=realm.players(game, owner),
    )


def _take_siege_losses(game: Italy, army: str, outcome: combat.Outcome) -> None:
    state = game.state
    lines = []
    for id, unit in state.units_of(army).items():
        lost = min(unit.strength, game.roll(3, f"the siege losses of {id}", secret=True))
        back = combat.recovered(lost, outcome)
        unit.strength -= lost - back
        lines.append((forces.unit_name(id, unit), f"lost {lost}, recovered {back}: {unit.strength} left"))
    text = f"The siege took its toll of {forces.army_name(game, army)}."
    game.confide([realm.controller(game, state.armies[army].owner)], "losses", text, details=tuple(lines))


def _promote(game: Italy, camp: Sequence[str]) -> None:
    for id, engineer in list(game.state.engineers_of(*camp).items())[:1]:
        if not engineer.promoted or game.options.promotion == "every-success":
            name = naming.person(id if engineer.personality else _make_famous(game, id))
            engineer.bonus += 1
            engineer.promoted = True
            engineer.personality = True
            text = f"The siege added to the fame of {name}, now a +{engineer.bonus} engineer."
            game.announce("engineer", text, factions=(engineer.owner,))


def _make_famous(game: Italy, id: str) -> str:
    """Gives an engineer a name of his own, while the list lasts."""
    state = game.state
    if state.personalities >= len(PERSONALITIES):
        return id
    name = PERSONALITIES[state.personalities]
    engineer = state.engineers.pop(id)
    state.engineers[name] = engineer
    state.personalities += 1
    for scheme in state.schemes:
        scheme.target = name if scheme.target == id else scheme.target
    text = f"{naming.mention(game.board, id)} became known as {naming.person(name)}."
    game.confide([engineer.owner], "engineer", text)
    return name


def standing_risk(game: Italy, region: str) -> int:
    """The risk of rebellion before any army trespasses."""
    state = game.state
    return state.unrest.get(region, 0) + (state.owners[region] in state.excommunicated)


def may_rebel(game: Italy, region: str) -> bool:
    owner = game.state.owners[region]
    return (
        owner is not None
        and not game.protected(owner)
        and realm.rank(game, region) not in ("capital", "base")
    )


def rebellions(game: Italy) -> None:
    state = game.state
    for region, owner in sorted(state.owners.items()):
        risk = standing_risk(game, region) + TRESPASS_RISK * (region in state.trespassed)
        if not (owner and risk and may_rebel(game, region)):
            continue
        where = game.where(region)
        die = game.roll(game.options.rebellion_die, f"rebellion in {where}", secret=True)
        game.confide([], "rebellion-roll", f"{where} rolled {die} for rebellion, against a risk of {risk}.")
        if die <= risk:
            forces.transfer(game, region, None)
            for army in state.armies_in(region).values():
                army.besieging = True
            game.announce(
                "rebellion",
                f"{where} rose against {game.who(owner)} and declared itself free.",
                factions=(owner,),
                provinces=(region,),
                headline=True,
                notify=realm.players(game, owner),
            )
    forces.tidy(game)
