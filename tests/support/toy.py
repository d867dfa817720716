"""A tiny game with turns, sealed orders, hidden treasuries and reported battles, for testing the engine."""

from pathlib import Path

from msgspec import field

from campaigner.contract import (
    BANK,
    Board,
    Count,
    Data,
    Doubt,
    Faction,
    FactionView,
    Field,
    Form,
    Line,
    Map,
    Order,
    Problem,
    Province,
    ProvinceId,
    ProvinceView,
    Ruleset,
    Secrets,
    View,
    Whole,
    figure,
    pick,
    places,
)
from campaigner.rulesets.kit import battles
from campaigner.rulesets.kit.bots import fill
from campaigner.rulesets.kit.turns import Done, Phase, Turn, TurnOptions, Turns, attendance, carry_out

BOARD = Board(
    (Faction("york", "House of York", "#8ecff0", "York"), Faction("lancaster", "Lancaster", "#cc7580")),
    (Province("ludlow", "Ludlow", "york"), Province("chester", "Chester", "lancaster")),
)


class Options(TurnOptions):
    turns: Count = 3
    battle_days: battles.BattleDays = 14
    confirm_days: battles.ConfirmDays = 4


class Report(battles.Report, tag="report"):
    """Reports a battle."""

    margin: int | None = None

    sentence = "{by} will report the battle in {province}[, margin {margin}][, a {result} for {winner}]."


class State(Data):
    owners: dict[str, str]
    turn: Turn = field(default_factory=Turn)
    battles: "list[Battle]" = field(default_factory=list)
    plots: dict[str, str] = field(default_factory=dict)
    deck: list[int] = field(default_factory=list)


Battle = battles.Battle[Report]


class Plot(Order, tag="plot"):
    scheme: Line
    crowns: Whole = 0

    sentence = "{by} will plot {scheme} with {crowns} crowns."

    def check(self, game, by):
        if self.crowns > game.purse(by):
            yield Doubt("crowns", f"you have {game.purse(by)} crowns", hidden="your treasury")

    def effect(self, game, by):
        game.pay(by, BANK, self.crowns, f"the plot {self.scheme}")
        game.state.plots[by] = self.scheme
        game.confide([by], "plot", f"{self.scheme} scored {game.roll(1000, 'a plot', secret=True)}.")


class Raid(Order, tag="raid"):
    target: ProvinceId

    sentence = "{by} will raid {target}."

    def check(self, game, by):
        if game.state.owners[self.target] == by:
            yield Problem("target", "that is your own; raid the enemy")

    def effect(self, game, by):
        owner = game.state.owners[self.target]
        battles.summon(game, battles.open_battle(game, self.target, by, owner, "A raid began.", []))


def setup(game):
    for faction in game.board.seats:
        game.pay(BANK, faction, 10, "opening treasury")
    return State({p.id: p.owner for p in game.board.provinces}, deck=list(range(1, 53)))


def settle(game, battle, report):
    if (report.margin or 0) > 0 or report.winning_side(game, battle) == "attacker":
        game.state.owners[battle.province] = battle.attacker
    game.announce("result", "The battle was settled.", battle=battle.id)


def end(game):
    held = list(game.state.owners.values())
    game.finish(f for f in game.board.seats if held.count(f) == max(map(held.count, held)))


def harvest(game):
    game.state.deck.remove(card := game.lot(game.state.deck, "the omen", secret=True))
    game.confide([], "card", f"Card {card} was drawn.")
    game.announce("weather", f"The weather was {game.roll(100, 'the weather')}.")
    if game.state.turn.number >= game.options.turns:
        end(game)


def view(game):
    held = list(game.state.owners.values())
    factions = {
        f: FactionView(held.count(f), figure(game.purse(f)) if game.sees_purse(f) else None)
        for f in game.board.seats
    }
    provinces = {id: ProvinceView(owner) for id, owner in game.state.owners.items()}
    return View(factions, provinces, facts={"turn": game.state.turn.number})


def choices(game, by):
    if by in game.board.seats:
        yield Form("plot", "Plot", fields=(Field("scheme", "Scheme", "text"),))
        enemy = [id for id, owner in game.state.owners.items() if owner != by]
        yield Form("raid", "Raid", fields=(pick("target", "Target", places(game.board, enemy)),))


def bot(game, by, rng):
    if replies := list(game.mechanism(battles.Battles).choices(game, by)):
        return [fill(game, replies[0], rng)]
    if by not in game.ruleset.pace.awaited(game):
        return []
    return [*filter(None, [fill(game, rng.choice(list(choices(game, by))), rng)]), Done()]


def without_secrets(game, viewer):
    state = game.state
    return State(
        state.owners, state.turn, state.battles, {f: p for f, p in state.plots.items() if f == viewer}
    )


RULESET = Ruleset(
    id="toy",
    title="A toy",
    credit="Made for the tests.",
    state=State,
    options=Options,
    map=lambda options: Map(BOARD, Path("no-chart")),
    currency="crowns",
    setup=setup,
    orders=(Plot, Raid),
    end=end,
    pace=Turns(
        Phase(
            id="orders",
            title="orders",
            orders=(Plot, Raid),
            actors=lambda game: game.board.seats,
            simultaneous=True,
            default=lambda game, faction: [Plot("nothing much")],
            resolve=lambda game: carry_out(game, Plot, Raid),
        ),
        Phase(id="battles", title="battles", busy=lambda game: bool(game.state.battles)),
        Phase(id="harvest", title="harvest", resolve=harvest),
    ),
    mechanisms=[
        battles.Battles(
            report=Report,
            results=("draw", "victory"),
            forfeit="victory",
            settle=settle,
            fight=lambda game, b: Report(province=b.province, margin=game.roll(6, "battle") - 3),
        )
    ],
    secrets=Secrets(without_secrets, lambda game, viewer: [viewer] if viewer else []),
    view=view,
    sheets=lambda game: [attendance(game)],
    choices=choices,
    bot=bot,
)
