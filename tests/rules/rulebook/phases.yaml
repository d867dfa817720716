- map:
    factions: {red: {gold: 3}, blue: {gold: 1}, green: {gold: 2}}
    places: {ash: {}, elm: {}}
  rulebook: |
    title: Phases
    counters: {gold: 0, glory: 0}
    globals: {log: {holds: words}}
    phases:
      act: {orders: together, first: lowest me.gold}
    orders:
      earn:
        phase: act
        do: [add: {me.gold: 5}]
      claim:
        phase: act
        ask: {land: place}
        needs: {land.owner == nobody: it is taken}
        cost: {gold: 1}
        limit: 2
        do: [set: {land.owner: me}]

- name: at-once orders take effect as they come, and the phase closes when all are done
  with: |
    phases: {act: at-once}
  steps:
    - {by: green, order: earn, works-out: {green.gold: 7, phase: act}}
    - {by: [red, blue], order: done, expect: {waiting.0.who: [green]}}
    - {by: green, order: done, works-out: {round: 2}}

- name: together orders are held, and checked again as they are carried out by `first`
  steps:
    - {by: [red, blue], order: claim, land: ash, expect: {provinces.ash.owner: null}}
    - {by: [red, blue, green], order: done, told: it is taken}
    - works-out: {ash.owner: Blue, factions.gold: "3, 0 and 2"}

- name: together orders go in the order in which the rulebook lists them
  steps:
    - apply: [set: {me.gold: 0}]
    - {by: red, orders: [{order: claim, land: ash}, order: earn]}
    - {by: [red, blue, green], order: done, works-out: {ash.owner: Red, me.gold: 4}}

- name: without `first` they go by lot
  with: |
    phases: {act: together}
  steps:
    - {by: [red, blue], order: claim, land: ash}
    - {rolls: [2, 1], by: [red, blue, green], order: done, works-out: {ash.owner: Blue}}

- name: waiting orders count towards a limit until they are withdrawn
  steps:
    - {by: red, orders: [{order: claim, land: ash}, {order: claim, land: ash}], closed: {red: claim}}
    - {by: red, order: claim, land: elm, refused: withdraw one}
    - {by: red, order: clear}
    - {by: red, orders: [{order: claim, land: ash}, order: earn]}
    - {by: red, order: withdraw, what: earn}
    - {by: [red, blue, green], order: done, works-out: {me.places: Ash, me.gold: 2}}

- name: in turn, `first` is worked out once, and each has one turn that ends with done
  rule: ruling 2
  with: |
    phases:
      act:
        orders: in-turn
        first: lowest me.gold
        each-turn: [add: {me.glory: 1}]
  steps:
    - {by: red, order: earn, refused: it is not your move, works-out: {factions.glory: "0, 1 and 0"}}
    - apply: [set: {me.gold: 0}]
    - {by: blue, orders: [order: earn, order: earn], expect: {waiting.0.who: [blue]}}
    - {by: blue, order: done, expect: {waiting.0.who: [green]}}
    - {by: green, order: done, expect: {waiting.0.who: [red]}, works-out: {round: 1, factions.glory: "1, 1 and 1"}}
    - {by: red, order: done, expect: {waiting.0.who: [red]}, works-out: {round: 2}}

- name: ties for `first` go by lot
  rule: ruling 2
  with: |
    phases: {act: {orders: in-turn, first: highest me.gold > 1}}
  rolls: [2]
  steps:
    - expect: {waiting.0.who: [green]}
    - {by: green, order: done, expect: {waiting.0.who: [red]}}
    - {by: red, order: done, expect: {waiting.0.who: [blue]}}

- name: a faction that goes out loses its turn
  with: |
    phases: {act: {orders: in-turn, first: lowest me.gold}}
  steps:
    - {apply: [out: blue], expect: {waiting.0.who: [green]}}

- name: who says who takes part, as a test or as a list
  with: |
    phases:
      act: {orders: at-once, who: me.gold > 1}
      more: {orders: at-once, who: "[blue]"}
    orders: {earn: {phase: [act, more]}}
  steps:
    - {by: blue, order: earn, refused: it is not your move, expect: {waiting.0.who: [red, green]}}
    - {by: [red, green], order: done, expect: {waiting.0.who: [blue]}}

