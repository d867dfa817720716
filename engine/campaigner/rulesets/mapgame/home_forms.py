"""The order desk: building, recruiting, learning and diplomacy."""

from collections.abc import Iterator
from typing import get_args

from msgspec.structs import replace

from campaigner.contract import Choice, Form, capitalised, counted, factions, pick
from campaigner.rulesets.kit.fields import number
from campaigner.rulesets.mapgame import forces, recruiting
from campaigner.rulesets.mapgame.building import Build, Donate, FoundHamlet, Upgrade, slots
from campaigner.rulesets.mapgame.catalogue import HIRED, TREES, Tree, Unit, catalogue
from campaigner.rulesets.mapgame.diplomacy import Claim, DeclareWar, Pact, Request, Treaty, cause
from campaigner.rulesets.mapgame.economy import manpower_spare
from campaigner.rulesets.mapgame.nations import lands, owner, played
from campaigner.rulesets.mapgame.offering import leading_to, offer, picking
from campaigner.rulesets.mapgame.rebellion import Pacify, revolt_risk
from campaigner.rulesets.mapgame.recruiting import Recruit
from campaigner.rulesets.mapgame.reference import described
from campaigner.rulesets.mapgame.research import BuyPerk, BuyPoints, Research, SelectGroup, next_perk
from campaigner.rulesets.mapgame.state import Realm
from campaigner.rulesets.mapgame.strength import worth_in

MOST_AT_ONCE = 20
RISKS_SHOWN = 6


def _site(game: Realm, by: str, id: str) -> Choice:
    used, room = len(game.state.provinces[id].buildings), slots(game, id)
    if used >= room:
        return Choice(id, game.where(id), closed="Every building slot is used; upgrade the settlement.")
    choices = (
        offer(game, by, Build(id, key), key, building.name, described(building))
        for key, building in catalogue(game).buildings.items()
        if building.level < 2
    )
    return leading_to(
        id, game.where(id), pick("building", "Building", choices), f"{used} of {room} slots used"
    )


def _upgrades(game: Realm, by: str, id: str) -> Choice:
    choices = []
    for order in (Upgrade(id, "settlement"), Upgrade(id, "second-settlement"), Upgrade(id, "fortification")):
        choice = offer(game, by, order, order.what, "")
        if choice.cost:
            label = f"{capitalised(order.what.replace('-', ' '))}: {order.becomes(game).name}"
            choices.append(replace(choice, label=label))
    return leading_to(id, game.where(id), pick("what", "Upgrade", choices))


def building_forms(game: Realm, by: str) -> Iterator[Form]:
    own, none = sorted(lands(game, by), key=game.where), "You have no province."
    yield picking("build", "Build", "province", "Province", (_site(game, by, id) for id in own), none)
    yield picking("upgrade", "Upgrade", "province", "Province", (_upgrades(game, by, id) for id in own), none)
    hamlets = (offer(game, by, FoundHamlet(id), id, game.where(id)) for id in own)
    yield picking("found-hamlet", "Found a hamlet", "province", "Province", hamlets, none)
    churches = (choice for id in own if (choice := offer(game, by, Donate(id), id, game.where(id))).cost)
    yield picking(
        "donate", "Donate to a Church", "province", "Church", churches, "No Church of yours takes one."
    )


