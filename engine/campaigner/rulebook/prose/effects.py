"""Puts effects into words, as a list of lines, each of which may have lines under it."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, replace

from campaigner.core.game import AnyGame
from campaigner.core.words import a
from campaigner.rulebook import effects as kinds
from campaigner.rulebook.effects import Effects, parts_in
from campaigner.rulebook.formulas import DIE, target
from campaigner.rulebook.model import Procedure
from campaigner.rulebook.parts import Asked, Assignment, Definition, Formula, Loop, Need
from campaigner.rulebook.prose.names import GAME
from campaigner.rulebook.prose.phrases import NOBODY, YOU, Phrase, joined, plural, the
from campaigner.rulebook.prose.quantities import tree_of
from campaigner.rulebook.prose.speaker import Speaker
from campaigner.rulebook.rules import Rules, spaced, titled
from campaigner.rulebook.world import world_of

LONGEST_LINE = 160
PLAIN_NEED = 90
"""Characters. After a longer condition come the umpire's own words for it."""


@dataclass(frozen=True)
class Line:
    """With no capital and no full stop, since it may be joined to another."""

    text: str
    under: tuple["Line", ...] = ()

    def __str__(self) -> str:
        return f"{self.text}: ({'; '.join(map(str, self.under))})" if self.under else self.text


def leading_to(opening: str, lines: tuple[Line, ...]) -> Line:
    """`if A, B` for one plain line, and otherwise a list."""
    if len(lines) == 1 and not lines[0].under and len(opening + lines[0].text) < LONGEST_LINE:
        return Line(f"{opening}, {lines[0].text}")
    return Line(opening, lines) if lines else Line(f"{opening}, nothing happens")


def told(game: AnyGame, effects: Effects, me: str) -> str:
    """In one sentence. `me` is a faction's name, if it may be said."""
    pieces = {piece.id: Phrase(piece.name, "piece") for piece in world_of(game).pieces}
    speaker = Speaker.of(game)
    subject = the(me, "faction", "") if me else the(speaker.noun("faction"), "faction")
    return "; ".join(map(str, lines_of(speaker.adding(pieces | {"me": subject}), effects)))


def lines_of(speaker: Speaker, effects: Effects) -> tuple[Line, ...]:
    lines: list[Line] = []
    for effect in effects:
        if isinstance(effect, kinds.Let):
            for each in effect.values:
                line, name = _let(speaker, each)
                lines.append(line)
                speaker = speaker.adding({each.name: name})
        else:
            lines += _flow(speaker, effect)
    return tuple(lines)


def _let(speaker: Speaker, named: Definition) -> tuple[Line, Phrase]:
    value = speaker.value(named.value, word=True)
    if named.name == "me":
        return Line(f"in what follows, “you” means {value}"), YOU
    name = replace(speaker.local(named.name, value.kind, value.many), name=named.name)
    return Line(f"“{spaced(named.name)}” means {meaning(speaker, named.value)}"), name


def meaning(speaker: Speaker, formula: Formula) -> str:
    value = speaker.value(formula, word=True)
    if value.kind == "flag":
        return f"that {speaker.claim(formula)}"
    return f"a roll of {value}" if DIE.fullmatch(value.text) else value.text


def is_told_apart(rules: Rules, procedure: Procedure) -> bool:
    """A short procedure, or one that is used once, is told where it is used, unless it has an `about`."""
    if procedure.about:
        return True
    inner = [part for part in parts_in(procedure.do) if isinstance(part, kinds.Effect)]
    uses = sum(isinstance(part, kinds.Use) and part.procedure == procedure.name for part in rules.parts)
    return any(isinstance(part, kinds.Use) for part in inner) or not (uses == 1 or (uses and len(inner) <= 3))


def looping(speaker: Speaker, loop: Loop) -> tuple[str, Speaker]:
    """`for each of your places`, and what the loop's name is called under it."""
    items = speaker.value(loop.among)
    item = speaker.item(loop.name, items)
    noun = item.text.removeprefix("that ")
    if noun != speaker.noun(items.kind):
        opening = f"for each {noun} among {items}"
    elif items.text == f"the {speaker.noun(f'{items.kind}s')}":
        opening = f"for each {noun}"
    else:
        opening = f"for each of {items}"
    return opening, speaker.adding({loop.name: item})


def how_often(speaker: Speaker, formula: Formula) -> str:
    said = speaker.amount(formula, "time", "times").replace("times equal to", "as many times as")
    return {"1 time": "once", "2 times": "twice"}.get(said, said)


def needs_of(speaker: Speaker, needs: tuple[Need, ...]) -> tuple[Line, ...]:
    lines = []
    for need in needs:
        text = speaker.requirement(need.holds)
        if need.otherwise and len(text) > PLAIN_NEED:
            text += f" (if not: {speaker.quoted(need.otherwise)})"
        lines.append(Line(text))
    return tuple(lines)


