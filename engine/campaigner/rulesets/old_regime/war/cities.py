"""What happens when a city falls."""

from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.state import Campaign
from campaigner.rulesets.old_regime.tables import BASE


def fortress(game: Campaign, district: str) -> int:
    base = game.table(BASE)
    power = realm.home(game, district)
    capital = power is not None and district in realm.capitals(game, power)
    return base.fortresses.get(district, base.capital_fortress if capital else base.fortress)


def take_city(game: Campaign, district: str, power: str, defended: bool) -> None:
    """It is occupied if its owner is an enemy, and otherwise given back."""
    state = game.state
    loser = str(realm.holder(game, district))
    owner = state.owners.get(district, "")
    for garrison in forces.forces_at(game, district, "garrison"):
        forces.remove(game, garrison)
    state.sieges.pop(district, None)
    state.occupied.pop(district, None)
    attackers = state.attacked.get(realm.country(game, district), ())
    invading = state.relations.at_war(power, owner) or power in attackers
    if invading:
        state.occupied[district] = power
    for enemy in realm.enemies(game, power):
        state.depots[enemy] = [depot for depot in state.depots.get(enemy, ()) if depot != district]
    if defended:
        realm.give_laurels(game, [power])
    name = realm.city(game, district)
    fell = f"{name} {'fell' if defended else 'opened its gates'} to {game.who(power)}."
    game.announce(
        "capture",
        fell if invading else f"{game.who(power)} freed {name}.",
        factions=(power, loser),
        provinces=(district,),
        headline=owner in state.powers and district in realm.capitals(game, owner),
        notify=realm.to_tell(game, loser),
        details=(realm.shift(game, power, game.table(BASE).points.fortress),) if defended else (),
    )
