"""Lists the verdicts for the site, since the desk is a static page and cannot ask GitHub."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime

import msgspec

from campaigner.commands.check import Checker, Finding
from campaigner.core.data import Json, fields_of, unwrap
from campaigner.core.orders import Order
from campaigner.core.sentences import say
from campaigner.github.api import is_transient
from campaigner.github.host import GitHub
from campaigner.github.judging import Submission, may_send, open_threads, submitted, thread_of
from campaigner.inbox.ordering import in_turn
from campaigner.inbox.sent_files import SentFile, sealed_block
from campaigner.record.proposed import ProposedFile, ProposedOrder, read_proposed
from campaigner.record.store import PROPOSED, pretty

FILES_A_SENDER = 20
BYTES_OF_ORDERS = 20_000
MOST_PROBLEMS = 5
LONGEST_TEXT = 300


def changes(host: GitHub) -> list[ProposedFile] | None:
    """The entries that would change, or None if the list stands. A removal leaves an empty list."""
    stored = [_gist(each) for each in read_proposed(host.record.store)]
    fresh = _listed(host)
    if list(map(_gist, fresh)) == stored:
        return None
    return [each for each in fresh if _gist(each) not in stored]


def save(host: GitHub, reword: bool) -> None:
    """`reword` brings the wording up to date even if no verdict has changed."""
    store = host.record.store
    fresh = _listed(host)
    if reword or list(map(_gist, fresh)) != list(map(_gist, read_proposed(store))):
        store.replace(PROPOSED, pretty(fresh) if fresh else None)


def _gist(entry: ProposedFile) -> tuple[object, ...]:
    """Without the wording, which may name a time or a sum that moves by the hour."""
    refused = [order.line for order in entry.orders if order.problems]
    return entry.file, entry.digest, entry.thread, entry.sent, entry.state, entry.merged, refused


def _listed(host: GitHub) -> list[ProposedFile]:
    found = list(_merged(host))
    for thread in open_threads(host):
        try:
            found += [entry for submission in submitted(host, thread) for entry in _open(submission)]
        except Exception as error:  # the sweep reports it, and it costs no other file its place
            if is_transient(error):
                raise
    found.sort(key=_in_turn)
    by_sender = defaultdict(list)
    for entry in found:
        by_sender[entry.sender].append(entry)
    return sorted((entry for own in by_sender.values() for entry in own[-FILES_A_SENDER:]), key=_in_turn)


def _in_turn(entry: ProposedFile) -> tuple[datetime, int, str]:
    return entry.sent, entry.thread, entry.file


def _open(submission: Submission) -> Iterator[ProposedFile]:
    host = submission.host
    proposal = submission.proposal
    for edit in submission.files[:FILES_A_SENDER]:
        verdict = submission.verdict
        of_files, of_orders = proposal.judged(host.inbox)
        entry = _entry(host, proposal.sent_file(edit), submission.thread, submission.sent, of_orders)
        entry.state = verdict.state
        whole = of_files if entry.orders else [*of_files, *of_orders]
        entry.problems = _problems(finding for finding in whole if finding.file == edit.path)
        if any(finding.faults and finding.file != edit.path for finding in verdict.findings):
            entry.problems.append("another file that was sent with this one has a problem")
        yield entry


def _merged(host: GitHub) -> Iterator[ProposedFile]:
    """Files that wait for the clock. If they left the list, the desk would take them for lost."""
    sent_files = host.inbox.sent_files()
    pulls = {pull.number: pull for pull in host.threads.pulls}
    waiting = []
    for _, sent_file in sent_files:
        receipt = sent_file.receipt
        pull = pulls.get(receipt.pull_request or 0)
        if pull and may_send(host, receipt.author or "", receipt.file):
            waiting.append((sent_file, pull))
    if not waiting:
        return
    checker = Checker(host.inbox)
    findings = checker.judge(in_turn(checker.committed(sent_files), host.now), host.now)
    # It is too late to mend them, and what is still open may yet change how they fare.
    findings = [replace(finding, faults=[]) for finding in findings]
    for sent_file, pull in waiting:
        entry = _entry(host, sent_file, thread_of(pull), sent_file.receipt.sent, findings)
        entry.merged = True
        yield entry


def _entry(
    host: GitHub, sent_file: SentFile, thread: int, sent: datetime, findings: Sequence[Finding]
) -> ProposedFile:
    path = sent_file.receipt.file
    data = sent_file.data or b""
    sender = host.file_reader.sender(path)
    sealed = sealed_block(data) is not None
    own = sorted((finding for finding in findings if finding.file == path), key=lambda finding: finding.line)
    unread = sealed or not own or host.file_reader.misfiled(sent_file)
    read = [] if unread else host.file_reader.reader.read(data, path)
    orders = [
        _order(host, sender, order.written.order, finding) for order, finding in zip(read, own, strict=False)
    ]
    # Problems come first when there is not room for everything.
    while len(msgspec.json.encode(orders)) > BYTES_OF_ORDERS:
        orders = sorted(orders, key=lambda order: not order.problems)[: len(orders) // 2]
    orders.sort(key=lambda order: order.line)
    return ProposedFile(path, sender, sent_file.receipt.digest, thread, sent, "sound", sealed, [], orders)


def _order(host: GitHub, sender: str, order: Json, finding: Finding) -> ProposedOrder:
    sentence = finding.sentence
    kind = host.record.ruleset.order_types[order["order"]] if order else None
    prose = [name for name in _prose_fields(kind) if order.get(name)] if kind else []
    if prose:
        blanked = host.record.ruleset.read_order(order | dict.fromkeys(prose, "…"))
        sentence = say(blanked, blanked.as_ or sender, host.record.board)
        order = {name: value for name, value in order.items() if name not in prose}
    return ProposedOrder(finding.line, _clipped(sentence), order, _problems([finding]))


def _prose_fields(kind: type[Order]) -> list[str]:
    """Those in which a player writes freely. The umpire has not yet passed such words."""
    return [name for name, field in fields_of(kind).items() if "x-text" in unwrap(field.type)[1]]


def _problems(findings: Iterable[Finding]) -> list[str]:
    return [_clipped(fault.text) for finding in findings for fault in finding.faults][:MOST_PROBLEMS]


def _clipped(text: str) -> str:
    return text if len(text) <= LONGEST_TEXT else f"{text[:LONGEST_TEXT]}…"
