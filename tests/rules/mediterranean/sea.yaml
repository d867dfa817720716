- anchors:
    - &fleets {nations.venice.fleets: 2, nations.byzantium.fleets: 1}
    - &sail {by: venice, order: attack, from: crete, target: morea}
    - &engage {by: byzantium, order: engage, province: morea}
    - &ashore {offered: {venice: report}}

- name: a sea route needs a fleet
  rule: Amphibious Attack
  steps:
    - {<<: *sail, refused: build a fleet}
    - {given: {nations.venice.fleets: 1}, <<: *sail, expect: {view.arrows.0.by-sea: true}}

- name: a defender with no fleet is not asked
  rule: ruling 16
  given: {nations.venice.fleets: 1}
  steps: [*sail, *ashore, {<<: *engage, refused: not waiting for your answer}]

- name: independents have no fleets
  rule: Amphibious Attack
  given: *fleets
  steps:
    - {by: venice, order: attack, from: crete, target: rhodes, expect: {state.attacks.0.stage: battle}}

- name: standing off opens the battle at once
  rule: Amphibious Attack
  given: *fleets
  steps:
    - *sail
    - {by: venice, order: report, province: morea, attacker: 1/9, defender: 9/9, refused: has not begun}
    - {<<: *engage, by: milan, refused: no fleet is bound for a province of yours}
    - {by: byzantium, order: stand-off, province: morea, <<: *ashore}

- name: so does silence, on the second day
  rule: Amphibious Attack
  given: *fleets
  steps:
    - *sail
    - {at: "2027-03-03 23:58", offered: {byzantium: [engage, stand-off]}, closed: {venice: report}}
    - {at: "2027-03-03 23:59", closed: {byzantium: [engage, stand-off]}, <<: *ashore}

- name: an attacker with the higher total lands, and the defender loses a fleet
  rule: Amphibious Attack
  given: *fleets
  steps:
    - [*sail, *engage, {rolls: [11, 50], wait: 2}, *ashore]
    - expect: {factions.venice.fleets: 2, factions.byzantium.fleets: 0}

- name: a tie turns the attacker back, and wrecks nothing
  rule: Amphibious Attack
  given: *fleets
  steps:
    - [*sail, *engage, {rolls: [10, 50], wait: 2}]
    - expect: {factions.venice.fleets: 2, factions.byzantium.fleets: 1, state.attacks: []}

- name: a beaten attacker loses a fleet, but no stability and no siege train
  rule: Amphibious Attack; ruling 14
  given: {<<: *fleets, nations.venice.siege-trains: 1}
  steps:
    - [{<<: *sail, siege-train: true}, *engage, {rolls: [9, 50], wait: 2}]
    - expect:
        factions.venice.fleets: 1
        factions.byzantium.fleets: 1
        factions.venice.stability: 10
        factions.venice.siege-trains: 1
        state.attacks: []

- name: encounters take Bari's and Cagliari's numbers from the second on, in order of launch, and a fifth waits
  rule: ruling 16
  settings: {dice: lotto}
  options: {action-slots: 5}
  given:
    {<<: *fleets, nations.byzantium.fleets: 2, nations.mamluks.fleets: 3, owners.rhodes: mamluks, owners.apulia: mamluks}
  steps:
    - *sail
    - {by: venice, order: attack, from: negroponte, target: lemnos}
    - {by: venice, order: attack, from: crete, target: marmarica}
    - {by: venice, order: attack, from: epirus, target: apulia}
    - {given: {nations.milan.fleets: 1}, by: milan, order: attack, from: samos, target: rhodes}
    - by: mamluks
      orders: [{order: engage, province: rhodes}, {order: engage, province: apulia}, {order: engage, province: marmarica}]
    - {by: byzantium, orders: [{order: engage, province: lemnos}, {order: engage, province: morea}]}
    - at: "2027-03-02 19:00"
      by: umpire
      order: draw
      date: 2027-03-02
      wheels:
        bari: [1, 82, 83, 84, 85]
        cagliari: &low [90, 12, 13, 14, 15]
        firenze: *low
        genova: *low
        milano: *low
        napoli: *low
        palermo: *low
        roma: *low
    - told:
        - "landed in Morea. Strength of Venice: 2 fleets × 40 + 82 (Bari, number 2) = 162"
        - "2 fleets × 40 + 12 (Cagliari, number 2) = 92"
        - "landed in Lemnos. Strength of Venice: 2 fleets × 40 + 83"
        - "landed in Apulia. Strength of Venice: 2 fleets × 40 + 85"
      expect: {state.attacks.target=rhodes.stage: sea}
