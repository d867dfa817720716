"""Applies an edit of the settings, from its own step on."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from msgspec.structs import replace

from campaigner.core.data import Json, plain
from campaigner.core.game import AnyGame
from campaigner.core.inputs import SettingsChange
from campaigner.core.ledger import BANK
from campaigner.core.position import HeldT, Position, Timer
from campaigner.core.problems import Problem
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.settings import RULES, UMPIRE, Person, Settings
from campaigner.core.time import days_after, say_time
from campaigner.core.umpire import try_again
from campaigner.core.words import listed


def fixed_settings(
    ruleset: AnyRuleset, old: Settings, new: Settings, now: datetime, has_begun: bool = True
) -> Iterator[Problem]:
    """The changes that cannot apply mid-game."""
    before = plain(old)
    after = plain(new)
    for key in ("ruleset", "start") if has_begun else ("ruleset",):
        if before[key] != after[key]:
            yield Problem(key, f"`{key}` cannot change once the campaign has begun; put back {before[key]}")
    if old.ruleset != new.ruleset:
        return
    # A slip in the year would otherwise end the game and publish its secret, for good.
    if new.end != old.end and (end := _end(ruleset, new)) and end < now:
        yield Problem("end", f"{say_time(end)} has passed; give a later date, or send the order `end`")
    was = ruleset.terms(old)
    wanted = ruleset.terms(new)
    before = plain(was.options)
    after = plain(wanted.options)
    for key in ruleset.options.fixed:
        if before[key] != after[key]:
            put_back = str(before[key]).lower()
            yield Problem(f"options.{key}", f"`{key}` cannot change once play has begun; put back {put_back}")
    if (was.board.seats, set(was.board.province)) != (wanted.board.seats, set(wanted.board.province)):
        yield Problem("", "the map's factions and provinces cannot change once play has begun; put them back")


def objections(
    ruleset: AnyRuleset, old: Settings, change: SettingsChange, has_begun: bool = True
) -> list[Problem]:
    author = change.receipt.author
    if change.receipt.set_aside:
        return [Problem("", change.receipt.set_aside)]
    if author and not old.plays(author, UMPIRE):
        return [Problem("", f"{author} is not an umpire, so may not change the settings; revert the change")]
    if change.settings is None:
        return [Problem("", fault) for fault in change.faults]
    return list(fixed_settings(ruleset, old, change.settings, change.receipt.sent, has_begun))


def rulebook_problems(game: AnyGame, new: Settings) -> list[Problem]:
    """What an edit of the rulebook cannot carry over, as the game stands."""
    rulebooks = game.ruleset.rulebooks
    return list(rulebooks.objections(game, new)) if rulebooks and new.rules != game.settings.rules else []


def amend(game: AnyGame, change: SettingsChange) -> list[Problem]:
    old = game.settings
    new = change.settings
    moves_start = new is not None and new.start != old.start
    has_begun = not moves_start or game.mender is None or game.mender.has_orders(game)
    problems = objections(game.ruleset, old, change, has_begun) or rulebook_problems(game, new or old)
    if new and new.dice == "chain" and not game.position.lock.has_secret:
        problems.append(Problem("dice", "`chain` dice need a secret; store one, and send `rekey` first"))
    if new is None or problems:
        details = tuple(("Reason", problem.text) for problem in problems)
        text = "A change of settings was refused, and the old settings stand."
        if all(problem.text.startswith(f"{RULES}:") for problem in problems):
            text = "A change of the rules was refused, and the old rules stand."
        game.announce("refused", text, details=details, notify=(UMPIRE,))
        return problems
    _announce(game, old, new)
    if moves_start:
        _open_again(game, new, max(new.start, change.receipt.sent))
    else:
        adopt(game, new)
        try_again(game)
    return []


def set_up(game: AnyGame) -> None:
    set_end(game)
    game.position.state = game.ruleset.setup(game)
    for part in game.ruleset.parts:
        part.begin(game)


def _open_again(game: AnyGame, new: Settings, start: datetime) -> None:
    """Nothing has been ordered, so all that hangs on the start is made afresh. Spent dice stay spent."""
    position = game.position
    for unit, accounts in sorted(position.balances.items()):
        for account in sorted(accounts.keys() - {BANK}):
            game.pay(account, BANK, accounts[account], "a new start", unit)
    fresh = Position(position.id, position.step, start, new, position.lock, balances=position.balances)
    fresh.rolled = position.rolled
    for name in fresh.__struct_fields__:
        setattr(position, name, getattr(fresh, name))
    game.now = game.settled = start
    game.read_settings()
    game.announce("opening", f"The campaign was set up again, to open on {say_time(start)}.", headline=True)
    set_up(game)


def adopt(game: AnyGame, new: Settings) -> None:
    """Carries a game over to settings against which there is no objection."""
    old = game.settings
    ruleset = game.ruleset
    game.position.settings = new
    game.read_settings()
    if ruleset.rulebooks and new.rules != old.rules:
        ruleset.rulebooks.carry_over(game, ruleset)
    if new.end != old.end and not game.position.finished:
        set_end(game, _put_off_by(game, old))
    for faction in list(game.position.keys):
        if any(_has_left(person, new.people(faction)) for person in old.people(faction)):
            del game.position.keys[faction]  # whoever left must not go on reading dispatches
    for seat in game.board.seats:
        if old.people(seat) != new.people(seat):
            _change_hands(game, seat, old.people(seat))


def _announce(game: AnyGame, old: Settings, new: Settings) -> None:
    changes = tuple(_changes(_outline(game, old), _outline(game, new)))
    rulebooks = game.ruleset.rulebooks
    if rulebooks is None or old.rules == new.rules:
        game.announce("settings", "The umpire changed the settings.", details=changes)
        return
    edits = tuple(rulebooks.differences(old, new))
    deed = "changed the rules" if edits else "tidied the rulebook, and changed no rule"
    game.announce(
        "rules", f"The umpire {deed}.", headline=bool(edits), details=(*edits, *changes), file=RULES
    )


def _change_hands(game: AnyGame, seat: str, before: tuple[Person, ...]) -> None:
    """Drops the waiting orders of players who have left."""
    seated = game.settings.people(seat)
    position = game.position

    def still_owned(orders: list[HeldT]) -> Iterator[HeldT]:
        for held in orders:
            authors = (held.authors or before) if held.sender == seat else ()
            if not authors:
                yield held
            elif not all(_has_left(person, seated) for person in authors):
                yield replace(held, authors=authors)

    waiting = len(position.unsettled)
    position.held = list(still_owned(position.held))
    position.ahead = list(still_owned(position.ahead))
    dropped = len(position.unsettled) < waiting
    if game.foggy:  # whether any orders were waiting is itself a secret
        dropped = game.ruleset.pace.phase(game) is not None and any(_has_left(p, seated) for p in before)
    if dropped and not game.position.finished:
        text = f"A player left {game.who(seat)}. Any orders of theirs that were waiting have been dropped."
        game.announce("seat", text, factions=(seat,), notify=(seat,))
        game.ruleset.pace.reopen(game, seat)


def _has_left(person: Person, seated: tuple[Person, ...]) -> bool:
    """Giving a login a name, or a name a login, replaces nobody."""
    if person.github:
        return not any(other.is_login(person.github) for other in seated)
    return all(other.name != person.name for other in seated)


def _end(ruleset: AnyRuleset, settings: Settings) -> datetime | None:
    if settings.end:
        return settings.end
    days = ruleset.days(ruleset.terms(settings).options)
    if days:
        return days_after(settings.start, days)
    return ruleset.default_end(settings.start) if ruleset.default_end else None


def _put_off_by(game: AnyGame, settings: Settings) -> timedelta:
    """What pauses, rewinds and extensions have added to the end that these settings give."""
    written = _end(game.ruleset, settings)
    due = game.due("end")
    return due - written if due and written else timedelta()


def set_end(game: AnyGame, put_off: timedelta = timedelta()) -> None:
    end = _end(game.ruleset, game.settings)
    timers = game.position.timers
    if end and "end" in timers:  # not by `set_timer`, which would take off the days of a pause under way
        timers["end"] = Timer(end + put_off, timers["end"].serial)
    elif end:
        game.set_timer("end", end)
    else:
        game.stop_timer("end")


def _outline(game: AnyGame, settings: Settings) -> dict[str, Json]:
    seats = {sender: settings.people(sender) for sender in game.senders}
    options = game.ruleset.terms(settings).options
    # A rulebook's numbers are told with the rulebook, unless the campaign has its own.
    usual = plain(type(options)()) if options.from_rulebook else {}
    own = {
        name: value
        for name, value in plain(options).items()
        if name not in options.from_rulebook or value != usual[name]
    }
    outline: dict[str, Json] = plain(settings) | own
    outline |= {f"{game.who(seat)} (played by)": listed(p.called for p in seats[seat]) for seat in seats}
    told_apart = ("options", "players", "umpires", "bots", "rules")
    return {key: value for key, value in outline.items() if key not in told_apart}


def _changes(before: dict[str, Json], after: dict[str, Json]) -> Iterator[tuple[str, str]]:
    for key in sorted(before.keys() | after.keys()):
        old = before.get(key, "the default")
        new = after.get(key, "the default")
        if old != new:
            brief = all(isinstance(value, str | int | float) and len(str(value)) < 80 for value in (old, new))
            yield key, f"{old} → {new}" if brief else "changed"
