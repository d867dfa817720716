"""The forms on the order desk. Each asks the order's own rules what is open, and why the rest is not."""

from collections.abc import Iterator
from typing import get_args

from msgspec.structs import replace

from campaigner.contract import UMPIRE, Choice, Field, Form, Order, capitalised, factions, pick, places, plain
from campaigner.rulesets.kit.desk import dead_end, refusal, sentence, warnings
from campaigner.rulesets.kit.fields import flag, number
from campaigner.rulesets.mediterranean import (
    actions,
    agreements,
    allies,
    attacks,
    events,
    muster,
    reach,
    realm,
    works,
)
from campaigner.rulesets.mediterranean.diplomacy import Accept, Decline, Propose, price_tag
from campaigner.rulesets.mediterranean.field import SPOILS
from campaigner.rulesets.mediterranean.options import AGREEMENTS, AgreementKind
from campaigner.rulesets.mediterranean.state import Attack, Buildable, Med
from campaigner.rulesets.mediterranean.umpire import undertakings


def choices(game: Med, sender: str) -> Iterator[Form]:
    if sender == UMPIRE:
        yield _adjustment(game)
        yield from _cancellations(game)
    elif not game.state.nations[sender].fallen:
        yield from _replies(game, sender)
        yield from _actions(game, sender)


# Actions


def _actions(game: Med, nation: str) -> Iterator[Form]:
    options, busy = game.options, sentence(actions.cannot_act(game, nation))
    duty = warnings(actions.call_warnings(game, nation, None))
    increase = Form("tax-increase", "Raise taxes", completes=actions.finish_time(game, "tax-increase"))
    increase.hint = f"Brings {options.tax_increase_yield} ducats, and costs 1 stability."
    exemption = Form("tax-exemption", "Grant a tax exemption", completes=increase.completes)
    exemption.hint, exemption.cost = "Brings 1 stability.", options.tax_exemption_price
    exemption.closed = refusal(works.TaxExemption().objections(game, nation))
    for form in (_attack(game, nation), _build(game, nation), *_missions(game, nation), increase, exemption):
        yield replace(form, closed=busy or form.closed, hint=f"{duty} {form.hint}".strip())


def _build(game: Med, nation: str) -> Form:
    things = [_buildable(game, nation, what) for what in works.buildable(game, nation)]
    form = Form("build", "Build", fields=(pick("what", "What", things),))
    form.completes = actions.finish_time(game, "fleet")
    form.closed = dead_end(things, "There is nothing that you can build now.")
    return form


def _buildable(game: Med, nation: str, what: Buildable) -> Choice:
    sites = [] if what in works.FORCES else works.sites(game, nation, what)
    choice = Choice(what, capitalised(realm.called(what)), works.price(game, what))
    choice.closed = refusal(works.Build(what, next(iter(sites), None)).objections(game, nation))
    choice.hint = f"Brings {works.PRESTIGE[what]} prestige." if what in works.PRESTIGE else ""
    choice.fields = (pick("province", "Where", places(game.board, sites)),) if sites else ()
    return choice


def _attack(game: Med, nation: str) -> Form:
    independents = [province for province in game.board.province if province not in game.state.owners]
    own = [_origin(game, nation, place) for place in places(game.board, realm.holdings(game, nation))]
    borrowed = [_origin(game, nation, place) for place in places(game.board, independents)]
    origins = own + [origin for origin in borrowed if not origin.closed]
    sizes = [Choice(points, f"{points} points") for points in get_args(attacks.Points)]
    fields = [pick("from", "From", origins), pick("points", "Size of the armies", sizes, optional=True)]
    flags = {"siege-train": "Bring a siege train"} if reach.spare_trains(game, nation) > 0 else {}
    if game.options.battles == "table":
        flags |= {"fog-of-war": "Fog of war", "double-moves": "Double moves"}
    else:
        fields.append(SPOILS)
    fields += [flag(name, label) for name, label in flags.items()]
    closed = dead_end(origins, "Nothing is within your reach.")
    return Form("attack", "Attack", fields=tuple(fields), closed=closed)


