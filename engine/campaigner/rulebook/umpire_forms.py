"""The umpire's forms for `apply`: one for each job in the tray, and one for each plain effect."""

from collections.abc import Container, Iterable, Iterator

from msgspec.structs import replace

from campaigner.core.forms import Choice, Field, factions, pick, places, words
from campaigner.core.words import a, capitalised
from campaigner.rulebook.asking import HIGHEST
from campaigner.rulebook.attributes import NAMES
from campaigner.rulebook.formulas import bare_word
from campaigner.rulebook.model import Counter, DiceTable
from campaigner.rulebook.rules import titled
from campaigner.rulebook.state import OpenJob
from campaigner.rulebook.world import World

TitledFields = Iterator[tuple[str, list[Field]]]
"""A field's name is its place under `do`."""


def for_a_job(world: World, job: OpenJob) -> Iterator[Field]:
    """The commonest answers: a change to the faction's own counters, and a line for the chronicle."""
    for counter in world.rules.amounts if job.faction else ():
        label = f"{titled(counter.name)} gained by {world.game.who(job.faction)}"
        yield Field(f"do.add.{counter.name}", label, "number", True, least=-HIGHEST)
    yield Field("do.say", "For the chronicle", "text", optional=True)


def table_field(tables: Iterable[DiceTable], optional: bool) -> Field:
    plus = Field("do.roll.plus", "Added to the roll", "number", True, least=-HIGHEST)
    choices = [Choice(each.name, titled(each.name), fields=() if each.deck else (plus,)) for each in tables]
    return pick("do.roll.table", "Roll on the table", choices, optional)


def plain_effects(world: World) -> TitledFields:
    rules = world.rules
    sides = _factions(world)
    provinces = _places(world)
    faction = rules.noun("faction")
    yield from _of_counters(world)
    if rules.pieces:
        pieces = _pieces(world, rules.pieces)
        kinds = pick("raise.kind", "Kind", words(rules.pieces))
        at = pick("raise.at", "At", provinces, optional=not provinces)
        yield "Raise a piece", [kinds, pick("raise.for", "For", sides), at]
        yield "Move a piece", [pick("move.piece", "Piece", pieces), pick("move.along", "To", provinces)]
        yield "Remove a piece", [pick("remove", "Piece", pieces)]
    if rules.has_battles:
        defender = pick("battle.defender", "Defender", [*sides, Choice("nobody", "The independents")])
        where = [pick("battle.at", "At", provinces, optional=True)] if provinces else []
        yield "Draw up a battle", [pick("battle.attacker", "Attacker", sides), defender, *where]
    yield "Add to the chronicle", [Field("say", "Text", "text")]
    if world.game.foggy:
        yield f"Tell one {faction}", [pick("tell.to", "To", sides), Field("tell.text", "Text", "text")]
    if not rules.house:
        yield f"Put {a(faction)} out", [pick("out", capitalised(faction), sides)]
        yield "End the campaign with a winner", [pick("end", "Winner", sides)]


def _of_counters(world: World) -> TitledFields:
    rules = world.rules
    sides = _factions(world)
    holders = [
        ("faction", capitalised(rules.noun("faction")), sides),
        ("place", capitalised(rules.noun("place")), _places(world)),
        ("game", "Of", [Choice("game", "The game")]),
        *((f"piece/{kind}", titled(kind), _pieces(world, [kind])) for kind in rules.pieces),
    ]
    for holder, label, choices in holders:
        whose = "the game's" if holder == "game" else f"{a(label.lower())}'s"
        kept = [counter for counter in rules.counters[holder].values() if not counter.is_]
        addable = [counter for counter in kept if counter.is_list or not counter.holds]
        for tag, verb, counters in (("add", "Add to", addable), ("set", "Set", kept)):
            values = [_value_field(world, counter, tag) for counter in counters]
            if values:
                yield f"{verb} {whose} figures", [pick(f"{tag}.of", label, choices), *values]
    amounts = [replace(_value_field(world, each, "pay"), least=0) for each in rules.amounts]
    if amounts:
        yield "Make a payment", [pick("pay.from", "From", sides), pick("pay.to", "To", sides), *amounts]


def _value_field(world: World, counter: Counter, effect: str) -> Field:
    name = f"{effect}.{counter.name}"
    label = titled(counter.name)
    kind = counter.item
    if kind in ("", "word"):
        return Field(name, label, "text" if kind else "number", True, least=-HIGHEST)
    pieces = _pieces(world, world.rules.pieces)
    choices = {"faction": _factions(world), "place": _places(world), "piece": pieces}
    return Field(name, label, "many" if counter.is_list else "pick", True, choices=tuple(choices[kind]))


def _factions(world: World) -> list[Choice]:
    return _as_formulas(world, factions(world.game.board, (faction.id for faction in world.factions)))


def _places(world: World) -> list[Choice]:
    return _as_formulas(world, places(world.game.board, world.game.board.province))


def _pieces(world: World, kinds: Container[str]) -> list[Choice]:
    wanted = (piece for piece in world.pieces if piece.kind in kinds)
    return _as_formulas(world, (Choice(piece.id, capitalised(piece.name)) for piece in wanted))


def _as_formulas(world: World, choices: Iterable[Choice]) -> list[Choice]:
    """An id goes in quotes if a formula would take it for something else, as it would the hex `d4`."""
    rules = world.rules
    taken = {"me", *NAMES, *rules.numbers, *rules.formulas, *rules.bare_words}

    def is_plain(id: str) -> bool:
        has_a_namesake = id in world.things.factions and id in world.things.places
        return bare_word(id) == id and id not in taken and not has_a_namesake

    return [each if is_plain(each.value) else replace(each, value=f'"{each.value}"') for each in choices]
