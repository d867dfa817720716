- anchors:
    - &walls {buildings.thessaly: [fortification], nations.venice.siege-trains: 1}
    - &attack {by: venice, order: attack, from: epirus, target: thessaly, given: *walls}
    - &with-train {<<: *attack, siege-train: true}
    - &decide {by: umpire, order: decide, province: thessaly}
    - &rout {<<: *decide, attacker: 10/40, defender: 40/40}
    - &held
      expect:
        provinces.thessaly.owner: byzantium
        provinces.thessaly.buildings: [fortification]
        factions.venice.treasury: 540
        factions.byzantium.treasury: 460
    - &taken
      expect: {provinces.thessaly.owner: venice, provinces.thessaly.buildings: [], factions.venice.treasury: 500}
    - &kept {expect: {factions.venice.siege-trains: 1}}
    - &gone {expect: {factions.venice.siege-trains: 0}}

- name: a siege fails on 45, and pays as a tactical victory
  rule: worked case 6
  steps: [*attack, *rout, {rolls: 45, wait: 2}, *held, *kept]

- name: a siege succeeds on 46, and destroys the walls
  rule: worked case 6
  steps: [*attack, *rout, {rolls: 46, wait: 2}, *taken]

- name: with a train it fails on 30, and the train is spent
  rule: worked case 6; ruling 14
  steps: [*with-train, *rout, {rolls: 30, wait: 2}, *held, *gone]

- name: with a train it succeeds on 31, and the train is spent
  rule: worked case 6; ruling 14
  steps: [*with-train, *rout, {rolls: 31, wait: 2}, *taken, *gone]

- name: stability moves with the battle, and the slot is held until the next draw
  rule: rulings 1 and 8
  rolls: [90]
  steps:
    - *attack
    - {at: "2027-03-02 19:00", <<: *rout}
    - at: "2027-03-04 18:59"
      expect: {factions.venice.stability: 11, factions.venice.free-actions: 1, provinces.thessaly.owner: byzantium}
    - {at: "2027-03-04 19:00", expect: {factions.venice.free-actions: 2, provinces.thessaly.owner: venice}}

- name: a real draw decides it by the first number of the attacker's wheel
  rule: ruling 8
  settings: {dice: lotto}
  steps:
    - [*attack, *rout]
    - at: "2027-03-05 21:00"
      by: umpire
      order: draw
      date: 2027-03-05
      wheels:
        bari: &low [1, 2, 3, 4, 5]
        cagliari: *low
        firenze: *low
        genova: *low
        milano: *low
        napoli: *low
        palermo: *low
        roma: [46, 2, 3, 4, 5]
    - *taken

- name: a stormed province may still be sacked instead
  rule: ruling 13
  steps:
    - [*attack, {<<: *rout, spoils: plunder}, {rolls: 46, wait: 2}]
    - expect: {provinces.thessaly.owner: byzantium, provinces.thessaly.buildings: [], factions.venice.treasury: 600}

- name: a train survives a draw and a tactical victory
  rule: Siege Trains
  steps:
    - [*with-train, {<<: *decide, result: tactical, winner: attacker}, *kept]
    - [*with-train, {<<: *decide, result: draw}, *kept]

- name: a train is lost in a defeat
  rule: Siege Trains
  steps: [*with-train, {<<: *decide, result: tactical, winner: defender}, *gone]

- name: a train that was not declared is safe
  rule: Siege Trains
  steps: [*attack, {<<: *decide, result: strategic, winner: defender}, *kept]

- name: a train serves one attack at a time, and is kept if there are no walls
  rule: ruling 14
  given: *walls
  steps:
    - {by: venice, order: attack, from: epirus, target: morea, siege-train: true}
    - {<<: *with-train, refused: no siege train to spare}
    - [{<<: *rout, province: morea}, *kept]
