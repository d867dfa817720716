from pathlib import Path

import pytest

import campaigner
from support.campaigns import Campaign

FREE_FORM = Path(campaigner.__file__).parent / "rulebook/library/free-form/rules.yaml"
FACTIONS = ("--faction", "Lions", "--faction", "Wolves", "--faction", "Bears")
PLAYERS = ("--player", "lions=alice", "--player", "wolves=bob", "--player", "bears=carol", "--umpire", "uma")


@pytest.fixture
def club(tmp_path):
    """A game in real time, with no secrets and no map."""
    return Campaign.start(tmp_path / "club", "free-form", *FACTIONS, *PLAYERS)


@pytest.fixture
def foggy(tmp_path):
    """The same, but that each faction's wealth is its own secret."""
    rules = tmp_path.parent / "foggy-rules.yaml"
    text = FREE_FORM.read_text(encoding="utf-8")
    rules.write_text(text.replace("money: yes", "money: yes\n    secret: yes"), encoding="utf-8")
    return Campaign.start(tmp_path / "foggy", "rulebook", "--rules", rules, *FACTIONS, *PLAYERS)
