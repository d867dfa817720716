- tunis: &tunis
    - {by: normans, orders: [{order: attack, from: sicily, target: tunis}, {order: done}]}
    - {by: umpire, order: decide, province: tunis, attacker: 50, defender: 62, expect: {turn: 2, provinces.tunis.besieged: true}}
  bona: &bona
    turn.number: 3
    control.tunis: norman
    armies.0.at: tunis
    initiative: {normans: 1, arabs: 1}
    expeditions: [{banner: norman, source: tunis, target: bona, stage: siege, since: 2, army: First Army}]
  relief: &relief
    - {by: normans, order: done}
    - {by: arabs, order: attack, from: algiers, target: bona, told: Relieve the siege}
  result: &result {by: umpire, order: decide, province: bona}

- name: a 5 breaks off the siege of Tunis, at the end of the turn after it began
  rule: worked case 5
  rolls: [5]
  steps:
    - *tunis
    - expect: {rolls-left: 1}
    - {by: normans, order: done, expect: {turn: 3, provinces.tunis.owner: arabs, provinces.tunis.besieged: false}, told: 5 + 1 for Tunis = 6}

- name: a 4 takes Tunis, and earns a diplomacy roll
  rule: worked case 5
  rolls: [4]
  steps:
    - *tunis
    - {by: normans, order: done, expect: {turn: 2, factions.normans.score: 3}, offered: {normans: diplomacy}}

- name: a siege holds its point through the next turn
  rule: ruling 2
  steps:
    - *tunis
    - {by: normans, order: attack, from: sicily, target: tunis, refused: besieging Tunis already}
    - {by: normans, order: attack, from: sicily, target: sfax, expect: {phase: turn-2-battles}}

- name: a 5 takes any other city
  rule: sieges
  given: *bona
  steps:
    - {by: [normans, arabs], order: done, rolls: [5], expect: {provinces.bona.owner: normans, state.armies.0.at: bona}}

- name: a 6 does not
  rule: sieges
  given: *bona
  steps:
    - {by: [normans, arabs], order: done, rolls: [6], expect: {provinces.bona.owner: arabs, provinces.bona.besieged: false}}

- name: a siege is lifted, with no roll, when its home city is lost
  rule: sieges
  given: *bona
  rolls: [1]
  steps:
    - {by: normans, order: done}
    - {by: arabs, order: attack, from: mahdia, target: tunis, told: "Defender: The Normans' vassals: Arab (North Africa)"}
    - {by: umpire, order: decide, province: tunis, attacker: 10, defender: 50, told: lifted the siege of Bona}
    - expect: {provinces.bona.owner: arabs, provinces.bona.besieged: false, rolls-left: 1, factions.normans.armies: 2}

- name: a major relief lifts the siege, and the besieger loses its point and its army
  rule: relieving a siege
  given: *bona
  steps:
    - *relief
    - {<<: *result, attacker: 10, defender: 50}
    - expect: {turn: 4, provinces.bona.besieged: false, factions.arabs.initiative: 2, factions.normans.armies: 2}

- name: a minor relief lifts the siege, and the besieger keeps its point
  rule: relieving a siege
  given: *bona
  steps:
    - *relief
    - {<<: *result, attacker: 50, defender: 60}
    - expect: {turn: 4, provinces.bona.besieged: false, factions.normans.initiative: 1, factions.normans.armies: 3}

- name: the siege roll waits for a drawn relief
  rule: ruling 7
  given: *bona
  rolls: [1]
  steps:
    - *relief
    - {<<: *result, attacker: 30, defender: 30, expect: {turn: 4, provinces.bona.besieged: true, rolls-left: 1}}
    - {by: normans, order: done, expect: {phase: turn-4-battles}}
    - {<<: *result, attacker: 60, defender: 50, expect: {provinces.bona.owner: normans}}

- name: a repulsed relief keeps its point, and the siege is rolled that turn
  rule: relieving a siege
  given: *bona
  rolls: [8]
  steps:
    - *relief
    - {<<: *result, attacker: 60, defender: 50, expect: {turn: 4, rolls-left: 0, factions.arabs.initiative: 1}}

- name: a shattered relief surrenders the city and forfeits its point
  rule: relieving a siege
  given: *bona
  steps:
    - *relief
    - {<<: *result, attacker: 50, defender: 10, offered: {normans: diplomacy}}
    - expect: {provinces.bona.owner: normans, factions.normans.initiative: 2}

- name: a Norman relief needs a point of its own, and its fleet returns
  rule: rulings 2 and 5
  given:
    turn.number: 4
    control.sfax: norman
    initiative: {normans: 1, arabs: 1}
    expeditions: [{banner: arab, source: mahdia, target: sfax, stage: siege, since: 3}]
  steps:
    - {by: normans, order: attack, from: sicily, target: sfax, told: to relieve Sfax, expect: {phase: turn-4-battles}}
    - {by: umpire, order: decide, province: sfax, attacker: 10, defender: 50}
    - expect: {provinces.sfax.besieged: false, factions.normans.fleets: 3, state.armies.0.at: sicily}

- name: a landed siege that is swept away loses its fleet
  rule: ruling 5
  given:
    <<: *bona
    armies.0.at: sicily
    expeditions: [{banner: norman, source: sicily, target: bona, stage: siege, since: 2, army: First Army, by-sea: true}]
  steps:
    - *relief
    - {<<: *result, attacker: 10, defender: 50, expect: {factions.normans.fleets: 2, factions.normans.armies: 2}}

- name: the table of sieges says when the roll comes, however long it has waited
  rule: ruling 7
  given: {<<: *bona, turn.number: 4}
  steps:
    - expect: {view.tables.title=Attacks and sieges.rows.0.2: "Siege roll at the end of turn 4: 5 in 8"}
    - *relief
    - expect: {view.tables.title=Attacks and sieges.rows.0.2: "Siege roll if the relief fails: 5 in 8"}
