- anchors:
    - &rout {by: umpire, order: decide, result: strategic, winner: attacker}
    - &mighty {nations.venice.stability: 18}
    - &lombardy [{by: venice, order: attack, from: veneto, target: lombardy}, {<<: *rout, province: lombardy}]

- name: a conqueror of the same faith keeps a church and its point, and nobody's prestige moves
  rule: ruling 21
  given: {buildings.thessaly: [church]}
  steps:
    - {by: venice, order: attack, from: epirus, target: thessaly}
    - {<<: *rout, province: thessaly}
    - expect:
        provinces.thessaly.buildings: [church]
        factions.venice.score: 43
        factions.venice.prestige: 7
        factions.byzantium.prestige: 7

- name: a conqueror of another faith destroys it
  rule: Churches and Mosques
  given: {buildings.thessaly: [church]}
  steps:
    - {by: ottomans, order: attack, from: attica, target: thessaly}
    - {<<: *rout, province: thessaly, expect: {provinces.thessaly.buildings: [], factions.byzantium.prestige: 7}}

- name: a merchant's quarter falls with the core province, and the nation stands
  rule: Merchant's Quarter
  given: {<<: *mighty, buildings.macedon: [merchants-quarter]}
  steps:
    - {by: venice, order: attack, from: epirus, target: macedon}
    - {<<: *rout, province: macedon, expect: {provinces.macedon.buildings: [], provinces.thrace.owner: byzantium}}
    - {by: byzantium, order: build, what: merchants-quarter, refused: needs your core province}

- name: a nation falls with its capital
  rule: Nations & Provinces; Academy; ruling 7
  given: {<<: *mighty, nations.milan.fleets: 2, buildings.lombardy: [academy], buildings.emilia: [church, fortification]}
  steps:
    - {by: aragon, order: propose, agreement: peace, to: milan}
    - {by: milan, order: accept, from: aragon}
    - {by: milan, orders: [{order: build, what: fleet}, {order: attack, from: liguria, target: tuscany}]}
    - *lombardy
    - expect:
        provinces.lombardy.owner: venice
        provinces.lombardy.buildings: []
        provinces.emilia.owner: null
        provinces.emilia.buildings: [church]
        provinces.samos.army: Condotta Milan
        factions.milan.out: true
        factions.milan.score: 0
        factions.milan.fleets: 0
        state.agreements: []
        state.attacks: []
        state.works.#: 1
        factions.aragon.prestige: 8
    - {by: milan, order: tax-increase, refused: your nation has fallen}
    - {by: aragon, order: propose, agreement: peace, to: milan, refused: name another nation in play}

- name: other attacks on a fallen nation are called off, but a siege goes on
  rule: ours
  given: {<<: *mighty, nations.aragon.fleets: 1, nations.ottomans.fleets: 1, buildings.corsica: [fortification]}
  steps:
    - {by: ottomans, order: attack, from: mentese, target: samos}
    - [{by: aragon, order: attack, from: sardinia, target: corsica}, {<<: *rout, province: corsica}]
    - *lombardy
    - {wait: 2, expect: {provinces.corsica.owner: aragon, provinces.samos.owner: null, state.attacks: []}}

- name: the game ends when one nation is left
  rule: ruling 24
  given:
    <<: *mighty
    owners: {veneto: venice, lombardy: milan}
    nations.byzantium.fallen: true
    nations.aragon.fallen: true
    nations.hafsids.fallen: true
    nations.castile.fallen: true
    nations.mamluks.fallen: true
    nations.ottomans.fallen: true
  steps: [*lombardy, {expect: {finished: true, winners: [venice]}}]
