"""`roll`, on a table or a deck."""

from dataclasses import replace

from campaigner.rulebook import effects as kinds
from campaigner.rulebook.changes import naming
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.model import DiceTable, Row
from campaigner.rulebook.parts import Formula
from campaigner.rulebook.rows import row_for
from campaigner.rulebook.rules import titled
from campaigner.rulebook.run import Handlers, Run
from campaigner.rulebook.tray import me_in
from campaigner.rulebook.values import Mistake


def roll(run: Run, effect: kinds.Roll, scope: Scope) -> None:
    table = run.rules.tables.get(effect.table)
    if table is None:
        raise Mistake("its table is no longer in the rulebook")
    inner = run.under(effect, scope, table.dice, effect.plus)
    who = me_in(scope)
    rolling = replace(inner, reason=titled(table.name) + (f", for {who.name}" if who else ""))
    row, result = _draw(run, table, rolling) if table.deck else _throw(run, table, effect.plus, rolling)
    text = f"{rolling.reason}: {result}."
    # That it was rolled at all may tell of a rival's secret.
    hearers = [who.id] if run.world.secret_keepers <= {who.id} else []
    run.changes.tell("table", text, hearers if inner.hushed else None, **naming(who))
    run.do(row.do, replace(inner, reason=titled(table.name)))


def _draw(run: Run, table: DiceTable, scope: Scope) -> tuple[Row, str]:
    # Secret draws have a pack of their own, or the size of a public die would count them.
    pack = f"{table.name}/secret" if scope.hushed and run.game.foggy else table.name
    drawn = run.world.kept.drawn.get(pack, ())
    if all(card.label in drawn for card in table.deck):
        drawn = ()
    left = [card for card in table.deck if card.label not in drawn]
    # Even the last card is rolled for, so that a preview, which may not know the deck, stops here.
    card = left[run.world.roll(len(left), scope) - 1]
    run.world.kept.drawn[pack] = (*drawn, card.label)
    return card, f"the card was {card.label}"


def _throw(run: Run, table: DiceTable, plus: Formula | None, scope: Scope) -> tuple[Row, str]:
    thrown = run.world.whole(table.dice, scope) if table.dice else 0
    total = thrown + (run.world.whole(plus, scope) if plus else 0)
    row = table.rows[row_for(table.rows, total)]
    return row, f"the roll was {thrown}" + (f", which made {total}" if total != thrown else "")


HANDLERS: Handlers = {kinds.Roll: roll}
