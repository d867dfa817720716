- done: &done {by: [florence, venice, papacy, milan], order: done}
  spring: &spring {year: 1500, season: spring, relations.bonds: [{kind: war, parties: [papacy, venice]}]}
  call: &call
    - {by: florence, order: call-patron}
    - *done
  three-sieges: &three-sieges
    - {by: florence, order: call-patron}
    - *done
    - given:
        armies.france: {owner: france, at: lucca, besieging: true}
        armies.vitelli: {owner: florence, at: bologna, besieging: true}
        armies.giacomini: {owner: florence, at: modena, besieging: true}
        units.florence-shot-1.post: giacomini
        sieges: {bologna: {florence: 1}}
    - *done
    - {by: florence, order: done, rolls: [6, 1, 1, 1, 1, 1,  6, 1, 1, 1, 1, 1, 1, 1, 1,  6, 1]}
  # France, sent by a king, attacks Milan's army in Novara. Milan is asked about bribing the Swiss.
  king: &king {year: 1500, season: spring, armies.sforza.at: novara}
  invasion: &invasion
    - {by: florence, order: done, rolls: [5]}
    - *done
    - {by: milan, order: done}
  again: &again
    - *done
    - {by: milan, order: done}
  beaten: &beaten {by: umpire, order: decide, battle: novara, result: victory, winner: milan, rolls: [20]}

