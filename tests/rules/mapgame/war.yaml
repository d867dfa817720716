# Aldmark and Kazrund are played, on the map of four nations. `forces.0` is Aldmark's opening army, and
# `forces.2` is Kazrund's. Left alone, Aldmark ends turn 1 with 171 gold.
- game: &game
    options: &options {nations: 4, mercenary-die: 1}
    settings: {players: {aldmark: [{name: A}], kazrund: [{name: K}]}}
  turn: &turn {by: [aldmark, kazrund], order: done}
  war: &war {relations.bonds: [{kind: war, parties: [kazrund, aldmark], since: 0}]}
  # A Kazrund Armsman, of strength 1, attacks Aldmark's army on the plains of Larkfield. The winner loses nothing.
  duel: &duel
    <<: *game
    given: {<<: *war, forces.0.at: aldmark-east, forces.2.at: aldmark-east, forces.2.came-from: kazrund-west, forces.2.units: {armsman: 1}}
    rolls: [1]
  march: &march {by: aldmark, order: move, force: army-1}
  siege: &siege
    <<: *game
    given:
      <<: *war
      provinces.aldmark-capital.siege: {by: kazrund, since: 0}
      forces.0.besieged: true
      forces.2: {id: kazrund-army-1, owner: kazrund, at: aldmark-capital, came-from: aldmark-east, units: {spearman: 6}}
      provinces.aldmark-east.owner: kazrund
  convoy: &convoy
    <<: *game
    given:
      <<: *war
      forces.0.at: aldmark-port
      forces.9: {id: aldmark-fleet-1, owner: aldmark, at: aldmark-gulf, units: {brig: 2}}
  embark: &embark {by: aldmark, order: embark, army: army-1, fleet: fleet-1}

- name: Orcs beat Spearmen 18 to 8
  rule: worked case 4
  <<: *game
  given:
    relations.bonds: [{kind: war, parties: [gorrak, aldmark]}]
    forces.0: {id: aldmark-army-1, owner: aldmark, at: aldmark-east, units: {spearman: 3, archer: 1}}
    forces.6: {id: gorrak-army-1, owner: gorrak, at: aldmark-east, units: {swordsman: 4, warg-raider: 2}}
  rolls: [3]
  steps:
    - <<: *turn
      told:
        - "4 Swordsmen: 4 × (Smite 2 + 1) = 12"
        - Gorrak attacked with a strength of 18.
        - Aldmark defended with a strength of 8.
        - 3 on a d3
      expect: {state.forces.0.units: {spearman: 1, archer: 1}, state.forces.6.units: {swordsman: 2, warg-raider: 2}}

- name: a thin front loses the weakest of its backline
  rule: worked case 6
  <<: *duel
  steps:
    - given: &thin {forces.0.units: {armsman: 1, crossbowman: 3, mangonel: 1}, forces.2.units: {spearman: 2}}
    - {<<: *turn, expect: {state.forces.0.units: {armsman: 1, crossbowman: 2}}, told: defended with a strength of 7.}

- name: a house rule benches the backline instead
  rule: ruling 13
  <<: *duel
  options: {<<: *options, backline: bench}
  steps:
    - given: *thin
    - {<<: *turn, expect: {state.forces.0.units.crossbowman: 3, state.forces.0.units.mangonel: 1}, told: strength of 7.}

- name: a front that only equals its backline loses one
  rule: ruling 13
  <<: *duel
  steps:
    - given: {forces.0.units: {spearman: 1, archer: 2}, forces.2.units: {armsman: 2}}
    - {<<: *turn, expect: {state.forces.0.units: {spearman: 1, archer: 1}}}

- name: 39 against 34 behind a Fort is a siege, with no losses or Regal Points
  rule: worked case 7, ruling 17
  <<: *duel
  steps:
    - given: &towers {provinces.aldmark-east.buildings: [fort, watch-tower, guard-tower], forces.0.units: {spearman: 2}}
    - given: {forces.2.units: {armsman: 39}}
    - <<: *turn
      told: "Combat Strength: 34 (from 34.5)"
      expect:
        provinces.aldmark-east.besieged-by: kazrund
        state.forces.0.units: {spearman: 2}
        factions.kazrund.regal-points: 1
        rolls-left: 1

