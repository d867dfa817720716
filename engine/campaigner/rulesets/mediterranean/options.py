"""The figures that an umpire may change: options in `campaign.yaml`, and tables beside it."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from campaigner import contract
from campaigner.contract import Change, Data, DataTable, Days, Line, Whole, about
from campaigner.rulesets.kit.battles import BattleDays, ConfirmDays, Fought
from campaigner.rulesets.kit.files import data_table

Few = Annotated[int, Meta(ge=1, le=20)]
Number = Annotated[int, Meta(ge=0, le=90)]
"""On a Lotto wheel."""
Step = Annotated[int, Meta(ge=-1, le=1)]
AgreementKind = Literal["trade", "peace", "mutual-defence", "alliance"]


class Options(contract.Options):
    weeks: Annotated[
        int, Meta(ge=0, le=520), about("Weeks that it lasts, unless `end` is set; 0 plays to 15 November")
    ] = 0
    attack_limit: Annotated[Whole, about("Attacks that a nation may launch in all; 0 sets no limit")] = 0
    battles: Fought = "table"
    action_slots: Annotated[Few, about("Actions that a nation may have under way at once")] = 2
    monthly_events: Annotated[bool, about("Draw a random event for each nation every month")] = True
    defender_plunders: Annotated[bool, about("A nation that beats off an attack takes plunder too")] = False

    opening_treasury: Annotated[Whole, about("Ducats at the start")] = 500
    opening_stability: Annotated[Whole, about("Stability at the start")] = 10
    opening_prestige: Annotated[Whole, about("Prestige at the start")] = 7

    fleet_price: Annotated[Whole, about("Ducats for a fleet")] = 50
    fortification_price: Annotated[Whole, about("Ducats for a fortification")] = 50
    siege_train_price: Annotated[Whole, about("Ducats for a siege train")] = 30
    academy_price: Annotated[Whole, about("Ducats for an academy")] = 75
    merchants_quarter_price: Annotated[Whole, about("Ducats for a merchant's quarter")] = 50
    church_price: Annotated[Whole, about("Ducats for a church or a mosque")] = 25
    tax_exemption_price: Annotated[Whole, about("Ducats that a tax exemption costs")] = 60
    tax_increase_yield: Annotated[Whole, about("Ducats that a tax increase brings")] = 40

    build_days: Annotated[Days, about("Days to build anything")] = 4
    tax_days: Annotated[Days, about("Days for a change of taxes to take effect")] = 4
    mission_days: Annotated[Days, about("Days that a diplomatic mission and its proposal last")] = 4
    agreement_days: Annotated[Days, about("Days that an agreement lasts")] = 30
    reply_days: Annotated[Days, about("Days to answer a landing, an ally or an event")] = 2
    repulse_days: Annotated[Days, about("Days that a repulsed attacker must wait, at most")] = 4
    battle_days: BattleDays = 14
    confirm_days: ConfirmDays = 4
    settling_days: Annotated[
        int, Meta(ge=0, le=366), about("Days after the end for reported battles and their sieges")
    ] = 7

    fleet_limit: Annotated[Whole, about("Fleets that a nation may have")] = 3
    fleet_strength: Annotated[Whole, about("What a fleet adds in a naval encounter")] = 40
    agreement_limit: Annotated[Whole, about("Agreements that a nation may have at once")] = 3
    core_gap: Annotated[Whole, about("The lead in stability needed to attack a core province")] = 5
    capital_gap: Annotated[Whole, about("The lead in stability needed to attack a capital")] = 8
    tactical_margin: Annotated[
        int, Meta(ge=1, le=100), about("The widest margin, in per cent, that is only a tactical victory")
    ] = 15
    walls_hold: Annotated[Number, about("The highest number on which a siege fails")] = 45
    walls_hold_against_train: Annotated[Number, about("The same, with a siege train")] = 30

    tactical_plunder: Annotated[Whole, about("Ducats from a tactical victory over a nation")] = 40
    strategic_plunder: Annotated[Whole, about("Ducats from sacking a nation's province")] = 100
    independent_tactical_plunder: Annotated[Whole, about("Ducats from a tactical victory elsewhere")] = 32
    independent_strategic_plunder: Annotated[Whole, about("Ducats from sacking an independent")] = 80

    fixed = (*contract.Options.fixed, "weeks", "opening-treasury", "opening-stability", "opening-prestige")


class Terms(Data):
    """What one kind of agreement pays, and what breaking it costs."""

    name: Line
    pays: Whole
    prestige: Whole
    fine: Whole = 0


class RandomEvent(Data):
    up_to: Number
    name: Line
    told: Line
    stability: Change = 0
    ducats: Change = 0
    fleets: Step = 0
    fortifications: Step = 0
    actions: Whole = 0


_FOLDER = Path(__file__).parent / "tables"
Scored = Literal["province", "academy", "church", "mosque", "fortification", "fleet", "stability", "prestige"]

AGREEMENTS: DataTable[dict[AgreementKind, Terms]] = data_table(
    _FOLDER / "agreements.yaml", dict[AgreementKind, Terms]
)
EVENTS: DataTable[dict[str, RandomEvent]] = data_table(_FOLDER / "events.yaml", dict[str, RandomEvent])
POINTS: DataTable[dict[str, int]] = data_table(_FOLDER / "points.yaml", dict[Scored, Whole])
