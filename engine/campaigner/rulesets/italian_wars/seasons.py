"""The opening position, and the sequence of a season."""

from collections.abc import Callable, Iterator

from campaigner.contract import slug
from campaigner.rulesets.italian_wars import (
    accounts,
    battles,
    bribes,
    card_answers,
    cards,
    diplomacy,
    fleets,
    forces,
    marches,
    plots,
    powers,
    routines,
    sieges,
    supply,
    taxes,
    victory,
    winter,
)
from campaigner.rulesets.italian_wars.musters import Disband, Hire, Reorganise
from campaigner.rulesets.italian_wars.options import FIRST_YEAR
from campaigner.rulesets.italian_wars.realm import capital_of, playing, rank
from campaigner.rulesets.italian_wars.state import MILAN, SEASONS, Army, Engineer, Fleet, Italy, State
from campaigner.rulesets.kit.dice import mask_the_dice
from campaigner.rulesets.kit.turns import Phase, Together, Turns, carry_out

DA_VINCI_BONUS = 2


def setup(game: Italy) -> State:
    board = game.board
    state = State(
        year=FIRST_YEAR - 1,
        season="winter",
        owners={province.id: province.owner for province in board.provinces},
        homes={p.id: p.owner for p in board.provinces if p.owner and not p.traits.get("occupied")},
        patrons={f.id: f.traits["patron"] for f in board.factions if "patron" in f.traits},
    )
    game.position.state = state  # The rules below read it from the game.
    for id in board.seats:
        capital = capital_of(game, id)
        chief = forces.commanders(game, id)[0]
        state.armies[chief] = Army(id, capital)
        forces.muster(game, id, forces.army_list(game, id), chief)
        forces.muster(game, id, forces.free_garrisons(id), capital)
        for admiral in board.faction[id].traits.get("fleets", ()):
            state.fleets[slug(admiral)] = Fleet(id, capital, capital)
    for region in board.provinces:
        if region.owner not in board.seats and rank(game, region.id) != "base":
            forces.raise_militia(game, region.id)
        admiral = region.traits.get("fleet")
        if admiral:
            state.fleets[slug(admiral)] = Fleet(region.owner, region.id, region.id)
    sforza = forces.commanders(game, MILAN)[0]
    state.engineers["da-vinci"] = Engineer(MILAN, sforza, DA_VINCI_BONUS, personality=True)
    forces.tidy(game)
    return state


def label(game: Italy) -> str:
    return f"{game.state.season.title()} {game.state.year}"


def _under_way(game: Italy) -> bool:
    """False in the opening winter, which has only taxes and hiring."""
    return game.state.year >= FIRST_YEAR


def _is_separate(game: Italy) -> bool:
    return not game.options.is_merged


def _foresee(game: Italy) -> None:
    """The first turn is the opening winter."""
    state = game.state
    years, season = divmod(state.turn.number - 2, len(SEASONS))
    if state.year != FIRST_YEAR + years:
        state.ravaged = []
    if state.season != SEASONS[season]:
        state.cards.papal = None
        state.cards.face_up = None
        state.cards.asking = None
    state.year = FIRST_YEAR + years
    state.season = SEASONS[season]
    state.taxes_due = winter.takes_accounts(game)


def _card_phases(
    prefix: str, whose: str, happens: Callable[[Italy], bool], turn_up: Callable[[Italy], None]
) -> Iterator[Phase]:
    yield Phase(
        id=f"{prefix}veto",
        title=f"{whose} card",
        happens=lambda game: _is_separate(game) and happens(game),
        in_use=_is_separate,
        expected=lambda game: False,  # Nobody can veto a card before it is drawn.
        begin=turn_up,
        actors=cards.vetoer,
        what="to veto the card or let it stand",
        resolve=cards.play_card,
    )
    yield Phase(
        id=f"{prefix}response",
        title=f"the answer to {whose} card",
        happens=lambda game: _is_separate(game) and game.state.cards.asking in ("crusade", "patron"),
        in_use=_is_separate,
        actors=card_answers.responder,
        what="to answer the card",
        resolve=card_answers.close_response,
    )
    yield Phase(
        id=f"{prefix}conclave",
        title="the conclave",
        happens=lambda game: _is_separate(game) and game.state.cards.asking == "conclave",
        in_use=_is_separate,
        actors=playing,
        what="to vote",
        simultaneous=True,
        close=(Together(card_answers.count_votes, card_answers.Vote),),
    )


