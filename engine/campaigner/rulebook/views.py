"""What each audience sees of a rulebook's game."""

from collections.abc import Iterator
from contextlib import suppress
from typing import get_args

from msgspec.structs import replace

from campaigner.core.data import Json
from campaigner.core.game import AnyGame
from campaigner.core.ledger import figure
from campaigner.core.settings import RULES
from campaigner.core.view import Allowance, FactionView, Glyph, Marker, ProvinceView, Table, View
from campaigner.core.words import capitalised, listed
from campaigner.rulebook import limits
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.model import ANY, Counter, PieceKind
from campaigner.rulebook.orders import heading_of, waiting_tallies
from campaigner.rulebook.prose.phrases import plural
from campaigner.rulebook.rules import spaced, titled
from campaigner.rulebook.state import OpenQuestion, RuleState, Stored
from campaigner.rulebook.things import address, as_thing
from campaigner.rulebook.values import GAME, Mistake, Thing, Unseen, Value, as_whole, in_words
from campaigner.rulebook.waiting import question_in
from campaigner.rulebook.world import World, world_of
from campaigner.rulesets.kit.turns import attendance

SIGNS: tuple[Glyph, ...] = get_args(Glyph)


def figures(world: World, holder: Thing) -> Iterator[tuple[Counter, Value]]:
    """Those that the viewer may see, and that can be worked out."""
    for counter in world.counters_of(holder).values():
        if not (world.game.secrets_hidden and counter.name in world.rules.secrets) or _is_own(world, holder):
            with suppress(Mistake, Unseen):
                yield counter, world.count(holder, counter)


def _is_own(world: World, holder: Thing) -> bool:
    return world.keeper(holder).id == world.game.viewer


def _plain(value: Value) -> Json:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, Thing):
        return value.id or None
    return value if isinstance(value, str) else as_whole(value)


def _shown(value: Value) -> Json:
    return in_words(value) if isinstance(value, list | Thing | str) else as_whole(value)


def counters_and_facts(world: World, faction: Thing) -> tuple[dict[str, Json], dict[str, Json]]:
    """All its counters for programs, and those worth a column for people."""
    seen = list(figures(world, faction))
    treasury = () if world.rules.house else world.rules.money[:1]
    facts = {each.name: _shown(value) for each, value in seen if not (each.quiet or each.name in treasury)}
    return {counter.name: _plain(value) for counter, value in seen}, facts


def add_marks(world: World, seen: View) -> None:
    for place in world.things.places.values():
        province = seen.provinces.get(place.id)
        if province is None:
            continue
        marks = list(figures(world, place)) if world.rules.book.marks else []
        shown = [(mark, value) for mark, value in marks if value and not mark.quiet]
        facts = province.facts | {mark.name: _shown(value) for mark, value in shown}
        values = {mark.name: _plain(value) for mark, value in marks}
        seen.provinces[place.id] = replace(province, facts=facts, marks=values)
        seen.markers += [_sign(mark, value, place) for mark, value in shown if mark.sign != "none"]


def _glyph(sign: str, name: str, otherwise: Glyph) -> Glyph:
    return next((glyph for glyph in SIGNS if glyph == (sign or name)), otherwise)


def _sign(mark: Counter, value: Value, place: Thing) -> Marker:
    many = value if isinstance(value, int) and value != 1 else None
    label = titled(mark.name) + ("" if value == 1 else f": {in_words(value)}")
    return Marker(
        _glyph(mark.sign, mark.name, "initial"), place.id, label, count=many, kind=spaced(mark.name)
    )


def _globals(world: World) -> dict[str, Json]:
    return {"globals": {counter.name: _plain(value) for counter, value in figures(world, GAME)}}


def view(game: AnyGame) -> View:
    world = world_of(game)
    seen = View(
        {id: _standing(world, world.things.factions[id]) for id in game.board.seats},
        {id: _province(world, place) for id, place in world.things.places.items()},
        facts=_globals(world) if world.rules.book.globals else {},
    )
    add_marks(world, seen)
    stacks: dict[tuple[str, str, str], list[str]] = {}
    for piece in world.pieces:
        if piece.place:
            stacks.setdefault((piece.place, piece.owner, piece.kind), []).append(piece.name)
    for (place, owner, kind), names in stacks.items():
        glyph = _glyph(world.rules.pieces[kind].sign, kind, "piece")
        many = len(names) if len(names) > 1 else None
        seen.markers.append(Marker(glyph, place, capitalised(listed(names)), owner, many, spaced(kind)))
    fields = (card for card in world.battles if card.province)
    seen.markers += [Marker("battle", card.province, f"The battle {card.between}") for card in fields]
    return seen


def _standing(world: World, faction: Thing) -> FactionView:
    game = world.game
    score = 0
    with suppress(Mistake, Unseen):  # the umpire's tray tells of a mistake
        score = world.score_of(faction)
    counters, facts = counters_and_facts(world, faction)
    team = world.team_of(faction.id)
    treasury = figure(game.purse(faction.id)) if world.rules.money and game.sees_purse(faction.id) else None
    return FactionView(
        score, treasury, world.is_out(faction.id), facts | ({"team": team.name} if team else {}), counters
    )


def _province(world: World, place: Thing) -> ProvinceView:
    terrain = world.traits(place).get("terrain")
    return ProvinceView(world.owner_of(place.id).id or None, {"terrain": terrain} if terrain else {})


