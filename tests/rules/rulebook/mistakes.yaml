# A mistake met in play never stops the game. `game.zero` is 0, which `check` cannot know.
- map:
    factions: {red: {}, blue: {}}
    places: {ash: {owner: red}, elm: {}}
  rulebook: |
    title: Mistakes
    counters: {gold: {start: 777, money: yes}, glory: 0}
    globals: {zero: 0}
    procedures:
      again: [{if: me.gold > 0, then: [use: again]}]
    orders:
      share:
        cost: {gold: 5}
        limit: {most: 1, per: game}
        do:
          - set: {elm.owner: me}
          - later: {days: 1, do: [add: {me.glory: 1}]}
          - add: {me.glory: d6}
          - add: {me.glory: me.gold / game.zero}
      toil:
        do:
          - {repeat: 10 ** 9, do: [add: {me.gold: 1}]}
      recur:
        do: [add: {me.glory: 1}, use: again]
      seize:
        do: [set: {elm.owner: me}]
      guess:
        needs:
          1 / game.zero: never

- name: the order has no effect, its dice are spent, and the tray names the line and no values
  steps:
    - rolls: [3, 4]
      by: red
      order: share
      goes-wrong: me.gold / game.zero
      not-told: ["777", "772", took Elm]
      expect:
        rolls-left: 1
        factions.red.counters: {gold: 777, glory: 0}
        provinces.elm.owner: null
        state.rules.later: []
        state.rules.jobs.0.text: "rules.yaml:14: the order `share` had no effect, since it divides by 0."
        step: 2
    - apply: [set: {game.zero: 772}]
    - {by: red, order: share, works-out: {me.glory: 5}}

- name: a runaway loop or procedure
  steps:
    - {by: red, order: recur, goes-wrong: "again: [{if", works-out: {me.glory: 0}}
    - {by: red, order: toil, goes-wrong: "repeat:", works-out: {me.gold: 777}}

- name: a chain of triggers that never ends undoes the order that began it
  with: |
    triggers:
      - {on: capture, do: [set: {place.owner: blue if winner == red else red}]}
  steps:
    - {by: red, order: seize, goes-wrong: "on: capture", expect: {provinces.elm.owner: null}}

- name: a trigger that goes wrong leaves its order and the other triggers standing
  with: |
    triggers:
      - {on: capture, do: [add: {winner.glory: 1}]}
      - {on: capture, do: [add: {winner.glory: 10}, add: {winner.gold: 1 / game.zero}]}
      - {on: capture, do: [add: {winner.glory: 100}]}
  steps:
    - {by: red, order: seize, goes-wrong: 1 / game.zero, works-out: {elm.owner: Red, me.glory: 101}}
    - {by: umpire, order: grant, province: elm, to: blue, goes-wrong: 1 / game.zero, works-out: {blue.glory: 101}}

- name: a need that goes wrong refuses the order, and says where
  steps:
    - {by: red, order: guess, refused: "the rules go wrong at rules.yaml:24"}

- name: a start that goes wrong leaves the other counters theirs
  with: |
    counters:
      gold: {start: 777, money: yes}
      glory: 10 / count(me.places)
  steps:
    - {goes-wrong: 10 / count, works-out: {factions.gold: 777 and 777, factions.glory: 10 and 0}}

- name: a phase whose `who` goes wrong is open to all
  with: |
    phases: {act: {orders: at-once, who: 1 / game.zero}}
    orders: {rest: {phase: act}}
  steps:
    - {goes-wrong: "who:", expect: {waiting.0.who: [red, blue]}}

- name: a result that goes wrong still closes its battle
  with: |
    battles:
      results:
        victory: [add: {winner.glory: 1 / game.zero}]
  steps:
    - apply: [battle: {attacker: red, defender: blue}]
    - {by: umpire, order: decide, result: victory, winner: red, goes-wrong: "victory:", expect: {state.battles: []}}

- name: a score that goes wrong is 0, and the others still count
  with: |
    victory: {score: 10 / count(me.places)}
  steps:
    - expect: {factions.blue.score: 0, view.tables.0.rows.#: 1}
    - {by: umpire, order: end, goes-wrong: "score:", expect: {winners: [red]}}

- name: one faction's `when` going wrong keeps no other from winning
  with: |
    victory: {when: me.glory / count(me.places) > 1}
  steps:
    - goes-wrong: "when:"
    - {apply: [add: {me.glory: 2}], expect: {winners: [red]}}

- name: an award or an end trigger that goes wrong takes nothing else with it
  with: |
    triggers:
      - {on: end, do: [set: {places.owner: blue}]}
      - {on: end, do: [add: {red.glory: 1 / game.zero}]}
    victory:
      awards:
        Luckiest: me.gold / game.zero
        Greatest: count(me.places)
  steps:
    - {by: umpire, order: end, goes-wrong: game.zero, expect: {winners: [blue]}, told: Greatest went to Blue.}
