"""What a card asks of the players: a crusade, a new patron for Florence, or votes in a conclave."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from campaigner.contract import (
    Ask,
    Caution,
    Cost,
    FactionId,
    Form,
    Order,
    Problem,
    about,
    also,
    capitalised,
    listed,
    perform,
)
from campaigner.rulesets.italian_wars import powers
from campaigner.rulesets.italian_wars.forces import tidy
from campaigner.rulesets.italian_wars.realm import playing
from campaigner.rulesets.italian_wars.state import EMPIRE, FLORENCE, PAPACY, POWERS, SPAIN, VENICE, Italy
from campaigner.rulesets.italian_wars.troops import Halves, gold
from campaigner.rulesets.kit.turns import held_orders, stands

RESPONSE_PHASES = ("papal-response", "response", "orders")


class Crusade(Order, tag="crusade"):
    """The Pope sends every great power against the Turk, and nobody may attack Venice meanwhile."""

    heading = "Declare a crusade"
    sentence = "{by} will declare a crusade."
    phases = RESPONSE_PHASES
    held = False
    rule = "Cards"
    needs_secrets = False

    @classmethod
    def forms(cls, game: Italy, by: str) -> list[Form]:
        asked = by == PAPACY and game.state.cards.asking == "crusade"
        hint = "Every great power marches against the Turk, and nobody may attack Venice meanwhile."
        return [cls.form(hint=hint, reply=True)] if asked else []

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        if by != PAPACY or game.state.cards.asking != "crusade":
            yield Problem("order", "only the Pope calls a crusade, when a jack has just been played")

    def effect(self, game: Italy, by: str) -> None:
        state = game.state
        assert state.menace is not None
        state.menace.crusade = True
        state.cards.asking = None
        text = "The Pope declared a crusade. The great powers marched east, and none might attack Venice."
        game.announce("crusade", text, factions=(PAPACY, VENICE), headline=True)
        for power in POWERS:
            powers.withdraw(game, power, "to go on crusade")
        tidy(game)


def new_patrons(game: Italy) -> list[str]:
    return [power for power in (EMPIRE, SPAIN) if power != game.state.patrons[FLORENCE]]


class ChoosePatron(Order, tag="choose-patron"):
    """After a revolution, Florence turns to Spain or the Empire."""

    power: Annotated[FactionId, also("patron"), Ask("Patron", lambda game, by: new_patrons(game))]

    heading = "Choose a new patron"
    sentence = "{by} will take {power} as its patron."
    phases = RESPONSE_PHASES
    held = False
    rule = "Cards"
    needs_secrets = False

    @classmethod
    def forms(cls, game: Italy, by: str) -> list[Form]:
        return [cls.form(reply=True)] if by == FLORENCE and game.state.cards.asking == "patron" else []

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        allowed = new_patrons(game)
        if by != FLORENCE or game.state.cards.asking != "patron":
            yield Problem("order", "only Florence chooses a patron, when a ten has just been played")
        elif self.power not in allowed:
            text = f"the new government cannot turn to {game.who(self.power)}"
            yield Problem("power", f"{text}; choose {listed(map(game.who, allowed), 'or')}")

    def effect(self, game: Italy, by: str) -> None:
        game.state.cards.asking = None
        text = f"The new government of Florence took {game.who(self.power)} as its patron."
        game.announce("patron", text, factions=(FLORENCE, self.power))
        powers.change_patron(game, FLORENCE, self.power)


def responder(game: Italy) -> list[str]:
    """Florence is asked only if it has two patrons to choose from."""
    asking = game.state.cards.asking
    if asking == "patron" and len(new_patrons(game)) > 1:
        return [FLORENCE] if FLORENCE in playing(game) else []
    return [PAPACY] if asking == "crusade" and PAPACY in playing(game) else []


def close_response(game: Italy) -> None:
    if game.state.cards.asking == "patron":
        ChoosePatron(game.lot(new_patrons(game), "the new patron of Florence")).effect(game, FLORENCE)
    game.state.cards.asking = None


class Vote(Order, tag="vote"):
    """Votes in a conclave for the Papacy's patron: one vote, and one more for each whole gold."""

    power: Annotated[FactionId, also("patron", "for"), Ask("Patron", lambda game, by: POWERS)]
    gold: Annotated[
        Halves, about("Spent whoever wins"), Ask(hint="Each buys a vote, and is spent whoever wins.")
    ] = 0

    heading = "Vote in the conclave"
    sentence = "{by} will vote for {power}[, with {gold} gold]."
    phases = ("papal-conclave", "conclave", "orders")
    held = True
    rule = "Cards"

    @classmethod
    def forms(cls, game: Italy, by: str) -> list[Form]:
        return [cls.form(reply=True)] if game.state.cards.asking == "conclave" else []

    def subject(self, game: Italy, by: str) -> str:
        return "your vote"

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        if game.state.turn.phase == "orders" and game.state.cards.asking != "conclave":
            yield Problem("order", "no conclave is sitting; vote when a nine has been played")
        elif self.power not in POWERS:
            names = listed(map(game.who, POWERS), "or")
            yield Problem("power", f"{game.who(self.power)} is not a great power; vote for {names}")
        if self.gold % 1:
            yield Caution("gold", "only whole gold buys a vote, but the half is spent too")

    def cost(self, game: Italy, by: str) -> Iterator[Cost]:
        yield Cost(gold(self.gold), "votes in the conclave", field="gold", replaced=True)

    def effect(self, game: Italy, by: str) -> None:
        """All that it does is in `count_votes`."""


def count_votes(game: Italy) -> None:
    state = game.state
    tally = Counter[str]()
    lines = []
    latest = {held.by: (held, vote) for held, vote in held_orders(game, Vote)}
    for by, (held, vote) in latest.items():
        if stands(game, held, vote):
            perform(game, vote, by)
            tally[vote.power] += 1 + int(vote.gold)
            lines.append((capitalised(game.who(by)), f"{1 + int(vote.gold)} for {game.who(vote.power)}"))
    leaders = [power for power, votes in tally.items() if votes == max(tally.values())]
    old = state.patrons[PAPACY]
    new = leaders[0] if len(leaders) == 1 else old
    deed = f"kept faith with {game.who(old)}" if new == old else f"left {game.who(old)} for {game.who(new)}"
    text = f"The new Pope {deed}."
    game.announce("patron", text, factions=(PAPACY, new), headline=new != old, details=tuple(lines))
    powers.change_patron(game, PAPACY, new)
    state.cards.asking = None
