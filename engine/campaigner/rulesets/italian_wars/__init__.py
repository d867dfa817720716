"""The Italian Wars: four states, three great powers, sealed orders and lasting secrets."""

from pathlib import Path

from campaigner.contract import Ruleset, Scoring
from campaigner.rulesets.italian_wars import (
    bribes,
    card_answers,
    cards,
    diplomacy,
    fleets,
    marches,
    musters,
    plots,
    powers,
    proposals,
    reports,
    seasons,
    taxes,
    umpire,
    victory,
)
from campaigner.rulesets.italian_wars.allowances import allowances
from campaigner.rulesets.italian_wars.battles import BATTLES
from campaigner.rulesets.italian_wars.bot import bot
from campaigner.rulesets.italian_wars.fog import SECRETS
from campaigner.rulesets.italian_wars.invariants import invariants
from campaigner.rulesets.italian_wars.options import Options
from campaigner.rulesets.italian_wars.state import State
from campaigner.rulesets.italian_wars.troops import TROOPS
from campaigner.rulesets.italian_wars.view import sheets, view
from campaigner.rulesets.kit.declared import orders_in
from campaigner.rulesets.kit.files import compiled_map

HERE = Path(__file__).parent

RULESET = Ruleset(
    id="italian-wars",
    title="The Italian Wars",
    credit="After the Italian Wars campaign posted at ifitsnothistorical.blogspot.com in 2015.",
    summary=(HERE / "summary.md").read_text(encoding="utf-8"),
    scoring=Scoring(
        "The score is the regions held (or gained, by a house rule), and the highest at the end wins.",
        "Winning",
        takes_bonus=True,
    ),
    revision=2,
    state=State,
    options=Options,
    map=lambda options: compiled_map(HERE / "map"),
    tables=[TROOPS],
    currency="gold",
    setup=seasons.setup,
    orders=orders_in(
        cards,
        card_answers,
        marches,
        fleets,
        diplomacy,
        powers,
        plots,
        proposals,
        bribes,
        taxes,
        musters,
        victory,
        reports,
        umpire,
    ),
    end=victory.end,
    retire=umpire.retire,
    pace=seasons.TURNS,
    mechanisms=[BATTLES],
    secrets=SECRETS,
    view=view,
    sheets=sheets,
    allowances=allowances,
    bot=bot,
    invariants=invariants,
)
