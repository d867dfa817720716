from datetime import datetime

import pytest

import campaigner
from support import campaigns

NOON = datetime.fromisoformat("2025-03-03T12:00")


def test_open_check_advance_and_build(tmp_path):
    folder = campaigns.Campaign.start(tmp_path / "c", "norman-africa")
    folder.send("normans/a", "{order: attack, from: sicily, target: tunis}", "2025-03-03T10:00")
    campaign = campaigner.Campaign(folder.root)
    (finding,) = campaign.check(["orders/normans/a.yaml"], now=NOON)
    assert (finding.sentence, finding.faults) == ("The Normans will attack Tunis from Sicily.", [])
    assert campaign.advance(now=NOON, commit=True).taken == 1
    assert campaign.show() == folder.show() != campaign.show(step=0)
    campaign.build()
    assert "Tunis" in (folder.root / "_site/index.html").read_text(encoding="utf-8")


def test_a_folder_with_no_campaign(tmp_path):
    with pytest.raises(campaigner.BadInput, match="no campaign"):
        campaigner.Campaign(tmp_path)
