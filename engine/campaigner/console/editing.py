"""Checks and saves an edit of the settings or the rules. Nothing is committed that the fold would refuse."""

from dataclasses import dataclass

from campaigner.commands.check import Checker
from campaigner.console.campaign import OpenCampaign
from campaigner.core.data import Json, digest
from campaigner.core.problems import BadInput, Fault
from campaigner.inbox.host import Host
from campaigner.inbox.inbox import Inbox
from campaigner.reading.settings import files_on_disk
from campaigner.reading.text import decode
from campaigner.record.store import Store


@dataclass
class Verdict:
    faults: list[Fault]
    warnings: list[Fault]
    changes: list[str]


def text_of(campaign: OpenCampaign, name: str) -> str:
    return decode(Store(campaign.root).read(name) or b"")


def version_of(campaign: OpenCampaign, name: str) -> str:
    """A form carries this, so that it cannot undo an edit that was made since it was drawn."""
    return digest(text_of(campaign, name))[:16]


def judge(campaign: OpenCampaign, name: str, text: str) -> Verdict:
    checker = Checker(Inbox(campaign.record, campaign.git, Host()))
    now = campaign.now()
    checker.catch_up(now)
    findings = checker.settings(files_on_disk(campaign.root) | {name: text.encode()}, now, [name])
    return Verdict(
        [fault for finding in findings for fault in finding.faults],
        [fault for finding in findings for fault in finding.warnings],
        [line for finding in findings for line in finding.consequences],
    )


def save(campaign: OpenCampaign, name: str, text: str, version: str, message: str) -> None:
    def check() -> None:
        if version != version_of(campaign, name) and text != text_of(campaign, name):
            raise BadInput(
                f"{name} has been changed since this page was opened, so nothing was saved. "
                "Copy anything that you want to keep, reload the page, and make your change again."
            )
        faults = judge(campaign, name, text).faults
        if faults:
            raise BadInput(faults)

    campaign.change({name: text.encode()}, message, check)


def saved(campaign: OpenCampaign, address: str) -> Json:
    if campaign.trouble:
        return {"go": address, "said": "Saved on this computer."}
    when = "once GitHub has taken it in" if campaign.repository else "from now on"
    return {"go": address, "said": f"Saved. It counts {when}."}
