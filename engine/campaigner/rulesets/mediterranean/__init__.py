"""Mediterranean 1400: eight nations, no turns, and the Italian Lotto for dice.

Start with `state`, which is everything that changes. `works`, `diplomacy` and `attacks` hold the actions.
An attack then passes through `muster` and `allies`, `sea`, `field`, `outcomes` and `conquest`.
"""

from pathlib import Path

from campaigner.contract import Ruleset, Scoring
from campaigner.rulesets.kit.declared import orders_in
from campaigner.rulesets.kit.files import compiled_map
from campaigner.rulesets.mediterranean import (
    actions,
    agreements,
    allies,
    attacks,
    bots,
    diplomacy,
    draws,
    ending,
    events,
    field,
    invariants,
    muster,
    opening,
    reports,
    seats,
    umpire,
    view,
    works,
)
from campaigner.rulesets.mediterranean.allowances import allowances
from campaigner.rulesets.mediterranean.options import AGREEMENTS, EVENTS, POINTS, Options
from campaigner.rulesets.mediterranean.state import State

_HERE = Path(__file__).parent

RULESET = Ruleset(
    id="mediterranean",
    title="Mediterranean 1400",
    credit="After a Field of Glory forum campaign whose rules do not name their author.",
    summary=(_HERE / "summary.md").read_text(encoding="utf-8"),
    scoring=Scoring(
        "Victory points come from provinces, buildings, fleets, stability and prestige, and the most wins.",
        "Winning",
        takes_bonus=True,
    ),
    showcase=True,
    revision=2,
    state=State,
    options=Options,
    tables=(AGREEMENTS, EVENTS, POINTS),
    currency="ducats",
    map=lambda options: compiled_map(_HERE / "map"),
    scenarios=opening.board_lacks,
    setup=opening.setup,
    default_end=ending.default_end,
    days=lambda options: 7 * options.weeks,
    end=ending.finish,
    retire=seats.retire,
    orders=orders_in(works, diplomacy, attacks, muster, reports, allies, events, umpire, seats),
    timers={
        "work": works.complete,
        "proposal": diplomacy.lapse,
        "invitation": allies.ally_refuses,
        "aid": allies.ally_refuses,
        "defence": muster.time_up,
        "landing": muster.time_up,
        "suspension": attacks.resume_attack,
        "repulse": actions.repulse_over,
        "choice": events.choose_by_default,
        "agreement": agreements.expire,
        "end": ending.time_up,
    },
    mechanisms=(field.BATTLES, attacks.Suspensions(), events.Calendar(), ending.EarlyEnd()),
    draws=draws.DRAWS,
    view=view.view,
    sheets=view.sheets,
    allowances=allowances,
    bot=bots.bot,
    invariants=invariants.invariants,
)