- name: 40 against 34 wins, killing one, and takes the fortification whole
  rule: worked case 7, ruling 27
  <<: *duel
  steps:
    - [{given: *towers}, {given: {forces.2.units: {armsman: 40}}}]
    - <<: *turn
      expect:
        provinces.aldmark-east.owner: kazrund
        provinces.aldmark-east.buildings: [fort, watch-tower, guard-tower]
        state.forces.0.units: {spearman: 1}
        factions.kazrund.regal-points: 2

- name: engines use Smite in the field, and Breach against walls, which fight though empty
  rule: rulings 10 and 17
  <<: *duel
  rolls: [1, 1]
  steps:
    - given: {forces.2.units: {spearman: 4, basic-cannon: 2}}
    - {<<: *turn, told: "2 × Smite 1 = 2"}
    - {by: kazrund, order: move, force: army-1, path: [aldmark-capital], given: {forces.0.at: aldmark-west}}
    - {<<: *turn, told: ["2 × Breach 10 = 20", Aldmark defended with a strength of 25., laid siege to Kingsmere]}

- name: in a tie the attacker goes back, and nobody loses or gains
  rule: rulings 14 and 15
  <<: *duel
  steps:
    - given: {forces.0.units: {armsman: 1}}
    - {<<: *turn, expect: {state.forces.2.at: kazrund-west, factions.aldmark.regal-points: 1, rolls-left: 1}}

- name: a winner never loses its last regiment, and a house rule changes its losses
  rule: ruling 14
  <<: *duel
  options: {<<: *options, winner-losses: 1}
  rolls: [6]
  steps:
    - given: {forces.0.units: {knight: 2}, forces.2.units: {armsman: 5}}
    - {<<: *turn, told: 6 on a d6, expect: {state.forces.0.units: {knight: 1}}}

- name: engines and the general fall with the last regiment
  rule: rulings 9 and 14
  <<: *duel
  steps:
    - given: {forces.0.units: {knight: 3}, forces.2.units: {spearman: 1, ballista: 1, basic-general: 1}}
    - {<<: *turn, expect: {state.forces.id=kazrund-army-1: null}}

- name: an army with nowhere to go is destroyed
  rule: ruling 15
  <<: *duel
  steps:
    - given: {forces.0.at: aldmark-port, forces.2.at: aldmark-port, forces.2.units: {armsman: 5}}
    - {<<: *turn, told: had no way out, expect: {state.forces.id=kazrund-army-1: null}}

- name: lone engines and generals capture nothing, and are overrun
  rule: ruling 31
  <<: *duel
  steps:
    - given: {forces.0.at: aldmark-capital, forces.2.units: {basic-cannon: 1, paladin: 1}}
    - {<<: *turn, expect: {provinces.aldmark-east.owner: aldmark}}
    - {<<: *march, path: [aldmark-east]}
    - {<<: *turn, told: was overrun, expect: {state.forces.id=kazrund-army-1: null, factions.aldmark.regal-points: 2}}

- name: a lone general stops a march that meets him, and is overrun
  rule: ruling 31, and the turn's third step
  <<: *game
  given: {<<: *war, forces.2.at: aldmark-east, forces.2.units: {paladin: 1}}
  steps:
    - {<<: *march, path: [aldmark-east, aldmark-port]}
    - {<<: *turn, expect: {state.forces.0.at: aldmark-east, state.forces.id=kazrund-army-1: null}}

- name: a force answers to the name that the site gives it
  rule: orders
  <<: *game
  rolls: [100]
  steps:
    - {by: aldmark, order: reorganise, from: 1st Army, units: {archer: 1}, army: army2}
    - {by: aldmark, order: move, force: The 2nd Army of Aldmark, path: [aldmark-east], warned: no force called}
    - {<<: *turn, expect: {state.forces.id=aldmark-army-2.at: aldmark-east}}
    - {by: aldmark, order: recruit, province: Kingsmere, type: spearman, army: Kingsmere}
    - {by: aldmark, order: upgrade, province: Larkfield, to: Town}
    - <<: *turn
      expect: {state.forces.0.units: {armsman: 2, spearman: 2}, provinces.aldmark-east.settlement: town}

