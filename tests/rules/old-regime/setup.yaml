# `wait: 8` lets the open phase close at its deadline.
- name: 14.1702.4 France starts with its printed forces
  rule: worked case 1
  rolls: [1]
  steps:
    - expect:
        factions.france.factors: {infantry: 93, cavalry: 38, guard: 4, guard-cavalry: 5, ship: 70, galley: 5}
        factions.france.depots: 10
        factions.france.treasury: 16
        factions.france.status: N10
        factions.sweden.factors: {infantry: 30, cavalry: 16, artillery: 10, guard: 5, ship: 26, galley: 12}
        factions.sweden.status: D3
        factions.russia.factors: {infantry: 22, cavalry: 5, ship: 6, galley: 12}
        state.forces.id=piedmont-i.power: france
        state.forces.id=poland-guerillas-lithuania.factors.guerilla: 5

- name: 14.1702.5 control of provinces, conquered minors and free states
  rule: rulings 16, 18 and 19
  rolls: [1]
  steps:
    - expect:
        provinces.hungary.owner: austria
        provinces.hungary.standing: conquered
        provinces.sicily.standing: free state
        provinces.sicily.owner: spain
        provinces.crete.owner: turkey
        provinces.greece.part-of: venetia
        provinces.east-galicia.owner: poland
        provinces.piedmont.owner: null
        factions.poland.wars: [sweden]
        factions.poland.allies: [austria, russia]

- name: 1.1 the campaign's own values and cities
  rolls: [1]
  steps:
    - expect:
        provinces.hither-pomerania: {city: Stettin, money: 3, manpower: 1, owner: sweden, standing: province}
        provinces.taganrog.manpower: 0
        provinces.halland.city: Gothenburg
        provinces.hungary.city: Pressburg

- name: 4.6.2 a free state has its chart's forces, and what does not fit is garrison
  rule: ruling 5
  rolls: [1]
  steps:
    - expect:
        state.forces.id=naples-i.factors: {infantry: 10, cavalry: 3}
        state.forces.id=naples-garrison-naples.factors: {infantry: 5}
        state.forces.id=naples-f.factors: {galley: 4}

- name: 14.1700 the northern war has five powers, and Poland has Denmark
  options: {scenario: northern-war}
  steps:
    - expect:
        date: March 1700
        waiting.0.who: [poland, prussia, russia, sweden, turkey]
        factions.turkey.status: I9
        factions.sweden.treasury: 25
        factions.sweden.victory-level: 175
        factions.sweden.wars: []
        provinces.karelia.owner: sweden
        provinces.norway.owner: poland
        state.forces.id=denmark-if.factors: {ship: 19}
    - {wait: 8, by: sweden, order: declare-war, target: austria, refused: not a major power in this game}

- name: 14.1702.2 without players, Holland is England's province and Prussia a minor
  settings: {players: {england: [{name: one}], france: [{name: two}]}}
  rolls: [1]
  steps:
    - expect:
        waiting.0.who: [england, france]
        provinces.holland.owner: england
        provinces.kleves: {city: Wesel, money: 3, manpower: 2, owner: null, standing: neutral, part-of: brandenburg}
        factions.england.treasury: 29
        factions.england.victory-level: 185
        factions.spain.controller: france
        factions.sweden.wars: []
        state.forces.id=baden-i.power: england

- name: 14.1.4.2 the Succession Ally may set up in Spanish territory, and nobody else
  rolls: [1]
  steps:
    - {by: france, order: deploy, force: france-i, province: flanders}
    - {by: austria, order: deploy, force: austria-i, province: flanders, refused: cannot start in Flanders}
    - {by: poland, order: deploy, force: poland-i, province: livonia, refused: cannot start in Livonia}
    - {by: turkey, order: deploy, force: turkey-bosnia, province: bosnia, refused: cannot deploy}
    - {by: poland, order: deploy, force: poland-posen, province: masovia}
    - {wait: 8, expect: {state.forces.id=france-i.at: flanders, state.forces.id=poland-posen.at: masovia}}

- name: 14.1702.3.3 Austria inherits, and England joins it
  rule: worked case 4
  rolls: [5]
  steps:
    - {by: england, order: succession-choice}
    - wait: 8
      expect:
        factions.england.wars: [france]
        factions.england.allies: [austria, holland, spain]
        factions.england.status: N10
        factions.france.wars: [austria, england, spain]
    - {wait: 8, by: spain, order: assign-leader, leader: charles, force: spain-i}
    - {by: austria, order: assign-leader, leader: charles, force: austria-i, refused: does not serve you}

