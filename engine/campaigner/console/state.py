"""All that a running console holds. None of it outlives the process."""

from itertools import count
from pathlib import Path

from campaigner.console.campaign import OpenCampaign
from campaigner.console.jobs import Jobs
from campaigner.core.words import slug
from campaigner.record.store import HEAD


def is_campaign(folder: Path) -> bool:
    return (folder / HEAD).is_file()


def unused_folder(parent: Path, title: str, untitled: str) -> Path:
    name = slug(title)[:60] or untitled
    folders = (parent / (f"{name}-{number}" if number > 1 else name) for number in count(1))
    return next(folder for folder in folders if not folder.exists())


class Console:
    def __init__(self, folder: Path, scratch: Path) -> None:
        folder = folder.resolve()
        self.scratch = scratch
        """A folder that is removed when the console stops."""
        self.home = folder.parent if is_campaign(folder) else folder
        """Where new campaigns go, each in a folder of its own."""
        self.jobs = Jobs()
        self.campaign = OpenCampaign(folder) if is_campaign(folder) else None

    def open(self, root: Path) -> OpenCampaign:
        root = root.resolve()
        if self.campaign is None or self.campaign.root != root:
            self.campaign = OpenCampaign(root)
        return self.campaign

    def new_folder(self, title: str) -> Path:
        return unused_folder(self.home, title, "campaign")
