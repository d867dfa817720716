"""Finds a moment at which each of a game's orders is open, and sets a desk with no engine to it."""

import re
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import islice
from pathlib import Path
from random import Random
from unittest import mock
from uuid import uuid4

import msgspec
from msgspec.structs import replace

from campaigner.bots.match import Match, bot_settings
from campaigner.core.data import plain
from campaigner.core.dice import SeededDice
from campaigner.core.forms import Form
from campaigner.core.game import Game
from campaigner.core.inputs import Opening, Receipt
from campaigner.core.judge import take
from campaigner.core.past import Mender
from campaigner.core.position import Commitment, Position, Timer
from campaigner.core.preview import open_forms
from campaigner.core.settings import UMPIRE
from campaigner.core.visibility import seen_by, view, without_secrets
from campaigner.inbox.sent_files import SentFile, SentFileReader
from campaigner.publish.desk import files
from campaigner.publish.desk_data import describe
from campaigner.rulesets.kit.bots import legal
from campaigner.trust.secret import Keyring, Secret
from support.cases import Table, load_cases, run_case
from support.desk import REPOSITORY

SECRET = Secret.generate()
LOCK = Commitment(SECRET.recipient, "")
RULES = Path(__file__).parents[1] / "rules"
STEPS_WATCHED = 30
UNLISTED = {"key", "withdraw", "countermand"}
"""The desk writes these without a form."""
WORDS = "It's “ours”: <b>all</b> of it # and\n``` more ```\n- order: end"
"""Text that would be markup, a comment, a fence or another order, if anything let it."""


@dataclass
class Scene:
    """A position, and the forms that it is the first to offer."""

    ruleset: object
    position: Position
    forms: dict[str, list[Form]] = field(default_factory=dict)
    firsts: list[tuple[str, Form, list]] = field(default_factory=list)

    def seen_by(self, viewer):
        return seen_by(self.ruleset, without_secrets(self.ruleset, self.position, viewer), viewer)

    def offer(self, sender):
        """What a player's dispatch would hold. The umpire has none, and makes do with what is public."""
        if sender not in self.forms:
            self.forms[sender] = open_forms(self.seen_by(None if sender == UMPIRE else sender), sender)
        return self.forms[sender]

    def publish(self, site):
        """A file name of no consequence is all that tells some scenes from the one before."""
        public, folded = self.seen_by(None), [f"orders/umpire/{uuid4()}.yaml"]
        for address, content in files(describe(public, view(public), folded), self.forms):
            (site / address).write_bytes(content)
        for sender in self.forms:
            (site / f"desk/sent/{sender}.json").write_text(
                '{"files": [], "reports": [], "news": []}', encoding="utf-8"
            )

    def rulings(self, path, text):
        """What the engine makes of a file, from its bytes on."""
        position = replace(self.position.copy(), step=self.position.step + 1)
        game = Game(self.ruleset, position, dice_source=SeededDice(0))
        # A scene has no record to go back over. What `rewind` and `overturn` do to one is tested apart.
        game.mender = mock.Mock(Mender, **{"objection.return_value": None, "outlook.return_value": []})
        sent_file = SentFile(Receipt(path, "", position.time), text.encode())
        order_files = SentFileReader(self.ruleset, position, Keyring([SECRET])).order_files(sent_file)
        return [ruling for pending, _ in order_files for ruling in take(game, pending.input)]


def bots_game(ruleset, **changes):
    """A game between bots that has just opened."""
    settings = replace(bot_settings(ruleset, {}), repository=REPOSITORY, **changes)
    match = Match(ruleset, Opening("desk", settings, LOCK), SeededDice(1), 1)
    list(match.scheduler.run(match.now))
    return match


