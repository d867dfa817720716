- front: &front {turn.number: 3, control.tunis: norman, armies.0.at: tunis}
  attack: &attack {by: normans, orders: [{order: attack, from: tunis, target: bona}, {order: done}]}

- name: adjust moves a free point, and adds or removes armies and fleets
  given: *front
  steps:
    - {by: umpire, order: adjust, faction: normans, initiative: -1, armies: -2, fleets: 1}
    - expect: {factions.normans: {score: 3, initiative: 1, armies: 1, fleets: 4}, factions.arabs.initiative: 1, state.armies.0.at: tunis}
    - {by: umpire, order: adjust, faction: normans, armies: 1, expect: {state.armies.1: {name: Second Army, at: sicily, afloat: false}}}

- name: adjust takes nothing that is in use, and gives the Arabs no fleet
  given: *front
  steps:
    - *attack
    - {by: umpire, order: adjust, faction: arabs, initiative: 2, refused: give from 0 to 1}
    - {by: umpire, order: adjust, faction: normans, armies: -3, refused: give from -2 to 3}
    - {by: umpire, order: adjust, faction: arabs, fleets: 1, refused: only the Normans}
    - {by: umpire, order: adjust, faction: arabs, treasury: 1, refused: no money}

- name: a grant has no battle effects, and ends the attacks that it makes pointless
  given: *front
  steps:
    - *attack
    - {by: umpire, order: grant, province: tunis, to: almohads, told: The battle at Bona was called off}
    - expect: {provinces.tunis.control: almohad, factions.normans.armies: 3, state.armies.0.at: sicily, turn: 4}
    - {by: umpire, order: grant, province: tunis, to: none, expect: {provinces.tunis.control: arab}}
    - {by: umpire, order: grant, province: sicily, to: arabs, refused: never changes hands}

- name: cancel frees an attack's point, army and fleet
  given: {fleets: 1}
  steps:
    - {by: umpire, order: cancel, faction: normans, refused: "no attack, siege or revolt"}
    - {given: {control.sfax: norman}, by: normans, order: attack, from: sicily, target: tunis}
    - {by: umpire, order: cancel, faction: normans, target: bona, refused: Tunis}
    - {by: umpire, order: cancel, faction: normans, expect: {state.expeditions: []}}
    - {by: normans, order: attack, from: sicily, target: bona, expect: {phase: turn-1-normans}}

- name: a forfeit is a major defeat
  given: *front
  steps:
    - *attack
    - {by: umpire, order: forfeit, faction: arabs, expect: {provinces.bona.owner: normans}}

- name: the umpire may end the campaign as it stands
  given: *front
  steps:
    - *attack
    - {by: umpire, order: end, expect: {winners: [arabs], victory: minor}}
