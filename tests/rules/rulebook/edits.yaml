- map:
    factions: {red: {}, blue: {}}
    places: {ash: {owner: red, pieces: [army]}, elm: {}}
  rulebook: |
    title: Edits
    numbers: {wage: 1}
    counters: {gold: {start: 10, money: yes}, glory: 0}
    pieces: {army: {}}
    phases: {act: together, rest: at-once}
    orders:
      work: {phase: act, do: [add: {me.gold: wage}]}
      nap: {phase: rest}
      plot:
        phase: any
        takes: 2
        do: [battle: {attacker: me, defender: blue}]
      ponder:
        phase: any
        do: [question: {to: me, says: "Well?", ask: {mood: [war, peace]}}]

- name: an edit applies from then on, to waiting orders too
  steps:
    - at: "2027-03-01 11:00"
    - {by: red, order: work}
    - {edit: "numbers: {wage: 5}\n", told: The umpire changed the rules.}
    - {by: [red, blue], order: done, works-out: {me.gold: 15}}

- name: a section with nothing in it is told as added
  steps:
    - at: "2027-03-01 11:00"
    - {edit: "battles: {}\n", told: added, not-told: new order}

- name: a new counter gets its start, a dropped one is forgotten, and the rest keep their values within their bounds
  steps:
    - at: "2027-03-01 11:00"
    - apply: [add: {me.glory: 4}]
    - edit: |
        counters: {gold: {start: 99, money: yes}, glory: {most: 3}, fame: 2}
        marks: {wall: 1}
      expect: {factions.red.counters: {gold: 10, glory: 3, fame: 2}, provinces.elm.marks.wall: 1}
    - edit: "counters: {gold: {money: yes}}\n"
    - {edit: "counters: {gold: {money: yes}, glory: 1}\n", works-out: {me.glory: 1}}

- name: a new phase, order and trigger are played
  steps:
    - at: "2027-03-01 11:00"
    - edit: |
        phases: {act: together, feast: at-once}
        orders:
          work: {phase: act}
          toast: {phase: feast, do: [add: {me.glory: 1}]}
        triggers: [{on: every week, do: [add: {red.glory: 10}]}]
    - {by: [red, blue], order: done}
    - {by: red, order: toast}
    - {wait: 7, works-out: {me.glory: 11}}

- name: what cannot be carried over is refused whole
  steps:
    - at: "2027-03-01 11:00"
    - edit: |
        numbers: {wage: 5}
        phases: {rest: at-once}
        orders: {nap: {phase: rest}}
      refused: the phase act is open
      works-out: {wage: 1}
    - {edit: "counters: {gold: 10}\n", refused: "`gold` is money"}
    - {edit: "counters: {gold: {money: yes}, glory: {secret: yes}}\n", refused: first secret}
    - {edit: "counters: {gold: {money: yes}, glory: {holds: word}}\n", refused: cannot change what it holds}
    - {edit: "pieces: {fleet: {}, army: {}}\n"}
    - edit: &bare |
        orders: {work: {phase: act}, nap: {phase: rest}}
    - edit: |
        orders: {work: {phase: act, ask: {land: place}}, nap: {phase: rest}}
      refused: may be waiting

- name: an open battle or question keeps its fields
  steps:
    - at: "2027-03-01 11:00"
    - {by: red, order: ponder}
    - {edit: *bare, refused: a question is open}
    - apply: [battle: {attacker: red, defender: blue}]
    - {edit: "battles: {results: {rout: []}}\n", refused: a battle is open}
    - {edit: "battles: {results: {victory: [add: {winner.glory: 2}], draw: [], rout: []}}\n"}
    - {by: umpire, order: decide, result: victory, winner: red, works-out: {me.glory: 2}}

- name: effects that were put off cannot draw up a battle in a game that no longer has any
  steps:
    - at: "2027-03-01 11:00"
    - {by: red, order: plot}
    - edit: |
        orders:
          work: {phase: act}
          nap: {phase: rest}
    - {wait: 3, goes-wrong: "do: [battle", expect: {state.battles: []}}

- name: any edit that is made before the start sets the game up afresh
  steps:
    - {by: red, order: work}
    - edit: |
        counters: {silver: {start: 7, money: yes, secret: yes}, glory: 4}
        phases: {}
        orders: {work: {do: [add: {me.silver: wage}]}}
        triggers: [{on: start, do: [add: {red.glory: 1}]}]
      told: set up afresh
      expect: {factions.red.counters: {silver: 7, glory: 5}, balances.gold.red: 0, phase: null, state.pieces.#: 1}
    - {by: red, order: work, expect: {factions.red.treasury: 8}}