def field_of(speaker: Speaker, asked: Asked) -> str:
    """`land (a place)`."""
    places = speaker.noun("places")
    what = {
        "faction": a(speaker.noun("faction")),
        "place": a(speaker.noun("place")),
        "places": f"a list of {places}",
        "piece": "one of your pieces",
        "path": f"a path of neighbouring {places}",
        "number": "a number",
        "yes-no": "yes or no",
        "text": "in your own words",
    }.get(asked.kind) or joined(map(spaced, asked.type), "or")
    notes = [what]
    notes += [f"at least {speaker.value(asked.least)}"] if asked.least else []
    notes += [f"at most {speaker.value(asked.most)}"] if asked.most else []
    notes += [f"entering only {speaker.value(asked.through)}"] if asked.through else []
    notes += ["for each side"] * asked.each_side + ["if you wish"] * asked.optional
    about = f"; {asked.about[0].lower()}{asked.about[1:].rstrip('.')}" if asked.about else ""
    return f"{spaced(asked.name)} ({', '.join(notes)}{about})"


def _flow(speaker: Speaker, effect: kinds.Effect) -> Iterator[Line]:
    """The effects that hold others."""
    match effect:
        case kinds.If():
            yield from _branches(speaker, effect)
        case kinds.Each():
            opening, inner = looping(speaker, effect.loop)
            yield leading_to(opening, lines_of(inner, effect.do))
        case kinds.Repeat():
            times = how_often(speaker, effect.times)
            until = f", or until {speaker.claim(effect.until)}" if effect.until else ""
            yield Line(f"this is done {times}{until}", lines_of(speaker, effect.do))
        case kinds.Pair():
            yield _pairing(speaker, effect)
        case kinds.Later():
            yield leading_to(_delay(speaker, effect), lines_of(speaker, effect.do))
        case kinds.Question():
            yield _question(speaker, effect)
        case kinds.Use(name) if not is_told_apart(speaker.rules, speaker.rules.procedures[name]):
            yield from lines_of(speaker, speaker.rules.procedures[name].do)
        case kinds.Change():
            yield from map(Line, _changes(speaker, effect))
        case _:
            yield Line(_on_the_map(speaker, effect) or _telling(speaker, effect))


def _branches(speaker: Speaker, effect: kinds.If) -> Iterator[Line]:
    if not effect.then:
        yield leading_to(f"if {speaker.claim(effect.test, denied=True)}", lines_of(speaker, effect.else_))
        return
    yield leading_to(f"if {speaker.claim(effect.test)}", lines_of(speaker, effect.then))
    if effect.else_:
        yield leading_to("otherwise", lines_of(speaker, effect.else_))


def _pairing(speaker: Speaker, effect: kinds.Pair) -> Line:
    items = speaker.value(effect.among)
    both = speaker.adding({"one": the("first", items.kind), "other": the("second", items.kind)})
    odd = speaker.adding({"one": the("one left over", items.kind)})
    under = []
    if effect.avoid:
        under.append(Line(f"a pair is avoided, while there is a choice, if {both.claim(effect.avoid)}"))
    under.append(leading_to("in each pair", lines_of(both, effect.do)))
    if effect.bye:
        under.append(leading_to("if the number is odd", lines_of(odd, effect.bye)))
    return Line(f"pairs are made, from the top, of {items}", tuple(under))


def _delay(speaker: Speaker, effect: kinds.Later) -> str:
    unit = "day" if effect.days else speaker.noun("round")
    return f"after {speaker.amount(effect.days or effect.rounds or Formula('1'), unit, plural(unit))}"


def _question(speaker: Speaker, effect: kinds.Question) -> Line:
    asked = speaker.value(effect.to)
    inner = speaker.asking(effect.ask).adding({} if asked.many else {"answerer": asked})
    fields = [field_of(inner, each) for each in effect.ask]
    under = [Line(f"to be given: {joined(fields)}")] if fields else []
    under += [Line(f"a condition: {need.text}") for need in needs_of(inner, effect.needs)]
    if effect.do:
        under.append(leading_to("on an answer", lines_of(inner, effect.do)))
    if effect.otherwise:
        under.append(leading_to("with no answer in time", lines_of(inner, effect.otherwise)))
    return Line(asked.does(f"is asked {speaker.quoted(effect.says)}"), tuple(under))


def _changes(speaker: Speaker, effect: kinds.Change) -> Iterator[str]:
    for assignment in effect.changes:
        path, name = target(assignment.what.text)
        whose = Formula(path) if path else effect.of
        bare = GAME if name in speaker.rules.counters["game"] else speaker.bound.get("me", YOU)
        holder = speaker.value(whose) if whose else bare
        if holder.many:
            holder = Phrase(f"each of {holder}", holder.kind)
        holder = replace(holder, text=holder.tight, loose=False)
        if isinstance(effect, kinds.Set):
            yield _setting(speaker, holder, name, assignment.value)
        else:
            yield _adding(speaker, holder, name, assignment, isinstance(effect, kinds.Take))


