"""What keeps the clock from going on, and files that are on their way or went wrong."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from campaigner.core.forms import Form
from campaigner.core.game import AnyGame
from campaigner.core.time import say_time
from campaigner.core.umpire import failed_timers
from campaigner.core.words import capitalised, listed
from campaigner.publish.tray.items import Item, Remedy, from_form
from campaigner.publish.tray.lately import Lately
from campaigner.record.proposed import ProposedFile

FEEDS = {"umpire's roll": "roll", "Lotto draw": "draw", "`rekey`": "rekey"}
"""What a step may say that it waits for, and the order that gives it."""


def stoppages(game: AnyGame, forms: Sequence[Form], lately: Lately, waiting: str) -> Iterator[Item]:
    """`waiting` is what the last `advance` said of the clock."""
    failed = failed_timers(game)
    if failed:
        details = [f"Timer `{name}`: {lately.faults.get(name) or 'it failed'}." for name in failed]
        details.append("Mend its cause, or upgrade, before you try it again.")
        remedies = [from_form(form) for form in forms if form.order in ("retry", "skip")]
        text = "A step failed, and nothing of it was carried out."
        yield Item("failed", "stopped", text, details, remedies)
    if waiting:
        wanted = [order for words, order in FEEDS.items() if words in waiting]
        remedies = [from_form(form) for form in forms if form.order in wanted]
        yield Item("stuck", "stopped", waiting, remedies=remedies)
    if game.position.paused:
        text = f"The campaign has been paused since {say_time(game.position.paused)}."
        yield Item("paused", "stopped", text, remedies=[Remedy("Resume", {"order": "resume"}, form="Resume")])


def failed_files(lately: Lately) -> Iterator[Item]:
    for step, event in lately.failures:
        details = [f"{label}: {text}" for label, text in event.details]
        yield Item("set-aside", "watch", f"Step {step}: {event.text}", details)


def pull_requests(game: AnyGame, proposed: Sequence[ProposedFile]) -> Iterator[Item]:
    threads = defaultdict(list)
    for file in sorted(proposed, key=lambda file: file.sent):
        if not file.merged:
            threads[file.thread].append(file)
    repository = game.settings.repository
    for number, files in threads.items():
        senders = listed(dict.fromkeys(game.who(file.sender) for file in files))
        opening = f"Orders from {senders}, sent on {say_time(files[0].sent)} as #{number},"
        # An issue's address leads to a pull request too.
        link = repository and f"https://github.com/{repository}/issues/{number}"
        if all(file.state == "sound" for file in files):
            yield Item("pull-request", "waiting", f"{opening} are sound, and wait to be merged.", link=link)
        else:
            problems = [problem for file in files for problem in file.problems]
            problems += [problem for file in files for order in file.orders for problem in order.problems]
            text = f"{opening} have to be mended by their sender."
            yield Item("pull-request", "watch", text, list(map(capitalised, problems[:3])), link=link)
