"""What the rules have put to the umpire: battles to decide, jobs, and whatever else a game asks."""

from collections.abc import Iterator, Sequence
from typing import Any

from campaigner.core.data import Json, plain
from campaigner.core.forms import Form
from campaigner.core.game import AnyGame
from campaigner.core.position import Timer
from campaigner.core.settings import RULES, UMPIRE
from campaigner.core.words import capitalised, listed
from campaigner.publish.tray.items import Item, Remedy, from_form, taken
from campaigner.publish.tray.lately import Lately
from campaigner.rulebook.job_timer import JOBS
from campaigner.rulesets.kit.battles import Battle, Battles, battles

MORE_DAYS = 7
SENDERS_OWN = ("order", "as", "phase", "for-phase", "note", "sent")


def open_battles(game: AnyGame) -> list[Battle[Any]]:
    has_battles = any(isinstance(part, Battles) for part in game.ruleset.parts)
    return battles(game) if has_battles else []


def battles_to_decide(game: AnyGame, forms: Sequence[Form], lately: Lately) -> Iterator[Item]:
    waiting = [battle for battle in open_battles(game) if battle.with_umpire]
    for battle in sorted(waiting, key=lambda battle: battle.stage != "disputed"):
        naming = battle.naming(game)
        dice = Remedy("Leave it to the dice", {"order": "decide"} | naming | {"result": "dice"})
        by_hand = [
            from_form(form, "Name the result" if form.fields[0].name == "result" else "Give the scores")
            for form in forms
            if form.order == "decide" and form.given == naming and form.fields
        ]
        if battle.report and battle.reporter:
            said = battle.report.in_full(game, battle.reporter).replace(" will report ", " reported ", 1)
            reason = lately.disputes.get(battle.id)
            details = [said, *([f"The answer was: “{reason}”"] if reason else [])]
            figures = {key: value for key, value in plain(battle.report).items() if key not in SENDERS_OWN}
            uphold = Remedy("Uphold the report", {"order": "decide"} | naming | figures)
            again = Remedy("Have it fought again", {"order": "refight"} | naming)
            remedies = [*taken(game, [uphold, again, dice]), *by_hand]
            yield Item("dispute", "waiting", f"{_title(game, battle)} is disputed.", details, remedies)
        else:
            longer = Remedy("Allow another week", extension(game, battle, MORE_DAYS))
            remedies = [*taken(game, [longer, dice]), *by_hand]
            text = f"{_title(game, battle)} was not fought in time."
            yield Item("overdue", "waiting", text, remedies=remedies)


def _title(game: AnyGame, battle: Battle[Any]) -> str:
    """A battle with no place is known by its sides already."""
    title = f"The battle {battle.at(game)}"
    sides = [game.who(commander) for commander in battle.commanders]
    return title if all(side in title for side in sides) else f"{title}, between {listed(sides)},"


def extension(game: AnyGame, battle: Battle[Any], days: int) -> Json:
    named = {"battle" if key == "province" else key: name for key, name in battle.naming(game).items()}
    return {"order": "extend"} | named | {"days": days}


def waits(game: AnyGame, forms: Sequence[Form]) -> Iterator[Item]:
    """Any other timer that waits for the umpire. A battle's and the jobs' have forms that say more."""
    told = {JOBS, *(battle.timer for battle in open_battles(game))}
    for name, timer in game.position.timers.items():
        if UMPIRE in timer.awaits and timer.what and not timer.failed and name not in told:
            remedies = [from_form(form) for form in forms if _answers(form, timer)]
            text = f"The game waits for you {timer.what}."
            yield Item("wait", "waiting", text, remedies=remedies, until=timer.at)


def _answers(form: Form, timer: Timer) -> bool:
    """`enact {proposal: 2}` answers a wait "to enact proposal 2"."""
    return {form.order, *map(str, form.given.values())} <= set(timer.what.split())


def question(form: Form) -> Item:
    """For a form by which the umpire answers the game."""
    details = [form.hint] if form.hint else []
    if "job" not in form.given:
        return Item("question", "waiting", f"{form.title}.", details, [from_form(form, "Give your answer")])
    if form.title.startswith((f"{RULES}:", "Its effects:")):
        advice = f"Mend {RULES}, and give by a ruling whatever was missed."
        text = f"The rules went wrong. {form.title}"
        return Item("mistake", "waiting", text, [advice], [from_form(form, "Close it")])
    return Item("job", "waiting", capitalised(form.title), details, [from_form(form, "Rule on it")])
