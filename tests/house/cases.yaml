# Rule cases, as in tests/rules, with a `game` and its `house` rules. Without `house` they are the game's example.
- quiet: &quiet {monthly-events: false}
  winter: &winter {by: [florence, venice, papacy, milan], order: done}
  two: &two
    options: {nations: 4, mercenary-die: 1}
    settings: {players: {aldmark: [{name: A}], kazrund: [{name: K}]}}
  december: &december
    {begun: true, forces: [], leaders: {}, loans: {}, depots: {}, relations.bonds: [], turn.number: 4, turn.phase: battles}
  thessaly: &thessaly
    - {by: venice, order: attack, from: epirus, target: thessaly}
    - {by: umpire, order: decide, result: strategic, winner: attacker, province: thessaly}

- name: a new building is paid for at once, stands after five days, and scores
  game: mediterranean
  steps:
    - {by: venice, order: light, province: crete, expect: {factions.venice.treasury: 350, factions.venice.score: 37}}
    - {at: "2027-03-06 23:59", expect: {provinces.crete.marks.lighthouse: 1, factions.venice.score: 39}}
    - {by: venice, order: light, province: crete, refused: Crete has one already}
    - {by: venice, order: light, province: thrace, refused: Thrace is not yours}
    - {by: umpire, order: end, told: with 39 victory points, expect: {winners: [venice]}}

- name: a cost in the game's money needs the money
  game: mediterranean
  given: {treasury.venice: 149}
  steps: [{by: venice, order: light, province: crete, refused: "you have 149"}]

- name: a number is an option
  game: mediterranean
  settings: {options: {lighthouse-price: 10}}
  steps: [{by: venice, order: light, province: crete, expect: {factions.venice.treasury: 490}}]

- name: a mark is lost when the game's own rules take its province
  game: mediterranean
  steps:
    - {by: umpire, order: apply, do: [{set: {thessaly.lighthouse: 1}}], expect: {factions.byzantium.score: 39}}
    - *thessaly
    - expect: {provinces.thessaly.owner: venice, provinces.thessaly.marks.lighthouse: 0}

- name: a closed season refuses the game's order, and shuts its form
  game: mediterranean
  settings: {start: "2027-12-31T10:00:00Z"}
  steps:
    - {by: venice, order: attack, from: epirus, target: thessaly, refused: no campaigning in December, closed: {venice: attack}}
    - {rolls: [2, 2, 2, 2, 2, 2, 2, 2], at: "2028-01-01 00:00", offered: {venice: attack}}
  options: *quiet

