- anchors:
    - &thessaly {by: venice, order: attack, from: epirus, target: thessaly}
    - &decide {by: umpire, order: decide, province: thessaly}

- name: an attack goes from a province to a neighbour that is not the attacker's
  rule: Land Attack
  steps:
    - {by: venice, order: attack, from: epirus, target: thrace, refused: no border or sea route joins}
    - {by: venice, order: attack, from: morea, target: attica, refused: Morea belongs to Byzantium}
    - {by: venice, order: attack, from: epirus, target: dalmatia, refused: Dalmatia is your own}
    - {<<: *thessaly, expect: {view.arrows.0.target: thessaly, waiting.0.who: [venice, byzantium]}}

- name: the card gives the armies and the attacker's choices
  rule: Battles; Nations & Provinces
  steps:
    - {<<: *thessaly, points: 600, refused: not one of the choices}
    - {<<: *thessaly, points: 750, fog-of-war: yes}
    - told:
        - "Attacking army: Condotta Venice (outside Italy) Defending army: Central Byzantine (later)"
        - "Points: 750 Fog of war: on Double moves: off"
    - {by: venice, order: attack, from: veneto, target: austria, told: "Attacking army: Condotta Venice Defending"}

- name: of two attacks on one province the earlier stands, and the other loses nothing
  rule: situation 1
  steps:
    - *thessaly
    - {by: ottomans, order: attack, from: attica, target: thessaly, refused: already under attack by Venice}
    - expect: {factions.ottomans.treasury: 500, factions.ottomans.free-actions: 2, state.attacks.#: 1}
      told: An order from the Ottomans was refused

- name: a province under attack is no starting point
  rule: Attacks
  steps:
    - *thessaly
    - {by: byzantium, order: attack, from: thessaly, target: epirus, refused: Thessaly is under attack}
    - {by: byzantium, order: attack, from: morea, target: epirus}

- name: a province may start two attacks, and no more
  rule: Attacks
  given: {nations.venice.bonus-actions: 1}
  steps:
    - *thessaly
    - {by: venice, order: attack, from: epirus, target: morea}
    - {by: venice, order: attack, from: epirus, target: attica, refused: two attacks have already set out}

- name: a core province takes a lead of 5 in stability
  rule: Stability Level
  given: {nations.venice.stability: 14}
  steps:
    - {by: venice, order: attack, from: epirus, target: macedon, refused: "a lead of 5 in stability, and you have 14 against 10"}
    - {given: {nations.venice.stability: 15}, by: venice, order: attack, from: epirus, target: macedon}

- name: a capital takes a lead of 8, tested only at launch
  rule: ruling 6
  given: {nations.venice.stability: 17}
  steps:
    - {by: venice, order: attack, from: veneto, target: lombardy, refused: a lead of 8}
    - {given: {nations.venice.stability: 18}, by: venice, order: attack, from: veneto, target: lombardy}
    - {given: {nations.venice.stability: 1}, <<: *decide, province: lombardy, result: strategic, winner: venice}
    - expect: {provinces.lombardy.owner: venice}

- name: a conquered core is an ordinary province to its conqueror
  rule: ruling 6
  given: {owners.macedon: venice}
  steps:
    - {by: venice, order: build, what: church, province: macedon}
    - {by: byzantium, order: attack, from: thrace, target: macedon, expect: {provinces.macedon.rank: ordinary}}

- name: a repulsed attacker waits until the fourth day
  rule: ruling 15
  steps:
    - *thessaly
    - {<<: *decide, result: draw}
    - {at: "2027-03-05 23:58", <<: *thessaly, refused: you were repulsed from Thessaly}
    - {by: venice, order: attack, from: epirus, target: morea}
    - {at: "2027-03-05 23:59", <<: *thessaly}

- name: or until the defender's next action
  rule: ruling 15
  steps:
    - *thessaly
    - {<<: *decide, result: tactical, winner: defender}
    - {<<: *thessaly, refused: repulsed}
    - {by: byzantium, order: tax-increase}
    - *thessaly

- name: the defender may counterattack, but a capital still takes its lead
  rule: ruling 15
  steps:
    - *thessaly
    - {by: venice, order: attack, from: veneto, target: emilia}
    - {<<: *decide, result: draw}
    - {<<: *decide, province: emilia, result: draw}
    - {by: byzantium, order: attack, from: thessaly, target: epirus}
    - {by: milan, order: attack, from: emilia, target: veneto, refused: a lead of 8}

- name: a winner may attack again at once, and so may anyone against an independent
  rule: Attacks; ruling 15
  steps:
    - *thessaly
    - {<<: *decide, result: tactical, winner: attacker}
    - *thessaly
    - {<<: *decide, result: marginal, winner: attacker}
    - *thessaly
    - &bosnia {by: venice, order: attack, from: dalmatia, target: bosnia}
    - {<<: *decide, province: bosnia, result: tactical, winner: attacker}
    - *bosnia
    - {<<: *decide, province: bosnia, result: draw}
    - {<<: *bosnia, expect: {state.attacks.#: 2}}

- name: an allied attack uses the independent's army, moves no stability, and frees the province
  rule: Allied Attack; ruling 13
  steps:
    - {by: castile, order: attack, from: morocco, target: rif, told: "Attacking army: Marinid"}
    - {<<: *decide, province: rif, attacker: 10/40, defender: 40/40}
    - expect:
        provinces.rif.owner: null
        provinces.rif.army: Early North African Dynasties (early Aghlabid)
        factions.castile.stability: 10
        factions.hafsids.stability: 10

- name: an allied attack plunders as usual
  rule: ruling 17
  steps:
    - {by: castile, order: attack, from: morocco, target: rif}
    - {<<: *decide, province: rif, attacker: 35/39, defender: 47/41}
    - expect: {factions.castile.treasury: 540, factions.hafsids.treasury: 460}

- name: an allied attack strikes only at a nation's ordinary provinces
  rule: Allied Attack
  given: {nations.castile.stability: 30}
  steps:
    - {by: castile, order: attack, from: zab, target: al-jazair, refused: cannot strike a capital}
    - {by: castile, order: attack, from: zab, target: ifriqiya, refused: cannot strike a core}
    - {by: castile, order: attack, from: zab, target: jerid, refused: strikes only at a nation}

- name: an allied attack needs a start that is not under attack, and by sea the attacker's own fleet
  rule: ruling 17
  steps:
    - {by: hafsids, order: attack, from: rif, target: morocco}
    - {by: castile, order: attack, from: morocco, target: rif, refused: Morocco is under attack}
    - {by: castile, order: attack, from: granada, target: rif, refused: build a fleet}
    - {given: {nations.castile.fleets: 1}, by: castile, order: attack, from: granada, target: rif}

- name: a protected empty seat cannot be attacked
  rule: vacant seats
  settings: {vacant: protected, players: {venice: [{name: A player}]}}
  steps:
    - {<<: *thessaly, refused: Thessaly is protected}

- name: an attack goes on when its starting point is lost
  steps:
    - {by: venice, order: attack, from: epirus, target: thessaly}
    - {by: ottomans, order: attack, from: attica, target: epirus}
    - {by: umpire, order: decide, province: epirus, result: strategic, winner: ottomans}
    - {by: umpire, order: decide, province: thessaly, result: strategic, winner: venice}
    - expect: {provinces.epirus.owner: ottomans, provinces.thessaly.owner: venice}
