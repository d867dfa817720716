"""How attacks end, provinces change hands and nations fall."""

from collections.abc import Iterable

from campaigner.contract import listed
from campaigner.rulesets.kit import battles
from campaigner.rulesets.mediterranean import agreements, realm
from campaigner.rulesets.mediterranean.actions import describe, drop_work, lift_repulse
from campaigner.rulesets.mediterranean.realm import Lines
from campaigner.rulesets.mediterranean.state import Attack, Battle, Med
from campaigner.rulesets.mediterranean.traits import trait

ATTACK_TIMERS = ("invitation", "defence", "aid", "landing", "suspension")


def tell(
    game: Med,
    attack: Attack,
    kind: str,
    text: str,
    details: Iterable[tuple[str, str]] = (),
    notify: Iterable[str] = (),
    headline: bool = False,
) -> None:
    """Adds to the story of an attack, which has a page once it is more than an invitation."""
    game.announce(
        kind,
        text,
        factions=attack.nations,
        provinces=(attack.target,),
        battle=None if attack.stage == "invited" else attack.id,
        details=tuple(details),
        notify=tuple(notify),
        headline=headline,
    )


def battles_of(game: Med, attack: Attack) -> list[Battle]:
    return [battle for battle in game.state.battles if battle.province == attack.target]


def change_defender(game: Med, battle: Battle, defender: str | None) -> None:
    """The battle starts afresh. `field` summons its commanders again, once it has two."""
    battle.defender = defender
    battle.reopen()
    game.stop_timer(battle.timer)


def close(game: Med, attack: Attack) -> None:
    """Ends an attack, and so frees its slot, its target and its siege train."""
    game.state.attacks.remove(attack)
    for battle in battles_of(game, attack):
        battles.call_off(game, battle)
    for kind in ATTACK_TIMERS:
        game.stop_timer(attack.timer(kind))


def call_off(game: Med, attack: Attack, why: str) -> None:
    close(game, attack)
    launcher = game.state.nations[attack.by]
    launcher.attacks_spent = max(launcher.attacks_spent - 1, 0)
    text = f"The attack by {game.who(attack.by)} on {game.where(attack.target)} was called off: {why}."
    tell(game, attack, "called-off", text, notify=attack.nations)


def transfer(game: Med, province: str, to: str | None) -> Lines:
    """Changes the owner, and ends whatever rested on the old one."""
    state = game.state
    lines = Lines()
    loser = state.owners.pop(province, None)
    if to:
        state.owners[province] = to
        state.armies.pop(province, None)
    elif loser and trait(game.board.province[province], "army") is None:
        state.armies[province] = realm.national_army(game.board, loser, province)
    for repulse in [repulse for repulse in state.repulses if repulse.province == province]:
        lift_repulse(game, repulse)
    landlocked = loser if loser and not realm.has_coast(game, loser) else None
    for work in list(state.works):
        if work.province == province or (work.nation, work.what) == (landlocked, "fleet"):
            drop_work(game, work)
            lines.append(("Lost unfinished", describe(game, work.what, work.province)))
    if landlocked and state.nations[landlocked].fleets:
        fleets = state.nations[landlocked].fleets
        state.nations[landlocked].fleets = 0
        lines.append((f"Fleets of {game.who(landlocked)}", f"{fleets} → 0, for want of a port"))
    return lines


def grant(game: Med, province: str, to: str | None) -> Lines:
    """A change of owner with no battle."""
    if game.state.owners.get(province) == to:
        return Lines()
    attack = game.state.attack_on(province)
    if attack:
        call_off(game, attack, "the province had changed hands")
    return transfer(game, province, to)


def conquer(game: Med, attack: Attack) -> None:
    province = attack.target
    victor = game.who(attack.by)
    where = game.where(attack.target)
    loser = attack.defender
    was_capital = realm.rank(game, province) == "capital"
    foreign = [house for house in realm.HOUSES.values() if house != realm.house(game, attack.by)]
    razed = realm.raze(game, province, "academy", "merchants-quarter", *foreign)
    lines = [("Destroyed", listed(map(realm.called, razed)))] if razed else []
    lines += transfer(game, province, attack.by)
    text = f"{victor} took {where} from {game.who(loser)}." if loser else f"{victor} conquered {where}."
    tell(game, attack, "conquest", text, lines, notify=attack.defenders, headline=True)
    if loser and (was_capital or not realm.holdings(game, loser)):
        collapse(game, loser, province)


def liberate(game: Med, attack: Attack) -> None:
    """What an allied attack does in place of conquest."""
    lines = transfer(game, attack.target, None)
    text = f"{game.where(attack.target)} won its independence, with the help of {game.who(attack.by)}."
    tell(game, attack, "independence", text, lines, notify=attack.defenders, headline=True)
    if attack.defender and not realm.holdings(game, attack.defender):
        collapse(game, attack.defender, attack.target)


def collapse(game: Med, nation: str, capital: str) -> None:
    state = game.state
    remnants = realm.holdings(game, nation)
    for province in remnants:
        transfer(game, province, None)
        realm.raze(game, province, "fortification")
        state.armies[province] = realm.national_army(game.board, nation, province)
    game.announce(
        "collapse",
        f"With the loss of {game.where(capital)}, {game.who(nation)} crumbled.",
        factions=(nation,),
        provinces=(capital, *remnants),
        headline=True,
        notify=(nation,),
        details=(("Became independent", listed(map(game.where, remnants))),),
    )
    wind_up(game, nation, "fallen")


def wind_up(game: Med, nation: str, how: str) -> None:
    """Ends all that a nation had under way, once its land is gone."""
    figures = game.state.nations[nation]
    figures.fallen = True
    figures.walls_due = None
    figures.fleets = figures.siege_trains = figures.bonus_actions = 0
    game.stop_timer(f"choice/{nation}")
    _end_dealings(game, nation)
    _end_wars(game, nation, how)


def _end_dealings(game: Med, nation: str) -> None:
    state = game.state
    for work in [work for work in state.works if work.nation == nation]:
        drop_work(game, work)
    for proposal in [proposal for proposal in state.proposals if nation in proposal.parties]:
        agreements.withdraw(game, proposal)
    for agreement in agreements.held_by(game, nation):
        agreements.dissolve(game, agreement)
    for call in [call for call in state.calls if call.aggressor == nation]:
        agreements.drop_call(game, call)


def _end_wars(game: Med, nation: str, how: str) -> None:
    for attack in list(game.state.attacks):
        if attack.stage == "siege" and attack.by != nation:
            # The battle is won, so the besiegers stay, whoever else has gone.
            attack.defender = game.state.owners.get(attack.target)
        elif nation in (*attack.attackers, attack.defender):
            call_off(game, attack, f"{game.who(nation)} had {how}")
        elif nation == attack.helper:
            attack.helper = None
            for battle in battles_of(game, attack):
                if battle.defender == nation:
                    change_defender(game, battle, attack.defender)
