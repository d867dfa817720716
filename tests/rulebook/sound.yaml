# Sound, and with every section and effect, so that a mistake made in it has plenty to knock over.
title: Border Lords
summary: Challenge a neighbour, then spend your glory on land.
words: {place: shire}

numbers:
  castle-price: 30
  tax: 10

formulas:
  income: tax * count(me.places) + sum(me.places.wealth)

counters:
  gold: {start: 100, money: yes}
  glory:
    resets: round
  war-weariness: 0
  beaten: {holds: factions, resets: round}
  spies: {start: 1, secret: yes}
  might:
    is: count(me.pieces) + sum(me.places.castle)

marks:
  castle: {sign: fort, most: 1}
  mine: {most: 1, captured: lost}

globals:
  winter: 0

pieces:
  army:
    counters:
      men: 5

teams:
  North: [york, percy]

phases:
  revenue: {}
  challenges: {orders: together}
  fighting:
    when: not game.winter
  spoils:
    orders: in-turn
    first: lowest me.score
    who: me.glory > 0
rounds: 8

orders:
  challenge:
    phase: challenges
    ask: {rival: faction}
    says: "{me} will challenge {rival}."
    limit: 1
    needs:
      rival != me: you cannot challenge yourself
    do:
      - battle: {attacker: me, defender: rival}
  march:
    phase: [challenges]
    ask:
      host: piece
      route: {type: path, most: 2}
    do:
      - move: {piece: host, along: route}
  claim:
    phase: spoils
    about: Takes land next to your own.
    ask: {land: place}
    needs:
      land in me.frontier: "{land} does not border your lands"
      land.owner == nobody or land.owner in me.beaten: you must beat {land.owner} first
    cost:
      glory: 2 + land.castle
    do:
      - set:
          land.owner: me
      - say: The banner flies over {land}.
  build:
    phase: any
    ask:
      site: place
      work: [keep, pit]
    needs:
      site.terrain != "marsh": nothing stands in a marsh
    cost:
      gold: castle_price
    takes: 3
    do:
      - if: work == "keep"
        then:
          - add: {site.castle: 1}
        else:
          - add: {site.mine: 1}

battles:
  card:
    Points: 1500 + 50 * sum(side.places.castle)
  report:
    slain: {type: number, each-side: yes}
  unplayed: dice
  results:
    victory:
      do:
        - add:
            winner.glory: 3
            winner.beaten: loser
            loser.war_weariness: 1 + down(loser.slain / 100)
        - use: ransom
    draw:
      drawn: yes
      do:
        - add: {attacker.glory: 2, defender.glory: 2}

tables:
  fortunes:
    dice: 2d6
    rows:
      2-4:
        - take: {me.gold: 20}
      5-10: []
      11:
        - tell: {to: me, text: "You have {me.spies} spies."}
      12:
        - umpire: "{me} has found a relic. Choose which."
  weather:
    deck:
      Snow:
        - set: {game.winter: 1}
        - later:
            rounds: 1
            do:
              - set: {game.winter: 0}
      Sun: []

procedures:
  ransom:
    - let:
        price: 5 * d6
    - question:
        to: loser
        says: Will you pay {price} gold?
        ask: yes-no
        do:
          - if: answer
            then:
              - pay: {from: loser, to: winner, gold: price}

triggers:
  - on: start
    each: me in factions
    do:
      - repeat: 2
        do:
          - raise:
              kind: army
              for: me
              at: one_of(me.places)
  - on: revenue
    each: me in factions
    do:
      - add:
          me.gold: income + 2d6 * sum(me.places.mine)
      - roll: fortunes
  - on: end of spoils
    do:
      - roll: weather
  - on: challenges
    do:
      - pair: ranked(shuffled(factions), by="score")
        avoid: other in one.allies
        do:
          - battle: {attacker: one, defender: other}
        bye:
          - add: {one.gold: 1}
  - on: meeting
    do:
      - each: band in place.pieces
        do:
          - take: {band.men: 1}
          - if: band.men == 0
            then:
              - remove: band
  - on: capture
    if: loser and count(loser.places) == 0
    do:
      - out: loser
  - on: 2030-01-01
    do:
      - end: highest(factions, by="might")

victory:
  score: count(me.places) + sum(me.places.castle)
  when: me.score >= 10
  ties: [me.gold]
  awards:
    Richest: highest me.gold
