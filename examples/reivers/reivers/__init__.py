"""The Border Reivers: the game that Campaigner's page on writing a ruleset builds."""

from pathlib import Path

from campaigner.contract import FactionView, ProvinceView, Ruleset, View, figure
from campaigner.rulesets.kit.declared import orders_in
from campaigner.rulesets.kit.files import compiled_map
from campaigner.rulesets.kit.turns import attendance
from reivers import raids
from reivers.seasons import SEASONS, end
from reivers.state import Border, Options, State, dales, setup


def view(game: Border) -> View:
    return View(
        factions={f: FactionView(len(dales(game, f)), figure(game.purse(f))) for f in game.board.seats},
        provinces={dale: ProvinceView(owner) for dale, owner in game.state.owners.items()},
        facts={"turn": game.state.turn.number},
    )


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
    orders=orders_in(raids),
    pace=SEASONS,
    end=end,
    view=view,
    sheets=lambda game: [attendance(game)],
)
