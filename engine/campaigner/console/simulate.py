"""Bots play the campaign's rules many times from the start, to show who wins."""

from typing import Annotated

from msgspec import Meta
from starlette.responses import Response

from campaigner.bots.length import in_words
from campaigner.bots.simulate import Result, play_many, summarise
from campaigner.console.jobs import Job, Stopped
from campaigner.console.routes import Call, action, page
from campaigner.core.data import Data, Json
from campaigner.core.settings import Settings

MOST_GAMES = 1000


class Trial(Data):
    games: Annotated[int, Meta(ge=1, le=MOST_GAMES)]


def show(call: Call) -> Response:
    return call.render_inside("simulate.html", most=MOST_GAMES)


def _play(settings: Settings, games: int, job: Job) -> list[Result]:
    """If it is stopped, the games that were played by then."""
    results: list[Result] = []
    job.count(0, games)
    seeds = range(1, games + 1)
    for result in play_many(
        settings.ruleset, settings.options, seeds, settings.board, settings.rules, timed=True
    ):
        results.append(result)
        try:
            job.count(len(results), games)
        except Stopped:
            break
    return results


def run(call: Call) -> Job:
    games = call.fields(Trial).games
    record = call.campaign.record
    settings = call.campaign.written_settings()
    ruleset = record.ruleset.under(settings)

    def work(job: Job) -> Json:
        summary = summarise(ruleset, _play(settings, games, job))
        sides = [side for side in record.board.factions if side.playable or side.id in summary.wins]
        sides.sort(key=lambda side: -summary.wins.get(side.id, 0))
        return {"html": call.part("wins.html", summary=summary, sides=sides, length=in_words(summary))}

    return call.console.jobs.start(f"simulate-{record.position.id}", "The bots are playing…", work)


ROUTES = [page("/console/simulate", show), action("/console/simulate", run)]
