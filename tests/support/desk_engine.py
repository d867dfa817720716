"""The desk's engine, which the suite otherwise turns off, and questions to put to it."""

from itertools import islice
from random import Random

import msgspec
import pytest

from campaigner.bots.match import Match
from campaigner.core.data import plain
from campaigner.core.forms import Form
from campaigner.core.visibility import without_secrets
from campaigner.preview import Draft
from campaigner.publish.build import build
from campaigner.publish.desk_engine import SWITCH, runtime
from campaigner.publish.desk_engine.packing import Unavailable
from campaigner.rulesets.kit.bots import fill

START = """async () => {
    const { Engine } = await import(new URL("desk/engine.js", location));
    window.engine = new Engine();
    return engine.ready;
}"""
"""For `page.evaluate`, on a page at the top of a site."""


def build_with_engine(root, out):
    """Gives `out`. The test is skipped if Pyodide is neither in the user's cache nor to be fetched."""
    try:
        runtime.packed()
    except Unavailable as error:
        pytest.skip(str(error))
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv(SWITCH, raising=False)
        notes = build(root, out)
    assert (out / "desk/engine").is_dir(), notes
    return out


def question(ruleset, orders, step=12):
    """From a bots' game: a draft of so many orders, picked at random from the forms. Some may be refused."""
    rng = Random(1)
    for outcome in islice(Match.seeded(ruleset, 1).play(), step, None):
        position = outcome.position
        awaited = [seat for timer in position.timers.values() for seat in timer.awaits if seat != "umpire"]
        sender = rng.choice(awaited or ruleset.terms(position.settings).board.seats)
        known = without_secrets(ruleset, position, sender)
        draft = Draft.begin(ruleset, known, sender, sender, position.time)
        forms = msgspec.convert(draft.what_next()["forms"], list[Form])
        moves = [form for form in forms if not (form.closed or ruleset.order_types[form.order].any_time)]
        filled = (fill(draft.trying.game(), rng.choice(moves), rng) for _ in range(3 * orders) if moves)
        picked = list(islice(filter(None, filled), orders))
        if len(picked) == orders:
            asked = {"position": known, "state-version": ruleset.state_version, "orders": picked}
            return plain(asked | {"viewer": sender, "sender": sender, "now": position.time})
    raise AssertionError(f"no player of {ruleset.id} had an order to give")
