# yaml-language-server: $schema=.github/schemas/rules.json
# The classic club campaign: everyone plays one game a round, and spends what they won on the map.
#
# A round can be played in three weeks: one to challenge, one to fight, and two days each for the spoils.
# It suits two to six players, and any map with some hills or mountains. The first of a realm's tiles
# under `provinces` is its capital.

title: Empires
summary: >
  Challenge a rival, fight it out on the table, and spend the glory on tiles, castles and mines.
  The greatest realm after the last round wins.
words: {place: tile, faction: realm}

# These become `options` in campaign.yaml, so that they can be changed there.
numbers:
  last_round: {value: 6, about: How many rounds are played}
  winning_score: {value: 20, about: A score that wins at the end of any round}
  army_points: {value: 1500, about: The size of each army before any bonus}
  castle_points: {value: 25, about: More points for each castle}
  underdog_points: {value: 25, about: More points for each point of score that a side is behind}
  most_hired: {value: 200, about: The most points of mercenaries in one battle}
  tile_price: {value: 2, about: Glory for an empty tile}
  conquest_price: {value: 3, about: Glory for a tile of the realm that you beat}
  castle_price: {value: 2, about: Glory for a castle}
  pageant_price: {value: 100, about: Gold for one glory}

formulas:
  # In a battle, for each side.
  behind: max(0, side.foe.score - side.score)
  army: army_points + side.hired + castle_points * sum(side.places.castle) + underdog_points * behind

counters:
  gold: {start: 100, money: yes, about: Hires mercenaries and pays for pageants}
  glory: {most: 9, about: Won in battle and spent on the map. What you do not spend is kept}
  victories: {about: Battles won}
  # A quiet counter is left out of the standings and the chronicle.
  home: {holds: place, start: "me.places[0]", quiet: yes, about: Your capital}
  overstretch: {quiet: yes, about: 1 if you led alone as the spoils opened}
  hired: {resets: round, quiet: yes, about: Points of mercenaries for this round}
  foe: {holds: faction, resets: round, quiet: yes, about: Your opponent in this round}
  beaten: {holds: faction, resets: round, quiet: yes, about: The realm that you beat in this round}

marks:
  capital: {is: place == place.owner.home, sign: capital, about: It cannot be conquered}
  city: {sign: city, about: Each level adds 1 to the score and 10 gold to the revenue}
  castle: {sign: fort, most: 1, about: Adds 1 to the score and 2 glory to the price of conquest}
  mine: {most: 1, about: Yields 20 to 120 gold a round}

globals:
  challengers: {holds: factions, resets: round, quiet: yes}

phases:
  revenue: {}
  challenges:
    orders: together
    first: lowest me.score
    about: The smallest realm has its choice first. Those left without an opponent are paired by lot.
  fighting: {}
  spoils:
    orders: in-turn
    first: lowest me.score
    days: 2
    about: The smallest realm spends first. One that leads alone pays 1 more for each tile.
rounds: last_round

