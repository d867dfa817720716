"""A campaign's options, beside those that its game offers."""

from typing import NamedTuple

import msgspec

from campaigner.catalogue.about import FOR_NEW_CAMPAIGNS, Setup, about_in, folder_of
from campaigner.core.data import Json, plain
from campaigner.core.ruleset import AnyRuleset
from campaigner.publish.rules_text import python_game


class Option(NamedTuple):
    name: str
    meaning: str
    value: Json
    usual: Json
    """What its set-up gives. Where it follows none, any value that the game offers counts as usual."""


class Options:
    def __init__(self, ruleset: AnyRuleset, chosen: dict[str, Json]) -> None:
        game = python_game(ruleset)
        self._ruleset = ruleset
        self._chosen = chosen
        self._defaults: dict[str, Json] = plain(ruleset.options())
        self._setups = about_in(folder_of(game)).setups if game else ()

    @property
    def setup(self) -> Setup | None:
        """The one whose options it has. One that sets none would fit any campaign."""
        fitting = (setup for setup in self._setups if setup.options.items() <= self._chosen.items())
        return next((setup for setup in fitting if setup.options), None)

    def listed(self) -> list[Option]:
        kind = self._ruleset.options
        fields = msgspec.json.schema_components([kind])[1][kind.__name__]["properties"]
        return [
            Option(name, field.get("description", ""), self._chosen.get(name), self._usual(name))
            for name, field in fields.items()
            if name != "fog" or self._ruleset.secrets
        ]

    def _given_by(self, setup: Setup | None) -> dict[str, Json]:
        return self._defaults | FOR_NEW_CAMPAIGNS | (setup.options if setup else {})

    def _usual(self, name: str) -> Json:
        if self.setup:
            return self._given_by(self.setup).get(name)
        # The defaults are what a campaign of release 1 was offered.
        offers = [*map(self._given_by, self._setups or (None,)), self._defaults]
        values = [offer.get(name) for offer in offers]
        chosen = self._chosen.get(name)
        return chosen if chosen in values else values[0]
