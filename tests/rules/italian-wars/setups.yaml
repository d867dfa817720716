# The options that the set-ups use, besides the sequence, and the standing orders.
- done: &done {by: [florence, venice, papacy, milan], order: done}
  others: &others {by: [florence, venice, papacy], order: done}
  war: &war {year: 1500, season: spring, relations.bonds: [{kind: war, parties: [milan, venice]}]}
  winter: &winter {<<: *war, season: winter}
  field: &field {<<: *war, armies.sforza.at: modena, armies.pitigliano.at: ferrara}
  meet: &meet
    - {by: venice, order: march, army: pitigliano, path: [modena]}
    - *done
  ones: &ones [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]

- name: guns that an option adds are main units, which cost nothing and are replaced
  rule: raising armies
  options: {florence-guns: 1, milan-guns: 3}
  given: {<<: *winter, units.milan-heavy-artillery-3: (remove)}
  steps:
    - expect: {state.units.florence-heavy-artillery-1.post: vitelli, state.units.florence-heavy-artillery-2: null, state.units.venice-heavy-artillery-1: null}
    - *done
    - {<<: *done, expect: {state.units.milan-heavy-artillery-3.post: milan, factions.milan.treasury: 5}}  # 6, less Da Vinci's pay

- name: a capital has the walls that the option gives, while its own state holds it
  options: {capital-walls: 8}
  given: {<<: *war, armies.sforza.at: friuli}
  steps:
    - {by: venice, order: march, army: pitigliano, path: [padua]}
    - {by: milan, order: march, army: sforza, path: [venice]}
    - *done
    - {by: milan, order: done, rolls: *ones, told: "Walls: -8"}

- name: a captured capital has walls of 3, so that it can be won back
  options: {capital-walls: 8}
  given: {<<: *war, armies.sforza.at: como}
  steps:
    - {by: umpire, order: grant, province: milan, to: venice}
    - {by: milan, order: march, army: sforza, path: [milan]}
    - *done
    - {by: milan, order: done, rolls: *ones, told: "Walls: -3"}

- name: the dice fight a skirmish, in which one side has no more units than the option says
  options: {skirmish-units: 5}
  given: {<<: *field, units.venice-pike-1.post: venice}
  rolls: *ones
  steps:
    - *meet
    - {told: The dice were cast, expect: {season: summer}}

- name: a battle between larger armies is for the table
  options: {skirmish-units: 5, unplayed-battles: dice}
  given: *field
  steps:
    - *meet
    - {not-told: The dice were cast, expect: {phase: spring-1500-battles}}

- name: by an option the dice fight a battle between two great powers that nobody has called
  options: {unplayed-battles: dice}
  given: {year: 1500, season: spring}
  rolls: [1]
  steps:
    - {by: florence, order: done}
    - {given: {armies.france.at: rome}}
    - {<<: *done, rolls: *ones, told: The dice were cast for the battle in Naples}

- name: a state that always pays upkeep is not awaited in winter
  given: {<<: *winter, units.milan-swiss-1: {owner: milan, kind: swiss, strength: 16, post: sforza, hired: true}}
  steps:
    - {by: milan, order: standing, do: pay-upkeep}
    - {<<: *done, expect: {phase: winter-1500-taxes, waiting.0.who: [florence, venice, papacy]}}
    - {<<: *others, expect: {factions.milan.treasury: 3, state.units.milan-swiss-1.strength: 16}}  # 6, less 2 and Da Vinci's 1

- name: troops that are hired together are read back in the plural
  steps:
    - {by: venice, order: hire, type: heavy-artillery, count: 2, place: venice, army: pitigliano, told: "hire 2 units of heavy artillery in Venice, for Pitigliano."}

- name: a Florence that lets every card stand is not asked
  given: *winter
  steps:
    - {by: florence, order: standing, do: never-veto, given: {relations.bonds: []}}
    - *done
    - {<<: *done, rolls: [5], expect: {phase: spring-1501-orders, great-powers: [france]}}

- name: a besieger that never bribes is not asked
  given: *war
  steps:
    - {by: milan, orders: [{order: standing, do: never-bribe}, {order: march, army: sforza, path: [cremona, parma, modena], besiege: true}]}
    - {<<: *done, rolls: *ones, expect: {phase: summer-1500-orders}}

- name: standing orders tax Genoa and take an army into quarters
  rule: taxation
  options: {sequence: merged}
  given: {<<: *winter, armies.sforza.at: modena}
  steps:
    - {by: milan, orders: [{order: standing, do: tax-conquests}, {order: standing, do: winter-quarters}]}
    - <<: *done
      expect: {state.armies.sforza.at: parma, state.unrest: {genoa: 1}, factions.milan.treasury: 6}  # 6 and 2, less Parma and Da Vinci

- name: a declaration of war ends a pass until attacked
  options: {sequence: merged}
  given: *war
  steps:
    - {by: papacy, order: standing, do: pass, until: attacked}
    - {by: [florence, venice, milan], order: done, expect: {season: summer, waiting.0.who: [florence, venice, milan]}}
    - {by: florence, order: declare-war, state: papacy}
    - {by: [florence, venice, milan], order: done, expect: {season: autumn, waiting.0.who: [florence, venice, papacy, milan]}}
