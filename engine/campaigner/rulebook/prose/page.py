"""The rules page of a rulebook, as Markdown."""

from campaigner.core.words import a, counted
from campaigner.rulebook.formulas import ranking
from campaigner.rulebook.model import Counter, Phase
from campaigner.rulebook.orders import heading_of
from campaigner.rulebook.parts import Formula
from campaigner.rulebook.prose import VICTORY
from campaigner.rulebook.prose.battles import tell_battles
from campaigner.rulebook.prose.effects import leading_to, lines_of
from campaigner.rulebook.prose.markdown import Blocks, heading, item, sentence, text
from campaigner.rulebook.prose.orders import tell_orders, tell_restrictions
from campaigner.rulebook.prose.phrases import it, joined, the
from campaigner.rulebook.prose.speaker import Speaker
from campaigner.rulebook.prose.tables import tell_tables
from campaigner.rulebook.prose.triggers import tell_procedures, tell_terms, tell_trigger, tell_triggers
from campaigner.rulebook.rules import spaced, titled
from campaigner.rulebook.situation import BY_PLACES

_TAKEN = {
    "at-once": "Orders take effect as they arrive.",
    "together": "Everyone gives orders at the same time, and they are carried out when the phase closes.",
    "in-turn": "Each takes one turn, and ends it with “done”.",
}


def summary(speaker: Speaker) -> str:
    """Of a whole game."""
    book = speaker.rules.book
    blocks = [
        book.summary,
        *_round(speaker),
        *_things(speaker),
        *tell_orders(speaker, 2),
        *tell_battles(speaker),
        *tell_triggers(speaker, 2),
        *tell_tables(speaker, 2),
        *tell_procedures(speaker, 2),
        *tell_terms(speaker, 2),
        *_victory(speaker),
    ]
    return "\n\n".join(filter(None, blocks))


def house_summary(speaker: Speaker, level: int = 2) -> str:
    """To follow a Python game's own summary, whose chief headings are of this `level`."""
    book = speaker.rules.book
    inner = level + 1
    blocks = [heading(level, book.title or "This campaign’s house rules"), book.summary]
    blocks += [*_things(speaker, inner), *tell_orders(speaker, inner), *tell_restrictions(speaker, inner)]
    blocks += [*tell_triggers(speaker, inner), *tell_tables(speaker, inner), *tell_procedures(speaker, inner)]
    blocks += tell_terms(speaker, inner)
    if speaker.rules.victory.bonus:
        blocks += [heading(inner, "A bonus to the score"), text(scoring(speaker))]
    return "\n\n".join(filter(None, blocks))


def scoring(speaker: Speaker) -> str:
    """In one plain sentence. Of house rules, it is what they add to the game's own."""
    score = speaker.rules.victory.score
    bonus = speaker.rules.victory.bonus
    if speaker.rules.house:
        return f"You also score {speaker.amount(bonus, 'point', 'points')}." if bonus else ""
    if not _keeps_score(speaker):
        return "No score is kept."
    amount = speaker.amount(score or BY_PLACES, "point", "points")
    if amount.startswith("points equal to "):
        return f"Your score is {amount.removeprefix('points equal to ')}."
    return f"You score {amount}."


def _keeps_score(speaker: Speaker) -> bool:
    return bool(speaker.rules.victory.score or (speaker.board and speaker.board.provinces))


def _anyone(speaker: Speaker) -> Speaker:
    """For a formula that is worked out for each faction in turn."""
    return speaker.adding({"me": it("faction")})


def _best(speaker: Speaker, formula: Formula) -> str:
    """`the lowest score`."""
    way, rest = ranking(formula.text)
    measure = _anyone(speaker).value(Formula(rest)).text
    for start in ("its ", "the "):
        if measure.startswith(start):
            noun = measure.removeprefix(start).replace("number of its ", "number of ")
            kept = noun.replace(" ", "-") in speaker.rules.counters["faction"]
            degrees = ("least", "most") if kept else ("lowest", "highest")
            return f"the {degrees[way != 'lowest']} {noun}"
    return f"the {way or 'highest'} figure, counting {measure}"


# The round


def _round(speaker: Speaker) -> Blocks:
    book = speaker.rules.book
    noun = speaker.noun("round")
    if not book.phases:
        yield heading(2, "How play goes")
        yield "There are no turns. Give an order whenever you like, and it takes effect as it arrives."
        return
    yield heading(2, f"The {noun}")
    yield sentence(f"each {noun} has {'these phases, in order' if book.phases[1:] else 'one phase'}", ":")
    yield "\n".join(_phase(speaker, phase) for phase in book.phases)


