- kingdom: &kingdom {turn.number: 3, control.sfax: norman, control.gabes: norman, armies.0.at: sfax}

- name: vassals do not attack, but an army may be placed with them and attack at once
  rule: armies
  given: *kingdom
  steps:
    - {by: normans, order: attack, from: gabes, target: tripoli, refused: no Norman army in Gabes}
    - {by: normans, order: redeploy, from: sfax, to: gabes, expect: {view.markers.at=sfax.glyph: vassal}}
    - {by: normans, order: attack, from: gabes, target: tripoli}

- name: an army goes only to a Norman city
  rule: armies
  given: *kingdom
  steps:
    - {by: normans, order: redeploy, from: sfax, to: tunis, refused: Tunis is not a Norman city; use Gabes}
    - {by: normans, order: redeploy, from: sfax, to: sicily, refused: not a Norman city}
    - {by: normans, order: redeploy, from: sfax, to: sfax, refused: already}
    - {by: normans, order: redeploy, from: gabes, to: sfax, refused: no Norman army in Gabes}

- name: an army left in Sicily crosses on any turn, with no fleet
  rule: ruling 6
  given: {<<: *kingdom, turn.number: 9, fleets: 0}
  steps:
    - {by: normans, order: redeploy, from: sicily, to: gabes, expect: {state.armies.1.at: gabes}}

- name: an army attacks once a turn, and advances into the city that it takes
  rule: ruling 6
  given: *kingdom
  steps:
    - {by: normans, order: attack, from: sfax, target: mahdia}
    - {by: normans, order: attack, from: sfax, target: tunis, by-sea: true, refused: out on an attack}
    - {by: normans, order: redeploy, from: sfax, to: gabes, refused: out on an attack}
    - {by: normans, order: done}
    - {by: umpire, order: decide, province: mahdia, attacker: 10, defender: 50}
    - expect: {state.armies.0.at: mahdia, factions.normans.fleets: 3}

- name: no army moves into or out of a siege
  rule: armies
  given:
    <<: *kingdom
    initiative: {normans: 1, arabs: 1}
    expeditions: [{banner: arab, source: mahdia, target: sfax, stage: siege, since: 2}]
  steps:
    - {by: normans, order: redeploy, from: sfax, to: gabes, refused: Sfax is besieged}
    - {by: normans, order: redeploy, from: sicily, to: sfax, refused: Sfax is besieged}
    - {by: normans, order: attack, from: sfax, target: mahdia, refused: itself under attack}

- name: with no point the Normans still redeploy, until they are done
  rule: a turn
  given: {<<: *kingdom, initiative: {normans: 0, arabs: 2}}
  steps:
    - {by: normans, order: attack, from: sfax, target: mahdia, refused: no free initiative point}
    - {by: normans, order: redeploy, from: sicily, to: gabes, expect: {phase: turn-3-normans}}
    - {by: normans, order: done, expect: {phase: turn-3-arabs}}

- name: an army that suffers a major defeat in defence is eliminated
  rule: armies
  given: {<<: *kingdom, initiative: {normans: 0, arabs: 2}}
  steps:
    - {by: normans, order: done}
    - {by: arabs, orders: [{order: attack, from: mahdia, target: sfax}, {order: done}], told: "Defender: The Normans: Sicilian"}
    - {by: umpire, order: decide, province: sfax, attacker: 10, defender: 50}
    - expect: {factions.normans.armies: 2, provinces.sfax.control: arab}

- name: an army in a city that falls to a siege is eliminated
  rule: ruling 6
  given:
    <<: *kingdom
    initiative: {normans: 1, arabs: 1}
    expeditions: [{banner: arab, source: mahdia, target: sfax, stage: siege, since: 2}]
  steps:
    - {by: normans, order: done, rolls: [1], expect: {factions.normans.armies: 2, provinces.sfax.owner: arabs}}

- crossed: &crossed
    - {given: {control.gabes: arab}, by: normans, order: attack, from: sfax, target: mahdia}
    - {by: arabs, order: attack, from: gabes, target: sfax}
  won: &won {by: umpire, order: decide, province: mahdia, attacker: 10, defender: 50}
  lost: &lost {by: umpire, order: decide, province: sfax, attacker: 10, defender: 50}
  swapped: &swapped {expect: {factions.normans.armies: 3, provinces.mahdia.owner: normans, provinces.sfax.owner: arabs}}

- name: an army that takes its target outlives its home
  rule: ruling 6
  given: {<<: *kingdom, initiative: {normans: 1, arabs: 1}}
  steps: [*crossed, *won, *lost, *swapped]

- name: and it does so whichever battle is reported first
  rule: ruling 6
  given: {<<: *kingdom, initiative: {normans: 1, arabs: 1}}
  steps: [*crossed, *lost, *won, *swapped]
