- done: &done {by: [florence, venice, papacy, milan], order: done}
  fog: &fog {fog: true}
  spring: &spring {year: 1500, season: spring, relations.bonds: [{kind: war, parties: [milan, venice]}], treasury.florence: 20}

- name: treasuries and rosters are their owner's alone, but armies are on the map
  rule: secrets
  options: *fog
  given: *spring
  steps:
    - {seen-by: florence, expect: {factions.florence.treasury: 20, state.units.florence-pike-1.strength: 6, state.units.milan-pike-1: null}}
    - seen-by: public
      expect: {factions.florence.treasury: null, state.units.florence-pike-1: null, state.armies.sforza.at: milan, state.engineers.da-vinci.post: ""}

- name: hiring and income are told only to the state
  rule: secrets
  options: *fog
  steps:
    - {by: venice, order: hire, type: swiss, place: venice}
    - *done
    - {seen-by: venice, told: [hired Swiss 1, collected 11 gold]}
    - {seen-by: milan, not-told: [swiss, Swiss, collected 11]}

- name: rosters are shown for a battle, and hidden again after it
  rule: secrets
  options: *fog
  given: {<<: *spring, armies.sforza.at: modena, armies.pitigliano.at: ferrara}
  steps:
    - {by: venice, order: march, army: pitigliano, path: [modena], seen-by: public, not-told: Modena}
    - {<<: *done, seen-by: public, expect: {state.units.milan-pike-1.strength: 6, state.units.milan-garrison-1: null}}
    - {by: umpire, order: decide, battle: modena, result: draw, seen-by: public, expect: {state.units.milan-pike-1: null}}

- name: a besieger sees the garrison, and nobody else does
  rule: secrets; ruling 17
  options: *fog
  given: {<<: *spring, units.venice-garrison-1.post: bergamo}
  steps:
    - {by: milan, order: march, army: sforza, path: [bergamo]}
    - {<<: *done, seen-by: milan, expect: {state.units.venice-garrison-1.strength: 6, state.units.venice-garrison-2: null}}
    - {seen-by: florence, expect: {state.units.venice-garrison-1: null, waiting.0.who: [milan]}}

- name: a secret treaty is known only to its parties
  rule: secrets
  options: *fog
  given: *spring
  steps:
    - {by: florence, order: treaty, state: papacy, kind: alliance, secret: true}
    - {by: papacy, order: treaty, state: florence, kind: alliance}
    - {<<: *done, seen-by: papacy, told: an alliance in secret, expect: {state.relations.bonds.#: 2}}
    - {seen-by: milan, not-told: alliance, expect: {state.relations.bonds.#: 1}}

- name: a spy's report and a gift go only to those concerned
  rule: secrets
  options: *fog
  given: *spring
  steps:
    - {by: florence, orders: [{order: plot, kind: spy, target: venice, gold: 7}, {order: gift, state: papacy, gold: 3}]}
    - {<<: *done, seen-by: florence, told: "Venice pike 1: strength 6"}
    - {seen-by: papacy, told: gave the Papacy 3 gold, not-told: spy}
    - {seen-by: venice, not-told: [spy, gave]}

- name: a letter reaches its addressee and the umpire, and an announcement everyone
  rule: running the campaign
  options: *fog
  steps:
    - {by: florence, orders: [{order: letter, to: milan, text: Meet me in Lucca}, {order: announce, text: We love peace}]}
    - {told: Meet me in Lucca}
    - {seen-by: milan, told: Meet me in Lucca}
    - {seen-by: venice, told: We love peace, not-told: [Meet me, wrote]}

- name: the length of the menace and the rebellion rolls are the umpire's alone
  rule: secrets
  options: *fog
  given: {<<: *spring, menace: {seasons: 5}, unrest: {genoa: 1}}
  steps:
    - {<<: *done, told: against a risk of 1, expect: {state.menace.seasons: 4}}
    - {seen-by: milan, not-told: against a risk, expect: {ottoman-menace: true, state.menace.seasons: 0}}
