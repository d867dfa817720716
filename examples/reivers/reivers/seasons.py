from campaigner.contract import BANK
from campaigner.rulesets.kit.turns import Phase, Turns
from reivers.state import Border, dales


def end(game: Border) -> None:
    held = {family: len(dales(game, family)) for family in game.board.seats if not game.protected(family)}
    game.finish(family for family, count in held.items() if count == max(held.values()))


def calving(game: Border) -> None:
    for family in game.board.seats:
        game.pay(BANK, family, len(dales(game, family)), "calving")
    if game.state.turn.number >= game.options.seasons:
        end(game)


SEASONS = Turns(
    Phase(
        id="raids",
        title="raids",
        actors=lambda game: [family for family in game.board.seats if dales(game, family)],
        simultaneous=True,
    ),
    Phase(id="calving", title="calving", resolve=calving),
)