def sheets(game: AnyGame) -> Iterator[Table]:
    world = world_of(game)
    if world.rules.phases:
        yield attendance(game)
    yield from rule_sheets(game)
    awards = ((award.label, game.state.awards.get(award.label)) for award in world.rules.victory.awards)
    yield Table(
        "Awards",
        ("Award", "To"),
        [(name, capitalised(listed(map(game.who, to)))) for name, to in awards if to],
        "front",
    )
    yield from (_roster(world, kind) for kind in world.rules.pieces.values())


def _roster(world: World, kind: PieceKind) -> Table:
    counters = [counter.name for counter in kind.counters if not counter.quiet]
    owners = list(world.things.factions)
    pieces = (piece for piece in world.pieces if piece.kind == kind.name)
    rows = []
    for piece in sorted(pieces, key=lambda piece: owners.index(piece.owner)):
        seen = {counter.name: in_words(value) for counter, value in figures(world, as_thing(piece))}
        where = world.game.where(piece.place) or "off the map"
        rows.append(
            (capitalised(piece.name), piece.id, where, *(seen.get(name, "secret") for name in counters))
        )
    return Table(plural(titled(kind.name)), ("Name", "In orders", "Where", *map(titled, counters)), rows)


def rule_sheets(game: AnyGame) -> Iterator[Table]:
    """Those that house rules have too."""
    world = world_of(game)
    shared = [(titled(each.name), in_words(value)) for each, value in figures(world, GAME) if not each.quiet]
    yield Table("As things stand", ("What", "Now"), list(shared), "front")
    jobs: list[tuple[str, ...]] = [(job.id, job.text) for job in world.kept.jobs]
    yield Table("The umpire's tray", ("Job", "What"), [*jobs, *_mistakes_on_show(world)], "front")


def _mistakes_on_show(world: World) -> list[tuple[str, ...]]:
    """A score or a worked-out counter that goes wrong is no step of the record, so it is found here."""
    found = {}
    for holder in world.holders():
        worked_out = [counter.name for counter in world.counters_of(holder).values() if counter.is_]
        for name in worked_out + ["score"] * (holder in world.factions):
            try:
                world.allow()
                world.attribute(holder, name)
            except Mistake as mistake:
                found[mistake.line] = (
                    f"{RULES}:{mistake.line}: `{name}` cannot be worked out, since {mistake}."
                )
            except Unseen:
                continue
    return [("", text) for text in found.values()]


def allowances(game: AnyGame, faction: str) -> Iterator[Allowance]:
    """The counters that orders cost, and the limits of the orders that are open."""
    world = world_of(game)
    me = world.things.factions.get(faction)
    if me is None:
        return
    spent = {each.name for rule in world.rules.orders.values() for each in rule.cost}
    for counter, value in figures(world, me):
        if counter.name in spent and not counter.money:
            left = as_whole(value) - int(game.set_aside.get((faction, counter.name), 0))
            yield Allowance(titled(counter.name), left, hint=counter.about)
    shown = {}
    for rule in world.rules.orders.values():
        if rule.limit and rule.limit.per in limits.PERIODS and {ANY, world.phase} & {*(rule.phase or [ANY])}:
            with suppress(Mistake, Unseen):
                scope = Scope({"me": me})
                tally = limits.tally_of(world, rule, scope)
                most = world.whole(rule.limit.most, scope)
                given = limits.used(world, faction, tally) + waiting_tallies(world, faction).count(tally)
                label = titled(rule.limit.group) or heading_of(rule)
                per = limits.say_per(world.rules.noun("round"), rule.limit.per)
                hint = f"How many more of these you may give, of {most} {per}."
                shown[tally] = Allowance(label, max(most - given, 0), most, hint)
    yield from shown.values()


# Secrets


def known_to(game: AnyGame, viewer: str | None) -> RuleState:
    """Built from what may be seen, so that anything left unnamed stays hidden."""
    world = world_of(game)
    kept = world.kept
    values: dict[str, dict[str, Stored]] = {}
    for holder in (holder for holder in world.holders() if address(holder) in kept.values):
        counters = world.counters_of(holder)
        own = viewer is not None and world.keeper(holder).id == viewer
        seen = {
            name: value
            for name, value in kept.values[address(holder)].items()
            if own or not counters[name].secret
        }
        if seen:
            values[address(holder)] = seen
    return RuleState(
        values=values,
        revealed=kept.revealed,
        used={faction: counts for faction, counts in kept.used.items() if faction == viewer},
        questions=[_as_it_is_asked(world, asked) for asked in kept.questions if asked.to == viewer],
        jobs=[job for job in kept.jobs if not job.private],
        calendar=kept.calendar,
    )


def _as_it_is_asked(world: World, asked: OpenQuestion) -> OpenQuestion:
    """With only the names that the question shows. The rest may be a rival's secrets, or their order."""
    question = question_in(asked)
    used = world.rules.names_used([question.says, *question.ask, *question.needs]) | {"me", "answerer"}
    shown = {
        name: value
        for name, value in asked.names.items()
        if name.rpartition(".")[2] in used - {*asked.secret}
    }
    return replace(asked, names=shown, secret=tuple(sorted({*asked.names, *asked.secret} - shown.keys())))


def treasuries(game: AnyGame, viewer: str | None) -> list[str]:
    rules = world_of(game).rules
    hidden = not rules.secrets.isdisjoint(rules.money)
    return [faction for faction in game.board.faction if faction == viewer or not hidden]
