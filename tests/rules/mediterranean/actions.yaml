- name: every nation starts alike
  rule: worked case 1
  steps:
    - expect:
        factions.venice.treasury: 500
        factions.venice.stability: 10
        factions.venice.prestige: 7
        factions.venice.fleets: 0
        factions.venice.siege-trains: 0
        factions.venice.score: 37
        factions.mamluks.score: 37
        provinces.crete.owner: venice
        provinces.crete.buildings: []
        provinces.bosnia.owner: null

- name: a fleet is paid for at once and ready on the fourth day
  rule: worked case 2
  steps:
    - {by: venice, order: build, what: fleet, expect: {factions.venice.treasury: 450}}
    - {at: "2027-03-05 23:58", expect: {factions.venice.fleets: 0}}
    - {at: "2027-03-05 23:59", expect: {factions.venice.fleets: 1, factions.venice.score: 38}}

- name: a third action is refused, and told when a slot frees
  rule: worked case 3
  steps:
    - {by: venice, order: build, what: fleet}
    - {by: venice, order: attack, from: epirus, target: thessaly}
    - by: venice
      order: tax-exemption
      refused: "a slot frees on 5 March 2027, 23:59 UTC, or when the attack on Thessaly is decided"
      expect: {factions.venice.treasury: 450}
      closed: {venice: [build, attack, propose, tax-increase, tax-exemption]}
    - {at: "2027-03-05 23:59", by: venice, order: tax-exemption}

- name: the number of slots is a house rule
  rule: ruling 1
  options: {action-slots: 1}
  steps:
    - {by: venice, order: tax-increase}
    - {by: venice, order: tax-increase, refused: 1 action under way}

- name: a bonus action is spent only when both slots are full, and only once
  rule: ruling 1
  given: {nations.venice.bonus-actions: 1}
  steps:
    - {by: [venice, venice], order: tax-increase, expect: {state.nations.venice.bonus-actions: 1}}
    - {by: venice, order: tax-increase, expect: {state.nations.venice.bonus-actions: 0}}
    - {by: venice, order: tax-increase, refused: 3 actions under way}

- name: a deadline follows the UTC day, in the week the clocks change
  rule: situation 9
  options: {monthly-events: false}
  steps:
    - {at: "2027-03-27 00:30+01:00", by: venice, order: build, what: fleet}
    - {at: "2027-03-30 00:30+02:00", by: milan, order: build, what: fleet}
    - {at: "2027-03-30 23:58", expect: {factions.venice.fleets: 0}}
    - {at: "2027-03-30 23:59", expect: {factions.venice.fleets: 1}}
    - {at: "2027-04-02 23:58", expect: {factions.milan.fleets: 0}}
    - {at: "2027-04-02 23:59", expect: {factions.milan.fleets: 1}}

- name: nothing is bought on credit
  rule: ruling 2
  given: {treasury.venice: 49}
  steps:
    - {by: venice, order: build, what: fleet, refused: "takes 50 ducats, and you have 49"}
    - {by: venice, order: tax-exemption, refused: takes 60 ducats}
    - {given: {treasury.venice: 50}, by: venice, order: build, what: fleet}
    - expect: {factions.venice.treasury: 0, factions.venice.stability: 10}

- name: three fleets at most, counting those being built
  rule: Fleets; ruling 2
  given: {nations.venice.fleets: 2}
  steps:
    - {by: venice, order: build, what: fleet}
    - {by: venice, order: build, what: fleet, refused: more than 3 fleets}

- name: a fleet needs a maritime province, and sinks with the last one
  rule: Fleets; ruling 25
  given: {nations.milan.fleets: 2, owners.liguria: (remove), owners.corsica: (remove)}
  steps:
    - {by: milan, order: build, what: fleet, province: emilia, refused: Emilia has no coast}
    - {by: milan, order: build, what: fleet}
    - {by: umpire, order: grant, province: samos, to: none, expect: {factions.milan.fleets: 0}}
    - {wait: 5, by: milan, order: build, what: fleet, refused: needs a maritime province}
    - expect: {factions.milan.fleets: 0, factions.milan.treasury: 450}

- name: a fortification costs 50 and scores 1
  rule: Fortifications
  steps:
    - {by: venice, order: build, what: fortification, refused: needs a `province`}
    - {by: venice, order: build, what: fortification, province: bosnia, refused: Bosnia is not yours}
    - {by: venice, order: build, what: fortification, province: crete, expect: {factions.venice.treasury: 450}}
    - {by: venice, order: build, what: fortification, province: crete, refused: already being built}
    - {wait: 5, expect: {provinces.crete.buildings: [fortification], factions.venice.score: 38}}
    - {by: venice, order: build, what: fortification, province: crete, refused: already has}