orders:
  challenge:
    phase: challenges
    about: Choose your opponent. If you win, you may conquer their tiles.
    ask: {rival: faction}
    says: "{me} will challenge {rival}."
    limit: 1
    needs:
      rival != me: you cannot challenge yourself
    bots: 5
    do:
      - if: not me.foe and not rival.foe
        then: [use: pair_off]

  hire:
    phase: challenges
    about: Add mercenaries to your army for this round, at one gold a point.
    ask:
      points: {type: number, least: 25, most: most_hired}
    says: "{me} will hire {points} points of mercenaries."
    limit: 1
    cost: {gold: points}
    bots: 0.05
    do: [add: {me.hired: points}]

  hold_pageant:
    phase: spoils
    about: Turn gold into one glory.
    says: "{me} will hold a pageant."
    limit: 1
    cost: {gold: pageant_price}
    do: [add: {me.glory: 1}]

  claim:
    phase: spoils
    about: Take an empty tile beside your own.
    ask: {land: place}
    says: "{me} will claim {land}."
    needs:
      land in me.frontier: "{land} does not border your realm"
      not land.owner: "{land} belongs to {land.owner}, so it must be conquered"
    cost: {glory: tile_price + me.overstretch}
    bots: 2 + 6 * land.city
    do: [set: {land.owner: me}]

  conquer:
    phase: spoils
    about: Take a tile from the realm that you beat. A castle adds 2 to the price, and a landing from the sea 1.
    ask: {land: place}
    says: "{me} will conquer {land}."
    limit: 1
    needs:
      me.beaten: you have not won a battle in this round
      land.owner == me.beaten: you beat {me.beaten}, and {land} is not theirs
      not land.capital: a capital cannot be conquered
      land in me.frontier or land.coastal: "{land} neither borders your realm nor lies on the coast"
    cost:
      glory: conquest_price + 2 * land.castle + (land not in me.frontier) + me.overstretch
    bots: 8 + 20 * land.city
    do: [set: {land.owner: me}]

  build_castle:
    phase: spoils
    about: It scores 1, adds to your army, and makes the tile dear to conquer.
    ask: {land: place}
    says: "{me} will build a castle in {land}."
    limit: 1
    needs:
      land.owner == me: "{land} is not yours"
      not land.castle: "{land} has a castle already"
      not land.capital: a capital has walls enough
    cost: {glory: castle_price}
    bots: 1 + 4 * land.city
    do: [add: {land.castle: 1}]

  dig_mine:
    phase: spoils
    about: It yields gold in every round until the seam runs out, on a roll of 1.
    ask: {land: place}
    says: "{me} will dig a mine in {land}."
    needs:
      land.owner == me: "{land} is not yours"
      land.terrain in ["hills", "mountains"]: a mine needs hills or mountains
      not land.mine: "{land} has a mine already"
    cost: {glory: 1}
    bots: round < last_round - 1
    do: [add: {land.mine: 1}]

battles:
  card:
    Points: army
  notes: The challenger chooses the scenario, and the other side chooses the table's edge.
  strength: army
  unplayed: dice
  results:
    victory:
      about: 5 glory to the winner and 2 to the loser
      weight: 4
      do: [use: reward]
    crushing-victory:
      about: The same, and the winner takes up to 50 gold from the loser
      do:
        - use: reward
        - pay: {from: loser, to: winner, gold: 50}
    draw:
      about: 3 glory each
      drawn: yes
      do: [add: {attacker.glory: 3, defender.glory: 3}]

procedures:
  pair_off:
    - set: {me.foe: rival, rival.foe: me}
    - add: {game.challengers: me}
  reward:
    # Beating a greater realm is worth 1 more.
    - add:
        winner.glory: 5 + (loser.score > winner.score)
        loser.glory: 2
        winner.victories: 1
    - set: {winner.beaten: loser}

tables:
  fortunes:
    about: Each realm rolls in every round but the first, and adds its place in the standings.
    dice: 2d6
    rows:
      6 or less:
        - say: "Bandits robbed the wagons of {me}."
        - take: {me.gold: 40}
      7-10: []
      11-12:
        - say: "A rich harvest filled the barns of {me}."
        - add: {me.gold: 40}
      13 or more:
        - say: "A ballad in praise of {me} was sung in every inn."
        - add: {me.glory: 1}

triggers:
  - on: revenue
    each: me in factions
    if: round > 1
    do:
      - add:
          me.gold: 20 + 10 * sum(me.places.city)
      - each: land in [p for p in me.places if p.mine]
        do:
          - let: {seam: d6}
          - add: {me.gold: 20 * seam}
          - if: seam == 1
            then:
              - say: "The seam in {land} ran out."
              - set: {land.mine: 0}
      - roll: {table: fortunes, plus: me.rank}

  - on: end of challenges
    about: Pairing by lot
    each: me in factions
    if: not me.foe
    do:
      - let:
          rival: one_of(f for f in factions if f != me and not f.foe)
      - if: rival
        then: [use: pair_off]
        else:
          - say: "{me} had no war to fight, and prospered."
          - add: {me.glory: 3, me.gold: me.hired}

  # The cards are drawn up only now, so that they count everyone's mercenaries.
  - on: fighting
    each: me in game.challengers
    do: [battle: {attacker: me, defender: me.foe}]

  # The brake on the leader, who pays 1 more for each tile.
  - on: spoils
    each: me in factions
    do:
      - set:
          me.overstretch: me.score > max((factions - me).score)

victory:
  score: count(me.places) + sum(me.places.city) + sum(me.places.castle)
  when: me.score >= winning_score
  ties: [me.victories, me.gold]
  awards:
    The Sword: me.victories
    The Purse: me.gold
