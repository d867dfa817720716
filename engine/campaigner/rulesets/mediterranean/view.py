"""The position as everyone sees it: this game has no secrets."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from campaigner.core.board import Board
from campaigner.core.ledger import figure
from campaigner.core.time import say_time
from campaigner.core.view import Arrow, FactionView, Glyph, Marker, ProvinceView, Table, View
from campaigner.core.words import capitalised, counted
from campaigner.rulesets.mediterranean import actions, agreements, reach, realm, reference
from campaigner.rulesets.mediterranean.conquest import battles_of
from campaigner.rulesets.mediterranean.diplomacy import price_tag
from campaigner.rulesets.mediterranean.options import POINTS
from campaigner.rulesets.mediterranean.state import Agreement, Attack, Building, Med

GLYPHS: dict[Building, Glyph] = {
    "fortification": "fort",
    "academy": "academy",
    "merchants-quarter": "market",
    "church": "church",
    "mosque": "mosque",
}
STAGES = {
    "invited": "the ally's answer",
    "muster": "the defender's answer",
    "sea": "the Lotto, for the naval encounter",
    "siege": "the Lotto, for the siege",
    "open": "the battle to be fought",
    "reported": "the report to be confirmed",
    "disputed": "the umpire",
    "overdue": "the umpire",
}


def view(game: Med) -> View:
    board, state = game.board, game.state
    lands = {
        id: _land(board, id, state.owners.get(id), state.buildings.get(id, ()), state.armies.get(id))
        for id in board.province
    }
    held = realm.all_holdings(game)
    return View(
        factions={nation: _nation(game, nation, held[nation]) for nation in board.seats},
        provinces={id: land.seen for id, land in lands.items()},
        caption="The last battles are settling" if state.settling and not game.position.finished else "",
        markers=[*chain.from_iterable([land.markers for land in lands.values()]), *_forces(game, held)],
        arrows=[arrow for attack in state.attacks for arrow in _arrows(game, attack)],
    )


def sheets(game: Med) -> list[Table]:
    own_pages = [_points(game, nation) for nation in realm.standing(game)]
    return [_attacks(game), _works(game), *_diplomacy(game), *own_pages, *reference.tables(game)]


def _nation(game: Med, nation: str, held: list[str]) -> FactionView:
    figures = game.state.nations[nation]
    facts = {
        "stability": figures.stability,
        "prestige": figures.prestige,
        "fleets": figures.fleets,
        "siege-trains": figures.siege_trains,
        "free-actions": 0 if figures.fallen else actions.free_slots(game, nation) + figures.bonus_actions,
    }
    return FactionView(realm.score(game, nation, held), figure(game.purse(nation)), figures.fallen, facts)


class _Land(NamedTuple):
    seen: ProvinceView
    markers: list[Marker]


@lru_cache(maxsize=1024)  # a step changes few provinces, if any
def _land(
    board: Board, province: str, owner: str | None, buildings: tuple[Building, ...], left_behind: str | None
) -> _Land:
    rank = realm.rank_under(owner, board.province[province])
    markers = [Marker(GLYPHS[each], province, capitalised(realm.called(each)), owner) for each in buildings]
    if rank != "ordinary":
        markers.insert(0, Marker(rank, province, f"The {rank} province of {board.who(owner)}", owner))
    army = realm.army_under(board, province, owner, left_behind)
    return _Land(ProvinceView(owner, {"buildings": list(buildings), "rank": rank, "army": army}), markers)


def _forces(game: Med, held: dict[str, list[str]]) -> Iterator[Marker]:
    state = game.state
    for nation in realm.standing(game):
        if fleets := state.nations[nation].fleets:
            label = f"{counted(fleets, 'fleet')} of {game.who(nation)}"
            yield Marker("fleet", _home_port(game.board, nation, *held[nation]), label, nation, fleets)
    for attack in state.attacks:
        if attack.stage in ("battle", "siege"):
            glyph: Glyph = "siege" if attack.stage == "siege" else "battle"
            yield Marker(glyph, attack.target, f"{glyph.title()}: {game.who(attack.by)} attacking", attack.by)


@lru_cache(maxsize=64)
def _home_port(board: Board, nation: str, *held: str) -> str:
    """Fleets have no place in the rules. The map shows them at the nation's chief maritime province."""
    ports = [board.province[province] for province in held if board.province[province].coastal]
    return min(ports, key=lambda port: realm.RANKS.index(realm.rank_under(nation, port))).id