- name: a restriction reads the order's fields
  game: mediterranean
  house: |
    restrict:
      attack:
        target.owner != byzantium or from.rank == "capital": "{target} is under the Emperor's peace"
      build:
        what != "academy" or me.prestige > 7: an academy needs 8 prestige
  steps:
    - {by: venice, order: attack, from: epirus, target: thessaly, refused: Thessaly is under the Emperor's peace}
    - {by: venice, order: build, what: academy, refused: needs 8 prestige}
    - {by: venice, order: build, what: fleet}

- name: effects change what the umpire can adjust, and stop at its bounds
  game: mediterranean
  given: {nations.venice.fleets: 2}
  steps:
    - by: umpire
      order: apply
      faction: venice
      do: [{take: {me.fleets: 5, me.treasury: 900, me.stability: 50}}, {set: {me.prestige: 11}}]
      told: [Venice lost 2 fleets, Venice lost 500 ducats, Venice lost 10 stability, Venice gained 4 prestige]
      expect: {factions.venice.fleets: 0, factions.venice.treasury: 0, factions.venice.prestige: 11}

- name: a payment moves as much as there is
  game: mediterranean
  steps:
    - by: umpire
      order: apply
      do: [{pay: {from: venice, to: milan, treasury: 600, prestige: 9}}]
      expect: {factions.venice.treasury: 0, factions.milan.treasury: 1000, factions.milan.prestige: 14}

- name: a capture fires once, whether the game or the house rules made it
  game: mediterranean
  house: |
    counters: {trophies: 0}
    triggers:
      - on: capture
        do: [add: {winner.trophies: 1}]
  steps:
    - *thessaly
    - expect: {factions.venice.counters.trophies: 1}
    - {by: umpire, order: apply, do: [{set: {crete.owner: milan}}], not-told: by the umpire's ruling}
    - {by: umpire, order: grant, province: epirus, to: milan}
    - expect: {factions.milan.counters.trophies: 2, provinces.crete.owner: milan}

- name: a trigger on one of the game's orders has its fields, and a refused order sets off nothing
  game: mediterranean
  house: |
    triggers:
      - on: attack given
        do:
          - say: "{me} broke the peace of {target.owner}."
          - take: {me.prestige: 1}
  steps:
    - {by: venice, order: attack, from: epirus, target: thrace, refused: Thrace, expect: {factions.venice.prestige: 7}}
    - {by: venice, order: attack, from: epirus, target: thessaly, told: Venice broke the peace of Byzantium}
    - expect: {factions.venice.prestige: 6}

- name: a mistake in play undoes what the trigger did to the game
  game: mediterranean
  house: |
    triggers:
      - on: start
        do:
          - add: {venice.prestige: 5, venice.treasury: 5}
          - set: {crete.owner: milan}
          - add: {venice.prestige: 1 / venice.fleets}
  steps:
    - told: "rules.yaml:6"
      expect: {factions.venice.prestige: 7, factions.venice.treasury: 500, provinces.crete.owner: venice}

- name: the end triggers fire before the scores are taken, and only once
  game: mediterranean
  settings: {end: "2027-03-03T23:59:00Z"}
  house: |
    triggers:
      - on: end
        do: [add: {milan.prestige: 2}]
  steps: [{at: "2027-03-04 00:00", expect: {winners: [milan], factions.milan.prestige: 9}}]

- name: each round rolls on the table, and a bonus decides the game
  game: norman-africa
  options: {turns: 1}
  given: {control.tunis: norman, control.mahdia: norman, control.bona: norman}
  rolls: [6, 2]
  steps:
    - expect: {factions.normans.counters.labour: 3, factions.arabs.counters.labour: 2}
    - {by: arabs, order: fortify, city: algiers, refused: you have 2}
    - {by: normans, order: fortify, city: tunis, expect: {factions.normans.score: 7, factions.arabs.score: 7}}
    - {by: normans, order: done, expect: {finished: true, winners: []}}

- name: a house order needs no move, and is not one
  game: norman-africa
  rolls: [2, 6]
  steps:
    - {by: arabs, order: fortify, city: tunis, expect: {phase: turn-1-normans, state.turn.statuses: {normans: silent}}}

- name: a phase waits for a question
  game: norman-africa
  house: |
    counters: {piety: 0}
    triggers:
      - on: normans
        do:
          - question:
              to: arabs
              says: Will you go on pilgrimage?
              ask: yes-no
              do: [add: {me.piety: answer}]
  steps:
    - {by: normans, order: done, expect: {turn: 1}}
    - {by: arabs, order: answer, answer: true, expect: {turn: 2, factions.arabs.counters.piety: 1}}

- name: a house order keeps to its phase, and half a coin is kept
  game: italian-wars
  given: {treasury.milan: 4.5}
  rolls: [3, 3, 3, 3, 3, 3, 3, 3]
  steps:
    - {by: milan, order: endow, region: como, expect: {factions.milan.treasury: 0.5, factions.milan.score: 9}}
    - {by: milan, order: endow, region: genoa, refused: the limit is 1}

- name: out of its phase it is refused
  game: italian-wars
  house: |
    orders:
      pray: {phase: orders, do: [say: "{me} prayed."]}
  steps: [{by: milan, order: pray, refused: only in the phase orders, closed: {milan: pray}}]

- name: what goes into a secret treasury is secret
  game: italian-wars
  options: {fog: true}
  house: |
    triggers:
      - on: start
        do: [add: {milan.treasury: 7}]
  steps:
    - {seen-by: milan, told: Milan gained 7 gold, expect: {factions.milan.treasury: 7}}
    - {seen-by: venice, not-told: gained 7}
    - {seen-by: public, not-told: gained 7}

- name: a revealed treasury gives everyone the same score
  game: italian-wars
  options: {fog: true}
  house: |
    victory:
      bonus: reveal(me.treasury >= 5)
  steps:
    - {by: umpire, order: adjust, faction: milan, treasury: 5, expect: {factions.milan.score: 9}}
    - {seen-by: public, expect: {factions.milan.score: 9, factions.florence.score: 6}}

- name: a trigger on a held order fires when it is carried out
  game: mapgame
  <<: *two
  house: |
    counters: {works: 0}
    triggers:
      - on: build given
        do: [add: {me.works: 1}]
  steps:
    - {by: aldmark, order: build, province: aldmark-east, building: marketplace, expect: {factions.aldmark.counters.works: 0}}
    - {by: [aldmark, kazrund], order: done, expect: {factions.aldmark.counters.works: 1}}

- name: a wonder scores, and the old peace holds
  game: mapgame
  <<: *two
  steps:
    - {by: aldmark, order: wonder, province: aldmark-east, expect: {factions.aldmark.score: 11}}
    - {by: aldmark, order: declare-war, on: kazrund, refused: the old peace holds}

- name: a palace adds to the victory points, and a bad harvest takes manpower and standing
  game: old-regime
  given: {<<: *december, treasury.france: 30}
  house: |
    marks: {palace: 0}
    triggers:
      - on: economy
        do:
          - set: {burgundy.palace: 1}
          - take: {france.manpower: 999}
    victory:
      bonus: 5 * sum(me.places.palace)
  rolls: [1]
  steps:
    - expect: {factions.france.score: 13, factions.france.manpower: 0}

- name: a secret mark that is lost with its region is not shown to the new owner
  game: italian-wars
  options: {fog: true}
  house: |
    marks:
      hoard: {secret: yes, captured: lost}
    triggers:
      - on: start
        do: [set: {como.hoard: 9}]
  steps:
    - {seen-by: milan, told: 9 hoard}
    - {by: umpire, order: grant, province: como, to: venice, expect: {provinces.como.marks.hoard: 0}}
    - {seen-by: venice, not-told: 9 hoard}
