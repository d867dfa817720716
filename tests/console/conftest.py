import pytest

from campaigner.commands.clock import wall_clock
from support.campaigns import Campaign
from support.consoles import visiting

SEATS = ("--player", "normans=alice", "--player", "arabs=bob")


@pytest.fixture
def club(tmp_path):
    """The smallest game, with no deadline soon."""
    return Campaign.start(tmp_path / "club", "norman-africa", *SEATS, start=str(wall_clock().date()))


@pytest.fixture
def umpire(club):
    with visiting(club.root) as visitor:
        yield visitor
