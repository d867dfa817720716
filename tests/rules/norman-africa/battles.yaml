- front: &front {turn.number: 3, control.tunis: norman, armies.0.at: tunis}
  attack: &attack
    by: normans
    orders: [{order: attack, from: tunis, target: bona}, {order: done}]
  bona: &bona {by: umpire, order: decide, province: bona}
  keep: &keep {unused-initiative-passes: false}

- name: 45 against 20 is a major victory, which takes the city
  rule: worked case 2
  given: *front
  steps: [*attack, {<<: *bona, attacker: 20, defender: 45, told: 45 − 20 = 25, expect: {provinces.bona.owner: normans}}]

- name: 45 against 21 is a draw
  rule: worked case 2
  given: *front
  steps: [*attack, {<<: *bona, attacker: 21, defender: 45, told: was drawn, expect: {provinces.bona.owner: arabs}}]

- name: 62 against 34 is a major victory, counting 62 as 59
  rule: worked case 2
  given: *front
  steps: [*attack, {<<: *bona, attacker: 34, defender: 62, told: 59 − 34 = 25, expect: {provinces.bona.owner: normans}}]

- name: 62 against 35 is a minor victory, which begins a siege
  rule: worked case 2
  given: *front
  steps:
    - *attack
    - {<<: *bona, attacker: 35, defender: 62, expect: {provinces.bona.owner: arabs, provinces.bona.besieged: true}}

- name: no margin makes a victory with less than 40 routed
  rule: ruling 1
  given: *front
  steps: [*attack, {<<: *bona, attacker: 0, defender: 39, told: was drawn}]

- name: two armies routed alike have drawn
  rule: ruling 1
  given: *front
  steps: [*attack, {<<: *bona, attacker: 61, defender: 61, told: was drawn}]

- name: a repulsed attacker keeps its point
  rule: field battles
  given: *front
  options: *keep
  steps:
    - *attack
    - {<<: *bona, attacker: 60, defender: 59}
    - expect: {turn: 4, factions.normans.initiative: 2, factions.normans.armies: 3, state.expeditions: []}

- name: a shattered attacker forfeits its point
  rule: field battles
  given: *front
  options: *keep
  steps:
    - *attack
    - {<<: *bona, attacker: 40, defender: 15}
    - expect: {turn: 4, factions.normans.initiative: 1, factions.arabs.initiative: 1, factions.normans.armies: 2, factions.normans.fleets: 3}

- name: a drawn battle holds its point, and is fought again next turn with no new order
  rule: ruling 2
  given: *front
  options: *keep
  steps:
    - *attack
    - {<<: *bona, attacker: 30, defender: 30}
    - {by: normans, order: attack, from: sicily, target: sfax, told: met the Arabs again outside Bona}
    - expect: {phase: turn-4-battles, state.battles.#: 2}

- name: the card of turn 1 gives the lists, the allies, the ground and autofill
  rule: ruling 12
  steps:
    - by: normans
      orders: [{order: attack, from: sicily, target: bona}, {order: done}]
      told: [Sicilian 1155–1193, Arab (North Africa) 1038–1160, Tuareg 950–1500, Open battle, Medium, Desert or Middle East Agricultural, autofill]

- name: from turn 3 the Arabs choose their own army
  rule: Arab defending armies
  given: *front
  steps: [{<<: *attack, told: Arab (North Africa), not-told: autofill}]

- name: a report needs both figures or a named result
  given: *front
  steps:
    - *attack
    - {by: normans, order: report, province: bona, attacker: 0, refused: "`defender` is missing"}
    - {by: normans, order: report, province: bona, attacker: 10, defender: 101, refused: "100"}
    - {by: normans, order: report, province: bona, attacker: 5, result: draw, refused: one or the other}
    - {by: arabs, order: report, province: bona, result: major, winner: Normans}
    - {by: normans, order: confirm, province: bona, expect: {provinces.bona.owner: normans}}

- name: the umpire's decision of a dispute is final
  rule: orders
  given: *front
  steps:
    - *attack
    - {by: normans, order: report, province: bona, attacker: 0, defender: 50}
    - {by: arabs, order: dispute, province: bona, expect: {waiting.0.who: [umpire]}}
    - {<<: *bona, attacker: 50, defender: 0, expect: {factions.normans.armies: 2}}
    - {by: normans, order: dispute, province: bona, refused: no battle to settle}

- name: by dice, the attacker rolls first, and a lead of 3 is a major victory
  options: {battles: auto}
  given: *front
  steps: [{<<: *attack, rolls: [5, 3], told: 6 against 3, expect: {provinces.bona.owner: normans}}]

- name: by dice, autofill costs the Arabs 1, and a smaller lead is a minor victory
  options: {battles: auto}
  steps:
    - {by: normans, orders: [{order: attack, from: sicily, target: bona}, {order: done}], rolls: [3, 3]}
    - {told: 4 against 2, expect: {provinces.bona.besieged: true}}

- name: an umpire may change the army lists
  settings: {tables: {troops: {norman: {army-list: Italo-Norman}}}}
  given: *front
  steps: [{<<: *attack, told: Italo-Norman}]
