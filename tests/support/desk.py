"""Finds a moment at which each of a game's orders is open, and works the order desk as a player would."""

from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path
from random import Random
from unittest import mock
from uuid import uuid4

import msgspec
from msgspec.structs import replace

from campaigner.bots.match import Match, SeededDice, bot_settings
from campaigner.core.forms import Form
from campaigner.core.game import Game
from campaigner.core.inputs import Opening, Receipt
from campaigner.core.judge import take
from campaigner.core.position import Lock, Position
from campaigner.core.settings import UMPIRE, Person
from campaigner.core.sight import choices, look, veil, view
from campaigner.publish.build import build
from campaigner.publish.desk import files
from campaigner.publish.desk_data import describe
from campaigner.record.letters import Arrival, Sorter
from campaigner.rulesets.kit.bots import legal
from campaigner.trust.secret import Keyring, Secret
from support.campaigns import Campaign

SECRET = Secret.generate()
REPOSITORY = "example/campaign"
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
        return look(self.ruleset, veil(self.ruleset, self.position, viewer), viewer)

    def offer(self, sender):
        """What a player's dispatch would hold. The umpire has none, and makes do with what is public."""
        if sender not in self.forms:
            self.forms[sender] = choices(self.seen_by(None if sender == UMPIRE else sender), sender)
        return self.forms[sender]

    def publish(self, site, folded=()):
        public = self.seen_by(None)
        for address, content in files(describe(public, view(public), folded), self.forms):
            (site / address).write_bytes(content)

    def rulings(self, path, text):
        """What the engine makes of a file, from its bytes on."""
        position = replace(self.position.copy(), step=self.position.step + 1)
        game = Game(self.ruleset, position, fortune=SeededDice(0))
        arrival = Arrival(Receipt(path, "", position.time), text.encode())
        letters = Sorter(self.ruleset, position, Keyring([SECRET])).letters(arrival)
        return [ruling for pending, _ in letters for ruling in take(game, pending.input)]


class Scout(Match):
    """A bots' game that looks at each visitor's forms, and the umpire's, before the bot acts."""

    def __init__(self, ruleset, seed=1, wanted=(), options=None, **changes):
        settings = replace(bot_settings(ruleset, options or {}), repository=REPOSITORY, **changes)
        super().__init__(
            ruleset, Opening("desk", settings, Lock(SECRET.recipient, "")), SeededDice(seed), seed
        )
        self.wanted, self.scenes, self.tried = wanted, [], {}

    def opened_up(self):
        list(self.course.run(self.now))
        return self.position

    def _visit(self, sender):
        self.notice(self.position, sender, UMPIRE)
        return super()._visit(sender)

    def notice(self, position, *senders):
        scene = Scene(self.ruleset, position)
        for sender in senders:
            kinds = [self.ruleset.order_types[name].senders for name in self.wanted]
            if any((kind == "umpire") == (sender == UMPIRE) for kind in kinds):
                for form in scene.offer(sender):
                    self._try(scene, sender, form)
        self.scenes += [scene] if scene.firsts else []

    def _try(self, scene, sender, form):
        """The umpire's `cancel` is always open, but has no legal answer until something is under way."""
        step = scene.position.step
        if form.closed or form.order not in self.wanted or step < self.tried.get(form.title, 0):
            return
        if (plan := plan_for(scene, sender, form)) is None:
            self.tried[form.title] = step * 1.3 + 10
        else:
            self.wanted.remove(form.order)
            scene.firsts.append((sender, form, plan))


def scenes(ruleset, games):
    """Scenes that offer every order between them, as far as these games bring them up."""
    wanted = set(ruleset.order_types)
    # Bots roll dice of their own, never pause, fill every seat and need no stand-in.
    first = Scout(ruleset, wanted=wanted)
    opened = first.opened_up()
    for dice, paused in (("chain", None), ("lotto", None), ("table", opened.time)):
        first.notice(replace(opened, settings=replace(opened.settings, dice=dice), paused=paused), UMPIRE)
    players = dict(list(opened.settings.players.items())[:-1])
    late = Scout(ruleset, wanted=wanted, players=players, stand_ins=(Person("Stand-in"),))
    late.notice(late.opened_up(), "stand-in")
    found = first.scenes + late.scenes
    for seed, options in games:
        scout = Scout(ruleset, seed, wanted, options)
        for _ in scout.play():
            if not wanted:
                break
        found += scout.scenes
    return found


# Answering a form


def answers(game, fields, rng, fullness):
    """Pairs of a field and its answer, in the order in which the desk asks."""
    for each in fields:
        offered = [choice for choice in each.choices if not choice.closed]
        if each.optional and (rng.random() > fullness or (each.choices and not offered)):
            continue
        if each.kind in ("pick", "many"):
            most = 1 if each.kind == "pick" else rng.randint(1, 2)
            chosen = rng.sample(offered, int(min(max(each.least, min(most, each.most)), len(offered))))
            yield each, chosen
            for choice in chosen:
                yield from answers(game, choice.fields, rng, fullness)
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
    sorter = Sorter(scene.ruleset, scene.position, Keyring())
    (read,) = sorter.reader.read(msgspec.json.encode(order), "order.yaml")
    game = scene.seen_by(UMPIRE)
    return not read.faults and legal(game, scene.ruleset.read_order(read.written.order), sender)


def _value(each, answer):
    if each.kind in ("pick", "many"):
        values = [choice.value for choice in answer]
        return values if each.kind == "many" else next(iter(values), None)
    return answer


def plan_for(scene, sender, form, tries=40):
    """As full an answer as the rules allow. A form cannot say that two scores must agree, so some fail."""
    rng, game = Random(form.order), scene.seen_by(None)
    for attempt in range(tries):
        plan = list(answers(game, form.fields, rng, 1 - attempt / tries))
        if form.order == "key" or is_legal(scene, sender, form, plan):
            return plan
    return None


# Working the page


def built(campaign):
    """The campaign's site, less the PNG, which takes longer than all the rest."""
    with mock.patch("campaigner.atlas.png", return_value=b""):
        build(campaign.root, campaign.root / "_site")
    return campaign.root / "_site"


def desk_site(folder, name):
    """A real site, whose desk `Scene.publish` can set to any position."""
    return built(Campaign.start(folder / name, name))


def sit(page, sender):
    """Opens a sender's desk in a freshly loaded page."""
    page.goto(f"desk/index.html?{uuid4().hex}#{sender}")
    page.locator(".desk-bar nav").wait_for()


def compose(page, scene, sender, form, plan, reseal=False):
    """The path, text and sentences of a file with this one order. `reseal` flips the choice to seal."""

    def step(each, answer):
        if each.kind in ("pick", "many"):
            answer = [[c for c in each.choices if not c.closed].index(choice) for choice in answer]
        elif each.kind == "path":
            answer = list(map(scene.seen_by(None).where, answer))
        return {"name": each.name, "kind": each.kind, "answer": answer}

    task = {
        "number": scene.offer(sender).index(form),
        "order": form.order,
        "steps": [step(*pair) for pair in plan],
        "direct": all(each.optional and form.reply for each in form.fields),
        "reseal": reseal,
    }
    return page.evaluate(Path(__file__).with_suffix(".js").read_text(encoding="utf-8"), task)