def _phase(speaker: Speaker, phase: Phase) -> str:
    said = [sentence(phase.about)] if phase.about else []
    if phase.when:
        said.append(sentence(f"it is played only if {speaker.claim(phase.when)}"))
    if phase.who:
        said.append(sentence(_taking_part(speaker, phase.who)))
    said += [_TAKEN[phase.orders]] if phase.orders else _without_orders(speaker, phase)
    if phase.first:
        said.append(sentence(f"whoever has {_best(speaker, phase.first)} goes first, and ties go by lot"))
    elif phase.orders == "in-turn":
        said.append("The order of play is drawn by lot.")
    said += ["They are sealed until then."] * phase.secret
    said += [f"It allows {counted(phase.days, 'day')}."] if phase.days else []
    open_now = [heading_of(rule) for rule in speaker.rules.orders.values() if phase.name in rule.phase]
    said += [text(f"Its orders: {', '.join(open_now)}.")] if open_now else []
    own = {"as your turn begins": phase.each_turn, "if you send nothing": phase.silence}
    under = [leading_to(opening, lines_of(speaker, effects)) for opening, effects in own.items() if effects]
    for name, opening in ((phase.name, "as it opens"), (f"end-of-{phase.name}", "as it closes")):
        under += [tell_trigger(speaker, each, opening) for each in speaker.rules.triggers.get(name, ())]
    return item(f"{titled(phase.name)}.", " ".join(said), tuple(under))


def _without_orders(speaker: Speaker, phase: Phase) -> list[str]:
    if phase.name in speaker.rules.triggers or phase.about:
        return []
    return ["No orders are given. Play goes on once no battle or question is open."]


def _taking_part(speaker: Speaker, who: Formula) -> str:
    found = speaker.value(who)
    if found.many or (found.kind in ("faction", "team") and "me" not in speaker.rules.names_used([who])):
        return f"only {found.does('takes part')}"
    return f"you take part only if {speaker.claim(who)}"


# Counters, marks and pieces


def _things(speaker: Speaker, level: int = 2) -> Blocks:
    book = speaker.rules.book
    place = speaker.noun("place")
    has_map = not speaker.board or speaker.board.provinces
    owned = speaker.adding({"me": the("owner", "faction")})
    for title, counters, voice in (
        (f"What each {speaker.noun('faction')} has", book.counters, speaker),
        (f"What {a(place)} may have", book.marks if has_map else (), owned),
        ("What the whole game keeps", book.globals, speaker),
    ):
        if counters:
            yield heading(level, title)
            yield "\n".join(item(f"{titled(each.name)}.", _counter(voice, each)) for each in counters)
    if book.pieces:
        yield heading(level, "Pieces")
        yield "\n".join(_piece(owned, kind.name, kind.about, kind.counters) for kind in book.pieces)
    if book.teams:
        yield heading(level, "Teams")
        yield "A team shares its victory, and its members do not fight each other."
        names = {
            team.name: (speaker.value(Formula(each), word=True).text for each in team.factions)
            for team in book.teams
        }
        yield "\n".join(item(f"{name}:", sentence(joined(members))) for name, members in names.items())


def _piece(speaker: Speaker, name: str, about: str, counters: tuple[Counter, ...]) -> str:
    own = speaker.adding({"piece": the(spaced(name), "piece")})
    kept = ["  " + item(f"{titled(each.name)}.", _counter(own, each)) for each in counters]
    return "\n".join([item(f"{titled(name)}.", sentence(about) if about else ""), *kept])


def _counter(speaker: Speaker, counter: Counter) -> str:
    said = [counter.about] if counter.about else []
    if counter.holds:
        kind = speaker.noun(counter.holds)
        said.append(f"a list of {kind}" if counter.is_list else f"it names {a(kind)}")
    said += ["money, with a ledger"] * counter.money
    if counter.is_ and speaker.value(counter.is_).kind == "flag":
        said.append(f"it is there whenever {speaker.claim(counter.is_)}")
    elif counter.is_:
        said.append(f"it is always {speaker.value(counter.is_)}")
    facts = [f"starts at {speaker.value(counter.start, word=True)}"] if counter.start else []
    facts += [f"is never less than {speaker.value(counter.least)}"] if counter.least else []
    facts += [f"is never more than {speaker.value(counter.most)}"] if counter.most else []
    facts += [f"starts afresh each {speaker.noun('round')}"] if counter.resets else []
    facts += [f"is lost when the {speaker.noun('place')} changes hands"] * (counter.captured == "lost")
    facts += ["is secret from other players"] * counter.secret
    said += [f"it {joined(facts)}"] if facts else []
    return " ".join(map(sentence, said or ["it starts at 0"]))


# Victory


def _victory(speaker: Speaker) -> Blocks:
    book = speaker.rules.book
    victory = speaker.rules.victory
    yield heading(2, VICTORY)
    yield text(scoring(speaker))
    if victory.when:
        when = f"as {a(speaker.noun('round'))} ends" if book.phases else "at any time"
        several = "If several do, the highest score among them wins"
        yield sentence(f"you win if, {when}, {speaker.claim(victory.when)}. {several}")
    ending = "when its end date comes or the umpire ends it"
    if book.rounds:
        ending = f"after {speaker.amount(book.rounds, speaker.noun('round'), speaker.noun('rounds'))}"
    winner = ", and the highest score wins" if _keeps_score(speaker) else ""
    yield sentence(f"{'otherwise ' * bool(victory.when)}the campaign ends {ending}{winner}")
    if victory.ties:
        yield sentence(f"a tie goes to {', and then to '.join(_best(speaker, tie) for tie in victory.ties)}")
    if victory.awards:
        yield "These awards are made at the end:"
        yield "\n".join(
            item(f"{each.label}:", sentence(_award(speaker, each.value))) for each in victory.awards
        )


def _award(speaker: Speaker, formula: Formula) -> str:
    if speaker.rules.is_measure(formula):
        return f"for {_best(speaker, formula)}"
    return f"to {speaker.value(formula)}"
