"""The position as `show --json` and the site's `position.json` give it. Other programs rely on this shape."""

from campaigner.core.data import Json, plain
from campaigner.core.position import Position
from campaigner.core.view import View

FORMAT = 1


def summary(position: Position, view: View) -> dict[str, Json]:
    factions = {
        id: seen.facts
        | {"score": seen.score}
        | ({} if seen.treasury is None else {"treasury": seen.treasury})
        | ({"out": True} if seen.out else {})
        | ({} if seen.counters is None else {"counters": seen.counters})
        for id, seen in view.factions.items()
    }
    provinces = {
        id: seen.facts | {"owner": seen.owner} | ({} if seen.marks is None else {"marks": seen.marks})
        for id, seen in view.provinces.items()
        if not seen.off_board
    }
    whole: dict[str, Json] = plain(
        view.facts
        | {
            "format": FORMAT,
            "ruleset": position.settings.ruleset,
            "title": position.settings.title,
            "step": position.step,
            "time": position.time,
            "phase": view.phase,
            "paused": view.paused,
            "finished": view.finished,
            "winners": view.winners,
            "waiting": view.waiting,
            "factions": factions,
            "provinces": provinces,
        }
    )
    return whole
