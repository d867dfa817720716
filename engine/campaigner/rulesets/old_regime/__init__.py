"""The Old Regime in Arms: Europe from 1700 to 1720, after David Bofinger's campaign for Empires in Arms."""

from pathlib import Path

from campaigner.contract import Ruleset, Scoring, Secrets
from campaigner.rulesets.kit.files import compiled_map
from campaigner.rulesets.old_regime import sequence, umpire
from campaigner.rulesets.old_regime.allowances import allowances
from campaigner.rulesets.old_regime.bots import bot
from campaigner.rulesets.old_regime.invariants import invariants
from campaigner.rulesets.old_regime.options import Options
from campaigner.rulesets.old_regime.orders import ORDERS
from campaigner.rulesets.old_regime.politics import uncontrolled, victory
from campaigner.rulesets.old_regime.seating import Seating
from campaigner.rulesets.old_regime.secrets import visible_state
from campaigner.rulesets.old_regime.setup import open_campaign
from campaigner.rulesets.old_regime.sheets import sheets
from campaigner.rulesets.old_regime.state import State
from campaigner.rulesets.old_regime.tables import TABLES
from campaigner.rulesets.old_regime.view import view
from campaigner.rulesets.old_regime.war import battles, operations

_HERE = Path(__file__).parent

RULESET = Ruleset(
    id="old-regime",
    title="The Old Regime in Arms",
    credit="An unofficial adaptation of David Bofinger's campaign, to be shared but never for profit.",
    summary=(_HERE / "summary.md").read_text(encoding="utf-8"),
    scoring=Scoring(
        "Your score is your victory points; the power with the best share of its own victory level wins.",
        "Winning",
        takes_bonus=True,
        target="victory-level",
    ),
    revision=2,
    state=State,
    options=Options,
    map=lambda options: compiled_map(_HERE / "map"),
    tables=TABLES,
    currency="dollars",
    setup=open_campaign,
    orders=ORDERS,
    timers={battles.RESUME: lambda game, _: operations.proceed(game)},
    end=victory.end,
    retire=umpire.retire,
    pace=sequence.TURNS,
    mechanisms=[Seating(), battles.BATTLES],
    secrets=Secrets(visible_state, lambda game, viewer: game.board.seats),
    controls=uncontrolled.controlled_by,
    view=view,
    sheets=sheets,
    allowances=allowances,
    bot=bot,
    invariants=invariants,
)
