"""What follows when districts change hands, and when forces are left where they may not be."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from campaigner.rulesets.kit import routes
from campaigner.rulesets.old_regime import forces, leaders, realm
from campaigner.rulesets.old_regime.purses import move_accounts
from campaigner.rulesets.old_regime.seasons import start
from campaigner.rulesets.old_regime.state import Campaign, Factors, Force
from campaigner.rulesets.old_regime.tables import NATIONS
from campaigner.rulesets.old_regime.tables.campaign import factors


def hand_over(game: Campaign, district: str, to: str | None, free: bool = False, stay: bool = False) -> None:
    """A primary district takes its secondary districts with it; a secondary one goes alone.

    With `stay`, a neutral's hired marker changes sides where it stands [8.11.2.2.1].
    """
    state = game.state
    state.joined.pop(district, None)
    districts = realm.districts_of(game, district)
    for one in districts:
        was_neutral = one not in state.owners
        _change_hands(game, one, to, free, stay)
        if to and not free:
            state.joined.pop(one, None)
        if was_neutral and free and to:
            take_the_field(game, realm.nation_of(one), to)
    attackers = [power for power in state.attacked.pop(district, ()) if power != to]
    if attackers and free:
        state.attacked[district] = attackers


def make_province(game: Campaign, minor: str, power: str) -> None:
    """The country keeps its own forces, which take the field if it was neutral [8.5.3.1]."""
    hand_over(game, minor, power, free=True)
    game.state.homes[minor] = power
    game.state.free.remove(minor)
    game.state.attacked.pop(minor, None)


def _change_hands(game: Campaign, district: str, to: str | None, free: bool, stay: bool) -> None:
    state = game.state
    nation = realm.nation_of(district)
    old = state.owners.pop(district, None)
    if to != old:
        state.occupied.pop(district, None)
        state.sieges.pop(district, None)
        state.wavering = [one for one in state.wavering if one != district]
    state.free = sorted({*state.free, district} if free and to else set(state.free) - {district})
    state.taxed = [one for one in state.taxed if one != district]
    if to:
        state.owners[district] = to
    after = realm.patron(game, nation)
    if nation in state.powers or not (old or to):
        return
    if old:
        move_accounts(game, nation, old, after)
    if after is None:
        state.purchases = [purchase for purchase in state.purchases if purchase.nation != nation]
    for force in [force for force in state.forces if force.nation == nation and force.kind != "guerillas"]:
        if after is None or (old is None and not stay):
            forces.remove(game, force)
        elif old is None:
            state.loans.pop(force.id, None)
            force.power = after
        elif force.power == old:
            force.power = after


def printed_strength(game: Campaign, nation: str) -> Factors:
    """A minor's strength on the chart [4.6.2], which leaves Holland's and Prussia's to the set-up."""
    army = start(game).powers.get(nation)
    return factors(army.forces if army else start(game).minors.get(nation, ""))


def take_the_field(game: Campaign, nation: str, power: str) -> None:
    """Sets up a country's forces at the strength printed on the minor countries' chart."""
    if nation in game.table(NATIONS):
        home = realm.homeland(game, nation)
        ports = [home] if home in realm.coast(game) else []
        pool = printed_strength(game, nation)
        for force in game.state.forces:
            if force.nation == nation:
                # One that stayed abroad has had its share, whatever it has lost since.
                forces.fill(game, replace(force, factors={}), pool)
        forces.muster(game, nation, power, pool, [home], ports)


def nearest(game: Campaign, place: str, among: Collection[str]) -> str | None:
    path = routes.shortest(place, among, routes.by_land_and_sea(game.board))
    return None if path is None else (place, *path)[-1]


def send_home(game: Campaign, force: Force) -> None:
    """To the nearest district of its power's own that is safe, or the nearest such port."""
    own = set(realm.holdings(game, force.power))
    if force.kind == "fleet":
        own &= realm.coast(game)
    safe = own - game.state.occupied.keys()
    quiet = safe - realm.enemy_camps(game, force.power)
    haven = nearest(game, force.at, quiet or safe or (own if force.kind in ("corps", "cossacks") else ()))
    if haven is None:
        forces.remove(game, force)
    elif force.kind == "garrison":
        forces.into_garrison(game, force, haven)
    else:
        force.at = haven


def end_loan(game: Campaign, force: Force) -> None:
    """A borrowed marker goes home. A neutral minor's leaves the map, and is made whole again [8.11.2.2.3]."""
    game.state.loans.pop(force.id, None)
    text = f"the {forces.label(game, force.id)} left the service of {game.who(force.power)}."
    game.announce("loan", text, factions=(force.power,))
    owner = realm.patron(game, force.nation)
    if owner:
        force.power = owner
        send_home(game, force)
    else:
        forces.remove(game, force)


def end_loans_between(game: Campaign, pair: Sequence[str], hired_only: bool = False) -> None:
    for force in forces.named(game, game.state.loans):
        theirs = {force.power, realm.patron(game, force.nation)} == set(pair)
        if theirs and (game.state.loans[force.id].lender or not hired_only):
            end_loan(game, force)


def settle(game: Campaign) -> None:
    """Ends occupations and sieges that no war sustains, and sends home whatever is where it may not be."""
    state = game.state
    for district, occupier in list(state.occupied.items()):
        if not state.relations.at_war(occupier, state.owners.get(district, "")):
            del state.occupied[district]
    for power in state.powers:
        front = realm.front(game, power)
        for force in forces.forces_of(game, power, "corps", "cossacks", "fleet", "garrison"):
            if _out_of_place(game, force, front):
                send_home(game, force)
        if power in state.depots:
            state.depots[power] = [district for district in state.depots[power] if district in front.open]
        for district in [d for d, siege in state.sieges.items() if siege.power == power]:
            camped = any(corps.power == power for corps in forces.forces_at(game, district, "corps"))
            if not (camped and district in front.hostile):
                del state.sieges[district]
    for corps in [force for force in state.forces if force.kind == "corps"]:
        # A corps that is named after a district is lost with it [10.1.3.5.1].
        if forces.counter(game, corps.id) and corps.id not in forces.counters(game, corps.nation):
            forces.remove(game, corps)
    leaders.review(game)


def _out_of_place(game: Campaign, force: Force, front: realm.Front) -> bool:
    if force.id in game.state.loans and force.at in realm.neutral_land(game, force.nation):
        return False
    if force.kind == "garrison":
        return force.at not in front.friendly
    if force.kind == "fleet":
        return force.at not in game.board.sea and force.at not in front.open - front.hostile
    return force.at not in front.open
