- kingdom: &kingdom {turn.number: 5, control.gabes: norman, control.mahdia: norman, control.tunis: norman, armies.0.at: tunis}
  strike: &strike
    - {by: normans, order: done}
    - {by: arabs, orders: [{order: attack, from: almohad-south, target: gabes}, {order: done}]}
  gabes: &gabes {by: umpire, order: decide, province: gabes}
  rising: &rising
    - *strike
    - {<<: *gabes, attacker: 10, defender: 50}
    - {by: arabs, order: revolt, target: mahdia, expect: {turn: 6, view.markers.glyph=revolt.at: mahdia}}

- name: the squares are idle before turn 5
  rule: ruling 10
  given: {<<: *kingdom, turn.number: 4, initiative: {normans: 0, arabs: 2}}
  steps:
    - {by: normans, order: done, expect: {provinces.algiers.control: arab}}
    - {by: arabs, order: attack, from: almohad-south, target: gabes, refused: until turn 5}

- name: in turn 5 the frontier cities that are still Arab turn Almohad, and the Normans may only redeploy
  rule: Almohad invasion
  given: *kingdom
  steps:
    - expect:
        provinces.algiers: {owner: arabs, control: almohad, besieged: false, points: 2}
        provinces.tebessa.control: almohad
        provinces.gabes.control: norman
        provinces.bona.control: arab
        view.provinces.algiers.shade: almohads
        factions.arabs: {score: 7, initiative: 2}
    - {by: normans, order: attack, from: tunis, target: bona, refused: may not attack in turn 5}
    - {by: normans, order: redeploy, from: tunis, to: gabes}

- name: conquests follow the city that attacked
  rule: ruling 10
  given: *kingdom
  steps:
    - {by: normans, order: done}
    - {by: arabs, orders: [{order: attack, from: tebessa, target: gabes}, {order: attack, from: sfax, target: mahdia}]}
    - {<<: *gabes, attacker: 10, defender: 50, told: Berber (Almohads) 1121–1269}
    - {by: umpire, order: decide, province: mahdia, attacker: 10, defender: 50}
    - expect: {provinces.gabes.control: almohad, provinces.mahdia.control: arab}

- name: even a minor Almohad victory offers the revolt, on a vassal city
  rule: ruling 9
  given: *kingdom
  steps:
    - *strike
    - {<<: *gabes, attacker: 50, defender: 60, offered: {arabs: revolt}}
    - {by: arabs, order: revolt, target: tunis, refused: not held by vassals alone}
    - {by: arabs, order: revolt, target: bona, refused: use Gabes or Mahdia}

- name: a report may name the Almohads as the winner
  given: *kingdom
  steps:
    - *strike
    - {<<: *gabes, result: Major Victory, winner: the Almohads, expect: {provinces.gabes.control: almohad}}

- name: an Arab victory offers none
  rule: revolt
  given: *kingdom
  steps:
    - {by: normans, order: done}
    - {by: arabs, orders: [{order: attack, from: sfax, target: gabes}, {order: done}]}
    - {<<: *gabes, attacker: 50, defender: 60, expect: {turn: 6, state.unrest: quiet}}

- name: an Almohad victory in defence counts
  rule: ruling 9
  given: {<<: *kingdom, turn.number: 8, control.tebessa: almohad}
  steps:
    - {by: normans, orders: [{order: attack, from: tunis, target: tebessa}, {order: done}]}
    - {by: umpire, order: decide, province: tebessa, attacker: 60, defender: 50, offered: {arabs: revolt}}

- name: a city left to its revolt turns Arab when the Norman phase ends
  rule: ruling 9
  given: *kingdom
  steps:
    - *rising
    - expect: {provinces.mahdia.owner: normans}
    - {by: normans, order: done, warned: no army in Mahdia, expect: {provinces.mahdia.control: arab, state.revolt: null}}

- name: an army quells it
  rule: revolt
  given: *kingdom
  steps:
    - *rising
    - {by: normans, orders: [{order: redeploy, from: sicily, to: mahdia}, {order: done}]}
    - {told: put down the revolt, expect: {provinces.mahdia.owner: normans, state.revolt: null}}

- name: the revolt is offered once, even if declined
  rule: ruling 9
  given: *kingdom
  steps:
    - *strike
    - {<<: *gabes, attacker: 10, defender: 50}
    - {by: [arabs, normans], order: done}
    - {by: arabs, order: attack, from: tebessa, target: tunis}
    - {by: umpire, order: decide, province: tunis, attacker: 10, defender: 50}
    - {by: arabs, order: revolt, target: mahdia, refused: offered once}

- name: a besieged city that revolts needs no more besieging
  rule: ruling 9
  given: *kingdom
  steps:
    - *strike
    - {<<: *gabes, attacker: 50, defender: 60}
    - {by: arabs, order: revolt, target: gabes}
    - {by: normans, order: done, expect: {provinces.gabes.control: arab, provinces.gabes.besieged: false, phase: turn-6-arabs}}

- name: a Norman landing stays Norman when the port that it sailed from turns Almohad
  rule: rulings 7 and 10
  given: {turn.number: 4, control.gabes: norman, armies.0.at: gabes, initiative: {normans: 1, arabs: 1}}
  steps:
    - {by: normans, order: attack, from: gabes, target: tunis, by-sea: true}
    - {by: arabs, order: attack, from: sfax, target: gabes}
    - {by: umpire, order: decide, province: tunis, attacker: 50, defender: 62}
    - {<<: *gabes, attacker: 10, defender: 50, expect: {turn: 5, provinces.gabes.control: almohad}}
    - {by: arabs, order: attack, from: bona, target: tunis, told: to relieve Tunis}
    - {by: umpire, order: decide, province: tunis, attacker: 62, defender: 50, rolls: [4]}
    - expect: {provinces.tunis.control: norman}

- name: an Arab siege turns Almohad with the city that it came from
  rule: ruling 10
  given:
    <<: *kingdom
    initiative: {normans: 1, arabs: 1}
    expeditions: [{banner: arab, source: tebessa, target: gabes, stage: siege, since: 4}]
  rolls: [5]
  steps:
    - {by: normans, order: done}
    - {by: arabs, order: done, expect: {provinces.gabes.control: almohad}}
