"""Every form that a sender has now."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from campaigner.core.data import Json, canonical, fields_of
from campaigner.core.forms import Field, Form
from campaigner.core.game import AnyGame
from campaigner.core.judge import may_speak_for
from campaigner.core.offers import WHOLE, fields_given, fill_out
from campaigner.core.orders import Order, is_declared
from campaigner.core.questions import Answers
from campaigner.core.sentences import always_said, has_own_words
from campaigner.core.settings import UMPIRE
from campaigner.core.undeclared import undeclared_forms

PAUSED = "The campaign is paused."


def choices(game: AnyGame, sender: str, depth: int = WHOLE) -> list[Form]:
    """With those of the factions that it controls. A `depth` of 1 gives only each form's first field."""
    forms = _forms_for(game, sender, depth)
    if sender in game.position.retired:
        return [form for form in forms if _kind(game, form).any_time]
    if sender != UMPIRE and not game.position.finished:
        for other in game.ruleset.controls(game, sender):
            moves = (form for form in _forms_for(game, other, depth) if not _kind(game, form).any_time)
            forms += [replace(form, given=form.given | {"as": other}) for form in moves]
        for bot in game.stands_in_for(sender):
            kinds = (kind for kind in game.ruleset.in_order.values() if kind.at_the_table)
            battles = (form for form in derived_forms(game, kinds, bot, depth) if not form.closed)
            forms += [replace(form, given=form.given | {"as": bot}) for form in battles]
    return sorted(forms, key=lambda form: _kind(game, form).any_time)


def _kind(game: AnyGame, form: Form) -> type[Order]:
    return game.ruleset.order_types[form.order]


def _forms_for(game: AnyGame, by: str, depth: int) -> list[Form]:
    written = [_timed(game, by, form) for form in undeclared_forms(game, by)]
    forms = [form for form in written if form]
    taken = {form.order for form in forms}
    kinds = [kind for name, kind in game.ruleset.in_order.items() if name not in taken]
    return forms + list(derived_forms(game, kinds, by, depth))


def derived_forms(game: AnyGame, kinds: Iterable[type[Order]], by: str, depth: int = WHOLE) -> Iterator[Form]:
    """The forms of these orders, as far as this sender may give them."""
    for kind in kinds:
        if not (is_declared(kind) and _may_give(game, kind, by)):
            continue
        for bare in kind.forms(game, by):
            form = _timed(game, by, bare)
            if form and form.closed:  # it is not the moment for any of them
                yield Form(form.order, kind.heading, closed=form.closed)
                break
            if form:
                yield _with_spoken(game, kind, fill_out(game, kind, by, form, depth))


def _with_spoken(game: AnyGame, kind: type[Order], form: Form) -> Form:
    """So that a desk without the engine reads an order back in the same words."""
    if not has_own_words(kind):
        return form
    spoken: dict[str, dict[str, str]] = {}
    said = always_said(kind)
    unset = [
        (name, None) for name, field in fields_of(kind).items() if name in said and field.default is None
    ]
    for name, value in (*unset, *form.given.items(), *_open_values(form.fields)):
        for item in value if isinstance(value, list | tuple) else [value]:
            words = kind.spoken(name, value if item is value else [item], game.board)
            if words:
                key = item if isinstance(item, str) else canonical(item).decode()
                spoken.setdefault(name, {})[key] = words
    return replace(form, spoken=spoken)


def _open_values(fields: Iterable[Field]) -> Iterator[tuple[str, Json]]:
    for field in fields:
        for choice in (choice for choice in field.choices if not choice.closed):
            yield field.name, [choice.value] if field.kind == "many" else choice.value
            yield from _open_values(choice.fields)


def next_field(game: AnyGame, sender: str, unfinished: Answers) -> Form:
    """The form of an unfinished order, with the candidates for what comes next."""
    name = str(unfinished.get("order"))
    by = unfinished.get("as", sender)
    kind = game.ruleset.order_types.get(name)
    if kind is None:
        return Form(name, "", closed="There is no such order in this game.")
    if not is_declared(kind):
        return Form(name, "", closed="This order is filled in on its whole form.")
    answers = {key: value for key, value in unfinished.items() if key != "order"}
    allowed = may_speak_for(game, sender, by, kind) and _may_give(game, kind, by)
    form = _timed(game, by, Form(name, kind.heading, answers)) if allowed else None
    if form is None:
        return Form(name, kind.heading, closed="This order is not yours to give now.")
    if form.closed:
        return form
    given = _narrowing(game, kind, by, answers) | answers
    return fill_out(game, kind, by, replace(form, given=given), depth=1)


def _narrowing(game: AnyGame, kind: type[Order], by: str, answers: Answers) -> dict[str, Json]:
    """What the form that these answers began on was given, if only one form fits them."""
    givens = (form.given for form in kind.forms(game, by))
    fitting = [given for given in givens if fields_given(kind, given).items() <= answers.items()]
    return fitting[0] if len(fitting) == 1 else {}


def _may_give(game: AnyGame, kind: type[Order], by: str) -> bool:
    if game.position.finished and not kind.any_time:
        return False
    return {"anyone": True, "umpire": by == UMPIRE, "factions": by in game.board.seats}[kind.senders]


def _timed(game: AnyGame, by: str, form: Form) -> Form | None:
    kind = _kind(game, form)
    if kind.any_time:
        return form
    offered = game.ruleset.pace.offer(game, by, form)
    if offered and game.position.paused and kind.senders != "umpire":
        return replace(offered, closed=PAUSED)
    return offered


def taken_up(game: AnyGame, sender: str) -> tuple[str, ...]:
    """The factions that a stand-in plays. It is told whatever they are."""
    return tuple(game.ruleset.controls(game, sender)) if sender in game.settings.stand_in_seats else ()


def side_of(game: AnyGame, sender: str) -> str:
    """The sender itself, unless it is a stand-in who has taken up a faction."""
    return next(iter(taken_up(game, sender)), sender)
