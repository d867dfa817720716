# With `sequence: merged` a season has one deadline. A d52 draws from the cards that are left: 1-4 are the aces, then
# kings, queens, jacks, tens and nines, and 40 is a blank. No card is drawn while Florence and Venice are at war.
- done: &done {by: [florence, venice, papacy, milan], order: done}
  merged: &merged {sequence: merged}
  peace: &peace {year: 1500, season: spring}
  war: &war {year: 1500, season: spring, turn.number: 2, relations.bonds: [{kind: war, parties: [florence, venice]}]}
  winter: &winter {<<: *war, season: winter, turn.number: 5}
  field: &field
    <<: *war
    relations.bonds: [{kind: war, parties: [milan, venice]}]
    armies.sforza.at: modena
    armies.pitigliano.at: ferrara
    treasury.milan: 3
    units.venice-swiss-1: {owner: venice, kind: swiss, strength: 16, post: pitigliano, hired: true}
    units.venice-landsknecht-1: {owner: venice, kind: landsknecht, strength: 12, post: pitigliano, hired: true}

- name: the first spring's card lies face up in the opening winter, and Florence may veto it there
  rule: event cards
  options: *merged
  rolls: [5, 8]
  steps:
    - {expect: {phase: winter-1499-taxes, state.cards.face-up: king of spades, great-powers: []}, offered: {florence: [veto]}}
    - {by: venice, order: veto, refused: only Florence}
    - {by: florence, order: veto, expect: {state.cards.face-up: queen of spades, great-powers: []}}
    - {by: florence, order: veto, refused: no card is face up}
    - {<<: *done, expect: {phase: spring-1500-orders, great-powers: [empire], state.cards.face-up: null}}

