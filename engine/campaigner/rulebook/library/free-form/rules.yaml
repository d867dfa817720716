# yaml-language-server: $schema=.github/schemas/rules.json
# Any campaign at all, from its first day: players say what they do, and the umpire says what comes of it.
#
# Each `act` waits in the umpire's tray. Answer it with a form on the umpire's desk, or with an order:
#
#   order: apply
#   job: 12-1                   # as the tray names it
#   reason: The convoy got through.
#   do:
#     - add: {me.wealth: 20}    # `me` is whoever gave the order
#     - roll: chances
#
# When you have made the same ruling three times, write it here as an order. An edit applies from then on.
# There are no phases, so the game runs in real time, until the umpire ends it. It needs no map.

title: Free-form
summary: >
  Say in plain words what your faction does, and the umpire rules on it. Settle your quarrels on the
  table. When the umpire calls an end, the faction with the most points and places wins.

# These become `options` in campaign.yaml, so that they can be changed there.
numbers:
  army_points: {value: 1000, about: The size of each army in a battle}
  victory_points: {value: 3, about: Points for winning a battle}
  draw_points: {value: 1, about: Points to each side for a drawn battle}
  underdog_points: {value: 1, about: More points for beating a faction with a higher score}
  income: {value: 10, about: Wealth for each faction on the first of the month}
  place_income: {value: 5, about: More wealth for each place that it holds}

# Name your own. Each gets a column in the standings and a form on the umpire's desk.
counters:
  points:
    about: Won in battles and given by the umpire
  wealth:
    start: 50
    money: yes
    about: Spend it as the umpire allows
  # ships: {start: 3, most: 10}
  # titles: {holds: words}
  # spies: {secret: yes}    # the first secret counter cannot be added once play has begun

# The same, for each place on the map.
marks:
  stronghold:
    sign: fort
    about: Put there by the umpire
  # plague: {sign: skull, most: 1, captured: lost}

# The umpire raises, moves and removes these. They are only counters on the map.
pieces:
  force:
    sign: army
    about: An army, a fleet or a warband, which goes where the umpire puts it

orders:
  act:
    about: Say what your faction does, in your own words. The umpire decides what comes of it.
    ask:
      text: {type: text, about: "What you do, with what, and why it should work"}
    says: "{me} will act: {text}"
    bots: 0.03
    do:
      - umpire: "{me} ordered: {text}"

  challenge:
    about: Call a rival to the table. Either of you reports the result, and the other confirms it.
    ask: {rival: faction}
    says: "{me} will challenge {rival} to battle."
    needs:
      rival != me: you cannot challenge yourself
      not any(b.attacker == me for b in battles): fight out your last challenge first
    bots: 0.02
    do:
      - battle:
          attacker: me
          defender: rival

  pay:
    about: Hand wealth to another faction, as a gift, a bribe or your half of a bargain.
    ask:
      to: faction
      amount: {type: number, least: 1}
    says: "{me} will pay {amount} wealth to {to}."
    needs:
      to != me: you cannot pay yourself
    cost: {wealth: amount}
    bots: 0.01
    do:
      - add: {to.wealth: amount}

battles:
  card:
    Points: army_points
  notes: Agree the scenario between you, or ask the umpire for one.
  results:
    victory:
      weight: 4
      do:
        - add:
            winner.points: victory_points + underdog_points * (loser.score > winner.score)
        - umpire: "{winner} beat {loser}. Decide what else comes of it, if anything."
    draw:
      drawn: yes
      do:
        - add:
            attacker.points: draw_points
            defender.points: draw_points

# For the umpire's `apply`, when you would sooner let the dice decide. Anyone can check the rolls.
tables:
  chances:
    about: For an act that may or may not work. Add 2 for a good plan, and take 2 for a poor one.
    dice: 2d6
    rows:
      2-3:
        - say: "It failed, and left {me} worse off."
      4-6:
        - say: "It failed."
      7-8:
        - say: "It worked, but {me} must pay a price."
      9-11:
        - say: "It worked."
      12:
        - say: "It worked better than {me} had dared to hope."
  twists:
    about: For a story that has gone quiet. No card comes twice until all have been drawn.
    deck:
      An old debt:
        - umpire: "Someone has come to collect a debt from {highest(factions, by='score')}. Who, and what?"
      A stranger:
        - umpire: "A stranger offers help to {lowest(factions, by='score')}. At what price?"
      A discovery:
        - umpire: "{one_of(factions)} has found something that everyone will want. What is it?"
      A traitor:
        - umpire: "Someone close to {one_of(factions)} is selling secrets. To whom?"
      A disaster:
        - umpire: "Fire, flood or sickness strikes {one_of(factions)}. Who comes to help?"

triggers:
  - on: every month
    about: Income
    each: me in factions
    do:
      - add:
          me.wealth: income + place_income * count(me.places)

victory:
  score: me.points + count(me.places)
  ties: [me.wealth]
