- map:
    factions: {red: {}, blue: {}, green: {}}
    places: {ash: {owner: red}, elm: {owner: red}, oak: {owner: blue}}
  rulebook: |
    title: Effects
    counters: {gold: {start: 10, money: yes}, glory: 0}
    marks: {mine: 0}
    procedures:
      reward:
        - add: {me.glory: prize}
    tables:
      fortunes:
        dice: 2d6
        rows:
          2-4: [add: {me.gold: -5}]
          5-11: []
          12: [add: {me.glory: stake}]
      injuries:
        dice: d66
        rows:
          11-26: [say: Dead.]
          31-66: [say: Alive.]
      omens:
        deck:
          comet: [say: A comet.]
          flood: [say: A flood.]
          calm: []

- name: if, then and else
  steps:
    - apply:
        - {if: me.gold > 5, then: [add: {me.glory: 1}], else: [add: {me.glory: 10}]}
        - {if: me.gold > 50, then: [add: {me.glory: 100}], else: [add: {me.glory: 1000}]}
      works-out: {me.glory: 1001}

- name: each goes through the list as it was, and gives its name back
  steps:
    - apply:
        - {each: p in me.places, do: [set: {p.owner: blue}, add: {p.mine: 1}]}
        - {each: me in factions, do: [add: {me.glory: count(me.places)}]}
        - add: {me.gold: 1}
      works-out: {places.mine: "1, 1 and 0", factions.glory: "0, 3 and 0", factions.gold: "11, 10 and 10"}

- name: repeat stops at its number, or once `until` holds
  steps:
    - apply:
        - {repeat: 3, do: [add: {me.glory: 1}]}
        - {repeat: 9, until: me.gold >= 12, do: [add: {me.gold: 1}]}
        - {repeat: 0, do: [add: {me.gold: 100}]}
      works-out: {me.glory: 3, me.gold: 12}

- name: let rolls once, and a procedure sees the names of its caller
  rule: ruling 1
  steps:
    - rolls: [4]
      apply: [let: {roll: d6, prize: roll + roll}, use: reward]
      works-out: {me.glory: 8}

- name: a table carries out the row that was rolled, with the names of its caller
  rule: ruling 1
  steps:
    - {rolls: [1, 3], apply: [let: {stake: 7}, roll: fortunes], works-out: {me.gold: 5}, told: the roll was 4}
    - {rolls: [2, 3], apply: [let: {stake: 7}, roll: fortunes], works-out: {me.gold: 5, me.glory: 0}}
    - {rolls: [6, 6], apply: [let: {stake: 7}, roll: fortunes], works-out: {me.glory: 7}}

- name: a total off either end takes the end row
  steps:
    - {rolls: [6, 5], apply: [let: {stake: 7}, roll: {table: fortunes, plus: 4}], works-out: {me.glory: 7}}
    - {rolls: [1, 1], apply: [let: {stake: 7}, roll: {table: fortunes, plus: -3}], works-out: {me.gold: 5}}

- name: d66 is tens and units
  steps:
    - {rolls: [3, 1], apply: [roll: injuries], told: Alive., not-told: Dead.}
    - {rolls: [2, 6], apply: [roll: injuries], told: Dead.}

- name: a deck is drawn without replacement, and shuffled when it is empty
  steps:
    - {rolls: [1], apply: [roll: omens], told: A comet., not-told: A flood.}
    - {rolls: [1], apply: [roll: omens], told: A flood., not-told: calm}
    - {rolls: [1], apply: [roll: omens], told: the card was calm}
    - {rolls: [2], apply: [roll: omens], expect: {state.rules.drawn.omens: [flood]}}

- name: later waits for its days, and keeps its names
  steps:
    - apply: [let: {prize: 3}, later: {days: 2, do: [use: reward]}, let: {prize: 50}]
    - {at: "2027-03-03 23:58", works-out: {me.glory: 0}}
    - {at: "2027-03-03 23:59", works-out: {me.glory: 3}}

- name: later waits for its rounds
  with: |
    phases: {act: at-once}
    orders: {rest: {phase: act}}
  steps:
    - apply: [later: {rounds: 2, do: [add: {me.glory: round}]}]
    - {by: [red, blue, green], order: done, works-out: {me.glory: 0}}
    - {by: [red, blue, green], order: done, works-out: {me.glory: 3}}

- name: say is for the chronicle, and tell for one faction
  with: |
    orders:
      whisper:
        do:
          - say: "{me} has {me.gold / 4} bags."
          - tell: {to: blue, text: "Beware of {me}."}
  steps:
    - {by: red, order: whisper, seen-by: public, told: Red has 2.5 bags., not-told: Beware}
    - {seen-by: blue, told: Beware of Red.}
    - {seen-by: green, not-told: Beware}

- name: a job stays in the tray until the umpire sees to it
  steps:
    - apply: [umpire: "{me} has found a relic."]
      expect: {state.rules.jobs.0.text: Red has found a relic., waiting.0.who: [umpire]}
    - by: umpire
      order: apply
      job: 2-1
      do: [add: {me.glory: 2}]
      reason: A holy sword
      expect: {state.rules.jobs: [], waiting: [], factions.red.counters.glory: 2}
      told: A holy sword

- name: apply is checked as a rulebook is, and is the umpire's alone
  steps:
    - {apply: [add: {me.glroy: 1}], refused: "did you mean `glory`"}
    - {by: umpire, order: apply, job: 9-9, refused: the tray is empty}
    - {by: red, order: apply, do: [add: {red.gold: 1}], refused: the umpire's own order}

- name: with only a title, the game is orders in plain words and an umpire who applies them
  rulebook: |
    title: Anything
  steps:
    - {by: red, order: act, text: "Burn {1 / 0} and {blue.places}"}
    - expect: {state.rules.jobs.0.text: "Red ordered: “Burn {1 / 0} and {blue.places}”"}
    - {by: umpire, order: apply, job: 2-1, do: [set: {oak.owner: me}], expect: {provinces.oak.owner: red}}

- name: a player's text is never a name or a formula
  with: |
    formulas: {rich: red}
    counters: {gold: 10, glory: 0, motto: {holds: word}}
    orders:
      boast:
        ask: {words: text}
        do:
          - set: {me.motto: words}
          - add: {of: words, gold: 1}
          - say: "{me} cried {words}, and so {me.motto}"
  steps:
    - {by: blue, order: boast, words: "{me.gold}", told: "Blue cried “{me.gold}”, and so {me.gold}"}
    - {by: blue, order: boast, words: rich, works-out: {red.gold: 10}}

- name: the umpire has a form for each table that needs no name but me
  with: |
    orders: {wager: {ask: {stake: number}, do: [roll: fortunes]}, act: {ask: {text: text}, do: [umpire: "{me}: {text}."]}}
  steps:
    - {by: red, order: act, text: Run., expect: {state.rules.jobs.0.text: "Red: “Run.”"}}
    - offers: {umpire apply do.roll.table: [injuries, omens]}
