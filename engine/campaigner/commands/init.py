"""Starts a campaign: its files, its secret, its opening position and its first commit."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import takewhile
from pathlib import Path
from typing import Any

import jinja2
from msgspec.structs import replace

from campaigner.bundle import bundled
from campaigner.commands.new_repository import new_repository
from campaigner.core.data import Json, digest, fields_of, plain, unwrap
from campaigner.core.fold import open_game
from campaigner.core.inputs import Opening, OrderFile
from campaigner.core.problems import BadInput
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.scheduler import Scheduler
from campaigner.core.settings import RULES, UMPIRE, Person, Settings
from campaigner.inbox.git import Git
from campaigner.reading.schema_files import campaign_schemas, schema_comment
from campaigner.reading.settings import SETTINGS, read_settings
from campaigner.record.steps import StepRecorder
from campaigner.record.store import Store, pretty
from campaigner.record.writer import Writer
from campaigner.trust.dice_sources import LiveDice
from campaigner.trust.secret import FILE, VARIABLE, Keyring, Secret


@dataclass
class NewCampaign:
    """What the umpire asked for, as typed. It is checked by being read as a `campaign.yaml`."""

    ruleset: AnyRuleset
    start: datetime
    title: str = ""
    end: datetime | None = None
    dice: str = "chain"
    umpires: Sequence[str] = ()
    players: Sequence[tuple[str, str | Person]] = ()
    options: dict[str, Json] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    """Anything else to put in the first commit, such as a map."""
    bots: Sequence[str] = ()


def yaml_scalar(value: Json) -> str:
    """JSON is YAML too; the quotes are left off only where they cannot matter."""
    bare = isinstance(value, str) and re.fullmatch(r"[^\W\d][\w ,.'-]*(?<! )|\d[\d:TZ-]*", value)
    return value if bare and value.lower() != "null" else json.dumps(value, ensure_ascii=False)


def _templates() -> jinja2.Environment:
    loader = jinja2.FileSystemLoader(bundled("templates") / "init")
    # These are YAML and Markdown, so values are quoted by a filter and not escaped as HTML.
    environment = jinja2.Environment(
        loader=loader,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["yaml"] = lambda value: yaml_scalar(plain(value))
    return environment


def settings_text(settings: Settings, ruleset: AnyRuleset) -> str:
    terms = ruleset.terms(settings)
    kind: Any = ruleset.options
    fields = fields_of(kind)
    usual = [name for name in kind.from_rulebook if plain(terms.options)[name] == plain(kind())[name]]
    options = [
        (name, plain(terms.options)[name], unwrap(fields[name].type)[1].get("description", ""), name in usual)
        for name in fields
        if name != "fog" or ruleset.secrets or not terms.options.fog
    ]
    template = _templates().get_template("campaign.yaml.j2")
    return schema_comment(SETTINGS) + template.render(settings=settings, board=terms.board, options=options)


def draft_settings(new_campaign: NewCampaign) -> Settings:
    ruleset = new_campaign.ruleset
    players: dict[str, list[str | Person]] = {}
    for faction, login in new_campaign.players:
        players.setdefault(faction, []).append(login)
    typed = {
        "title": new_campaign.title or ruleset.title,
        "ruleset": ruleset.id,
        "start": new_campaign.start,
        "end": new_campaign.end,
        "dice": new_campaign.dice,
        "umpires": new_campaign.umpires,
        "players": players,
        "bots": new_campaign.bots,
        "options": new_campaign.options,
    }
    try:
        settings = read_settings(
            new_campaign.files | {SETTINGS: json.dumps(plain(typed), ensure_ascii=False).encode()}
        ).value
    except BadInput as error:
        said = (str(fault) if fault.file == RULES else fault.text for fault in error.faults)
        raise BadInput("\n".join(said)) from None
    # An end that the options give is left unwritten, so that it follows the start.
    if settings.end or not ruleset.default_end or ruleset.days(ruleset.terms(settings).options):
        return settings
    return replace(settings, end=ruleset.default_end(settings.start))


def _starting_files(settings: Settings, ruleset: AnyRuleset) -> Iterator[tuple[str, str]]:
    board = ruleset.terms(settings).board
    templates = _templates()
    yield SETTINGS, settings_text(settings, ruleset)
    for name, template in (
        ("README.md", "README.md.j2"),
        (".gitignore", "gitignore"),
        (".gitattributes", "gitattributes"),
    ):
        yield name, templates.get_template(template).render(settings=settings, ruleset=ruleset, board=board)
    for sender in (*board.seats, *settings.stand_in_seats, UMPIRE):
        yield f"orders/{sender}/.gitkeep", ""


def opening(settings: Settings, secret: Secret) -> Opening:
    return Opening(digest([secret.recipient, settings.title, settings.start])[:12], settings, secret.lock)


def create_campaign(
    root: Path,
    ruleset: AnyRuleset,
    settings: Settings,
    files: Mapping[str, bytes],
    secret: Secret | None = None,
    when: datetime | None = None,
) -> Keyring:
    with new_repository(root) as draft:
        return open_campaign(draft, ruleset, settings, files, secret, when)


def open_campaign(
    root: Path,
    ruleset: AnyRuleset,
    settings: Settings,
    files: Mapping[str, bytes],
    secret: Secret | None,
    when: datetime | None,
) -> Keyring:
    """Fills an empty checkout, and commits it."""
    keyring = Keyring([secret]) if secret else Keyring.of(root)
    keyring.secrets = keyring.secrets[:1] or [Secret.generate()]
    store = Store(root)
    for path, text in _starting_files(settings, ruleset):
        store.add(path, text.encode())
    schemas = {path: pretty(schema) for path, schema in campaign_schemas(ruleset).items()}
    for path, data in {**schemas, **files}.items():
        store.add(path, data)
    if keyring.source != VARIABLE:
        keyring.save(root)
    writer = Writer(store, StepRecorder(ruleset, keyring), [], [])
    first = open_game(ruleset, opening(settings, keyring.secrets[0]))
    # No order can come before the start, so what is due then can be done now.
    due = Scheduler(ruleset, first.position, LiveDice(keyring, online=False)).run(settings.start)
    # The bots wait for the first `advance`, since the seats may yet change.
    for outcome in (first, *takewhile(lambda outcome: not isinstance(outcome.input, OrderFile), due)):
        writer.add(outcome)
    writer.close()
    git = Git(root)
    # Forced, since the user's own list of files to ignore may have `*.whl` or `*.json` on it.
    git.run(
        "add", "--force", "--", *(path.name for path in root.iterdir() if path.name not in (".git", FILE))
    )
    git.commit(["."], "Open the campaign", when)
    return keyring
