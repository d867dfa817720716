"""Many bot games at once, each checked for broken invariants."""

import statistics
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from msgspec import field, json
from msgspec.structs import asdict, replace

from campaigner.bots.length import Length, Lengths, length_of, typical
from campaigner.bots.match import DeadEnd, Match
from campaigner.bots.slow import SlowMatch
from campaigner.core.board import Board
from campaigner.core.choices import choices
from campaigner.core.common import COMMON_ORDERS
from campaigner.core.copying import clone, saved_and_loaded
from campaigner.core.data import Data, Json
from campaigner.core.fold import Outcome
from campaigner.core.inputs import OrderFile
from campaigner.core.ledger import Balances, holder, post
from campaigner.core.orders import order_name
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.settings import UMPIRE, StoredRules
from campaigner.core.visibility import seen_by, view, without_secrets
from campaigner.reading.settings import game_of
from campaigner.rulesets.kit.turns import Countermand, Standing

LOOK_EVERY = 50
"""Steps between trials of the views and forms, which cost more than the steps themselves."""


class Result(Data):
    seed: int
    winners: tuple[str, ...] = ()
    steps: int = 0
    days: int = 0
    orders: dict[str, int] = field(default_factory=dict)
    events: dict[str, int] = field(default_factory=dict)
    failure: str | None = None
    length: Length | None = None


class Summary(Lengths, kw_only=True):
    ruleset: str
    games: int
    finished: int
    wins: dict[str, int]
    median_steps: float
    median_days: float
    orders: dict[str, int]
    """How many of each kind stood."""
    unused: list[str]
    """Players' orders of this game that no bot gave."""
    events: dict[str, int]
    failures: list[str]


def broken(ruleset: AnyRuleset, outcome: Outcome, books: Balances) -> Iterator[str]:
    """What is impossible about a step. `books` is the ledger summed so far, and is kept up here."""
    position = outcome.position
    game = seen_by(ruleset, position, UMPIRE)
    for entry in outcome.ledger:
        post(books, entry)
    if books != position.balances:
        yield "a treasury differs from the sum of its ledger"
    for accounts in position.balances.values():
        for name, balance in accounts.items():
            if balance < 0 and holder(name) in game.board.faction:
                yield f"{name} is overdrawn"
    # Unsorted, so that the order of keys counts too.
    copy = clone(position.state)
    loaded = saved_and_loaded(position.state)
    if copy != loaded or json.encode(copy) != json.encode(loaded):
        yield "the state holds a value that is not of its declared type, so saving would change it"
    yield from ruleset.invariants(game)
    if position.step % LOOK_EVERY == 0 or position.finished:
        public = seen_by(ruleset, without_secrets(ruleset, position, None), None)
        if view(public).waiting != view(game).waiting:
            yield "who is awaited depends on hidden state"
        choices(public, game.senders[position.step // LOOK_EVERY % len(game.senders)])


def play_one(
    name: str,
    options: Mapping[str, Json],
    seed: int,
    board: Board | None = None,
    rules: StoredRules | None = None,
    *,
    thorough: bool = True,
    timed: bool = False,
) -> Result:
    """Unless it is `thorough`, only a dead end or a rule that goes wrong counts as a failure.

    If it is `timed`, the result has a length. For that, a game in turns is played again, at the deadlines.
    """
    ruleset = game_of(name, board, rules)
    match = Match.seeded(ruleset, seed, options, board, rules)
    result = _play_out(match, seed, thorough)
    if not timed or result.failure:
        return result
    if match.has_turns:
        match = SlowMatch.seeded(ruleset, seed, options, board, rules)
        failure = _play_out(match, seed, thorough=False).failure
        if failure:
            return replace(result, failure=f"played at the deadlines, {failure}")
    return replace(result, length=length_of(match))


def _play_out(match: Match, seed: int, thorough: bool) -> Result:
    orders = Counter[str]()
    events = Counter[str]()
    books: Balances = {}
    failure = None
    try:
        for outcome in match.play():
            events.update(event.kind for event in outcome.events)
            if isinstance(outcome.input, OrderFile):
                stood = zip(outcome.input.orders, outcome.rulings, strict=False)
                orders.update(written.order["order"] for written, ruling in stood if not ruling.problems)
            failure = next((event.text for event in outcome.events if event.kind == "mistake"), None)
            if thorough and not failure:
                failure = next(broken(match.ruleset, outcome, books), None)
            if failure:
                failure = f"step {outcome.position.step}: {failure}"
                break
    except DeadEnd as error:
        failure = str(error)
    except Exception as error:
        error.add_note(f"in the bots' game with seed {seed}, after step {match.position.step}")
        raise
    end = match.position
    days = (end.time - end.settings.start).days
    return Result(seed, end.winners or (), end.step, days, dict(orders), dict(events), failure)


def play_many(
    name: str,
    options: Mapping[str, Json],
    seeds: Sequence[int],
    board: Board | None = None,
    rules: StoredRules | None = None,
    *,
    timed: bool = False,
) -> Iterator[Result]:
    play = partial(play_one, name, options, board=board, rules=rules, timed=timed)
    if len(seeds) == 1:
        yield play(seeds[0])
        return
    with ProcessPoolExecutor() as pool:
        yield from pool.map(play, seeds)


def summarise(ruleset: AnyRuleset, results: Sequence[Result]) -> Summary:
    orders = sum((Counter(result.orders) for result in results), Counter[str]())
    events = sum((Counter(result.events) for result in results), Counter[str]())
    no_moves = (*COMMON_ORDERS, Standing, Countermand)
    kinds = ruleset.order_types.values()
    moves = [order_name(kind) for kind in kinds if kind.senders != "umpire" and kind not in no_moves]
    return Summary(
        ruleset=ruleset.id,
        games=len(results),
        finished=sum(result.failure is None for result in results),
        wins=dict(Counter(winner for result in results for winner in result.winners).most_common()),
        median_steps=statistics.median(result.steps for result in results),
        median_days=statistics.median(result.days for result in results),
        orders=dict(sorted(orders.items())),
        unused=sorted(name for name in moves if not orders[name]),
        events=dict(sorted(events.items())),
        failures=[f"seed {result.seed}, {result.failure}" for result in results if result.failure],
        **asdict(typical([result.length for result in results if result.length])),
    )