- name: it is too late to fortify a province under attack, but walls already begun are finished
  rule: Fortifications
  steps:
    - {by: byzantium, order: build, what: fortification, province: morea}
    - {by: venice, order: attack, from: epirus, target: thessaly}
    - {by: venice, order: attack, from: epirus, target: morea}
    - {by: byzantium, order: build, what: fortification, province: thessaly, refused: under attack}
    - {wait: 5, expect: {provinces.morea.buildings: [fortification]}}

- name: work in a province that changes hands is lost, with no refund
  rule: ruling 2
  steps:
    - {by: byzantium, order: build, what: church, province: thessaly}
    - {by: venice, order: attack, from: epirus, target: thessaly}
    - {by: umpire, order: decide, province: thessaly, result: strategic, winner: attacker}
    - {wait: 5, expect: {provinces.thessaly.buildings: [], factions.byzantium.treasury: 475}}

- name: siege trains cost 30, have no limit and score nothing
  rule: Siege Trains
  given: {nations.venice.siege-trains: 9}
  steps:
    - {by: venice, order: build, what: Siege Train, expect: {factions.venice.treasury: 470}}
    - {wait: 5, expect: {factions.venice.siege-trains: 10, factions.venice.score: 37}}

- name: one academy, in the capital
  rule: worked case 7
  steps:
    - {by: venice, order: build, what: academy, province: crete, refused: only in a capital}
    - {by: venice, order: build, what: academy}
    - {by: venice, order: build, what: academy, refused: already being built}
    - wait: 5
      expect:
        factions.venice.treasury: 425
        factions.venice.prestige: 10
        factions.venice.score: 42
        provinces.veneto.buildings: [academy]
    - {by: venice, order: build, what: academy, refused: already has an academy}

- name: one merchant's quarter, in the core province, and it scores nothing
  rule: Merchant's Quarter
  steps:
    - {by: venice, order: build, what: Merchant’s Quarter, province: veneto, refused: only in a core}
    - {by: venice, order: build, what: merchants-quarter, expect: {factions.venice.treasury: 450}}
    - {wait: 5, expect: {provinces.dalmatia.buildings: [merchants-quarter], factions.venice.score: 37}}
    - {by: venice, order: build, what: merchants-quarter, refused: already has}

- name: one church or mosque in each ordinary province, by the nation's faith
  rule: Churches and Mosques
  steps:
    - {by: venice, order: build, what: mosque, province: crete, refused: build a church}
    - {by: venice, order: build, what: church, province: dalmatia, refused: only in an ordinary}
    - {by: venice, order: build, what: church, province: crete}
    - {by: mamluks, order: build, what: mosque, province: sinai}
    - wait: 5
      expect:
        factions.venice.treasury: 475
        factions.venice.prestige: 9
        factions.venice.score: 40
        factions.mamluks.score: 40
        provinces.sinai.buildings: [mosque]
    - {by: venice, order: build, what: church, province: crete, refused: already has a church}

- name: a tax exemption costs 60 now and gives a level of stability on the fourth day
  rule: Tax Exemption
  steps:
    - {by: venice, order: tax-exemption, expect: {factions.venice.treasury: 440, factions.venice.stability: 10}}
    - {at: "2027-03-05 23:59", expect: {factions.venice.stability: 11}}

- name: two tax increases bring 40 each and cost a level each, on the fourth day
  rule: Tax Increase
  steps:
    - {by: [venice, venice], order: tax-increase}
    - {at: "2027-03-05 23:58", expect: {factions.venice.treasury: 500, factions.venice.stability: 10}}
    - {at: "2027-03-05 23:59", expect: {factions.venice.treasury: 580, factions.venice.stability: 8}}

- name: stability stops at zero
  rule: ruling 4
  given: {nations.venice.stability: 0}
  steps:
    - {by: venice, order: tax-increase}
    - {wait: 5, expect: {factions.venice.stability: 0, factions.venice.treasury: 540}}

- name: prices and durations are house rules
  rule: options
  options: {fleet-price: 80, build-days: 1, opening-treasury: 100}
  steps:
    - {by: venice, order: build, what: fleet, expect: {factions.venice.treasury: 20}}
    - {at: "2027-03-02 23:59", expect: {factions.venice.fleets: 1}}

- name: after a bonus action, a slot frees only when the second action ends
  rule: ruling 1; worked case 3
  given: {nations.venice.bonus-actions: 1}
  steps:
    - {by: venice, order: tax-increase}
    - {wait: 1, by: [venice, venice], order: tax-increase}
    - {by: venice, order: tax-increase, refused: a slot frees on 6 March}
    - {at: "2027-03-05 23:59", by: venice, order: tax-increase, refused: a slot frees on 6 March}
    - {at: "2027-03-06 23:59", by: venice, order: tax-increase}
