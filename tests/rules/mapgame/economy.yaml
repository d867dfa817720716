# Aldmark and Kazrund are played, on the map of four nations. `forces.0` is Aldmark's opening army, and
# `forces.2` is Kazrund's. Left alone, Aldmark ends turn 1 with 171 gold.
- game: &game
    options: &options {nations: 4, mercenary-die: 1}
    settings: {players: {aldmark: [{name: A}], kazrund: [{name: K}]}}
  turn: &turn {by: [aldmark, kazrund], order: done}
  war: &war {relations.bonds: [{kind: war, parties: [kazrund, aldmark], since: 0}]}
  build: &build {by: aldmark, order: build, province: aldmark-east}
  upgrade: &upgrade {by: aldmark, order: upgrade, province: aldmark-capital}
  recruit: &recruit {by: aldmark, order: recruit, province: aldmark-capital}

- name: Aldmark passes turn 1
  rule: worked case 2
  <<: *game
  steps:
    - <<: *turn
      told: ["Taxes: +55", "Human: +1", "Upkeep: -5"]
      expect:
        factions.aldmark.treasury: 171
        factions.aldmark.regal-points: 1
        factions.aldmark.manpower-used: 4
        factions.aldmark.manpower: 8

- name: NPCs have no income or upkeep, and silence holds
  rule: ruling 25; the turn
  <<: *game
  steps:
    - {wait: 8, expect: {turn: 2, factions.sylvara.treasury: 100, factions.sylvara.npc: true, factions.kazrund.treasury: 170}}

- name: trade is power times the tax of others, who lose nothing
  rule: ruling 1
  <<: *game
  given: {provinces.aldmark-freehold.owner: aldmark, forces: []}
  steps:
    # 40% of 15 is 6, so 5. Kazrund has 20% of 55, so 10.
    - {<<: *turn, told: ["Aldmark node: +5", "Aldmark node: +10"]}

- name: a half rounds up
  rule: ruling 1
  <<: *game
  given: {provinces.aldmark-freehold.owner: aldmark, provinces.aldmark-east.buildings: [marketplace], forces: []}
  steps:
    - {<<: *turn, expect: {factions.aldmark.treasury: 191}}  # 70 in tax, 1, 10, and 50% of 15

- name: four provinces take 30 from a node; with a Marketplace 35; with Influence and Trade Mastery 60
  rule: I.II.1, worked case 1
  options: *options
  settings:
    players: {aldmark: [{name: A}]}
    board:
      factions: [{id: aldmark, name: Aldmark, colour: "#d0706a", traits: {race: human}}]
      provinces:
        - {id: a, name: A, owner: aldmark, traits: &poor {tax: 5, node: Aldmark, terrain: plains, settlement: hamlet}}
        - {id: b, name: B, owner: aldmark, traits: *poor}
        - {id: c, name: C, owner: aldmark, traits: *poor}
        - {id: d, name: D, owner: aldmark, traits: *poor}
        - {id: e, name: E, traits: {<<: *poor, tax: 20}}
        - {id: f, name: F, traits: {<<: *poor, tax: 20}}
        - {id: g, name: G, traits: *poor}
        - {id: h, name: H, traits: *poor}
        - {id: i, name: I, traits: *poor}
        - {id: j, name: J, traits: *poor}
        - {id: k, name: K, traits: *poor}
        - {id: l, name: L, traits: *poor}
  steps:
    - {by: aldmark, order: done, told: "node: +30"}
    - {by: aldmark, order: done, given: {provinces.a.buildings: [marketplace]}, told: "node: +35"}
    - {by: aldmark, order: done, given: {nations.aldmark.ideas: {trade: 2}}, told: "node: +60"}

- name: what is built works from the next turn
  rule: ruling 6
  <<: *game
  steps:
    - {<<: *build, building: temple}
    - {<<: *turn, expect: {factions.aldmark.treasury: 71, provinces.aldmark-east.buildings: [temple]}}
    - {<<: *turn, expect: {factions.aldmark.treasury: 147}}

