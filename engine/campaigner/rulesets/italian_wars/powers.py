"""The great powers: how they come, what they march on, their share, and how they leave."""

from collections.abc import Iterable, Iterator, Mapping

from campaigner.contract import Doubt, Form, Marker, Problem, listed
from campaigner.rulesets.italian_wars.forces import army_list, muster, tidy, transfer, wipe_out
from campaigner.rulesets.italian_wars.realm import (
    capital_of,
    enemies,
    enemy_camps,
    players,
    rivals,
    shielded,
    worth,
)
from campaigner.rulesets.italian_wars.state import EMPIRE, POWERS, Army, Expedition, Italy
from campaigner.rulesets.italian_wars.waiting import SeasonOrder
from campaigner.rulesets.kit.turns import upheld

DEFEATS_FOR_PEACE = 2


def barred(game: Italy, power: str) -> str | None:
    """Why a power cannot come to Italy."""
    menace = game.state.menace
    if menace and menace.crusade:
        return "away on crusade"
    return "facing the Ottomans" if menace and power == EMPIRE else None


def called_by(game: Italy, state: str) -> str | None:
    return next((power for power, e in game.state.expeditions.items() if e.caller == state), None)


def take_the_field(game: Italy, power: str) -> Expedition:
    """Musters the power's army at its base. One that is in play already passes out of its caller's hands."""
    state = game.state
    if power not in state.expeditions:
        state.expeditions[power] = Expedition()
        state.armies[power] = Army(power, capital_of(game, power))
        muster(game, power, army_list(game, power), power)
    expedition = state.expeditions[power]
    caller = expedition.caller
    if caller:
        text = f"{game.who(power)} took its army back from {game.who(caller)}."
        game.announce("patron", text, factions=(power, caller), notify=(caller,))
        expedition.caller = None
        expedition.leaving = None
    return expedition


def withdraw(game: Italy, power: str, why: str) -> None:
    """Sends the army home and ends the power's own wars. One that a state declared on it goes on."""
    state = game.state
    if state.expeditions.pop(power, None) is None:
        return
    wipe_out(game, power)
    for foe in state.relations.partners(power, "war"):
        provoked = foe not in POWERS and declared(game, foe, power)
        if not (provoked or (barred(game, power) and _attacking(game, foe, power))):
            state.relations.dissolve(power, foe)
    game.announce("withdrawal", f"The army of {game.who(power)} left Italy, {why}.", factions=(power,))
    tidy(game)


def declared(game: Italy, by: str, on: str) -> bool:
    return any(war.parties[0] == by for war in game.state.relations.between(by, on, "war"))


def _attacking(game: Italy, side: str, power: str) -> bool:
    state = game.state
    return any(army.owner == side and state.owners[army.at] == power for army in state.armies.values())


class CallPatron(SeasonOrder, tag="call-patron"):
    """Brings your patron's army to its base, under your orders, for half of the conquests."""

    heading = "Call your patron's army"
    sentence = "{by} will call on its patron's army."
    phases = ("orders",)
    held = True
    rule = "The great powers"

    @classmethod
    def forms(cls, game: Italy, by: str) -> list[Form]:
        return [cls.form(hint="It musters at its base, under your orders, for half of the conquests.")]

    def subject(self, game: Italy, by: str) -> str:
        return "the call on your patron"

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        state = game.state
        power = state.patrons.get(by)
        if power is None:
            yield Problem("order", f"{game.who(by)} has no patron, and must fight its own wars")
        elif reason := barred(game, power):
            yield Problem("order", f"{game.who(power)} is {reason}; call when the menace has passed")
        elif state.relations.at_war(by, power):
            yield Problem("order", f"you are at war with {game.who(power)}; call when that war is over")
        elif expedition := state.expeditions.get(power):
            # Another caller may yet dismiss it in the same season.
            kind = Problem if expedition.caller in (None, by) else Doubt
            text = f"the army of {game.who(power)} is in the field already; call when it has left"
            yield kind("order", text)

    def dry_effect(self, game: Italy, by: str) -> None:
        take_the_field(game, game.state.patrons[by]).caller = by

    def marks(self, game: Italy, by: str) -> Iterator[Marker]:
        power = game.state.patrons[by]
        yield Marker("army", capital_of(game, power), f"Calling the army of {game.who(power)}", power)

    def outlook(self, game: Italy, by: str) -> Iterator[str]:
        patrons = game.state.patrons
        sharers = [game.who(other) for other in rivals(game, by) if patrons.get(other) == patrons[by]]
        if sharers:
            yield f"If {listed(sharers, 'or')} calls too, each caller has the same chance of the army."


