- land: &land {by: normans, orders: [{order: attack, from: sicily, target: tripoli}, {order: done}]}
  tripoli: &tripoli {by: umpire, order: decide, province: tripoli}

- name: a major victory at Tripoli takes it, spends the fleet and earns a roll on Gabes
  rule: worked case 3
  steps:
    - *land
    - {by: normans, order: report, province: Tripoli, attacker: 18%, defender: 47%}
    - by: arabs
      order: confirm
      province: tripoli
      expect:
        provinces.tripoli: {owner: normans, control: norman, besieged: false, points: 2}
        factions.normans: {score: 2, initiative: 2, armies: 3, fleets: 2}
        state.armies.0.at: tripoli
        view.markers.glyph=vassal.at: tripoli
      told: earned the Normans a diplomacy roll on Gabes
      offered: {normans: diplomacy}

- name: a major defeat costs an army and a fleet, and turn 2 still has both points
  rule: worked case 4
  steps:
    - *land
    - {<<: *tripoli, attacker: 45, defender: 20}
    - expect: {turn: 2, factions.normans: {score: 0, initiative: 2, armies: 2, fleets: 2}, factions.arabs.initiative: 0}

- name: after a minor defeat the fleet and its army return for another attempt
  rule: fleets; ruling 5
  steps:
    - *land
    - {<<: *tripoli, attacker: 62, defender: 50}
    - expect: {turn: 2, factions.normans.fleets: 3, factions.normans.armies: 3, state.armies.0.at: sicily}
    - *land

- name: a fleet is tied during a draw
  rule: ruling 5
  given: {fleets: 1, control.sfax: norman}
  steps:
    - *land
    - {<<: *tripoli, attacker: 30, defender: 30}
    - {by: normans, order: attack, from: sicily, target: tunis, refused: no free fleet, expect: {factions.normans.fleets: 1}}

- name: a fleet is tied during a siege, and spent when the city falls
  rule: ruling 5
  given: {fleets: 1, control.sfax: norman}
  steps:
    - *land
    - {<<: *tripoli, attacker: 50, defender: 62}
    - {by: normans, order: attack, from: sicily, target: tunis, refused: no free fleet}
    - {by: normans, order: done, rolls: [5], expect: {factions.normans.fleets: 0, provinces.tripoli.owner: normans}}

- name: a fleet returns from a broken siege
  rule: ruling 5
  steps:
    - *land
    - {<<: *tripoli, attacker: 50, defender: 62}
    - {by: normans, order: done, rolls: [6], expect: {turn: 3, factions.normans.fleets: 3, state.armies.0.at: sicily}}

- name: there are landings in turn 4
  rule: fleets
  given: {turn.number: 4}
  steps:
    - {<<: *land, expect: {phase: turn-4-battles}}

- name: there are no landings after turn 4
  rule: fleets
  given: {turn.number: 8, control.sfax: norman}
  steps:
    - {by: normans, order: attack, from: sicily, target: tunis, refused: landings ended with turn 4}

- name: a landing may sail from a Norman port, but not from or to Tebessa
  rule: ruling 5
  given: {control.sfax: norman, control.tebessa: norman, armies.0.at: sfax, armies.1.at: tebessa}
  steps:
    - {by: normans, order: attack, from: sfax, target: algiers, refused: "add `by-sea: true`"}
    - {by: normans, order: attack, from: tebessa, target: algiers, by-sea: true, refused: Tebessa is not a port}
    - {by: normans, order: attack, from: sfax, target: algiers, by-sea: true, told: sailed from Sfax against Algiers}

- name: only the Normans have fleets
  rule: fleets
  given: {turn.number: 3, control.sfax: norman, initiative: {normans: 0, arabs: 2}}
  steps:
    - {by: normans, order: done}
    - {by: arabs, order: attack, from: tunis, target: sfax, by-sea: true, refused: only the Normans have fleets}

- name: a landing has no home city to lose
  rule: ruling 7
  given: {turn.number: 3, control.sfax: norman, armies.0.at: sfax, initiative: {normans: 1, arabs: 1}}
  steps:
    - {by: normans, order: attack, from: sfax, target: tripoli, by-sea: true}
    - {by: arabs, order: attack, from: gabes, target: sfax}
    - {<<: *tripoli, attacker: 50, defender: 62}
    - {by: umpire, order: decide, province: sfax, attacker: 10, defender: 50}
    - expect: {turn: 4, provinces.sfax.owner: arabs, provinces.tripoli.besieged: true, factions.normans.armies: 3}