def _setting(speaker: Speaker, holder: Phrase, name: str, formula: Formula) -> str:
    value = speaker.value(formula, word=True)
    word = spaced(name)
    if name == "owner":
        return holder.does("is left with no owner") if value == NOBODY else value.does(f"takes {holder}")
    if name == "place" and holder.kind != "faction":
        return holder.does("leaves the map" if value == NOBODY else f"goes to {value}")
    state = speaker.state(holder, name)
    if state and value.figure in (0, 1):
        return holder.does(f"is {'now' if value.figure else 'no longer'} {state}")
    if speaker.is_countable(holder, name) and value.figure in (0, 1):
        return holder.does(f"gets {a(word)}" if value.figure else f"loses any {word}")
    changed = speaker.dot(holder, name)
    return f"{changed.roster} becomes {value}" if changed.roster else changed.does(f"becomes {value}")


def _adding(speaker: Speaker, holder: Phrase, name: str, assignment: Assignment, taken: bool) -> str:
    changed = speaker.dot(holder, name)
    if changed.roster:
        verb = "comes off" if taken else "joins"
        item = speaker.value(assignment.value, word=True)
        return replace(item, text=item.tight).does(f"{verb} {changed.roster}")
    formula = assignment.value
    tree = tree_of(formula, speaker)
    if isinstance(tree, ast.UnaryOp) and isinstance(tree.op, ast.USub):
        formula = Formula(formula.text.strip()[1:])
        taken = not taken
    if holder.kind == "game":
        return changed.does(f"{'falls' if taken else 'rises'} by {speaker.value(formula)}")
    word = speaker.called(holder, name)
    amount = speaker.amount(formula, word, plural(word) if speaker.is_countable(holder, name) else word)
    return holder.does(f"{'loses' if taken else 'gains'} {amount}")


def _on_the_map(speaker: Speaker, effect: kinds.Effect) -> str | None:
    value = speaker.value
    match effect:
        case kinds.Pay():
            sums = joined(speaker.amount(each.value, spaced(each.name)) for each in effect.amounts)
            return _or_bank(value(effect.from_)).does(f"pays {_or_bank(value(effect.to))} {sums}")
        case kinds.Raise():
            kind = value(effect.kind, word=True)
            what = f"a piece of {kind}" if kind.text.startswith("the ") else a(kind.text)
            return value(effect.for_).does(f"raises {what}{f' in {value(effect.at)}' if effect.at else ''}")
        case kinds.Remove():
            return value(effect.piece).does("is removed")
        case kinds.Move():
            way = value(effect.along)
            path = f"the {spaced(way.name)}" if way.name and not way.holder else way
            route = f"along {path}" if way.many else f"to {way}"
            return value(effect.piece).does(f"moves {route}")
        case kinds.Fight():
            return _fight(speaker, effect)
    return None


def _or_bank(party: Phrase) -> Phrase:
    return Phrase("the bank") if party == NOBODY else party


def _fight(speaker: Speaker, effect: kinds.Fight) -> str:
    defender = speaker.value(effect.defender)
    text = f"attacks {'the independents' if defender == NOBODY else defender.tight} in a battle"
    text += f" for {speaker.value(effect.at)}" if effect.at else ""
    text += f", with help from {speaker.value(effect.helpers)}" if effect.helpers else ""
    terms = [f"the {spaced(each.name)} is {speaker.value(each.value, word=True)}" for each in effect.with_]
    return speaker.value(effect.attacker).does(text + (f", in which {joined(terms)}" if terms else ""))


def _telling(speaker: Speaker, effect: kinds.Effect) -> str:
    match effect:
        case kinds.Roll():
            table = speaker.rules.tables.get(effect.table)
            if table and table.deck:
                return f"a card is drawn from the deck “{titled(effect.table)}”"
            plus = f", adding {speaker.value(effect.plus)}" if effect.plus else ""
            return f"there is a roll on the table “{titled(effect.table)}”{plus}"
        case kinds.Use():
            return f"the steps under “{titled(effect.procedure)}” are followed"
        case kinds.Say():
            return f"the chronicle says {speaker.quoted(effect.text)}"
        case kinds.Tell():
            return speaker.value(effect.to).does(f"is told {speaker.quoted(effect.text)}")
        case kinds.Job():
            return f"the umpire sees to this: {speaker.quoted(effect.text)}"
        case kinds.Out():
            return speaker.value(effect.faction).does("is out of the campaign")
        case kinds.End():
            return f"the campaign ends, and {speaker.value(effect.winners).does('wins')}"
    raise NotImplementedError(effect.tag)
