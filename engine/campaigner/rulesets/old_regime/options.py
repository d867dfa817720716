"""The scenario, and the campaign's optional rules."""

from typing import Annotated, Literal

from msgspec import Meta

from campaigner.contract import FactionId, about
from campaigner.rulesets.kit.battles import WHO_FIGHTS, BattleDays, ConfirmDays, by_players
from campaigner.rulesets.kit.turns import TurnOptions


class Options(TurnOptions):
    scenario: Annotated[
        Literal["short", "grand", "spanish-succession", "northern-war"],
        about("short is 1702-08, grand 1702-20, spanish-succession 1702-13 and northern-war 1700-20"),
    ] = "grand"
    early_politics: Annotated[
        bool, about("Political orders go with the last orders of the turn before, and need no deadline")
    ] = False
    handicaps: Annotated[bool, about("Add our handicaps to the text's victory levels, to even the seats")] = (
        False
    )
    must_fight: Annotated[
        bool, about("Only a power that has won a battle, or taken a city from its garrison, can win")
    ] = False
    powers: Annotated[
        tuple[FactionId, ...], about("The powers that are played; if none is listed, those with a player")
    ] = ()
    battles: Annotated[Literal["auto", "board"], WHO_FIGHTS, by_players("board")] = "auto"
    battle_days: BattleDays = 14
    confirm_days: ConfirmDays = 4
    lower_victory_levels: Annotated[bool, about("Use the bracketed victory levels [8.1.3.2.1]")] = False
    saint_petersburg: Annotated[bool, about("A Russian player may move the capital [4.4.4.1]")] = True
    piedmont_claim: Annotated[bool, about("Piedmont inherits Spain on a roll of 4 [14.1702.3.1]")] = False
    interventions: Annotated[bool, about("Minors take sides, and mercenaries are hired [8.11.1]")] = False
    privateers: Annotated[bool, about("Privateers and corsairs raid ports [10.1.6]")] = False
    dutch_courage: Annotated[bool, about("With no Dutch player, a die limits Dutch attacks [7.3.7.3]")] = (
        False
    )
    fimbulwinter: Annotated[bool, about("One winter may be very harsh [9.1.1]")] = False
    sea_supply_limit: Annotated[bool, about("Supply crosses at most three portless seas [7.4.3.1.1]")] = False
    leader_casualties: Annotated[bool, about("A commander falls on 11 or 12 [12.7]")] = False
    sweden_declares: Annotated[
        bool, about("Sweden must say with its political orders when it will move [7.1]")
    ] = False
    setup_in_order: Annotated[bool, about("Powers set up one after another, in a phase each [14.1.4]")] = (
        False
    )
    reinforce_in_order: Annotated[
        bool, about("Powers place their arrivals one after another, in a phase each [5.1], [5.2]")
    ] = False
    succession_die: Annotated[
        int,
        Meta(ge=0, le=6),
        about("The Succession die, if you rolled it before choosing powers; 0 has it rolled [14.1702.3.1]"),
    ] = 0

    fixed = ("fog", "scenario", "must-fight", "piedmont-claim", "setup-in-order", "succession-die")