- name: a called army appears at its base at full strength, and takes orders at once
  rule: great powers; ruling 7
  given: *spring
  steps:
    - {by: venice, order: call-patron, refused: has no patron}
    - {by: milan, order: march, army: france, path: [savoy], refused: no army of yours}
    - {by: florence, orders: [{order: call-patron}, {order: march, army: france, path: [savoy]}]}
    - {<<: *done, expect: {state.armies.france.at: savoy, state.units.france-swiss-2.strength: 16, state.units.#: 53}}
    - {by: florence, order: call-patron, refused: in the field already}

- name: rival callers draw lots
  rule: ruling 7
  given: {<<: *spring, patrons.florence: spain}
  steps:
    - {by: [florence, papacy], order: call-patron}
    - {<<: *done, rolls: [2], expect: {state.expeditions.spain.caller: papacy}}

- name: a patron may be dismissed, and returns at full strength
  rule: rulings 7 and 26
  given: *spring
  steps:
    - {by: florence, order: dismiss-patron, refused: none to dismiss}
    - *call
    - {given: {units.france-swiss-1.strength: 1}, by: florence, order: dismiss-patron}
    - {<<: *done, expect: {great-powers: [], state.armies.france: null}}
    - *call
    - expect: {state.units.france-swiss-1.strength: 16}

- name: a called army leaves after an idle season
  rule: ruling 26
  given: *spring
  steps:
    - *call
    - {<<: *done, expect: {great-powers: []}, told: after a season of idleness}

- name: it may idle in winter, and in quarters its losses are made up in full
  rule: great powers; ruling 26
  given: {<<: *spring, season: autumn}
  steps:
    - *call
    - {given: {armies.france.at: pisa, units.france-swiss-1.strength: 1, units.france-shot-1: (remove)}}
    - *done
    - {<<: *done, expect: {season: spring, state.units.france-swiss-1.strength: 16, state.units.france-shot-1.strength: 6}}

- name: outside quarters it gets nothing
  rule: great powers
  given: {<<: *spring, season: autumn}
  steps:
    - *call
    - {given: {armies.france.at: savoy, units.france-swiss-1.strength: 1}}
    - *done
    - {<<: *done, expect: {season: spring, state.units.france-swiss-1.strength: 1}}

- name: it leaves when its caller makes peace
  rule: ruling 7
  given: {<<: *spring, relations.bonds: [{kind: war, parties: [florence, venice]}]}
  steps:
    - *call
    - {by: florence, orders: [{order: treaty, state: venice, kind: peace}, {order: march, army: france, path: [savoy]}]}
    - {by: venice, order: treaty, state: florence, kind: peace}
    - {<<: *done, expect: {great-powers: []}, told: since Florence had made peace}

- name: of Bologna, Lucca and Modena, Florence keeps Modena
  rule: worked case 8; ruling 27
  given: *spring
  steps:
    - *three-sieges
    - expect:
        provinces.bologna.owner: france
        provinces.lucca.owner: france
        provinces.modena.owner: florence
        state.units.bologna-garrison: {owner: france, kind: shot, strength: 6, post: bologna, hired: false}
        factions.florence.score: 7

- name: by a house rule the share is rounded down
  rule: ruling 7
  options: {patron-share: down}
  given: *spring
  steps:
    - *three-sieges
    - expect: {provinces.bologna.owner: france, provinces.lucca.owner: florence, provinces.modena.owner: florence}

- name: an invasion takes over a called army
  rule: ruling 26
  given: *spring
  steps:
    - {by: papacy, order: draw-card, rolls: [5]}
    - *call
    - {by: florence, order: done, expect: {state.expeditions.france.caller: null, state.expeditions.france.conquer: [milan]}}
    - {by: florence, order: march, army: france, path: [savoy], refused: no army of yours}

- name: an army that is taken back to defend Naples gives up its caller's siege
  rule: ruling 26
  given: *spring
  steps:
    - {by: papacy, orders: [{order: draw-card}, {order: call-patron}], rolls: [1]}
    - *done
    - {given: {armies.spain: {owner: spain, at: padua, besieging: true}}, expect: {provinces.padua.owner: venice}}
    - {by: florence, order: done, expect: {state.expeditions.spain.caller: null, state.armies.spain.besieging: false}}

- name: the umpire plays an invader on the table, and two defeats impose a general peace
  rule: great powers; rulings 8 and 27
  given: *king
  steps:
    - *invasion
    - {expect: {waiting.0.who: [umpire, milan]}}
    - {<<: *beaten, expect: {great-powers: [france], state.armies.france.at: savoy}}
    - {by: venice, order: declare-war, state: florence}
    - *again
    - {<<: *beaten, rolls: [20, 40], told: a general peace was imposed, expect: {great-powers: [], state.relations.bonds: []}}
    - {by: florence, order: done}
    - {by: venice, order: declare-war, state: florence, refused: the general peace holds}
    - {<<: *done, rolls: [40]}
    - {by: florence, order: done}
    - {by: venice, order: declare-war, state: florence, expect: {season: winter}}

- name: a draw resets the count
  rule: ruling 8
  given: *king
  steps:
    - *invasion
    - *beaten
    - *again
    - {by: umpire, order: decide, battle: novara, result: draw, rolls: [20]}
    - *again
    - {<<: *beaten, expect: {great-powers: [france]}, not-told: general peace}

- name: by a house rule two defeats end the campaign
  rule: ruling 8
  options: {two-defeats: end}
  given: *king
  steps:
    - *invasion
    - *beaten
    - *again
    - {<<: *beaten, expect: {finished: true, winners: [milan]}}

- name: an invader besieges its goal, keeps it, and goes home
  rule: great powers; rulings 3 and 27
  given: {year: 1500, season: spring, armies.sforza.at: parma, units.milan-garrison-1: (remove), units.milan-garrison-2: (remove)}
  steps:
    - {by: florence, order: done, rolls: [5]}
    - {given: {armies.france.at: novara}}
    - {<<: *done, rolls: [6, 1, 1, 1, 1, 1, 1, 1, 1]}
    - {expect: {provinces.milan.owner: france, great-powers: [], state.relations.bonds: [], factions.milan.score: 7}, told: having won Milan}

- name: invaders leave when every state signs peace with every other
  rule: great powers; ruling 26
  given: {year: 1500, season: spring}
  steps:
    - {by: florence, order: done, rolls: [5]}
    - {by: [venice, papacy, milan], order: treaty, state: florence, kind: peace}
    - {by: [florence, papacy, milan], order: treaty, state: venice, kind: peace}
    - {by: [florence, venice, milan], order: treaty, state: papacy, kind: peace}
    - {by: [florence, venice, papacy], order: treaty, state: milan, kind: peace}
    - {<<: *done, rolls: [20], expect: {great-powers: []}, told: had all made peace}

- name: one missing signature keeps them
  rule: ruling 26
  given: {year: 1500, season: spring}
  steps:
    - {by: florence, order: done, rolls: [5]}
    - {by: [venice, papacy, milan], order: treaty, state: florence, kind: peace}
    - {by: [florence, papacy, milan], order: treaty, state: venice, kind: peace}
    - {by: [florence, venice, milan], order: treaty, state: papacy, kind: peace}
    - {by: [florence, venice], order: treaty, state: milan, kind: peace}
    - {<<: *done, rolls: [20], expect: {great-powers: [france], season: summer}}

- name: attacking a great power's land brings its army to retake it
  rule: ruling 27
  given: {<<: *spring, armies.vitelli.at: ancona}
  steps:
    - {by: florence, orders: [{order: declare-war, state: spain}, {order: march, army: vitelli, path: [abruzzo]}]}
    - *done
    - {by: florence, order: done, rolls: [6, 1, 1, 1, 1, 1, 1, 20], expect: {provinces.abruzzo.owner: florence, state.armies.spain.at: calabria}}
    - {by: florence, order: march, army: vitelli, path: [ancona]}
    - {<<: *done, rolls: [3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 20, 40]}
    - expect: {state.armies.spain.route: [calabria, naples, abruzzo], state.armies.spain.besieging: true}
    - {<<: *done, rolls: [3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    - expect: {provinces.abruzzo.owner: spain, great-powers: []}

- name: two great powers that meet are both the umpire's to play
  rule: ruling 27
  given: {year: 1500, season: spring}
  steps:
    - {by: florence, order: done, rolls: [1]}
    - {given: {armies.france.at: rome, armies.spain.at: naples}}
    - {<<: *done, expect: {waiting.0.who: [umpire]}}
    - {by: umpire, order: decide, battle: naples, result: victory, winner: Spain, rolls: [20], told: Spain defeated France}

- name: an invader follows its goal to a new owner
  rule: ruling 3
  given: {year: 1500, season: spring}
  steps:
    - {by: florence, order: done, rolls: [5]}
    - {by: umpire, order: grant, province: milan, to: papacy}
    - {<<: *done, rolls: [1, 1, 1, 1, 1, 1, 1, 1, 1, 20], told: France went to war with the Papacy}
    - expect: {state.relations.bonds.#: 1, state.armies.france.at: milan}

- name: a war on a great power that is never waged ends with the year
  given: {year: 1500, season: winter}
  steps:
    - {by: venice, order: declare-war, state: spain}
    - {<<: *done, expect: {great-powers: [], state.relations.bonds.#: 1}}
    - {<<: *done, told: petered out, expect: {state.relations.bonds: []}}

- name: a state that turns on the patron it called loses the army, and has its war
  rule: rulings 27 and 30
  given: *spring
  steps:
    - {by: papacy, order: call-patron}
    - *done
    - {by: papacy, orders: [{order: declare-war, state: spain}, {order: march, army: borgia, path: [naples]}]}
    - {<<: *done, told: betrayed by the Papacy, expect: {state.armies.spain: null, state.armies.borgia.besieging: true}}

- name: dismissing a patron does not undo another state's war on it
  rule: rulings 27 and 30
  given: {<<: *spring, armies.vitelli.at: ancona}
  steps:
    - {by: papacy, order: call-patron}
    - *done
    - {by: papacy, order: dismiss-patron}
    - {by: florence, orders: [{order: declare-war, state: spain}, {order: march, army: vitelli, path: [abruzzo]}]}
    - {<<: *done, expect: {state.armies.vitelli.besieging: true}}
