- anchors:
    - &quarters {buildings.dalmatia: [merchants-quarter], buildings.macedon: [merchants-quarter]}
    - &accept {by: byzantium, order: accept, from: venice}
    - &peace [{by: venice, order: propose, agreement: peace, to: byzantium}, *accept]
    - &trade [{by: venice, order: propose, agreement: trade, to: byzantium, given: *quarters}, *accept]
    - &defence [{by: venice, order: propose, agreement: mutual-defence, to: byzantium}, *accept]
    - &alliance [{by: venice, order: propose, agreement: alliance, to: byzantium}, *accept]
    - &betray {by: byzantium, order: attack, from: thessaly, target: epirus}

- name: peace offered with 50 ducats
  rule: worked case 8
  steps:
    - {by: venice, order: propose, agreement: peace, to: milan, offer: 50, expect: {factions.venice.treasury: 500}}
    - {by: milan, order: accept, from: venice}
    - expect:
        factions.venice.treasury: 470
        factions.milan.treasury: 570
        factions.venice.prestige: 8
        factions.milan.prestige: 7

- name: an alliance that asks for 100 ducats pays 30 to each, once
  rule: Alliance; ruling 19
  steps:
    - {by: venice, order: propose, agreement: alliance, to: milan, request: 100}
    - {by: milan, order: accept, from: venice}
    - expect: {factions.venice.treasury: 630, factions.milan.treasury: 430, state.agreements.#: 1}

- name: whoever offered a sum must still have all of it, and no more is needed
  rule: worked case 8
  steps:
    - {by: venice, order: propose, agreement: peace, to: milan, offer: 50}
    - {given: {treasury.venice: 49}, by: milan, order: accept, from: venice, refused: must pay 50 ducats}
    - {given: {treasury.venice: 50, treasury.milan: 0}, by: milan, order: accept, from: venice}
    - expect: {factions.venice.treasury: 20, factions.milan.treasury: 70}

- name: whoever is asked for a sum must have all of it, and no more is needed
  rule: Alliance; ruling 19
  steps:
    - {by: venice, order: propose, agreement: alliance, to: milan, request: 100}
    - {given: {treasury.milan: 99}, by: milan, order: accept, from: venice, refused: "100"}
    - {given: {treasury.milan: 100, treasury.venice: 0}, by: milan, order: accept, from: venice}
    - expect: {factions.venice.treasury: 130, factions.milan.treasury: 30}

- name: mutual defence pays 20 to each
  rule: Mutual Defence Agreement
  steps: [*defence, {expect: {factions.venice.treasury: 520, factions.byzantium.treasury: 520}}]

- name: trade needs two merchant's quarters, and pays 100 to each
  rule: Trade Agreement
  given: {buildings.dalmatia: [merchants-quarter]}
  steps:
    - {by: venice, order: propose, agreement: trade, to: byzantium, refused: Byzantium must build one}
    - {by: byzantium, order: propose, agreement: trade, to: venice, refused: Byzantium must build one}
    - *trade
    - expect: {factions.venice.treasury: 600, factions.byzantium.treasury: 600}

- name: a sum must be one that can be paid
  rule: situation 6
  steps:
    - {by: venice, order: propose, agreement: peace, to: milan, offer: 501, refused: "takes 501 ducats, and you have 500"}
    - {by: venice, order: propose, agreement: peace, to: milan, offer: -100, refused: offer}
    - {by: venice, order: propose, agreement: peace, to: milan, offer: 1, request: 1, refused: not both}
    - {by: venice, order: propose, agreement: peace, to: milan, offer: 500}
    - {by: venice, order: build, what: fleet}
    - {by: milan, order: accept, from: venice, refused: must pay 500 ducats}
    - {by: milan, order: propose, agreement: alliance, to: aragon, request: 600, warned: cannot accept this yet}
    - {by: aragon, order: accept, from: milan, refused: takes 600 ducats}

- name: a mission holds its slot until the fourth day, even once answered, and answers hold none
  rule: Diplomatic Missions; ruling 1
  steps:
    - {by: [byzantium, byzantium], order: tax-increase}
    - *peace
    - {by: venice, order: propose, agreement: peace, to: milan}
    - {by: milan, order: decline, from: venice, expect: {factions.venice.prestige: 8}}
    - {at: "2027-03-05 23:58", by: venice, order: tax-increase, refused: a slot frees}
    - {at: "2027-03-05 23:59", by: venice, order: tax-increase}

- name: a proposal lapses on the fourth day
  rule: Diplomatic Missions
  steps:
    - {by: venice, order: propose, agreement: peace, to: milan}
    - {at: "2027-03-05 23:58", offered: {milan: [accept, decline]}}
    - {at: "2027-03-05 23:59", by: milan, order: accept, from: venice, refused: no such proposal}

- name: with two proposals on the table, the answer says which
  rule: orders
  steps:
    - {by: venice, order: propose, agreement: peace, to: milan}
    - {by: venice, order: propose, agreement: peace, to: milan, refused: proposed this to Milan already}
    - {by: venice, order: propose, agreement: alliance, to: milan}
    - {by: milan, order: accept, from: venice, refused: add `agreement`}
    - {by: milan, order: accept, from: venice, agreement: alliance, expect: {factions.milan.treasury: 530}}

- name: a nation cannot treat with itself, nor twice on the same matter
  rule: ruling 19
  steps:
    - {by: venice, order: propose, agreement: peace, to: venice, refused: name another nation}
    - *peace
    - {by: byzantium, order: propose, agreement: peace, to: venice, refused: already have a peace treaty}

- name: the limit of three binds both parties, at proposal and at acceptance
  rule: ruling 19
  steps:
    - {by: [milan, aragon, castile, hafsids], order: propose, agreement: peace, to: venice}
    - by: venice
      orders: [{order: accept, from: milan}, {order: accept, from: aragon}, {order: accept, from: castile}]
    - {by: venice, order: accept, from: hafsids, refused: limit of 3 agreements binds Venice}
    - {by: mamluks, order: propose, agreement: peace, to: venice, refused: binds Venice}
    - {by: venice, order: propose, agreement: peace, to: mamluks, refused: binds Venice}

- name: an agreement ends on the thirtieth day after its acceptance
  rule: ruling 19
  options: {monthly-events: false}
  steps:
    - {by: venice, order: propose, agreement: peace, to: byzantium}
    - {at: "2027-03-03 12:00", <<: *accept}
    - {at: "2027-04-02 23:58", expect: {state.agreements.#: 1}}
    - {at: "2027-04-02 23:59", <<: *betray, expect: {factions.byzantium.prestige: 7}}

- name: attacking a trading partner costs 25 ducats and 1 prestige
  rule: Trade Agreement
  steps:
    - *trade
    - {<<: *betray, warned: costs 1 prestige and 25 ducats}
    - expect: {factions.byzantium.treasury: 575, factions.byzantium.prestige: 6, state.agreements: []}

- name: the fine takes what there is, and is no deficit
  rule: ruling 3
  steps:
    - *trade
    - {given: {treasury.byzantium: 10}, <<: *betray}
    - expect: {factions.byzantium.treasury: 0, factions.byzantium.stability: 10}

- name: breaking a peace costs 2 prestige
  rule: Peace Treaty
  steps: [*peace, *betray, {expect: {factions.byzantium.prestige: 5, state.agreements: []}}]

- name: attacking a mutual-defence partner costs 2 prestige
  rule: ruling 19
  steps: [*defence, *betray, {expect: {factions.byzantium.prestige: 5}}]

- name: attacking an ally costs 3 prestige
  rule: Alliance
  steps: [*alliance, *betray, {expect: {factions.byzantium.prestige: 4, factions.byzantium.stability: 10}}]

- name: an attack breaks every agreement with its victim, and one fall of prestige can cost 3 stability
  rule: rulings 5 and 19
  options: {action-slots: 3}
  steps:
    - [*trade, *peace, *alliance]
    - {<<: *betray, warned: costs 6 prestige}
    - expect: {factions.byzantium.prestige: 1, factions.byzantium.stability: 7, state.agreements: []}

- name: falling to 3 prestige costs 1 stability
  rule: ruling 5
  given: {nations.byzantium.prestige: 5}
  steps: [*peace, *betray, {expect: {factions.byzantium.prestige: 3, factions.byzantium.stability: 9}}]

- name: falling from 3 prestige to 2 costs none
  rule: ruling 5
  given: {nations.byzantium.prestige: 3}
  steps: [*trade, *betray, {expect: {factions.byzantium.prestige: 2, factions.byzantium.stability: 10}}]

- name: falling from 2 prestige costs 2 stability, and stops at zero
  rule: rulings 4 and 5
  given: {nations.byzantium.prestige: 2}
  steps: [*alliance, *betray, {expect: {factions.byzantium.prestige: 0, factions.byzantium.stability: 8}}]

- name: an allied attack breaks agreements too
  rule: ruling 17
  steps:
    - *peace
    - {by: byzantium, order: attack, from: albania, target: epirus, expect: {factions.byzantium.prestige: 5}}

- name: what agreements pay is a table that the umpire may change
  rule: tables
  settings: {tables: {agreements: {peace: {pays: 5}}}}
  steps: [*peace, {expect: {factions.venice.treasury: 505}}]

- name: signing ends a counter-offer of the same kind, and leaves other proposals standing
  rule: ruling 19
  steps:
    - {by: venice, order: propose, agreement: peace, to: milan, request: 1}
    - {by: milan, order: propose, agreement: peace, to: venice}
    - {by: milan, order: propose, agreement: alliance, to: venice}
    - by: milan
      order: accept
      from: venice
      # 500, and 20 for peace, and the 1 that was asked
      expect: {factions.venice.treasury: 521, state.proposals.#: 1, state.proposals.0.kind: alliance}