- name: buildings need a slot, a coast, and not to be there already
  rule: I.II.2, ruling 6
  <<: *game
  steps:
    - {<<: *build, building: shipyard, refused: not on the seaside}
    - {<<: *build, building: keep, refused: send `upgrade`}
    - {<<: *build, building: tempel, refused: did you mean temple}
    - {<<: *build, province: aldmark-capital, building: inn, refused: only towers repeat}
    - {<<: *build, province: aldmark-capital, building: fort, refused: has a fortification already}
    - {<<: *build, province: kazrund-east, building: inn, refused: belongs to Kazrund}
    - {<<: *build, building: inn}
    - {<<: *build, building: barracks}
    - {<<: *turn, told: has room for 1 building, expect: {provinces.aldmark-east.buildings: [inn]}}

- name: spending goes in written order, and skips what cannot be afforded
  rule: the turn, step 2
  <<: *game
  steps:
    - {<<: *build, building: marketplace}
    - {<<: *build, province: aldmark-west, building: workshop}
    - {<<: *build, province: aldmark-heartland, building: stables}
    - <<: *turn
      told: this takes 50 gold, and you have 25
      expect: {provinces.aldmark-west.buildings: [], provinces.aldmark-heartland.buildings: [stables]}

- name: a settlement and a fortification each rise one step a turn, at the listed price
  rule: ruling 6
  <<: *game
  given: {treasury.aldmark: 2000}
  steps:
    - [*upgrade, *upgrade, {<<: *upgrade, what: fortification}, {<<: *upgrade, what: fortification}]
    - <<: *turn
      expect:
        provinces.aldmark-capital.settlement: major-city
        provinces.aldmark-capital.buildings: [barracks, inn, keep]
        factions.aldmark.treasury: 1321
        factions.aldmark.regal-points: 1
        factions.aldmark.manpower: 9
    - {<<: *upgrade, refused: nothing is greater}
    - {<<: *turn, expect: {factions.aldmark.regal-points: 3}}

- name: a Hamlet cannot be founded without the perk
  rule: I.II.2, ruling 29
  <<: *game
  steps:
    - {by: aldmark, order: found-hamlet, province: aldmark-east, warned: an Infrastructure perk}
    - {<<: *turn, expect: {factions.aldmark.manpower: 8, factions.aldmark.treasury: 171}}

- name: a house rule has settlements yield Regal Points once
  rule: ruling 4
  <<: *game
  options: {<<: *options, settlement-points: once}
  steps:
    - [*turn, {<<: *turn, expect: {factions.aldmark.regal-points: 1}}]

- name: in debt, the highest upkeep goes first
  rule: ruling 24
  <<: *game
  given: {treasury.aldmark: 0, forces.0.units: {mercenary-knight: 6, paladin: 1, spearman: 5}}
  steps:
    # 76 comes in against 92. The Paladin's 15 is not enough, so a Knight's 12 follows.
    - {<<: *turn, expect: {state.forces.0.units: {mercenary-knight: 5, spearman: 5}, factions.aldmark.treasury: 11}}

- name: regiments are limited by manpower, and mercenaries by the companies on offer, at double cost and upkeep
  rule: II.I.1, rulings 7 and 8
  <<: *game
  steps:
    - {<<: *recruit, type: spearman, count: 5, warned: you use 4 of 8 manpower}
    - {<<: *recruit, type: swordsman, mercenary: true}
    - {<<: *recruit, type: archer, mercenary: true}
    - <<: *turn
      told: companies on offer number 0
      expect: {factions.aldmark.manpower-used: 4, factions.aldmark.treasury: 147}

- name: a d3 gives each nation its companies
  rule: ruling 8
  <<: *game
  options: {nations: 4}
  rolls: [3, 2]
  steps:
    - {<<: *turn, expect: {state.nations.aldmark.companies: 3, state.nations.kazrund.companies: 2}}

