- map:
    factions: {red: {}, blue: {gold: 40, creed: moon}}
    places:
      ash: {owner: red, castle: 1, mine: 1}
      elm: {owner: blue, castle: 2, mine: 1}
      oak: {}
  rulebook: |
    title: Counters
    counters:
      gold: {start: 100, money: yes}
      grain: {start: 5, money: yes, most: 8}
      glory: {start: 1, most: 5}
      morale: {least: -2}
      wealth: {is: me.gold + 10 * count(me.places)}
      liege: {holds: faction}
      seat: {holds: place}
      creed: {holds: word, start: sun}
      foes: {holds: factions}
      relics: {holds: words}
    marks:
      castle: {sign: fort, most: 2}
      mine: {captured: lost}
      rumour: {sign: none}
    globals: {year: 1066}

- name: they begin at their start, unless the map has a trait of that name
  steps:
    - expect:
        factions.red.counters:
          {gold: 100, grain: 5, glory: 1, morale: 0, wealth: 110, liege: null, seat: null, creed: sun, foes: [], relics: []}
        factions.red.treasury: 100
        factions.red.score: 1
        factions.blue.treasury: 40
        factions.blue.counters.creed: moon
        provinces.elm.marks: {castle: 2, mine: 1, rumour: 0}
        provinces.elm.owner: blue
        globals: {year: 1066}

- name: a start or a bound may use what is written after it
  with: |
    counters:
      troops: {start: 9, most: me.room}
      room: {is: me.barracks + sum(me.places.castle)}
      barracks: 3
      guards: count(me.pieces)
    pieces: {army: {}}
  map:
    factions: {red: {}}
    places: {ash: {owner: red, castle: 2, pieces: [army, army]}}
  steps:
    - expect: {factions.red.counters: {troops: 5, room: 5, barracks: 3, guards: 2}}

- name: bounds clamp
  steps:
    - apply: [add: {me.glory: 9, me.morale: -9, me.grain: 9, ash.castle: 9}, take: {me.gold: 101}]
      works-out: {me.glory: 5, me.morale: -2, me.grain: 8, ash.castle: 2, me.gold: 0}
    - apply: [set: {me.glory: -1}]
      works-out: {me.glory: 0}

- name: a fraction is rounded down when it is stored
  steps:
    - apply: [set: {me.glory: 7 / 2, me.morale: -1 / 2}, add: {me.gold: 5 / 2}]
      works-out: {me.glory: 3, me.morale: -1, me.gold: 102}

- name: the keys of one effect act in the order written
  rule: ruling 1
  steps:
    - apply: [set: {me.morale: 3, me.glory: me.morale + 1, game.year: me.glory}]
      works-out: {game.year: 4}

- name: a change reaches every item of a list, and nobody takes none
  steps:
    - apply: [add: {factions.glory: 1, oak.owner.gold: 5}, set: {me.places.rumour: 2}]
      works-out: {factions.glory: 2 and 2, places.rumour: "2, 0 and 0"}

- name: a bare counter is me's or the game's, unless `of` says whose
  steps:
    - apply: [add: {glory: 1, year: 1}, add: {of: blue, glory: 3}]
      works-out: {me.glory: 2, blue.glory: 4, game.year: 1067}

- name: a counter holds a faction, a place or a word
  steps:
    - apply: [set: {me.liege: blue, me.seat: ash, me.creed: stars}]
      works-out: {me.liege.gold: 40, me.seat.castle: 1, me.creed == "stars": "yes"}
    - apply: [set: {me.liege: nobody}]
      expect: {factions.red.counters.liege: null}

- name: a list holds a faction once, and a word as often as it was added
  steps:
    - apply: [add: {me.foes: blue, me.relics: sword}, add: {me.foes: factions, me.relics: sword}, add: {me.relics: cup}]
      expect: {factions.red.counters.foes: [blue, red], factions.red.counters.relics: [sword, sword, cup]}
    - apply: [take: {me.foes: me, me.relics: sword}]
      expect: {factions.red.counters.foes: [blue], factions.red.counters.relics: [sword, cup]}
    - apply: [set: {me.relics: []}]
      expect: {factions.red.counters.relics: []}

- name: pay moves as much as there is, and nobody is the bank
  steps:
    - apply: [pay: {from: blue, to: me, gold: 50, glory: 3}]
      works-out: {factions.gold: 140 and 0, factions.glory: 2 and 0}
      expect: {ledger.-1.amount: "40", ledger.-1.payer: blue, ledger.-1.payee: red}
    - apply: [pay: {from: me, to: oak.owner, gold: 15}]
      expect: {factions.red.treasury: 125, ledger.-1.payee: bank}
    - apply: [pay: {from: nobody, to: blue, gold: 7}, pay: {from: me, to: blue, gold: -5}]
      works-out: {factions.gold: 125 and 7}

- name: a payment to oneself changes nothing
  steps:
    - {apply: [pay: {from: me, to: me, gold: 50}], expect: {factions.red.treasury: 100, ledger.#: 4}}

- name: changes tell themselves
  steps:
    - apply: [add: {me.glory: 2, me.gold: -5}, set: {oak.owner: me}]
      told: ["Red gained 2 glory, and lost 5 gold.", Red took Oak.]

- name: a quiet counter is left out of the chronicle and the standings
  with: |
    counters: {tally: {quiet: yes}}
  steps:
    - apply: [add: {me.tally: 2}]
      not-told: gained
      expect: {factions.red.tally: null, factions.red.counters.tally: 2}

- name: a mark is kept or lost when its place changes hands
  steps:
    - {by: umpire, order: grant, province: elm, to: red, expect: {provinces.elm.marks: {castle: 2, mine: 0, rumour: 0}}}
    - {by: umpire, order: grant, province: ash, to: red, expect: {provinces.ash.marks.mine: 1}}

- name: a mark is drawn with its sign, its initial, or not at all
  with: |
    marks:
      castle: {sign: fort}
      dragon: {}
      rumour: {sign: none}
  steps:
    - apply: [set: {oak.dragon: 1, oak.rumour: 1}]
      expect: {view.markers.#: 3, view.markers.kind=castle.glyph: fort, view.markers.kind=dragon.glyph: initial}

- name: adjust keeps within bounds, and money goes through the ledger
  steps:
    - {by: umpire, order: adjust, faction: red, treasury: -30, glory: 9, grain: 1}
    - {works-out: {me.gold: 70, me.glory: 5, me.grain: 6}, expect: {balances.gold.red: 70, balances.grain.red: 6}}

- name: a counter that resets goes back to its start as a round begins
  with: |
    counters:
      moves: {start: 2, resets: round}
      glory: {}
      foes: {holds: factions, resets: round}
    marks: {raided: {resets: round}}
    phases: {act: at-once}
    orders: {rest: {phase: act}}
  steps:
    - apply: [add: {me.moves: 3, me.glory: 1, me.foes: blue, ash.raided: 1}]
    - {by: [red, blue], order: done}
    - works-out: {round: 2, me.moves: 2, me.glory: 1, count(me.foes): 0, ash.raided: 0}

- name: a mark of which there can be only one is told as one
  with: |
    marks: {abbey: {most: 1}}
  steps:
    - {apply: [add: {oak.abbey: 1}], told: Oak gained an abbey.}

- name: a list may start with words, and keeps no more than its most
  with: |
    counters: {relics: {holds: words, most: 3, start: '["sword", "cup"]'}}
  steps:
    - {apply: [add: {me.relics: ring}, add: {me.relics: crown}], expect: {factions.red.counters.relics: [sword, cup, ring]}}
