- front: &front {turn.number: 3, control.tunis: norman, armies.0.at: tunis, armies.1.at: tunis}
  shared: &shared {<<: *front, initiative: {normans: 1, arabs: 1}}

- name: an attack follows a road from a friendly city to an enemy one
  rule: attacks
  given: {<<: *front, control.mahdia: norman}
  steps:
    - {by: normans, order: attack, from: tunis, target: gabes, refused: "no road to Gabes; its roads lead to Bona, Mahdia and Tebessa"}
    - {by: normans, order: attack, from: bona, target: algiers, refused: you do not hold Bona}
    - {by: normans, order: attack, from: tunis, target: mahdia, refused: no siege to relieve}
    - {by: normans, order: attack, from: tunis, target: bona}

- name: a city hosts one battle at a time
  rule: a turn
  given: *front
  steps:
    - {by: normans, order: attack, from: tunis, target: bona}
    - {by: normans, order: attack, from: sicily, target: bona, refused: one at a time}

- name: a city under attack cannot attack, but the attacker's city can be attacked
  rule: attacks
  given: *shared
  steps:
    - {by: normans, order: attack, from: tunis, target: bona}
    - {by: arabs, order: attack, from: bona, target: tunis, refused: Bona is itself under attack}
    - {by: arabs, order: attack, from: mahdia, target: tunis, expect: {state.battles.#: 2}}

- name: the Almohad squares and Sicily cannot be attacked
  rule: attacks
  given: {turn.number: 8, control.algiers: norman, armies.0.at: algiers, initiative: {normans: 1, arabs: 1}}
  steps:
    - {by: normans, order: attack, from: algiers, target: almohad-north, refused: cannot be attacked}
    - {by: normans, order: done}
    - {by: arabs, order: attack, from: tunis, target: sicily, refused: cannot be attacked}

- name: the Arabs do not redeploy
  given: *shared
  steps:
    - {by: normans, order: done}
    - {by: arabs, order: redeploy, from: tunis, to: bona, refused: not an order of this phase}
