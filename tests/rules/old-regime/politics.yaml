# `wait: 8` lets the open phase close at its deadline.
- quiet: &quiet {begun: true, forces: [], leaders: {}, loans: {}, depots: {}, relations.bonds: []}
  war: &war
    <<: *quiet
    relations.bonds: [{kind: war, parties: [prussia, sweden]}]
  spanish: &spanish
    <<: *quiet
    relations.bonds: [{kind: war, parties: [austria, spain]}]
    succession: {heir: france, allies: [france], enemies: [austria], fighting: [austria]}
  army: &army
    - {id: sweden-i, power: sweden, at: brandenburg, factors: {infantry: 14}}
    - {id: sweden-ii, power: sweden, at: sweden, factors: {infantry: 9}}
    - {id: sweden-iii, power: sweden, at: sweden, factors: {infantry: 5}}
    - {id: sweden-iv, power: sweden, at: sweden, factors: {infantry: 2}}

- name: 4.2.1.1.1 Poland may attack Turkey from March 1703, for 2 PP
  rule: worked case 2, ruling 17
  given: {<<: *quiet, turn.number: 4}
  steps:
    - {by: poland, order: declare-war, target: turkey, refused: wait until March 1703}
    - {given: {turn.number: 5}, by: poland, order: declare-war, target: turkey}
    - {by: turkey, order: declare-war, target: austria, refused: wait until March 1704}
    - {wait: 8, expect: {factions.poland.status: N2, factions.turkey.wars: [poland]}}

- name: 4.2 a war costs 3 PP, and 2 more on an ally
  given: {<<: *quiet, relations.bonds: [{kind: alliance, parties: [france, spain]}]}
  steps:
    - {by: france, order: declare-war, target: spain}
    - {by: england, order: declare-war, target: holland}
    - {wait: 8, expect: {factions.france.status: N5, factions.france.allies: [], factions.england.status: N5}}

- name: 4.3 a call is answered in the same window, and the ally pays for its war
  given: {<<: *quiet, relations.bonds: [{kind: alliance, parties: [austria, england]}]}
  steps:
    - {by: france, order: declare-war, target: austria}
    - {by: austria, order: call-ally, ally: england, against: france, warned: not at war}
    - {by: england, order: answer-call, ally: austria}
    - {wait: 8, expect: {factions.england.wars: [france], factions.england.status: N5}}

- name: 4.3 a call left unanswered next turn breaks the alliance
  given: {<<: *war, relations.bonds.1: {kind: alliance, parties: [prussia, holland]}}
  steps:
    - {by: prussia, order: call-ally, ally: holland, against: sweden}
    - {wait: 16, expect: {turn: 2, factions.holland.allies: [prussia]}}
    - {wait: 8, expect: {factions.holland.allies: [], factions.holland.status: N4}}

- name: 4.4 a conditional peace gives the first two conditions that are not cancelled
  given: {<<: *war, forces: *army}
  steps:
    - {by: sweden, order: sue, to: prussia, condition: A.2}
    - {by: prussia, order: peace-terms, to: sweden, conditions: [B.3, B.7, B.1], districts: [hither-pomerania]}
    - wait: 8
      expect:
        factions.sweden.status: N8
        factions.prussia.status: N8
        provinces.hither-pomerania.owner: prussia
        provinces.hither-pomerania.standing: ceded
        state.debts: []
        state.forces.#: 2
        state.forces.id=sweden-i.at: scania

- name: 4.4.6.3 a surrender binds both for three years, and B.2 the loser for four
  given: *war
  steps:
    - {by: sweden, order: sue, to: prussia}
    - {by: prussia, order: peace-terms, to: sweden, conditions: [b2, b7], districts: [livonia]}
    - {wait: 16, expect: {provinces.livonia.owner: sweden}}
    - {by: prussia, order: declare-war, target: sweden, refused: until March 1705}
    - {by: sweden, order: declare-war, target: prussia, refused: until March 1706}

