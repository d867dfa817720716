- name: the Arabs hold all thirteen points, and the Normans have everything else
  rule: worked case 1
  steps:
    - expect:
        turn: 1
        factions.arabs: {score: 13, initiative: 0}
        factions.normans: {score: 0, initiative: 2, armies: 3, fleets: 3}
        provinces.#: 8
        provinces.tunis: {owner: arabs, control: arab, besieged: false, points: 3}
        waiting.0.who: [normans]
      offered: {normans: [attack, done]}
      closed: {normans: [redeploy, diplomacy], arabs: [attack, done, revolt]}

- name: an order out of turn is told whose move it is and what is awaited
  rule: the Normans go first
  steps:
    - by: arabs
      order: attack
      from: tunis
      target: bona
      refused: >-
        it is not your move; it is Turn 1: Norman redeployment and attacks (turn-1-normans), and the game
        waits on the Normans to redeploy and attack by 8 March 2027, 23:59 UTC
    - {by: arabs, order: report, province: tunis, attacker: 1, defender: 50, refused: waits on the Normans to redeploy}
    - {by: normans, order: diplomacy, target: tunis, refused: not an order of this phase}
    - {by: normans, orders: [{order: attack, from: sicily, target: tunis}, {order: done}]}
    - {by: normans, order: attack, from: sicily, target: sfax, refused: waits on the Normans and the Arabs to fight in Tunis}

- name: a phase ends with its last free initiative point
  rule: a turn
  steps:
    - {by: normans, order: attack, from: sicily, target: tunis, expect: {phase: turn-1-normans}}
    - {by: normans, order: attack, from: sicily, target: sfax, expect: {phase: turn-1-battles}}

- name: a done after the last attack is told why it is not needed
  steps:
    - by: normans
      orders: [{order: attack, from: sicily, target: tunis}, {order: attack, from: sicily, target: sfax}, done]
      warned: have ended the phase already, so it does nothing
      expect: {view.tables.0.rows.1: [The Arabs, awaited, "0"]}

- name: an order for a closed phase is not carried into the next
  rule: a turn
  steps:
    - {by: normans, order: done, expect: {phase: turn-2-normans}}
    - {by: normans, order: attack, from: sicily, target: sfax, phase: turn-1-normans, refused: is not open}

- name: a pass, a bad order and silence are three statuses, and only silence is a missed turn
  rule: situation 12
  steps:
    - {by: normans, order: done, told: The Normans passed, expect: {turn: 2, state.turn.missed: {}}}
    - {by: normans, order: attack, from: sicily, target: tebessa, refused: not a port}
    - expect: {view.tables.0.rows.0: [The Normans, orders refused, "0"]}
    - {at: "2027-03-08 23:59", expect: {turn: 4, state.turn.missed: {}}, not-told: let the deadline pass}
    - expect: {view.tables.0.rows.0: [The Normans, nothing yet, "0"]}
    - {at: "2027-03-15 23:59", expect: {state.turn.missed: {normans: [4]}}, told: The Normans let the deadline pass}

- name: an empty protected seat is neither attacked nor the winner
  settings: {vacant: protected, players: {normans: [{name: a player}]}}
  steps:
    - {wait: 100, by: normans, order: attack, from: sicily, target: sfax, refused: waits on the umpire to fill the empty seat}
    - {by: umpire, order: end, expect: {turn: 1, finished: true, winners: [], factions.arabs.score: 13}}