class DismissPatron(SeasonOrder, tag="dismiss-patron"):
    """Sends home the army that you called, so that it takes no more of your conquests."""

    heading = "Dismiss your patron's army"
    sentence = "{by} will send its patron's army home."
    phases = ("orders",)
    held = True
    step = "dismissals"
    rule = "The great powers"
    first_counts = True
    replaceable = False

    def subject(self, game: Italy, by: str) -> str:
        return "the dismissal of your patron's army"

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        if not called_by(game, by):
            yield Problem("order", "no great power's army is under your orders, so there is none to dismiss")

    def effect(self, game: Italy, by: str) -> None:
        withdraw(game, game.state.patrons[by], f"dismissed by {game.who(by)}")


def answer_calls(game: Italy) -> None:
    calling = sorted({held.by for held, _ in upheld(game, CallPatron)})
    for power in POWERS:
        callers = [state for state in calling if game.state.patrons[state] == power]
        if callers:
            caller = game.lot(callers, f"whose call {game.who(power)} answers")
            take_the_field(game, power).caller = caller
            spurned = listed(game.who(state) for state in callers if state != caller)
            text = f"{game.who(power)} answered the call of {game.who(caller)}"
            text += f" rather than that of {spurned}" if len(callers) > 1 else ""
            base = capital_of(game, power)
            game.announce(
                "patron",
                f"{text}, and mustered an army in {game.where(base)}.",
                factions=(power, *callers),
                provinces=(base,),
                headline=True,
            )


def change_patron(game: Italy, state: str, power: str) -> None:
    called = called_by(game, state)
    if called and called != power:
        withdraw(game, called, f"since {game.who(state)} had found another patron")
    game.state.patrons[state] = power


def invade(game: Italy, power: str, goal: str) -> bool:
    """Whether the invasion happens."""
    owner = game.state.owners[goal]
    where = game.where(goal)
    reason = None
    if barred(game, power):
        reason = f"{game.who(power)} was {barred(game, power)}"
    elif owner == power:
        reason = f"{game.who(power)} held it already"
    elif shielded(game, owner):
        reason = f"{game.who(owner)} could not be attacked"
    if reason:
        game.announce("card", f"Nothing came of the threat to {where}: {reason}.", provinces=(goal,))
        return False
    expedition = take_the_field(game, power)
    expedition.conquer = list(dict.fromkeys([*expedition.conquer, goal]))
    text = f"{game.who(power)} invaded Italy to take {where}."
    game.announce("invasion", text, factions=(power,), provinces=(goal,), headline=True)
    follow_goals(game)
    return True


def defend(game: Italy, power: str, region: str) -> None:
    if barred(game, power):
        return
    expedition = take_the_field(game, power)
    if region not in expedition.defend:
        expedition.defend.append(region)
        text = f"{game.who(power)} sent its army to fight for {game.where(region)}."
        game.announce("defence", text, factions=(power,), provinces=(region,), headline=True)


def follow_goals(game: Italy) -> None:
    """Keeps each invader at war with whoever holds its goals, and with no state that has lost them."""
    state = game.state
    for power, expedition in sorted(state.expeditions.items()):
        holders = {owner for goal in expedition.conquer if (owner := state.owners[goal]) and owner != power}
        for foe in state.relations.partners(power, "war"):
            if declared(game, power, foe) and foe not in (*holders, *POWERS):
                state.relations.dissolve(power, foe)
        for holder in sorted(holders):
            if not (state.relations.at_war(power, holder) or shielded(game, holder)):
                state.relations.declare_war(power, holder, state.turn.number)
                text = f"{game.who(power)} went to war with {game.who(holder)}."
                game.announce("war", text, factions=(power, holder), notify=players(game, holder))
    tidy(game)


