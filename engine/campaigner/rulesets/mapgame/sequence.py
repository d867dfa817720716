"""The opening position, the order of a turn, and the end of the game."""

from campaigner.contract import BANK
from campaigner.rulesets.kit.dice import mask_the_dice
from campaigner.rulesets.kit.turns import Phase, Together, Turns
from campaigner.rulesets.mapgame import (
    combat,
    conquest,
    diplomacy,
    marching,
    rebellion,
    recruiting,
    seats,
    shipping,
    umpire,
)
from campaigner.rulesets.mapgame.building import finish_works
from campaigner.rulesets.mapgame.economy import score, settle_accounts
from campaigner.rulesets.mapgame.nations import lands, played, turn
from campaigner.rulesets.mapgame.research import tell_discoveries
from campaigner.rulesets.mapgame.routines import ROUTINES
from campaigner.rulesets.mapgame.state import Force, Holding, Intent, Nation, Realm, State

OPENING_GOLD = 100


def setup(game: Realm) -> State:
    state = State({id: Nation() for id in game.board.faction}, {}, [])
    for province in game.board.provinces:
        traits = province.traits
        owner = province.owner
        state.provinces[province.id] = Holding(
            owner, [traits["settlement"]], list(traits.get("buildings", ()))
        )
        if owner and "garrison" in traits:
            state.forces.append(Force(f"{owner}-army-1", owner, province.id, dict(traits["garrison"])))
    for nation in game.board.seats:
        game.pay(BANK, nation, OPENING_GOLD, "the opening treasury")
    return state


def _give_battle(game: Realm) -> None:
    game.state.plans = []
    combat.fight_battles(game, at_sea=True)
    shipping.go_ashore(game)
    combat.fight_battles(game, at_sea=False)


def _end_turn(game: Realm) -> None:
    finish_works(game)
    for force in game.state.forces:
        force.intent = Intent()
    for nation in game.state.nations.values():
        nation.deeds = []
        nation.won = [turn(game)] if turn(game) in nation.won else []
    for holding in game.state.provinces.values():
        holding.fallen = False
        if holding.blessing and holding.blessing.until <= turn(game):
            holding.blessing = None


def _reckon(game: Realm) -> None:
    conquest.roll_surrenders(game)
    conquest.capture_provinces(game)
    for step in (rebellion.roll_revolt, settle_accounts):
        for nation in _contenders(game):
            step(game, nation)
    conquest.review_sieges(game)
    _end_turn(game)
    half = len(game.state.provinces) / 2
    masters = [nation for nation in _contenders(game) if len(lands(game, nation)) > half]
    if masters:
        game.finish(masters, "with more than half of the provinces")
    elif turn(game) >= game.options.turns or not played(game):
        game.ruleset.end(game)


def _contenders(game: Realm) -> list[str]:
    return [nation for nation in played(game) if not game.protected(nation)]


def end(game: Realm) -> None:
    ranked = sorted(_contenders(game), key=lambda nation: (-score(game, nation), -game.purse(nation), nation))
    game.finish(
        ranked[:1], f"with {score(game, ranked[0])} in settlement manpower and perks" if ranked else ""
    )


def _foresee(game: Realm) -> None:
    """What may be done once a turn can be done again, and nobody knows what mercenaries will be on offer."""
    _end_turn(game)
    for nation in game.state.nations.values():
        nation.companies = None


TURNS = Turns(
    Phase(
        id="nations",
        title="choosing nations",
        what="to choose a nation",
        happens=lambda game: bool(seats.choosers(game) or game.state.wishes),
        expected=lambda game: False,
        actors=seats.choosers,
        resolve=seats.draw_lots,
    ),
    Phase(
        id="orders",
        title="orders",
        actors=played,
        # Even a nation with no gold and no army may treat, and whether it has either may be secret.
        has_choice=lambda game, nation: True,
        expected=lambda game: turn(game) <= game.options.turns,
        simultaneous=True,
        # With every seat empty and protected, the game waits for its first player.
        busy=lambda game: bool(played(game)) and not _contenders(game),
        close=(
            # Hidden recruits are rolled for in secret, and so are the companies for a hire that may fail.
            mask_the_dice,
            Together(diplomacy.make_treaties, diplomacy.Treaty),
            "declarations",
            "requests",
            "gifts",
            recruiting.roll_first_companies,
            "spending",
            tell_discoveries,
            rebellion.roll_mutinies,
            # Before anything moves, since an order may name a force by where it stands.
            "preparations",
            Together(marching.march, marching.Move),
            recruiting.join_forces,
            "landings",
        ),
    ),
    Phase(
        id="plans",
        title="plans",
        what="to judge the written plans",
        happens=lambda game: game.options.plans == "awaited",
        expected=lambda game: False,
        begin=umpire.submit_plans,
        actors=umpire.judges,
    ),
    Phase(id="battles", title="battles", begin=_give_battle, busy=lambda game: bool(game.state.battles)),
    Phase(id="reckoning", title="reckoning", resolve=_reckon),
    standing=ROUTINES,
    alarms=("war", "claim", "revolt"),
    foresee=_foresee,
)