def _affordable(game: Realm, by: str, each: float) -> int:
    if each and game.sees_purse(by):
        return min(int(game.purse(by)) // int(each), MOST_AT_ONCE)
    return MOST_AT_ONCE


def _most(game: Realm, by: str, unit: Unit, each: float) -> int:
    limits = [_affordable(game, by, each)]
    if "levy" in unit.tags:
        limits.append(manpower_spare(game, by))
    elif unit.hired and (left := recruiting.companies(game, by)) is not None:
        limits.append(left)
    return min(limits)


def _recruits(game: Realm, by: str, province: str, unit: Unit) -> Choice:
    choice = offer(game, by, Recruit(province, unit.id), unit.id.removeprefix(HIRED), unit.piece.name)
    if unit.kind == "general" or choice.closed:
        return replace(choice, hint=described(unit.piece))
    count = number("count", "How many", _most(game, by, unit, choice.cost), unit_cost=choice.cost)
    hint = f"{worth_in(game, by, unit, province)} each here; upkeep {unit.upkeep}."
    return replace(choice, cost=0, hint=hint, fields=(count,))


def _muster_hint(game: Realm, by: str, province: str) -> str:
    spare = 0 if forces.unseen(game, by) else manpower_spare(game, by)
    counts = range(1, min(spare, RISKS_SHOWN) + 1)
    odds = ", ".join(f"{recruiting.mutiny_risk(game, by, province, n)}% for {n}" for n in counts)
    return odds and f"Chance of rebellion: {odds}"


def _recruiting_grounds(game: Realm, by: str, hired: bool) -> Iterator[Choice]:
    units = [unit for unit in recruiting.recruitable(game, by) if unit.hired == hired]
    for id in sorted(lands(game, by), key=game.where):
        if trained := [unit for unit in units if recruiting.trains(game, by, id, unit)]:
            types = pick("type", "Type", (_recruits(game, by, id, unit) for unit in trained))
            levies = any("levy" in unit.tags for unit in trained)
            yield leading_to(id, game.where(id), types, _muster_hint(game, by, id) if levies else "")


def recruiting_forms(game: Realm, by: str) -> Iterator[Form]:
    names = (forces.NEW, *(force.name for force in forces.forces_of(game, by)))
    joins = pick("army", "Joining", (Choice(name, name) for name in names), optional=True)
    joins.hint = "By default, the force that is there"
    kinds = ((False, "Recruit", "building that recruits"), (True, "Hire mercenaries", "Inn"))
    for hired, title, lack in kinds:
        sites = _recruiting_grounds(game, by, hired)
        form = picking("recruit", title, "province", "Province", sites, f"You have no {lack}.", joins)
        yield replace(form, given={"mercenary": True}) if hired and not form.closed else form


def _tree(game: Realm, by: str, tree: Tree) -> Choice:
    order, effect = Research(tree), described(catalogue(game).research[tree])
    return offer(game, by, order, tree, f"{tree.title()} {order.level(game, by)}", effect)


def _perks(game: Realm, by: str) -> Iterator[Choice]:
    for group in game.state.nations[by].ideas:
        if perk := next_perk(game, by, group):
            order = BuyPerk(group)
            label = f"{perk.name} ({counted(order.points(game, by), 'Regal Point')})"
            yield offer(game, by, order, group, label, described(perk))


def _regal_points(game: Realm, by: str) -> Form:
    point = offer(game, by, BuyPoints(), 1, "")
    most = max(_affordable(game, by, point.cost), 1)
    count = number("count", "How many", most, unit_cost=point.cost)
    return Form("buy-rp", "Buy Regal Points", fields=(count,), closed=point.closed)


def learning_forms(game: Realm, by: str) -> Iterator[Form]:
    known = catalogue(game)
    yield picking("research", "Research", "tree", "Tree", (_tree(game, by, tree) for tree in TREES), "")
    groups = (
        offer(game, by, SelectGroup(id), id, group.name, ", ".join(perk.name for perk in known.perks[id]))
        for id, group in known.groups.items()
        if id not in game.state.nations[by].ideas
    )
    yield picking("select-group", "Take up an idea group", "group", "Group", groups, "You have them all.")
    spent = "No idea group of yours has a perk left."
    yield picking("buy-perk", "Buy a perk", "group", "Perk", _perks(game, by), spent)
    yield _regal_points(game, by)
    risk = f"The chance of a revolt this turn is {revolt_risk(game, by)}%."
    peace = offer(game, by, Pacify(), None, "", risk)
    yield Form("pacify", "Pacify the people", cost=peace.cost, closed=peace.closed, hint=peace.hint)


def _terms(game: Realm, by: str, other: str, order: type[Treaty | Request]) -> Choice:
    pacts: tuple[Pact, ...] = get_args(Pact)
    last = Treaty(other, "cancel") if order is Treaty else Request(other, "annexation")
    choices = [
        offer(game, by, asking, asking.kind, asking.kind.title(), " ".join(asking.outlook(game, by)))
        for asking in (*(order(other, pact) for pact in pacts), last)
    ]
    kinds = pick("kind", "Treaty", (choice for choice in choices if not choice.closed))
    offered = [made.terms for made in game.state.offers if (made.by, made.to) == (other, by)]
    hint = f"Offered you {' and '.join(offered)} last turn" if offered else ""
    return leading_to(other, capitalised(game.who(other)), kinds, hint)


def _war(game: Realm, by: str, on: str) -> Choice:
    why = cause(game, by, on)
    return offer(game, by, DeclareWar(on), on, capitalised(game.who(on)), f"Over {why}." if why else "")


def _gift(game: Realm, by: str, others: list[str]) -> Form:
    most = int(game.purse(by)) if game.sees_purse(by) else 1_000_000
    fields = (
        pick("nation", "Nation", factions(game.board, others)),
        number("gold", "Gold", max(most, 1), unit_cost=1),
    )
    closed = None if most and others else "You have nothing to give."
    return Form("gift", "Give gold", fields=fields, closed=closed)


def diplomatic_forms(game: Realm, by: str) -> Iterator[Form]:
    others = [id for id in game.board.faction if id != by and not game.state.nations[id].out]
    players, alone = played(game), "No other nation is left."
    claims = (
        offer(game, by, Claim(id), id, f"{game.where(id)} ({game.who(owner(game, id))})")
        for id in sorted(game.state.provinces, key=game.where)
        if owner(game, id) != by
    )
    yield picking("claim", "Lay a claim", "province", "Province", claims, alone)
    wars = (_war(game, by, id) for id in others)
    yield picking("declare-war", "Declare war", "nation", "Nation", wars, alone)
    treaties = (choice for id in others if not (choice := _terms(game, by, id, Treaty)).closed)
    nobody = "There is nobody to treat with."
    yield picking("treaty", "Offer or cancel a treaty", "nation", "Nation", treaties, nobody)
    requests = (_terms(game, by, id, Request) for id in others if id not in players)
    yield picking("request", "Make a request of an NPC", "npc", "Nation", requests, "No NPC is left.")
    yield _gift(game, by, others)