- name: 4.4 an unconditional surrender needs the loser's consent, and gives three conditions
  given: {<<: *war, forces: *army}
  steps:
    - {by: sweden, order: sue, to: prussia}
    - {by: prussia, order: peace-terms, to: sweden, conditions: [c2], refused: cannot be imposed}
    - {by: prussia, order: peace-terms, to: sweden, unconditional: true, conditions: [c6], refused: cannot be imposed}
    - {by: prussia, order: peace-terms, to: sweden, unconditional: true, conditions: [b4, c2, c7], leader: sweden-charles}
    - {wait: 8, expect: {factions.sweden.wars: [prussia]}}
    - {rolls: [1, 1, 1, 1], wait: 8, by: sweden, order: sue, to: prussia, unconditional: true}
    - wait: 8
      told: lent until March 1704
      expect:
        factions.sweden.status: N5
        factions.prussia.status: N10
        state.truces.sweden/prussia: 26
        state.fallen: [sweden-charles]

- name: 4.4.8 a province with a capital is never ceded
  given: {<<: *quiet, relations.bonds: [{kind: war, parties: [poland, sweden]}]}
  steps:
    - {by: sweden, order: peace-terms, to: poland, conditions: [b7], districts: [saxony], warned: cannot cede Saxony}

- name: 4.4 an informal peace needs both, costs nothing and ends occupations
  given: {<<: *war, occupied: {scania: prussia}}
  steps:
    - {by: sweden, order: informal-peace, with: prussia}
    - {wait: 16, expect: {factions.sweden.wars: [prussia]}}
    - {by: prussia, order: informal-peace, with: sweden}
    - {wait: 8, expect: {factions.sweden.wars: [], factions.sweden.status: D3, state.occupied: {}}}

- name: 4.4.4.1 Russia moves its capital at the first chance
  given: *quiet
  steps:
    - {by: russia, order: move-capital}
    - {wait: 8, expect: {provinces.karelia.standing: province}}
    - {by: umpire, order: end, expect: {factions.russia.score: 5, winners: [russia]}}

- name: 4.4.4.1 or never
  given: *quiet
  steps:
    - {wait: 16, by: russia, order: move-capital, refused: first opportunity}

- name: 4.5 an alliance is worth 1 PP to each, and breaking it costs 2
  given: *quiet
  steps:
    - {by: england, order: ally, with: prussia}
    - {by: prussia, order: ally, with: england}
    - {wait: 16, expect: {factions.england.status: N9, factions.prussia.status: N6}}
    - {by: england, order: break-alliance, with: prussia}
    - {wait: 8, expect: {factions.england.status: N7, factions.prussia.allies: []}}

- name: 4.5.4 only Turkey gains by its alliances, and Austria may take offence
  given: {<<: *quiet, relations.bonds: [{kind: alliance, parties: [austria, england]}]}
  steps:
    - {by: england, order: ally, with: turkey}
    - {by: turkey, order: ally, with: england}
    - {by: austria, order: demand-break, with: england, warned: no grounds}
    - {wait: 8, expect: {factions.turkey.status: N3, factions.england.status: N6, factions.england.allies: [turkey]}}

- name: 14.1.5 an attacked minor goes to the best die plus modifier
  rule: worked case 12
  options: {powers: [france, russia, spain]}
  given: *quiet
  steps:
    - {by: france, order: declare-war, minor: magdeburg}
    - rolls: [6, 4]
      wait: 8
      told: "Russia: 6 -1 = 5 Spain: 4 -2 = 2"
      expect:
        provinces.east-prussia.owner: russia
        factions.france.status: N9
        factions.russia.status: N6
        state.forces.id=prussia-i.factors: {infantry: 9, cavalry: 3}

- name: 14.1.5 Spain has -3 for Holland
  rule: worked case 12, ruling 6
  options: {powers: [france, spain]}
  given: {<<: *quiet, homes.holland: "", owners.holland: (remove)}
  steps:
    - {by: france, order: declare-war, minor: holland}
    - {rolls: [5], wait: 8, told: "Spain: 5 -3 = 2"}

- name: 4.6 a minor may defect from a power in the instability zone
  given: {<<: *quiet, status.austria: 15}
  rolls: [1, 2, 2]
  steps:
    - {wait: 8, expect: {provinces.hungary.owner: null, provinces.palatinate.owner: austria}}

