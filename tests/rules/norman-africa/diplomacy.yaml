- take: &take
    - {by: normans, orders: [{order: attack, from: sicily, target: bona}, {order: done}]}
    - {by: umpire, order: decide, province: bona, attacker: 10, defender: 50}
  envoys: &envoys {by: normans, order: diplomacy}

- name: a 3 wins a neighbour, which vassals hold, and earns no further roll
  rule: ruling 8
  steps:
    - *take
    - {<<: *envoys, target: sfax, refused: try Algiers from Bona}
    - {<<: *envoys, target: tebessa, rolls: [3], expect: {provinces.tebessa.control: norman, state.armies.0.at: bona, turn: 2}}

- name: a 4 fails, and the roll is spent
  rule: ruling 8
  steps: [*take, {<<: *envoys, target: tebessa, rolls: [4], expect: {provinces.tebessa.owner: arabs, turn: 2}}]

- name: Tunis adds 1, so a 3 fails
  rule: ruling 8
  steps: [*take, {<<: *envoys, target: tunis, rolls: [3], expect: {provinces.tunis.owner: arabs}}]

- name: and a 2 wins it
  rule: ruling 8
  steps: [*take, {<<: *envoys, target: tunis, rolls: [2], expect: {provinces.tunis.owner: normans}}]

- name: the number is a house rule
  rule: ruling 8
  options: {diplomacy-roll: 5}
  steps: [*take, {<<: *envoys, target: tebessa, rolls: [5], expect: {provinces.tebessa.owner: normans}}]

- name: a roll that is not used is not kept
  rule: diplomacy rolls
  steps: [*take, {by: normans, order: done, expect: {turn: 2, state.embassies: []}}]

- name: the Normans cannot win over an Almohad city
  rule: ruling 8
  given: {control.algiers: almohad}
  steps: [*take, {<<: *envoys, target: algiers, refused: not an Arab city}]

- name: a roll with no eligible neighbour is forfeited, and a besieged city is not eligible
  rule: diplomacy rolls; ruling 8
  steps:
    - {by: normans, orders: [{order: attack, from: sicily, target: tripoli}, {order: attack, from: sicily, target: gabes}]}
    - {by: umpire, order: decide, province: tripoli, attacker: 10, defender: 50}
    - {by: umpire, order: decide, province: gabes, attacker: 50, defender: 60}
    - {told: forfeited their diplomacy roll, expect: {turn: 2}}

- name: two conquests are two rolls, and the one with fewer uses is spent first
  rule: diplomacy rolls
  steps:
    - {by: normans, orders: [{order: attack, from: sicily, target: sfax}, {order: attack, from: sicily, target: tripoli}]}
    - {by: umpire, order: decide, province: sfax, attacker: 10, defender: 50}
    - {by: umpire, order: decide, province: tripoli, attacker: 10, defender: 50}
    - {<<: *envoys, target: gabes, rolls: [8]}
    - {<<: *envoys, target: mahdia, from: tripoli, refused: try Gabes from Sfax or Mahdia from Sfax}
    - {<<: *envoys, target: mahdia, rolls: [1], expect: {factions.normans.score: 5, turn: 2}}

- name: the Almohads win over only vassals with no army, and the city turns Almohad
  rule: rulings 8 and 10
  given: {turn.number: 5, control.gabes: norman, control.sfax: norman, control.tripoli: norman, armies.0.at: sfax}
  steps:
    - {by: normans, order: done}
    - {by: arabs, orders: [{order: attack, from: almohad-south, target: gabes}, {order: done}]}
    - {by: umpire, order: decide, province: gabes, attacker: 10, defender: 50}
    - {by: normans, order: diplomacy, target: mahdia, refused: not your move}
    - {by: arabs, order: diplomacy, target: sfax, refused: not held by vassals alone}
    - {by: arabs, order: diplomacy, target: tripoli, rolls: [1], expect: {provinces.tripoli.control: almohad}}

- name: a side may say done after its last roll, while the other side is still choosing
  rule: a turn
  given: {turn.number: 3, control.tripoli: norman, control.gabes: norman, initiative: {normans: 1, arabs: 1}}
  rolls: [8, 8]
  steps:
    - {by: normans, order: attack, from: sicily, target: bona}
    - {by: arabs, order: attack, from: sfax, target: gabes}
    - {by: umpire, order: decide, province: bona, attacker: 10, defender: 50}
    - {by: umpire, order: decide, province: gabes, attacker: 10, defender: 50}
    - {by: normans, orders: [{order: diplomacy, target: tunis}, {order: done}], expect: {phase: turn-3-diplomacy}}
    - {<<: *envoys, target: tebessa, refused: not your move}
    - {by: arabs, order: diplomacy, target: tripoli, expect: {turn: 4}}

- name: the Normans may be given a better number, to which Tunis still adds 1
  rule: option norman-diplomacy
  options: {norman-diplomacy: 3}
  steps: [*take, {<<: *envoys, target: tunis, rolls: [5], expect: {provinces.tunis.owner: normans}}]

- name: so that a 6 fails there
  rule: option norman-diplomacy
  options: {norman-diplomacy: 3}
  steps: [*take, {<<: *envoys, target: tunis, rolls: [6], expect: {provinces.tunis.owner: arabs}}]

- name: the other side still needs a 3
  rule: option norman-diplomacy
  options: {norman-diplomacy: 3}
  given: {turn.number: 5, control.gabes: norman, control.sfax: norman, armies: [], unrest: spent}
  steps:
    - {by: arabs, orders: [{order: attack, from: almohad-south, target: gabes}, {order: done}]}
    - {by: umpire, order: decide, province: gabes, attacker: 10, defender: 50}
    - {by: arabs, order: diplomacy, target: sfax, rolls: [4], expect: {provinces.sfax.owner: normans}}
