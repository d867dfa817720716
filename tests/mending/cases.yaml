# Mediterranean cases, as in tests/rules. Step 0 is the opening, and each order here is one step.
- quiet: &quiet {monthly-events: false}
  fleet: &fleet {by: venice, order: build, what: fleet}
  attack: &attack {by: venice, order: attack, from: epirus, target: thessaly}
  won: &won {by: umpire, order: decide, province: thessaly, result: strategic, winner: attacker}

- name: a rewind gives back the money, through the ledger, and the order is gone
  steps:
    - {<<: *fleet, expect: {factions.venice.treasury: 450}}
    - {by: umpire, order: rewind, to: 0, told: rewound the game to step 0, expect: {step: 2, factions.venice.treasury: 500}}
    - {wait: 6, expect: {factions.venice.fleets: 0}}

- name: deadlines move on by the days since, and the end with them
  steps:
    - *fleet
    - {wait: 5, expect: {factions.venice.fleets: 1}}
    - {by: umpire, order: rewind, to: 1, expect: {factions.venice.fleets: 0, timers.end: "2027-11-20T23:59:00Z"}}
    - {at: "2027-03-10 23:58", expect: {factions.venice.fleets: 0}}
    - {at: "2027-03-10 23:59", expect: {factions.venice.fleets: 1}}

- name: a rewind names the rolls that it discards, and they stay spent
  rolls: [4, 2]
  steps:
    - {by: umpire, order: roll-for, dice: d6}
    - {by: umpire, order: rewind, to: 0, told: "Rolls discarded: 4 on a d6 for the umpire's ruling, at step 1"}
    - {by: umpire, order: roll-for, dice: d6, told: rolled 2}

- name: an overturn lists an order that no longer stands, and tells its sender
  steps:
    - {by: umpire, order: adjust, faction: venice, treasury: 100}
    - {by: umpire, order: adjust, faction: milan, prestige: 1}
    - {by: umpire, order: adjust, faction: venice, treasury: -570}
    - by: umpire
      order: overturn
      step: 1
      told:
        - "Played again: 2 steps, of which 1 came out otherwise"
        - "treasury by -570.” (step 3): the treasury holds 500"
        - An order from the umpire was refused
      expect: {factions.venice.treasury: 500, factions.milan.prestige: 8}

- name: a later roll keeps its result
  rolls: [4, 2, 6]
  steps:
    - {by: umpire, order: roll-for, dice: d6}
    - {by: umpire, order: roll-for, dice: d6}
    - {by: umpire, order: overturn, step: 1, told: "of which 0 came out otherwise", expect: {rolls-left: 1}}

- name: a result for the wrong side is put right in one order
  steps:
    - [*attack, *won, {by: milan, order: build, what: fleet}]
    - expect: {provinces.thessaly.owner: venice}
    - by: umpire
      order: overturn
      step: 2
      instead: {order: Decide, province: Thessaly, result: strategic, winner: defender}
      told: "with this in its place: The umpire will decide"
      expect: {provinces.thessaly.owner: byzantium, state.battles.#: 0, factions.milan.treasury: 450}

- name: without it the battle is open again
  steps:
    - [*attack, *won]
    - {by: umpire, order: overturn, step: 2, expect: {provinces.thessaly.owner: byzantium, state.battles.#: 1}}

- name: what cannot be mended is refused, and nothing changes
  steps:
    - [*fleet, {by: milan, order: announce, text: Hello}, {wait: 5}]
    - {by: umpire, order: rewind, to: 3, refused: stands at step 3 already}
    - {by: umpire, order: rewind, to: 9, refused: no step 9 yet}
    - {by: umpire, order: overturn, step: 0, refused: step 0 is no order}
    - {by: umpire, order: overturn, step: 2, refused: "use `hide`"}
    - {by: umpire, order: overturn, step: 3, refused: "a deadline, which would only come again"}
    - {by: umpire, order: overturn, step: 1, instead: {order: rewind, to: 0}, refused: only a move or a ruling}
    - {by: umpire, order: overturn, step: 1, instead: {order: bild}, refused: did you mean build}
    - {by: venice, order: rewind, to: 0, refused: the umpire's own order}
    - expect: {factions.venice.fleets: 1}
    - {by: umpire, order: overturn, step: 1}
    - {by: umpire, order: overturn, step: 1, refused: struck out already}

- name: after the end there must be a new secret first
  steps:
    - [*fleet, {by: umpire, order: end}]
    - {by: umpire, order: rewind, to: 1, refused: "send `rekey` first", expect: {finished: true}}
