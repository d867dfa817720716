"""Decides whether an order stands, and then carries it out, holds it or refuses it."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from msgspec import Struct, ValidationError, field
from msgspec.structs import asdict

from campaigner.core.costs import objections, perform
from campaigner.core.events import Event
from campaigner.core.game import AnyGame
from campaigner.core.inputs import KEPT_CHANNEL, OrderFile, Receipt, WrittenOrder
from campaigner.core.orders import Order, order_name
from campaigner.core.position import Held, Kept
from campaigner.core.problems import Caution, Doubt, Problem
from campaigner.core.relaying import relay_problems, relayed_time, time_sent
from campaigner.core.seats.admitting import names_put_forward, strangers
from campaigner.core.sentences import worded
from campaigner.core.settings import UMPIRE, Person
from campaigner.core.time import say_time
from campaigner.core.umpire import Grant, UmpireOrder, try_again
from campaigner.core.words import capitalised, same_file, suggest


class Ruling(Struct):
    """What became of one order."""

    line: int
    sentence: str = ""
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    deferred: bool = False
    kept: bool = False
    """Whether it is deferred to a later phase, and so has not been checked."""


def judge(game: AnyGame, order_file: OrderFile, order: Order, line: int) -> Ruling:
    by = order.as_ or order_file.sender
    unknown = strangers(game, order)
    if unknown:
        return Ruling(line, problems=unknown)
    ruling = Ruling(line, worded(game, order, by))
    for problem in list(_standing(game, order_file, order)) or game.ruleset.pace.admit(game, order, by):
        (ruling.warnings if isinstance(problem, Caution) else ruling.problems).append(problem)
    if ruling.problems:
        return ruling
    later = game.ruleset.pace.keeps(game, order)
    if later is not None:
        ruling.sentence = f"{ruling.sentence} {later}".rstrip()
        ruling.deferred = ruling.kept = True
        return ruling
    ruling.deferred = game.ruleset.pace.defers(game, order)
    for problem in objections(game, order, by):
        if isinstance(problem, Doubt) and problem.hidden and game.secrets_hidden:
            unseen = f"this depends on {problem.hidden}, which is secret; it is tested when carried out"
            ruling.warnings.append(Caution(problem.field, unseen))
        elif isinstance(problem, Caution) or (isinstance(problem, Doubt) and ruling.deferred):
            ruling.warnings.append(problem)
        else:
            ruling.problems.append(problem)
    return ruling


def sender_problems(game: AnyGame, order_file: OrderFile) -> Iterator[Problem]:
    sender = order_file.sender
    author = order_file.receipt.author
    voided = game.position.voided
    if order_file.receipt.set_aside:
        yield Problem("", order_file.receipt.set_aside)
    elif not sender:
        yield Problem("", "an order file goes in its sender's folder, as in orders/FACTION/NAME.yaml")
    elif sender not in game.board.seats and sender not in game.senders:
        yield Problem("", f"the folder orders/{sender}/ is nobody's; {suggest(sender, game.senders)}")
    elif author and not (game.settings.plays(author, sender) or game.settings.plays(author, UMPIRE)):
        yield Problem(
            "", f"{author} does not play {game.who(sender)}; use your own folder, or ask the umpire"
        )
    elif voided and any(same_file(order_file.receipt.file, name) for name in voided):
        yield Problem("", "the umpire set this file aside")
    elif order_file.sealed and _is_stale(game, order_file) and not _is_timeless(game, order_file):
        yield Problem("", "this file was sealed for a phase that is not open; seal your orders again")
        if any(written.order and written.order["order"] == "key" for written in order_file.orders):
            yield Problem("", "the key in it was not taken either; send that in an open file of its own")


def _is_stale(game: AnyGame, order_file: OrderFile) -> bool:
    """Whether a sealed file was sealed for a phase that is not open."""
    return not game.position.finished and order_file.phase != game.ruleset.pace.phase(game)


def _is_timeless(game: AnyGame, order_file: OrderFile) -> bool:
    orders = [written.order for written in order_file.orders]
    return bool(orders) and all(order and game.ruleset.pace.is_timeless(order) for order in orders)


def may_speak_for(game: AnyGame, sender: str, by: str, kind: type[Order]) -> bool:
    if sender in (by, UMPIRE) or by in game.ruleset.controls(game, sender):
        return True
    return kind.at_the_table and by in game.stands_in_for(sender)


def _standing(game: AnyGame, order_file: OrderFile, order: Order) -> Iterator[Problem]:
    """Whether this sender may give this kind of order at all."""
    sender = order_file.sender
    by = order.as_ or sender
    if by != sender and not may_speak_for(game, sender, by, type(order)):
        yield Problem("as", f"you do not control {game.who(by)}; leave `as` out")
    elif order.senders == "umpire" and by != UMPIRE:
        yield Problem("order", f"`{order_name(order)}` is the umpire's own order; ask the umpire to send it")
    elif order.senders == "factions" and by not in game.board.seats:
        how = "add `as:` with its name" if sender == UMPIRE else "a stand-in only commands in battles"
        yield Problem("order", f"`{order_name(order)}` is an order for a faction; {how}")
    if game.position.retired:
        yield from _against_the_retired(game, order_file, order)
    if order.sent:
        yield from relay_problems(game.settings, order_file, by, order.sent)
    if order_file.sealed and not order.sealable:
        yield Problem("order", f"`{order_name(order)}` must be given in the open; send it unsealed")
    if game.position.finished and not order.any_time:
        yield Problem("order", "the campaign is over; only stories and announcements are still taken")
    elif game.position.paused and _is_held_back(game, order_file, order, game.position.paused):
        yield Problem("order", "the campaign is paused; send it again when the umpire resumes")


def _is_held_back(game: AnyGame, order_file: OrderFile, order: Order, pause: datetime) -> bool:
    """An order that the pause overtook, while it waited for dice, was still sent in time."""
    is_exempt = order.any_time or order.senders == "umpire"
    return not is_exempt and time_sent(game.settings, order_file) >= pause


def _against_the_retired(game: AnyGame, order_file: OrderFile, order: Order) -> Iterator[Problem]:
    retired = game.position.retired
    if order_file.sender in retired and not order.any_time:
        yield Problem("order", "you have retired; only stories and announcements are still taken")
    elif order_file.sender == UMPIRE and order.as_ in retired and not order.any_time:
        yield Problem("as", f"{game.who(order.as_)} has retired, and gives no more orders")
    elif isinstance(order, Grant) and order.to in retired:
        yield Problem("to", f"{game.who(order.to)} has retired; to bring it back, `overturn` that step")


def take(game: AnyGame, order_file: OrderFile) -> list[Ruling]:
    """Folds a file's orders into the game."""
    game.order_file = order_file
    sender = order_file.sender
    for name in names_put_forward([order_file]) if sender == UMPIRE else ():
        game.position.newcomers = tuple(dict.fromkeys((*game.position.newcomers, name)))
    barred = list(sender_problems(game, order_file))
    if barred:
        whole = whole_file(game, order_file)
        refuse(game, whole, "", barred, public=True)
        if order_file.receipt.set_aside:
            game.events[-1].notify = tuple(dict.fromkeys((*game.events[-1].notify, UMPIRE)))
            game.ruleset.pace.mark(game, sender, "refused")
        return [Ruling(whole.line, problems=barred)]
    if order_file.sealed:
        text = f"{game.who(sender)} sent sealed orders."
        game.announce("sealed", text, factions=(sender,), details=_provenance(game, sender))
        if not _is_stale(game, order_file):
            game.ruleset.pace.mark(game, sender, "acted")
    author = order_file.receipt.author
    authors = _authors(game, sender, author) if author else ()
    return [
        _take_one(game, order_file, written, f"{game.position.step}-{nth}", authors)
        for nth, written in enumerate(order_file.orders, 1)
    ]


