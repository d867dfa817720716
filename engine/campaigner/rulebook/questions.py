"""A player's answer to a question, and what follows from silence."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, ClassVar

from campaigner.core import scalars
from campaigner.core.data import Json
from campaigner.core.dice import DiceNeeded
from campaigner.core.fields import Designation, about
from campaigner.core.forms import Choice, Field, Form, pick
from campaigner.core.game import AnyGame
from campaigner.core.orders import ANY_PHASE, Order
from campaigner.core.problems import Doubt, Problem
from campaigner.core.questions import Ask
from campaigner.core.scalars import Unreadable
from campaigner.core.words import capitalised, listed
from campaigner.rulebook.asking import Asking, candidates_after
from campaigner.rulebook.evaluator import LONGEST_TEXT, Scope
from campaigner.rulebook.orders import order_subclass
from campaigner.rulebook.parts import Asked
from campaigner.rulebook.performing import carry_out
from campaigner.rulebook.rules import Rules, spaced
from campaigner.rulebook.state import OpenQuestion
from campaigner.rulebook.values import NOBODY, in_words
from campaigner.rulebook.waiting import drop_question, question_in, scope_of
from campaigner.rulebook.world import World, attribute_for, world_of


def asking_for(world: World, asked: OpenQuestion) -> Asking:
    key = (Asking, asked.id)
    if key not in world.game.memo:
        question = question_in(asked)
        world.game.memo[key] = Asking(world.rules, question.ask, question.needs)
    asking: Asking = world.game.memo[key]
    return asking


def answering(world: World, asked: OpenQuestion) -> Scope:
    """`answerer` is stored only if a formula names it, but a field that asks for a piece needs it too."""
    return scope_of(asked).adding({"answerer": world.things.factions[asked.to]})


def without_dice(world: World, asked: OpenQuestion) -> Scope:
    return replace(answering(world, asked), reason="")


def _own(world: World, by: str, id: str | None) -> OpenQuestion | None:
    """Without an id, the oldest."""
    return next((asked for asked in world.kept.questions if asked.to == by and id in (None, asked.id)), None)


class Answer(Order, kw_only=True):
    """Answers a question that the game has put to you."""

    question: Annotated[Designation | None, about("Which, if not your oldest")] = None

    heading = "Answer a question"
    sentence = "{by} will answer a question."
    phases = ANY_PHASE
    names: ClassVar[tuple[str, ...]]
    """Those of every question's fields, since one order serves for all."""

    def written(self) -> dict[str, Json]:
        values = {name: getattr(self, attribute_for(name)) for name in self.names}
        return {name: value for name, value in values.items() if value is not None}

    def given(self, asking: Asking) -> dict[str, Json]:
        written = self.written()
        return {
            each.name: _as_meant(each, written[each.name]) for each in asking.fields if each.name in written
        }

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> Iterator[Form]:
        for asked in world_of(game).kept.questions:
            if asked.to == by:
                yield cls.form(asked.says, {"question": asked.id}, reply=True)

    def worded(self, game: AnyGame, by: str) -> str | None:
        world = world_of(game)
        asked = _own(world, by, self.question)
        if asked is None:
            return None
        asking = asking_for(world, asked)
        names = asking.fill(world, self.given(asking), without_dice(world, asked)).names
        said = [
            ("" if field.name == "answer" else f"{spaced(field.name)}: ") + in_words(names[field.name])
            for field in asking.fields
            if field.name in names and field.name in self.written()
        ]
        return capitalised(f"{game.who(by)} will answer “{asked.says}”{f': {listed(said)}' if said else ''}.")

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        world = world_of(game)
        asked = _own(world, by, self.question)
        if asked is None and game.secrets_hidden and game.viewer != by:
            yield Doubt("question", "no question is in sight", hidden="what you were asked")
        elif asked is None:
            ids = [each.id for each in world.kept.questions if each.to == by]
            advice = f"yours are {listed(ids)}" if ids else "none awaits your answer"
            yield Problem("question", f"there is no such question; {advice}")
        else:
            asking = asking_for(world, asked)
            misfits = list(self._misfits(asking))
            yield from misfits or asking.problems(world, self.given(asking), without_dice(world, asked))

    def _misfits(self, asking: Asking) -> Iterator[Problem]:
        """What the types of any other order's fields would have caught."""
        wanted = [field.name for field in asking.fields]
        for name in (name for name in self.written() if name not in wanted):
            yield Problem(name, f"this question does not ask for `{name}`; it asks for {listed(wanted)}")
        given = self.given(asking)
        for field in asking.fields:
            value = given.get(field.name)
            if value is None and not field.optional:
                yield Problem(field.name, f"`{field.name}` is missing; add a line `{field.name}: …`")
            elif field.kind == "text" and value is not None and not _is_text(value):
                yield Problem(field.name, f"this will not do as a text; write up to {LONGEST_TEXT:,} letters")

    def effect(self, game: AnyGame, by: str) -> None:
        world = world_of(game)
        asked = _own(world, by, self.question)
        if asked:
            drop_question(world, asked)
            asking = asking_for(world, asked)
            scope = asking.fill(world, self.given(asking), answering(world, asked))
            carry_out(game, question_in(asked).do, scope, world.things.factions[by])

    def dry_effect(self, game: AnyGame, by: str) -> None:
        with suppress(DiceNeeded):
            self.effect(game, by)


