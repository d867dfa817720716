"""The bot's politics. Bots cannot talk, so those that would sign a treaty read the same signs."""

from collections.abc import Iterator
from random import Random

from campaigner.contract import Order
from campaigner.rulesets.italian_wars import cards, marches, plots, powers, realm
from campaigner.rulesets.italian_wars.diplomacy import TREATIES, DeclareWar, Gift, Letter, Treaty
from campaigner.rulesets.italian_wars.options import FIRST_YEAR
from campaigner.rulesets.italian_wars.proposals import Propose
from campaigner.rulesets.italian_wars.state import PAPACY, POWERS, Italy, PlotKind
from campaigner.rulesets.italian_wars.victory import Concede
from campaigner.rulesets.kit.bots import legal

WAR_WEARINESS = 7
"""Seasons."""
IDEAS = (
    "Let a state that holds both Genoa and Pisa build a second fleet.",
    "Let a besieged city buy off its besiegers for three gold.",
    "Let a jubilee year bring the Pope two gold from the pilgrims.",
)
LETTERS = (
    "Our quarrel profits only the foreigners. Shall we not end it?",
    "Look to your own borders, and you will find us the best of neighbours.",
    "One of us grows too great. You know which.",
)


def size(game: Italy, state: str) -> int:
    return len(game.state.regions(state))


def runaway_leader(game: Italy) -> str | None:
    """The state that is so far ahead that the rest turn on it."""
    *_, second, first = sorted(game.board.seats, key=lambda seat: size(game, seat))
    return first if size(game, first) - size(game, second) >= 2 else None


def answer_card(game: Italy, by: str, rng: Random) -> Order | None:
    state = game.state
    if state.cards.asking == "crusade":
        return cards.Crusade() if rng.random() < 0.5 else None
    if state.cards.asking == "patron":
        return cards.ChoosePatron(rng.choice(cards.new_patrons(game)))
    rank = cards.rank_of(state.cards.face_up or cards.QUIET)
    threat = rank in cards.INVASIONS and state.owners[cards.INVASIONS[rank][1]] == by
    return cards.Veto() if threat or rng.random() < (0.6 if rank == "ten" else 0.08) else None


def vote(game: Italy, by: str, rng: Random) -> Order:
    power = game.state.patrons[by] if by == PAPACY else rng.choice(POWERS)
    return cards.Vote(power, rng.randint(0, min(2, int(game.purse(by)))))


def concession(game: Italy, by: str, rng: Random) -> Order | None:
    if by in game.settings.bots:
        return None  # a person may yet want the seat
    hopeless = size(game, by) <= 2 and game.state.owners[realm.seat(game, by)] != by
    return Concede() if hopeless and rng.random() < 0.05 else None


def politics(game: Italy, by: str, rng: Random) -> Iterator[Order]:
    treaties = list(_treaties(game, by, rng))
    orders = [
        *treaties,
        *([] if treaties else _war(game, by, rng)),
        *_patron(game, by, rng),
        *_intrigue(game, by, rng),
    ]
    return (order for order in orders if legal(game, order, by))


def _treaties(game: Italy, by: str, rng: Random) -> Iterator[Order]:
    state = game.state
    relations = state.relations
    ranked = sorted(realm.playing(game), key=lambda seat: (-size(game, seat), seat))
    leader = ranked[0]
    invaded = any(expedition.conquer for expedition in state.expeditions.values())
    for other in (seat for seat in ranked if seat != by):
        wars = relations.between(by, other, "war")
        bound = relations.between(by, other, *TREATIES)
        congress = invaded and state.season == "autumn" and state.year % 4 == 0
        common_foe = runaway_leader(game) not in (None, by, other)
        if congress or any(common_foe or state.turn.number - war.since >= WAR_WEARINESS for war in wars):
            yield Treaty(other, "peace")
        elif bound:
            stale = all(state.turn.number - treaty.since >= 4 for treaty in bound)
            faithless = 0.9 if other == runaway_leader(game) else 0.3
            if stale and state.season == "winter" and rng.random() < faithless:
                yield Treaty(other, "cancel")
        elif not wars and {by, other} == set(ranked[-2:]) - {leader} and state.turn.number % 16 == 12:
            yield Treaty(other, "alliance" if runaway_leader(game) else "access", secret=state.year % 8 < 4)


def _war(game: Italy, by: str, rng: Random) -> Iterator[Order]:
    state = game.state
    beside = {region for region in realm.beside(game, by) if realm.rank(game, region) != "base"}
    troops = state.strength(*marches.ready(game, by))
    if state.season not in ("spring", "summer") or troops < 40:
        return
    leader = runaway_leader(game)
    if leader and leader != by:
        near = not beside.isdisjoint(state.regions(leader))
        if near and not state.relations.at_war(by, leader) and rng.random() < 0.6:
            yield DeclareWar(leader)
        return
    if state.relations.partners(by, "war"):
        return
    owners = [state.owners[region] for region in sorted(beside) if state.owners[region] != by]
    lost_capital = state.owners[realm.seat(game, by)]
    foes = [
        owner for owner in owners if owner and (owner not in POWERS or troops >= 90 or owner == lost_capital)
    ]
    if foes and rng.random() < (0.03 if None in owners else 0.2):
        weights = [size(game, foe) ** 2 * (10 if foe == lost_capital else 1) for foe in foes]
        yield DeclareWar(rng.choices(foes, weights)[0])


def _patron(game: Italy, by: str, rng: Random) -> Iterator[Order]:
    state = game.state
    at_war = bool(state.relations.partners(by, "war"))
    if powers.called_by(game, by):
        if rng.random() < (0.1 if at_war else 0.5):
            yield powers.DismissPatron()
    elif state.season != "winter":
        invaded = not realm.enemy_camps(game, by).isdisjoint(state.regions(by))
        if rng.random() < (0.5 if invaded else 0.05 if at_war else 0.005):
            yield powers.CallPatron()


def _intrigue(game: Italy, by: str, rng: Random) -> Iterator[Order]:
    state = game.state
    purse = int(game.purse(by))
    if by == PAPACY and state.year > FIRST_YEAR and rng.random() < 0.06:
        yield cards.DrawCard()
    if rng.random() < 0.02:
        yield Letter(rng.choice(LETTERS), rng.choice(realm.rivals(game, by)))
    if not purse:
        return
    allies = state.relations.partners(by, "alliance")
    if rng.random() < 0.01:
        yield Propose(rng.choice(IDEAS), min(purse, 2))
    elif allies and rng.random() < 0.05:
        yield Gift(allies[0], min(purse, 1.5))
    elif purse >= 2 and rng.random() < 0.5:
        yield from _plot(game, by, rng, min(purse - 1, 6))


def _plot(game: Italy, by: str, rng: Random, gold: int) -> Iterator[Order]:
    running = [s for s in game.state.schemes if s.by == by and s.target in plots.targets(game, by, s.kind)]
    if running:
        yield plots.Plot(running[0].kind, running[0].target, gold)
        return
    kinds: list[PlotKind] = [kind for kind in plots.AIMS if plots.targets(game, by, kind)]
    if kinds:
        kind = "marriage" if "marriage" in kinds and rng.random() < 0.7 else rng.choice(kinds)
        yield plots.Plot(kind, rng.choice(plots.targets(game, by, kind)), gold)
