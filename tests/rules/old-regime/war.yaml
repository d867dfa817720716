# These cases open in the operations phase, and `wait: 8` carries it out.
- quiet: &quiet {begun: true, forces: [], leaders: {}, loans: {}, depots: {}, relations.bonds: [], turn.phase: political}
  swedes: &swedes {id: sweden-i, power: sweden, at: hither-pomerania, factors: {infantry: 14}}
  prussians: &prussians {id: prussia-i, power: prussia, at: further-pomerania, factors: {infantry: 9}}
  war: &war
    <<: *quiet
    relations.bonds: [{kind: war, parties: [prussia, sweden]}]
    forces: [*swedes, *prussians]
  attack: &attack {by: sweden, order: move, forces: [sweden-i], path: [further-pomerania]}
  siege: &siege
    <<: *war
    forces.0.at: further-pomerania
    forces.1: {id: prussia-garrison-further-pomerania, power: prussia, kind: garrison, at: further-pomerania, factors: {infantry: 2}}
  captains: &captains
    <<: *quiet
    relations.bonds: [{kind: war, parties: [england, prussia]}, {kind: war, parties: [austria, prussia]}, {kind: alliance, parties: [austria, england]}, {kind: alliance, parties: [holland, england]}, {kind: alliance, parties: [holland, austria]}]
    leaders: {england-marlborough: england-i, austria-eugene: austria-i}
    offers: [{kind: combine, by: england, to: austria, turn: 37}, {kind: combine, by: austria, to: england, turn: 37}]
    turn.number: 37
    forces:
      - {id: england-i, power: england, at: holland, factors: {infantry: 14}}
      - {id: austria-i, power: austria, at: holland, factors: {infantry: 10}}
      - {id: prussia-i, power: prussia, at: kleves, factors: {infantry: 1}}
  sixes: &sixes [6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6]
  fleet: &fleet {id: france-if, power: france, kind: fleet, at: aquitaine, factors: {ship: 28}}

- name: 1.2.1 Marlborough with Eugene fights as 5-5-7-B in 1711
  rule: worked case 3
  given: *captains
  rolls: *sixes
  steps:
    - {by: austria, order: move, forces: [austria-i], path: [kleves]}
    - {by: england, order: move, forces: [england-i], path: [kleves]}
    - {wait: 8, told: "The Twin Captains (strategic 5, tactical 5, up to 7 corps, seniority B)"}

- name: 1.2.1 in March 1712 only Eugene remains
  rule: worked case 3, ruling 3
  given: {<<: *captains, turn.number: 41, turn.phase: null}
  steps:
    - {told: Marlborough laid down his command, expect: {state.leaders: {austria-eugene: austria-i}}}
    - {wait: 8, by: austria, order: move, forces: [austria-i], path: [kleves]}
    - {rolls: *sixes, wait: 8, told: "Eugene (strategic 4, tactical 4, up to 5 corps, seniority B)"}

- name: 1.5.1 a marker takes no more than its capacity
  given: {<<: *war, forces.1: {id: sweden-iii, power: sweden, at: hither-pomerania, factors: {infantry: 10}}}
  steps:
    - {by: sweden, order: transfer, from: sweden-i, to: sweden-iii, count: 3, warned: room for 2}
    - {by: sweden, order: transfer, from: sweden-i, to: garrison, count: 3}
    - {wait: 8, expect: {state.forces.id=sweden-i.factors.infantry: 11, state.forces.id=sweden-iii.factors.infantry: 10}}

- name: 1.2.2 Dutch infantry has morale 2 abroad, without a Dutch player
  options: {powers: [england, sweden]}
  given:
    <<: *quiet
    relations.bonds: [{kind: war, parties: [england, sweden]}]
    forces: [*swedes, {id: holland-i, power: england, at: hither-pomerania, factors: {infantry: 9}}]
  rolls: *sixes
  steps:
    - {wait: 8, told: ["Attacker's morale: 2.0", "Defender's morale: 4.0"]}

- name: 1.2.3 Prussia has two depots
  given: {<<: *quiet, depots.prussia: [brandenburg, kleves], treasury.prussia: 5}
  steps:
    - {by: prussia, order: depot, province: magdeburg, warned: all 2 of your depots}

- name: 5.2 arrivals are placed as ordered, and the rest by themselves
  given: {<<: *quiet, purchases: [{nation: france, what: infantry, count: 5, due: 1}]}
  steps:
    - {by: france, order: place, force: france-v, what: infantry, count: 3, province: provence}
    - {by: france, order: place, force: france-v, what: infantry, province: flanders, refused: cannot reach}
    - {wait: 8, expect: {state.forces: [{id: france-v, power: france, kind: corps, at: provence, factors: {infantry: 5}}]}}

- name: 5.3.1 Eugene joins Marlborough in one phase, as no other leader can
  given:
    <<: *captains
    forces.1.at: austria
    leaders.austria-daun: austria-i
    forces.2: {id: austria-ii, power: austria, at: holland, factors: {infantry: 9}}
  rolls: *sixes
  steps:
    - {by: austria, order: assign-leader, leader: daun, force: austria-ii, refused: call him home first}
    - {by: austria, order: assign-leader, leader: eugene, force: austria-ii}
    - {wait: 8, expect: {state.leaders.austria-eugene: austria-ii}}

- name: 6.2.1 a French fleet has 5 movement points, and one that can hold galleys 4
  given: {<<: *quiet, forces: [*fleet, {id: france-ivf, power: france, kind: fleet, at: aquitaine, factors: {ship: 2}}]}
  steps:
    - {by: france, order: sail, fleets: [france-ivf], path: &round [bay-of-biscay, atlantic, alboran-sea, gulf-of-lions, provence], refused: the most is 4}
    - {by: france, order: sail, fleets: [france-if], path: *round}
    - {wait: 8, expect: {state.forces.id=france-if.at: provence}}

- name: 6.2.1.5 galleys keep out of the Atlantic
  given: {<<: *quiet, forces: [{id: france-ivf, power: france, kind: fleet, at: alboran-sea, factors: {galley: 2}}]}
  steps:
    - {by: france, order: sail, fleets: [france-ivf], path: [atlantic], refused: galleys cannot enter the Atlantic}

