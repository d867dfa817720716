"""Checks a whole rulebook, section by section."""

import re

from campaigner.core.words import slug
from campaigner.rulebook import effects as kinds
from campaigner.rulebook.attributes import NAMES
from campaigner.rulebook.changes import MOST
from campaigner.rulebook.checking.battles import check_battles
from campaigner.rulebook.checking.counters import check_counter, check_pieces, check_teams
from campaigner.rulebook.checking.effects import EffectChecker
from campaigner.rulebook.checking.fields import check_name, check_needs
from campaigner.rulebook.checking.findings import Finding, TooLarge
from campaigner.rulebook.checking.orders import check_order, check_phase, check_ranking
from campaigner.rulebook.checking.tables import check_table
from campaigner.rulebook.checking.triggers import check_trigger
from campaigner.rulebook.checking.types import FACTIONS, ME, NUMBER, Flow, Secrecy, Setting, Site
from campaigner.rulebook.formulas import constant
from campaigner.rulebook.reader.layout import Layout
from campaigner.rulebook.rules import Rules
from campaigner.rulebook.spelling import hint
from campaigner.rulesets.kit.turn_state import TurnOptions

OPTIONS = (*TurnOptions.__struct_encode_fields__, "battles", "battle-days", "confirm-days", "answer-days")
_OF_WHOLE_GAMES = ("words", "globals", "pieces", "teams", "phases", "rounds", "days", "battles")


def check_rulebook(rules: Rules, setting: Setting, layout: Layout) -> tuple[list[Finding], list[Finding]]:
    """Its faults, and its warnings."""
    checker = EffectChecker(rules, setting, layout)
    unfinished = []
    try:
        _everything(checker)
    except TooLarge:
        unfinished = [
            (1, "there is too much to check; shorten it, or use fewer procedures inside each other")
        ]
    return checker.findings.faults() or unfinished, sorted(checker.findings.warnings)


def _everything(checker: EffectChecker) -> None:
    rules = checker.rules
    _outline(checker)
    _definitions(checker)
    for holder, counters in rules.counters.items():
        for counter in counters.values():
            check_counter(checker, holder.partition("/")[0], counter)
    check_pieces(checker)
    check_teams(checker)
    for phase in rules.book.phases:
        check_phase(checker, phase)
    for order in rules.book.orders:
        check_order(checker, order)
    for table in rules.book.tables:
        check_table(checker, table)
    after_battles = [trigger for trigger in rules.book.triggers if slug(trigger.on) == "battle"]
    for trigger in (trigger for trigger in rules.book.triggers if trigger not in after_battles):
        check_trigger(checker, trigger)
    check_battles(checker, after_battles)
    _victory(checker)
    _restrictions(checker)
    _the_unused(checker)


def _outline(checker: EffectChecker) -> None:
    book = checker.rules.book
    if checker.rules.house:
        for name in (name for name in _OF_WHOLE_GAMES if getattr(book, name)):
            line = checker.layout.line_of(book, name)
            checker.fault(line, f"house rules cannot have `{name}`, since the game has its own; leave it out")
        return
    if not (book.title or checker.layout.has_lost(book, "title")):
        checker.fault(book.line or 1, "`title` is missing; add a line `title:` with the game's name")
    if book.restrict:
        checker.fault(
            book.restrict[0].line, "`restrict` is for house rules; put these in the order's own `needs`"
        )
    if book.rounds and not book.phases:
        checker.without_rounds(book.rounds.line, "add `phases`, or give its length in `days`")
    elif book.rounds and re.fullmatch(r"0+|-\d+", book.rounds.text):
        checker.fault(book.rounds.line, "a game has at least 1 round; for no last round, leave `rounds` out")
    checker.check(book.rounds, Site({}, "`rounds`"), NUMBER)


def _definitions(checker: EffectChecker) -> None:
    for number in checker.rules.book.numbers:
        check_name(checker, number.name, number.line, (*NAMES, *OPTIONS, *checker.setting.options))
        if abs(number.value) > MOST:
            checker.fault(number.line, f"`{number.name}` is too large; keep it within a billion")
    for each in checker.rules.book.formulas:
        check_name(checker, each.name, each.line, (*NAMES, *checker.rules.numbers))
        checker.definition(each.name, each.value)


def _victory(checker: EffectChecker) -> None:
    victory = checker.rules.victory
    own = [victory.score, victory.when, *victory.ties, *victory.awards]
    if checker.rules.house and any(own):
        checker.fault(victory.line, "house rules can only add to the game's score; use `bonus` alone")
    elif victory.bonus and not checker.rules.house:
        checker.fault(victory.bonus.line, "`bonus` is for house rules; make it part of `score`")
    checker.score(victory.score or victory.bonus)
    # The end lays every secret open, so whatever only decides it may use them.
    checker.check(victory.when, Site({"me": ME}, "victory's `when`", secrets=Secrecy.RIVALS))
    goal = constant(victory.when.text) if victory.when else None
    if victory.when and goal:
        checker.warn(
            victory.when.line, f"a number by itself always holds; did you mean `me.score >= {goal}`?"
        )
    for tie in victory.ties:
        check_ranking(checker, tie, "`ties`", Secrecy.RIVALS)
    for award in victory.awards:
        want = NUMBER if checker.rules.is_measure(award.value) else FACTIONS
        check_ranking(checker, award.value, "an award", Secrecy.RIVALS, want)


def _restrictions(checker: EffectChecker) -> None:
    orders = checker.setting.orders
    for each in checker.rules.book.restrict if checker.rules.house else ():
        if each.order in orders:
            check_needs(checker, each.needs, Site(orders[each.order] | {"me": ME}, "", secrets=Secrecy.OWN))
        else:
            checker.fault(each.line, f"this game has no order `{each.order}`; {hint(each.order, orders)}")


def _the_unused(checker: EffectChecker) -> None:
    """The umpire may still call them with `apply`, with any names."""
    for table in checker.rules.book.tables:
        if ("table", table.name) not in checker.called:
            checker.roll(kinds.Roll(table.name, line=table.line), Flow({}, open=True))
    for procedure in checker.rules.book.procedures:
        if any(isinstance(each, kinds.Use) and each.procedure == procedure.name for each in procedure.do):
            checker.warn(
                procedure.line, f"`{procedure.name}` uses itself without end; put that `use` under an `if`"
            )
        if ("procedure", procedure.name) not in checker.called:
            checker.use(kinds.Use(procedure.name, line=procedure.line), Flow({}, open=True))
