"""Writes Lotto results into the umpire's folder as `draw` orders, one file a draw."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta

from campaigner.core.lotto.draws import WHEELS, in_rome
from campaigner.core.lotto.order import wheels_used
from campaigner.core.problems import BadInput, Fault
from campaigner.reading.lotto import Results, WheelResult
from campaigner.reading.order_files import OrderReader
from campaigner.reading.schema_files import schema_comment
from campaigner.record.campaign import Record

MOST_FAULTS = 50
AFTER_THE_END = timedelta(days=7)
"""Battles reported by the end date may still need a draw to settle."""


@dataclass
class Entered:
    written: list[date] = field(default_factory=list)
    known: int = 0
    outside: int = 0
    warnings: list[Fault] = field(default_factory=list)


def draw_path(day: date) -> str:
    return f"orders/umpire/draw-{day}.yaml"


def enter_draws(record: Record, files: Mapping[str, bytes]) -> Entered:
    """Writes every new draw of the campaign's dates or, if anything is wrong, none."""
    if record.settings.dice != "lotto":
        raise BadInput(f"this campaign has `dice: {record.settings.dice}`, and reads no Lotto results")
    results = Results()
    for name, data in files.items():
        results.read(data, name)
    days = sorted(day for day in results.draws if _in_play(record, day))
    entered = Entered(outside=len(results.draws) - len(days), warnings=results.warnings)
    faults = results.faults
    # A wheel whose row was refused is not missing as well.
    faults += [] if faults else results.lacking(days, wheels_used(record.game()))
    reader = OrderReader(record.ruleset, record.board)
    for day in days:
        earlier = record.store.read(draw_path(day))
        if earlier is not None:
            entered.known += 1
            faults += _conflicts(day, results.draws[day], reader.read(earlier, "")[0].written.order or {})
        elif record.position.drawn and in_rome(day) <= record.position.drawn:
            entered.known += 1
        else:
            entered.written.append(day)
    if faults:
        raise BadInput(_shortened(faults))
    for day in entered.written:
        record.store.add(draw_path(day), _order_file(day, results.draws[day]).encode())
    return entered


def _shortened(faults: list[Fault]) -> list[Fault]:
    if len(faults) <= MOST_FAULTS:
        return faults
    more = f"and {len(faults) - MOST_FAULTS} more, up to this line"
    return [*faults[:MOST_FAULTS], Fault(faults[-1].file, faults[-1].line, more)]


def _order_file(day: date, draw: Mapping[str, WheelResult]) -> str:
    lines = [f"  {wheel}: {list(draw[wheel].numbers)}\n" for wheel in WHEELS if wheel in draw]
    return f"{schema_comment(draw_path(day))}order: draw\ndate: {day}\nwheels:\n{''.join(lines)}"


def _in_play(record: Record, day: date) -> bool:
    end = record.game().due("end") or record.settings.end
    if end and record.ruleset.draws and in_rome(day) > end:
        return in_rome(day) <= end + AFTER_THE_END
    return record.settings.start < in_rome(day) and (end is None or in_rome(day) <= end)


def _conflicts(
    day: date, draw: Mapping[str, WheelResult], order: Mapping[str, Mapping[str, list[int]]]
) -> list[Fault]:
    stored = order.get("wheels", {})
    return [
        Fault(result.file, result.line, f"{wheel} on {day} differs from {draw_path(day)}; keep the true one")
        for wheel, result in draw.items()
        if wheel in stored and tuple(stored[wheel]) != result.numbers
    ]
