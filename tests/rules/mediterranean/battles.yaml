- anchors:
    - &attack {by: venice, order: attack, from: epirus, target: thessaly}
    - &report {by: venice, order: report, province: thessaly}
    - &confirm {by: byzantium, order: confirm, province: thessaly}
    - &decide {by: umpire, order: decide, province: thessaly}
    - &close {attacker: 35/39, defender: 47/41}
    - &rout {attacker: 10/40, defender: 40/40}
    - &nothing
      expect:
        factions.venice.stability: 10
        factions.byzantium.stability: 10
        factions.venice.treasury: 500
        factions.venice.free-actions: 2
        provinces.thessaly.owner: byzantium

- name: 35/39 against 47/41 is tactical, and 40 ducats move
  rule: worked case 4; ruling 10
  steps:
    - *attack
    - {<<: *report, attacker: 35 / 39, defender: 47/41, expect: {factions.venice.treasury: 500}}
    - {<<: *confirm, told: "10 in 80 = 12.5%"}
    - expect:
        factions.venice.treasury: 540
        factions.byzantium.treasury: 460
        factions.venice.stability: 11
        factions.byzantium.stability: 9
        provinces.thessaly.owner: byzantium

- name: exactly 15% is tactical
  rule: ruling 10
  steps:
    - *attack
    - {<<: *decide, attacker: 28/40, defender: 40/40}
    - expect: {provinces.thessaly.owner: byzantium, factions.venice.treasury: 540}

- name: more than 15% is strategic, and conquers
  rule: Battles
  steps:
    - *attack
    - {<<: *decide, attacker: 28/40, defender: 41/40}
    - expect:
        provinces.thessaly.owner: venice
        factions.venice.treasury: 500
        factions.venice.score: 42
        factions.byzantium.score: 32

- name: nothing follows when neither army breaks
  rule: ruling 11
  steps: [*attack, {<<: *decide, attacker: 0/40, defender: 39/40}, *nothing]

- name: nothing follows when both break
  rule: ruling 11
  steps: [*attack, {<<: *decide, attacker: 40/40, defender: 60/40}, *nothing]

- name: nothing follows from a marginal victory
  rule: Battles
  steps: [*attack, {<<: *decide, result: Marginal Victory, winner: Venetians}, *nothing]

- name: a winning defender gains stability, and no plunder
  rule: ruling 12
  steps:
    - *attack
    - {<<: *decide, attacker: 40/40, defender: 10/40}
    - expect:
        factions.venice.stability: 9
        factions.byzantium.stability: 11
        factions.byzantium.treasury: 500
        provinces.epirus.owner: venice

- name: unless the house rule gives it some
  rule: ruling 12
  options: {defender-plunders: true}
  steps:
    - *attack
    - {<<: *decide, attacker: 47/41, defender: 35/39}
    - expect: {factions.byzantium.treasury: 540, factions.venice.treasury: 460}

- name: the attacker's report may choose 100 ducats instead of the province
  rule: Plunder; ruling 13
  steps:
    - [*attack, {<<: [*report, *rout], spoils: plunder}, *confirm]
    - &sacked
      expect: {provinces.thessaly.owner: byzantium, factions.venice.treasury: 600, factions.byzantium.treasury: 400}

- name: so may the attacker's confirmation
  rule: ruling 13
  steps: [*attack, {<<: [*report, *rout], by: byzantium}, {<<: *confirm, by: venice, spoils: plunder}, *sacked]

- name: the defender's report cannot choose the spoils
  rule: ruling 13
  steps:
    - *attack
    - {<<: [*report, *rout], by: byzantium, spoils: plunder, warned: only the attacker}
    - {wait: 5, expect: {provinces.thessaly.owner: venice}}

- name: nor can the defender's confirmation
  rule: ruling 13
  steps:
    - [*attack, {<<: [*report, *rout]}]
    - {<<: *confirm, spoils: plunder, warned: only the attacker, expect: {provinces.thessaly.owner: venice}}

- name: an independent pays 32, or 80 when sacked, and the umpire needs no commander
  rule: Plunder; ruling 22
  steps:
    - &bosnia {by: venice, order: attack, from: dalmatia, target: bosnia}
    - {<<: [*decide, *close], province: bosnia, expect: {factions.venice.treasury: 532, factions.venice.stability: 11}}
    - *bosnia
    - {<<: [*decide, *rout], province: bosnia, spoils: plunder}
    - expect: {factions.venice.treasury: 612, provinces.bosnia.owner: null}

