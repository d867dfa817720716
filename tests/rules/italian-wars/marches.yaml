# A war between players keeps the cards out of a case. A d20 of 20 keeps a trespassed region quiet.
- done: &done {by: [florence, venice, papacy, milan], order: done}
  war: &war {year: 1500, season: spring, relations.bonds: [{kind: war, parties: [milan, venice]}]}

- name: an army marches three regions, through neutrals too
  rule: ruling 9
  given: *war
  steps:
    - {by: florence, order: march, army: vitelli, path: [romagna, ferrara, mantua, modena], refused: the most is 3}
    - {by: florence, order: march, army: vitelli, path: [bologna], refused: no way from Florence to Bologna}
    - {by: florence, order: march, army: sforza, path: [como], refused: no army of yours}
    - {by: florence, order: march, army: Vitelli, path: [florence, siena, viterbo, rome]}
    - {<<: *done, rolls: [20], expect: {state.armies.vitelli.at: rome, state.armies.vitelli.stance: engage, season: summer}}

- name: in winter it marches one
  rule: ruling 9
  given: {<<: *war, season: winter}
  steps:
    - {by: florence, order: march, army: vitelli, path: [siena, viterbo], refused: the most is 1}

- name: an army may be named by its region, and the last order for it stands
  given: *war
  steps:
    - {by: papacy, order: march, army: borgia, path: [ostia]}
    - {by: papacy, order: march, army: rome, path: [viterbo]}
    - {<<: *done, expect: {state.armies.borgia.at: viterbo}}

- name: enemy land stops a march
  rule: ruling 9
  given: *war
  steps:
    - {by: milan, order: march, army: sforza, path: [bergamo, brescia], besiege: false, warned: will stop in Bergamo}
    - {<<: *done, rolls: [20], expect: {state.armies.sforza.at: bergamo, state.armies.sforza.besieging: false}}

