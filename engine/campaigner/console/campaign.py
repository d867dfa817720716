"""The campaign that the console has open."""

from pathlib import Path

from campaigner.record.campaign import Record


class OpenCampaign:
    def __init__(self, root: Path) -> None:
        self.root = root

    @property
    def record(self) -> Record:
        return Record(self.root)
