# yaml-language-server: $schema=.github/schemas/rules.json
# Two teams push a line back and forth, and each battle shapes the next.
#
# There are no turns. Supplies come every Monday, and a commander attacks whenever they have enough and can
# arrange a game, which is about once a fortnight. It suits two to eight players, in equal teams, and any map
# on which each team holds one sector with the trait `base`.

title: Front Line
summary: >
  Two armies face each other along one front. Save your supplies, choose your sector, and fight for it on the
  table. Take the enemy's base to win outright, or hold the most ground when time runs out.
words: {place: sector, faction: command}
days: 112

# These must be the scenario's nations.
teams:
  The Western Army: [First Corps, Second Corps]
  The Eastern Army: [Guards Corps, Rifle Corps]

# These become `options` in campaign.yaml, so that they can be changed there.
numbers:
  weekly_supply: {value: 2, about: Supply for each commander on every Monday}
  attack_supply: {value: 5, about: The supply that an attack costs}
  army_points: {value: 1000, about: The size of each force before any bonus}
  flank_points: {value: 75, about: More points for each friendly sector next to the battle}
  trench_points: {value: 100, about: More points to the defender for each level of trenches}
  reserve_points: {value: 50, about: More points to the attacker for each extra supply committed}
  stretch_points: {value: 60, about: Points lost for each sector between the battle and your base}
  cut_off_points: {value: 250, about: Points lost by a side with no road to its base}

formulas:
  # Of the `target` that an order names.
  ours: target.owner.team == me.team
  on_the_front: target in me.team.factions.frontier
  approaches: count(p for p in target.neighbours if p.owner.team == me.team)
  contested: target in battles.place

  # In a battle. The further a team advances, the thinner it is stretched, so the front tends to swing back.
  flanks: count(p for p in place.neighbours if p.owner.team == side.team)
  cut_off: not linked(place, side.depot, side.team.factions.places)
  ground_bonus: flank_points * flanks - stretch_points * distance(place, side.depot) - cut_off_points * cut_off
  role_bonus: reserve_points * committed if side == attacker else trench_points * place.trench
  force: army_points + ground_bonus + role_bonus

counters:
  supply: {start: 5, most: 12, about: Pays for everything. What will not fit in your dumps is lost}
  victories: {about: Battles won}
  depot:
    holds: place
    start: highest(me.team.factions.places, by="base")
    quiet: yes
    about: Your team's base
  engagements: {quiet: yes, about: Battles begun. The enemy who has had the fewest is the one who defends}

