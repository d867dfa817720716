"""Rule cases that bring their own rulebook and map. `tests/rules/README.md` gives the format."""

import re
from itertools import pairwise

from msgspec.structs import replace
from ruamel.yaml import YAML

from campaigner.core.board import Board, Faction, Province
from campaigner.core.choices import choices
from campaigner.core.data import plain
from campaigner.core.inputs import Receipt, SettingsChange
from campaigner.core.scheduler import Pending
from campaigner.core.settings import RULES, UMPIRE
from campaigner.reading.order_files import OrderReader
from campaigner.reading.rulebooks import read_rulebook
from campaigner.reading.settings import game_of
from support.cases import CASE_KEYS, Table, play_case

_OF_PLACES = ("owner", "region", "coastal")


def load_rulebook_cases(file):
    """The first entry has the `rulebook` and the `map` of all the cases after it."""
    shared, *cases = YAML(typ="safe").load(file)
    return [{"rulebook": shared["rulebook"], "map": shared["map"], **case} for case in cases]


def board_of(sketch):
    """Each of `roads` and `sea-routes` is a chain of places, such as `ash elm oak`."""
    factions = tuple(
        Faction(id, id.title(), "#808080", playable=said.get("playable", True), traits=said)
        for id, said in sketch["factions"].items()
    )
    provinces = tuple(
        Province(
            id,
            id.replace("-", " ").title(),
            **{key: value for key, value in said.items() if key in _OF_PLACES},
            borders=_beside(id, sketch.get("roads", ())),
            sea_routes=_beside(id, sketch.get("sea-routes", ())),
            traits={key: value for key, value in said.items() if key not in _OF_PLACES},
        )
        for id, said in sketch.get("places", {}).items()
    )
    return Board(factions, provinces)


def _beside(place, chains):
    links = [link for chain in map(str.split, chains) for link in pairwise(chain)]
    return tuple(other for link in links if place in link for other in link if other != place)


def amended(rulebook, sections):
    """Sections take the place of those of the same name."""
    found = re.findall(r"^(([\w-]+):.*\n(?: .*\n)*)", rulebook + sections, re.MULTILINE)
    return "".join({name: text for text, name in found}.values())


class RulebookTable(Table):
    """Fog is on, as in a new campaign, though only a rulebook with secrets has any."""

    checks = Table.checks | {"works-out", "goes-wrong", "offers"}

    def __init__(self, rulebook, sketch, options=None, settings=None):
        self.editions = [rulebook]
        self.board = board_of(sketch)
        self.heeded = 0
        rules = self._read(rulebook)
        own = {"board": self.board, "rules": rules} | (settings or {})
        super().__init__(game_of("rulebook", self.board, rules), {"fog": True} | (options or {}), own)

    def _read(self, rulebook):
        rules, _ = read_rulebook(rulebook.encode(), RULES, self.board)
        return rules

    def edit(self, sections):
        """Gives the reasons for which it is refused."""
        self.run()
        rulebook = amended(self.editions[-1], sections)
        settings = replace(self.position.settings, rules=self._read(rulebook))
        self.scheduler.add([Pending(self.now, SettingsChange(Receipt(RULES, "", self.now), settings))])
        problems = [problem.text for step in self.run() for each in step.rulings for problem in each.problems]
        self.editions += [] if problems else [rulebook]
        self.ruleset = self.ruleset.under(self.position.settings)
        self.reader = OrderReader(self.ruleset, self.board)
        return " | ".join(problems)

    def take_step(self, step):
        later = {key: step.pop(key) for key in ("works-out", "goes-wrong", "offers") if key in step}
        if "edit" in step:
            problems = self.edit(step.pop("edit"))
            refused = step.pop("refused", None)
            assert (refused in problems) if refused else not problems, f"refused: {problems or 'no'}"
        if "apply" in step:
            step |= {"by": UMPIRE, "order": "apply", "do": step.pop("apply"), "faction": self.board.seats[0]}
        super().take_step(step)
        if "works-out" in later:
            self._check_formulas(later["works-out"])
        self._check_mistakes(later.get("goes-wrong"))
        for path, expected in later.get("offers", {}).items():
            assert self._offered(*path.split()) == expected, f"{path}: {self._offered(*path.split())}"

    def _check_formulas(self, expected):
        """The umpire has the game say each, so it is checked and worked out as any other would be."""
        told = len(self.events)
        saying = [{"say": f"= {{{formula}}}"} for formula in expected]
        super().take_step({"by": UMPIRE, "order": "apply", "do": saying, "faction": self.board.seats[0]})
        said = [event.text.removeprefix("= ") for event in self.events[told:] if event.kind == "news"]
        found = dict(zip(expected, said, strict=False))
        wrong = {
            formula: found.get(formula)
            for formula in expected
            if found.get(formula) != str(expected[formula])
        }
        assert wrong == {}, f"found {wrong}"

    def _check_mistakes(self, line_with):
        """No rule may go wrong unless the step says on which line, by some of its text."""
        mistakes = [event.text for event in self.events[self.heeded :] if event.kind == "mistake"]
        self.heeded = len(self.events)
        assert bool(mistakes) == bool(line_with), f"mistakes: {mistakes}"
        for text in mistakes:
            line = int(re.search(rf"{RULES}:(\d+):", text)[1])
            lines = [each for book in self.editions for each in book.splitlines()[line - 1 : line]]
            assert any(line_with in each for each in lines), text

    def _offered(self, sender, order, *path):
        """The path is fields and their answers by turns, and ends with a field."""
        forms = (form for form in choices(self.game(sender), sender) if form.order == order)
        fields = list(next(forms).fields)
        for name, answer in zip(path[:-1:2], path[1::2], strict=True):
            field = next(field for field in fields if field.name == name)
            fields += next(choice.fields for choice in field.choices if str(choice.value) == answer)
        field = next((field for field in fields if field.name == path[-1]), None)
        if field is None or field.kind in ("prose", "flag"):
            return field and field.kind
        if field.kind == "number":
            return f"{field.least} to {field.most}"
        if field.kind == "path":
            return plain(field.graph)
        return [choice.value for choice in field.choices if not choice.closed]


def run_rulebook_case(case):
    unknown = set(case) - CASE_KEYS - {"rulebook", "map", "with"}
    assert not unknown, f"unknown keys: {unknown}"
    rulebook = amended(case["rulebook"], case.get("with", ""))
    play_case(RulebookTable(rulebook, case["map"], case.get("options"), case.get("settings")), case)
