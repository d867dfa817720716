"""Minor countries: who defends them, who conquers them, and how they are freed or lost."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from campaigner.contract import Ask, Form, Problem, ProvinceId, about, also
from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.politics.allegiance import hand_over
from campaigner.rulesets.old_regime.politics.uncontrolled import RollOff, roll_off
from campaigner.rulesets.old_regime.state import Campaign
from campaigner.rulesets.old_regime.tables import BASE, MODIFIERS, NATIONS, PROVINCES
from campaigner.rulesets.old_regime.timing import PoliticalOrder

EMPIRE_HOLDS = 7


def sympathy(game: Campaign, minor: str, power: str) -> int:
    """The national modifier. While Holland is its province, England has the better of the two [14.1.5]."""
    table = game.table(MODIFIERS)
    columns = (power, "holland") if game.state.homes.get("holland") == power else (power,)
    return max(table.read(table.minors.get(minor), column) for column in columns)


def court(game: Campaign, minor: str, bids: Mapping[str, int]) -> RollOff:
    bonuses = {power: bid + sympathy(game, minor, power) for power, bid in bids.items()}
    return roll_off(game, bonuses, f"the friendship of {game.where(minor)}")


def find_protectors(game: Campaign) -> None:
    """Each neutral that has just been attacked becomes the free state of some other power."""
    state = game.state
    for minor in sorted(state.attacked.keys() - state.owners.keys()):
        bystanders = [power for power in state.powers if power not in state.attacked[minor]]
        if not bystanders:
            del state.attacked[minor]
            continue
        willing = [power for power in bystanders if realm.active(game, power)] or bystanders
        protector, _, rolls = court(game, minor, dict.fromkeys(willing, 0))
        hand_over(game, minor, protector, free=True, stay=state.plan(protector).leave_hired)
        game.announce(
            "protector",
            f"{game.where(minor)} put itself under the protection of {game.who(protector)}.",
            factions=(protector,),
            provinces=(minor,),
            notify=realm.to_tell(game, protector),
            details=(*rolls, realm.shift(game, protector, game.table(BASE).points.minor_received)),
        )


def conquer(game: Campaign, but: str | None = None) -> None:
    """After everyone has moved, whoever holds a minor's city has the country."""
    state = game.state
    points = game.table(BASE).points
    for district, victor in sorted(state.occupied.items()):
        if district == but or district not in state.occupied or realm.is_province(game, district):
            continue
        loser = state.owners[district]
        details = (
            realm.shift(game, victor, points.minor_conquered),
            realm.shift(game, loser, points.minor_lost),
        )
        hand_over(game, district, victor)
        text = f"{game.who(victor)} conquered {game.where(district)} from {game.who(loser)}."
        game.announce(
            "conquest", text, factions=(victor, loser), provinces=(district,), headline=True, details=details
        )


def lapse_wars(game: Campaign) -> None:
    """In December, a war on a minor ends if the attacker has no corps there."""
    for minor, attackers in sorted(game.state.attacked.items()):
        land = realm.districts_of(game, minor)
        present = {corps.power for district in land for corps in forces.forces_at(game, district, "corps")}
        still = [power for power in attackers if power in present]
        if still:
            game.state.attacked[minor] = still
        else:
            del game.state.attacked[minor]
            game.announce("lapse", f"The war on {game.where(minor)} lapsed.", provinces=(minor,))


def defections(game: Campaign) -> None:
    for power in game.state.powers:
        risk = game.table(BASE).defection.get(realm.zone(game, power))
        if risk:
            for minor in realm.minors_of(game, power):
                loyal = minor not in game.state.wavering
                if loyal and game.roll(6, f"the loyalty of {game.where(minor)}") <= risk:
                    _defect(game, minor, power)


def _defect(game: Campaign, minor: str, power: str) -> None:
    table = game.table(PROVINCES)
    if game.state.empire == "standing" and minor in (*table.electors, *table.empire):
        game.state.wavering.append(minor)
        deed = f"lost faith in {game.who(power)}, and awaited the Emperor's word in December"
        _tell(game, minor, power, deed)
    else:
        _turn_neutral(game, minor, power)


def rally_waverers(game: Campaign) -> None:
    """Austria rolls for them in the combinations step [11.H]. Each would go neutral, which is worth 2."""
    state = game.state
    while state.wavering:
        minor = state.wavering.pop(0)
        power = state.owners[minor]
        standing = realm.zone(game, "austria")
        bonus = 2 + (power == "austria") + game.table(BASE).status_modifier.get(standing, 0)
        why = f"the Emperor's hold on {game.where(minor)}"
        if state.empire == "standing" and game.roll(6, why) + bonus >= EMPIRE_HOLDS:
            hand_over(game, minor, "austria", free=minor in state.free)
            _tell(game, minor, power, "stood by the Emperor")
        else:
            _turn_neutral(game, minor, power)


def _turn_neutral(game: Campaign, minor: str, power: str) -> None:
    hand_over(game, minor, None)
    _tell(game, minor, power, f"lost faith in {game.who(power)}, and turned neutral")


def _tell(game: Campaign, minor: str, power: str, deed: str) -> None:
    text = f"{game.where(minor)} {deed}."
    told = realm.to_tell(game, power)
    game.announce("defection", text, factions=(power,), provinces=(minor,), notify=told)


class FreeState(PoliticalOrder, tag="free-state"):
    """Frees a conquered minor to raise its own forces, or taxes a free state that has no corps."""

    country: Annotated[
        ProvinceId,
        also("minor", "province", "target"),
        Ask("Country", realm.minors_of, none="You have no minor country."),
    ]
    tax: Annotated[bool, about("Collect its revenue as if it were conquered [8.2.3.1]")] = False

    sentence = "{by} will hold {country} as a free state[, but tax it as if conquered{tax}]."
    heading = "Free a conquered minor"
    step = "decree"
    asked = ("country",)
    rule = "Minor countries"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        state = game.state
        where = game.where(self.country)
        nation = game.table(NATIONS).get(realm.nation_of(self.country))
        if self.country not in realm.minors_of(game, by):
            yield Problem("country", f"{where} is not a minor country of yours")
        elif nation is None and self.country not in state.free:
            yield Problem("country", f"{where} has no forces of its own to raise")
        elif self.tax and nation and any(not marker.fleet for marker in nation.counters.values()):
            yield Problem("tax", f"{where} has corps, so as a free state it keeps its revenue")
        elif self.country in state.free and self.tax == (self.country in state.taxed):
            yield Problem("country", f"{where} is already held in that way")

    def effect(self, game: Campaign, by: str) -> None:
        hand_over(game, self.country, by, free=True)
        game.state.taxed += [self.country] if self.tax else []
        deed = "laid its taxes on" if self.tax else "gave its freedom to"
        text = f"{game.who(by)} {deed} {game.where(self.country)}."
        game.announce("free-state", text, factions=(by,), provinces=(self.country,))

    @classmethod
    def forms(cls, game: Campaign, by: str) -> list[Form]:
        return [cls.form(), cls.form("Tax a free state that has no corps", {"tax": True})]

    def outlook(self, game: Campaign, by: str) -> Iterator[str]:
        risk = game.table(BASE).defection.get(realm.zone(self.dry_game(game, by), by))
        if risk:
            yield f"Your status is so low that its chance of leaving you first is {risk} in 6."
