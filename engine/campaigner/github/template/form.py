"""The Start workflow's form: its fields, and the campaign that an umpire's answers ask for."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

import msgspec

from campaigner.catalogue.choosing import BadChoice, Chosen, choose_game
from campaigner.commands.init import NewCampaign, draft_settings
from campaigner.core.board import Board
from campaigner.core.data import Data, Json, plain
from campaigner.core.problems import BadInput
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.scalars import Unreadable, moment
from campaigner.core.time import say_time
from campaigner.core.words import listed, slug
from campaigner.reading.settings import BOARD
from campaigner.trust.secret import VARIABLE

SETUP_MARK = "/"
"""Between a game and any set-up but its first. They share a field, so that none can be a mismatch."""
USUAL_PACE = "As the game has it"
PACES = {USUAL_PACE: None, "1 day": 1, "2 days": 2, "3 days": 3, "7 days": 7, "14 days": 14}
DICE = {
    "chain: from the secret, if you do not play": "chain",
    "drand: a public beacon, which needs no secret": "drand",
    "table: your own dice, with the secret": "table",
}
THE_REST = "rest"
LONGEST = 2000
NO_SECRET = f"this repository has no secret called {VARIABLE}"


class Form(Data):
    """GitHub leaves out a field that is empty."""

    game: str = ""
    title: str = ""
    factions: str = ""
    players: str = ""
    bots: str = ""
    pace: str = USUAL_PACE
    start: str = ""
    dice: str = "chain"
    fog: bool = True
    auto_merge: bool = True


def read_form(inputs: dict[str, Json]) -> Form:
    typed = {name: value for name, value in inputs.items() if value not in ("", None)}
    for name, value in typed.items():
        if "AGE-SECRET-KEY" in str(value).upper():
            again = f"make a new one, and store it only as the secret {VARIABLE}"
            raise BadInput(f"{name}: this holds a secret, and the form is public; {again}")
        if len(str(value)) > LONGEST:
            raise BadInput(f"{name}: this is too long; keep it under {LONGEST} characters")
    try:
        return msgspec.convert(typed, Form, strict=False)  # a tick comes as the text "true"
    except msgspec.ValidationError as error:
        raise BadInput(f"this is not the form that the template came with: {error}") from None


def board_of(chosen: Chosen, options: dict[str, Json]) -> Board:
    if BOARD in chosen.files:
        return msgspec.json.decode(chosen.files[BOARD], type=Board)
    return chosen.ruleset.map(msgspec.convert(options, chosen.ruleset.options)).board


def _items(text: str) -> list[str]:
    return [item.strip() for item in re.split("[,;\n]", text) if item.strip()]


@dataclass
class FormReader:
    form: Form
    has_secret: bool
    now: datetime

    def __post_init__(self) -> None:
        self.faults: list[str] = []

    def campaign(self, umpire: str) -> NewCampaign:
        """Raises with every field that is wrong, so that one more try is enough."""
        game, _, setup = self.form.game.partition(SETUP_MARK)
        with self._field("factions" if self.form.factions else "game"):
            chosen = self._chosen(game)
        self._raise_faults()
        ruleset = chosen.ruleset
        new = NewCampaign(ruleset, self.now, self.form.title.strip(), umpires=[umpire], files=chosen.files)
        with self._field("game"):
            new.options = chosen.options(setup)
        board = board_of(chosen, new.options)
        with self._field("players"):
            new.players = self._players(board)
        with self._field("bots"):
            new.bots = self._bots(board, {seat for seat, _ in new.players})
        with self._field("pace"):
            new.options |= self._pace(ruleset)
        with self._field("start"):
            new.start = self._start()
        with self._field("dice"):
            new.dice = self._dice()
        with self._field("fog"):
            new.options |= self._fog(ruleset)
        try:
            draft_settings(new)
        except BadInput as error:
            self.faults.append(str(error))
        self._raise_faults()
        return new

    @contextmanager
    def _field(self, name: str) -> Iterator[None]:
        try:
            yield
        except (BadInput, Unreadable) as error:
            # The map's own words are for the command line, and name a file that the umpire never saw.
            said = [fault.text.partition("; ")[0] for fault in getattr(error, "faults", ())] or [str(error)]
            self.faults += [f"{name}: {text}" for text in said]

    def _raise_faults(self) -> None:
        if self.faults:
            raise BadInput("\n".join(self.faults))

    def _chosen(self, game: str) -> Chosen:
        try:
            return choose_game(game, factions=_items(self.form.factions))
        except BadChoice:
            raise BadInput(f"{game} has its own factions; leave this empty") from None

    def _players(self, board: Board) -> list[tuple[str, str]]:
        """A login with no faction takes the first seat that is free."""
        pairs = [item.rpartition("=") for item in _items(self.form.players)]
        named = {_seat(board, faction) for faction, _, _ in pairs if faction}
        named |= {_seat(board, bot) for bot in _items(self.form.bots) if _is_seat(board, bot)}
        free = (seat for seat in board.seats if seat not in named)
        players = []
        for faction, _, typed in pairs:
            login = typed.strip().removeprefix("@")
            if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,38}", login):
                raise BadInput(f"“{login}” is not a GitHub login; give logins, with commas between them")
            seat = _seat(board, faction) if faction else next(free, None)
            if seat is None:
                raise BadInput(f"no faction is left for {login}; the game has {listed(board.seats)}")
            players.append((seat, login))
        return players

    def _bots(self, board: Board, taken: set[str]) -> list[str]:
        if slug(self.form.bots) in (THE_REST, f"the-{THE_REST}"):
            return [seat for seat in board.seats if seat not in taken]
        bots = list(dict.fromkeys(_seat(board, name) for name in _items(self.form.bots)))
        both = sorted(taken.intersection(bots))
        if both:
            raise BadInput(f"{listed(both)} cannot have both a player and a bot; take one out")
        return bots

    def _pace(self, ruleset: AnyRuleset) -> dict[str, Json]:
        if self.form.pace not in PACES:
            raise BadInput(f"choose {listed(PACES, 'or')}")
        days = PACES[self.form.pace]
        if days and not has_phases(ruleset):
            raise BadInput(
                f"{ruleset.title} takes orders as they come, with no phases; choose “{USUAL_PACE}”"
            )
        return {"phase-days": days} if days else {}

    def _start(self) -> datetime:
        start = moment(self.form.start) if self.form.start.strip() else self.now
        if start.date() < self.now.date():
            raise BadInput(f"{say_time(start)} has passed; give a later date, or none to begin now")
        return max(start, self.now)

    def _dice(self) -> str:
        dice = DICE.get(self.form.dice, self.form.dice)
        if dice != "drand" and not self.has_secret:
            raise BadInput(
                f"{NO_SECRET}, so only drand can roll; store one as the README says, or choose drand"
            )
        return dice

    def _fog(self, ruleset: AnyRuleset) -> dict[str, Json]:
        if ruleset.secrets and self.form.fog and not self.has_secret:
            raise BadInput(
                f"{NO_SECRET}, so nothing can be hidden; store one as the README says, or untick fog"
            )
        # With no secret it is off for good, in case the rules are later given something to hide.
        return {} if self.has_secret and self.form.fog else {"fog": False}


def has_phases(ruleset: AnyRuleset) -> bool:
    return "phase-days" in plain(ruleset.options())


def _seats_by_name(board: Board) -> dict[str, str]:
    return {_bare(name): seat for seat in board.seats for name in (board.faction[seat].name, seat)}


def _bare(name: str) -> str:
    return slug(name).removeprefix("the-")


def _is_seat(board: Board, name: str) -> bool:
    return _bare(name) in _seats_by_name(board)


def _seat(board: Board, name: str) -> str:
    if not _is_seat(board, name):
        raise BadInput(f"there is no faction called “{name.strip()}”; choose from {listed(board.seats)}")
    return _seats_by_name(board)[_bare(name)]