def _as_meant(asked: Asked, value: Json) -> Json:
    """An answer is read before its question is known, so `no` may have been taken for a flag, or not."""
    if isinstance(value, bool) and asked.kind != "yes-no":
        value = in_words(value)
    if isinstance(value, list | dict | bool):
        return value
    text = "".join(letter for letter in str(value) if letter.isprintable() or letter == "\n").strip()
    with suppress(Unreadable):
        return {"yes-no": scalars.flag, "number": scalars.whole}.get(asked.kind, str)(text)
    return text


def _is_text(value: Json) -> bool:
    return isinstance(value, str) and len(value) <= LONGEST_TEXT


def time_up(game: AnyGame, id: str) -> None:
    world = world_of(game)
    asked = next(asked for asked in world.kept.questions if asked.id == id)
    drop_question(world, asked)
    game.announce("silent", f"{game.who(asked.to)} did not answer a question in time.", factions=(asked.to,))
    carry_out(game, question_in(asked).otherwise, scope_of(asked), NOBODY)


def answer_class(rules: Rules) -> type[Order]:
    """Its fields have no types, since two questions may ask for different things under one name."""
    names = rules.answer_names
    fields: list[Any] = [
        (attribute_for(name), Annotated[Any, Ask(among=_candidates(names, name))], None) for name in names
    ]
    namespace = {"__doc__": Answer.__doc__, "names": names, "asked": names, "needs_secrets": False}
    return order_subclass(Answer, "answer", fields, namespace)


def _candidates(names: tuple[str, ...], name: str) -> Any:
    def find(game: AnyGame, by: str, given: dict[str, Json]) -> Field | None:
        world = world_of(game)
        asked = _own(world, by, given["question"])
        if asked is None:
            return None
        asking = asking_for(world, asked)
        wanted = next((field for field in asking.fields if field.name == name), None)
        if wanted is None:
            return None
        # No field is required by its type. The form asks for whichever `check` says is missing.
        field = asking.field(world, wanted, asking.fill(world, given, without_dice(world, asked)))
        return yes_or_no(field) if wanted.kind == "yes-no" and not wanted.optional else field

    return candidates_after(["question", *names], find)


def yes_or_no(field: Field) -> Field:
    """An offer is better answered by a choice than by a box left empty."""
    return pick(field.name, field.label, [Choice(True, "Yes"), Choice(False, "No")])
