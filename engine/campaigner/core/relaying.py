"""An order that the umpire passes on may count from when its player really sent it."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from campaigner.core.inputs import OrderFile
from campaigner.core.position import Position
from campaigner.core.problems import Problem
from campaigner.core.settings import UMPIRE, Settings
from campaigner.core.time import say_time
from campaigner.core.words import counted


def relay_problems(settings: Settings, file: OrderFile, by: str, sent: datetime) -> Iterator[Problem]:
    receipt = file.receipt
    if file.by_bot or (receipt.author and not settings.plays(receipt.author, UMPIRE)):
        yield Problem("sent", "only the umpire can say when an order was sent; leave `sent` out")
    elif by == UMPIRE:
        yield Problem("sent", "`sent` is for a player's order that you pass on; add `as:`, or leave it out")
    elif sent > receipt.sent:
        yield Problem("sent", f"{say_time(sent)} is after this file was committed; write the time in UTC")
    elif sent < receipt.sent - timedelta(hours=settings.relay_hours):
        reach = f"`relay-hours` in campaign.yaml allows {counted(settings.relay_hours, 'hour')}"
        yield Problem("sent", f"{say_time(sent)} is too long before this file's commit; {reach}")


def relayed_time(settings: Settings, file: OrderFile) -> datetime | None:
    """A sealed file is one step, so each of its orders must have a `sent`, and the latest counts."""
    if not settings.relay_hours:
        return None
    times = []
    for written in file.orders:
        order = written.order or {}
        if "sent" not in order:
            return None
        times.append(datetime.fromisoformat(order["sent"]))
        if any(relay_problems(settings, file, order.get("as", file.sender), times[-1])):
            return None
    return max(times, default=None)


def last_call(position: Position, due: datetime) -> datetime:
    """When what falls due at this time is folded: later, if anyone's deadline is part of it."""
    hours = position.settings.relay_hours
    if not hours or due == position.time:
        return due
    timers = position.timers.items()
    is_deadline = any(timer.at == due and (timer.awaits or name == "end") for name, timer in timers)
    return due + timedelta(hours=hours if is_deadline else 0)


def time_sent(settings: Settings, file: OrderFile) -> datetime:
    """Orders sent before the start count as sent then."""
    return max(relayed_time(settings, file) or file.receipt.sent, settings.start)