class Search:
    """Gathers scenes that offer every order between them, each with a legal answer to its form."""

    def __init__(self, ruleset):
        self.ruleset = ruleset
        self.wanted = set(ruleset.order_types) - UNLISTED
        self.scenes = []
        self._watch_bots()
        self._watch_rule_cases()

    def notice(self, position, senders, written=()):
        scene = Scene(self.ruleset, position)
        for sender in dict.fromkeys(senders):
            for form in scene.offer(sender):
                is_new = form.order in self.wanted and not form.closed
                if is_new and (plan := plan_for(scene, sender, form, written)) is not None:
                    self.wanted.remove(form.order)
                    scene.firsts.append((sender, form, plan))
        self.scenes += [scene] if scene.firsts else []

    def _watch_bots(self):
        match = bots_game(self.ruleset)
        opened = match.position
        self.notice(opened, [UMPIRE])
        # Bots roll dice of their own, and never pause.
        for dice, paused in (("lotto", None), ("table", opened.time)):
            changed = replace(opened, settings=replace(opened.settings, dice=dice), paused=paused)
            self.notice(changed, [UMPIRE])
        failed = opened.timers | {"end": Timer(opened.time, 0, failed="end")}
        self.notice(replace(opened, timers=failed), [UMPIRE])
        visit = match._visit

        def look_first(sender):
            self.notice(match.position, [sender])
            return visit(sender)

        match._visit = look_first
        list(islice(match.play(), STEPS_WATCHED))

    def _watch_rule_cases(self):
        """Bots are slow to reach the rarer orders, if they ever do. The rule cases stage them."""
        send = Table.send

        def look_first(table, sender, orders):
            table.run()
            written = orders if isinstance(orders, list) else [orders]
            if self._is_wanted(str(written)):
                settings = replace(table.position.settings, dice="chain", repository=REPOSITORY)
                self.notice(
                    replace(table.position.copy(), settings=settings, lock=LOCK), [sender, UMPIRE], written
                )
            return send(table, sender, orders)

        with mock.patch.object(Table, "send", look_first):
            for file in sorted((RULES / self.ruleset.id).glob("*.yaml")):
                for case in load_cases(file) if self._is_wanted(file.read_text(encoding="utf-8")) else ():
                    if self._is_wanted(str(case)):
                        run_case(self.ruleset, case)

    def _is_wanted(self, text):
        return not self.wanted.isdisjoint(re.findall(r"order'?: '?([\w-]+)", text))


# Answering a form


def answers(game, fields, rng, fullness, model):
    """Pairs of a field and its answer, in the order in which the desk asks. Picks follow a model order."""
    for each in fields:
        offered = [choice for choice in each.choices if not choice.closed]
        if copied := [choice for choice in offered if choice.value == model.get(each.name, ...)]:
            offered = copied
        elif each.optional and (rng.random() > fullness or (each.choices and not offered)):
            continue
        if each.kind in ("pick", "many"):
            most = 1 if each.kind == "pick" else rng.randint(1, 2)
            chosen = rng.sample(offered, int(min(max(each.least, min(most, each.most)), len(offered))))
            yield each, chosen
            for choice in chosen:
                yield from answers(game, choice.fields, rng, fullness, model)
        elif each.name != "images":
            yield each, _typed(game, each, rng)


def _typed(game, each, rng):
    match each.kind:
        case "number":
            least = int(max(each.least, -3))
            return rng.randint(least, int(min(each.most, max(least, 0) + rng.choice((2, 20)))))
        case "flag":
            return True
        case "date":
            return f"{game.now + timedelta(3):%Y-%m-%d}"
        case "path":
            first = rng.choice(each.graph.get(each.start) or [None])
            left = each.most - each.step_costs.get(first, 1)
            onward = [p for p in each.graph.get(first, ()) if each.step_costs.get(p, 1) <= left]
            return [first, *onward[:1]]
    return each.example or (WORDS if each.kind == "prose" else rng.choice(("The  Long Ships", "Army 1")))


def is_legal(scene, sender, form, plan):
    order = {"order": form.order}
    for name, value in [*form.given.items(), *((each.name, _value(each, answer)) for each, answer in plan)]:
        *outer, last = name.split(".")
        holder = order
        for key in outer:
            holder = holder.setdefault(key, {})
        holder[last] = value
    file_reader = SentFileReader(scene.ruleset, scene.position, Keyring())
    (read,) = file_reader.reader.read(msgspec.json.encode(order), "order.yaml")
    game = scene.seen_by(UMPIRE)
    return not read.faults and legal(game, scene.ruleset.read_order(read.written.order), sender)


def _value(each, answer):
    if each.kind in ("pick", "many"):
        values = [choice.value for choice in answer]
        return values if each.kind == "many" else next(iter(values), None)
    return answer


def plan_for(scene, sender, form, written, tries=30):
    """As full an answer as the rules allow. A form cannot say that two scores must agree, so some fail."""
    rng, game = Random(form.order), scene.seen_by(None)
    model = next((order for order in written if order.get("order") == form.order), {})
    for attempt in range(tries + 1):
        plan = list(answers(game, form.fields, rng, 1 - attempt / tries, model))
        if is_legal(scene, sender, form, plan):
            return plan
    return None


# Working the page


def compose(player, scene, form, plan, reseal=False):
    """The file with this one order, and the same once it has been opened to change and kept as it was."""

    def step(each, answer):
        if each.kind in ("pick", "many"):
            answer = [[c for c in each.choices if not c.closed].index(choice) for choice in answer]
        elif each.kind == "path":
            answer = list(map(scene.seen_by(None).where, answer))
        return {"name": each.name, "kind": each.kind, "answer": answer}

    task = {"form": plain(form), "steps": [step(*pair) for pair in plan], "reseal": reseal}
    return player.run("compose", task)
