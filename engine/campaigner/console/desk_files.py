"""The files that the desk fetches, each made from the record when it is asked for. No build is waited for."""

from functools import cached_property

from campaigner.console.campaign import OpenCampaign
from campaigner.console.past import chart_of
from campaigner.core.choices import taken_up
from campaigner.core.data import Json, plain
from campaigner.core.position import Position
from campaigner.core.preview import open_forms
from campaigner.core.problems import BadInput
from campaigner.core.settings import UMPIRE
from campaigner.core.visibility import seen_by, view, without_secrets
from campaigner.publish import badges, desk, maps, proposed
from campaigner.publish.desk_data import InConsole, describe
from campaigner.record.news import told_to
from campaigner.record.patch import exact_diff


class DeskFiles:
    """Use it under the campaign's lock."""

    def __init__(self, campaign: OpenCampaign) -> None:
        self.campaign = campaign
        self.record = campaign.record
        self.history = campaign.past.history(self.record)
        self.event_filter = self.history.event_filter

    def desk(self) -> Json:
        record = self.record
        folded = dict.fromkeys(line.file for line in record.store.folded(record.head.step))
        described = describe(record.game(), record.view, list(folded))
        described.repository = self.campaign.repository
        described.console = InConsole(self.campaign.practice_seat)
        return described

    def position(self) -> Json:
        return desk.stored_position(self.record, self.event_filter)

    def proposed(self) -> Json:
        return proposed.shown(self.record, self.event_filter)

    def spots(self) -> Json:
        return desk.spots(chart_of(self.record), self.record.board)

    def _known_to(self, sender: str) -> Position | None:
        """None without the umpire's secret."""
        record = self.record
        try:
            return without_secrets(record.ruleset, record.whole(record.keyring()), sender)
        except BadInput:
            return None

    def forms(self, sender: str) -> Json:
        """A side's are as it knows them. The umpire's are public, and the secret ones come with `own`."""
        known = None if sender == UMPIRE else self._known_to(sender)
        seen = seen_by(self.record.ruleset, known, sender) if known else None
        forms = self.record.ask_rules("the forms", lambda public: open_forms(seen or public, sender))
        return self.event_filter.unquoted(forms, "title", "hint", "closed")

    def sent(self, sender: str) -> Json:
        return self.history.sent.of(sender, self.record.position, self.history.of_faction.get(sender, ()))

    def own(self, sender: str) -> Json:
        """What the sender's dispatch would hold, once opened."""
        record = self.record
        known = self._known_to(sender)
        if known is None:
            return None
        game = seen_by(record.ruleset, known, sender)
        return {
            "faction": sender,
            "step": record.head.step,
            "position": exact_diff(record.head.position, plain(known)),
            "view": view(game),
            "choices": open_forms(game, sender) if sender == UMPIRE else None,
            "news": told_to(
                {sender, *taken_up(game, sender)}, self.campaign.past.secret(record, record.keyring())
            ),
        }

    def tray(self) -> Json:
        return desk.tray(self.record, self.forms(UMPIRE), self.history.lately, self.event_filter)

    @cached_property
    def badges(self) -> dict[str, badges.Badge]:
        found, _ = badges.find(self.record.root, self.record.board, self.event_filter.hides)
        return found

    def present_map(self) -> str:
        record = self.record
        seen = self.event_filter.unquoted(record.view, "counters", "marks", "label")
        inline = {id: badge.inline for id, badge in self.badges.items()}
        return maps.present(chart_of(record), record.board, seen, inline)
