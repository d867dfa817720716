"""The position as everyone sees it: this game has no secrets."""

from collections.abc import Iterator
from functools import lru_cache

from campaigner.contract import (
    Arrow,
    Board,
    FactionView,
    Glyph,
    Marker,
    Table,
    View,
    capitalised,
    counted,
    figure,
    say_time,
)
from campaigner.rulesets.mediterranean import actions, agreements, reach, realm, reference
from campaigner.rulesets.mediterranean.conquest import battles_of
from campaigner.rulesets.mediterranean.diplomacy import price_tag
from campaigner.rulesets.mediterranean.field import by_dice
from campaigner.rulesets.mediterranean.lands import Lands, assets, lands, score
from campaigner.rulesets.mediterranean.options import POINTS
from campaigner.rulesets.mediterranean.state import Agreement, Attack, Med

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
    board = game.board
    state = game.state
    land = lands(game)
    busy = actions.slot_holders(game)
    return View(
        factions={nation: _nation(game, land, nation, busy.count(nation)) for nation in board.seats},
        provinces=land.provinces.copy(),
        caption="The last battles are settling" if state.settling and not game.position.finished else "",
        markers=[*land.markers, *_forces(game, land.ports)],
        arrows=[arrow for attack in state.attacks for arrow in _arrows(game, attack)],
    )


def sheets(game: Med) -> list[Table]:
    own_pages = [_points(game, nation) for nation in realm.standing(game)]
    return [_attacks(game), _works(game), *_diplomacy(game), *own_pages, *reference.tables(game)]


def _nation(game: Med, land: Lands, nation: str, slots_used: int) -> FactionView:
    figures = game.state.nations[nation]
    facts = {
        "stability": figures.stability,
        "prestige": figures.prestige,
        "fleets": figures.fleets,
        "siege-trains": figures.siege_trains,
        "free-actions": 0 if figures.fallen else actions.slots_left(game, slots_used) + figures.bonus_actions,
    }
    left = reach.attacks_left(game, nation)
    if left is not None:
        facts["attacks-left"] = 0 if figures.fallen else left
    return FactionView(score(game, land, nation), figure(game.purse(nation)), figures.fallen, facts)


def _forces(game: Med, ports: dict[str, str]) -> Iterator[Marker]:
    state = game.state
    for nation in game.board.seats:
        figures = state.nations[nation]
        if figures.fleets and not figures.fallen:
            yield _fleets(game.board, nation, ports[nation], figures.fleets)
    for attack in state.attacks:
        if attack.stage in ("battle", "siege"):
            glyph: Glyph = "siege" if attack.stage == "siege" else "battle"
            yield Marker(glyph, attack.target, f"{glyph.title()}: {game.who(attack.by)} attacking", attack.by)


@lru_cache(maxsize=256)
def _fleets(board: Board, nation: str, port: str, count: int) -> Marker:
    return Marker("fleet", port, f"{counted(count, 'fleet')} of {board.who(nation)}", nation, count)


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
    if by_dice(game, battle) and battle.stage == "open":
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
        (
            _who(game, work.nation),
            capitalised(actions.describe(game, work.what, work.province)),
            _when(game, work.timer),
        )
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
    worth = game.table(POINTS)
    counts = assets(game, lands(game), nation)
    points = {thing: worth.get(thing, 0) * count for thing, count in counts.items()}
    scoring = sorted(filter(points.get, points), key=lambda thing: (-points[thing], thing))
    rows: list[tuple[str, ...]] = [(each.title(), str(counts[each]), str(points[each])) for each in scoring]
    return Table("Victory points", ("For", "Number", "Points"), rows, faction=nation)
