"""Mapgame: four races, an inner sea, and battles that the engine works out."""

from pathlib import Path

from campaigner.contract import Ruleset, Scoring, Secrets
from campaigner.rulesets.kit.battles import Battles
from campaigner.rulesets.kit.declared import orders_in
from campaigner.rulesets.mapgame import (
    building,
    combat,
    diplomacy,
    marching,
    organising,
    rebellion,
    recruiting,
    research,
    seats,
    secrets,
    sequence,
    shipping,
    tactics,
    umpire,
)
from campaigner.rulesets.mapgame.allowances import allowances
from campaigner.rulesets.mapgame.bots import bot
from campaigner.rulesets.mapgame.catalogue import TABLES
from campaigner.rulesets.mapgame.invariants import invariants
from campaigner.rulesets.mapgame.options import Options
from campaigner.rulesets.mapgame.sheets import sheets
from campaigner.rulesets.mapgame.state import Report, State
from campaigner.rulesets.mapgame.view import view
from campaigner.rulesets.mapgame.world import world

_FOLDER = Path(__file__).parent

RULESET = Ruleset(
    id="mapgame",
    title="Mapgame",
    credit="From unsigned notes headed Mapgame rules. The world and the unwritten perks are ours.",
    summary=(_FOLDER / "summary.md").read_text(encoding="utf-8"),
    scoring=Scoring(
        "Your score is your settlements' manpower plus your perks; the highest wins after the last turn.",
        "Winning",
        takes_bonus=True,
    ),
    revision=2,
    state=State,
    options=Options,
    map=lambda options: world(options.nations, options.homelands),
    tables=TABLES,
    currency="gold",
    setup=sequence.setup,
    orders=orders_in(
        seats,
        marching,
        shipping,
        tactics,
        organising,
        recruiting,
        building,
        research,
        rebellion,
        diplomacy,
        umpire,
    ),
    end=sequence.end,
    retire=umpire.retire,
    pace=sequence.TURNS,
    mechanisms=(
        Battles(
            report=Report,
            results=("victory", "draw"),
            forfeit="victory",
            settle=combat.settle,
            fight=combat.computed,
        ),
    ),
    secrets=Secrets(secrets.visible_state, secrets.treasuries),
    controls=seats.controls,
    view=view,
    sheets=sheets,
    allowances=allowances,
    bot=bot,
    invariants=invariants,
)
