"""The Norman Kingdom of Africa: two players, eight cities and two initiative points."""

from pathlib import Path

from campaigner.contract import Ruleset, Scoring
from campaigner.rulesets.kit.declared import orders_in
from campaigner.rulesets.kit.files import compiled_map
from campaigner.rulesets.norman_africa import almohads, armies, attacks, diplomacy, reports, sequence, umpire
from campaigner.rulesets.norman_africa.allowances import allowances
from campaigner.rulesets.norman_africa.battles import BATTLES, TROOPS
from campaigner.rulesets.norman_africa.bot import bot
from campaigner.rulesets.norman_africa.invariants import invariants
from campaigner.rulesets.norman_africa.sequence import TURNS, setup
from campaigner.rulesets.norman_africa.state import Options, State
from campaigner.rulesets.norman_africa.victory import end
from campaigner.rulesets.norman_africa.view import sheets, view

HERE = Path(__file__).parent

RULESET = Ruleset(
    id="norman-africa",
    title="The Norman Kingdom of Africa",
    credit="After Rico's mini campaign for Field of Glory II: Medieval.",
    summary=(HERE / "summary.md").read_text(encoding="utf-8"),
    scoring=Scoring(
        "Each city is worth 1 to 3 points, and the side with more at the end wins.",
        "Winning",
        takes_bonus=True,
    ),
    revision=2,
    state=State,
    options=Options,
    map=lambda options: compiled_map(HERE / "map"),
    tables=[TROOPS],
    setup=setup,
    orders=orders_in(armies, attacks, diplomacy, almohads, sequence, reports, umpire),
    end=end,
    retire=umpire.retire,
    pace=TURNS,
    mechanisms=[BATTLES],
    view=view,
    sheets=sheets,
    allowances=allowances,
    bot=bot,
    invariants=invariants,
)