- name: plunder that the treasury cannot meet is a deficit, each time, and is paid in full
  rule: Treasury; ruling 3
  given: {treasury.byzantium: 39}
  steps:
    - [*attack, {<<: [*decide, *close]}]
    - expect: {factions.byzantium.treasury: 0, factions.byzantium.stability: 7, factions.venice.treasury: 540}
    - [*attack, {<<: [*decide, *close]}]
    - expect: {factions.byzantium.treasury: 0, factions.byzantium.stability: 4, factions.venice.treasury: 580}

- name: landing on exactly zero is no deficit
  rule: ruling 3
  given: {treasury.byzantium: 40}
  steps: [*attack, {<<: [*decide, *close]}, {expect: {factions.byzantium.stability: 9}}]

- name: silence confirms a report on the fourth day
  rule: orders
  steps:
    - [*attack, {<<: [*report, *close]}]
    - {at: "2027-03-05 23:58", expect: {factions.venice.treasury: 500}}
    - {at: "2027-03-05 23:59", expect: {factions.venice.treasury: 540}}

- name: a dispute goes to the umpire, whose word is final
  rule: orders
  steps:
    - [*attack, {<<: [*report, *rout]}]
    - {by: byzantium, order: dispute, province: thessaly, reason: It was closer than that}
    - {wait: 10, expect: {waiting.0.who: [umpire], provinces.thessaly.owner: byzantium}}
    - {<<: [*decide, *close], expect: {factions.venice.treasury: 540, state.attacks: []}}

- name: a report needs two sound scores, from a commander
  rule: orders
  steps:
    - *attack
    - {<<: *report, attacker: 35/39, refused: the defender's score is missing}
    - {<<: *report, attacker: 35/0, defender: 0/0, refused: has no threshold}
    - {<<: *report, attacker: 35, defender: 47/41, refused: 35/39}
    - {<<: [*report, *close], result: draw, refused: not both}
    - {<<: [*report, *close], by: milan, refused: you do not command}

- name: the dice fight at the next draw, with no commander and no report
  rule: battles auto
  options: {battles: auto}
  rolls: [20, 1, 12, 10]
  steps:
    - [*attack, *bosnia]
    - {<<: [*report, *rout], refused: the dice fight, closed: {venice: report}}
    - {at: "2027-03-02 18:59", expect: {rolls-left: 4}}
    - at: "2027-03-02 19:00"
      expect: {provinces.thessaly.owner: venice, provinces.bosnia.owner: null, factions.venice.treasury: 532}

- name: when the dice fight, the attack itself may choose the spoils
  rule: battles auto
  options: {battles: auto}
  rolls: [20, 1]
  steps: [{<<: *attack, spoils: plunder}, {wait: 2}, *sacked]

- name: an attacker's choice to plunder outlasts a dispute
  rule: ruling 13
  steps:
    - [*attack, {<<: [*report, *rout], spoils: plunder}, {<<: *confirm, order: dispute}]
    - {<<: [*decide, *rout], expect: {provinces.thessaly.owner: byzantium, factions.venice.treasury: 600}}

- name: an attacker who disputes a report may choose the spoils
  rule: Orders; ruling 13
  steps:
    - [*attack, {<<: [*report, *close], by: byzantium}]
    - {by: venice, order: dispute, province: thessaly, spoils: plunder}
    - {<<: [*decide, *rout], expect: {provinces.thessaly.owner: byzantium, factions.venice.treasury: 600}}

- name: a defender who disputes it may not
  rule: ruling 13
  steps:
    - [*attack, {<<: [*report, *rout]}]
    - {<<: *confirm, order: dispute, spoils: plunder, warned: only the attacker chooses}
    - {<<: [*decide, *rout], expect: {provinces.thessaly.owner: venice}}

- name: the umpire may overrule the attacker's choice of spoils
  rule: Orders
  steps:
    - [*attack, {<<: [*report, *rout], spoils: plunder}]
    - {<<: [*decide, *rout], spoils: conquer, expect: {provinces.thessaly.owner: venice}}

- name: when the dice fight, nobody is told to wait for a commander
  options: {battles: auto}
  steps:
    - {by: venice, order: attack, from: dalmatia, target: bosnia}
    - {<<: [*report, *rout], province: bosnia, refused: the dice fight}