- name: 6.2.1.4 in December a die of 4 with 2 extra points loses nothing
  rule: worked case 7
  given: {<<: *quiet, forces: [*fleet], turn.number: 4}
  rolls: [4, 1]
  steps:
    - by: france
      order: sail
      fleets: [france-if]
      path: [bay-of-biscay, irish-sea, bay-of-biscay, atlantic, alboran-sea, gulf-of-lions, provence]
    - {wait: 8, expect: {state.forces.id=france-if.factors.ship: 28, rolls-left: 0}}

- name: 6.2.1.4 a die of 5 with 9 extra points eliminates the fleet
  rule: worked case 7
  given: {<<: *quiet, forces: [*fleet], turn.number: 4}
  rolls: [5, 1]
  steps:
    - by: france
      order: sail
      fleets: [france-if]
      path: [bay-of-biscay, atlantic, alboran-sea, tyrrhenian-sea, ionian-sea, aegean-sea, black-sea, aegean-sea,
             levantine-sea, ionian-sea, tyrrhenian-sea, alboran-sea, gulf-of-lions, provence]
    - {wait: 8, told: foundered, expect: {state.forces.id=france-if: null}}

- name: 6.2.1.4 a fleet left at sea makes for port, and its losses are not halved
  rule: ruling 11
  given: {<<: *quiet, forces: [*fleet], forces.0.at: black-sea, owners.languedoc: spain, owners.provence: spain, turn.number: 4}
  rolls: [6, 1]
  steps:
    - {wait: 8, expect: {state.forces.id=france-if.factors.ship: 25}}  # 7 points, so 6 + 2 - 6 is 2: 10% of 28

- name: 6.3.3.2.1 a naval result of 7 ships sinks 4
  rule: worked case 8
  given:
    <<: *quiet
    relations.bonds: [{kind: war, parties: [france, sweden]}]
    forces: [*fleet, {id: sweden-if, power: sweden, kind: fleet, at: bay-of-biscay, factors: {ship: 18, galley: 6}}]
  rolls: [6, 1, 6, 1]
  steps:
    - {by: france, order: sail, fleets: [france-if], path: [bay-of-biscay, atlantic]}
    - wait: 8
      told: "7 hits (25% of the 28 firing); at two hits a vessel, it sank 4"
      expect:
        state.forces.id=france-if.at: bay-of-biscay
        state.forces.id=france-if.factors.ship: 27
        state.forces.id=sweden-if.factors: {ship: 15, galley: 5}  # in proportion [12.2.5.1]
        factions.sweden.status: D2

- name: 12.2.4.1 a fleet carries ten factors to a port, and five to a beach
  given:
    <<: *quiet
    relations.bonds: [{kind: war, parties: [france, sweden]}]
    forces: [*fleet, {id: france-i, power: france, at: aquitaine, factors: {infantry: 10}}]
  steps:
    - {by: france, order: transport, fleets: [france-if], forces: [france-i], path: [bay-of-biscay, english-channel, north-sea, kattegat, halland], refused: can land 5}
    - {by: france, order: transport, fleets: [france-if], forces: [france-i], path: [bay-of-biscay, brittany]}
    - {wait: 8, expect: {state.forces.id=france-i.at: brittany, state.forces.id=france-if.at: brittany}}

- name: 7.1 Sweden chooses when to move
  given: *war
  rolls: *sixes
  steps:
    - *attack
    - {by: sweden, order: move-slot, before: turkey}
    - {by: prussia, order: move, forces: [prussia-i], path: [brandenburg]}
    - {wait: 8, told: Sweden attacked Prussia in Further Pomerania}

- name: 7.1.2 otherwise Prussia moves first, and gets away
  given: *war
  rolls: [1]
  steps:
    - *attack
    - {by: prussia, order: move, forces: [prussia-i], path: [brandenburg]}
    - {wait: 8, not-told: attacked, expect: {provinces.further-pomerania.occupier: sweden}}

