- map:
    factions: {red: {}, blue: {}, green: {}}
    places: {ash: {owner: red}, elm: {owner: blue}}
  rulebook: |
    title: Victory
    counters: {gold: 0, glory: 0}
    victory:
      score: me.glory
      when: me.gold >= 10
      ties: [count(me.places), lowest me.gold]
      awards:
        Richest: me.gold
        Lord of Ash: ash.owner

- name: in real time `when` is looked at after each step, and the highest score among those who meet it wins
  steps:
    - {apply: [set: {red.glory: 9, blue.glory: 1, green.glory: 2}], expect: {finished: false, factions.red.score: 9}}
    - {apply: [set: {blue.gold: 11, green.gold: 10}], expect: {winners: [green]}}
    - told: [Richest went to Blue., Lord of Ash went to Red.]

- name: with phases it is looked at as the round ends
  with: |
    phases: {act: at-once}
    orders: {rest: {phase: act}}
  steps:
    - {apply: [set: {blue.gold: 10}], expect: {finished: false}}
    - {by: [red, blue, green], order: done, expect: {winners: [blue]}}

- name: ties are broken in order
  steps:
    - {apply: [set: {red.gold: 12, blue.gold: 11, green.gold: 10}], expect: {winners: [blue]}}

- name: a tie that nothing breaks is shared, when the days run out
  with: |
    days: 10
  steps:
    - {at: "2027-03-11 23:58", expect: {finished: false}}
    - {at: "2027-03-11 23:59", expect: {winners: [red, blue]}}

- name: the end's triggers count towards the score
  with: |
    triggers: [{on: end, do: [add: {green.glory: 1}]}]
  steps:
    - {by: umpire, order: end, expect: {winners: [green], factions.green.score: 1}}

- name: end names the winners, and nothing follows it
  steps:
    - {apply: [end: "[green, blue]", add: {red.glory: 1}], expect: {winners: [blue, green], factions.red.score: 0}}

- name: end may name nobody
  steps:
    - {apply: [end: nobody], expect: {finished: true, winners: []}}

- name: a team shares a victory
  with: &teams |
    teams: {west: [red, green]}
  steps:
    - {apply: [set: {green.gold: 10}], expect: {winners: [red, green]}}

- name: end may name a team
  with: *teams
  steps:
    - {apply: [end: '"west"'], expect: {winners: [red, green]}}

- name: a faction that is out loses its places and cannot win, and the last one left wins
  steps:
    - apply: [set: {red.glory: 9}, out: red]
      expect: {factions.red.out: true, provinces.ash.owner: null, finished: false}
      works-out: {factions: Blue and Green}
    - {apply: [out: blue], expect: {winners: [green]}}

- name: a game that has only one team goes on while any of it is left
  with: |
    teams: {all: [red, blue, green]}
  steps:
    - {apply: [out: "[red, blue]"], expect: {finished: false}}
    - {apply: [out: green], expect: {finished: true, winners: []}}

- name: a score follows every change within one order
  with: |
    pieces: {army: {}}
    victory: {score: me.glory + count(me.places) + count(me.pieces) + count(battles)}
    battles: {}
  steps:
    - apply:
        - let: {a: me.score}
        - add: {me.glory: 1}
        - let: {b: me.score}
        - set: {elm.owner: me}
        - let: {c: me.score}
        - raise: {kind: army, for: me}
        - let: {d: me.score}
        - battle: {attacker: me, defender: blue}
        - say: "{a} {b} {c} {d} {me.score}"
      told: 1 2 3 4 5

- name: an empty seat that is protected is not attacked, asked or counted
  settings: {vacant: protected, players: {red: [name: Ann], green: [name: Bo]}}
  with: |
    orders:
      raid:
        do:
          - battle: {attacker: me, defender: blue}
          - question: {to: blue, says: Yield, otherwise: [add: {blue.glory: 9}]}
  steps:
    - {by: red, order: raid, expect: {waiting: [], factions.blue.score: 9}}
    - {by: umpire, order: end, expect: {winners: [red]}}
