"""The random event that each nation draws every month."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Annotated

from campaigner.contract import (
    BANK,
    Ask,
    Draw,
    Form,
    Marker,
    Mechanism,
    Order,
    Problem,
    ProvinceId,
    listed,
    say_time,
)
from campaigner.rulesets.mediterranean import realm, wheels, works
from campaigner.rulesets.mediterranean.options import EVENTS, RandomEvent
from campaigner.rulesets.mediterranean.realm import Lines
from campaigner.rulesets.mediterranean.state import Med


def month_after(moment: datetime) -> datetime:
    moment = moment.astimezone(UTC)
    return datetime(moment.year + moment.month // 12, moment.month % 12 + 1, 1, tzinfo=UTC)


class Calendar(Mechanism):
    def review(self, game: Med) -> None:
        """Events that are switched on in mid-game begin next month, with none owed for the months gone by."""
        if not game.options.monthly_events:
            game.state.next_events = None
        elif not game.state.next_events:
            game.state.next_events = month_after(game.now)


def in_order(game: Med) -> list[RandomEvent]:
    return sorted(game.table(EVENTS).values(), key=lambda event: (event.up_to, event.name))


def draw_events(game: Med, draw: Draw) -> None:
    game.state.next_events = month_after(draw.held)
    for nation in realm.standing(game):
        choose_by_default(game, nation)  # a long time-out can leave last month's choice open
        drawn = wheels.number(game, draw, nation)
        event = next((event for event in in_order(game) if drawn <= event.up_to), None)
        if event:
            lines = [(wheels.wheel_name(game, nation), f"{drawn} ({event.name.lower()})")]
            lines += _apply_event(game, nation, event) or [("Effect", "none")]
            text = f"{event.told} {game.who(nation)}."
            game.announce("event", text, factions=(nation,), notify=(nation,), details=tuple(lines))
            if len(eligible(game, nation)) < 2:
                choose_by_default(game, nation)


def _apply_event(game: Med, nation: str, event: RandomEvent) -> Lines:
    figures = game.state.nations[nation]
    lines = Lines()
    reason = event.name.lower()
    if event.stability:
        lines += realm.move_stability(game, nation, event.stability)
    if event.ducats:
        lines.append(("Ducats", f"{event.ducats:+}"))
        game.pay(BANK, nation, max(event.ducats, 0), reason)
        lines += realm.force_payment(game, nation, BANK, max(-event.ducats, 0), reason)
    if (event.fleets < 0 < figures.fleets) or (event.fleets > 0 and not works.no_fleet(game, nation)):
        lines.append(("Fleets", f"{figures.fleets} → {figures.fleets + event.fleets}"))
        figures.fleets += event.fleets
    if event.actions:
        figures.bonus_actions += event.actions
        lines.append(("Bonus actions", str(figures.bonus_actions)))
    if event.fortifications:
        figures.walls_due = "raise" if event.fortifications > 0 else "ruin"
        lines += _offer_choice(game, nation)
    return lines


def _offer_choice(game: Med, nation: str) -> Lines:
    among = eligible(game, nation)
    if len(among) < 2:
        return [("Province", game.where(province)) for province in among]
    what = f"to choose {question(game, nation)}"
    until = game.expect(f"choice/{nation}", game.options.reply_days, [nation], what)
    return [("Choose a province by", say_time(until))]


def question(game: Med, nation: str) -> str:
    raising = game.state.nations[nation].walls_due == "raise"
    return "where a fortification is built" if raising else "which fortification is destroyed"


def eligible(game: Med, nation: str) -> list[str]:
    """The provinces among which a nation has to choose, by id."""
    match game.state.nations[nation].walls_due:
        case "raise":
            return works.sites(game, nation, "fortification")
        case "ruin":
            return [p for p in realm.holdings(game, nation) if realm.has(game, p, "fortification")]
    return []


def _choose(game: Med, nation: str, province: str | None) -> None:
    figures = game.state.nations[nation]
    due = figures.walls_due
    figures.walls_due = None
    game.stop_timer(f"choice/{nation}")
    if province is None:
        return
    if due == "raise":
        realm.erect(game, province, "fortification")
    else:
        realm.raze(game, province, "fortification")
    text = f"The walls of {game.where(province)} {'went up' if due == 'raise' else 'came down'}."
    game.announce("event", text, factions=(nation,), provinces=(province,))


def choose_by_default(game: Med, nation: str) -> None:
    _choose(game, nation, next(iter(eligible(game, nation)), None))


class Choose(Order, tag="choose"):
    """Names the province that this month's event builds a fortification in, or takes one from."""

    province: Annotated[ProvinceId, Ask(among=eligible)]

    heading = "Choose a province for an event"
    sentence = "{by} will choose {province} for this month's event."
    rule = "Events"

    @classmethod
    def forms(cls, game: Med, by: str) -> list[Form]:
        return [cls.form(f"Choose {question(game, by)}", reply=True)] if eligible(game, by) else []

    def check(self, game: Med, by: str) -> Iterator[Problem]:
        among = eligible(game, by)
        if not among:
            yield Problem("order", "no event is waiting for you to choose a province")
        elif self.province not in among:
            where = game.where(self.province)
            others = listed(map(game.where, among), "or")
            yield Problem("province", f"the event cannot fall on {where}; choose {others}")

    def marks(self, game: Med, by: str) -> Iterator[Marker]:
        if game.state.nations[by].walls_due == "raise":
            yield Marker("fort", self.province, "Building a fortification", by)

    def effect(self, game: Med, by: str) -> None:
        _choose(game, by, self.province)