- name: 8.2.3.1 a conquered minor is freed, and one without corps may be taxed
  given: {<<: *quiet, owners.tuscany: spain}
  steps:
    - {by: spain, order: free-state, country: lombardy, tax: true, refused: has corps}
    - {by: spain, order: free-state, country: gibraltar, refused: no forces}
    - {by: spain, orders: [{order: free-state, country: lombardy}, {order: free-state, country: tuscany, tax: true}]}
    - {wait: 8, expect: {provinces.lombardy.standing: free state, state.taxed: [tuscany]}}

- name: 14.1702.3.5 the war ends with no change of dynasty
  rule: worked case 11
  given: *spanish
  steps:
    - {by: austria, order: informal-peace, with: spain}
    - {by: spain, order: informal-peace, with: austria}
    - wait: 8
      expect:
        succession.victor: france
        state.victory-points: {france: 10, spain: 10, austria: -8, england: -4, holland: -4}

- name: 14.1702.3.5.2 a change of dynasty makes Austria the victor, and before 1712 England does not mind
  given: *spanish
  steps:
    - {by: spain, order: sue, to: austria, unconditional: true}
    - {by: austria, order: peace-terms, to: spain, unconditional: true, conditions: [c10]}
    - {rolls: [6, 6, 6, 6, 6], wait: 8, expect: {state.victory-points: {austria: 10, spain: -10, france: -8}}}

- name: 14.1702.3.5.3 of two who changed the dynasty, the one who surrenders is struck off
  given:
    <<: *quiet
    relations.bonds: [{kind: war, parties: [austria, england]}]
    succession: {heir: france, enemies: [austria, england], claimants: [austria, england]}
  steps:
    - {by: austria, order: sue, to: england}
    - {by: england, order: peace-terms, to: austria}
    - {wait: 8, expect: {succession.victor: england, state.victory-points: {england: 10, holland: 6}}}

- name: 10.A in 1714 Holland becomes a free state, with Flanders, and Hanover a province
  options: {powers: [england, france]}
  given: {<<: *quiet, turn.number: 49, owners.flanders: england}
  steps:
    - expect:
        provinces.holland.standing: free state
        provinces.flanders.part-of: holland
        provinces.hanover.standing: province
        state.forces.id=hanover-i.power: england
        balances.dollars.england/holland: 4

- name: 8.1.3.2.3.2.1 Flanders is worth 10 to Holland, and a ceded Hanover costs England 10
  given: {<<: *quiet, turn.number: 49, owners.flanders: holland, owners.hanover: sweden}
  steps:
    - {by: umpire, order: end, expect: {state.victory-points: {holland: 10, england: -10}, winners: [holland]}}

- name: 14.1702.2.9 a power without a player fights only its own quarrels
  options: {powers: [england, russia]}
  given: {<<: *quiet, controllers: {sweden: {by: england, active: true}, spain: {by: england}}}
  steps:
    - {by: england, as: sweden, order: declare-war, target: austria, refused: no quarrel}
    - {by: england, as: spain, order: declare-war, target: france, refused: inactive}
    - {by: england, as: sweden, order: declare-war, target: russia}
    - {wait: 8, expect: {factions.sweden.wars: [russia]}}

- name: 14.1702.2.3 France at peace goes neutral if none of its neighbours is played
  options: {powers: [russia, sweden]}
  given: {<<: *quiet, controllers: {france: {by: sweden, active: true}}}
  steps:
    - {wait: 8, expect: {factions.france.controller: null}}

- name: the umpire adjusts, grants and cancels
  given: *war
  steps:
    - {by: umpire, order: adjust, faction: sweden, treasury: -4, pp: -3, vp: 2}
    - {by: umpire, order: grant, province: venetia, to: austria, free: true}
    - {by: umpire, order: grant, province: paris, to: austria, refused: has a capital}
    - {by: umpire, order: cancel, faction: sweden, with: prussia}
    - expect:
        factions.sweden.treasury: 10
        factions.sweden.status: N10
        factions.sweden.score: 2
        factions.sweden.wars: []
        provinces.corfu.owner: austria

- name: 11.H Austria does not roll for a defector of the Empire before December
  given: {<<: *quiet, empire: standing, status.prussia: 15, owners.hesse: prussia, owners.baden: prussia}
  rolls: [1, 2]
  steps:
    - wait: 8
      told: awaited the Emperor's word
      expect: {state.wavering: [baden], provinces.baden.owner: prussia, provinces.hesse.owner: prussia}

