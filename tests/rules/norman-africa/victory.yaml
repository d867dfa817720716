- name: more points and Tunis is a major victory, after turn 10
  rule: campaign victory; ruling 11
  given: {turn.number: 10, control.tunis: norman, control.mahdia: norman, control.tripoli: norman}
  steps:
    - {by: normans, order: done, told: by 7 points to 6, expect: {turn: 10, winners: [normans], victory: major}}

- name: more points without Tunis is a minor victory, and Arab and Almohad cities score together
  rule: campaign victory; ruling 11
  given: {turn.number: 10, control.tunis: norman, control.algiers: almohad, control.gabes: almohad}
  steps:
    - {by: normans, order: done, expect: {factions.arabs.score: 10, winners: [arabs], victory: minor}}

- name: the last turn is a house rule
  rule: ruling 11
  options: {turns: 2}
  steps:
    - {by: normans, order: done, expect: {finished: false}}
    - {by: normans, order: done, expect: {finished: true, turn: 2}}

- name: holding all eight cities wins only from turn 5
  rule: ruling 11
  given: {turn.number: 3}
  options: {unused-initiative-passes: false}
  steps:
    - {by: normans, order: done, expect: {turn: 4, finished: false}}
    - {by: normans, order: done, expect: {turn: 5, winners: [arabs], victory: major}}

- name: Normans who hold all eight must still face the Almohads' first turn
  rule: ruling 11
  given:
    turn.number: 4
    control: {algiers: norman, bona: norman, tebessa: norman, tunis: norman, mahdia: norman, sfax: norman, gabes: norman, tripoli: norman}
  steps:
    - {by: [normans, normans], order: done, expect: {phase: turn-5-arabs}}
    - {by: arabs, order: done, expect: {winners: [normans], factions.normans.score: 13}}
