"""An umpire who opens The Old Regime in Arms first, and seats its players afterwards."""

from msgspec.structs import replace

from campaigner.core.inputs import Receipt, SettingsChange
from campaigner.core.scheduler import Pending
from campaigner.core.settings import Person
from campaigner.rulesets.old_regime import RULESET
from support.cases import Table


def seat(table, *powers):
    settings = replace(table.position.settings, players={power: (Person(name=power),) for power in powers})
    table.scheduler.add(
        [Pending(table.now, SettingsChange(Receipt("campaign.yaml", "", table.now), settings))]
    )
    table.run()
    return table.facts()


def opened():
    table = Table(RULESET, settings={"players": {}})
    table.roll([1])
    table.run()
    return table


def test_14_1702_2_the_opening_follows_the_seats_and_keeps_its_die():
    table = opened()
    table.send("holland", [{"order": "succession-choice"}])
    facts = seat(table, "england", "france")
    assert facts["provinces"]["holland"]["owner"] == "england"
    assert facts["provinces"]["brandenburg"]["owner"] is None
    assert facts["factions"]["england"]["treasury"] == 25 + 4
    assert facts["factions"]["spain"]["controller"] == "france"
    assert facts["factions"]["sweden"]["wars"] == []
    assert facts["waiting"][0]["who"] == ["england", "france"]
    assert table.position.held == []
    assert sum(event.kind == "succession" for event in table.events) == 1
    assert seat(table, "england", "france", "holland")["factions"]["holland"]["treasury"] == 4


def test_once_set_up_has_closed_a_new_player_changes_only_who_gives_the_orders():
    table = opened()
    seat(table, "austria", "england", "france")
    for power in ("austria", "england", "france"):
        table.send(power, [{"order": "done"}])
    facts = seat(table, "austria", "england", "france", "holland", "spain")
    assert facts["provinces"]["holland"]["owner"] == "england"
    assert facts["waiting"][0]["who"] == ["austria", "england", "france", "spain"]


def test_a_waiting_choice_is_refused_if_new_seats_leave_no_succession():
    table = opened()
    table.send("england", [{"order": "succession-choice"}])
    seat(table, "england", "turkey")
    for power in ("england", "turkey"):
        table.send(power, [{"order": "done"}])
    assert table.facts()["factions"]["england"]["wars"] == []
    assert table.position.state.begun
    assert "leaves England no choice to make" in str([event.details for event in table.events])
