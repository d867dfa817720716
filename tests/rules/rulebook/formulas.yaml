- map:
    factions: {red: {faith: sun, zeal: 3}, blue: {faith: moon}, green: {}}
    places:
      ash: {owner: red, region: North, terrain: forest, castle: 2, coastal: true}
      elm: {owner: red, region: North, terrain: hills, castle: 1, wealth: 4}
      oak: {region: South, wealth: 2}
      yew: {owner: blue, region: South, castle: 1}
      far-isle: {owner: blue, coastal: true}
      lost: {}
    roads: [ash elm oak yew]
    sea-routes: [ash far-isle]
  rulebook: |
    title: Formulas
    numbers: {tax-rate: 3, share: 0.1}
    formulas:
      income: tax_rate * count(me.places)
      doubled: 2 * income
    counters:
      gold: 10
      war-chest: 7
      foes: {holds: factions}
    marks: {castle: 0}
    globals: {winter: yes}
    teams: {west: [red, green]}

- name: arithmetic is exact, and yes and no count as 1 and 0
  steps:
    - works-out:
        1 + 2 * 3 - 4: 3
        1 / 3 * 3: 1
        0.1 + 0.2 == 0.3: "yes"
        share * 30 == 3: "yes"
        7 / 2: 3.5
        7 // 2: 3
        7 % 4: 3
        2 ** 5: 32
        -me.gold: -10
        (3 > 2) + (2 > 3) + yes: 2
        1 < 2 <= 2: "yes"
        3 != 3 or not 4 >= 5 and 1: 1
        10 if me.gold > 50 else 20: 20

- name: lists, indexing and loops
  steps:
    - works-out:
        "[4, 5, 6][1]": 5
        me.places[-1]: Elm
        2 in [1, 2]: "yes"
        oak not in me.places: "yes"
        sum(p.castle for p in places if p.owner == me): 3
        count([p for p in places if p.coastal]): 2
        sum(me.places.castle): 3
        me.places.neighbours: Elm, Far Isle, Ash and Oak
        places - me.places - blue.places: Oak and Lost

- name: hyphens are underscores, and text equals the thing of that name
  steps:
    - works-out:
        me.war_chest: 7
        me == "red": "yes"
        me == "Blue": "no"
        '"Far Isle" in blue.places': "yes"
        far_isle.owner: Blue
        faction("blue").gold: 10
        place_named("far-isle").coastal: "yes"
        ash.terrain == "forest": "yes"
        oak.terrain == "forest": "no"

- name: the names that every game has
  steps:
    - works-out:
        tax_rate: 3
        doubled: 12
        game.winter: 1
        today.day + 100 * today.month: 301
        today.year: 2027
        factions: Red, Blue and Green
        count(places): 6
        regions: North and South
        count(pieces) + count(battles): 0

- name: a campaign's options take the place of the numbers
  options: {tax-rate: 5}
  steps:
    - works-out: {income: 10}

- name: what a faction has
  steps:
    - works-out:
        me.zeal + blue.zeal: 3
        me.faith == "sun": "yes"
        me.frontier: Oak and Far Isle
        me.score: 2
        factions.rank: 1, 1 and 3
        me.team: west
        me.allies: Green
        count(blue.allies): 0
        blue.team == nobody: "yes"
        me.team.factions: Red and Green

- name: what a place has
  steps:
    - works-out:
        elm.wealth + ash.wealth: 4
        ash.neighbours: Elm and Far Isle
        ash.borders: Elm
        ash.sea_routes: Far Isle
        elm.coastal: "no"
        ash.region == "North": "yes"
        ash.region.places: Ash and Elm
        ash.region.owner: Red
        oak.region.owner: nobody

- name: nobody is false, and its numbers are 0
  steps:
    - works-out:
        oak.owner == nobody: "yes"
        not oak.owner: "yes"
        oak.owner.gold + oak.owner.score: 0
        count(oak.owner.places): 0
        count(me.frontier.owner.places): 2
        count(places.owner.foes): 0
        oak.owner in me.foes: "no"

- name: the functions
  steps:
    - works-out:
        min(4, me.gold, 6): 4
        max(places.castle): 2
        any(p.wealth > 3 for p in places): "yes"
        all(places.castle): "no"
        abs(3 - 10): 7
        up(7 / 2): 4
        down(7 / 2): 3
        down(-1 / 2): -1
        unique(blue.places.owner): Blue
        distance(ash, ash): 0
        distance(far_isle, yew): 4
        distance(yew, me.places): 2
        linked(ash, oak, me.places): "yes"
        linked(ash, yew, me.places): "no"
        linked(ash, lost, places): "no"
        highest(places, by="wealth"): Elm
        lowest(me.places, by="castle"): Elm

- name: ties go by lot in effects, and by the map's order elsewhere
  with: |
    globals:
      leader: {is: 'highest(factions, by="score")', holds: faction}
  steps:
    - {rolls: [2], works-out: {'highest(factions, by="score")': Blue, game.leader: Red}}
    - expect: {rolls-left: 0}

- name: the dice
  steps:
    - rolls: [4, 5, 6, 3, 87, 2, 5, 1, 6, 5, 2]
      works-out:
        d6: 4
        2d6: 11
        d3: 3
        d100: 87
        d66: 25
        count(x for x in dice(3, 6) if x >= 5): 2
        one_of(me.places): Elm
    - expect: {rolls-left: 0}

- name: nobody's name is nobody
  steps:
    - works-out: {oak.owner.name: nobody}
