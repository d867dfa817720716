"""The position set out in tables."""

from collections.abc import Iterator

from campaigner.contract import Table, capitalised, counted
from campaigner.rulesets.kit.treaties import relations_table
from campaigner.rulesets.kit.turns import attendance
from campaigner.rulesets.mapgame import economy, forces
from campaigner.rulesets.mapgame.catalogue import catalogue
from campaigner.rulesets.mapgame.nations import played, turn, who
from campaigner.rulesets.mapgame.reference import rule_tables
from campaigner.rulesets.mapgame.state import Force, Realm, owner_and_name


def _force_row(game: Realm, force: Force) -> tuple[str, ...]:
    place = game.where(force.at) + ", besieged" * force.besieged
    if force.aboard:
        place += f", aboard {owner_and_name(force.aboard)[1]}"
    if force.ready > turn(game):
        place += f", general rests until turn {force.ready}"
    owner = capitalised(who(game, force.owner))
    return owner, force.name, place, catalogue(game).list_units(force.units)


def _nation_tables(game: Realm, id: str) -> Iterator[Table]:
    nation = game.state.nations[id]
    known = catalogue(game)
    rows: list[tuple[str, ...]] = [(name, f"{gold:+}") for name, gold in economy.income(game, id)]
    rows.append(("Upkeep", "hidden" if forces.unseen(game, id) else f"{-economy.upkeep(game, id):+}"))
    yield Table("Income and upkeep", ("Item", "Gold a turn"), rows, faction=id)
    if nation.companies is not None:
        offer = counted(nation.companies, "company", "companies")
        yield Table("Mercenaries", ("On offer this turn",), [(offer,)], faction=id)
    rows = [
        (known.groups[group].name, ", ".join(perk.name for perk in known.perks[group][:held]) or "None yet")
        for group, held in nation.ideas.items()
        if group in known.groups
    ]
    yield Table("Ideas", ("Group", "Perks"), rows, faction=id)


def _diplomacy(game: Realm) -> Iterator[Table]:
    state = game.state
    yield relations_table(game, state.relations)
    rows: list[tuple[str, ...]] = [
        (game.who(offer.by), game.who(offer.to), offer.terms.title()) for offer in state.offers
    ]
    yield Table("Unanswered offers", ("From", "To", "Treaty"), rows, "diplomacy")
    nations = {id: state.nations[id] for id in played(game)}
    rows = [
        (game.who(id), ", ".join(map(game.where, nation.claims)), ", ".join(map(game.where, nation.lost)))
        for id, nation in nations.items()
        if nation.claims or nation.lost
    ]
    yield Table("Causes for war", ("Nation", "Claims", "Lost provinces"), rows, "diplomacy")


def _house_rules(game: Realm) -> Iterator[tuple[str, ...]]:
    yield "The last turn", str(game.options.turns)
    is_alike = game.options.homelands == "alike"
    yield "Homelands", "All alike" if is_alike else "Richer for the races with the weaker bonuses"


def sheets(game: Realm) -> Iterator[Table]:
    players = played(game)
    yield attendance(game)
    yield from _diplomacy(game)
    ordered = sorted(game.state.forces, key=lambda force: (force.owner not in players, force.id))
    yield Table(
        "Armies and fleets", ("Nation", "Force", "Place", "Units"), [_force_row(game, f) for f in ordered]
    )
    for id in players:
        yield from _nation_tables(game, id)
    yield Table("This campaign", ("Rule", "Here"), list(_house_rules(game)), "rules")
    yield from rule_tables(catalogue(game))