def goals(game: Italy, power: str) -> list[str]:
    """What an army that marches by itself still has to do, the most pressing first."""
    state = game.state
    expedition = state.expeditions[power]
    foes = enemies(game, power)
    coveted = {goal for foe, e in state.expeditions.items() if foe in foes for goal in e.conquer}
    threatened = coveted | enemy_camps(game, power)
    return [
        *(goal for goal in expedition.conquer if state.owners[goal] != power),
        *(goal for goal in expedition.defend if goal in threatened or state.owners[goal] in foes),
    ]


def take_shares(game: Italy, conquests: Mapping[str, str]) -> None:
    """`conquests` gives each region's captor this season."""
    for power, expedition in sorted(game.state.expeditions.items()):
        won = [region for region, captor in conquests.items() if captor == expedition.caller]
        share = (len(won) + (game.options.patron_share == "up")) // 2
        taken = sorted(won, key=lambda region: (-worth(game, region), region))[:share]
        if taken:
            for region in taken:
                transfer(game, region, power)
            text = f"{game.who(power)} took {listed(map(game.where, taken))} as the price of its help."
            parties = (power, conquests[taken[0]])
            game.announce("share", text, factions=parties, provinces=tuple(taken), headline=True)


def note_battle(game: Italy, sides: Iterable[str], lost: bool) -> None:
    for side in sides:
        expedition = game.state.expeditions.get(side)
        if expedition:
            expedition.idle = False
            expedition.defeats = expedition.defeats + 1 if lost else 0
            if expedition.defeats >= DEFEATS_FOR_PEACE:
                game.state.truce = game.state.turn.number + 1


def withdrawals(game: Italy) -> None:
    state = game.state
    if state.truce == state.turn.number + 1:
        _general_peace(game)
    # An invader's going frees the power that came to stop it, so look again after each.
    while power := next((p for p in sorted(state.expeditions) if _reason_to_leave(game, p)), None):
        withdraw(game, power, _reason_to_leave(game, power))
    for expedition in state.expeditions.values():
        expedition.idle = True
    if state.season == "winter":
        _let_wars_lapse(game)


def _reason_to_leave(game: Italy, power: str) -> str:
    """Empty if it stays."""
    state = game.state
    expedition = state.expeditions[power]
    if expedition.leaving:
        return expedition.leaving
    if power not in state.armies:
        return "with not a man left under arms"
    if expedition.caller is None and not goals(game, power):
        won = listed(map(game.where, expedition.conquer))
        return f"having won {won}" if expedition.conquer else "with nothing left to fight for"
    if expedition.caller and expedition.idle and state.season != "winter":
        return "after a season of idleness"
    if expedition.caller in state.out:
        return f"since {game.who(expedition.caller)} had left the game"
    return ""


def _general_peace(game: Italy) -> None:
    state = game.state
    text = "A great power had been beaten twice running, and a general peace was imposed on Italy."
    game.announce("general-peace", text, headline=True, notify=game.board.seats)
    for power in sorted(state.expeditions):
        withdraw(game, power, "under the general peace")
    state.relations.bonds = [bond for bond in state.relations.bonds if bond.kind != "war"]
    tidy(game)


def _let_wars_lapse(game: Italy) -> None:
    """Nobody signs for a great power, so a war on one that is not being waged ends with the year."""
    relations = game.state.relations
    for power in POWERS:
        for foe in relations.partners(power, "war"):
            if game.state.expeditions.keys().isdisjoint((power, foe)) and not _attacking(game, foe, power):
                relations.dissolve(power, foe)
                text = f"The war between {game.who(foe)} and {game.who(power)} petered out."
                game.announce("peace", text, factions=(foe, power))
