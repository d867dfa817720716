"""What a preview passes, from one player's view, the engine takes. The orders are picked at random."""

from itertools import islice
from random import Random

import msgspec
import pytest

from campaigner.bots.match import Match
from campaigner.core.data import plain
from campaigner.core.dice import SeededDice
from campaigner.core.forms import Form
from campaigner.core.inputs import OrderFile, Receipt, WrittenOrder
from campaigner.core.scheduler import Pending, Scheduler
from campaigner.core.visibility import without_secrets
from campaigner.preview import Draft
from campaigner.rulesets import bundled_rulesets, load_ruleset
from campaigner.rulesets.kit.bots import fill

TRIES = 6


def drafted(ruleset, position, sender, rng):
    """Each order is picked from the forms that those before it leave open, until one hangs on dice."""
    known = without_secrets(ruleset, position, sender)
    draft = Draft.begin(ruleset, known, sender, sender, position.time)
    for _ in range(TRIES):
        forms = msgspec.convert(draft.what_next()["forms"], list[Form])
        moves = [form for form in forms if not (form.closed or ruleset.order_types[form.order].any_time)]
        if not moves or draft.trying.unsure:
            break
        order = fill(draft.trying.game(), rng.choice(moves), rng)
        longer = draft.after(plain(order)) if order else None
        if longer and not longer.answers[-1]["problems"]:
            draft = longer
    return [answer["order"] for answer in draft.answers]


def refusals(ruleset, position, sender, orders):
    receipt = Receipt(f"orders/{sender}/desk.yaml", "", position.time)
    scheduler = Scheduler(ruleset, position, SeededDice(0))
    parts = (OrderFile(sender, receipt, (WrittenOrder(line, order),)) for line, order in enumerate(orders, 1))
    scheduler.add(Pending(position.time, part) for part in parts)
    rulings = [ruling for outcome in scheduler.run(position.time) for ruling in outcome.rulings]
    assert len(rulings) == len(orders)
    return [(ruling.sentence, ruling.problems) for ruling in rulings if ruling.problems]


@pytest.mark.parametrize("name", bundled_rulesets())
def test_the_engine_refuses_nothing_that_a_preview_passed(name):
    ruleset = load_ruleset(name)
    rng = Random(1)
    given = 0
    for outcome in islice(Match.seeded(ruleset, 1).play(), 5, 60, 9):
        position = outcome.position
        awaited = [seat for timer in position.timers.values() for seat in timer.awaits if seat != "umpire"]
        sender = rng.choice(awaited or ruleset.terms(position.settings).board.seats)
        orders = drafted(ruleset, position, sender, rng)
        assert refusals(ruleset, position, sender, orders) == []
        given += len(orders)
    assert given >= 5
