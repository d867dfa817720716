# The dice give the first numbers of those who may command, in the order of their wheels.
- anchors:
    - &bosnia {by: venice, order: attack, from: dalmatia, target: bosnia}
    - &draw {at: "2027-03-02 19:00"}
    - &two-players {venice: [{name: A player}], milan: [{name: Another}]}

- name: the highest number commands, and gains and loses nothing
  rule: Battles; rulings 12 and 22
  rolls: [10, 20, 80, 40, 50, 60, 70]
  steps:
    - *bosnia
    - {by: venice, order: report, province: bosnia, attacker: 40/40, defender: 9/40, refused: no commander yet}
    - {<<: *draw, expect: {state.battles.0.defender: milan, rolls-left: 0}}
    - {by: milan, order: report, province: bosnia, attacker: 40/40, defender: 9/40}
    - {by: venice, order: confirm, province: bosnia}
    - expect: {factions.venice.stability: 9, factions.milan.stability: 10, factions.milan.treasury: 500}

- name: a tie goes to the next number on the wheel
  rule: ruling 22
  settings: {dice: lotto}
  steps:
    - *bosnia
    - <<: *draw
      by: umpire
      order: draw
      date: 2027-03-02
      wheels:
        bari: &low [1, 2, 3, 4, 5]
        cagliari: [80, 7, 8, 4, 5]
        firenze: *low
        genova: [80, 7, 9, 4, 5]
        milano: [80, 6, 90, 4, 5]
        napoli: *low
        palermo: *low
        roma: [90, 2, 3, 4, 5]
      expect: {state.battles.0.defender: hafsids}

- name: several battles take the next highest, wrapping round
  rule: ruling 22
  options: {action-slots: 3}
  settings: {players: {<<: *two-players, aragon: [{name: A third}]}}
  rolls: [10, 20]
  steps:
    - *bosnia
    - {by: venice, order: attack, from: dalmatia, target: albania}
    - {by: venice, order: attack, from: veneto, target: croatia}
    - <<: *draw
      expect: {state.battles.0.defender: milan, state.battles.1.defender: aragon, state.battles.2.defender: milan}

- name: allies, fallen nations and players on time-out are left out
  rule: ruling 22
  rolls: [40, 30, 20, 10]
  given:
    nations.byzantium.fallen: true
    owners: {dalmatia: venice}
  steps:
    - {by: venice, order: propose, agreement: alliance, to: aragon}
    - {by: aragon, order: accept, from: venice}
    - {by: umpire, order: time-out, faction: milan, until: 2027-03-10}
    - [*bosnia, {<<: *draw, expect: {state.battles.0.defender: hafsids, rolls-left: 0}}]

- name: a stand-in draws on Torino, and reports like anyone else
  rule: ruling 22
  settings: {players: *two-players, stand-ins: [{github: octocat}]}
  rolls: [10, 20]
  steps:
    - [*bosnia, {<<: *draw, expect: {view.tables.title=Lotto wheels.rows.8: [Octocat, Torino]}}]
    - {by: octocat, order: report, province: bosnia, attacker: 9/40, defender: 40/40}
    - {by: venice, order: confirm, province: bosnia, expect: {provinces.bosnia.owner: venice}}

- name: with nobody eligible, the umpire commands
  rule: ruling 22
  settings: {players: {venice: [{name: A player}]}}
  steps:
    - [*bosnia, *draw]
    - {by: venice, order: report, province: bosnia, attacker: 9/40, defender: 40/40}
    - {by: umpire, order: confirm, province: bosnia, expect: {provinces.bosnia.owner: venice}}

- name: a commander who drops out is redrawn
  rule: ruling 22
  rolls: [10, 20, 80, 40, 50, 60, 70]
  steps:
    - [*bosnia, *draw]
    - {by: umpire, order: time-out, faction: milan, until: 2027-03-20, expect: {state.battles.0.defender: null}}
    - {at: "2027-03-04 19:00", rolls: [10, 90, 40, 50, 60, 70], expect: {state.battles.0.defender: aragon}}
    - {by: umpire, order: forfeit, faction: aragon}
    - expect: {state.battles.0.defender: null, factions.venice.treasury: 500}
