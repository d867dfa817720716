"""The Italian Wars: four states, three great powers, sealed orders and lasting secrets."""

from pathlib import Path

from campaigner.contract import Ruleset
from campaigner.rulesets.italian_wars import seasons, umpire, victory
from campaigner.rulesets.italian_wars.battles import BATTLES
from campaigner.rulesets.italian_wars.bot import bot
from campaigner.rulesets.italian_wars.cards import DrawCard
from campaigner.rulesets.italian_wars.choices import choices
from campaigner.rulesets.italian_wars.diplomacy import Letter
from campaigner.rulesets.italian_wars.fog import SECRETS
from campaigner.rulesets.italian_wars.invariants import invariants
from campaigner.rulesets.italian_wars.options import Options
from campaigner.rulesets.italian_wars.proposals import Enact, SetOdds
from campaigner.rulesets.italian_wars.state import State
from campaigner.rulesets.italian_wars.troops import TROOPS
from campaigner.rulesets.italian_wars.view import sheets, view
from campaigner.rulesets.kit.files import compiled_map

HERE = Path(__file__).parent

RULESET = Ruleset(
    id="italian-wars",
    title="The Italian Wars",
    credit="After the Italian Wars campaign posted at ifitsnothistorical.blogspot.com in 2015.",
    summary=(HERE / "summary.md").read_text(encoding="utf-8"),
    state=State,
    options=Options,
    map=lambda options: compiled_map(HERE / "map"),
    tables=[TROOPS],
    currency="gold",
    setup=seasons.setup,
    orders=(
        *(order for phase in seasons.TURNS.phases.values() for order in phase.orders),
        DrawCard,
        Letter,
        victory.Concede,
        SetOdds,
        Enact,
        umpire.Adjust,
        umpire.Grant,
        umpire.Cancel,
    ),
    end=victory.end,
    pace=seasons.TURNS,
    mechanisms=[BATTLES],
    secrets=SECRETS,
    view=view,
    sheets=sheets,
    choices=choices,
    bot=bot,
    invariants=invariants,
)
