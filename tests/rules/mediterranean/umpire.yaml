- anchors:
    - &attack {by: venice, order: attack, from: epirus, target: thessaly}
    - &away {by: umpire, order: time-out, faction: byzantium, until: 2027-03-10}
    - &suspend {by: venice, order: suspend, province: thessaly}
    - &cancel {by: umpire, order: cancel, faction: venice}

- name: an attack on an absent player may be suspended, which frees its slot until the time-out ends
  rule: ruling 23
  steps:
    - [*attack, {<<: *suspend, refused: has no time-out}, *away]
    - {<<: *suspend, by: milan, refused: you have launched no attack}
    - {<<: *suspend, expect: {factions.venice.free-actions: 2}}
    - {at: "2027-03-10 23:58", expect: {factions.venice.free-actions: 2}}
    - {at: "2027-03-10 23:59", expect: {factions.venice.free-actions: 1}, offered: {venice: report}}

- name: a suspension follows a time-out that is cut short, and the dice wait for it
  rule: ruling 23
  options: {battles: auto}
  rolls: [20, 1]
  steps:
    - [*attack, *away, *suspend, {<<: *away, until: 2027-03-04}]
    - {at: "2027-03-06 18:59", expect: {provinces.thessaly.owner: byzantium, factions.venice.free-actions: 1}}
    - {at: "2027-03-06 19:00", expect: {provinces.thessaly.owner: venice}}

- name: a time-out holds the answer to a landing
  rule: ruling 23
  given: {nations.venice.fleets: 1, nations.byzantium.fleets: 1}
  steps:
    - [*away, {by: venice, order: attack, from: crete, target: morea}]
    - {at: "2027-03-12 23:58", offered: {byzantium: engage}}

- name: a forfeit gives a nation's battles to its opponents as tactical victories
  rule: ruling 23
  steps:
    - [*attack, {by: byzantium, order: attack, from: morea, target: attica}]
    - {by: umpire, order: forfeit, faction: byzantium}
    - expect:
        factions.venice.treasury: 540
        factions.venice.stability: 11
        factions.ottomans.stability: 11
        factions.byzantium.stability: 8
        provinces.thessaly.owner: byzantium

- name: adjust adds to five figures, and nothing follows from it
  rule: the umpire's orders
  steps:
    - {by: umpire, order: adjust, faction: venice, treasury: -100, stability: 2, prestige: -9, fleets: 1, siege-trains: 2}
    - expect:
        factions.venice.treasury: 400
        factions.venice.stability: 12
        factions.venice.prestige: 0
        factions.venice.fleets: 1
        factions.venice.siege-trains: 2
    - {by: umpire, order: adjust, faction: venice, fleets: -2, refused: the nation has 1}

- name: grant changes an owner with no battle effects, and may set the buildings
  rule: the umpire's orders
  given: {buildings.thessaly: [church]}
  steps:
    - *attack
    - {by: umpire, order: grant, province: thessaly, to: ottomans}
    - {by: umpire, order: grant, province: thrace, to: none}
    - {by: umpire, order: grant, province: crete, to: venice, buildings: [fortification]}
    - expect:
        provinces.thessaly.owner: ottomans
        provinces.thessaly.buildings: [church]
        provinces.thrace.owner: null
        provinces.morea.owner: byzantium
        provinces.crete.buildings: [fortification]
        state.attacks: []

- name: cancel calls off one action and refunds it
  rule: the umpire's orders
  steps:
    - [*attack, {by: venice, order: build, what: fleet}]
    - {<<: *cancel, refused: that could be a fleet or the attack on Thessaly}
    - {<<: *cancel, what: fleet, expect: {factions.venice.treasury: 500}}
    - {<<: *cancel, province: thessaly, expect: {factions.venice.free-actions: 2, state.battles: []}}
    - {<<: *cancel, refused: nothing under way}

- name: cancel ends an agreement without a breach, and returns its price
  rule: the umpire's orders
  steps:
    - {by: venice, order: propose, agreement: peace, to: milan, offer: 50}
    - {by: milan, order: accept, from: venice}
    - {<<: *cancel, agreement: peace, with: milan}
    - expect: {factions.venice.treasury: 520, factions.milan.treasury: 520, state.agreements: []}

- name: a pause puts off works and agreements
  rule: the umpire's orders
  steps:
    - {by: venice, orders: [{order: build, what: fleet}, {order: propose, agreement: peace, to: milan}]}
    - [{by: milan, order: accept, from: venice}, {by: umpire, order: pause}, {wait: 10, by: umpire, order: resume}]
    - {at: "2027-03-15 23:58", expect: {factions.venice.fleets: 0, timers.agreement/2: "2027-04-10T23:59:00Z"}}
    - {at: "2027-03-15 23:59", expect: {factions.venice.fleets: 1}}
