"""The animated map: which moments it shows, and whether the last build's will do."""

import hashlib
from itertools import pairwise

import msgspec

from campaigner.core.time import say_day
from campaigner.publish.course import Moment
from campaigner.publish.ending.chapters import as_view, changed, whole_course
from campaigner.publish.history import History
from campaigner.publish.phrases import say_number
from campaigner.publish.renderer import Renderer
from campaigner.publish.standings import target_fact
from campaigner.version import __version__

ADDRESS = "war.gif"
MOST_SCENES = 60


def moments_to_show(moments: list[Moment]) -> list[Moment]:
    """The first, the last, and those at which land changed hands: all of them, or an even choice."""
    middle = [now for was, now in pairwise(moments[:-1]) if changed(was, now)]
    count = min(len(middle), MOST_SCENES - 2)
    return [moments[0], *(middle[len(middle) * nth // count] for nth in range(count)), moments[-1]]


def animated_map(renderer: Renderer, history: History) -> bytes:
    """Raises NoCairo. It takes seconds to draw, so it carries a digest by which a later build knows it."""
    from campaigner.atlas.pixels import film  # Pillow is slow to import

    record = renderer.record
    unit = "%" if target_fact(record.ruleset) else ""
    scenes = [
        film.Scene(
            moment.caption.partition(":")[0] or say_day(moment.time),
            as_view(moment),
            {id: say_number(round(merit, None if unit else 1)) + unit for id, merit in moment.merits.items()},
        )
        for moment in moments_to_show(whole_course(history))
    ]
    badges = {id: badge.inline for id, badge in renderer.badges.items()}
    arguments = (renderer.chart, history.board, record.settings.title, scenes, badges)
    described = msgspec.json.encode((__version__, arguments), order="sorted")
    digest = hashlib.sha256(described).hexdigest().encode()
    earlier = renderer.earlier(ADDRESS) or b""
    return earlier if digest in earlier else film.animate(*arguments, comment=digest)
