"""A player's answer to a question, and what follows from silence."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Any, ClassVar

import msgspec

from campaigner.core.data import Json
from campaigner.core.dice import DiceNeeded
from campaigner.core.fields import Designation, about
from campaigner.core.forms import Choice, Field, Form, pick
from campaigner.core.game import AnyGame
from campaigner.core.orders import ANY_PHASE, Order
from campaigner.core.problems import Doubt, Problem
from campaigner.core.questions import Ask
from campaigner.core.words import capitalised, listed
from campaigner.rulebook.asking import Asking, is_required, taking
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.rules import Rules, spaced
from campaigner.rulebook.running import carry_out
from campaigner.rulebook.state import OpenQuestion
from campaigner.rulebook.values import in_words
from campaigner.rulebook.waiting import drop_question, question_in, scope_of
from campaigner.rulebook.world import World, attribute_for, world_of


def asking_for(world: World, asked: OpenQuestion) -> Asking:
    key = (Asking, asked.id)
    if key not in world.game.memo:
        question = question_in(asked)
        world.game.memo[key] = Asking(world.rules, question.ask, question.needs)
    asking: Asking = world.game.memo[key]
    return asking


def without_dice(asked: OpenQuestion) -> Scope:
    scope = scope_of(asked)
    scope.reason = ""
    return scope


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

    def given(self) -> dict[str, Json]:
        values = {name: getattr(self, attribute_for(name)) for name in self.names}
        return {name: value for name, value in values.items() if value is not None}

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
        names = asking.fill(world, self.given(), without_dice(asked)).names
        said = [
            ("" if field.name == "answer" else f"{spaced(field.name)}: ") + in_words(names[field.name])
            for field in asking.fields
            if field.name in names and (field.name in self.given() or field.kind == "yes-no")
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
            wanted = [field.name for field in asking.fields]
            for name in (name for name in self.given() if name not in wanted):
                yield Problem(name, f"this question does not ask for `{name}`; it asks for {listed(wanted)}")
            yield from asking.problems(world, self.given(), without_dice(asked))

    def effect(self, game: AnyGame, by: str) -> None:
        world = world_of(game)
        asked = _own(world, by, self.question)
        if asked:
            drop_question(world, asked)
            scope = asking_for(world, asked).fill(world, self.given(), scope_of(asked))
            carry_out(game, question_in(asked).do, scope)

    def dry_effect(self, game: AnyGame, by: str) -> None:
        with suppress(DiceNeeded):
            self.effect(game, by)


def time_up(game: AnyGame, id: str) -> None:
    world = world_of(game)
    asked = next(asked for asked in world.kept.questions if asked.id == id)
    drop_question(world, asked)
    game.announce("silent", f"{game.who(asked.to)} did not answer a question in time.", factions=(asked.to,))
    carry_out(game, question_in(asked).otherwise, scope_of(asked))


def answer_class(rules: Rules) -> type[Order]:
    """Its fields have no types, since two questions may ask for different things under one name."""
    names = rules.answer_names
    fields: list[Any] = [
        (attribute_for(name), Annotated[Any, Ask(among=_candidates(names, name), required=True)], None)
        for name in names
    ]
    namespace = {"__doc__": Answer.__doc__, "names": names, "asked": names, "needs_secrets": False}
    kind: Any = msgspec.defstruct(
        "Answer", fields, bases=(Answer,), tag="answer", kw_only=True, namespace=namespace
    )
    return kind  # type: ignore[no-any-return]


def _candidates(names: tuple[str, ...], name: str) -> Any:
    def find(game: AnyGame, by: str, given: dict[str, Json]) -> Field | None:
        world = world_of(game)
        asked = _own(world, by, given["question"])
        if asked is None:
            return None
        asking = asking_for(world, asked)
        # They are asked in their own question's order, whatever that of the class.
        unanswered = (field for field in asking.fields if given[field.name] is None)
        wanted = next((field for field in unanswered if is_required(field) or field.kind == "yes-no"), None)
        if wanted is None or wanted.name != name:
            return None
        field = asking.field(world, wanted, asking.fill(world, given, without_dice(asked)))
        return yes_or_no(field) if wanted.kind == "yes-no" else field

    return taking(["question", *names], find)


def yes_or_no(field: Field) -> Field:
    """An offer is better answered by a choice than by a box left empty."""
    return pick(field.name, field.label, [Choice(True, "Yes"), Choice(False, "No")])
