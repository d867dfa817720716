"""A game played in memory and written down without git, with a key for every sender."""

from datetime import timedelta

from campaigner.bots.match import bot_settings
from campaigner.commands.init import opening
from campaigner.core.data import plain
from campaigner.core.fold import next_due, open_game
from campaigner.core.game import Game
from campaigner.core.inputs import OrderFile, Receipt, WrittenOrder
from campaigner.core.scheduler import Pending, Scheduler
from campaigner.publish.hiding import EventFilter
from campaigner.publish.pictures import PictureStore
from campaigner.publish.sent import Sent
from campaigner.record.campaign import Record
from campaigner.record.dispatches import open_dispatch
from campaigner.record.steps import StepRecorder
from campaigner.record.store import Store
from campaigner.record.writer import Writer
from campaigner.trust.dice_sources import LiveDice
from campaigner.trust.secret import Keyring, Secret


class Written:
    def __init__(self, root, ruleset, settings=None, **options):
        self.root = root
        self.ruleset = ruleset
        self.keyring = Keyring([Secret("the umpire of a test")])
        settings = settings or bot_settings(ruleset, options)
        opened = open_game(ruleset, opening(settings, self.keyring.secrets[0]))
        self.scheduler = Scheduler(ruleset, opened.position, LiveDice(self.keyring), careful=True)
        self.writer = Writer(Store(root), StepRecorder(ruleset, self.keyring), [], [])
        self.writer.add(opened)
        self.now = settings.start
        self.files = 0
        self.keys = {}
        self.wait()

    @property
    def game(self):
        return Game(self.ruleset, self.scheduler.position)

    def wait(self, until=None):
        self.now = until or self.now + timedelta(minutes=1)
        outcomes = list(self.scheduler.run(self.now))
        for outcome in outcomes:
            self.writer.add(outcome)
        return outcomes

    def close_phase(self):
        return self.wait(next_due(self.scheduler.position))

    def send(self, sender, *orders, sealed=False, phase=None):
        """All on one line, as in a list in square brackets. Returns the file's name."""
        self.files += 1
        receipt = Receipt(f"orders/{sender}/{self.files}.yaml", f"digest {self.files}", self.now)
        written = tuple(WrittenOrder(1, plain(order)) for order in orders)
        phase = phase or self.ruleset.pace.phase(self.game)
        for part in [written] if sealed else [(one,) for one in written]:
            given = OrderFile(sender, receipt, part, sealed, phase if sealed else None)
            self.scheduler.add([Pending(self.now, given)])
        self.wait()
        return receipt.file

    def give_keys(self, *senders):
        for sender in senders:
            self.keys[sender] = Secret(f"the key of {sender}")
            self.send(sender, {"order": "key", "key": self.keys[sender].recipient})

    def record(self):
        if self.writer.position is not None:
            self.writer.close()
            self.writer.position = None
        return Record(self.root)

    def dispatch(self, sender):
        return open_dispatch(self.record(), sender, [self.keys[sender]])

    def published(self, sender):
        """What the site would give as `desk/sent/SENDER.json`."""
        record = self.record()
        event_filter = EventFilter(record.position.hidden_files, PictureStore(self.root, self.root))
        sent = Sent(event_filter)
        for step, public in record.history():
            events = [shown.event for shown in event_filter.passages(step)]
            sent.add(step, events, public["position"], public["view"])
        return plain(sent.of(sender, record.position, chronicle=()))

    def orders(self, sender):
        """As the desk merges them, but for keys."""
        reports = self.published(sender)["reports"]
        if sender in self.keys:
            reports += [plain(report) for item in self.dispatch(sender).news for report in item.reports]
        merged = {}
        for report in sorted(reports, key=lambda report: report["step"]):
            merged[report["id"]] = merged.get(report["id"], {}) | {"lines": []} | report
        return [order for order in merged.values() if "a new key" not in order.get("sentence", "")]