marks:
  base: {sign: flag, about: The team that loses it has lost the war}
  objective: {sign: star, about: Each level adds 1 to the score}
  trench: {sign: fort, most: 2, captured: lost, about: Each level adds to the defender's force}

globals:
  weather: {holds: word, start: fair, about: It is printed on each battle's card}

orders:
  attack:
    about: >
      Attack a sector next to your team's. Whichever enemy has had the fewest battles defends it.
      Reserves cost 1 supply each, and add to your force.
    ask:
      target: place
      reserves: {type: number, most: 3, optional: yes}
    says: "{me} will attack {target}."
    limit: {most: 1, per: week}
    needs:
      me not in battles.attacker: fight out your last attack first
      not ours: your own team holds {target}
      on_the_front: "{target} is not on the front"
      not contested: there is a battle for {target} already
      not target.base or approaches > 1: your team must hold two sectors next to a base before it attacks it
    cost:
      supply: attack_supply + reserves
    bots: 2 + 2 * target.objective + 10 * target.base - target.trench / 2
    do:
      - let: {extra: reserves}
      - use: assault

  dig_in:
    about: Add a level of trenches to one of your team's sectors. They are ready in four days, if it is still yours.
    ask: {target: place}
    says: "{me} will dig in at {target}."
    limit: {most: 1, per: week}
    needs:
      ours: your team does not hold {target}
      target.trench < 2: its trenches can go no deeper
    cost: {supply: 2}
    takes: 4
    bots: 0.03 * (approaches < count(target.neighbours))
    do:
      - if: ours
        then:
          - add: {target.trench: 1}

  bombard:
    about: Shell an enemy sector on the front, to flatten its trenches or burn its holder's supplies.
    ask: {target: place}
    says: "{me} will bombard {target}."
    limit: {most: 1, per: week}
    needs:
      target.owner and not ours: the enemy does not hold {target}
      on_the_front: "{target} is out of range"
      not contested: your own troops are fighting there
    cost: {supply: 1}
    bots: 0.005 + 0.05 * target.trench
    do: [roll: barrage]

  send:
    title: Send supplies
    about: Give supply to a commander of your own team. The convoy takes two days.
    ask:
      ally: faction
      amount: {type: number, least: 1, most: 6}
    says: "{me} will send {amount} supply to {ally}."
    needs:
      ally in me.allies: "{ally} is not another command of your team"
    cost: {supply: amount}
    takes: 2
    bots: 0.005
    do:
      - add: {ally.supply: amount}

battles:
  card:
    Points: force
    Flanks held: flanks
    Supply line: '"cut" if cut_off else "open"'
    Ground: place.terrain or "open country"
    Trenches: place.trench
    Weather: game.weather
  notes: >
    The defender deploys first, with a line of earthworks for each level of trenches. A side that holds three
    flanks or more may bring a third of its force on from a side edge. Fog halves all ranges, and mud all moves.
  strength: force
  unplayed: dice
  results:
    victory:
      about: An attacker takes the sector. A defender holds it, and gains 1 supply from the wreckage
      weight: 3
      do: [use: advance]
    breakthrough:
      about: A victory by a wide margin. The winner may attack again at once, for nothing
      do:
        - use: advance
        - use: press_on
    stalemate:
      about: Nothing moves, but the trenches lose a level
      drawn: yes
      do:
        - take: {place.trench: 1}

procedures:
  assault:
    - let:
        enemy: lowest(factions - me.team.factions, by="engagements")
    - add: {me.engagements: 1, enemy.engagements: 1}
    - battle: {attacker: me, defender: enemy, at: target, with: {committed: extra}}

  advance:
    - add: {winner.victories: 1}
    - if: place.owner.team == winner.team
      then:
        - add: {winner.supply: 1}
      else:
        - set: {place.owner: winner}

  # An attacker rolls on, and a defender counter-attacks.
  press_on:
    - let: {me: winner, extra: 0}
    - question:
        to: me
        says: "The enemy is in flight from {place}. Will you attack a sector next to it?"
        ask:
          target: {type: place, optional: yes, about: Leave it out to halt and gather 2 supply}
        needs:
          not target or (target in place.neighbours and not ours): choose ground next to {place} that you do not hold
          not target or not (contested or target.base): "{target} cannot be rushed"
        do:
          - if: target
            then: [use: assault]
            else:
              - add: {me.supply: 2}
        otherwise:
          - add: {me.supply: 2}

tables:
  barrage:
    dice: d6
    rows:
      1-2:
        - say: "The shells of {me} fell wide of {target}."
      3-5:
        - take: {target.trench: 1}
        - take: {target.owner.supply: 1}
      6:
        - say: "A dump went up in {target}, and burned all night."
        - set: {target.trench: 0}
        - take: {target.owner.supply: 2}
  skies:
    about: Rolled on every Monday. Mud costs each commander 1 supply.
    dice: d6
    rows:
      1:
        - set: {game.weather: mud}
      2:
        - set: {game.weather: fog}
      3-6:
        - set: {game.weather: fair}

triggers:
  - on: every week
    about: The weather
    do: [roll: skies]

  # The team that is behind has the first call on the home front's factories.
  - on: every week
    about: The week's supplies
    each: me in factions
    do:
      - add:
          me.supply: weekly_supply + (me.rank > 1) - (game.weather == "mud")

  - on: capture
    about: The fall of a base
    if: place.base
    do:
      - say: "With the fall of {place}, the front collapsed."
      - end: winner.team

# Team-mates have the same score, and win together.
victory:
  score: count(me.team.factions.places) + sum(me.team.factions.places.objective)
  ties:
    - sum(me.team.factions.victories)
    - sum(me.team.factions.supply)
  awards:
    The Marshal's Baton: me.victories