- name: up to half of manpower nobody rebels, and each order is rolled by itself
  rule: ruling 22
  <<: *game
  given: {forces.0.units: {spearman: 2}}
  steps:
    - {<<: *recruit, type: armsman, count: 2}
    - {<<: *recruit, type: swordsman, rolls: [13]}
    - {<<: *turn, expect: {rolls-left: 0, state.forces.0.units: {spearman: 2, armsman: 2, swordsman: 1}}}

- name: rebels stand, and block the province's tax
  rule: ruling 22
  <<: *game
  given: {forces.0.at: aldmark-east}
  steps:
    - {<<: *recruit, type: spearman, rolls: [12]}
    - {<<: *turn, expect: {factions.aldmark.treasury: 146, provinces.aldmark-capital.owner: aldmark}}
    - {by: aldmark, order: move, force: army-1, path: [aldmark-capital], rolls: [1]}
    - {<<: *turn, told: Aldmark defeated the rebels, expect: {state.forces.owner=rebels: null}}

- name: recruits stay behind when the army marches, and ships appear in the gulf
  rule: ruling 28; the turn, step 2
  <<: *game
  steps:
    - {<<: *recruit, type: spearman, army: army-1, rolls: [100]}
    - {<<: *recruit, province: aldmark-port, type: cog}
    - {by: aldmark, order: move, force: army-1, path: [aldmark-east]}
    - <<: *turn
      expect:
        state.forces.0.units.spearman: 1
        state.forces.id=aldmark-army-2.at: aldmark-capital
        state.forces.id=aldmark-fleet-1.at: aldmark-gulf

- name: a race has its own cavalry, a perk's units are locked, and an army has one general
  rule: II.I.2, ruling 9
  <<: *game
  given: {provinces.aldmark-capital.buildings: [stables, inn], forces.0.units.paladin: 1}
  steps:
    - {<<: *recruit, type: warg-raider, refused: is for orc nations}
    - {<<: *recruit, type: knight, warned: needs a perk}
    - {<<: *recruit, type: basic-general, mercenary: true, refused: only regiments}
    - {<<: *recruit, type: basic-general}
    - {<<: *turn, expect: {state.forces.id=aldmark-army-2.units: {basic-general: 1}, state.forces.0.units.knight: null}}
    - {by: aldmark, order: reorganise, from: army-2, army: army-1, warned: one general}

- name: being over manpower only blocks recruiting
  rule: ruling 28
  <<: *game
  given: {forces.0.units: {spearman: 12}}
  steps:
    - {<<: *recruit, type: spearman}
    - {<<: *turn, expect: {state.forces.0.units: {spearman: 12}}}

- name: an army is split, marched and disbanded by name or by place
  rule: orders
  <<: *game
  steps:
    - {by: aldmark, order: reorganise, units: {Armsmen: 2}, army: army-2}
    - {by: aldmark, order: move, force: army-2, path: Larkfield}
    - {<<: *turn, expect: {state.forces.id=aldmark-army-2.at: aldmark-east, state.forces.0.units: {archer: 1, spearman: 1}}}
    - {by: aldmark, order: reorganise, from: army-2, army: army-1, refused: is not with them}
    - {by: aldmark, order: disband, refused: say which force}
    - {by: aldmark, orders: [{order: disband, units: {archer: 1}}, {order: disband, army: Larkfield}]}
    - {<<: *turn, expect: {factions.aldmark.manpower-used: 1, state.forces.id=aldmark-army-2: null}}

- name: one level a tree a turn, up to 15
  rule: ruling 2
  <<: *game
  given: {nations.aldmark.research: {diplomacy: 15}}
  steps:
    - {by: aldmark, order: research, tree: diplomacy, refused: top level}
    - {by: aldmark, orders: [{order: research, tree: military}, {order: research, tree: military}]}
    - {<<: *turn, expect: {factions.aldmark.military: 1, factions.aldmark.treasury: 161}}