def take_kept(game: AnyGame, held: Held) -> None:
    """Judges an order whose phase has come, as if it had been sent just now."""
    written = WrittenOrder(held.line, held.order)
    receipt = Receipt(held.file, "", game.now, KEPT_CHANNEL)
    steps_own = game.order_file
    told = len(game.events)
    game.order_file = OrderFile(held.sender, receipt, (written,), held.sealed)
    _take_one(game, game.order_file, written, held.id, held.authors)
    game.order_file = steps_own
    for event in game.events[told:]:
        if event.prose or event.kind == "order":  # so that the umpire can `hide` it
            event.file = event.file or held.file


def whole_file(game: AnyGame, order_file: OrderFile) -> Held:
    """Stands for what a step was given, in a refusal that everyone sees."""
    sender = order_file.sender
    whole = Held(sender, sender, None, order_file.receipt.file, 1, order_file.sealed)
    whole.id = f"{game.position.step}-1"
    if not order_file.sealed:
        whole.line = order_file.orders[0].line
    if not is_private(game, sender, order_file.sealed):
        whole.order = None if order_file.sealed else order_file.orders[0].order
    return whole


def _take_one(
    game: AnyGame, order_file: OrderFile, written: WrittenOrder, id: str, authors: tuple[Person, ...]
) -> Ruling:
    written = _under_todays_rules(game, written)
    order = None if written.faults else game.ruleset.read_order(written.order)
    sender = order_file.sender
    by = order.as_ if order and order.as_ else sender
    held = Held(sender, by, written.order, order_file.receipt.file, written.line, order_file.sealed, id=id)
    if order is None:
        ruling = Ruling(written.line, problems=[Problem("", text) for text in written.faults])
    else:
        ruling = judge(game, order_file, order, written.line)
    if order is None or ruling.problems:
        if any(problem.field == "as" for problem in ruling.problems):
            held.by = held.sender  # it is no business of the faction that was named
        # Anyone can see for themselves why an unsealed file is unreadable.
        refuse(game, held, ruling.sentence, ruling.problems, public=order is None and not order_file.sealed)
        game.ruleset.pace.mark(game, by if sender == UMPIRE else sender, "refused")
        return ruling
    echo(game, held, order, ruling)
    held.authors = authors
    if ruling.kept:
        game.ruleset.pace.keep(game, Kept(**asdict(held), sentence=ruling.sentence), order)
        return ruling
    if ruling.deferred:
        game.position.held.append(held)
    else:
        told = len(game.events)
        if can_perform(game, order):
            perform(game, order, by)
        game.fates.note(held, "done", events=range(told, len(game.events)))
    if order.senders == "umpire" and not order.any_time:
        try_again(game)  # any ruling may have mended what made a step fail
    game.ruleset.pace.heard(game, by, order)
    return ruling