- name: a year at peace has four deadlines and three cards, none of them for the winter
  rule: ruling 1
  options: *merged
  given: *peace
  rolls: [40, 40, 40]
  steps:
    - {expect: {phase: spring-1500-orders, state.cards.drawn.#: 1}}
    - {<<: *done, expect: {phase: summer-1500-orders, state.cards.drawn.#: 2}}
    - {<<: *done, expect: {phase: autumn-1500-orders, state.cards.face-up: null}}
    - {<<: *done, expect: {phase: winter-1500-orders, state.cards.drawn.#: 3}}
    - {<<: *done, rolls: [40], expect: {phase: spring-1501-orders}}

- name: no card is drawn for a spring that will not be played
  options: {<<: *merged, last-year: 1500}
  given: {<<: *peace, season: winter}
  steps:
    - {expect: {phase: winter-1500-orders, card: null}}
    - {<<: *done, expect: {finished: true}}

- name: the Pope's card lies face up for the season after he draws it, even in war
  rule: event cards
  options: *merged
  given: *war
  steps:
    - {by: papacy, order: draw-card, rolls: [5]}
    - {<<: *done, expect: {season: summer, state.cards.face-up: king of spades, great-powers: []}, offered: {florence: [veto]}}
    - {<<: *done, expect: {season: autumn, great-powers: [france]}}

- name: the conclave's votes go in with the orders
  rule: worked case 9
  options: *merged
  given: {<<: *war, cards.face-up: nine of spades, treasury.florence: 3}
  steps:
    - {by: papacy, order: vote, power: spain}
    - {by: florence, order: vote, power: france, gold: 1}
    - {<<: *done, expect: {phase: summer-1500-orders, factions.papacy.patron: france, factions.florence.treasury: 2}}
    - {by: papacy, order: vote, power: spain, refused: no conclave is sitting}

- name: only the Pope calls a crusade, and only in the season of the jack
  rule: event cards
  options: *merged
  given: {<<: *war, cards.face-up: jack of spades}
  rolls: [6]
  steps:
    - {by: venice, order: crusade, refused: only the Pope, offered: {papacy: [crusade]}}
    - *done
    - {by: papacy, order: crusade, refused: when a jack has just been played}

- name: a crusade that is called with the orders stops that season's attack on Venice
  rule: event cards
  options: *merged
  given: {<<: *war, cards.face-up: jack of spades}
  rolls: [6]
  steps:
    - {by: florence, order: march, army: vitelli, path: [romagna, ferrara, padua]}
    - {by: papacy, order: crusade}
    - {<<: *done, expect: {state.armies.vitelli.at: ferrara}}

- name: after a revolution Florence chooses its patron with its orders, and may call him at once
  rule: event cards
  options: *merged
  given: {<<: *war, cards.face-up: ten of spades}
  steps:
    - {by: milan, order: choose-patron, power: spain, refused: only Florence}
    - {by: florence, orders: [{order: choose-patron, power: spain}, {order: call-patron}]}
    - {<<: *done, expect: {factions.florence.patron: spain, great-powers: [spain]}}

- name: a Florence that does not choose gets its patron by lot
  rule: ruling 5
  options: *merged
  given: {<<: *war, cards.face-up: ten of spades}
  steps:
    - {<<: *done, rolls: [1], expect: {factions.florence.patron: empire, season: summer}}

- name: a bribe for a region's garrison goes in with the march on it
  rule: intelligence; ruling 17
  options: *merged
  given: {<<: *war, treasury.milan: 2}
  steps:
    - {by: milan, order: march, army: sforza, path: [cremona, parma, modena], besiege: true}
    - {by: milan, order: bribe, unit: Modena, gold: 2, told: will bribe the garrison of Modena}
    - {<<: *done, rolls: [2, 3, 1, 1, 1, 1, 1, 1], expect: {provinces.modena.owner: milan, factions.milan.treasury: 0}}

- name: a bribe for an army goes to its strongest mercenary, and the next to whoever is then strongest
  rule: intelligence
  options: *merged
  given: *field
  steps:
    - {by: venice, order: march, army: pitigliano, path: [modena]}
    - {by: milan, orders: [{order: bribe, unit: pitigliano, gold: 2}, {order: bribe, unit: pitigliano, gold: 1}]}
    - {<<: *done, rolls: [2, 2], expect: {phase: spring-1500-battles, state.bribes: {venice-swiss-1: 2, venice-landsknecht-1: 1}}}

- name: any mercenary may still be named
  rule: intelligence
  options: *merged
  given: *field
  steps:
    - {by: venice, order: march, army: pitigliano, path: [modena]}
    - {by: milan, order: bribe, unit: venice-landsknecht-1, gold: 1}
    - {<<: *done, rolls: [2], told: "Venice landsknecht 1: −4 morale"}

- name: a bribe for troops that do not come to fight costs nothing
  options: *merged
  given: *field
  steps:
    - {by: milan, orders: [{order: bribe, unit: pitigliano, gold: 1}, {order: bribe, unit: venice-swiss-7, gold: 1}]}
    - {<<: *done, told: found no taker, expect: {season: summer, factions.milan.treasury: 3}}

- name: a bribe needs a foreign target
  options: *merged
  given: *field
  steps:
    - {by: milan, order: bribe, unit: sforza, gold: 1, refused: name another's army}
    - {by: milan, order: bribe, unit: milan-pike-1, gold: 1, refused: name another's army}
    - {by: milan, order: bribe, unit: pitiglano, gold: 1, refused: pitigliano}

- name: in the separate sequence neither bribes nor taxes go in with the orders
  given: {<<: *winter, treasury.milan: 2}
  steps:
    - {by: milan, order: bribe, unit: modena-garrison, gold: 2, refused: a phase of their own}
    - {by: milan, order: tax, region: como, rate: double, refused: wait for the winter's taxes}
    - {by: milan, order: hire, type: pike, place: milan, refused: wait for the winter's taxes, closed: {milan: [bribe, tax, hire]}}

- name: tax and hiring wait for the winter
  rule: ruling 11
  options: *merged
  given: *war
  steps:
    - {by: milan, order: tax, region: como, rate: double, refused: wait for the winter's orders}
    - {by: milan, order: hire, type: pike, place: milan, refused: wait for the winter's orders}
    - {by: milan, order: hire, type: pike, place: milan, for-phase: taxes, refused: no phase to come}

- name: an army marches into quarters and hires there, out of that winter's taxes
  rule: raising armies; taxation
  options: *merged
  given: {<<: *winter, armies.pitigliano.at: ferrara}
  steps:
    - {by: venice, order: hire, type: pike, place: padua, army: pitigliano, warned: unless he marches there}
    - {by: venice, order: march, army: pitigliano, path: [padua]}
    - {by: venice, order: hire, type: swiss, place: padua, army: pitigliano}
    - {by: venice, order: tax, region: verona, rate: double}
    - <<: *done
      expect:
        phase: spring-1501-orders
        state.units.venice-swiss-1.post: pitigliano
        state.units.venice-pike-3.post: pitigliano
        state.unrest: {verona: 2}
        factions.venice.treasury: 8  # 11, less 1 for Padua, with 2 more from Verona, less 4 for the troops

- name: the winter's hiring waits for its battles, and nobody else sees it meanwhile
  rule: turn
  options: {<<: *merged, fog: true}
  given: {<<: *field, season: winter}
  steps:
    - {by: venice, orders: [{order: march, army: pitigliano, path: [modena]}, {order: hire, type: shot, place: venice}]}
    - {<<: *done, expect: {phase: winter-1500-battles, state.units.venice-shot-2: null}}
    - {seen-by: venice, expect: {state.accounts.#: 1}}
    - {seen-by: milan, expect: {state.accounts.#: 0}}
    - {by: umpire, order: decide, battle: modena, result: draw, expect: {year: 1501, state.units.venice-shot-2.post: venice}}

- name: hiring may be sent ahead for the winter's orders
  options: *merged
  given: {<<: *war, season: autumn, turn.number: 4}
  steps:
    - {by: papacy, order: hire, type: swiss, place: rome, for-phase: winter-1500-orders}
    - *done
    - {<<: *done, expect: {state.units.papacy-swiss-1.post: rome, factions.papacy.treasury: 1}}
