- map:
    factions: {red: {}, blue: {}}
    places: {ash: {owner: red}, elm: {}, oak: {owner: blue}}
  rulebook: |
    title: Triggers
    counters: {gold: {money: yes}}
    globals: {log: {holds: words}}

- name: a round's occasions come in order
  with: |
    phases: {dawn: {}, day: {orders: in-turn, first: highest me == red}}
    rounds: 1
    orders: {rest: {phase: day}}
    triggers:
      - {on: end, do: [add: {game.log: '"end"'}]}
      - {on: end of day, do: [add: {game.log: dusk}]}
      - {on: turn, do: [add: {game.log: me.name}]}
      - {on: day, do: [add: {game.log: day}]}
      - {on: end of dawn, do: [add: {game.log: sunrise}]}
      - {on: dawn, do: [add: {game.log: dawn}]}
      - {on: round, do: [add: {game.log: '"round"'}]}
      - {on: start, do: [add: {game.log: start}]}
  steps:
    - {by: [red, blue], order: done, expect: {globals.log: [start, round, dawn, sunrise, day, Red, Blue, dusk, end]}}

- name: each and if, in the order written, with the trigger as the ledger's reason
  with: |
    triggers:
      - {on: start, each: me in factions, do: [add: {me.gold: 3}]}
      - {on: start, each: me in factions, if: me != red, do: [set: {me.gold: 2 * me.gold}]}
  steps:
    - {works-out: {factions.gold: 3 and 6}, expect: {ledger.0.reason: Start}}

- name: capture fires on every change of owner after the start, whatever caused it
  rule: ruling 4
  with: |
    orders: {seize: {ask: {land: place}, do: [set: {land.owner: me}]}}
    triggers:
      - {on: start, do: [set: {elm.owner: red}]}
      - {on: capture, do: [say: "{place}: {loser} to {winner}."]}
  steps:
    - {by: red, order: seize, land: ash, not-told: ["Elm:", "Ash:"]}
    - {by: blue, order: seize, land: elm, told: "Elm: Red to Blue."}
    - {by: umpire, order: grant, province: oak, to: red, told: "Oak: Blue to Red."}
    - {apply: [set: {ash.owner: nobody}], told: "Ash: Red to nobody."}
    - {apply: [out: blue], told: "Elm: Blue to nobody."}

- name: ORDER given has me and the order's fields
  with: |
    orders: {scout: {ask: {land: place}, needs: {land != ash: "no"}}}
    triggers:
      - {on: scout given, do: [say: "{me} was seen in {land}."]}
  steps:
    - {by: blue, order: scout, land: ash, refused: "no", not-told: was seen}
    - {by: blue, order: scout, land: elm, told: Blue was seen in Elm.}

- name: every month is 00:00 on the 1st, and no week or date is missed
  rule: ruling 7
  with: |
    triggers:
      - {on: every month, do: [add: {red.gold: 1}]}
      - {on: every week, do: [add: {blue.gold: 1}]}
      - {on: 2027-03-20, do: [say: "It is {today.day}.", add: {game.log: once}]}
  steps:
    - {at: "2027-03-31 23:59", works-out: {factions.gold: 0 and 4}, told: It is 20.}
    - {at: "2027-04-01 00:00", works-out: {factions.gold: 1 and 4}}
    - {at: "2027-06-01 00:00", works-out: {factions.gold: 3 and 13}, expect: {globals.log: [once]}}

- name: triggers that fall on one day fire in the order written
  with: |
    triggers:
      - {on: every week, do: [add: {game.log: one}]}
      - {on: 2027-03-08, do: [add: {game.log: two}]}
      - {on: every week, do: [add: {game.log: three}]}
  steps:
    - {at: "2027-03-08 00:00", expect: {globals.log: [one, two, three]}}
