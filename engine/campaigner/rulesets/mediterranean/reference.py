"""The tables on the rules page, made from this campaign's own figures."""

from collections.abc import Iterable, Iterator
from typing import get_args

from campaigner.contract import Table, capitalised, listed, say_time
from campaigner.rulesets.mediterranean import events, realm, wheels, works
from campaigner.rulesets.mediterranean.options import AGREEMENTS, POINTS, RandomEvent
from campaigner.rulesets.mediterranean.state import Buildable, Med

Row = tuple[object, ...]


def tables(game: Med) -> Iterator[Table]:
    yield _table("This campaign", ("Rule", "Here"), _season(game))
    yield _table("Prices", ("Action", "Ducats", "Days", "Where", "Prestige"), _prices(game))
    yield _table("Agreements", ("Kind", "Pays each", "Breach: prestige", "Breach: ducats"), _terms(game))
    if game.options.monthly_events:
        yield _table("Monthly events", ("Number", "Event", "Effect"), _events(game))
    points = sorted(game.table(POINTS).items(), key=lambda item: (-item[1], item[0]))
    yield _table("Victory points", ("For each", "Points"), points)
    holders = ((game.who(holder), wheels.wheel_name(game, holder)) for holder in wheels.wheels(game))
    yield _table("Lotto wheels", ("Player", "Wheel"), holders)
    routes = sorted((p.name, sorted(map(game.where, p.sea_routes))) for p in game.board.provinces)
    yield _table("Sea routes", ("From", "To"), ((port, listed(ends)) for port, ends in routes if ends))


def _table(title: str, columns: tuple[str, ...], rows: Iterable[Row]) -> Table:
    return Table(title, columns, [tuple(capitalised(str(cell)) for cell in row) for row in rows], "rules")


def _season(game: Med) -> Iterator[Row]:
    end = game.due("end")
    if end and not game.state.settling:
        yield "ends", say_time(end)
    yield "attacks that each nation may launch", game.options.attack_limit or "no limit"


def _prices(game: Med) -> Iterator[Row]:
    options = game.options
    for what in get_args(Buildable):
        where = f"{works.SITES[what]} province" if what in works.SITES else ""
        prestige = works.PRESTIGE.get(what, "")
        yield realm.called(what), works.price(game, what), options.build_days, where, prestige
    yield "tax exemption (+1 stability)", options.tax_exemption_price, options.tax_days, "", ""
    yield "tax increase (−1 stability)", f"brings {options.tax_increase_yield}", options.tax_days, "", ""


def _terms(game: Med) -> list[Row]:
    kinds = sorted(game.table(AGREEMENTS).values(), key=lambda terms: (terms.prestige, terms.name))
    return [(terms.name, terms.pays, terms.prestige, terms.fine) for terms in kinds]


def _events(game: Med) -> Iterator[Row]:
    lowest = 1
    for event in events.in_order(game):
        yield f"{lowest}–{event.up_to}", event.name, _effect(event)
        lowest = event.up_to + 1


def _effect(event: RandomEvent) -> str:
    changes = {
        "stability": event.stability,
        "ducats": event.ducats,
        "fleet": event.fleets,
        "fortification": event.fortifications,
        "bonus action": event.actions,
    }
    return listed(f"{change:+} {thing}" for thing, change in changes.items() if change)
