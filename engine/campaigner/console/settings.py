"""The pages for seats and settings. They change in `campaign.yaml` only what the umpire has changed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from itertools import chain
from typing import Any, Literal

from msgspec import field, inspect
from starlette.responses import Response

from campaigner.console import editing
from campaigner.console.campaign import OpenCampaign
from campaigner.console.routes import Call, action, page
from campaigner.console.yaml_edits import flow, with_value
from campaigner.core.data import Data, Json, fields_of, plain, unwrap
from campaigner.core.problems import BadInput
from campaigner.core.settings import Person, Settings
from campaigner.reading.settings import SETTINGS
from campaigner.reading.text import clean_yaml
from campaigner.reading.tidy import board_names, squeezed
from campaigner.trust.secret import FILE

Change = tuple[tuple[str, ...], Json]
"""The keys that lead to a value, and what it is to be."""
SHOWN = ("title", "end", "vacant", "relay-hours", "auto-merge", "grace", "house-rules")


@dataclass
class Control:
    """One setting, as a form shows it."""

    name: str
    about: str
    kind: Literal["flag", "choice", "time", "hour", "number", "text", "prose", "other"]
    value: str | bool
    choices: tuple[str, ...] = ()
    fixed: bool = False


class Entered(Data):
    version: str
    settings: dict[str, str | bool] = field(default_factory=dict)
    options: dict[str, str | bool] = field(default_factory=dict)


class People(Data):
    name: list[str] = field(default_factory=list)
    github: list[str] = field(default_factory=list)
    bot: bool = False

    def written(self) -> list[Json]:
        pairs = () if self.bot else zip(self.name, self.github, strict=False)
        people = (Person(name.strip() or None, login.strip().lstrip("@") or None) for name, login in pairs)
        return [plain(person) for person in people if person != Person()]


class Seating(Data):
    version: str
    seats: dict[str, People]
    umpires: People
    stand_ins: People


def control_for(name: str, declared: inspect.Field, value: Json, fixed: bool = False) -> Control:
    kind, notes = unwrap(declared.type)
    control = partial(Control, name, notes.get("description", ""), fixed=fixed)
    text = "" if value is None else str(value)
    match kind:
        case inspect.BoolType():
            return control("flag", bool(value))
        case inspect.LiteralType():
            return control("choice", text, tuple(map(str, kind.values)))
        case inspect.DateTimeType():
            return control("time", text[: len("2000-01-01T00:00")])
        case inspect.TimeType():
            return control("hour", text[: len("00:00")])
        case inspect.IntType() | inspect.FloatType():
            return control("number", text)
        case inspect.StrType():
            return control("prose" if name == "house-rules" else "text", text)
    return control("other", flow(value))


def _controls(campaign: OpenCampaign, settings: Settings) -> dict[str, list[Control]]:
    declared = fields_of(Settings)
    values = {name: plain(getattr(settings, each.name)) for name, each in declared.items() if name in SHOWN}
    for_github = () if campaign.repository else ("auto-merge", "grace")
    ruleset = campaign.record.ruleset.under(settings)
    kind: Any = ruleset.options
    options = plain(ruleset.terms(settings).options)
    return {
        "general": [
            control_for(name, declared[name], values[name]) for name in values if name not in for_github
        ],
        "options": [
            control_for(name, each, options[name], name in kind.fixed)
            for name, each in fields_of(kind).items()
            if name != "fog" or ruleset.secrets
        ],
    }


def _typed(control: Control, given: str | bool) -> Json:
    if isinstance(given, bool):
        return given
    text = given.strip()
    if text and control.kind == "time":
        try:
            return f"{datetime.fromisoformat(text):%Y-%m-%dT%H:%M:%SZ}"
        except ValueError:
            return text  # the reader says what is wrong with it
    return text or None


def _changed(controls: list[Control], given: Mapping[str, str | bool], *within: str) -> Iterator[Change]:
    for control in controls:
        if control.name in given and not control.fixed and control.kind != "other":
            value = _typed(control, given[control.name])
            if value != _typed(control, control.value):
                yield (*within, control.name), value


def _save(campaign: OpenCampaign, changes: list[Change], version: str, message: str) -> None:
    names = board_names(campaign.record.board)["faction"]
    # As the reader takes it, since curly quotes and the like are not strict YAML.
    text = "\n".join(clean_yaml(editing.text_of(campaign, SETTINGS).encode(), SETTINGS)[0])
    for keys, value in changes:
        text = with_value(text, keys, value, lambda key: squeezed(names.get(squeezed(key), key)))
    try:
        editing.save(campaign, SETTINGS, text, version, message)
    except BadInput as error:
        # The umpire is looking at a form, to which the file's line numbers mean nothing.
        lines = [fault.text if fault.file == SETTINGS else str(fault) for fault in error.faults]
        raise BadInput("\n".join(lines) or str(error)) from None


def _form(call: Call, template: str) -> Response:
    campaign = call.campaign
    try:
        settings = campaign.written_settings()
    except BadInput:
        return call.render_inside("unreadable.html")
    version = editing.version_of(campaign, SETTINGS)
    return call.render_inside(template, settings=settings, version=version, **_controls(campaign, settings))


def save_settings(call: Call) -> Json:
    campaign = call.campaign
    entered = call.fields(Entered)
    controls = _controls(campaign, campaign.written_settings())
    changes = chain(
        _changed(controls["general"], entered.settings),
        _changed(controls["options"], entered.options, "options"),
    )
    _save(campaign, list(changes), entered.version, "Change the settings")
    return editing.saved(campaign, "/console/settings")


def _reseated(settings: Settings, seats: tuple[str, ...], seating: Seating) -> Iterator[Change]:
    given = {seat: seating.seats[seat] for seat in seats if seat in seating.seats}
    for seat, people in given.items():
        if people.written() != plain(settings.players.get(seat, [])):
            yield ("players", seat), people.written()
    bots = [seat for seat in seats if (given[seat].bot if seat in given else seat in settings.bots)]
    if set(bots) != set(settings.bots):
        yield ("bots",), bots
    if seating.umpires.written() != plain(settings.umpires):
        yield ("umpires",), seating.umpires.written()
    if seating.stand_ins.written() != plain(settings.stand_ins):
        yield ("stand-ins",), seating.stand_ins.written()


def save_seats(call: Call) -> Json:
    campaign = call.campaign
    seating = call.fields(Seating)
    changes = _reseated(campaign.written_settings(), campaign.record.board.seats, seating)
    _save(campaign, list(changes), seating.version, "Change the seats")
    return editing.saved(campaign, "/console/seats")


def show_secret(call: Call) -> Json:
    record = call.campaign.record
    keyring = record.keyring()
    keyring.need(record.position.lock.recipient)
    secret = "".join(f"{each.identity}\n" for each in keyring.secrets)
    return {"html": call.part("secret.html", secret=secret, file=FILE)}


ROUTES = [
    page("/console/seats", lambda call: _form(call, "seats.html")),
    page("/console/settings", lambda call: _form(call, "settings.html")),
    action("/console/seats", save_seats),
    action("/console/settings", save_settings),
    action("/console/secret", show_secret),
]
