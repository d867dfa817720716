"""The position as the site and `show` give it. It hides nothing itself: `fog.py` has done that."""

from collections.abc import Iterator
from itertools import pairwise

from campaigner.contract import (
    Arrow,
    FactionView,
    Json,
    Layer,
    Marker,
    ProvinceView,
    Table,
    View,
    capitalised,
    counted,
    figure,
    listed,
)
from campaigner.rulesets.italian_wars import cards, forces, naming, plots, realm, sieges, victory, winter
from campaigner.rulesets.italian_wars.battles import DOING
from campaigner.rulesets.italian_wars.fleets import UNREADY, fleet_name
from campaigner.rulesets.italian_wars.state import Italy
from campaigner.rulesets.italian_wars.supply import supplied
from campaigner.rulesets.italian_wars.troops import TROOPS
from campaigner.rulesets.kit.treaties import relations_table
from campaigner.rulesets.kit.turns import attendance

Row = tuple[str, ...]
GROUND = {"Open country": "#e9dfb8", "Hills": "#b99a6b"}
ASKED = {
    "crusade": "whether the Pope calls a crusade",
    "patron": "which patron Florence takes",
    "conclave": "the Pope's patron, on which every state has a vote",
}
TAXES = {"Pays 2": "#e3b257", "Pays 1": "#f3dfa2", "Ravaged this year": "#cc7580", "Pays nothing": "#d9d4c7"}


def view(game: Italy) -> View:
    state = game.state
    facts: dict[str, Json] = {
        "turn": state.turn.number,
        "year": state.year,
        "season": state.season,
        "card": state.cards.drawn[-1] if state.cards.drawn else None,
        "ottoman-menace": state.menace is not None,
        "crusade": state.menace is not None and state.menace.crusade,
        "great-powers": sorted(state.expeditions),
    }
    return View(
        {seat: _faction(game, seat) for seat in game.board.seats},
        {region: _province(game, region) for region in state.owners},
        facts=facts,
        markers=list(_markers(game)),
        arrows=list(_arrows(game)),
        layers=_layers(game),
    )


def sheets(game: Italy) -> list[Table]:
    relations = relations_table(game, game.state.relations)
    return [attendance(game), *_news(game), relations, *_forces(game), *_rules(game)]


def _faction(game: Italy, seat: str) -> FactionView:
    state = game.state
    facts = {
        "patron": state.patrons.get(seat),
        "armies": sum(army.owner == seat for army in state.armies.values()),
        "fleets": sum(fleet.owner == seat and fleet.status != "away" for fleet in state.fleets.values()),
    }
    treasury = figure(game.purse(seat)) if game.sees_purse(seat) else None
    return FactionView(victory.score(game, seat), treasury, seat in state.out, facts)


def _province(game: Italy, region: str) -> ProvinceView:
    owner = game.state.owners[region]
    facts = {
        "rank": realm.rank(game, region) or None,
        "hills": realm.hilly(game, region),
        "occupied": owner is not None and winter.occupied(game, region),
        "ravaged": region in game.state.ravaged,
        "rebellion-risk": sieges.standing_risk(game, region) if sieges.may_rebel(game, region) else 0,
    }
    return ProvinceView(owner, facts)


def _markers(game: Italy) -> Iterator[Marker]:
    state = game.state
    for region, owner in sorted(state.owners.items()):
        if realm.rank(game, region) == "capital":
            yield Marker("capital", region, "A capital", owner)
        elif realm.rank(game, region) == "city":
            yield Marker("city", region, "A principal city or port, which pays 2 gold")
    for id, army in sorted(state.armies.items()):
        label = capitalised(forces.army_name(game, id))
        yield Marker("army", army.at, label, army.owner, len(state.units_of(id)) or None)
    for id, fleet in sorted(state.fleets.items()):
        if fleet.status != "away":
            yield Marker("fleet", fleet.at, fleet_name(id), fleet.owner)
    besiegers = {army.at: army.owner for _, army in sorted(state.armies.items()) if army.besieging}
    for region, besieger in sorted(besiegers.items()):
        yield Marker("siege", region, f"The siege of {game.where(region)}", besieger)
    for battle in state.battles:
        yield Marker("battle", battle.province, f"The battle in {game.where(battle.province)}")


def _doing(game: Italy, id: str) -> str:
    army = game.state.armies[id]
    notes = {
        f"drawn up for battle, {DOING[army.stance]}": id in game.state.arrayed,
        "besieging": army.besieging,
        "cut off from supply": not supplied(game, army.owner, army.at),
    }
    return "; ".join(note for note, holds in notes.items() if holds) or "ready"


def _arrows(game: Italy) -> Iterator[Arrow]:
    state = game.state
    for id, army in sorted(state.armies.items()):
        yield from _route(game, capitalised(forces.army_name(game, id)), army.owner, army.route)
    for id, fleet in sorted(state.fleets.items()):
        yield from _route(game, fleet_name(id), fleet.owner, fleet.route)


def _route(game: Italy, name: str, owner: str | None, route: list[str]) -> Iterator[Arrow]:
    for source, target in pairwise(route):
        yield Arrow(source, target, name, owner, by_sea=source in game.board.sea or target in game.board.sea)


