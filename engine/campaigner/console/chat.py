"""The club's chat: news to copy into it, and orders pasted from it."""

import re

from msgspec import field

from campaigner.club.digest import faction_named, private_digest, public_digest
from campaigner.club.last_digest import LastDigests
from campaigner.club.media import MEDIA, messages
from campaigner.club.pasting.chat import MAX_BYTES
from campaigner.club.pasting.plan import Choices, Plan, plan_paste
from campaigner.console.campaign import OpenCampaign
from campaigner.console.guard import HOME
from campaigner.console.routes import Call, action
from campaigner.core.data import Data, Json
from campaigner.core.problems import BadInput, Fault
from campaigner.core.words import counted
from campaigner.inbox.sent_files import ORDERS

PASTED = "the chat"
LARGEST = 2 * MAX_BYTES
"""With room for JSON's escapes, so that it is the chat's own limit that speaks."""


class News(Data):
    medium: str
    reader: str = ""
    everything: bool = False
    since: int = 0
    through: int = 0


class Chat(Data):
    text: str
    who: str = ""
    again: list[int] = field(default_factory=list)
    seen: str = ""
    """The orders that there were at the preview."""


def _last(campaign: OpenCampaign, news: News) -> tuple[str | None, LastDigests]:
    if news.medium not in MEDIA:
        raise BadInput("choose where the news is to go")
    reader = faction_named(campaign.record, news.reader) if news.reader else None
    return reader, LastDigests(campaign.root, reader, news.medium)


def digest(call: Call) -> Json:
    campaign = call.campaign
    news = call.fields(News)
    with campaign.lock:
        record = campaign.record
        reader, last = _last(campaign, news)
        since = 0 if news.everything else last.since(record.head.step)
        made = private_digest(record, since, reader) if reader else public_digest(record, since)
    return {"html": call.part("digest.html", made=made, parts=messages(made, MEDIA[news.medium]))}


def copied(call: Call) -> Json:
    """Only news that was copied counts as told. To look at it costs nothing."""
    news = call.fields(News)
    _, last = _last(call.campaign, news)
    last.note(news.since, news.through)
    return {}


def _plan(campaign: OpenCampaign, chat: Chat) -> Plan:
    pairs = (line.partition("=") for line in chat.who.splitlines() if line.strip())
    aliases = {name.strip(): faction.strip() for name, _, faction in pairs}
    if not all(aliases.values()):
        raise BadInput("under “Who is who”, write each line as NAME = FACTION")
    data = chat.text.encode(errors="replace")
    return plan_paste(campaign.record, data, PASTED, campaign.now(), Choices(aliases, chat.again))


def _orders_now(campaign: OpenCampaign) -> str:
    return campaign.git.ask("rev-parse", f"HEAD:./{ORDERS}") or ""


def _for_the_form(fault: Fault) -> Fault:
    text = re.sub(r'add --who "(.*)=(\S+)"', r"write “\1 = \2” under “Who is who”", fault.text)
    return Fault(fault.file, fault.line, text)


def preview(call: Call) -> Json:
    campaign = call.campaign
    chat = call.fields(Chat)
    campaign.keep_up()
    with campaign.lock:
        plan = _plan(campaign, chat)
        seen = _orders_now(campaign)
    plan.refused = [_for_the_form(fault) for fault in plan.refused]
    return {"html": call.part("pasted.html", plan=plan, seen=seen, again=chat.again, record=campaign.record)}


def apply(call: Call) -> Json:
    campaign = call.campaign
    chat = call.fields(Chat)
    with campaign.writing():
        if chat.seen != _orders_now(campaign):
            raise BadInput("orders have come in since this was read, perhaps these; press Read it again")
        plan = _plan(campaign, chat)
        # One commit each, since the files of one commit are folded by name and not as they came.
        for file in plan.files:
            campaign.commit({file.path: file.data}, f"Pass on orders from {file.sender}")
    campaign.move_on()
    said = f"Applied the orders in {counted(len(plan.files), 'message')}."
    if plan.refused:
        return {"said": f"{said} Mend what was not taken, and read it again: nothing will count twice."}
    return {"go": HOME, "said": said}


ROUTES = [
    action("/console/digest", digest),
    action("/console/digest/copied", copied),
    action("/console/paste", preview, LARGEST),
    action("/console/paste/apply", apply, LARGEST),
]
