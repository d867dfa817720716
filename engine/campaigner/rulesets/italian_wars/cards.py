"""The event deck: draws, the veto, and what each card does."""

from collections import Counter
from collections.abc import Iterator

from campaigner.contract import ANY_PHASE, Form, Order, Problem, counted, listed
from campaigner.rulesets.italian_wars import card_answers, powers
from campaigner.rulesets.italian_wars.forces import port, tidy
from campaigner.rulesets.italian_wars.naming import person
from campaigner.rulesets.italian_wars.realm import playing
from campaigner.rulesets.italian_wars.state import (
    EMPIRE,
    FLORENCE,
    FRANCE,
    PAPACY,
    SPAIN,
    VENICE,
    Italy,
    Menace,
)

RANKS = "ace", "king", "queen", "jack", "ten", "nine", "eight", "seven", "six", "five", "four", "three", "two"
DECK = tuple(f"{rank} of {suit}" for rank in RANKS for suit in ("spades", "hearts", "diamonds", "clubs"))
INVASIONS = {"ace": (FRANCE, "naples"), "king": (FRANCE, "milan"), "queen": (EMPIRE, "milan")}
OMENS = {
    "ace": "a French attack on Naples",
    "king": "a French attack on Milan",
    "queen": "an Imperial attack on Milan",
    "jack": "an Ottoman attack",
    "ten": "revolution in Florence",
    "nine": "the death of the Pope",
}
QUIET = "a quiet season for the arts"
UNKNOWN = "card just drawn"
"""Stands for a card in a preview, which draws none."""


def rank_of(card: str) -> str:
    return card.split()[0]


def omen(card: str) -> str:
    return OMENS.get(rank_of(card), QUIET)


def _draw(game: Italy, opening: str) -> str:
    """The state keeps only which cards are gone, so the deck has no order to leak."""
    cards = game.state.cards
    card = game.lot([card for card in DECK if card not in cards.drawn], "the event card", secret=True)
    cards.drawn.append(card)
    game.announce("card", f"{opening} the {card}, which foretold {omen(card)}.")
    return card


def _odds(game: Italy) -> str:
    left = [card for card in DECK if card not in game.state.cards.drawn]
    omens = Counter(map(omen, left))
    shares = listed(f"{count} for {what}" for what, count in omens.items())
    return f"The {len(left)} cards left are {shares}."


def shuffle(game: Italy) -> None:
    cards = game.state.cards
    cards.drawn = [cards.papal] if cards.papal else []
    cards.papal_draws = 0


def at_peace(game: Italy) -> bool:
    state = game.state
    players = playing(game)
    wars = any(state.relations.at_war(a, b) for a in players for b in players)
    return not state.expeditions and not (wars and game.options.peace == "no-wars")


def turn_seasons_card(game: Italy) -> None:
    game.state.cards.face_up = _draw(game, "With Italy at peace, the season's card was")


def turn_papal_card(game: Italy) -> None:
    cards = game.state.cards
    cards.face_up = cards.papal
    cards.papal = None


def turn_over(game: Italy) -> None:
    """In the merged sequence a card lies face up for a season, so that its veto needs no deadline."""
    state = game.state
    cards = state.cards
    if cards.face_up:
        play_card(game)
    if not (cards.asking == "conclave" or card_answers.responder(game)):
        card_answers.close_response(game)
    if state.season == "winter" and state.year >= game.options.last_year:
        return
    if cards.papal:
        turn_papal_card(game)
        game.announce("card", f"The Pope's card, the {cards.face_up}, was laid out for next season.")
    elif state.season != "autumn" and at_peace(game):
        cards.face_up = _draw(game, "With Italy at peace, the card for next season was")


def _with_orders(game: Italy) -> bool:
    """Whether the open phase is there for other business than a card."""
    return game.state.turn.phase in ("orders", "taxes")


class DrawCard(Order, tag="draw-card"):
    """Draws the Pope's own event card, which comes into play as the next season opens."""

    heading = "Draw an event card"
    sentence = "{by} will draw an event card."
    phases = ANY_PHASE
    rule = "Cards"
    needs_secrets = False

    @classmethod
    def forms(cls, game: Italy, by: str) -> list[Form]:
        season = "the season after next" if game.options.is_merged else "the next season"
        return [cls.form(hint=f"It takes effect as {season} opens.")] if by == PAPACY else []

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        cards = game.state.cards
        allowed = game.options.papal_draws
        if by != PAPACY or by in game.state.out:
            yield Problem("order", "only a reigning Pope may draw a card")
        elif cards.papal_draws >= allowed:
            yield Problem("order", f"the Pope may draw {counted(allowed, 'card')} a year; wait for spring")
        elif cards.papal:
            yield Problem("order", f"the {cards.papal} has yet to take effect; wait for the next season")

    def outlook(self, game: Italy, by: str) -> Iterator[str]:
        yield _odds(game)

    def effect(self, game: Italy, by: str) -> None:
        self.dry_effect(game, by)
        game.state.cards.papal = _draw(game, "The Pope drew")

    def dry_effect(self, game: Italy, by: str) -> None:
        game.state.cards.papal = UNKNOWN
        game.state.cards.papal_draws += 1


