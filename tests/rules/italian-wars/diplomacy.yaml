- done: &done {by: [florence, venice, papacy, milan], order: done}
  spring: &spring {year: 1500, season: spring, relations.bonds: [{kind: war, parties: [papacy, venice]}], treasury.florence: 20, treasury.papacy: 8}
  ally: &ally
    - {by: florence, order: treaty, state: milan, kind: alliance}
    - {by: milan, order: treaty, state: florence, kind: alliance}
    - *done

- name: a treaty needs matching offers
  rule: orders
  given: *spring
  steps:
    - {by: florence, order: treaty, state: france, kind: peace, refused: not another state in play}
    - {by: florence, order: treaty, state: milan, kind: alliance}
    - {by: milan, order: treaty, state: florence, kind: access}
    - {<<: *done, expect: {state.relations.bonds.#: 1}, told: had no matching offer}
    - *ally
    - told: Florence and Milan signed an alliance

- name: a treaty binds until the season after it is cancelled
  rule: ruling 30
  given: *spring
  steps:
    - {by: florence, order: treaty, state: milan, kind: cancel, refused: no treaty with Milan}
    - *ally
    - {by: florence, order: treaty, state: milan, kind: cancel}
    - {by: florence, order: declare-war, state: milan, refused: a treaty binds you}
    - *done
    - {by: florence, order: declare-war, state: milan}
    - {<<: *done, told: Florence declared war on Milan}

- name: a treaty signed this season stops a war declared with it
  rule: turn
  given: *spring
  steps:
    - {by: florence, order: declare-war, state: milan}
    - *ally
    - not-told: declared war on Milan.

- name: war is declared and waged in one season, and peace keeps the conquests
  rule: ruling 30
  given: {<<: *spring, armies.vitelli.at: siena}
  steps:
    - {by: florence, orders: [{order: declare-war, state: papacy}, {order: march, army: vitelli, path: [viterbo]}]}
    - *done
    - {by: florence, order: done, rolls: [5, 1, 1, 1, 1, 1, 1, 20]}
    - {by: florence, order: treaty, state: papacy, kind: peace}
    - {by: papacy, order: treaty, state: florence, kind: peace}
    - {<<: *done, told: The war between Florence and the Papacy ended, expect: {provinces.viterbo.owner: florence}}

- name: two states may declare war on each other at once
  given: *spring
  steps:
    - {by: florence, order: declare-war, state: milan}
    - {by: milan, order: declare-war, state: florence}
    - {<<: *done, not-told: refused, expect: {state.relations.bonds.#: 2}}

- name: gold is given in halves, and may be spent in the same season
  given: *spring
  steps:
    - {by: florence, order: gift, state: milan, gold: 0.3, refused: "0.5"}
    - {by: florence, order: gift, state: milan, gold: 1.5}
    - {by: milan, order: plot, kind: spy, target: venice, gold: 1, warned: you have 0}
    - {<<: *done, rolls: [2], expect: {factions.florence.treasury: 18.5, factions.milan.treasury: 0.5}}

- name: a plot adds up its gold, is rolled for only when fed, and starts again after success
  rule: ruling 24
  given: *spring
  steps:
    - {by: florence, order: plot, kind: spy, target: Papal States, gold: 2}
    - {<<: *done, rolls: [5], expect: {state.schemes.0.gold: 2}, not-told: A spy brought}
    - {<<: *done, expect: {season: autumn}}
    - {by: florence, order: plot, kind: spy, target: papacy, gold: 1}
    - {by: papacy, order: plot, kind: poison, target: vitelli, gold: 1}
    - {<<: *done, rolls: [5, 2], expect: {state.schemes.#: 1, factions.florence.treasury: 17}}
    - told: ["Treasury: 7 gold", "Papacy heavy artillery 1: strength 4 of 4, with Borgia's army", "Plot: to poison Vitelli, 1 gold"]

- name: a failed 1 exposes a plot
  rule: ruling 24
  given: *spring
  steps:
    - {by: florence, order: plot, kind: assassination, target: borgia, gold: 6}
    - {<<: *done, rolls: [1], told: The plot of Florence to assassinate Borgia was exposed}

- name: a 1 that succeeds does not, and poison removes an engineer
  rule: ruling 24
  given: *spring
  steps:
    - {by: florence, order: plot, kind: poison, target: Da Vinci, gold: 7}
    - {<<: *done, rolls: [1], not-told: exposed, expect: {state.engineers.#: 0}}

- name: a commander is lost until winter, and his army cannot march
  rule: rulings 9 and 24
  options: {plot-needs: 5}
  given: {<<: *spring, season: summer, armies.sforza.at: mantua}
  steps:
    - {by: florence, order: plot, kind: assassination, target: sforza, gold: 1}
    - {by: milan, order: march, army: sforza, path: [cremona]}
    - {<<: *done, rolls: [4], expect: {state.armies.sforza.at: mantua}}
    - {by: milan, order: march, army: sforza, path: [cremona], refused: has no commander}
    - *done
    - {by: milan, order: march, army: sforza, path: [cremona], expect: {season: winter}}

- name: at home his troops become a garrison
  rule: rulings 9 and 24
  given: *spring
  steps:
    - {by: florence, order: plot, kind: poison, target: sforza, gold: 7}
    - {<<: *done, rolls: [4], expect: {state.armies.sforza: null, state.units.milan-pike-1.post: milan}}

- name: a marriage needs 12, and makes an adjacent independent a home region
  rule: ruling 24
  given: *spring
  steps:
    - {by: florence, order: plot, kind: marriage, target: savoy, gold: 1, refused: you cannot marry}
    - {by: florence, order: plot, kind: marriage, target: lucca, gold: 5}
    - {<<: *done, rolls: [6], expect: {provinces.lucca.owner: null}}
    - {by: florence, order: plot, kind: marriage, target: lucca, gold: 1}
    - {<<: *done, rolls: [6], expect: {provinces.lucca.owner: florence, provinces.lucca.occupied: false}}

- name: excommunication adds 1 to the risk in a whole state for four seasons
  rule: ruling 24
  given: *spring
  steps:
    - {by: florence, order: plot, kind: excommunication, target: milan, gold: 1, refused: only the Pope}
    - {by: papacy, order: plot, kind: excommunication, target: florence, gold: 7}
    - {<<: *done, rolls: [1, 1, 2, 2, 2, 2], expect: {provinces.arezzo.owner: null, provinces.pisa.rebellion-risk: 1}}
    - &calm {<<: *done, rolls: [2, 2, 2, 2]}
    - *calm
    - *calm
    - {<<: *done, expect: {season: spring, provinces.pisa.rebellion-risk: 0, rolls-left: 0}}

- name: a proposal needs 5 on a d6 and gold, and then the umpire enacts it
  rule: ruling 25
  given: *spring
  steps:
    - {by: florence, order: propose, text: Let Pisa build galleys, gold: 2}
    - {by: milan, order: propose, text: Let Como be a city}
    - {<<: *done, rolls: [3, 4], expect: {state.proposals.#: 1, factions.florence.treasury: 18, waiting.1.who: [umpire]}}
    - {by: florence, order: enact, proposal: 1, refused: the umpire's own}
    - {by: umpire, order: enact, proposal: 2, refused: is not waiting}
    - {by: umpire, order: enact, proposal: 1, expect: {state.proposals.0.status: enacted, waiting.#: 1}}

- name: a natural 1 fails, whatever the gold
  rule: ruling 25
  given: *spring
  steps:
    - {by: florence, order: propose, text: Let Florence win, gold: 20}
    - {<<: *done, rolls: [1], expect: {state.proposals: [], factions.florence.treasury: 0}}

- name: a house rule may vary the odds, and the umpire may strike a proposal out and refund it
  rule: ruling 25
  options: {proposal-needs: 3}
  given: *spring
  steps:
    - {by: florence, order: propose, text: Let Florence win, gold: 1}
    - {<<: *done, rolls: [2]}
    - {by: umpire, order: cancel, faction: florence, what: proposals, expect: {factions.florence.treasury: 20, waiting.#: 1}}

- name: the umpire adjusts gold and strength, and calls things off
  given: {<<: *spring, schemes: [{by: milan, kind: spy, target: venice, gold: 3}]}
  steps:
    - {by: umpire, order: adjust, faction: milan, treasury: 0.2, refused: counts in halves}
    - {by: umpire, order: adjust, faction: milan, treasury: 1.5, unit: milan-pike-1, strength: -2}
    - {by: umpire, order: cancel, faction: milan, what: plots}
    - {by: umpire, order: cancel, faction: venice, what: war, with: milan, refused: no such war}
    - {by: umpire, order: cancel, faction: venice, what: war, with: papacy}
    - {by: umpire, order: grant, province: tyrol, to: milan, refused: never changes hands}
    - expect: {factions.milan.treasury: 4.5, state.units.milan-pike-1.strength: 4, state.relations.bonds: []}

- name: an empty seat that is protected is neither attacked nor invaded
  settings: {vacant: protected, players: {florence: [{name: a player}], venice: [{name: another}]}}
  given: {year: 1500, season: spring, treasury.venice: 9}
  steps:
    - {by: florence, order: done, rolls: [5], told: Milan could not be attacked}
    - {by: venice, order: declare-war, state: milan, refused: until someone plays it}
    - {by: venice, order: plot, kind: poison, target: sforza, gold: 1, refused: you cannot poison}

- name: the umpire may vary what one state's next proposal needs
  rule: ruling 25
  given: *spring
  steps:
    - {by: umpire, order: set-odds, faction: france, needs: 3, refused: makes no proposals}
    - {by: umpire, order: set-odds, faction: florence, needs: 3}
    - {by: [florence, florence, milan], order: propose, text: Let Pisa build galleys}
    - {<<: *done, rolls: [3, 4, 4], told: [needing 3, needing 5], expect: {state.proposals.#: 1, state.odds: {}}}

- name: a marriage may name its region as the Italians do
  rule: ruling 24
  given: {<<: *spring, treasury.venice: 11}
  steps:
    - {by: venice, order: plot, kind: marriage, target: mantova, gold: 11}
    - {<<: *done, rolls: [1], expect: {provinces.mantua.owner: venice}}
