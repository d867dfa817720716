"""A new faction joins the game."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Annotated

from msgspec import Meta

from campaigner.core.board import Faction
from campaigner.core.data import Json, fields_of
from campaigner.core.fields import ProvinceId, about, also, shaped
from campaigner.core.forms import Field, Form, places
from campaigner.core.game import AnyGame
from campaigner.core.inputs import OrderFile
from campaigner.core.orders import Order
from campaigner.core.problems import Problem
from campaigner.core.seats.newcomers import MOST_NEWCOMERS, spare_colour, spare_letter, unfit
from campaigner.core.sentences import wording
from campaigner.core.settings import UMPIRE
from campaigner.core.umpire import UmpireOrder
from campaigner.core.words import listed, slug

MOST_PLACES = 100
FactionName = Annotated[str, Meta(min_length=1, max_length=40, extra_json_schema={"x-text": "line"})]
Colour = Annotated[str, shaped(r"^#[0-9a-fA-F]{6}$", '"#a983bd", in quotes')]


class Admit(UmpireOrder, tag="admit"):
    """Would bring in a new faction, but this game has a fixed cast."""

    name: FactionName
    provinces: Annotated[
        tuple[ProvinceId, ...], Meta(max_length=MOST_PLACES), also("province", "places")
    ] = ()
    colour: Annotated[Colour | None, about("If not one that is chosen for it"), also("color")] = None

    heading = "Admit a new faction"
    sentence = "The umpire will admit {name}[, holding {provinces}]."
    sealable = False

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> list[Form]:
        return []

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        cure = "seat the newcomer in a faction of campaign.yaml, alone or beside its player, or as a stand-in"
        yield Problem("order", f"this game has a fixed cast; {cure}")


class AdmitNewcomer(Admit, tag="admit"):
    """A game with room for more factions subclasses this, to give one its opening resources."""

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> list[Form]:
        return [cls.form(fields=(*cls.own_fields(game), Field("reason", "Reason", "prose", optional=True)))]

    @classmethod
    def own_fields(cls, game: AnyGame) -> Iterator[Field]:
        yield Field("name", "Its name", "text", example="Burgundy")
        if game.board.provinces:
            choices = places(game.board, cls.on_offer(game))
            least = int(_has_owners(game))
            yield Field(
                "provinces",
                "It begins with",
                "many",
                not least,
                choices=choices,
                least=least,
                most=MOST_PLACES,
            )

    @classmethod
    def on_offer(cls, game: AnyGame) -> Iterable[str]:
        return game.board.province

    def traits(self) -> dict[str, Json]:
        """What a places file would have said of it."""
        return {}

    def settle_in(self, game: AnyGame, faction: str) -> None:
        """It is on the board already, and has nothing."""
        raise NotImplementedError

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        fault = unfit(game.board, self.name)
        if fault:
            yield Problem("name", fault)
        elif slug(self.name) in game.settings.stand_in_seats:
            yield Problem("name", "a stand-in has the folder of that name; choose another")
        if len(game.position.admitted) >= MOST_NEWCOMERS:
            yield Problem("order", f"{MOST_NEWCOMERS} factions have joined already, and that is the limit")
        if len(set(self.provinces)) < len(self.provinces):
            yield Problem("provinces", "a place is named twice; name each once")
        if not self.provinces and _has_owners(game):
            yield Problem("provinces", "it needs somewhere to begin; list its places under `provinces`")

    def put_on_board(self, game: AnyGame) -> str:
        """Returns its id."""
        id = slug(self.name)
        colour = (self.colour or spare_colour(game.board)).lower()
        letter = spare_letter(game.board, self.name)
        game.position.admitted += (Faction(id, self.name, colour, letter=letter, traits=self.traits()),)
        game.read_settings()
        return id

    def effect(self, game: AnyGame, by: str) -> None:
        id = self.put_on_board(game)
        lands = f", holding {listed(map(game.where, self.provinces))}" if self.provinces else ""
        seat = listed(person.called for person in game.settings.people(id))
        empty = f"nobody yet; add `{id}` under `players` or `bots` in campaign.yaml"
        game.announce(
            "admitted",
            f"{self.name} joined the campaign{lands}.",
            factions=(id,),
            provinces=self.provinces,
            headline=True,
            notify=game.board.seats,
            details=(
                ("Played by", empty if game.vacant(id) else seat),
                ("Its orders go in", f"orders/{id}/"),
            ),
        )
        self.settle_in(game, id)
        if game.ruleset.house:
            game.ruleset.house.welcome(game, id)


def _has_owners(game: AnyGame) -> bool:
    return any(province.owner for province in game.board.provinces)


def names_put_forward(files: Iterable[OrderFile]) -> Iterator[str]:
    """Those in the umpire's `admit` orders. Later files may use them, whatever became of the order."""
    for file in files:
        for written in file.orders if file.sender == UMPIRE and not file.sealed else ():
            order = written.order or {}
            order = order.get("instead") or order
            if isinstance(order, dict) and order.get("order") == "admit" and "name" in order:
                yield order["name"]


@cache
def _faction_fields(kind: type[Order]) -> dict[str, str]:
    styles = wording(kind)
    return {name: field.name for name, field in fields_of(kind).items() if styles[name] == "faction"}


def strangers(game: AnyGame, order: Order) -> list[Problem]:
    """A file is read before it is known whether the `admit` above it will stand."""
    problems = []
    for name, attribute in _faction_fields(type(order)).items():
        value = getattr(order, attribute) or ()
        for faction in [value] if isinstance(value, str) else value:
            if faction not in game.board.faction and faction not in game.senders:
                text = f"{faction} is not in the game; the umpire must `admit` it first"
                problems.append(Problem(name, text))
    return problems