def vetoer(game: Italy) -> list[str]:
    cards = game.state.cards
    spent = cards.replaced or (game.options.veto == "per-campaign" and cards.vetoes > 0)
    return [FLORENCE] if cards.face_up and not spent and FLORENCE in playing(game) else []


class Veto(Order, tag="veto"):
    """Discards the card that is face up, and draws another that must stand."""

    heading = "Veto the card"
    sentence = "{by} will veto the card."
    phases = ("papal-veto", "veto", "orders", "taxes")
    held = False
    rule = "Cards"
    needs_secrets = False

    @classmethod
    def forms(cls, game: Italy, by: str) -> list[Form]:
        title = f"Veto the {game.state.cards.face_up}"
        hint = f"It foretells {omen(game.state.cards.face_up or QUIET)}. The card drawn in its place stands."
        return [cls.form(title, hint=hint, reply=not _with_orders(game))] if by in vetoer(game) else []

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        if _with_orders(game) and by != FLORENCE:
            yield Problem("order", "only Florence may veto a card")
        elif _with_orders(game) and not vetoer(game):
            yield Problem("order", "no card is face up that you may still veto")

    def outlook(self, game: Italy, by: str) -> Iterator[str]:
        yield _odds(game)

    def effect(self, game: Italy, by: str) -> None:
        cards = game.state.cards
        opening = f"Florence had the {cards.face_up} discarded. In its place came"
        self.dry_effect(game, by)
        cards.face_up = _draw(game, opening)

    def dry_effect(self, game: Italy, by: str) -> None:
        cards = game.state.cards
        cards.face_up = UNKNOWN
        cards.replaced = True
        cards.vetoes += 1


def play_card(game: Italy) -> None:
    cards = game.state.cards
    rank = rank_of(cards.face_up or QUIET)
    cards.face_up = None
    cards.replaced = False
    if rank in INVASIONS:
        power, goal = INVASIONS[rank]
        if powers.invade(game, power, goal) and rank == "ace":
            powers.defend(game, SPAIN, goal)
            game.state.relations.declare_war(SPAIN, power, game.state.turn.number)
            tidy(game)  # Spain's army may have been laying a siege for its caller
    elif rank == "jack":
        _ottomans_attack(game)
    elif rank == "ten" and FLORENCE not in game.state.out:
        game.announce("revolution", "Revolution swept Florence.", factions=(FLORENCE,), headline=True)
        cards.asking = "patron"
    elif rank == "nine" and PAPACY not in game.state.out:
        game.announce("conclave", "The Pope died, and a conclave met.", factions=(PAPACY,), headline=True)
        cards.asking = "conclave"
    else:
        game.announce("arts", "Painters and poets flourished, and the card troubled nobody.")


def _ottomans_attack(game: Italy) -> None:
    state = game.state
    options = game.options
    seasons = game.roll(options.menace_die, "the length of the Ottoman menace", secret=True)
    text = "The Ottomans pressed their attack, and the menace grew longer."
    if state.menace is None:
        state.menace = Menace(0)
        text = "The Ottomans attacked. Venice lost its overseas revenue, and the Empire turned east."
        own = sorted(id for id, fleet in state.fleets.items() if fleet.owner == fleet.home == VENICE)
        if own:
            fleet = state.fleets[own[0]]
            fleet.status = "away"
            fleet.at = port(game, fleet)
            fleet.route = []
            text += f" {person(own[0])}'s fleet sailed to meet them."
    state.menace.seasons += seasons + options.menace_extra
    state.overseas_lost = True
    game.announce("ottomans", text, factions=(VENICE,), headline=True, notify=(VENICE,))
    game.confide([], "menace", f"The menace had {counted(state.menace.seasons, 'season')} to run.")
    powers.withdraw(game, EMPIRE, "to face the Ottomans")
    if not state.menace.crusade:
        state.cards.asking = "crusade"


def menace_wanes(game: Italy) -> None:
    """At the end of each season."""
    state = game.state
    if state.menace is None:
        return
    state.menace.seasons -= 1
    if state.menace.seasons <= 0:
        state.menace = None
        for fleet in state.fleets.values():
            if fleet.status == "away":
                fleet.status = "ready"
        game.announce("menace-ends", "The Ottoman menace passed.", factions=(VENICE,), headline=True)