- name: charge beats skirmish by 3 each way
  rule: ruling 18
  <<: *duel
  steps:
    - {by: aldmark, order: tactics, army: army-1, stance: skirmish}
    - {by: kazrund, order: tactics, army: army-1, stance: charge}
    - {<<: *turn, told: [Kazrund attacked with a strength of 4., Aldmark defended with a strength of 3.]}

- name: an army named by its place keeps its tactics on the march
  rule: ruling 18
  <<: *duel
  steps:
    - given: {forces.0.at: aldmark-capital}
    - {by: aldmark, orders: [{order: move, army: Kingsmere, to: Larkfield}, {order: tactics, army: Kingsmere, stance: brace}]}
    - {by: kazrund, order: tactics, army: army-1, stance: charge}
    - {<<: *turn, told: "Tactics: brace against charge: +3"}

- name: skirmish beats brace
  rule: ruling 18
  <<: *duel
  steps:
    - {by: aldmark, order: tactics, army: army-1, stance: skirmish}
    - {by: kazrund, order: tactics, army: army-1, stance: brace}
    - {<<: *turn, told: Aldmark defended with a strength of 9.}

- name: the umpire's verdict on a written plan replaces the stance
  rule: ruling 18
  <<: *duel
  steps:
    - {by: aldmark, order: tactics, army: army-1, stance: brace, plan: Hold the ford}
    - {by: kazrund, order: tactics, army: army-1, stance: charge}
    - {by: umpire, order: judge-plan, faction: aldmark, army: army-1, modifier: 7}
    - {<<: *turn, told: [Aldmark defended with a strength of 13., Hold the ford]}

- name: a house rule holds the battle until the plans are judged
  rule: ruling 18
  <<: *duel
  options: {<<: *options, plans: awaited}
  steps:
    - {by: aldmark, order: tactics, army: army-1, plan: Hold the ford}
    - {<<: *turn, expect: {waiting.0.who: [umpire], turn: 1}, offered: {umpire: judge-plan}}
    - {by: umpire, order: judge-plan, faction: aldmark, army: army-1, modifier: -2, told: defended with a strength of 4.}

- name: a reported battle takes its margin from the table
  rule: the turn, step 4
  <<: *duel
  options: {<<: *options, battles: reported}
  steps:
    - {<<: *turn, expect: {turn: 1}}
    - {by: kazrund, order: report, province: aldmark-east, refused: give exactly one}
    - {by: kazrund, order: report, province: aldmark-east, margin: 9}
    - {by: aldmark, order: confirm, province: aldmark-east}
    - expect: {turn: 2, provinces.aldmark-east.owner: kazrund, factions.aldmark.manpower-used: 2}

- name: a named victory against the odds is won by the least margin
  rule: the turn, step 4
  <<: *duel
  options: {<<: *options, battles: reported}
  steps:
    - *turn
    - {by: umpire, order: decide, province: aldmark-east, result: victory, winner: kazrund}
    - expect: {provinces.aldmark-east.owner: kazrund, factions.aldmark.manpower-used: 4}

- name: allies pool their units under the largest army's general and Military level
  rule: ruling 16
  <<: *duel
  steps:
    - given:
        relations.bonds.1: {kind: war, parties: [kazrund, gorrak]}
        relations.bonds.2: {kind: alliance, parties: [aldmark, gorrak]}
        nations.aldmark.research: {military: 9}
        nations.gorrak.research: {military: 2}
        forces.0.units: {spearman: 1, paladin: 1}
        forces.6: {id: gorrak-army-1, owner: gorrak, at: aldmark-east, units: {spearman: 2, basic-general: 1}}
    - {<<: *turn, told: Gorrak and Aldmark defended with a strength of 13.}