def _layers(game: Italy) -> dict[str, Layer]:
    state = game.state
    capitals = {realm.capital_of(game, seat): seat for seat in game.board.seats}

    def pays(region: str) -> str:
        if realm.rank(game, region) == "base" or capitals.get(region, "") == state.owners[region]:
            return "Pays nothing"
        return "Ravaged this year" if region in state.ravaged else f"Pays {realm.worth(game, region)}"

    ground = {region: "Hills" if realm.hilly(game, region) else "Open country" for region in state.owners}
    return {
        "terrain": Layer("Terrain", GROUND, ground),
        "tax": Layer("Tax", TAXES, {region: pays(region) for region in state.owners}),
    }


def _card(card: str | None) -> str | None:
    return card and f"the {card}: {cards.omen(card)}"


def _news(game: Italy) -> Iterator[Table]:
    state = game.state
    ottomans = "a crusade is under way" if state.menace and state.menace.crusade else "are attacking"
    face_up = "The card for next season" if game.options.is_merged else "The card turned up"
    news = {
        "The Ottomans": state.menace and ottomans,
        face_up: _card(state.cards.face_up),
        "The Pope's card, to be turned up next season": _card(state.cards.papal),
        "To be settled": ASKED.get(state.cards.asking or ""),
        "Taxes and hiring": winter.goes_with_orders(game) and "go in with this winter's orders",
        "General peace": state.truce == state.turn.number and "nobody may declare war this season",
        "Excommunicated": state.excommunicated and listed(map(game.who, sorted(state.excommunicated))),
        "Commanders struck down": state.fallen and listed(map(naming.person, state.fallen)),
    }
    rows: list[Row] = [
        (what, str(text)) for what, text in news.items() if text and not game.position.finished
    ]
    yield Table("The state of Italy", ("Matter", "News"), rows, "front")
    rows = [_power(game, faction.id) for faction in game.board.factions if not faction.playable]
    yield Table("The great powers", ("Power", "Patron of", "Regions", "Army"), rows, "diplomacy")
    for seat in game.board.seats:
        rows = [(capitalised(plots.aim(game, s)), str(s.gold)) for s in state.schemes if s.by == seat]
        yield Table("Plots", ("Aim", "Gold invested"), rows, "diplomacy", seat)


def _power(game: Italy, power: str) -> Row:
    state = game.state
    doing = "at home"
    expedition = state.expeditions.get(power)
    if expedition:
        goals = listed(map(game.where, dict.fromkeys([*expedition.conquer, *expedition.defend])))
        doing = f"serving {game.who(expedition.caller)}" if expedition.caller else f"fighting for {goals}"
        doing += ", beaten in its last battle" if expedition.defeats else ""
    clients = listed(game.who(client) for client, patron in sorted(state.patrons.items()) if patron == power)
    held = [game.where(region) for region in state.regions(power) if realm.rank(game, region) != "base"]
    return capitalised(game.who(power)), clients, listed(held), doing


def _forces(game: Italy) -> Iterator[Table]:
    state = game.state
    who = game.who
    rows: list[Row] = [
        (
            capitalised(forces.army_name(game, id)),
            capitalised(who(a.owner)),
            game.where(a.at),
            _doing(game, id),
        )
        for id, a in sorted(state.armies.items())
    ]
    rows += [
        (fleet_name(id), capitalised(who(f.owner)), game.where(f.at), UNREADY.get(f.status, "ready"))
        for id, f in sorted(state.fleets.items())
    ]
    yield Table("Armies and fleets", ("Force", "Of", "Where", "State"), sorted(rows, key=lambda row: row[1]))
    everyone = forces.members(game)
    columns = ("Unit", "With", "State")

    def row(id: str) -> Row:
        return id, forces.post_name(game, everyone[id].post), forces.describe(game, everyone[id])

    rows = [
        row(id) for army in state.arrayed for id, member in sorted(everyone.items()) if member.post == army
    ]
    yield Table("Drawn up for battle", columns, rows)
    for seat in game.board.seats:
        if realm.sees(game, seat):
            yield Table("Roster", columns, [row(id) for id in forces.roster(game, seat)], faction=seat)


def _rules(game: Italy) -> Iterator[Table]:
    columns = ("Troop", "Points", "Strength", "Price", "Upkeep", "Main army", "France", "Empire", "Spain")
    rows: list[Row] = [
        (kind, *map(str, (t.points, t.strength, t.hire, t.keep, t.main, t.france, t.empire, t.spain)))
        for kind, t in game.table(TROOPS).items()
    ]
    yield Table("Troops", columns, rows, "rules")
    rows = [
        (rank.title(), capitalised(omen)) for rank, omen in [*cards.OMENS.items(), ("others", cards.QUIET)]
    ]
    yield Table(f"The event deck, of {counted(len(cards.DECK), 'card')}", ("Card", "Brings"), rows, "rules")
    rows = [
        (str(number), capitalised(game.who(p.by)), p.wording or "As proposed: see the chronicle")
        for number, p in enumerate(game.state.proposals, 1)
        if p.status == "enacted"
    ]
    yield Table("Rules added in play", ("Proposal", "From", "Rule"), rows, "rules")
