"""The house rules."""

from typing import Annotated, Literal

from msgspec import Meta

from campaigner.contract import about
from campaigner.rulesets.kit.battles import WHO_FIGHTS, BattleDays, ConfirmDays, by_players
from campaigner.rulesets.kit.turns import TurnOptions
from campaigner.rulesets.mapgame.catalogue import Tree

Percent = Annotated[int, Meta(ge=0, le=100)]
Few = Annotated[int, Meta(ge=1, le=20)]


class Options(TurnOptions):
    nations: Annotated[int, Meta(ge=4, le=8), about("Nations on the map; those nobody plays are NPCs")] = 8
    turns: Annotated[int, Meta(ge=1, le=200), about("The turn after which the leader wins")] = 30
    homelands: Annotated[
        Literal["alike", "by-race"], about("Homelands are alike, or by-race: richer for the weaker races")
    ] = "alike"
    treasuries: Annotated[Literal["secret", "public"], about("Who sees treasuries: secret or public")] = (
        "secret"
    )

    research_price: Annotated[
        Literal["level-bought", "level-held"], about("Research is priced by the level-bought or level-held")
    ] = "level-bought"
    magic_tree: Annotated[Tree, about("The tree on which Elves have their discount")] = "diplomacy"
    settlement_points: Annotated[
        Literal["every-turn", "once"], about("Cities yield their Regal Points every-turn or once")
    ] = "every-turn"
    perk_cost: Annotated[Few, about("A group's nth perk costs n times this many Regal Points")] = 1
    supplied_perks: Annotated[bool, about("Play with our perks where the author wrote none")] = True
    mercenary_die: Annotated[Few, about("Sides of the die for a turn's mercenary companies")] = 3

    battles: Annotated[Literal["auto", "reported"], WHO_FIGHTS, by_players("reported")] = "auto"
    battle_days: BattleDays = 14
    confirm_days: ConfirmDays = 4
    plans: Annotated[
        Literal["optional", "awaited", "ignored"],
        about("The umpire's verdict on a written plan is optional, awaited before the battle, or ignored"),
    ] = "optional"
    mountains: Annotated[
        Literal["both-sides", "attacker"],
        about("Mountains take Shock and Manoeuvre from both-sides or attacker"),
    ] = "both-sides"
    backline: Annotated[
        Literal["destroy", "bench"], about("What to do with an unscreened backline: destroy or bench")
    ] = "destroy"
    winner_losses: Annotated[Few, about("A winner loses up to one regiment for this many enemies")] = 3
    surrender_base: Annotated[Percent, about("Chance of surrender, before Breach and walls")] = 30
    surrender_per_level: Annotated[Percent, about("What each level of fortification takes from it")] = 5
    surrender_least: Annotated[Percent, about("The lowest chance of surrender")] = 5
    surrender_most: Annotated[Percent, about("The highest chance of surrender")] = 90

    fixed = ("fog", "nations", "homelands")
