"""The bot's cards and plots."""

from collections.abc import Iterator, Sequence
from random import Random

from campaigner.contract import Order
from campaigner.rulesets.italian_wars import card_answers, cards, forces, plots, realm
from campaigner.rulesets.italian_wars.bot import court
from campaigner.rulesets.italian_wars.bot.columns import Column
from campaigner.rulesets.italian_wars.state import FLORENCE, MILAN, PAPACY, POWERS, VENICE, Italy, PlotKind
from campaigner.rulesets.kit.bots import legal

VICTIMS_OF_CARDS = (MILAN, VENICE)


def answer_cards(game: Italy, by: str, rng: Random) -> Iterator[Order]:
    state = game.state
    asking = state.cards.asking
    orders: list[Order] = []
    if asking == "conclave":
        others = [power for power in POWERS if power != state.patrons.get(by)]
        orders.append(card_answers.Vote(state.patrons[by] if by == PAPACY else rng.choice(others)))
    elif asking == "patron" and by == FLORENCE:
        orders.append(card_answers.ChoosePatron(rng.choice(card_answers.new_patrons(game))))
    elif asking == "crusade" and by == PAPACY and _wants_a_crusade(game):
        orders.append(card_answers.Crusade())
    if by in cards.vetoer(game) and _dislikes_the_card(game, by):
        orders.append(cards.Veto())
    is_in_time = state.turn.phase == "orders" and court.seasons_left(game) > 2
    if by == PAPACY and is_in_time and court.runaway_leader(game) == MILAN:
        orders.append(cards.DrawCard())
    return (order for order in orders if legal(game, order, by))


def _wants_a_crusade(game: Italy) -> bool:
    """It shields Venice, and takes the great powers off Milan's back."""
    is_beset = not realm.enemies(game, PAPACY).isdisjoint((VENICE, *POWERS))
    return is_beset or court.ranking(game)[0] not in VICTIMS_OF_CARDS


def _dislikes_the_card(game: Italy, by: str) -> bool:
    state = game.state
    rank = cards.rank_of(state.cards.face_up or cards.QUIET)
    if rank in cards.INVASIONS:
        return state.owners[cards.INVASIONS[rank][1]] == by
    is_quiet = rank not in cards.OMENS
    return rank == "ten" or (is_quiet and court.runaway_leader(game) == MILAN)


def plot(game: Italy, by: str, gold: int, columns: Sequence[Column]) -> Iterator[Order]:
    """Spare gold goes to the first aim that it would give a chance, and no more of it than for even odds."""
    for kind, target in _aims(game, by, columns):
        lacking = plots.needs(game, kind) - plots.Plot(kind, target, 1).scheme(game, by).gold
        if gold >= max(lacking - 6, 1) and target in plots.targets(game, by, kind):
            yield plots.Plot(kind, target, min(gold, max(lacking - 4, 1)))
            return


def _aims(game: Italy, by: str, columns: Sequence[Column]) -> Iterator[tuple[PlotKind, str]]:
    state = game.state
    contested = {column.at for column in columns} | {a.at for a in state.armies.values() if a.besieging}
    running = [(scheme.kind, scheme.target) for scheme in state.schemes if scheme.by == by]
    yield from (aim for aim in running if aim[0] == "marriage")
    brides = [region for region in plots.targets(game, by, "marriage") if region not in contested]
    yield from (("marriage", region) for region in sorted(brides, key=lambda r: -realm.worth(game, r)))
    rivals = [seat for seat in court.ranking(game) if seat != by]
    if by == PAPACY and rivals and rivals[0] not in state.excommunicated:
        yield "excommunication", rivals[0]
    yield from running
    for rival in sorted(rivals, key=lambda seat: not state.relations.at_war(by, seat)):
        famous = [id for id, engineer in sorted(state.engineers.items()) if engineer.owner == rival]
        yield from (("poison", id) for id in famous)
        yield from (("assassination", id) for id in forces.commanders(game, rival) if id in state.armies)
