# The dice give each nation's number, in the order of their wheels. 1 April 2027 is a Thursday.
- anchors:
    - &april {at: "2027-04-01 18:00"}
    - &walls {buildings.morea: [fortification], buildings.lemnos: [fortification]}

- name: the first draw of each new month brings the events, and the opening month has none
  rule: ruling 9
  rolls: [51, 51, 51, 51, 51, 51, 51, 51, 60, 60, 60, 60, 60, 60, 60, 60]
  steps:
    - {at: "2027-04-01 17:59", expect: {factions.venice.treasury: 500}}
    - {<<: *april, expect: {factions.venice.treasury: 525}}
    - {at: "2027-05-01 17:59", expect: {factions.venice.treasury: 525}}
    - {at: "2027-05-01 18:00", expect: {factions.venice.treasury: 550}}

- name: the lowest number of each event
  rule: Random Events
  given: &stakes {buildings.emilia: [fortification], nations.hafsids.fleets: 2}
  rolls: [1, 11, 21, 31, 41, 51, 71, 81]
  steps:
    - &befell
      <<: *april
      expect:
        factions.byzantium.stability: 9
        factions.aragon.treasury: 475
        provinces.emilia.buildings: []
        factions.hafsids.fleets: 1
        factions.castile.stability: 11
        factions.mamluks.treasury: 525
        factions.ottomans.fleets: 1
        factions.venice.free-actions: 3

- name: the highest number of each event
  rule: Random Events
  given: *stakes
  rolls: [10, 20, 30, 40, 50, 60, 80, 90]
  steps: [*befell]

- name: an event takes only what is there, and gives only what is allowed
  rule: Random Events; rulings 3 and 9
  given:
    treasury.castile: 24
    treasury.mamluks: 25
    nations.hafsids.fleets: 3
    owners.liguria: (remove)
    owners.corsica: (remove)
    owners.samos: (remove)
  rolls: [25, 35, 75, 75, 15, 15, 55, 55]
  steps:
    - <<: *april
      expect:
        factions.aragon.fleets: 0
        factions.milan.fleets: 0
        factions.hafsids.fleets: 3
        factions.castile.treasury: 0
        factions.castile.stability: 8
        factions.mamluks.stability: 10
        waiting: []

- name: the player chooses which walls fall, and where walls rise
  rule: Random Events
  given: *walls
  rolls: &choices [25, 61, 70, 55, 55, 55, 55, 55]
  steps:
    - {<<: *april, offered: {byzantium: choose, aragon: choose, milan: choose}}
    - {by: byzantium, order: choose, province: thrace, refused: choose Lemnos or Morea}
    - {by: byzantium, order: choose, province: morea}
    - {by: aragon, order: choose, province: sicily}
    - {by: aragon, order: choose, province: sardinia, refused: no event is waiting}
    - expect:
        provinces.morea.buildings: []
        provinces.lemnos.buildings: [fortification]
        provinces.sicily.buildings: [fortification]
        factions.aragon.treasury: 500

- name: after the second day, the first eligible province by id is taken
  rule: ruling 9
  given: {<<: *walls, buildings.aragon: [fortification]}
  rolls: *choices
  steps:
    - {at: "2027-04-03 23:58", expect: {provinces.lemnos.buildings: [fortification]}}
    - {at: "2027-04-03 23:59", expect: {provinces.lemnos.buildings: [], provinces.balearic.buildings: [fortification]}}
