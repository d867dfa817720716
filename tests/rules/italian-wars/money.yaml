# A case opens in the winter before 1500, which has only taxes and hiring. `&winter` moves it to that of 1500.
- done: &done {by: [florence, venice, papacy, milan], order: done}
  winter: &winter {year: 1500, season: winter}
  swiss: &swiss {owner: florence, kind: swiss, strength: 16, post: vitelli, hired: true}

- name: play opens with empty treasuries and one step of taxing and hiring
  rule: turn
  steps:
    - expect: {phase: winter-1499-taxes, factions.venice.treasury: 0, waiting.0.who: [florence, venice, papacy, milan]}
      offered: {milan: [tax, hire]}
    - {by: milan, order: march, army: sforza, path: [como], refused: not an order of this phase}

- name: each state starts in its capital with its main army, and the rest as the set-up lists
  rule: setup
  steps:
    - expect:
        factions.florence.score: 6
        factions.venice.score: 7
        factions.papacy.score: 5
        factions.milan.score: 8
        factions.florence.patron: france
        factions.venice.patron: null
        factions.papacy.patron: spain
        factions.milan.patron: empire
        factions.venice.fleets: 2
        factions.milan.fleets: 1
        provinces.apulia.owner: spain
        provinces.genoa.occupied: true
        state.armies.borgia.at: rome
        state.units.papacy-heavy-artillery-1.hired: false
        state.units.venice-garrison-2.post: venice
        state.units.naples-garrison.kind: shot
        state.units.#: 45  # four armies of six, eight garrisons, the Pope's guns and twelve shot
        state.engineers.da-vinci.bonus: 2

- name: the opening incomes, with no upkeep even for Da Vinci
  rule: worked case 1
  steps:
    - *done
    - expect: {factions.florence.treasury: 8, factions.venice.treasury: 11, factions.papacy.treasury: 4, factions.milan.treasury: 6}

- name: Milan doubles everything, Genoa included
  rule: worked case 1; ruling 22
  steps:
    - by: milan
      orders:
        - {order: tax, region: novara, rate: double}
        - {order: tax, region: como, rate: double}
        - {order: tax, region: pavia, rate: double}
        - {order: tax, region: cremona, rate: double}
        - {order: tax, region: parma, rate: double}
        - {order: tax, region: piacenza, rate: double}
        - {order: tax, region: genoa, rate: double}
    - *done
    - expect: {factions.milan.treasury: 16, provinces.como.rebellion-risk: 2, provinces.genoa.rebellion-risk: 3}

- name: taxing Genoa at all risks rebellion, and a region may be let off
  rule: taxation; rulings 21 and 22
  steps:
    - {by: milan, orders: [{order: tax, region: genoa, rate: normal}, {order: tax, region: como, rate: none}]}
    - *done
    - expect: {factions.milan.treasury: 7, provinces.genoa.rebellion-risk: 1, provinces.pavia.rebellion-risk: 0}

- name: a capital pays no gold, and another's region cannot be taxed
  rule: ruling 21
  steps:
    - {by: milan, order: tax, region: milan, rate: double, refused: pays no gold}
    - {by: milan, order: tax, region: verona, rate: normal, refused: is not yours}

- name: a captured capital pays its captor 2
  rule: ruling 28
  steps:
    - {by: umpire, order: grant, province: rome, to: florence}
    - {by: florence, order: tax, region: rome, rate: double, refused: no more than 2}
    - *done
    - expect: {factions.florence.treasury: 10, provinces.rome.rebellion-risk: 0}

- name: a region that even its owner's army entered pays nothing, and doubling it still risks rebellion
  rule: ruling 21
  given: *winter
  steps:
    - {by: florence, order: march, army: vitelli, path: [siena]}
    - *done
    - {by: florence, order: tax, region: siena, rate: double, warned: pays nothing}
    - *done
    - expect: {factions.florence.treasury: 6, provinces.siena.rebellion-risk: 2, provinces.siena.ravaged: false}

- name: by a house rule an owner's army does no harm
  rule: ruling 21
  options: {own-armies-spoil-tax: false}
  given: *winter
  steps:
    - {by: florence, order: march, army: vitelli, path: [siena]}
    - *done
    - *done
    - expect: {factions.florence.treasury: 8}

- name: Swiss, a Landsknecht, artillery and an engineer cost 7, and 4.5 the next winter
  rule: worked case 2
  steps:
    - by: venice
      orders:
        - {order: hire, type: swiss, place: venice}
        - {order: hire, type: landsknecht, place: venice}
        - {order: hire, type: heavy artillery, place: verona}
        - {order: hire, type: engineer, place: venice, army: pitigliano}
    - *done
    - expect: {factions.venice.treasury: 4, state.units.venice-heavy-artillery-1.post: verona, state.engineers.venice-engineer-1.post: pitigliano}
    - {given: {season: winter}}
    - *done
    - *done
    - expect: {factions.venice.treasury: 10.5}  # 4 + 11 - 4.5

- name: an engineer hired for a commander with no army is said to join the garrison
  rule: ruling 9
  steps:
    - {by: venice, order: hire, type: engineer, place: verona, army: gritti, warned: engineers alone make no army}
    - {by: venice, order: hire, type: pike, place: verona, army: gritti}
    - {by: venice, order: hire, type: engineer, place: verona, army: gritti}
    - *done
    - expect: {state.engineers.venice-engineer-1.post: verona, state.engineers.venice-engineer-2.post: gritti}
      told: hired Engineer 1 for the garrison of Verona