def _close_answers(game: Italy) -> None:
    if game.state.cards.asking == "conclave":
        card_answers.count_votes(game)
    else:
        card_answers.close_response(game)


def _move(game: Italy) -> None:
    plans = marches.marching_orders(game)
    marches.march_all(game, plans | fleets.sail_all(game))


def _mask_bribes(game: Italy) -> None:
    if bribes.bribers(game):
        mask_the_dice(game)


def _aftermath(game: Italy) -> None:
    if game.state.fought:  # Otherwise this is still the step of the orders or the bribes.
        mask_the_dice(game)
    game.state.arrayed = []
    game.state.fought = {}
    sieges.press_sieges(game)
    supply.attrition(game)
    sieges.rebellions(game)
    game.state.bribes = {}
    game.state.trespassed = []


def _close_season(game: Italy) -> None:
    state = game.state
    victory.eliminate_the_landless(game)
    powers.withdrawals(game)
    powers.follow_goals(game)
    cards.menace_wanes(game)
    state.relations.lapse(state.turn.number)
    state.excommunicated = {seat: left - 1 for seat, left in state.excommunicated.items() if left > 1}
    last_winter = state.season == "winter" and state.year >= game.options.last_year
    if last_winter or (state.truce == state.turn.number + 1 and game.options.two_defeats == "end"):
        game.ruleset.end(game)
    else:
        victory.end_if_unopposed(game)
    if not game.position.finished:
        _next_season(game)


def _next_season(game: Italy) -> None:
    state = game.state
    state.season = SEASONS[(SEASONS.index(state.season) + 1) % len(SEASONS)]
    if state.season == "winter":
        state.fallen = []
    elif state.season == "spring":
        state.year += 1
        state.ravaged = []
        state.overseas_lost = state.menace is not None
        cards.shuffle(game)
        for fleet in state.fleets.values():
            if fleet.status == "beaten":
                fleet.status = "ready"


TURNS = Turns(
    *_card_phases("papal-", "the Pope's", lambda game: bool(game.state.cards.papal), cards.turn_papal_card),
    *_card_phases(
        "",
        "the season's",
        lambda game: game.state.season != "winter" and cards.at_peace(game),
        cards.turn_seasons_card,
    ),
    Phase(id="card", title="the card", happens=lambda game: game.options.is_merged, resolve=cards.turn_over),
    Phase(
        id="orders",
        title="orders",
        happens=_under_way,
        begin=accounts.open_early,
        actors=playing,
        simultaneous=True,
        close=(
            mask_the_dice,
            Together(_close_answers, card_answers.Vote),
            Together(diplomacy.make_treaties, diplomacy.Treaty),
            "wars",
            "gifts",
            "dismissals",
            Together(powers.answer_calls, powers.CallPatron),
            Together(accounts.muster, Reorganise, Disband, Hire, stages=accounts.muster_stages),
            Together(plots.resolve_plots, plots.Plot),
            "proposals",
            powers.follow_goals,
            Together(_move, marches.March, fleets.Sail),
            battles.draw_up,
            Together(bribes.pay_blind_bribes, bribes.Bribe),
            Together(accounts.put_by, taxes.Tax, Hire, stages=accounts.stages),
        ),
    ),
    Phase(
        id="bribes",
        title="bribes",
        happens=lambda game: _under_way(game) and _is_separate(game),
        in_use=_is_separate,
        actors=bribes.bribers,
        guests=playing,
        what="to offer any bribes",
        simultaneous=True,
        close=(_mask_bribes, "bribes"),
    ),
    Phase(
        id="battles",
        title="battles",
        happens=_under_way,
        begin=battles.give_battle,
        busy=lambda game: bool(game.state.battles),
        resolve=_aftermath,
    ),
    Phase(
        id="taxes",
        title="taxes and hiring",
        happens=lambda game: game.state.season == "winter",
        in_use=_is_separate,
        begin=accounts.begin,
        actors=accounts.actors,
        what="to set taxes and hire",
        simultaneous=True,
        close=(
            Together(taxes.collect_taxes, taxes.Tax, stages=taxes.stages),
            # Ahead of the other musters, so as to save the upkeep.
            Together(
                lambda game: carry_out(game, Disband),
                Disband,
                stages=lambda game, by: [(Disband,), winter.pay_upkeep],
            ),
            winter.pay_upkeep,
            winter.replace_losses,
            "musters",
        ),
    ),
    Phase(id="close", title="the season's close", resolve=_close_season),
    label=label,
    standing=routines.ROUTINES,
    alarms=routines.ALARMS,
    foresee=_foresee,
)