- name: 4.4 Russia may insist on Karelia
  given: {<<: *quiet, relations.bonds: [{kind: war, parties: [russia, sweden]}], owners.karelia: sweden, homes.karelia: ""}
  steps:
    - {by: sweden, order: sue, to: russia, condition: a5}
    - {by: russia, order: peace-terms, to: sweden, conditions: [b7], districts: [livonia, karelia]}
    - {wait: 8, expect: {provinces.karelia.owner: russia, provinces.livonia.owner: sweden}}

- name: 14.1702.2.10 Turkey at peace goes inactive, unless the last control step was that of 1708
  options: {powers: [russia, sweden]}
  given: {<<: *quiet, turn.number: 29, controllers: {turkey: {by: sweden, active: true}}}
  steps:
    - {wait: 16, expect: {state.controllers.turkey.active: true}}
    - {given: {turn.number: 45}, wait: 8, expect: {state.controllers.turkey.active: false}}

- name: 14.3 an inactive power cannot be called to war
  options: {powers: [england, france]}
  given:
    <<: *quiet
    relations.bonds: [{kind: alliance, parties: [france, spain]}, {kind: war, parties: [england, france]}]
    controllers: {spain: {by: france}}
  steps:
    - {by: france, order: call-ally, ally: spain, against: england, refused: Spain is inactive}

- name: 14.1702.3.5.5 Spain's own 10 points do not go to its controller, though Austria's loss does
  options: {powers: [england, france]}
  given: {<<: *spanish, controllers: {spain: {by: france}, austria: {by: england}}}
  steps:
    - {by: england, as: austria, order: informal-peace, with: spain}
    - {by: france, as: spain, order: informal-peace, with: austria}
    - {wait: 8, expect: {state.victory-points: {france: 10, spain: 10, england: -12}}}

- name: 14.1702.3.5.6.2 from 1712 an Austrian victor costs England and Holland 4 each
  given:
    <<: *quiet
    turn.number: 41
    relations.bonds: [{kind: war, parties: [france, spain]}]
    succession: {heir: austria, allies: [austria], enemies: [france], fighting: [france]}
  steps:
    - {by: france, order: informal-peace, with: spain}
    - {by: spain, order: informal-peace, with: france}
    - {wait: 8, expect: {state.victory-points: {austria: 10, spain: 10, france: -8, england: -4, holland: -4}}}

- name: 14.1702.2.8 Spain without a player may attack whoever controls Portugal
  options: {powers: [france, sweden]}
  given: {<<: *quiet, controllers: {spain: {by: france, active: true}}}
  steps:
    - {by: france, as: spain, order: declare-war, target: sweden, refused: no quarrel}
    - {given: {owners.portugal: sweden}, by: france, as: spain, order: declare-war, target: sweden}

- name: 8.2.3.1 freeing a minor does not lift the siege of its city
  given:
    <<: *quiet
    relations.bonds: [{kind: war, parties: [austria, spain]}]
    sieges: {lombardy: {power: austria}}
    forces:
      - {id: austria-i, power: austria, at: lombardy, factors: {infantry: 9}}
      - {id: spain-garrison-lombardy, power: spain, at: lombardy, factors: {infantry: 2}, kind: garrison}
  steps:
    - {by: spain, order: free-state, country: lombardy}
    - {wait: 8, expect: {provinces.lombardy.standing: free state, state.sieges.lombardy.power: austria}}

- name: 8.2.3.1 a free state with no forces at all may be taxed
  given: {<<: *quiet, owners.duchies: austria, free: [duchies]}
  steps:
    - {by: austria, order: free-state, country: duchies, tax: true}
    - {wait: 8, expect: {state.taxed: [duchies]}}

- name: 4.4 a leader to be dismissed may be named without his nation
  given: *war
  steps:
    - {by: prussia, order: peace-terms, to: sweden, leader: peter, refused: not a leader of Sweden}
    - {by: prussia, order: peace-terms, to: sweden, unconditional: true, conditions: [c7], leader: stenbock}
    - {by: sweden, order: sue, to: prussia, unconditional: true}
    - {wait: 8, expect: {state.fallen: [sweden-stenbock]}}

