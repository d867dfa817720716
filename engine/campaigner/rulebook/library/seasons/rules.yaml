# yaml-language-server: $schema=.github/schemas/rules.json
# Ancient kingdoms, a year to a round: sow in spring, march in summer, reap in autumn, and boast in winter.
#
# A year can be played in six weeks: one for each season, and one for the battles of summer and of autumn.
# It suits three to six players, and any map. A kingdom's capital is the first of its lands under `provinces`.

title: Seasons
summary: >
  Rule an ancient kingdom through the turning year. Armies eat grain, and men who march in autumn do not reap.
  Take provinces, make vassals of your rivals, and raise monuments. The most glorious kingdom wins.
words: {place: province, faction: kingdom, round: year}

# These become `options` in campaign.yaml, so that they can be changed there.
numbers:
  years: {value: 4, about: How many years are played}
  army_points: {value: 600, about: The size of an army before its hosts are counted}
  host_points: {value: 150, about: More points for each host}
  bonus_points: {value: 150, about: "More points for a capital's walls, an overlord's help or a just cause"}
  host_price: {value: 3, about: Silver for a host}
  farm_price: {value: 3, about: Silver for a farm}
  monument_price: {value: 5, about: Silver for your first monument. Each one after costs 2 more}

formulas:
  # Supply: an army eats more the larger it is, and the further it goes from home.
  rations: distance(land, me.home) + me.hosts // 2

  # In a battle.
  walled: side == defender and place == side.home
  helped: side == defender and side.overlord not in [nobody, attacker]
  wronged: side == attacker and defender in [side.grudges, side.overlord]
  army: army_points + host_points * side.hosts + bonus_points * (walled + helped + wronged)

counters:
  silver: {start: 6, money: yes, about: Comes in each spring}
  grain: {start: 7, most: 15, about: Comes in each autumn. It feeds your hosts}
  hosts: {start: 2, least: 1, most: 6, about: The size of your army. Each eats 1 grain in winter}
  glory: {about: It is added to the score}
  monuments: {quiet: yes, about: How many you have raised}
  overlord: {holds: faction, about: The kingdom that takes your tribute and helps to defend you}
  vassals:
    is: count(k for k in factions if k.overlord == me)
    about: Each gives you 1 glory and a third of its silver in every winter
  grudges: {holds: factions, about: Those who refused your demand. You have a just cause against them}
  home: {holds: place, start: "me.places[0]", quiet: yes, about: Your capital}

marks:
  capital: {is: place == place.owner.home, sign: capital, about: It is never taken. Its fall makes its kingdom a vassal}
  farm: {most: 2, about: Each adds 2 grain to the harvest}
  mine: {about: Adds 2 silver each spring}
  shrine: {sign: temple, about: Gives 1 glory in every winter}

phases:
  spring: {orders: together, about: "Taxes come in and an omen is read. Raise hosts, and build."}
  summer: {orders: together, first: lowest me.score, about: March to war. The smallest kingdom marches first.}
  autumn:
    orders: together
    first: lowest me.score
    about: March again, or reap. Then each province yields 1 grain.
    silence: [add: {me.grain: 4}]
  winter: {orders: together, about: "Tribute is paid. Feast, build for the ages, and send envoys. Then the hosts eat."}
rounds: years

orders:
  levy:
    phase: spring
    about: Raise a host.
    says: "{me} will raise a host."
    limit: 2
    needs:
      me.hosts < 6: six hosts are all that a kingdom can raise
    cost: {silver: host_price}
    bots: me.grain > me.hosts + 2
    do: [add: {me.hosts: 1}]

  irrigate:
    phase: spring
    about: Dig canals for a farm.
    ask: {land: place}
    says: "{me} will irrigate {land}."
    limit: 1
    needs:
      land.owner == me: "{land} is not yours"
      land.farm < 2: "{land} has all the farms that it can water"
    cost: {silver: farm_price}
    bots: round < years - 1
    do: [add: {land.farm: 1}]

  trade:
    phase: [spring, summer, autumn, winter]
    about: Buy or sell 3 grain for 2 silver.
    ask:
      deal: [buy, sell]
    says: "{me} will {deal} grain."
    limit: {most: 1, per: phase}
    cost:
      silver: 2 * (deal == "buy")
      grain: 3 * (deal == "sell")
    bots: me.grain < 4 if deal == "buy" else me.grain > 9
    do:
      - add:
          me.grain: 3 * (deal == "buy")
          me.silver: 2 * (deal == "sell")

  invade:
    phase: [summer, autumn]
    about: >
      March on a province beside your own. It costs 1 grain for each step from your capital, and 1 for every two
      hosts. The dice fight the tribes, and you fight a kingdom on the table.
    ask: {land: place}
    says: "{me} will invade {land}."
    limit: {most: 1, per: phase, group: campaign}
    needs:
      land in me.frontier: "{land} does not border your kingdom"
      not land.owner or land.owner != me.overlord: revolt first, if you would fight your overlord
      land.owner.overlord != me: "{land.owner} is your vassal"
      land not in battles.place: another army is in {land} before you
    cost: {grain: rations}
    bots: (3 if phase == "summer" else 0.3) * (1 + land.farm + land.shrine + land.capital + 2 * (not land.owner))
    do:
      - if: not land.owner
        then: [roll: {table: tribes, plus: me.hosts}]
        else: [battle: {attacker: me, defender: land.owner, at: land}]

  revolt:
    phase: [summer, autumn]
    about: Fight your overlord for your freedom, with a just cause. It costs no grain.
    says: "{me} will rise against {me.overlord}."
    limit: {most: 1, per: phase, group: campaign}
    needs:
      me.overlord: you are nobody's vassal
    bots: 3
    do: [battle: {attacker: me, defender: me.overlord}]

  reap:
    phase: [summer, autumn]
    about: Keep your men in the fields, and not at war. They bring in 1 grain in summer, and 4 in autumn.
    says: "{me} will send its men to the fields."
    limit: {most: 1, per: phase, group: campaign}
    bots: 3 if phase == "autumn" else 0.5
    do: [add: {me.grain: 4 if phase == "autumn" else 1}]

  raise_monument:
    phase: winter
    about: Gain 2 glory. Each must outdo the last, and costs 2 silver more.
    says: "{me} will raise a monument."
    limit: 1
    cost: {silver: monument_price + 2 * me.monuments}
    bots: 4
    do: [add: {me.glory: 2, me.monuments: 1}]

  feast:
    phase: winter
    about: Turn 5 grain into 1 glory. Leave enough for the hosts.
    says: "{me} will hold a feast."
    limit: 1
    cost: {grain: 5}
    bots: 3 * (me.grain > me.hosts + 7 or round == years)
    do: [add: {me.glory: 1}]

  demand_homage:
    phase: winter
    about: >
      Ask a kingdom with fewer hosts to be your vassal. It would pay tribute, be safe from you, and have your help
      when attacked. If it refuses, you have a just cause in your next battle against it.
    ask: {rival: faction}
    says: "{me} will demand the homage of {rival}."
    limit: 1
    needs:
      not me.overlord: a vassal can have no vassals
      rival.hosts < me.hosts: "{rival} has as many hosts as you"
      not rival.overlord: "{rival} already kneels to {rival.overlord}"
    do:
      - let: {lord: me, vassal: rival}
      - question:
          to: rival
          says: "The envoys of {me} demand that you kneel. Do you?"
          ask: yes-no
          do:
            - if: answer
              then: [use: kneel]
              else: [add: {lord.grudges: vassal}]
          otherwise: [add: {lord.grudges: vassal}]

