# Orders that build on each other, judged by a preview and then by the engine. Every order but the last is sound.
# The last is sound too, unless it is `doubted` or has a `rival`; then, and only then, the close refuses one.
# `offered` and `closed` say whether a form took the last order's answers before it was added.
- realm: &realm {ruleset: mapgame, by: aldmark, options: {nations: 4}}
  split: &split {order: reorganise, from: army-1, army: new, units: {armsman: 1}}
  east: &east {order: move, force: army-1, path: [aldmark-east]}
  brig: &brig {id: aldmark-fleet-1, owner: aldmark, at: deep, units: {brig: 1}}
  aboard: &aboard {id: aldmark-army-1, owner: aldmark, at: deep, units: {spearman: 1}, aboard: aldmark-fleet-1}
  europe: &europe {ruleset: old-regime, by: sweden}
  quiet: &quiet {begun: true, forces: [], leaders: {}, loans: {}, depots: {}, relations.bonds: []}
  field: &field
    <<: *quiet
    turn.phase: political
    forces:
      - {id: sweden-i, power: sweden, at: sweden, factors: {infantry: 6}}
      - {id: sweden-ii, power: sweden, at: sweden, factors: {infantry: 4}}
      - {id: sweden-if, power: sweden, kind: fleet, at: sweden, factors: {ship: 10}}
  march: &march {order: move, forces: [sweden-i], path: [scania]}

- <<: *realm
  name: a force that is split off can move
  orders: [*split, {order: move, force: army-2, path: [aldmark-east]}]
  offered: {force: army-2}
  arrows: [[aldmark-capital, aldmark-east]]

- <<: *realm
  name: a force that is disbanded cannot move
  orders: [{order: disband, army: army-1}, *east]
  doubted: no force called army-1
  closed: {force: army-1}

- <<: *realm
  name: disbanding comes before a move that was written first
  orders: [*east, {order: disband, army: army-1}]
  doubted: which then fails

- <<: *realm
  name: of two moves the first counts, however the force is named
  orders: [*east, {order: move, force: kingsmere, path: [aldmark-west]}]
  rival: that one counts
  offered: {force: army-1}

- <<: *realm
  name: a building takes its slot
  given: {treasury.aldmark: 500}
  orders:
    - {order: build, province: aldmark-east, building: barracks}
    - {order: build, province: aldmark-east, building: stables}
  doubted: has room for 1 building
  closed: {province: aldmark-east}

- <<: *realm
  name: a tree is researched once a turn
  orders: [{order: research, tree: economy}, {order: research, tree: economy}]
  doubted: you have researched economy this turn
  closed: {tree: economy}
  left: {Research: 2}

- <<: *realm
  name: research opens a group, and bought points pay for its perk
  given: {treasury.aldmark: 500, nations.aldmark.research: {economy: 4}}
  orders:
    - {order: research, tree: economy}
    - {order: select-group, group: agriculture}
    - {order: buy-rp, count: 2}
    - {order: buy-perk, group: agriculture}
  offered: {group: agriculture}
  left: {Regal Points: 1}

- <<: *realm
  name: recruits use up manpower
  orders:
    - {order: recruit, province: aldmark-capital, type: spearman, count: 3}
    - {order: recruit, province: aldmark-capital, type: spearman, count: 2}
  doubted: you use 7 of 8 manpower
  left: {Manpower: 1}

- <<: *realm
  name: the first turn's mercenaries are no more than a d3
  given: {treasury.aldmark: 500}
  orders:
    - {order: recruit, province: aldmark-capital, type: spearman, count: 2, mercenary: true}
    - {order: recruit, province: aldmark-capital, type: spearman, count: 2, mercenary: true}
  doubted: at most 1 more

- <<: *realm
  name: an army lands where its fleet sails to
  given: {forces: [*brig, *aboard]}
  orders:
    - {order: move, force: fleet-1, path: [aldmark-gulf]}
    - {order: land, army: army-1, province: aldmark-port}
  offered: {province: aldmark-port}

- <<: *europe
  name: a corps that a transfer forms can march
  given: *field
  orders:
    - {order: transfer, from: sweden-i, to: sweden-iii, count: 2}
    - {order: move, forces: [sweden-iii], path: [scania]}
  offered: {forces: sweden-iii}
  left: {Forces to move: 3}

- <<: *europe
  name: the same factors are not transferred twice
  given: *field
  orders:
    - {order: transfer, from: sweden-i, to: garrison, count: 4}
    - {order: transfer, from: sweden-i, to: sweden-ii, count: 4}
  doubted: has 2 infantry

- <<: *europe
  name: of two marches the first counts
  given: *field
  orders: [*march, *march]
  rival: that one counts
  offered: {forces: sweden-i}

- <<: *europe
  name: a corps does not march in two stacks
  given: *field
  orders: [*march, {order: move, forces: [sweden-i, sweden-ii], path: [scania]}]
  doubted: has already moved

- <<: *europe
  name: a corps that is shipped does not march
  given: *field
  orders: [{order: transport, fleets: [sweden-if], forces: [sweden-i], path: [finland]}, *march]
  doubted: has already moved
  closed: {forces: sweden-i}

- <<: *europe
  name: a corps sweeps where it marches to
  given:
    <<: *field
    relations.bonds: [{kind: war, parties: [poland, sweden]}]
    forces.3: {id: poland-guerillas-scania, power: poland, kind: guerillas, at: scania, factors: {guerilla: 1}}
  orders: [*march, {order: sweep, province: scania}]
  offered: {province: scania}

- <<: *europe
  name: a depot that is given up can be built elsewhere
  given: {<<: *field, depots: {sweden: [sweden, sweden, sweden, sweden, sweden, sweden, sweden, finland]}}
  orders: [{order: depot, province: finland, remove: true}, {order: depot, province: scania}]
  offered: {province: scania}
  left: {Depots: 0}

- <<: *europe
  name: a leader is called home only after the postings
  given: {<<: *field, leaders: {sweden-charles: sweden-i}, forces.1.at: scania}
  orders:
    - {order: assign-leader, leader: sweden-charles}
    - {order: transfer, from: sweden-ii, to: sweden-iii, count: 2}
    - {order: assign-leader, leader: sweden-charles, force: sweden-iii}
  doubted: name a corps there

- <<: *europe
  name: there is no alliance with a power on which war is declared
  given: *quiet
  orders: [{order: declare-war, power: prussia}, {order: ally, with: prussia}]
  doubted: make peace first
  closed: {with: prussia}

- <<: *europe
  name: of opposite answers to a call the first counts
  given:
    <<: *quiet
    relations.bonds: [{kind: alliance, parties: [france, sweden]}, {kind: war, parties: [france, prussia]}]
    offers: [{kind: call, by: france, to: sweden, turn: 1, about: prussia}]
  orders:
    - {order: answer-call, ally: france, against: prussia, answer: refuse}
    - {order: answer-call, ally: france, answer: accept}
  rival: that one counts

- italy: &italy {ruleset: italian-wars, by: milan}
  swiss: &swiss {order: hire, type: swiss, place: milan}
  shot: &shot {order: hire, type: shot, place: milan}
  double: &double {order: tax, region: como, rate: double}

- <<: *italy
  name: a higher tax pays for more troops
  orders: [*double, *swiss, *swiss, *shot]

- <<: *italy
  name: of two taxes on one region only the later pays
  orders: [*double, {order: tax, region: como, rate: normal}, *swiss, *swiss, *shot]
  doubted: will leave you 0