def _origin(game: Med, nation: str, place: Choice) -> Choice:
    origin, owners = place.value, game.state.owners
    near = [province for province in reach.neighbours(game, origin) if owners.get(province) != nation]
    if origin not in owners:
        near = [province for province in near if province in owners]
        place.label += " (allied attack)"
    targets = [_target(game, nation, origin, target) for target in places(game.board, near)]
    place.closed = refusal(reach.origin_problems(game, nation, origin))
    place.closed = place.closed or dead_end(targets, "Nothing can be attacked from here now.")
    place.fields = (pick("target", "Target", targets),) if targets else ()
    return place


def _target(game: Med, nation: str, origin: str, place: Choice) -> Choice:
    target, owner = place.value, game.state.owners.get(place.value)
    notes = [game.who(owner) if owner else "independent"]
    notes += ["by sea"] if reach.crosses_sea(game, origin, target) else []
    notes += ["fortified"] if realm.has(game, target, "fortification") else []
    place.label += f" ({', '.join(notes)})"
    place.closed = refusal(reach.attack_problems(game, nation, origin, target))
    place.hint = warnings(attacks.breach_warnings(game, nation, owner, "target"))
    partners = agreements.partners(game, nation, agreements.ALLIANCE)
    if able := [ally for ally in partners if not attacks.no_joint_attack(game, nation, ally, origin, target)]:
        place.fields = (pick("with", "Together with", factions(game.board, able), optional=True),)
    return place


def _missions(game: Med, nation: str) -> Iterator[Form]:
    """Two forms, since a proposal offers ducats or requests them, and never both."""
    purse, every = int(game.purse(nation)), get_args(AgreementKind)
    offer = number("offer", "Ducats offered", purse, least=0, unit_cost=1, optional=True)
    request = Field("request", "Ducats requested", "number", least=1)
    for title, ducats in (("Propose an agreement", offer), ("Ask a price for an agreement", request)):
        kinds = [_agreement(game, nation, k, ducats) for k in every if k != "trade" or ducats.optional]
        form = Form("propose", title, fields=(pick("agreement", "Agreement", kinds),))
        form.completes = actions.finish_time(game, "mission")
        form.closed = dead_end(kinds, "No nation can sign an agreement with you now.")
        yield form


def _agreement(game: Med, nation: str, kind: AgreementKind, ducats: Field) -> Choice:
    terms = game.table(AGREEMENTS)[kind]
    others = factions(game.board, (other for other in realm.standing(game) if other != nation))
    for other in others:
        other.closed = refusal(Propose(kind, other.value).objections(game, nation))
    return Choice(
        kind,
        capitalised(terms.name),
        closed=dead_end(others, "No nation can sign this with you now."),
        hint=f"Pays each party {terms.pays} ducats. Breaking it costs {terms.prestige} prestige.",
        fields=(pick("to", "To", others), *([] if kind == "trade" else [ducats])),
    )


# Replies


def _reply(game: Med, nation: str, order: Order, title: str, *fields: Field) -> Form:
    given, problems = plain(order), list(order.check(game, nation))
    closed = refusal(problems)
    hint = "" if closed else " ".join([warnings(problems), *order.outlook(game, nation)]).strip()
    return Form(given.pop("order"), title, given, fields, closed=closed, reply=True, hint=hint)


