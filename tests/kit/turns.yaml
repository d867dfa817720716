- name: orders wait for the phase to close, which it does when all are done
  rolls: [7, 1, 50]
  steps:
    - {by: york, order: plot, scheme: treason, crowns: 4, expect: {factions.york.treasury: 10}}
    - {by: york, order: done, expect: {turn: 1, waiting.0.who: [lancaster]}}
    - {by: lancaster, order: done, expect: {turn: 2, factions.york.treasury: 6, phase: turn-2-orders}}

- name: a phase closes at 23:59 on its seventh day, and silence gets the default orders
  rolls: [7, 8, 1, 50]
  steps:
    - {at: "2027-03-08 23:58", expect: {turn: 1}}
    - {at: "2027-03-08 23:59", expect: {turn: 2, state.plots.york: nothing much}}

- name: the time of day and the length of a phase are options
  options: {phase-days: 2, deadline: "18:00:00"}
  steps:
    - expect: {waiting.0.until: "2027-03-03T18:00:00Z"}

- name: passing, silence and a refusal differ, and only silence is a missed turn
  rule: situation 12
  rolls: [7, 8, 1, 50, 9, 1, 50]
  steps:
    - {by: york, order: raid, target: ludlow, refused: your own}
    - expect: {state.turn.statuses: {york: refused, lancaster: silent}}
    - {wait: 8, expect: {state.turn.missed: {lancaster: [1]}}}
    - {by: york, order: done, expect: {state.turn.statuses: {york: passed, lancaster: silent}}}
    - {wait: 8, expect: {state.turn.missed: {lancaster: [1, 2]}}}

- name: an order that names a closed phase is refused, and told what is open
  rolls: [1, 50]
  steps:
    - {by: [york, lancaster], order: done}
    - {by: york, order: raid, target: chester, phase: turn-1-orders, refused: "not open; it is Turn 2: orders"}

- name: the rest of a file is not carried into the next phase
  rolls: [1, 50]
  steps:
    - {by: lancaster, order: done}
    - {by: york, orders: [{order: done}, {order: raid, target: chester}], refused: sent before the present phase}

- name: a surplus done at the end of a file is harmless, and does not pass the next phase
  rolls: [1, 50]
  steps:
    - {by: lancaster, order: done}
    - {by: york, orders: [{order: done}, {order: done}], warned: does nothing}
    - expect: {turn: 2, state.turn.statuses.york: silent, waiting.0.who: [york, lancaster]}

- name: files add up, unless one starts with clear
  rolls: [7, 1, 50]
  steps:
    - {by: york, orders: [{order: plot, scheme: one, crowns: 1}, {order: done}]}
    - {by: york, orders: [{order: clear}, {order: plot, scheme: two, crowns: 2}]}
    - {by: lancaster, order: done, expect: {turn: 1}}
    - {by: york, order: done, expect: {factions.york.treasury: 8}}

- name: a doubt warns when sent, and refuses when carried out
  rolls: [1, 50]
  steps:
    - {by: york, order: plot, scheme: dear, crowns: 11, warned: you have 10}
    - {by: [york, lancaster], order: done, told: was refused, expect: {factions.york.treasury: 10}}

- name: a step waits for the table's dice, and the umpire's roll overtakes it
  steps:
    - {by: [york, lancaster], order: done, expect: {turn: 1, stuck: the umpire's roll of a d52 for the omen}}
    - {by: umpire, order: roll, results: [99, 1, 50], expect: {turn: 2, rolls-left: 0}, told: The weather was 50}

- name: a pause refuses moves and puts the deadline off
  steps:
    - {by: umpire, order: pause}
    - {wait: 10, by: york, order: done, refused: paused}
    - {by: umpire, order: resume, expect: {waiting.0.until: "2027-03-18T23:59:00Z"}}

- name: extend and time-out put the deadline off
  steps:
    - {by: umpire, order: extend, days: 2, expect: {waiting.0.until: "2027-03-10T23:59:00Z"}}
    - {by: umpire, order: time-out, faction: york, until: "2027-03-04 10:00"}
    - expect: {waiting.0.until: "2027-03-13T23:59:00Z"}

- name: a protected empty seat is not waited for
  settings: {vacant: protected, players: {york: [{name: a player}]}}
  steps:
    - expect: {waiting.0.who: [york]}

- name: the umpire orders for a faction with as, and nobody else may
  steps:
    - {by: umpire, order: done, refused: "add `as:`"}
    - {by: york, order: done, as: lancaster, refused: you do not control}
    - {by: york, order: pause, refused: the umpire's own}
    - {by: umpire, order: done, as: lancaster, told: "Relayed by: the umpire", expect: {waiting.0.who: [york]}}

- name: a pause does not hold back a step that was only waiting for dice
  steps:
    - {by: [york, lancaster], order: done, expect: {turn: 1}}
    - {wait: 1, by: umpire, order: pause}
    - {wait: 2, by: umpire, order: roll, results: [1, 50], told: The weather was 50}
    - {wait: 3, by: umpire, order: resume, expect: {phase: turn-2-orders, waiting.0.until: "2027-03-14T23:59:00Z"}}