def _arrows(game: Med, attack: Attack) -> Iterator[Arrow]:
    for nation, origin in zip(attack.attackers, (attack.origin, attack.ally_origin), strict=False):
        if origin:
            label = f"{_kind(attack)} attack by {game.who(nation)} on {game.where(attack.target)}"
            yield Arrow(origin, attack.target, label, nation, reach.crosses_sea(game, origin, attack.target))


def _kind(attack: Attack) -> str:
    if attack.ally or attack.allied:
        return "Joint" if attack.ally else "Allied"
    return "Amphibious" if attack.by_sea else "Land"


def _waits_for(game: Med, attack: Attack) -> str:
    if attack.suspended:
        return "the end of a time-out"
    if attack.stage != "battle":
        return STAGES[attack.stage]
    battle = battles_of(game, attack)[0]
    if game.options.battles == "auto" and battle.stage == "open":
        return "the Lotto, for the battle"
    return STAGES[battle.stage] if battle.defender else "the Lotto, for a commander"


def _who(game: Med, *nations: str) -> str:
    return capitalised(realm.names(game, nations)) if nations else "Independent"


def _when(game: Med, timer: str) -> str:
    due = game.due(timer)
    return say_time(due) if due else "the end"


def _attacks(game: Med) -> Table:
    rows: list[tuple[str, ...]] = [
        (
            game.where(a.target),
            _who(game, *a.attackers),
            _who(game, *a.defenders),
            _kind(a),
            _waits_for(game, a),
        )
        for a in game.state.attacks
    ]
    columns = ("Province", "Attacker", "Defender", "Kind", "Waiting for")
    return Table("Attacks under way", columns, rows, "front")


def _works(game: Med) -> Table:
    rows: list[tuple[str, ...]] = [
        (_who(game, work.nation), capitalised(actions.describe(game, work)), _when(game, work.timer))
        for work in game.state.works
    ]
    return Table("Works and missions", ("Nation", "Action", "Ends"), rows, "forces")


def _diplomacy(game: Med) -> Iterator[Table]:
    def row(agreement: Agreement, timer: str) -> tuple[str, ...]:
        terms = capitalised(agreements.title(game, agreement.kind)) + price_tag(game, agreement)
        return (
            terms,
            _who(game, agreement.proposer),
            _who(game, agreement.to),
            _when(game, f"{timer}/{agreement.id}"),
        )

    state = game.state
    signed = [row(agreement, "agreement") for agreement in state.agreements]
    yield Table("Agreements", ("Agreement", "Between", "And", "Ends"), signed, "diplomacy")
    proposed = [row(proposal, "proposal") for proposal in state.proposals]
    yield Table("Proposals", ("Agreement", "From", "To", "Lapses"), proposed, "diplomacy")
    calls = [
        tuple(_who(game, n) for n in (call.caller, call.partner, call.aggressor)) for call in state.calls
    ]
    yield Table("Calls to arms", ("From", "To", "Against"), calls, "diplomacy")


def _points(game: Med, nation: str) -> Table:
    worth, assets = game.table(POINTS), realm.assets(game, nation, realm.holdings(game, nation))
    scoring = sorted((-worth[thing] * count, thing) for thing, count in assets.items() if worth.get(thing))
    rows: list[tuple[str, ...]] = [
        (thing.title(), str(assets[thing]), str(-lost)) for lost, thing in scoring if lost
    ]
    return Table("Victory points", ("For", "Number", "Points"), rows, faction=nation)