- name: 8.1.3.2.3.2.2 an occupied Saint Petersburg scores nothing
  given: {<<: *quiet, petersburg: moved, homes.karelia: russia, occupied: {karelia: sweden}}
  steps:
    - {by: umpire, order: end, expect: {factions.russia.score: 0}}

- name: 8.11.3.1.4 an ally that hires troops to your enemy can be made to break with you
  given:
    <<: *quiet
    relations.bonds: [{kind: alliance, parties: [prussia, sweden]}, {kind: war, parties: [russia, sweden]}]
    forces: [{id: prussia-i, power: russia, at: moscow, factors: {infantry: 9}}]
    loans: {prussia-i: {until: 4, lender: prussia}}
  steps:
    - {by: sweden, order: demand-break, with: prussia}
    - {wait: 8, expect: {factions.prussia.status: N3, factions.sweden.status: D3, factions.sweden.allies: []}}

- name: 4.3 a call that names no enemy is a call to every war that the ally can join
  given:
    <<: *quiet
    relations.bonds:
      - {kind: alliance, parties: [austria, england]}
      - {kind: war, parties: [england, france]}
      - {kind: war, parties: [england, turkey]}
  steps:
    - {by: england, order: call-ally, ally: austria}
    - {by: austria, order: answer-call, ally: england, answer: "yes"}
    - {wait: 8, expect: {factions.austria.wars: [france], factions.austria.allies: [england]}}

- name: 4.2 the target of a war may be a neutral minor, and Prussia is one when it has no player
  options: {powers: [england, france, sweden]}
  given: *quiet
  rolls: [6, 1, 6, 1]
  steps:
    - {by: france, order: declare-war, target: swizerland, refused: switzerland}
    - {by: france, order: declare-war, target: paris, refused: is not neutral}
    - {by: france, order: declare-war, target: spain, minor: switzerland, refused: name one enemy}
    - {by: france, order: declare-war, target: Switzerland, told: France will declare war on Switzerland.}
    - {by: sweden, order: declare-war, target: prussia}
    - {wait: 8, expect: {state.attacked: {brandenburg: [sweden], switzerland: [france]}, factions.france.wars: []}}

- name: 8.11.3.2 a hired marker goes home when the umpire cancels the alliance
  given:
    <<: *quiet
    relations.bonds: [{kind: alliance, parties: [prussia, russia]}]
    forces: [{id: prussia-i, power: russia, at: moscow, factors: {infantry: 9}}]
    loans: {prussia-i: {until: 4, lender: prussia}}
  steps:
    - {by: umpire, order: cancel, faction: russia, with: prussia}
    - {expect: {state.forces.id=prussia-i.power: prussia, state.loans: {}}}

- name: 8.11.3.1.4 a hired fleet is no grievance
  given:
    <<: *quiet
    relations.bonds: [{kind: alliance, parties: [england, sweden]}, {kind: war, parties: [russia, sweden]}]
    forces: [{id: england-if, power: russia, kind: fleet, at: karelia, factors: {ship: 9}}]
    loans: {england-if: {until: 4, lender: england}}
  steps:
    - {by: sweden, order: demand-break, with: england, warned: no grounds}
    - {wait: 8, expect: {factions.sweden.allies: [england]}}

- name: 8.11.2.2.1 a protector's standing order leaves a hired marker where it stands
  options: {powers: [england, sweden]}
  given:
    <<: *quiet
    turn.phase: political
    forces: [{id: hanover-i, power: england, at: holland, factors: {infantry: 4}}]
    loans: {hanover-i: {until: 4, fee: 10}}
  rolls: [1, 1]
  steps:
    - {by: england, order: tactics, leave-hired: true}
    - {wait: 8, by: sweden, order: declare-war, target: hanover}
    - wait: 7
      expect:
        provinces.hanover.owner: england
        state.forces.id=hanover-i.at: holland
        state.forces.id=hanover-i.factors: {infantry: 4}

