- front: &front {control.tunis: norman, armies.0.at: tunis}
  bona: &bona {by: normans, orders: [{order: attack, from: tunis, target: bona}, {order: done}]}

- name: an unused point passes at the end of the turn
  rule: ruling 3
  given: {<<: *front, turn.number: 3}
  steps:
    - {<<: *bona, warned: 1 unused initiative point will pass, expect: {factions.normans.initiative: 2}}
    - {by: umpire, order: decide, province: bona, attacker: 60, defender: 50}
    - expect: {turn: 4, factions.normans.initiative: 1, factions.arabs.initiative: 1}

- name: a house rule lets a side keep it
  rule: ruling 3
  options: {unused-initiative-passes: false}
  given: {<<: *front, turn.number: 3}
  steps:
    - {by: normans, order: done, expect: {turn: 4, factions.normans.initiative: 2}}

- name: Normans with no army cannot freeze the game
  rule: ruling 3
  given: {turn.number: 8, control.tunis: norman, armies: []}
  steps:
    - expect: {phase: turn-9-arabs, factions.arabs.initiative: 2}

- name: a point won this turn is not passed back as unused
  rule: ruling 3
  given: {<<: *front, turn.number: 3}
  steps:
    - *bona
    - {by: umpire, order: decide, province: bona, attacker: 50, defender: 10}
    - expect: {turn: 4, factions.arabs.initiative: 2}

- name: turn 5 gives the Almohads both points, and calls off a drawn battle
  rule: ruling 4
  given: {<<: *front, turn.number: 4}
  steps:
    - *bona
    - {by: umpire, order: decide, province: bona, attacker: 30, defender: 30, told: The drawn battle at Bona was called off}
    - expect: {turn: 5, factions.arabs.initiative: 2, state.expeditions: []}

- name: a siege goes on without its point
  rule: ruling 4
  given: {<<: *front, turn.number: 4}
  steps:
    - *bona
    - {by: umpire, order: decide, province: bona, attacker: 50, defender: 60}
    - expect: {turn: 5, factions.arabs.initiative: 2, provinces.bona.besieged: true}
    - {by: [normans, arabs], order: done, rolls: [5], expect: {provinces.bona.owner: normans}}

- name: a siege with no point has none to forfeit
  rule: ruling 4
  given: {<<: *front, turn.number: 4}
  options: {unused-initiative-passes: false}
  steps:
    - *bona
    - {by: umpire, order: decide, province: bona, attacker: 50, defender: 60}
    - {by: normans, order: done}
    - {by: arabs, orders: [{order: attack, from: algiers, target: bona}, {order: done}]}
    - {by: umpire, order: decide, province: bona, attacker: 10, defender: 50}
    - expect: {factions.normans.initiative: 0, factions.arabs.initiative: 2, factions.normans.armies: 2}

- name: two Norman victories in turn 5 give only one point in turn 6
  rule: Almohad invasion
  given: {<<: *front, turn.number: 5, control.gabes: norman}
  steps:
    - {by: normans, order: done}
    - {by: arabs, orders: [{order: attack, from: tebessa, target: tunis}, {order: attack, from: tebessa, target: gabes}]}
    - {by: umpire, order: decide, province: tunis, attacker: 50, defender: 10}
    - {by: umpire, order: decide, province: gabes, attacker: 50, defender: 10}
    - expect: {turn: 6, factions.normans.initiative: 1, factions.arabs.initiative: 1}

- name: turn 7 guarantees the Almohads one point
  rule: ruling 4
  given: {<<: *front, turn.number: 7}
  steps: [expect: {factions.normans.initiative: 1, factions.arabs.initiative: 1}]

- name: turn 8 guarantees nothing
  rule: ruling 4
  given: {<<: *front, turn.number: 8}
  steps: [expect: {factions.normans.initiative: 2}]