- name: enemies who meet on the road both stop
  rule: ruling 9
  given: {<<: *war, armies.sforza.at: parma, armies.pitigliano.at: ferrara}
  steps:
    - {by: milan, order: march, army: sforza, path: [modena, lucca]}
    - {by: venice, order: march, army: pitigliano, path: [modena, bologna]}
    - {<<: *done, expect: {state.armies.sforza.at: modena, state.armies.pitigliano.at: modena, state.battles.#: 1}}

- name: when enemies swap the weaker stays, and holds
  rule: turn; ruling 13
  given: {<<: *war, armies.sforza.at: modena, armies.pitigliano.at: ferrara, units.milan-pike-1.strength: 5}
  steps:
    - {by: milan, order: march, army: sforza, path: [ferrara], stance: attack}
    - {by: venice, order: march, army: pitigliano, path: [modena]}
    - {<<: *done, expect: {state.armies.sforza.stance: hold, state.battles.0.province: modena, state.battles.0.attacker: venice}}

- name: movers cannot hold, and those who stand can do nothing else
  rule: ruling 13
  given: *war
  steps:
    - {by: milan, order: march, army: sforza, path: [como], stance: hold, refused: cannot hold}
    - {by: milan, order: march, army: sforza, stance: attack, warned: stands still holds}

- name: a second commander takes units and marches in the same season
  rule: ruling 9
  given: *war
  steps:
    - {by: milan, order: reorganise, units: [milan-pike-1, milan-garrison-1, da-vinci], commander: visconti}
    - {by: milan, order: march, army: visconti, path: [como]}
    - {by: milan, order: march, army: sanseverino, path: [pavia], warned: only if you also send `reorganise`}
    - *done
    - expect: {state.armies.visconti.at: como, state.engineers.da-vinci.post: visconti, state.armies.sanseverino: null}
      told: never mustered

- name: units with no commander are a garrison, in their own land only
  rule: ruling 9
  given: {<<: *war, armies.vitelli.at: lucca, armies.sforza.at: como}
  steps:
    - {by: florence, order: reorganise, units: florence-pike-1, commander: garrison, refused: not yours to garrison}
    - {by: milan, order: reorganise, units: [milan-pike-1, milan-garrison-1], commander: sforza, refused: are in Como and Milan}
    - {by: milan, order: reorganise, units: [milan-garrison-1], commander: borgia, refused: not a commander who can serve you}
    - {by: milan, order: reorganise, units: [milan-pike-1], garrison: true}
    - {<<: *done, expect: {state.units.milan-pike-1.post: como}}

- name: an army has twelve units at most
  rule: ruling 9
  given: {treasury.venice: 10}
  rolls: [40]
  steps:
    - {by: venice, order: hire, type: pike, place: venice, army: pitigliano, count: 6}
    - *done
    - {by: florence, order: done}
    - {by: venice, order: reorganise, units: venice-garrison-1, commander: pitigliano, warned: the most is 12}
    - {<<: *done, rolls: [40], expect: {state.units.venice-garrison-1.post: venice}}

- name: unsupplied in summer, fresh pike rolling 4 fall to 2
  rule: worked case 5
  given: &cut-off
    year: 1500
    season: summer
    relations.bonds: [{kind: war, parties: [milan, florence]}]
    armies.sforza.at: arezzo
    owners.perugia: florence
  steps:
    - {<<: *done, rolls: [4, 1, 2, 4, 6, 3]}
    - expect: {state.units.milan-pike-1.strength: 2, state.units.milan-pike-2: null, state.units.milan-men-at-arms-1.strength: 11, rolls-left: 0}

- name: in winter, hired Landsknechts rolling 3 and 5 fall to 4, and then disband
  rule: worked case 5
  given:
    <<: *cut-off
    season: winter
    units.milan-landsknecht-1: {owner: milan, kind: landsknecht, strength: 12, post: sforza, hired: true}
  steps:
    - {<<: *done, rolls: [3, 5, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], expect: {state.units.milan-landsknecht-1.strength: 4}}
    - {<<: *done, expect: {state.units.milan-landsknecht-1: null, state.units.milan-pike-1.strength: 4}}

- name: an army in an enemy region is fed through neutrals, and by sea
  rule: ruling 20
  given: &coast {year: 1500, season: summer, relations.bonds: [{kind: war, parties: [milan, florence]}], armies.sforza.at: piombino}
  steps:
    - {<<: *done, expect: {season: autumn}, not-told: Cut off}

- name: a sea with only enemy fleets carries no supply
  rule: ruling 20
  given: &blockade
    <<: *coast
    relations.bonds: [{kind: war, parties: [milan, florence]}, {kind: war, parties: [milan, venice]}]
    fleets.grimani.at: tyrrhenian
  steps:
    - {<<: *done, rolls: [1, 1, 1, 1, 1, 1], told: "Cut off from supply, Sforza's army"}

- name: a friendly fleet that holds its own keeps the sea open
  rule: rulings 20 and 23
  given: {<<: *blockade, fleets.doria.at: tyrrhenian}
  steps:
    - {<<: *done, rolls: [4, 3], expect: {season: autumn, state.fleets.doria.at: tyrrhenian}, told: no result, not-told: Cut off}

- name: an enemy army in the capital cuts every line
  rule: ruling 20
  given: {<<: *war, armies.sforza.at: como, armies.pitigliano.at: milan}
  steps:
    - {<<: *done, rolls: [1, 1, 1, 1, 1, 1], told: "Cut off from supply, Sforza's army"}

- name: with the capital lost any own region will do
  rule: ruling 20
  given: {<<: *war, armies.sforza.at: como, units.milan-garrison-1: (remove), units.milan-garrison-2: (remove), owners.milan: venice}
  steps:
    - {<<: *done, expect: {season: summer}, not-told: Cut off}

- name: a fleet sails two seas and lands an army
  rule: ruling 23
  given: *war
  steps:
    - {by: venice, order: sail, fleet: grimani, path: [adriatic, ionian, tyrrhenian], refused: the most is 2}
    - {by: venice, order: sail, fleet: doria, path: [ligurian], refused: no fleet of yours}
    - {by: venice, order: sail, fleet: grimani, path: [adriatic], army: pitigliano, landing: pisa, refused: needs a coast on the Adriatic}
    - {by: milan, order: sail, fleet: doria, path: [ligurian], army: sforza, landing: pisa, refused: not an army of yours on a coast}
    - {by: venice, order: sail, fleet: grimani, path: [adriatic, ionian], army: pitigliano, landing: apulia}
    - {<<: *done, rolls: [20], expect: {state.fleets.grimani.at: ionian, state.armies.pitigliano.at: apulia}, told: landed in Apulia}

- name: a fleet puts into a port of its own
  given: {<<: *war, fleets.grimani.at: ionian}
  steps:
    - {by: venice, order: sail, fleet: grimani, path: [adriatic], landing: ancona, refused: a port of yours}
    - {by: venice, order: sail, fleet: grimani, path: [adriatic], landing: venice}
    - {<<: *done, expect: {state.fleets.grimani.at: venice}}

- name: Venetian fleets count double, and the beaten go home until spring with their passengers
  rule: ruling 23
  given: {<<: *war, season: autumn, armies.sforza.at: genoa, fleets.grimani.at: tyrrhenian, fleets.pesaro.at: tyrrhenian}
  steps:
    - {by: milan, order: sail, fleet: doria, path: [ligurian, tyrrhenian], army: sforza, landing: ostia}
    - {<<: *done, rolls: [6, 4], told: ["rolled 6 + 1 for fleets = 7", "2 for Venetian seamanship = 8"]}
    - expect: {state.fleets.doria.at: genoa, state.armies.sforza.at: genoa}
    - {by: milan, order: sail, fleet: doria, path: [ligurian], refused: until spring}
    - *done
    - *done
    - {by: milan, order: sail, fleet: doria, path: [ligurian], expect: {season: spring}}

- name: a tie at sea changes nothing, so the landing goes on
  rule: ruling 23
  given: {<<: *war, armies.sforza.at: genoa, fleets.grimani.at: tyrrhenian}
  steps:
    - {by: milan, order: sail, fleet: doria, path: [ligurian, tyrrhenian], army: sforza, landing: ostia}
    - {<<: *done, rolls: [4, 3, 20], expect: {state.fleets.doria.at: tyrrhenian, state.armies.sforza.at: ostia}}

- name: Genoa's fleet follows its owner
  rule: setup
  steps:
    - {by: umpire, order: grant, province: genoa, to: florence, expect: {factions.florence.fleets: 1, factions.milan.fleets: 0}}