- name: 7.1 Sweden says when it will move before anyone writes operations, and is held to it
  given:
    <<: *war
    forces:
      - {id: sweden-i, power: sweden, at: hither-pomerania, factors: {infantry: 14}}
      - {id: prussia-i, power: prussia, at: further-pomerania, factors: {infantry: 9}}
  rolls: [6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6]
  steps:
    - {by: sweden, order: move-slot, before: turkey}
    - {wait: 8, seen-by: prussia, told: Sweden declared that it would move just before Turkey}
    - {by: sweden, order: move-slot, before: england, refused: settled when politics closed}
    - {by: sweden, order: move, forces: [sweden-i], path: [further-pomerania]}
    - {by: prussia, order: move, forces: [prussia-i], path: [brandenburg]}
    - {wait: 7, told: Sweden attacked Prussia in Further Pomerania, expect: {state.swedish-slot: null}}

- name: 7.1 with `sweden-declares`, a silent Sweden cannot choose in secret
  options: {sweden-declares: true}
  given: *quiet
  steps:
    - {wait: 8, by: sweden, order: move-slot, before: turkey, refused: settled when politics closed}

- name: 7.3.7.3.2 England knows the Dutch die before it gives its orders
  options: {powers: [england, france], dutch-courage: true}
  given: {<<: *quiet, relations.bonds: [{kind: war, parties: [england, france]}]}
  rolls: [2]
  steps:
    - wait: 8
      seen-by: england
      told: attack only in Holland, in Flanders or in England
      expect: {phase: march-1702-operations}

- name: 1.2.1 a leader who passes to another player may be left where he is, or posted anywhere
  given: &george
    <<: *quiet
    turn.number: 49
    relations.bonds: [{kind: alliance, parties: [england, sweden]}]
    owners.hanover: sweden
    free: [hanover]
    leaders: {hanover-george: hanover-i}
    forces:
      - {id: hanover-i, power: sweden, at: hanover, factors: {infantry: 10}}
      - {id: england-i, power: england, at: wales, factors: {infantry: 10}}
  steps:
    - {wait: 8, expect: {state.leaders: {england-george: hanover-i}}}
    - {by: england, order: assign-leader, leader: george, force: england-i}
    - {rolls: [1, 1], wait: 7, expect: {state.leaders: {england-george: england-i}, state.handed-over: []}}

- name: 1.2.1 one who keeps his player must stay
  given: {<<: *george, owners.hanover: england, forces: [{id: hanover-i, power: england, at: hanover, factors: {infantry: 10}}, {id: england-i, power: england, at: wales, factors: {infantry: 10}}]}
  steps:
    - {wait: 8, by: england, order: assign-leader, leader: george, force: england-i, refused: he is in Hanover}

- name: 1.2.1 the new counter stays with any corps of its power that is there
  given:
    <<: *spanish
    relations.bonds: [{kind: war, parties: [austria, spain]}, {kind: alliance, parties: [france, spain]}]
    leaders: {spain-philip: spain-i}
    forces:
      - {id: spain-i, power: spain, at: castile, factors: {infantry: 10}}
      - {id: france-i, power: france, at: castile, factors: {infantry: 10}}
  steps:
    - {by: spain, order: sue, to: austria, unconditional: true}
    - {by: austria, order: peace-terms, to: spain, unconditional: true, conditions: [c10]}
    - {rolls: [6, 6, 6, 6, 6], wait: 8, expect: {state.leaders: {france-philip: france-i}}}

- name: 5.1 and 5.2 with `reinforce-in-order`, navies and then armies are placed in turn, and in sight
  options: {reinforce-in-order: true}
  given:
    <<: *quiet
    purchases:
      - {nation: england, what: ship, count: 2, due: 1}
      - {nation: england, what: infantry, count: 1, due: 1}
      - {nation: france, what: infantry, count: 5, due: 1}
      - {nation: turkey, what: infantry, count: 3, due: 1}
  steps:
    - {wait: 8, expect: {phase: march-1702-ships-england}}
    - {by: england, order: done, expect: {phase: march-1702-troops-turkey, factions.england.factors: {ship: 2}}}
    - {by: france, order: place, force: france-v, what: infantry, province: provence, refused: not your move}
    - {by: turkey, orders: [{order: place, force: turkey-i, what: infantry, count: 3, province: serbia}, {order: done}]}
    - {seen-by: france, expect: {phase: march-1702-troops-france, state.forces.id=turkey-i.at: serbia}}
    - {by: [france, england], order: done, expect: {phase: march-1702-operations}}