- name: when skips a phase, with its triggers
  with: |
    phases:
      winter: {when: round % 2 == 0}
      act: at-once
    triggers:
      - {on: winter, do: [add: {game.log: snow}]}
      - {on: end of winter, do: [add: {game.log: thaw}]}
  steps:
    - expect: {globals.log: []}
    - {by: [red, blue, green], order: done, expect: {globals.log: [snow, thaw]}}

- name: an order is taken only in its phases
  with: |
    phases: {act: at-once, rest: together}
    orders:
      earn: {phase: act}
      nap: {phase: rest}
      wave: {phase: any, do: [add: {me.glory: 1}]}
  steps:
    - {by: red, order: nap, refused: not an order of this phase, closed: {red: nap}, offered: {red: [earn, wave]}}
    - {by: [red, blue, green], order: done}
    - {by: red, order: wave, works-out: {me.glory: 1}, closed: {red: earn}}

- name: a phase lasts its days, and silence is for whoever sent nothing
  with: |
    phases:
      act:
        orders: together
        first: lowest me.gold
        days: 2
        silence: [add: {me.glory: 1}]
  steps:
    - {by: red, order: earn}
    - {by: blue, order: done}
    - {at: "2027-03-03 23:58", works-out: {round: 1}}
    - {at: "2027-03-03 23:59", works-out: {round: 2, factions.glory: "0, 0 and 1", me.gold: 8}}

- name: the game ends after its last round
  with: |
    phases: {act: at-once}
    rounds: 2
  steps:
    - {by: green, order: claim, land: ash}
    - {by: [red, blue, green], order: done, expect: {finished: false}}
    - {by: [red, blue, green], order: done, expect: {finished: true, winners: [green]}}

- name: a round that asks nothing of anyone still takes time
  with: |
    phases: {act: {orders: at-once, who: me.gold > 9}}
  steps:
    - {wait: 1, works-out: {round: 2}}
    - {wait: 7, works-out: {round: 3}}

- name: an order that is short of money still counts towards its limit
  steps:
    - {by: blue, orders: [{order: claim, land: ash}, {order: claim, land: elm}]}
    - apply: [set: {blue.gold: 0}]
    - {by: blue, order: claim, land: elm, refused: the limit is 2}

- name: the waiting orders of a faction that goes out, or that follow the end, come to nothing
  with: |
    orders:
      purge: {phase: act, do: [out: red]}
      earn: {phase: act, do: [add: {me.gold: 5}]}
      win: {phase: act, do: [end: me]}
      claim: {phase: act, do: [set: {ash.owner: me}]}
  steps:
    - {by: red, order: earn}
    - {by: green, orders: [order: claim, order: win, order: earn, order: purge]}
    - {by: [red, blue, green], order: done, expect: {winners: [green], provinces.ash.owner: null}}
    - expect: {factions.red.counters.gold: 3, factions.green.counters.gold: 7}

- name: a pause holds a phase and the work that takes days
  with: |
    orders: {earn: {phase: any, takes: 2, do: [add: {me.gold: 5}]}}
  steps:
    - {by: red, order: earn}
    - {by: umpire, order: pause}
    - {wait: 10, by: umpire, order: resume, works-out: {round: 1, me.gold: 3}}
    - {wait: 3, works-out: {round: 1, me.gold: 8}}

- name: "`who` may name a team"
  with: |
    teams: {North: [red, green]}
    phases: {act: {orders: at-once, who: north}}
  steps:
    - expect: {waiting.0.who: [red, green]}

- name: "`who` may name a faction in quotes"
  with: |
    phases: {act: {orders: at-once, who: '"blue"'}}
  steps:
    - expect: {waiting.0.who: [blue]}

- name: a phase with a year in its name is no date
  with: |
    phases: {spring 1914: {}, act: {orders: at-once}}
    triggers: [{on: spring 1914, each: me in factions, do: [set: {me.gold: 77}]}]
  steps:
    - works-out: {me.gold: 77}