def _replies(game: Med, nation: str) -> Iterator[Form]:
    for proposal in game.state.proposals:
        if proposal.to == nation:
            offer = f"the {agreements.title(game, proposal.kind)} offered by {game.who(proposal.proposer)}"
            accept = Accept(from_=proposal.proposer, agreement=proposal.kind)
            form = _reply(game, nation, accept, f"Accept {offer}{price_tag(game, proposal)}")
            yield replace(form, cost=max(0, -proposal.ducats))
            decline = Decline(from_=proposal.proposer, agreement=proposal.kind)
            yield _reply(game, nation, decline, f"Decline {offer}")
    for call in game.state.calls:
        if call.partner == nation:
            title = f"Refuse the call of {game.who(call.caller)} to attack {game.who(call.aggressor)}"
            yield _reply(game, nation, allies.Refuse(call.province), title)
    if among := events.eligible(game, nation):
        where = pick("province", "Province", places(game.board, among))
        yield Form("choose", f"Choose {events.question(game, nation)}", fields=(where,), reply=True)
    for attack in game.state.attacks:
        yield from _about_attack(game, nation, attack)


def _about_attack(game: Med, nation: str, attack: Attack) -> Iterator[Form]:
    target, where = attack.target, game.where(attack.target)
    if asker := allies.asking(attack, nation):
        attacking = attack.stage == "invited"
        cause = f"{game.who(asker)} in {'attacking' if attacking else 'defending'} {where}"
        origins = places(game.board, reach.joining_origins(game, nation, target))
        fields = [pick("from", "From", origins)] if attacking and origins else []
        yield _reply(game, nation, allies.Join(target), f"Join {cause}", *fields)
        yield _reply(game, nation, allies.Refuse(target), f"Refuse to join {cause}")
    if attack.by == nation and attacks.can_suspend(game, attack):
        yield Form("suspend", f"Suspend the attack on {where}", {"province": target}, hint="Frees its slot.")
    if attack.defender == nation and muster.awaits(game, attack, "landing"):
        yield _reply(game, nation, muster.Engage(province=target), f"Engage the fleet bound for {where}")
        yield _reply(game, nation, muster.StandOff(province=target), f"Let the enemy land in {where}")
    if attack.defender == nation and attack.stage != "invited" and not game.state.settling:
        yield from _calls(game, nation, attack)


def _calls(game: Med, nation: str, attack: Attack) -> Iterator[Form]:
    for partner in agreements.partners(game, nation, agreements.DEFENSIVE):
        given, calling = {"ally": partner, "province": attack.target}, f"Call on {game.who(partner)}"
        if not allies.no_joint_defence(game, attack, partner):
            label, defenders = f"Who faces {game.who(attack.by)}", factions(game.board, (nation, partner))
            facing = pick(f"pairings.{attack.by}", label, defenders, optional=True)
            title = f"{calling} to help defend {game.where(attack.target)}"
            yield Form("call", title, given | {"kind": "joint-defence"}, (facing,), reply=True)
        if not allies.no_call_to_arms(game, attack, partner):
            title = f"{calling} to attack {game.who(attack.by)}, over {game.where(attack.target)}"
            yield Form("call", title, given | {"kind": "mutual-defence"})


# The umpire


def _adjustment(game: Med) -> Form:
    nations = factions(game.board, realm.standing(game))
    for nation in nations:
        figures = game.state.nations[nation.value]
        held = {
            "treasury": int(game.purse(nation.value)),
            "stability": figures.stability,
            "prestige": figures.prestige,
            "siege-trains": figures.siege_trains,
        }
        held |= {"fleets": figures.fleets} if realm.has_coast(game, nation.value) else {}
        nation.fields = tuple(_change(name, now) for name, now in held.items())
    reason = Field("reason", "Reason", "prose", optional=True)
    return Form("adjust", "Adjust a nation's figures", fields=(pick("faction", "Nation", nations), reason))


def _change(name: str, now: int) -> Field:
    label = f"Add to {name.replace('-', ' ')}"
    return Field(name, label, "number", optional=True, hint=f"Now {now}.", least=-now)


def _cancellations(game: Med) -> Iterator[Form]:
    for nation in realm.standing(game):
        for each in undertakings(game, nation):
            named = {"faction": nation, "what": each.what, "province": each.province, "with": each.other}
            given = {name: value for name, value in named.items() if value}
            yield Form("cancel", f"Cancel for {game.who(nation)}: {each.words}", given)
