"""The house rules."""

from typing import Annotated, Literal

from msgspec import Meta

from campaigner.contract import about
from campaigner.rulesets.kit.battles import BattleDays, ConfirmDays, Fought
from campaigner.rulesets.kit.turns import TurnOptions

FIRST_YEAR = 1500
Score = Annotated[int, Meta(ge=1, le=100)]
Guns = Annotated[int, Meta(ge=0, le=6)]


class Options(TurnOptions):
    fixed = (*TurnOptions.fixed, "sequence", "florence-guns", "milan-guns")

    sequence: Annotated[
        Literal["separate", "merged"],
        about("Cards, bribes and taxes have deadlines of their own, or go in with a season's orders"),
    ] = "separate"
    last_year: Annotated[
        int, Meta(ge=FIRST_YEAR, le=1559), about("The campaign ends after this year's winter")
    ] = 1525
    victory: Annotated[Literal["most-regions", "greatest-gain"], about("How the winner is found")] = (
        "most-regions"
    )
    battles: Fought = "table"
    battle_days: BattleDays = 14
    confirm_days: ConfirmDays = 4
    skirmish_units: Annotated[
        int, Meta(ge=0, le=12), about("The dice fight any battle in which a side has no more units than this")
    ] = 0
    unplayed_battles: Annotated[
        Literal["umpire", "dice"], about("Who fights a battle in which no player commands either side")
    ] = "umpire"
    routers: Annotated[Literal["survive", "destroyed"], about("What becomes of a routed unit")] = "survive"

    peace: Annotated[
        Literal["no-wars", "no-great-powers"],
        about("A card is drawn with no war and no great power in Italy, or merely with no great power"),
    ] = "no-wars"
    papal_draws: Annotated[int, Meta(ge=0, le=4), about("Cards that the Pope may draw in a year")] = 1
    veto: Annotated[Literal["per-draw", "per-campaign"], about("How often Florence has its one veto")] = (
        "per-draw"
    )
    menace_die: Annotated[
        int, Meta(ge=2, le=20), about("The die rolled for the seasons of an Ottoman menace")
    ] = 6
    menace_extra: Annotated[int, Meta(ge=0, le=20), about("Seasons added to that roll")] = 1

    patron_share: Annotated[
        Literal["up", "down"], about("Which way a patron's half of the conquests is rounded")
    ] = "up"
    two_defeats: Annotated[
        Literal["peace", "end"],
        about("Whether a great power's second defeat brings peace or ends the campaign"),
    ] = "peace"

    florence_guns: Annotated[Guns, about("Heavy artillery units added to the main army of Florence")] = 0
    milan_guns: Annotated[Guns, about("The same for Milan")] = 0
    hiring: Annotated[Literal["winter", "any-season"], about("When troops may be hired")] = "winter"
    promotion: Annotated[
        Literal["once", "every-success"], about("How often a siege improves an engineer")
    ] = "once"
    own_armies_spoil_tax: Annotated[bool, about("A region entered by its owner's army pays no tax")] = True
    capital_walls: Annotated[
        int,
        Meta(ge=1, le=20),
        about("What a capital's walls take off a siege roll, while its own state holds it"),
    ] = 3
    rebellion_die: Annotated[int, Meta(ge=2, le=100), about("The die rolled against a region's risk")] = 20

    plot_needs: Annotated[Score, about("What a d6 and the gold invested must reach in a plot")] = 8
    marriage_needs: Annotated[Score, about("The same for a marriage")] = 12
    proposal_needs: Annotated[Score, about("The same for a proposed rule")] = 5

    @property
    def is_merged(self) -> bool:
        return self.sequence == "merged"