- name: 7.1.1 the Grand Alliance army moves before everyone
  given: *captains
  rolls: *sixes
  steps:
    - {by: austria, order: grand-alliance, forces: [austria-i]}
    - {by: england, order: grand-alliance, forces: [england-i], path: [kleves]}
    - {by: england, order: grand-alliance, forces: [england-i], refused: gives the army's path}
    - {wait: 8, told: "The Twin Captains led the English I Corps and the Austrian I Corps from Holland"}

- name: 7.3.1.1 infantry has 3 points, Swedes 4 and cavalry 5, and needs access
  given:
    <<: *quiet
    forces:
      - {id: france-i, power: france, at: picardy, factors: {infantry: 1}}
      - {id: france-iic, power: france, at: picardy, factors: {cavalry: 1}}
      - {id: sweden-i, power: sweden, at: sweden, factors: {infantry: 1}}
  steps:
    - {by: france, order: move, forces: [france-i], path: [normandy, brittany, aquitaine, languedoc], refused: the most is 3}
    - {by: france, order: move, forces: [france-iic], path: [normandy, brittany, aquitaine, languedoc, provence]}
    - {by: sweden, order: move, forces: [sweden-i], path: [halland, scania, sweden, halland]}
    - {by: france, order: move, forces: [france-i], path: [flanders], refused: "control, access or war"}

- name: 7.3.7.3 on a 1 the Dutch attack only in Holland
  options: {powers: [england, france], dutch-courage: true}
  given:
    <<: *quiet
    relations.bonds: [{kind: war, parties: [england, spain]}]
    forces:
      - {id: holland-i, power: england, at: holland, factors: {infantry: 12}}
      - {id: spain-i, power: spain, at: flanders, factors: {infantry: 2}}
  rolls: [1, 6]
  steps:
    - {by: england, order: move, forces: [holland-i], path: [flanders]}
    - {wait: 8, told: the Dutch refused, expect: {state.forces.id=holland-i.at: holland}}

- name: 7.4.1 foraging is at +2, and two militia make one loss
  given: {<<: *siege, forces.0.factors: {infantry: 5, militia: 2}}
  rolls: [6]
  steps:
    - {wait: 8, expect: {state.forces.id=sweden-i.factors: {infantry: 4}}}

- name: 7.2.3.2.1 a corps beside a chained depot pays $1
  given: {<<: *siege, depots.sweden: [hither-pomerania]}
  steps:
    - {wait: 8, expect: {factions.sweden.treasury: 13, turn: 2}}

- name: 7.2.3.2.1 but no chain runs through an enemy garrison
  given: {<<: *siege, forces.0.at: west-prussia, relations.bonds.1: {kind: access, parties: [poland, sweden], one-way: true}, depots.sweden: [hither-pomerania, further-pomerania]}
  rolls: [5]
  steps:
    - {wait: 8, expect: {factions.sweden.treasury: 14, state.forces.id=sweden-i.factors.infantry: 13}}

- name: 7.4.3.2 an enemy fleet cuts supply by sea
  given: {<<: *war, forces.0.at: east-prussia, occupied.east-prussia: sweden, depots.sweden: [scania, east-prussia]}
  steps:
    - {wait: 16, expect: {factions.sweden.treasury: 13}}
    - given: {forces.2: {id: denmark-if, power: prussia, kind: fleet, at: baltic-sea, factors: {ship: 1}}}
      rolls: [5]
      wait: 8
      expect: {factions.sweden.treasury: 13, state.forces.id=sweden-i.factors.infantry: 13}

- name: 7.4.3.1.1 with the option, supply crosses no more than three seas without a port
  options: {sea-supply-limit: true}
  given:
    <<: *quiet
    relations.bonds: [{kind: war, parties: [sweden, spain]}]
    occupied: {catalonia: sweden}
    depots.sweden: [halland]
    forces: [{id: sweden-i, power: sweden, at: catalonia, factors: {infantry: 5}}]
  steps:
    - {by: sweden, order: depot, province: catalonia, warned: no chain of depots}

- name: 9.1.1 a Fimbulwinter adds 2 in Livonia
  options: {fimbulwinter: true}
  given: {<<: *quiet, turn.phase: null, turn.number: 4, forces: [*swedes], forces.0.at: livonia}
  rolls: [1, 3, 1]
  steps:
    - {wait: 16, told: worst winter, expect: {state.forces.id=sweden-i.factors.infantry: 11}}  # 3 + 2 - 2 + 2 + 2, over 4

- name: 7.5 a field battle runs until one side breaks
  given: *war
  rolls: [1, 5, 1, 6, 1]
  steps:
    - *attack
    - wait: 8
      told:
        - "table 2-1, rolled 5 (+1 for generalship): the enemy lost 2 factors (13% of the 14 firing) and 1.4 morale"
        - "table 4-3, rolled 1: the enemy lost 1 factor (11% of the 7 firing)"
        - "After round 2: Sweden had 12 factors"
        - Prussia ran out of morale, and broke
      not-told: Outcome
      expect:
        state.forces.id=sweden-i.factors.infantry: 12
        state.forces.id=prussia-i.factors.infantry: 5
        state.forces.id=prussia-i.at: brandenburg
        factions.sweden.status: D4
        factions.prussia.status: N4

- name: 7.5 a withdrawal needs a die within the strategic rating
  given: {<<: *war, leaders: {prussia-frederick: prussia-i}}
  rolls: [1, 2]
  steps:
    - *attack
    - {by: prussia, order: tactics, defence: withdraw}
    - {wait: 8, told: slipped away, expect: {factions.prussia.status: N5, state.forces.id=prussia-i.at: brandenburg}}

- name: 12.3.5 artillery in an infantry corps fires first
  given: {<<: *war, forces.0.factors.artillery: 2}
  rolls: [1, 6, 6, 1, 6, 6, 1]
  steps:
    - *attack
    - {wait: 8, told: "Guns of Sweden: combat table 5-5, rolled 6: the enemy lost 1 factor (26% of the 2 firing)"}

- name: 12.3.4 a guard that is committed and fails breaks its army
  given:
    <<: *war
    forces.0: {id: sweden-guard, power: sweden, at: hither-pomerania, factors: {guard: 6}}
  rolls: [1, 1, 1, 1, 1, 3, 1, 1]
  steps:
    - {by: prussia, order: tactics, guard: 1, refused: no guard to commit}
    - {by: sweden, order: tactics, guard: 2}
    - {by: sweden, order: move, forces: [sweden-guard], path: [further-pomerania]}
    - {wait: 8, told: ["went in at +2, and lost 2 factors", "Round 3, Sweden: combat table 3-4", Sweden broke when its guard failed]}

- name: 12.7 a commander falls on 11
  options: {leader-casualties: true}
  given: {<<: *war, leaders: {sweden-charles: sweden-i}}
  rolls: [1, 5, 1, 6, 1, 5, 6]
  steps:
    - *attack
    - {wait: 8, told: Charles XII fell, expect: {state.leaders: {}}}

- name: 7.5 a battle on the board holds up operations until it is confirmed
  options: {battles: board}
  given: *war
  rolls: [1]
  steps:
    - *attack
    - {wait: 8, expect: {phase: march-1702-battles}}
    - {by: sweden, order: report, province: further-pomerania, winner: sweden, defender-losses: 10, refused: had 9 factors}
    - {by: sweden, order: report, province: further-pomerania, winner: sweden, retreat: posen, refused: cannot retreat}
    - {by: sweden, order: report, province: further-pomerania, winner: sweden, attacker-losses: 1, defender-losses: 4}
    - by: prussia
      order: confirm
      province: further-pomerania
      expect: {turn: 2, state.forces.id=prussia-i.factors.infantry: 5, factions.sweden.status: D4, provinces.further-pomerania.occupier: sweden}

- name: 7.5 an unreported battle is fought by the dice at its deadline
  options: {battles: board}
  given: *war
  rolls: [1, 5, 1, 6, 1]
  steps:
    - *attack
    - {wait: 23, expect: {turn: 2, state.forces.id=prussia-i.factors.infantry: 5}}

- name: 3.4.2 a siege is first rolled for next turn, and a failure costs the garrison a factor
  given: {<<: *siege, depots.sweden: [hither-pomerania]}
  steps:
    - {by: sweden, order: besiege, province: further-pomerania}
    - {wait: 16, told: laid siege to Colberg, rolls: [4], expect: {rolls-left: 1}}
    - {wait: 8, expect: {state.forces.id=prussia-garrison-further-pomerania.factors.infantry: 1}}

- name: 7.5.4.1.3.1 an assault is fought on 2-1, 3-1 and 4-1 against 5-2
  given: {<<: *siege, depots.sweden: [hither-pomerania], sieges: {further-pomerania: {power: sweden}}, forces.1.factors.infantry: 9}
  rolls: [5, 3, 1, 3, 1, 6, 1]
  steps:
    - wait: 8
      told: ["Round 1, Sweden: combat table 2-1", "Round 2, Sweden: combat table 3-1", "Round 3, Sweden: combat table 4-1", "Round 3, Prussia: combat table 5-2"]
      expect: {provinces.further-pomerania.occupier: sweden, factions.sweden.status: D4}

- name: 10.4.3.2 holding its city conquers a minor, and its secondary districts with it
  given:
    <<: *quiet
    owners.denmark: prussia
    owners.norway: prussia
    free: [denmark, norway]
    attacked: {denmark: [sweden]}
    forces: [{id: sweden-i, power: sweden, at: scania, factors: {infantry: 5}}]
  rolls: [1]
  steps:
    - {by: sweden, order: move, forces: [sweden-i], path: [denmark]}
    - {wait: 8, expect: {provinces.norway.owner: sweden, factions.sweden.status: D4, factions.prussia.status: N4}}

- name: 10.1.1.6 guerillas rise for an enemy, and free a district with no garrison
  given: {<<: *quiet, relations.bonds: [{kind: war, parties: [england, spain]}]}
  rolls: [1]
  steps:
    - {wait: 8, expect: {state.forces.id=spain-guerillas-ireland.factors.guerilla: 3}}
    - {wait: 16, expect: {provinces.ireland.owner: null, factions.england.status: N7}}

- name: 10.1.1.5 Polish guerillas rise against an invader, who may sweep them
  given: {<<: *quiet, relations.bonds: [{kind: war, parties: [poland, prussia]}], forces: [*prussians], forces.0.at: posen}
  rolls: [1, 2]
  steps:
    - {wait: 16, expect: {state.forces.id=poland-guerillas-posen.factors.guerilla: 2}}
    - {by: prussia, order: sweep, province: posen}
    - {rolls: [1, 5, 6], wait: 8, expect: {state.forces.id=poland-guerillas-posen: null, turn: 3}}

- name: 10.1.3 a feudal corps needs control of its district
  given: *quiet
  rolls: [1]
  steps:
    - {by: poland, order: place, force: poland-livonia, refused: cannot be raised}
    - {by: poland, order: place, force: poland-posen}
    - {wait: 8, expect: {state.forces.id=poland-posen.factors: {feudal-cavalry: 6}}}

- name: 10.1.5.2 Tyrol rises when an enemy enters it
  given: {<<: *quiet, relations.bonds: [{kind: war, parties: [austria, prussia]}], forces: [*prussians], forces.0.at: tyrol}
  rolls: [6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6]
  steps:
    - {wait: 8, told: "Austrian Tyrol Corps: 10 militia and 2 cavalry"}

- name: 10.1.6.7 a privateer raids one port, and must go home before another
  options: {privateers: true}
  given:
    <<: *quiet
    relations.bonds: [{kind: war, parties: [france, holland]}]
    pirates: {france-privateer-1: {power: france, at: picardy}}
  rolls: [4, 6]
  steps:
    - {by: france, order: raid, pirate: france-privateer-1, path: [english-channel, north-sea], port: holland}
    - {wait: 16, expect: {state.plunder: [{port: holland, power: france, die: 4, corsair: false}]}}
    - {by: france, order: raid, pirate: france-privateer-1, port: flanders, refused: fresh from home}

- name: 10.1.6.6 a fleet sinks a pirate that does not evade on 1 to 3
  options: {privateers: true}
  given:
    <<: *quiet
    relations.bonds: [{kind: war, parties: [france, holland]}]
    pirates: {france-privateer-1: {power: france, at: north-sea}}
    forces: [{id: holland-if, power: holland, kind: fleet, at: holland, factors: {ship: 5}}]
  rolls: [4, 6]
  steps:
    - {by: holland, order: sail, fleets: [holland-if], path: [north-sea]}
    - {wait: 8, expect: {state.pirates: {}, factions.holland.status: N6}}

- name: 6.1 English fleets sail before French ones
  given:
    <<: *quiet
    relations.bonds: [{kind: war, parties: [england, france]}]
    forces: [*fleet, {id: england-if, power: england, kind: fleet, at: england, factors: {ship: 30}}]
    forces.0.at: english-channel
  rolls: *sixes
  steps:
    - {by: france, order: sail, fleets: [france-if], path: [brittany]}
    - {by: england, order: sail, fleets: [england-if], path: [english-channel]}
    - {wait: 8, told: ["The fleets of England and France met", "England scored 7 and France 6, so England fired first"]}

- name: 7.1.1.1.4 a German corps joins the Grand Alliance only with one of the princes
  given: {<<: *captains, forces.2: {id: baden-i, power: england, at: holland, factors: {infantry: 6}}}
  steps:
    - {by: england, order: grand-alliance, forces: [england-i, baden-i], path: [kleves], refused: may not join}
    - {given: {leaders.baden-louis: baden-i}, by: england, order: grand-alliance, forces: [england-i, baden-i], path: [kleves]}

- name: 10.1.5.1 a ceded Tyrol rises by order, and its factors cannot be detached
  given: {<<: *quiet, relations.bonds: [{kind: war, parties: [austria, prussia]}], owners.tyrol: prussia}
  rolls: *sixes
  steps:
    - {by: austria, order: place, force: austria-tyrol}
    - {wait: 16, expect: {provinces.tyrol.owner: austria}}
    - {by: austria, order: transfer, from: austria-tyrol, to: garrison, what: militia, refused: keep their factors}

- name: 1.2.1 a dated leader serves only in his years
  given: {<<: *quiet, forces: [{id: france-i, power: france, at: paris, factors: {infantry: 9}}]}
  steps:
    - {by: france, order: assign-leader, leader: villars, force: france-i, refused: does not serve you this year}
    - {by: france, order: assign-leader, leader: catinat, force: france-i}

- name: 1.2.1 Peterborough withdraws on his worse rating
  given:
    <<: *quiet
    relations.bonds: [{kind: war, parties: [england, france]}]
    leaders: {england-peterborough: england-i}
    forces:
      - {id: france-i, power: france, at: paris, factors: {infantry: 14}}
      - {id: england-i, power: england, at: picardy, factors: {infantry: 9}}
  rolls: [2, 6, 6, 6, 6, 6, 6, 6, 6, 6]
  steps:
    - {by: england, order: tactics, chit: withdraw}
    - {by: france, order: move, forces: [france-i], path: [picardy]}
    - {wait: 8, told: ["France chose assault; England chose withdraw", "was caught (rolled 2, needing 1 or less)", "Round 1, France: combat table 3-2"]}

- name: 1.2.2 Dutch infantry has morale 3 with a Dutch player
  given:
    <<: *quiet
    relations.bonds: [{kind: war, parties: [holland, sweden]}]
    forces: [*swedes, {id: holland-i, power: holland, at: hither-pomerania, factors: {infantry: 9}}]
  rolls: *sixes
  steps:
    - {wait: 8, told: "Attacker's morale: 3.0"}

- name: 1.2.4 Spain has one privateer to France's two
  options: {privateers: true}
  given: {<<: *quiet, turn.number: 4, relations.bonds: [{kind: war, parties: [holland, spain]}, {kind: war, parties: [holland, france]}]}
  rolls: [6, 6, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  steps:
    - {wait: 24, expect: {state.pirates.france-privateer-2.power: france, state.pirates.spain-privateer-1.power: spain, state.pirates.spain-privateer-2: null}}

- name: 5.1 new galleys place themselves where they can put to sea
  given: {<<: *quiet, purchases: [{nation: france, what: galley, count: 2, due: 1}]}
  steps:
    - {wait: 8, expect: {state.forces.id=france-ivf.at: languedoc}}

- name: 6.2.1 English fleets have 6 points, and a path may give only the goal
  given: {<<: *quiet, forces: [{id: england-if, power: england, kind: fleet, at: england, factors: {ship: 9}}]}
  steps:
    - {by: england, order: sail, fleets: [england-if], path: [aegean-sea], refused: "takes 7 moves, and the most is 6"}
    - {by: england, order: sail, fleets: [england-if], path: [ionian-sea]}
    - {wait: 8, expect: {state.forces.id=england-if.at: ionian-sea}}

- name: 6.2.1.4 December shuts the sea crossings, and no troops are carried
  given:
    <<: *quiet
    turn.number: 4
    forces:
      - {id: turkey-i, power: turkey, at: rumelia, factors: {infantry: 5}}
      - {id: turkey-if, power: turkey, kind: fleet, at: rumelia, factors: {ship: 5}}
  steps:
    - {by: turkey, order: move, forces: [turkey-i], path: [anatolia], refused: shut in winter}
    - {by: turkey, order: transport, fleets: [turkey-if], forces: [turkey-i], path: [anatolia], refused: no troops are carried}
    - {given: {turn.number: 3}, by: turkey, order: move, forces: [turkey-i], path: [anatolia]}

- name: 6.2.1.4 an ally with one fleet marker has no winter port to offer
  given: {<<: *quiet, turn.number: 4, forces: [*fleet], forces.0.at: adriatic-sea, relations.bonds: [{kind: alliance, parties: [france, austria]}, {kind: alliance, parties: [france, turkey]}]}
  steps:
    - {by: france, order: sail, fleets: [france-if], path: [illyria], refused: winters only}
    - {by: france, order: sail, fleets: [france-if], path: [albania]}

- name: 6.2.1.4 in December a sea north of the ice line costs two points
  given: {<<: *quiet, turn.number: 4, forces: [{id: sweden-if, power: sweden, kind: fleet, at: north-sea, factors: {ship: 20}}]}
  rolls: [6, 1]
  steps:
    - {by: sweden, order: sail, fleets: [sweden-if], path: [kattegat, baltic-sea, gulf-of-finland, finland]}
    - {wait: 8, expect: {state.forces.id=sweden-if.factors.ship: 19}}  # 5 points of 4, so 6 + 1 - 6 is 1: 5% of 20

- name: 6.2.7 there are no blockades, so a fleet leaves port by a sea that is free
  given:
    <<: *quiet
    relations.bonds: [{kind: war, parties: [france, sweden]}]
    forces: [*fleet, {id: sweden-if, power: sweden, kind: fleet, at: bay-of-biscay, factors: {ship: 30}}]
    forces.0.at: brittany
  rolls: [6]
  steps:
    - {by: france, order: sail, fleets: [france-if], path: [english-channel]}
    - {wait: 8, not-told: met in, expect: {state.forces.id=france-if.at: english-channel}}

- name: 6.3 a naval battle on the board is reported and confirmed by its sea
  options: {battles: board}
  given:
    <<: *quiet
    relations.bonds: [{kind: war, parties: [france, sweden]}]
    forces: [*fleet, {id: sweden-if, power: sweden, kind: fleet, at: bay-of-biscay, factors: {ship: 18, galley: 6}}]
  rolls: [6]
  steps:
    - {by: france, order: sail, fleets: [france-if], path: [bay-of-biscay]}
    - {wait: 8, by: france, order: report, sea: Bay of Biscay, winner: france, defender-losses: 8}
    - {by: sweden, order: confirm, province: Bay of Biscay, expect: {turn: 2, factions.sweden.status: D2}}

- name: 12.2.5.1 ships and galleys are lost in proportion
  options: {battles: board}
  given:
    <<: *quiet
    relations.bonds: [{kind: war, parties: [france, turkey]}]
    forces: [*fleet, {id: turkey-if, power: turkey, kind: fleet, at: ionian-sea, factors: {ship: 12, galley: 6}}]
    forces.0.at: ionian-sea
  rolls: [6]
  steps:
    - {wait: 8, by: france, order: report, sea: ionian-sea, winner: france, attacker-losses: 9}
    - {by: turkey, order: confirm, province: ionian-sea, expect: {state.forces.id=turkey-if.factors: {ship: 6, galley: 3}}}

- name: 7.1.1.2 a corps' owner may drop it from the Grand Alliance army, and Eugene goes on
  given: {<<: *captains, forces.2.at: brandenburg}
  rolls: *sixes
  steps:
    - {by: austria, order: grand-alliance, forces: [austria-i], drop: {england-i: kleves}, refused: "cannot drop england-i; name austria-i"}
    - {by: austria, order: grand-alliance, forces: [austria-i], drop: {austria-i: kleves}}
    - {by: england, order: grand-alliance, forces: [england-i], path: [kleves, holland]}
    - wait: 8
      expect: {state.forces.id=austria-i.at: kleves, state.forces.id=england-i.at: holland, state.leaders.austria-eugene: england-i}

- name: 7.1.1.2 England may drop any corps of the Grand Alliance army, where the army passes
  given: {<<: *captains, forces.2.at: brandenburg}
  rolls: *sixes
  steps:
    - {by: austria, order: grand-alliance, forces: [austria-i]}
    - {by: england, order: grand-alliance, forces: [england-i], path: [kleves], drop: {austria-ii: kleves}, refused: cannot drop austria-ii}
    - by: england
      order: grand-alliance
      forces: [england-i]
      path: [kleves, holland]
      drop: {austria-i: kleves, england-i: berg}
      warned: does not pass Berg
    - {wait: 8, expect: {state.forces.id=austria-i.at: kleves, state.forces.id=england-i.at: holland}}

- name: 6.3 a battle at sea names its sea with the article
  options: {battles: board}
  given:
    <<: *quiet
    relations.bonds: [{kind: war, parties: [england, france]}]
    forces:
      - {id: england-if, power: england, kind: fleet, at: north-sea, factors: {ship: 20}}
      - {id: france-if, power: france, kind: fleet, at: north-sea, factors: {ship: 20}}
  steps:
    - {wait: 8, by: umpire, order: decide, province: north-sea, result: draw, told: The battle in the North Sea was drawn}

- name: 7.3.1.1 infantry that starts with Marlborough has 4 points
  given: *captains
  steps:
    - {by: austria, order: move, forces: [austria-i], path: [kleves, holland, kleves], refused: "takes 5 moves, and the most is 4"}

- name: 7.3 a march may name only its goal
  given: {<<: *quiet, forces: [{id: france-i, power: france, at: picardy, factors: {infantry: 1}}]}
  steps:
    - {by: france, order: move, corps: france-i, to: Provence}
    - {wait: 8, expect: {state.forces.id=france-i.at: provence}}

- name: 7.3 a corps that is lost before its turn does not hold up the rest of the stack
  given: {<<: *war, forces.2: {id: sweden-ii, power: sweden, at: hither-pomerania, factors: {infantry: 1}}, forces.0.factors.infantry: 2, forces.1.at: brandenburg}
  rolls: [1, 1]
  steps:
    - {by: sweden, order: transfer, from: sweden-ii, to: sweden-i}
    - {by: sweden, order: move, forces: [sweden-i, sweden-ii], path: [further-pomerania]}
    - {wait: 8, expect: {state.forces.id=sweden-i.at: further-pomerania}}

- name: 7.4.1.1 a lone militia factor does not make a foraging loss
  given: {<<: *siege, forces.0.factors: {infantry: 5, militia: 1}}
  rolls: [5]
  steps:
    - {wait: 8, expect: {state.forces.id=sweden-i.factors: {infantry: 4, militia: 1}}}

- name: 7.5 a withdrawal may be reported from the board, and moves nobody's status
  options: {battles: board}
  given: *war
  rolls: [1]
  steps:
    - *attack
    - {wait: 8, by: prussia, order: report, province: further-pomerania, result: withdrawal}
    - {by: sweden, order: confirm, province: further-pomerania, expect: &untouched {state.forces.id=prussia-i.at: brandenburg, factions.prussia.status: N5, factions.sweden.status: D3}}

- name: 7.5 nor does a withdrawal that the dice decide at the deadline
  options: {battles: board}
  given: {<<: *war, plans.prussia: {defence: withdraw}}
  rolls: [1, 1]
  steps:
    - *attack
    - {wait: 23, told: slipped away, expect: *untouched}

- name: 7.5 a report is checked against the guards, leaders and survivors, and may name a power with no player
  options: {battles: board, powers: [england, france, sweden]}
  given:
    <<: *quiet
    controllers: {spain: {by: france, active: true}}
    relations.bonds: [{kind: war, parties: [spain, sweden]}]
    leaders: {sweden-charles: sweden-guard}
    forces:
      - {id: spain-i, power: spain, at: scania, factors: {infantry: 9}}
      - {id: sweden-guard, power: sweden, at: scania, factors: {guard: 4}}
      - {id: sweden-i, power: sweden, at: scania, factors: {infantry: 5}}
  rolls: [1, 1, 1, 6]
  steps:
    - {wait: 8, by: france, order: report, province: scania, winner: spain, attacker-losses: 9, refused: lost every factor}
    - {by: france, order: report, province: scania, winner: spain, defender-losses: 5, guard-losses: {sweden-guard: 5}, refused: had 4 guard}
    - {by: france, order: report, province: scania, winner: spain, defender-losses: 3, guard-losses: {sweden-guard: 2}, killed: [charles]}
    - by: sweden
      order: confirm
      province: scania
      told: Charles XII fell
      expect: {state.forces.id=sweden-guard.factors.guard: 2, state.forces.id=sweden-i.factors.infantry: 4}

- name: 7.5.4 an ally takes up a siege in the turn that its besieger leaves
  given:
    <<: *siege
    relations.bonds: [{kind: war, parties: [prussia, sweden]}, {kind: war, parties: [prussia, poland]}, {kind: alliance, parties: [poland, sweden]}]
    sieges: {further-pomerania: {power: poland}}
    forces.2: {id: poland-i, power: poland, at: further-pomerania, factors: {infantry: 5}}
  rolls: [1, 1]
  steps:
    - {by: poland, order: move, forces: [poland-i], path: [posen]}
    - {by: sweden, order: besiege, city: Colberg}
    - {wait: 8, expect: {state.sieges.further-pomerania.power: sweden}}

- name: 9.1.1.3 the March after a Fimbulwinter is winter too
  options: {fimbulwinter: true}
  given: {<<: *quiet, turn.number: 5, fimbulwinter: 4, forces: [*swedes], forces.0.at: livonia}
  rolls: [3]
  steps:
    - {wait: 8, expect: {state.forces.id=sweden-i.factors.infantry: 13}}  # 3 + 2 - 2 + 2, over 4

- name: 10.1.1 a district is swept once a turn, however many orders say so
  given:
    <<: *quiet
    relations.bonds: [{kind: war, parties: [poland, prussia]}]
    forces: [*prussians, {id: poland-guerillas-posen, power: poland, kind: guerillas, at: posen, factors: {guerilla: 2}}]
    forces.0.at: posen
  rolls: [1, 1, 6]
  steps:
    - {by: prussia, order: sweep, province: posen}
    - {by: prussia, order: sweep, province: posen}
    - {wait: 8, told: you have swept Posen, expect: {state.forces.id=poland-guerillas-posen.factors.guerilla: 2}}

- name: 10.1.1.5 Polish guerillas move one district, and a band may follow another
  given:
    <<: *quiet
    relations.bonds: [{kind: war, parties: [poland, prussia]}]
    forces:
      - {id: poland-guerillas-lithuania, power: poland, kind: guerillas, at: lithuania, factors: {guerilla: 2}}
      - {id: poland-guerillas-masovia, power: poland, kind: guerillas, at: masovia, factors: {guerilla: 3}}
  steps:
    - {by: poland, order: move, forces: [poland-guerillas-lithuania], path: [masovia, posen], refused: the most is 1}
    - {by: poland, order: move, forces: [poland-guerillas-lithuania], path: [masovia]}
    - {by: poland, order: move, forces: [poland-guerillas-masovia], path: [posen]}
    - wait: 8
      expect: {state.forces.id=poland-guerillas-masovia.factors.guerilla: 2, state.forces.id=poland-guerillas-posen.factors.guerilla: 3}

- name: 10.1.1.6.1.2 a free state's guerillas rise against its invader, though its patron is at peace
  given:
    <<: *quiet
    owners.ukraine: turkey
    free: [ukraine]
    attacked: {ukraine: [poland]}
    forces:
      - {id: poland-i, power: poland, at: ukraine, factors: {infantry: 9}}
      - {id: ukraine-garrison-ukraine, power: turkey, kind: garrison, at: ukraine, factors: {infantry: 2}}
  rolls: [1, 1]
  steps:
    - {wait: 16, expect: {state.forces.id=turkey-guerillas-ukraine.factors.guerilla: 3}}
    - {by: poland, order: sweep, province: ukraine}
    - {rolls: [1, 5, 6], wait: 8, told: Poland cleared the guerillas}

- name: 10.1.1.6.2 Aragon's guerillas may enter Valencia, but not Catalonia
  given:
    <<: *quiet
    relations.bonds: [{kind: war, parties: [austria, spain]}]
    forces: [{id: austria-guerillas-aragon, power: austria, kind: guerillas, at: aragon, factors: {guerilla: 2}}]
  steps:
    - {by: austria, order: move, forces: [austria-guerillas-aragon], path: [catalonia], refused: may not go there}
    - {by: austria, order: move, forces: [austria-guerillas-aragon], path: [valencia]}

- name: 10.1.3.7 a feudal corps is full again after December
  given: {<<: *quiet, turn.number: 4, forces: [{id: russia-novgorod, power: russia, at: taganrog, factors: {feudal-infantry: 1}}]}
  rolls: *sixes
  steps:
    - {wait: 16, expect: {state.forces.id=russia-novgorod.factors.feudal-infantry: 8}}

- name: 10.1.5.2 Tyrol stops an enemy who means only to pass through
  given:
    <<: *quiet
    relations.bonds: [{kind: war, parties: [austria, prussia]}]
    forces: [{id: prussia-i, power: prussia, at: austria, factors: {infantry: 9}}]
    occupied: {tyrol: prussia, austria: prussia}
  rolls: *sixes
  steps:
    - {by: prussia, order: move, forces: [prussia-i], path: [tyrol, austria]}
    - {wait: 8, told: Prussia attacked Austria in Tyrol}

- name: 10.1.6.4 a privateer is paid off at peace
  options: {privateers: true}
  given: {<<: *quiet, pirates: {france-privateer-1: {power: france, at: picardy}}}
  steps:
    - {wait: 8, expect: {state.pirates: {}}}

- name: 10.1.6.6 no pirate is chased in December
  options: {privateers: true}
  given:
    <<: *quiet
    turn.number: 4
    relations.bonds: [{kind: war, parties: [france, holland]}, {kind: war, parties: [spain, holland]}]
    pirates: {holland-privateer-1: {power: holland, at: holland}}
    forces: [*fleet]
    forces.0.at: english-channel
  rolls: *sixes
  steps:
    - {by: holland, order: raid, pirate: holland-privateer-1, path: [north-sea, english-channel]}
    - {wait: 8, expect: {state.pirates.holland-privateer-1.at: english-channel}}

- name: 10.1.6.6.8 a fleet may let a pirate be
  options: {privateers: true}
  given:
    <<: *quiet
    relations.bonds: [{kind: war, parties: [france, holland]}]
    pirates: {france-privateer-1: {power: france, at: north-sea}}
    forces: [{id: holland-if, power: holland, kind: fleet, at: holland, factors: {ship: 5}}]
  rolls: *sixes
  steps:
    - {by: holland, order: tactics, spare-pirates: true}
    - {by: holland, order: sail, fleets: [holland-if], path: [north-sea]}
    - {wait: 8, expect: {state.pirates.france-privateer-1.at: north-sea, state.forces.id=holland-if.at: north-sea}}

- name: 12.3.4.5.1 with its guard cavalry gone, France's +2 falls to +1
  given:
    <<: *quiet
    relations.bonds: [{kind: war, parties: [france, prussia]}]
    forces:
      - {id: france-guard, power: france, at: picardy, factors: {guard: 10}}
      - {id: france-ic, power: france, at: picardy, factors: {guard-cavalry: 2}}
      - {id: prussia-i, power: prussia, at: picardy, factors: {infantry: 9}}
  rolls: [5, 1, 1, 6, 6, 6, 6]
  steps:
    - {by: france, order: tactics, guard: 2, round: 1}
    - wait: 8
      told: ["went in at +2, and lost 3 factors", "Round 1, France: combat table 2-2"]
      expect: {state.forces.id=france-ic: null, state.forces.id=france-guard.at: paris}

- name: operations and tactics are sealed, also while they wait behind a battle
  options: {fog: true, battles: board}
  given: {<<: *war, forces.1.at: hither-pomerania, forces.2: {id: sweden-ii, power: sweden, at: scania, factors: {infantry: 3}}}
  rolls: [1]
  steps:
    - {by: sweden, order: tactics, defence: cordon}
    - {by: sweden, order: move, forces: [sweden-ii], path: [halland]}
    - {seen-by: prussia, not-told: [cordon, Halland]}
    - {wait: 8, seen-by: prussia, not-told: [cordon, Halland], expect: {phase: march-1702-battles, state.plans: {}, state.waiting: []}}
    - {seen-by: sweden, told: cordon, expect: {state.plans.sweden.defence: cordon, "state.waiting.#": 2}}

- name: 8.11.2 a bid is sealed until the phase closes
  options: {fog: true, scenario: northern-war, powers: [poland, russia, sweden]}
  given: {<<: *quiet, turn.number: 36, turn.phase: operations}
  steps:
    - {by: sweden, order: bid, what: ump, target: turkey, amount: 2, seen-by: sweden, told: will bid}
    - {seen-by: russia, not-told: will bid}

- name: 10.1.1.6.1.1.2 guerillas do not hold a capital that a third power garrisons
  given:
    <<: *quiet
    relations.bonds: [{kind: war, parties: [england, spain]}, {kind: alliance, parties: [england, holland]}]
    forces:
      - {id: spain-guerillas-ireland, power: spain, kind: guerillas, at: ireland, factors: {guerilla: 3}}
      - {id: holland-garrison-ireland, power: holland, kind: garrison, at: ireland, factors: {infantry: 1}}
  rolls: *sixes
  steps:
    - {wait: 8, expect: {provinces.ireland.owner: england, factions.england.status: N8}}

- name: 6.3 on equal losses the defender holds the sea
  given: &sea-fight
    <<: *quiet
    relations.bonds: [{kind: war, parties: [france, sweden]}]
    forces:
      - {id: france-if, power: france, kind: fleet, at: aquitaine, factors: {ship: 20}}
      - {id: sweden-if, power: sweden, kind: fleet, at: bay-of-biscay, factors: {ship: 20}}
  rolls: [3, 3, 5, 5]  # 20% of 20 is 4, halved to 2
  steps:
    - &put-out {by: france, order: sail, fleets: [france-if], path: [bay-of-biscay]}
    - {wait: 8, told: ["lost 2 vessels, and the defender 2", the losses were even, Sweden drove France], expect: {state.forces.id=sweden-if.at: bay-of-biscay}}

- name: 6.3 an attacker that sinks the last enemy ship wins, though it lost as many
  given: {<<: *sea-fight, forces.1.factors: {ship: 1}}
  rolls: [3, 3, 5, 5]
  steps:
    - *put-out
    - {wait: 8, told: ["lost 1 vessel, and the defender 1", France drove Sweden], expect: {state.forces.id=sweden-if: null}}

- name: 6.3 an attacker with no ship left cannot win
  given: {<<: *sea-fight, forces.0.factors: {ship: 1}, forces.1.factors: {ship: 1}}
  rolls: [3, 3, 5, 5]
  steps:
    - *put-out
    - {wait: 8, told: Sweden drove France, expect: {state.forces: []}}

- name: 10.1.6.6.1 each fleet of a stack has its own battle with a pirate
  options: {privateers: true}
  given: &two-fleets
    <<: *quiet
    relations.bonds: [{kind: war, parties: [france, holland]}]
    pirates: {france-privateer-1: {power: france, at: north-sea}}
    forces:
      - {id: holland-if, power: holland, kind: fleet, at: holland, factors: {ship: 5}}
      - {id: holland-iif, power: holland, kind: fleet, at: holland, factors: {ship: 5}}
  rolls: [3, 4, 6]
  steps:
    - {by: holland, order: sail, fleets: [holland-if, holland-iif], path: [north-sea]}
    - {wait: 8, told: Dutch Fleet II sank a French privateer, expect: {state.pirates: {}}}

- name: 10.1.6.6.2.2 a pirate that is not intercepted makes its raid
  options: {privateers: true}
  given: &patrol {<<: *two-fleets, forces.0.at: north-sea, pirates.france-privateer-1.at: english-channel}
  rolls: [4, 6, 6]
  steps:
    - &cruise {by: france, order: raid, pirate: france-privateer-1, path: [north-sea], port: holland}
    - {wait: 8, expect: {state.plunder.0.port: holland}}

- name: 10.1.6.6.2.2 one that rolls no more than the interception slips away home
  options: {privateers: true}
  given: *patrol
  rolls: [2, 2, 6]
  steps:
    - *cruise
    - {wait: 8, told: chased off, expect: {state.plunder: [], state.pirates.#: 1}}

- name: 10.1.6.6.2.1 one that rolls more must evade the battle on 1 to 3
  options: {privateers: true}
  given: *patrol
  rolls: [2, 3, 4, 6]
  steps:
    - *cruise
    - {wait: 8, expect: {state.plunder: [], state.pirates: {}, rolls-left: 0}}

- name: 10.1.6.6.2.4 Jean Bart evades on a 4 in 1700
  options: {privateers: true, scenario: northern-war}
  given: &jean-bart
    <<: *quiet
    relations.bonds: [{kind: war, parties: [france, sweden]}, {kind: war, parties: [england, france]}]
    status.turkey: 25
    pirates: {france-privateer-1: {power: france, at: kattegat}}
    forces: [{id: sweden-if, power: sweden, kind: fleet, at: halland, factors: {ship: 5}}]
  rolls: [4, 6, 6, 6]
  steps:
    - &pursue {by: sweden, order: sail, fleets: [sweden-if], path: [kattegat]}
    - {wait: 8, told: chased off Jean Bart}

- name: 10.1.6.6.2.4 but not in 1701
  options: {privateers: true, scenario: northern-war}
  given: {<<: *jean-bart, turn.number: 5}
  rolls: [4, 6, 6, 6]
  steps:
    - *pursue
    - {wait: 8, told: sank Jean Bart}

- name: 8.11.3.1.1 a hired corps does not attack a power that its contract spares
  given:
    <<: *war
    forces.0: {id: poland-i, power: sweden, at: hither-pomerania, factors: {infantry: 9}}
    loans: {poland-i: {until: 4, lender: poland, spares: [prussia]}}
  rolls: [1, 1]
  steps:
    - {by: sweden, order: move, forces: [poland-i], path: [further-pomerania]}
    - {wait: 8, told: its contract forbade, not-told: attacked, expect: {state.forces.id=poland-i.at: hither-pomerania}}
