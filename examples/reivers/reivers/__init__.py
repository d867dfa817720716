"""The Border Reivers: the game that Campaigner's page on writing a ruleset builds."""

from pathlib import Path
from random import Random

from campaigner.contract import FactionView, Order, ProvinceView, Ruleset, View, figure
from campaigner.rulesets.kit.bots import fill
from campaigner.rulesets.kit.files import compiled_map
from campaigner.rulesets.kit.turns import Done, attendance
from reivers.raids import Raid, choices
from reivers.seasons import SEASONS, end
from reivers.state import Border, Options, State, dales, setup


def view(game: Border) -> View:
    return View(
        factions={f: FactionView(len(dales(game, f)), figure(game.purse(f))) for f in game.board.seats},
        provinces={dale: ProvinceView(owner) for dale, owner in game.state.owners.items()},
        facts={"turn": game.state.turn.number},
    )


def bot(game: Border, sender: str, rng: Random) -> list[Order]:
    raids = (fill(game, form, rng) for form in choices(game, sender))
    return [*filter(None, raids), Done()]


RULESET = Ruleset(
    id="reivers",
    title="The Border Reivers",
    credit="Made up for Campaigner's manual.",
    summary="Raid your neighbours' dales. Whoever holds most after the last season wins.",
    state=State,
    options=Options,
    map=lambda options: compiled_map(Path(__file__).parent / "map"),
    currency="cattle",
    setup=setup,
    orders=(Raid,),
    pace=SEASONS,
    end=end,
    view=view,
    sheets=lambda game: [attendance(game)],
    choices=choices,
    bot=bot,
)