def _under_todays_rules(game: AnyGame, written: WrittenOrder) -> WrittenOrder:
    """A file may have been read under an edit of the rulebook that was then refused."""
    if written.faults or (game.settings.rules is None and written.order["order"] in game.ruleset.order_types):
        return written
    try:
        game.ruleset.read_order(written.order)
    except (KeyError, ValidationError):
        fault = "this does not fit the rules as they stand; write it again"
        return WrittenOrder(written.line, faults=(fault,))
    return written


def can_perform(game: AnyGame, order: Order) -> bool:
    return not (game.secrets_hidden and vars(type(order)).get("needs_secrets", True))


def _authors(game: AnyGame, sender: str, author: str) -> tuple[Person, ...]:
    """Which of a seat's several players sent a file, where the host says."""
    people = game.settings.people(sender)
    return tuple(person for person in people if person.is_login(author)) if len(people) > 1 else ()


def is_private(game: AnyGame, sender: str, sealed: bool) -> bool:
    """Whether what a sender wrote is kept from the others."""
    return (sealed or (game.foggy and sender != UMPIRE)) and not game.position.finished


def _audience(game: AnyGame, held: Held) -> tuple[str, ...] | None:
    return tuple(sorted({held.sender, held.by})) if is_private(game, held.sender, held.sealed) else None


def _provenance(game: AnyGame, by: str) -> tuple[tuple[str, str], ...]:
    """How the orders at hand came, if not straight from the faction's own player."""
    order_file = game.order_file
    if order_file is None:
        return ()
    if order_file.by_bot:
        return (("Given by", "a bot"),)
    if by != order_file.sender and by in game.stands_in_for(order_file.sender):
        return (("Given by", f"{game.who(order_file.sender)}, standing in for a bot"),)
    sent = relayed_time(game.settings, order_file)
    if sent:
        passed_on = f"says the umpire, who passed it on at {say_time(order_file.receipt.sent)}"
        return (("Sent", f"{say_time(sent)}, {passed_on}"),)
    return ()


def echo(game: AnyGame, held: Held, order: Order, ruling: Ruling | None = None) -> None:
    """Puts an order's sentence in the record, with its warnings if it has just been judged."""
    ruling = ruling or Ruling(held.line, worded(game, order, held.by))
    author = game.order_file.receipt.author if game.order_file else None
    relayed = held.by != UMPIRE and (
        held.sender == UMPIRE or (author and not game.settings.plays(author, held.sender))
    )
    reason = order.reason if isinstance(order, UmpireOrder) else None
    details = [("Relayed by", "the umpire")] if relayed else []
    details += _provenance(game, held.by)
    if ruling.warnings:
        details += [("Warning", capitalised(warning.text)) for warning in ruling.warnings]
    game.fates.note(held, "waiting", said=len(game.events))
    game.events.append(
        Event(
            "ruling" if order.senders == "umpire" else "order",
            ruling.sentence,
            _audience(game, held),
            factions=(held.by,),
            details=tuple(details),
            prose=f"{reason}\n\n{order.note}" if reason and order.note else reason or order.note or None,
            file=None if game.order_file and game.order_file.receipt.file == held.file else held.file,
        )
    )


def lapse(game: AnyGame, held: Held, text: str) -> None:
    """Tells whoever may know of an order that it will not be given."""
    game.fates.note(held, "lapsed", events=[len(game.events)])
    audience = _audience(game, held)
    game.events.append(Event("lapsed", capitalised(text), audience, (held.by,), notify=(held.sender,)))


def refuse(
    game: AnyGame, held: Held, sentence: str, problems: Sequence[Problem], public: bool = False
) -> None:
    details = [("Order", sentence)] if sentence else []
    details += [("File", f"{held.file}:{held.line}"), *(("Reason", problem.text) for problem in problems)]
    known = (held.sender,) if held.sender in game.senders else ()
    audience = None if public else _audience(game, held)
    text = f"An order from {game.who(held.sender) if known else 'an unknown sender'} was refused."
    game.fates.note(held, "refused", said=len(game.events))
    game.events.append(Event("refused", text, audience, factions=known, notify=known, details=tuple(details)))
