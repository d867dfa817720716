- tied: &tied
    turn.number: 3
    control.sfax: norman
    control.gabes: norman
    armies: [{name: First Army, at: sfax}, {name: Second Army, at: gabes}, {name: Third Army, at: sicily}]
    expeditions:
      - {banner: norman, source: sfax, target: mahdia, stage: drawn, since: 2, army: First Army}
      - {banner: norman, source: gabes, target: tripoli, stage: drawn, since: 2, army: Second Army}
  invaded: &invaded {turn.number: 5, control.tunis: norman, control.sfax: norman, armies: [{name: First Army, at: sfax}]}
  bona: &bona
    - {by: normans, orders: [{order: attack, from: sicily, target: bona}, {order: done}]}
  won: &won {by: umpire, order: decide, province: bona, attacker: 10, defender: 50}

- name: Normans who cannot attack, and whom nothing threatens, are not waited for
  rule: option wait-for-all
  options: {wait-for-all: false}
  given: *tied
  steps: [{expect: {phase: turn-3-battles}}]

- name: unless everyone is
  rule: A turn
  given: *tied
  steps: [{expect: {phase: turn-3-normans}}]

- name: or there is a revolt to put down
  rule: option wait-for-all; ruling 9
  options: {wait-for-all: false}
  given: {<<: *tied, revolt: sfax}
  steps: [{expect: {phase: turn-3-normans, waiting.0.who: [normans]}}]

- name: before the Almohads attack, the Normans are asked where their armies stand
  rule: Almohad invasion
  options: {wait-for-all: false}
  given: *invaded
  steps: [{expect: {phase: turn-5-normans, waiting.0.who: [normans]}}]

- name: a guard goes to the richest city in danger, and ends the phase
  rule: standing order guard
  given: *invaded
  steps:
    - {by: normans, order: standing, do: guard, expect: {state.armies.0.at: tunis, phase: turn-5-arabs}}

- name: but first to a revolt
  rule: standing order guard
  given: {<<: *invaded, revolt: sfax, armies: [{name: First Army, at: tunis}]}
  steps:
    - {by: normans, order: standing, do: guard, told: put down the revolt in Sfax}

- name: it leaves the Normans their turn when they can attack
  rule: standing order guard
  steps: [{by: normans, order: standing, do: guard, expect: {phase: turn-1-normans, waiting.0.who: [normans]}}]

- name: envoys go at once to the neighbour that is worth most
  rule: standing order envoys
  steps:
    - {by: normans, order: standing, do: envoys}
    - *bona
    - {<<: *won, rolls: [2], expect: {provinces.tunis.owner: normans, turn: 2}}

- name: envoys leave the revolt to the player
  rule: standing order envoys
  given: {<<: *invaded, control.gabes: norman, armies: []}
  steps:
    - {by: arabs, order: standing, do: envoys}
    - {by: arabs, orders: [{order: attack, from: almohad-south, target: gabes}, {order: done}]}
    - {by: umpire, order: decide, province: gabes, attacker: 10, defender: 50, rolls: [8]}
    - {told: Sfax sent away the envoys, expect: {waiting.0.who: [arabs]}, offered: {arabs: [revolt]}}

- name: a declared attack wakes a side that was passing, in time for its own
  rule: alarms
  given: {turn.number: 3, control.sfax: norman, initiative: {normans: 1, arabs: 1}}
  steps:
    - {by: arabs, order: standing, do: pass, until: attacked}
    - {by: normans, order: attack, from: sicily, target: bona, expect: {phase: turn-3-arabs, waiting.0.who: [arabs]}}

- name: the invasion wakes the Normans in time to redeploy
  rule: alarms
  options: {unused-initiative-passes: false}
  given: {<<: *invaded, turn.number: 4}
  steps:
    - {by: normans, order: standing, do: pass, until: attacked}
    - {expect: {phase: turn-5-normans, waiting.0.who: [normans]}}

- name: the Arabs may send their attacks while the Normans are still to move
  rule: orders ahead
  given: *invaded
  steps:
    - by: arabs
      orders: [{order: attack, from: tebessa, target: tunis, for-phase: arabs}, {order: done, for-phase: arabs}]
    - {by: normans, order: done, expect: {phase: turn-5-battles, state.battles.0.province: tunis}}