- name: 14.1702.3.2 France inherits, and Holland declares on both crowns
  rolls: [4]
  steps:
    - {by: holland, order: succession-choice}
    - {by: russia, order: succession-choice, refused: no choice}
    - wait: 8
      expect: {factions.holland.wars: [france, spain], factions.holland.status: N7, succession.enemies: [austria, holland]}

- name: 14.1702.3.4 Piedmont inherits
  options: {piedmont-claim: true}
  rolls: [4]
  steps:
    - {by: france, order: succession-choice, against: spain}
    - {by: england, order: succession-choice, against: france, warned: has not declared war on Spain}
    - wait: 8
      expect:
        provinces.piedmont.standing: province
        state.forces.id=piedmont-i.power: spain
        factions.france.wars: [england, spain]
        factions.england.allies: [holland, spain]
        factions.england.status: N9

- name: 14.1702.2.1 Austria without a player takes its chance of war, and is rolled for
  options: {powers: [england, france]}
  rolls: [1]
  steps:
    - {by: england, order: succession-choice}
    - {rolls: [6], wait: 8, expect: {state.controllers.austria: {by: england, active: false}}}

- name: 14.1702.2.6 Poland follows a Russian player, and Sweden whoever else wins it
  options: {powers: [russia, turkey]}
  rolls: [1]
  steps:
    - expect: {state.controllers: {poland: {by: russia, active: true}, sweden: {by: turkey, active: true}}}
    - {wait: 8, by: russia, order: informal-peace, with: sweden, as: poland}
    - {by: turkey, order: informal-peace, with: sweden, as: poland, refused: you do not control}

- name: 3.0 four turns a year, with the economy only in December
  given: {begun: true, forces: [], leaders: {}, loans: {}, relations.bonds: [], turn.number: 3}
  rolls: [1]
  steps:
    - {wait: 8, expect: {phase: september-1702-operations}}
    - {wait: 8, expect: {phase: december-1702-political}}
    - {wait: 16, expect: {phase: december-1702-economy}}
    - {wait: 8, expect: {phase: march-1703-political}}

- name: 14.1702.4 Spain may take the Portuguese fleet in place of the corps, on the same contract
  rolls: [1]
  steps:
    - {by: spain, order: deploy, force: portugal-f, province: castile, refused: cannot start in Castile}
    - {by: england, order: deploy, force: portugal-f, province: england, refused: cannot deploy}
    - {by: spain, order: deploy, force: portugal-f, province: galicia}
    - wait: 8
      expect:
        state.forces.id=portugal-f: {id: portugal-f, power: spain, at: galicia, factors: {ship: 10}, kind: fleet}
        state.forces.id=portugal-i: null
        state.loans.portugal-f.fee: 5

- name: 14.1702.4 depots are set up where their owner likes, for nothing
  rolls: [1]
  steps:
    - {by: holland, order: deploy, force: depot, province: holland, refused: say which depot}
    - {by: england, order: deploy, force: depot, from: england, province: ireland}
    - {wait: 8, expect: {state.depots.england.0: ireland, factions.england.depots: 2, factions.england.treasury: 25}}

- name: 14.1702.4 half of Russia's feudal corps may start on the map, rounded up
  rolls: [1]
  steps:  # Of three on foot and two mounted: three in all, one of them mounted.
    - by: russia
      orders:
        - {order: deploy, force: russia-moscow-i, province: moscow}
        - {order: deploy, force: russia-novgorod, province: moscow}
        - {order: deploy, force: russia-karelia, province: moscow}
        - {order: deploy, force: russia-astrakhan, province: moscow}
        - {order: deploy, force: russia-moscow-c, province: moscow}
    - {wait: 8, expect: {factions.russia.factors.feudal-infantry: 16, factions.russia.factors.feudal-cavalry: 6}}

- name: 14.1.4.2 England may set up in Spanish territory if it joins an Austrian Spain
  rolls: [5]
  steps:
    - {by: england, order: succession-choice, declare: true}
    - {by: holland, order: succession-choice, declare: false}
    - {by: england, order: deploy, force: england-i, province: flanders}
    - {by: holland, order: deploy, force: holland-i, province: flanders}
    - wait: 8
      expect: {state.forces.id=england-i.at: flanders, state.forces.id=holland-i.at: holland, factions.holland.wars: []}

- name: 14.1702.3.3.1 Spain follows Austria, and so whoever controls Austria
  options: {powers: [england, france]}
  rolls: [5]
  steps:
    - {by: england, order: succession-choice}
    - {rolls: [6], wait: 8, expect: {state.controllers.spain: {by: england, active: false}}}

- name: 14.1702.2.2 England without a player takes its chance of war
  options: {powers: [austria, france]}
  rolls: [1]
  steps:
    - {rolls: [5], wait: 8, expect: {factions.england.wars: [france, spain], factions.england.controller: austria}}