- name: house rules price research by the level held, and move the Elves' discount
  rule: rulings 2 and 3
  options: {<<: *options, research-price: level-held, magic-tree: military}
  settings: {players: {sylvara: [{name: S}]}}
  given: {nations.sylvara.research: {military: 4}}
  steps:
    - {by: sylvara, orders: [{order: research, tree: military}, {order: done}], expect: {factions.sylvara.treasury: 147}}

- name: five levels open one group of that tree, and five in all three a second slot
  rule: ruling 5
  <<: *game
  given: {nations.aldmark.research: {military: 10, economy: 5, diplomacy: 4}}
  steps:
    - {by: aldmark, order: select-group, group: relations, warned: needs Diplomacy 5}
    - {by: aldmark, orders: [{order: select-group, group: trade}, {order: select-group, group: expertise}]}
    - {<<: *turn, told: focus slots are full, expect: {state.nations.aldmark.ideas: {trade: 0}}}
    - {by: aldmark, order: select-group, group: agriculture, warned: needs Economy 10}
    - {by: aldmark, orders: [{order: research, tree: diplomacy}, {order: select-group, group: expertise}]}
    - {<<: *turn, expect: {state.nations.aldmark.ideas: {trade: 0, expertise: 0}}}

- name: perk n costs n Regal Points, one a turn, and a point costs 100
  rule: III.II.1, ruling 4
  <<: *game
  given: {nations.aldmark.ideas: {technology: 2}, nations.aldmark.regal-points: 9}
  steps:
    - {by: aldmark, orders: [{order: buy-rp}, {order: buy-perk, group: technology}, {order: buy-perk, group: technology}]}
    - <<: *turn
      told: gained the perk Superb Armoring
      expect: {factions.aldmark.regal-points: 8, factions.aldmark.treasury: 71, factions.aldmark.perks: 3}

- name: house rules double a perk's cost, and leave out the supplied perks
  rule: ruling 4; missing perks
  <<: *game
  options: {<<: *options, perk-cost: 2, supplied-perks: false}
  given: {nations.aldmark.ideas: {trade: 2}, nations.aldmark.regal-points: 6}
  steps:
    - {by: aldmark, order: select-group, group: agriculture, refused: has no perks}
    - {by: aldmark, order: buy-perk, group: trade}
    - {<<: *turn, expect: {factions.aldmark.regal-points: 1}}
    - {by: aldmark, order: buy-perk, group: trade, refused: no perk left}

- name: an umpire's table changes a price and adds a regiment
  rule: tables
  <<: *game
  settings:
    players: {aldmark: [{name: A}], kazrund: [{name: K}]}
    tables:
      buildings: {inn: {cost: 30}}
      regiments: {troll: {name: Troll, arm: infantry, stats: [9, 0, 0, 1, 0], cost: 40, upkeep: 8}}
  steps:
    - [{<<: *build, building: inn}, {<<: *recruit, type: troll, rolls: [100]}]
    - {<<: *turn, expect: {factions.aldmark.treasury: 93, state.forces.0.units.troll: 1}}

- name: homelands may differ by race
  rule: option homelands
  options: {nations: 4, mercenary-die: 1, homelands: by-race}
  steps:
    - expect:
        factions.aldmark.manpower: 11
        factions.kazrund.manpower: 9
        factions.sylvara.manpower: 9
        factions.gorrak.manpower: 9
        provinces.aldmark-west.buildings: [fort]
        provinces.sylvara-east.buildings: [fort]
        provinces.gorrak-port.tax: 10
        provinces.gorrak-freehold.tax: 15
    - by: [aldmark, kazrund, sylvara, gorrak]
      order: done
      told: ["Taxes: +75", "Taxes: +55", "Taxes: +65", "Taxes: +45"]