- name: an ally at peace stands aside
  rule: ruling 30
  <<: *duel
  steps:
    - given: {relations.bonds.1: {kind: alliance, parties: [aldmark, gorrak]}, forces.6.at: aldmark-east}
    - {<<: *turn, told: Aldmark defended with a strength of 6.}

- name: in another's land the earlier arrival defends, with no help from its buildings
  rule: rulings 11 and 16
  <<: *game
  given:
    relations.bonds:
      - {kind: war, parties: [kazrund, aldmark]}
      - {kind: access, parties: [gorrak, aldmark]}
      - {kind: access, parties: [gorrak, kazrund]}
    forces.0.at: gorrak-east
    forces.2.at: gorrak-capital
  steps:
    - {<<: *march, path: [gorrak-capital]}
    - {<<: *turn, told: Kazrund defended with a strength of 6., expect: {state.forces.0.at: gorrak-east}}

- name: a third side fights the survivor
  rule: ruling 16
  <<: *duel
  rolls: [2, 1, 1]
  steps:
    - given:
        relations.bonds.1: {kind: war, parties: [gorrak, aldmark]}
        relations.bonds.2: {kind: war, parties: [gorrak, kazrund]}
        forces.6: {id: gorrak-army-1, owner: gorrak, at: aldmark-east, units: {knight: 3}}
    - {<<: *turn, told: [Aldmark defeated Kazrund, Gorrak defeated Aldmark], expect: {provinces.aldmark-east.owner: gorrak}}

- name: an army moves two provinces, and enemy land stops it
  rule: II.II.1; the turn, step 3
  <<: *game
  given: {<<: *war, forces.0.at: aldmark-east}
  steps:
    - {<<: *march, path: [aldmark-port, aldmark-west, aldmark-heartland], refused: the most is 2}
    - {<<: *march, path: [kazrund-east], refused: there is no way}
    - {<<: *march, path: [kazrund-west, kazrund-heartland]}
    - {<<: *turn, expect: {state.forces.0.at: kazrund-west, provinces.kazrund-west.owner: aldmark}}

- name: of two enemies that would swap, the smaller stays
  rule: the turn, step 3
  <<: *duel
  steps:
    - given: {forces.2.at: kazrund-west}
    - [{<<: *march, path: [kazrund-west]}, {by: kazrund, order: move, force: army-1, path: [aldmark-east]}]
    - {<<: *turn, told: Aldmark defeated Kazrund in Tinker Fells, expect: {provinces.aldmark-east.owner: aldmark}}

- name: two Trebuchets and a Basic Cannon give a Castle 33%
  rule: worked case 8
  <<: *siege
  steps:
    - given: {provinces.aldmark-capital.buildings: [castle], forces.2.units: {spearman: 6, trebuchet: 2, basic-cannon: 1}}
    - {<<: *turn, rolls: [34], told: [held out, rolled 34 against 33%]}
    - {<<: *turn, rolls: [33], expect: {provinces.aldmark-capital.owner: kazrund, state.forces.id=aldmark-army-1: null}}

- name: surrender is at most 90%
  rule: ruling 17
  <<: *siege
  steps:
    - {<<: *turn, given: {forces.2.units.mortar: 3}, rolls: [91, 100], told: rolled 91 against 90%}

- name: house rules change the chance of surrender, which is never under its least
  rule: ruling 17
  <<: *siege
  options: {<<: *options, surrender-base: 10, surrender-per-level: 9, surrender-least: 4}
  steps:
    - {<<: *turn, rolls: [5], told: rolled 5 against 4%}

- name: a besieged province neither pays nor recruits, and its army cannot move
  rule: II.II.4, ruling 17
  <<: *siege
  steps:
    - {by: aldmark, order: recruit, province: aldmark-capital, type: spearman, warned: is besieged}
    - {<<: *march, path: [aldmark-west], warned: is besieged}
    - {<<: *turn, rolls: [100], told: "Taxes: +30", expect: {state.forces.0.at: aldmark-capital, factions.aldmark.manpower-used: 4}}