battles:
  card:
    Points: army
    Fought for: place or "freedom"
  notes: A defender in its capital may fortify its camp. An overlord may command the help that it sends.
  strength: army
  unplayed: dice
  results:
    victory:
      about: 1 glory, or 2 against the leader. An attacker has what it came for
      weight: 5
      do:
        - add:
            winner.glory: 1 + (loser.rank == 1 and winner.rank > 1)
        - take: {attacker.grudges: defender}
        - if: winner == attacker
          then: [use: spoils]
    draw: {drawn: yes, about: Both go home}

procedures:
  # A revolt is the one battle that has no place.
  spoils:
    - if: not place
      then: [set: {winner.overlord: nobody}]
    - if: place and not place.capital
      then: [set: {place.owner: winner}]
    - if: place.capital
      then:
        - let: {lord: winner, vassal: loser}
        - pay: {from: loser, to: winner, silver: loser.silver / 2}
        - use: kneel
  # A vassal can have no vassals.
  kneel:
    - if: not lord.overlord
      then:
        - each: freed in [k for k in factions if k.overlord == vassal]
          do: [set: {freed.overlord: nobody}]
        - say: "The king of {vassal} knelt before {lord}."
        - set: {vassal.overlord: lord}

tables:
  tribes:
    about: For an invasion of a province that no kingdom holds. Add your hosts.
    dice: d6
    rows:
      4 or less:
        - say: "The tribes of {land} drove off the army of {me}."
      5 or more: [set: {land.owner: me}]
  omens:
    about: One is read in each spring after the first.
    deck:
      High Water:
        - say: "The rivers rose, and left good black mud."
        - add: {factions.grain: 3}
      Locusts:
        - say: "Locusts darkened the sky."
        - take: {factions.grain: 3}
      Plague:
        - say: "Plague went through the camps."
        - take: {factions.hosts: 1}
      A Pretender:
        - let:
            me: highest(factions, by="score")
            land: one_of(me.places - me.home)
        - say: "A lost prince raised his standard against {me}."
        - set: {land.owner: nobody}
      A Hero:
        - let:
            me: lowest(factions, by="score")
        - say: "A shepherd of {me} killed a lion, and men flocked to him."
        - add: {me.hosts: 1, me.glory: 1}

triggers:
  - on: spring
    about: Taxes
    each: me in factions
    do:
      - add:
          me.silver: 2 + count(me.places) + 2 * sum(me.places.mine)

  - on: spring
    if: round > 1
    do: [roll: omens]

  - on: end of autumn
    about: The harvest
    each: me in factions
    do:
      - add:
          me.grain: count(me.places) + 2 * sum(me.places.farm)

  - on: winter
    about: Tribute
    each: me in factions
    do:
      - add:
          me.glory: me.vassals + sum(me.places.shrine)
      - if: me.overlord
        then: [pay: {from: me, to: me.overlord, silver: me.silver / 3}]

  - on: end of winter
    about: Feeding the hosts
    each: me in factions
    do:
      - if: me.grain < me.hosts
        then:
          - say: "The granaries of {me} were bare, and hungry men went home."
          - set: {me.hosts: me.grain}
      - take: {me.grain: me.hosts}

victory:
  score: count(me.places) + me.glory
  ties: [me.vassals, me.silver, me.grain]
  awards:
    King of Kings: me.vassals
    The Builder: me.monuments
