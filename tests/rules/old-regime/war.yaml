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
    - {wait: 8, told: The Twin Captains (5-5-7-B)}

- name: 1.2.1 in March 1712 only Eugene remains
  rule: worked case 3, ruling 3
  given: {<<: *captains, turn.number: 41, turn.phase: null}
  steps:
    - {told: Marlborough laid down his command, expect: {state.leaders: {austria-eugene: austria-i}}}
    - {wait: 8, by: austria, order: move, forces: [austria-i], path: [kleves]}
    - {rolls: *sixes, wait: 8, told: Eugene (4-4-5-B)}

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
    - {by: france, order: sail, fleets: [france-ivf], path: [atlantic], refused: no way from Alboran Sea to Atlantic}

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
      told: "25% of 28 is 7, halved to 4"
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
      told: ["table 2-1, die 5 +1: 13% of 14 is 2, and 1.4 morale", "table 4-3, die 1: 11% of 7 is 1"]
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
    - {wait: 8, told: "Guns of Sweden: table 5-5, die 6: 26% of 2 is 1"}

- name: 12.3.4 a guard that is committed and fails breaks its army
  given:
    <<: *war
    forces.0: {id: sweden-guard, power: sweden, at: hither-pomerania, factors: {guard: 6}}
  rolls: [1, 1, 1, 1, 1, 3, 1, 1]
  steps:
    - {by: prussia, order: tactics, guard: 1, refused: at most +0}
    - {by: sweden, order: tactics, guard: 2}
    - {by: sweden, order: move, forces: [sweden-guard], path: [further-pomerania]}
    - {wait: 8, told: ["committed for +2, losing 2", "Round 3, Sweden: table 3-4"]}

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
      told: ["Round 1, Sweden: table 2-1", "Round 2, Sweden: table 3-1", "Round 3, Sweden: table 4-1", "Round 3, Prussia: table 5-2"]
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
    - {wait: 8, told: ["The fleets of England and France met", "Wind gauge: 7 against 6"]}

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