- name: hiring beyond the winter's income warns, and then is refused at no cost
  rule: ruling 11
  steps:
    - {by: papacy, order: hire, type: swiss, place: rome}
    - {by: papacy, order: hire, type: men-at-arms, place: rome, warned: leave you 1}
    - *done
    - expect: {factions.papacy.treasury: 1, state.units.papacy-men-at-arms-3: null}

- name: troops are hired only in one's own unbesieged regions, twelve to an army
  rule: rulings 9 and 11
  given: {relations.bonds: [{kind: war, parties: [milan, venice]}], armies.sforza: {owner: milan, at: brescia, besieging: true}}
  steps:
    - {by: venice, order: hire, type: pike, place: brescia, refused: not an unbesieged region of yours}
    - {by: venice, order: hire, type: pike, place: mantua, refused: not an unbesieged region of yours}
    - {by: venice, order: hire, type: pike, place: padua, army: pitigliano, refused: cannot take troops in Padua}
    - {by: venice, order: hire, type: pike, place: venice, army: pitigliano, count: 7, warned: would have 13 units}

- name: there is no hiring in summer
  rule: ruling 11
  given: &summer {year: 1500, season: summer, treasury.milan: 5, relations.bonds: [{kind: war, parties: [papacy, venice]}]}
  steps:
    - {by: milan, order: hire, type: pike, place: milan, refused: wait for the winter, closed: {milan: hire}}

- name: by a house rule there is
  rule: ruling 11
  options: {hiring: any-season}
  given: *summer
  steps:
    - {by: milan, order: hire, type: pike, place: milan}
    - *done
    - expect: {factions.milan.treasury: 4, state.units.milan-pike-3.hired: true}

- name: in quarters, paid Swiss regain half their losses and main units all
  rule: worked case 4
  given: {<<: *winter, units.florence-swiss-1: {<<: *swiss, strength: 9}, units.florence-men-at-arms-1.strength: 5}
  steps:
    - *done
    - *done
    - expect: {state.units.florence-swiss-1.strength: 13, state.units.florence-men-at-arms-1.strength: 12, factions.florence.treasury: 6}

- name: on neutral land hired units disband unpaid, and main units regain nothing
  rule: ruling 10
  given: {<<: *winter, units.florence-swiss-1: *swiss, units.florence-pike-1.strength: 2, armies.vitelli.at: lucca}
  steps:
    - *done
    - *done
    - expect: {state.units.florence-swiss-1: null, state.units.florence-pike-1.strength: 2, factions.florence.treasury: 8}

- name: an ally's region gives quarters, and so does a patron's
  rule: rulings 10 and 30
  given:
    <<: *winter
    units.florence-swiss-1: *swiss
    units.papacy-pike-1.strength: 1
    armies.vitelli.at: genoa
    armies.borgia.at: naples
    relations.bonds: [{kind: alliance, parties: [florence, milan]}]
  steps:
    - *done
    - *done
    - expect: {state.units.florence-swiss-1.strength: 16, state.units.papacy-pike-1.strength: 6}

- name: upkeep is paid in unit order, and the unpaid leave
  rule: turn; rulings 10 and 19
  given:
    <<: *winter
    ravaged: [como, cremona, novara]
    units.milan-landsknecht-1: {owner: milan, kind: landsknecht, strength: 12, post: sforza, hired: true}
    units.milan-swiss-1: &milanese {owner: milan, kind: swiss, strength: 16, post: sforza, hired: true}
    units.milan-swiss-2: *milanese
  steps:
    - *done
    - *done
    - expect: {factions.milan.treasury: 0, state.units.milan-swiss-1.strength: 16, state.units.milan-swiss-2: null, state.engineers.#: 0}
      told: Da Vinci left the service of Milan

- name: a hired unit may be disbanded before it is paid, but not a main unit
  given: {<<: *winter, units.florence-swiss-1: *swiss}
  steps:
    - *done
    - {by: florence, order: disband, unit: florence-pike-1, refused: Pike 1 is a main unit}
    - {by: florence, order: disband, unit: milan-pike-1, refused: you have no unit}
    - {by: florence, order: disband, unit: florence-swiss-1}
    - *done
    - expect: {factions.florence.treasury: 8, state.units.florence-swiss-1: null}

- name: destroyed main units and garrisons return at the capital
  rule: rulings 10 and 28
  given: {<<: *winter, armies.vitelli.at: pisa, units.florence-pike-1: (remove), units.florence-garrison-2: (remove)}
  steps:
    - *done
    - {by: florence, order: hire, type: pike, place: pisa}
    - *done
    - expect: {state.units.florence-pike-1.post: florence, state.units.florence-garrison-2.strength: 6, state.units.florence-pike-3.hired: true}

- name: without its capital a state plays on, with no main replacements
  rule: ruling 28
  given:
    <<: *winter
    armies.vitelli.at: pisa
    units.florence-pike-1: (remove)
    units.florence-pike-2.strength: 3
    units.florence-swiss-1: {<<: *swiss, strength: 9}
  steps:
    - {by: umpire, order: grant, province: florence, to: none}
    - *done
    - *done
    - expect: {state.units.florence-pike-1: null, state.units.florence-pike-2.strength: 3, state.units.florence-swiss-1.strength: 13}

- name: a campaign may change the troop list
  settings: {tables: {troops: {swiss: {price: 2}}}}
  steps:
    - {by: venice, order: hire, type: swiss, place: venice}
    - *done
    - expect: {factions.venice.treasury: 7}