- name: a siege ends when the besiegers leave
  rule: ruling 27
  <<: *siege
  steps:
    - {by: kazrund, order: move, force: army-1, path: [aldmark-east]}
    - {<<: *turn, told: was lifted, expect: {provinces.aldmark-capital.besieged-by: null}}

- name: a sally has no walls or towers, and stays besieged if beaten
  rule: ruling 27
  <<: *siege
  steps:
    - {by: aldmark, order: assault, army: army-1, given: {provinces.aldmark-capital.buildings: [fort, watch-tower]}}
    - {<<: *turn, rolls: [1, 100], told: attacked with a strength of 6., expect: {state.forces.0.besieged: true, factions.aldmark.manpower-used: 3}}

- name: a relieving army is joined by the garrison
  rule: ruling 27
  <<: *siege
  steps:
    - given: {forces.9: {id: aldmark-army-2, owner: aldmark, at: aldmark-west, units: {rider: 2}}}
    - {by: aldmark, order: move, force: army-2, path: [aldmark-capital], rolls: [1]}
    - {<<: *turn, told: Aldmark attacked with a strength of 14., expect: {state.forces.2.at: aldmark-east, state.forces.0.besieged: false}}

- name: besiegers whose assault fails must retreat
  rule: ruling 17
  <<: *siege
  steps:
    - {by: kazrund, order: assault, army: army-1, rolls: [1]}
    - {<<: *turn, told: defended with a strength of 31., expect: {provinces.aldmark-capital.besieged-by: null}}

- name: an assault within the threshold leaves the siege as it was
  rule: ruling 17
  <<: *siege
  steps:
    - given: {forces.2.units: {spearman: 16}}
    - {by: kazrund, order: assault, army: army-1, rolls: [100]}
    - <<: *turn
      told: [with 32 against 31., could not carry the walls, held out]
      expect: {state.provinces.aldmark-capital.siege: {by: kazrund, since: 0}, state.forces.2.units: {spearman: 16}}

- name: passengers go with a transport that is disbanded for debt, and their owner is told
  rule: rulings 23 and 24
  <<: *convoy
  steps:
    - given: {forces.9.units: {brig: 18}, forces.0: {id: aldmark-army-1, owner: aldmark, at: aldmark-gulf, aboard: aldmark-fleet-1, units: {mangonel: 36}}}
    - {<<: *turn, told: and lost 2 Mangonels from aboard, expect: {state.forces.9.units: {brig: 17}}}

- name: embarking and landing each take an army's move, and a fleet sails two zones
  rule: ruling 23
  <<: *convoy
  steps:
    - [*embark, {by: aldmark, order: move, force: fleet-1, path: [deep, kazrund-gulf]}]
    - {by: aldmark, order: land, army: army-1, province: kazrund-port, refused: is not at sea}
    - {<<: *turn, expect: {state.forces.0.at: kazrund-gulf}}
    - {by: aldmark, order: land, army: army-1, province: kazrund-east, refused: not on the seaside}
    - {by: aldmark, order: land, army: army-1, province: kazrund-port}
    - {<<: *turn, expect: {provinces.kazrund-port.owner: aldmark}}

- name: capacity counts regiments and engines, but not the general
  rule: ruling 23
  <<: *convoy
  steps:
    - {<<: *embark, given: {forces.0.units.ballista: 1, forces.0.units.paladin: 1}, warned: "needs 5 berths, and 4 are free"}

- name: warships sink first, and passengers drown with their transports
  rule: II.II.5, ruling 23
  <<: *convoy
  steps:
    - given:
        forces.9.units.galley: 1
        forces.10: {id: kazrund-fleet-1, owner: kazrund, at: kazrund-gulf, units: {carrack: 2}}
    - [*embark, {by: kazrund, order: move, force: fleet-1, path: [aldmark-gulf], rolls: [1]}]
    - {<<: *turn, expect: {state.forces.9.units: {brig: 1}, state.forces.0.units: {archer: 1, spearman: 1}}}