- name: 14.1702.2.7 Russia follows a Polish player
  options: {powers: [poland, sweden]}
  steps:
    - expect: {factions.russia.controller: poland, factions.russia.wars: [sweden], succession: null}

- name: 14.1700.3 Poland is allied to Russia, and has a truce with Turkey until 1703
  options: {scenario: northern-war}
  steps:
    - {wait: 8, expect: {factions.poland.allies: [russia]}}
    - {by: turkey, order: declare-war, target: poland, refused: wait until March 1703}
    - {by: poland, order: declare-war, target: turkey, refused: wait until March 1703}

- name: 10.4.1 Norway belongs to the Kingdom of Denmark, and Finland to Sweden itself
  rolls: [1]
  steps:
    - expect: {provinces.norway.part-of: denmark, provinces.finland.standing: province}

- name: 11.C the Republic of Genoa starts neutral, with Corsica
  rolls: [1]
  steps:
    - expect: {provinces.genoa.standing: neutral, provinces.corsica.part-of: genoa}

- name: 14.1702.4 Poles start inside the cities of Lithuania, and Sweden may start besieging them
  rolls: [1]
  steps:
    - {by: poland, order: deploy, force: poland-i, province: lithuania}
    - {by: poland, order: deploy, force: depot, from: masovia, province: white-russia}
    - {by: poland, order: besiege, province: livonia, refused: only Sweden may start at a siege}
    - {by: sweden, order: besiege, province: masovia, refused: only Sweden may start at a siege}
    - {by: sweden, order: besiege, province: lithuania}
    - wait: 8
      expect:
        state.forces.id=poland-i: null
        state.forces.id=poland-garrison-lithuania.kind: garrison
        state.sieges.lithuania.power: sweden
        state.depots.poland.0: white-russia
        factions.poland.factors: {infantry: 8, cavalry: 8}

- name: 14.1702.4 a feudal corps may start in such a city, but nothing may form up outside it
  rolls: [1]
  steps:
    - {by: poland, order: deploy, force: poland-white-russia, province: white-russia}
    - given: {forces.999: {id: poland-garrison-lithuania, power: poland, kind: garrison, at: lithuania, factors: {infantry: 2}}}
    - {by: poland, order: transfer, from: poland-garrison-lithuania, to: poland-iii, warned: cannot take infantry}
    - {wait: 8, expect: {state.forces.id=poland-garrison-white-russia.factors: {feudal-infantry: 7}, state.forces.id=poland-iii: null}}
    - {given: {turn.number: 4, turn.phase: battles}, rolls: [1], wait: 14}
    - expect: {year: 1703, state.forces.id=poland-garrison-white-russia: null}

- name: 14.1700.4 Poland and Russia start with any number of their depots, and Sweden with four
  options: {scenario: northern-war}
  steps:
    - by: poland
      orders: [&depot {order: deploy, force: depot, province: posen}, *depot, *depot]
    - {by: poland, <<: *depot}
    - {by: russia, order: deploy, force: depot, province: novgorod, remove: true}
    - {by: sweden, order: deploy, force: depot, province: finland, refused: say which depot}
    - {by: sweden, order: deploy, force: depot, province: livonia, remove: true, refused: only Poland and Russia}
    - {wait: 8, told: all 5 of your depots, expect: {factions.poland.depots: 5, factions.russia.depots: 1, factions.sweden.depots: 4, factions.poland.treasury: 9}}

- name: 14.1.4.1 with `setup-in-order`, each player deploys in sight of those before
  options: {setup-in-order: true, powers: [england, france, poland, sweden]}
  rolls: [1, 6, 5, 4, 3, 2, 1, 6, 5, 4, 3, 2, 1]
  steps:
    - {wait: 8, expect: {phase: march-1702-deployment-poland}}
    - {by: sweden, order: besiege, province: lithuania, refused: not your move}
    - {by: poland, orders: [{order: deploy, force: poland-i, province: lithuania}, {order: done}]}
    - {seen-by: sweden, expect: {phase: march-1702-deployment-england, state.forces.id=poland-garrison-lithuania.at: lithuania}}
    - {by: [england, france], order: done}
    - {by: sweden, orders: [{order: besiege, province: lithuania}, {order: done}]}
    - expect: {phase: march-1702-political, state.begun: true, state.sieges.lithuania.power: sweden}

- name: 14.1702.3.1 the Succession die may be rolled before the powers are chosen
  options: {succession-die: 5}
  steps:
    - expect: {succession.heir: austria, factions.france.wars: [austria, spain]}
