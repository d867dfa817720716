- map:
    factions: {red: {gold: 3}, blue: {gold: 1}}
    places: {ash: {owner: red}, elm: {owner: blue}, oak: {}}
  rulebook: |
    title: Ahead
    counters: {gold: 0, glory: 0}
    phases:
      plan: {orders: together, first: highest me.gold}
      feast: {orders: in-turn, first: highest me.gold}
    orders:
      earn:
        phase: plan
        do: [add: {me.gold: 5}]
      seize:
        phase: plan
        ask: {land: place}
        needs: {land.owner != me: it is yours}
        do: [set: {land.owner: me}]
      toast:
        phase: feast
        cost: {gold: 2}
        do: [add: {me.glory: 1}]

# Orders sent ahead

- name: an order for a later phase waits for it, and with `done` nobody waits for its sender
  steps:
    - by: red
      orders: [{order: done}, {order: toast, for-phase: round-1-feast}, {order: done, for-phase: round-1-feast}]
      works-out: {red.glory: 0, red.gold: 3}
    - {by: blue, order: done, works-out: {red.glory: 1, red.gold: 1}, expect: {waiting.0.who: [blue]}}

- name: without `done` its sender is still awaited, but has not missed the turn
  steps:
    - {by: red, order: earn, for-phase: round-2-plan}
    - {by: [red, blue, red, blue], order: done, expect: {phase: round-2-plan, waiting.0.who: [red, blue]}}
    - expect: {state.turn.statuses.red: silent}
    - {wait: 8, works-out: {red.gold: 8}, expect: {state.turn.missed: {blue: [2]}}}

- name: a phase's kind alone means the next one, even while one of that kind is open
  steps:
    - {by: red, order: earn, for-phase: plan, told: This is for the next phase of plan.}
    - {by: [red, blue, red, blue], order: done, works-out: {red.gold: 3}}
    - {by: [red, blue], order: done, works-out: {red.gold: 8}}

- name: the open phase's whole name means now
  steps:
    - {by: red, order: seize, land: ash, for-phase: round-1-plan, refused: it is yours}
    - {by: red, order: earn, for-phase: round-1-plan}
    - {by: [red, blue], order: done, works-out: {red.gold: 8}}

- name: it reaches the next phase from the file that closes this one
  steps:
    - {by: blue, order: done}
    - by: red
      orders: [{order: done}, {order: toast, for-phase: feast}, {order: done, for-phase: round-1-feast}]
      works-out: {red.glory: 1}
      expect: {waiting.0.who: [blue]}

- name: in a phase played in turn, it waits for its sender's own turn
  steps:
    - {by: [red, blue], order: done, expect: {waiting.0.who: [red]}}
    - {by: blue, order: done, for-phase: round-1-feast}
    - {by: red, order: done, expect: {phase: round-2-plan}}

- name: it is judged when its phase comes, and a refusal does not take back `done`
  steps:
    - by: blue
      orders: [{order: toast, for-phase: feast}, {order: done, for-phase: feast}, {order: done}]
    - {by: [red, red], order: done, told: this takes 2, works-out: {blue.glory: 0, round: 2}}

- name: "`every-` repeats it"
  steps:
    - {by: red, order: earn, for-phase: every-plan}
    - {by: [red, blue, red, blue], order: done, works-out: {red.gold: 8}}
    - {by: [red, blue], order: done, works-out: {red.gold: 13}}

- name: a phase that is past, too far off, misspelt or not the order's own is refused
  steps:
    - {by: red, order: toast, for-phase: round-5-faest, refused: did you mean round-5-feast}
    - {by: red, order: toast, for-phase: round-9-feast}
    - {by: red, order: toast, for-phase: round-10-feast, refused: no phase to come}
    - {by: red, order: toast, for-phase: round-2-plan, refused: name feast}
    - {by: red, order: clear, for-phase: plan, refused: cannot be sent ahead}
    - {by: [red, blue], order: done}
    - {by: red, order: earn, for-phase: round-1-plan, refused: no phase to come}

- name: "`phase` keeps its meaning"
  steps:
    - {by: red, order: toast, phase: round-1-feast, refused: is not open}
    - {by: red, order: toast, phase: round-1-feast, for-phase: feast, refused: leave `phase` out}

- name: it lapses if its sender has no move in that phase
  with: |
    phases:
      plan: together
      feast: {orders: at-once, who: me.gold > 2}
  steps:
    - {by: blue, order: toast, for-phase: round-1-feast}
    - {by: [red, blue, red], order: done, told: had sent ahead lapsed}
    - {by: blue, order: countermand, what: toast, refused: fits no waiting order}

- name: a game without phases says so
  with: |
    phases: {}
    orders: {earn: {do: [add: {me.gold: 5}]}}
  steps:
    - {by: red, order: earn, for-phase: plan, refused: has no phases}

- name: countermand takes back one, or all
  steps:
    - {by: red, orders: [{order: toast, for-phase: feast}, {order: earn, for-phase: plan}, {order: done, for-phase: feast}]}
    - {by: red, order: countermand, what: feast, refused: more than one}
    - {by: red, order: countermand, what: toast}
    - {by: [red, blue], order: done, works-out: {red.glory: 0}, expect: {waiting.0.who: [blue]}}
    - {by: red, order: countermand}
    - {by: [blue, red, blue], order: done, works-out: {red.gold: 3}}

# Standing orders

- name: a standing pass answers this phase and the next, and misses no turn
  steps:
    - {by: red, order: standing, do: pass, expect: {waiting.0.who: [blue], state.turn.done: [red]}}
    - {by: [blue, blue], order: done, expect: {phase: round-2-plan, waiting.0.who: [blue], state.turn.missed: {}}}

- name: a `done` after it in the same file is harmless, and does not pass a later phase
  steps:
    - {by: blue, order: done}
    - {by: red, orders: [{order: standing, do: pass, in: [plan]}, {order: done}], warned: does nothing}
    - expect: {phase: round-1-feast, waiting.0.who: [red]}

- name: nor does the rest of a file leap a phase that standing orders answered
  steps:
    - {by: [red, blue], order: standing, do: pass, in: [feast]}
    - {by: blue, order: done}
    - {by: red, orders: [{order: done}, {order: done}], warned: does nothing}
    - expect: {phase: round-2-plan, waiting.0.who: [red, blue]}

- name: it may be for some phases only
  steps:
    - {by: red, order: standing, do: pass, in: [feast], expect: {waiting.0.who: [red, blue]}}
    - {by: [red, blue], order: done, expect: {waiting.0.who: [blue]}}
    - {by: red, order: standing, do: pass, in: [fast], refused: feast}
    - {by: red, order: standing, do: past, refused: pass}

- name: passing is not the silence that a rulebook punishes
  with: |
    phases:
      plan: {orders: together, silence: [add: {me.glory: -1}]}
      feast: {orders: at-once, silence: [add: {me.gold: 10}]}
  steps:
    - {by: red, order: standing, do: pass}
    - {by: [blue, blue], order: done, works-out: {round: 2, red.glory: 0, red.gold: 3}}

- name: whoever passes may still give orders, or come back, while the phase is open
  steps:
    - {by: red, order: standing, do: pass}
    - {by: red, order: earn, expect: {waiting.0.who: [blue]}}
    - {by: red, order: countermand, expect: {waiting.0.who: [red, blue]}}
    - {by: [red, blue], order: done, works-out: {red.gold: 8}, expect: {waiting.0.who: [red]}}

- name: a pass until attacked ends with the loss of a place, though another was gained before
  steps:
    - {by: red, orders: [{order: seize, land: oak}, {order: standing, do: pass, until: attacked}]}
    - {by: [blue, blue], order: done, expect: {phase: round-2-plan, waiting.0.who: [blue]}}
    - {by: blue, orders: [{order: seize, land: ash}, {order: done}], told: An attack on Red ended a standing order}
    - expect: {waiting.0.who: [red]}

- name: a turn to which nobody comes lasts until one deadline
  steps:
    - {by: [red, blue], order: standing, do: pass, expect: {state.turn.number: 3, phase: null}, told: No player had come}
    - {at: "2027-03-08 23:58", expect: {state.turn.number: 3}}
    - {at: "2027-03-08 23:59", expect: {state.turn.number: 4}}
    - {at: "2027-03-15 23:59", expect: {state.turn.number: 5}}
    - {by: red, order: countermand, expect: {state.turn.number: 5, phase: null}}
    - {at: "2027-03-22 23:59", expect: {phase: round-5-plan, waiting.0.who: [red]}}

- name: so does one that was all sent ahead
  steps:
    - by: [red, blue]
      orders: [{order: done, for-phase: round-2-plan}, {order: done, for-phase: round-2-feast}]
    - {by: [red, blue, red, blue], order: done, expect: {state.turn.number: 3, phase: null}}

# Nothing to decide

- name: a faction that can give no order is waited for, unless the campaign says otherwise
  steps:
    - {by: [red, blue, red], order: done, expect: {waiting.0.who: [blue]}}

- name: without wait-for-all it is not, nor is one that has spent all it has
  options: {wait-for-all: false}
  steps:
    - {by: [red, blue], order: done, expect: {waiting.0.who: [red]}}
    - {by: red, order: toast, rolls: [1], expect: {phase: round-2-plan, state.turn.missed: {}}, not-told: let the deadline pass}

- name: one that gains a choice is awaited after all
  options: {wait-for-all: false}
  with: |
    phases: {feast: at-once}
    orders:
      toast: {phase: feast, cost: {gold: 2}, do: [add: {me.glory: 1}]}
      treat: {phase: feast, ask: {guest: faction}, needs: {me.gold > 2: you are poor}, do: [add: {guest.gold: 1}]}
  steps:
    - expect: {waiting.0.who: [red]}
    - {by: red, order: treat, guest: blue, expect: {waiting.0.who: [red, blue]}}

- name: where the want of a choice is a secret, the faction is waited for
  options: {wait-for-all: false}
  with: |
    counters: {gold: {start: 0, secret: true}, glory: 0}
    phases: {feast: at-once}
    orders:
      toast: {phase: feast, cost: {gold: 2}, do: [add: {me.glory: 1}]}
  steps:
    - expect: {waiting.0.who: [red, blue]}

- name: with other secrets it is not
  options: {wait-for-all: false}
  with: |
    counters: {gold: 0, glory: {start: 0, secret: true}}
    phases: {feast: at-once}
    orders:
      toast: {phase: feast, cost: {gold: 2}, do: [add: {me.glory: 1}]}
  steps:
    - expect: {waiting.0.who: [red]}

- name: a game in which nobody has a choice goes on at a turn a deadline
  options: {wait-for-all: false}
  with: |
    phases: {feast: at-once}
    orders:
      toast: {phase: feast, cost: {gold: 9}, do: [add: {me.glory: 1}]}
  steps:
    - expect: {state.turn.number: 2}
    - {wait: 8, expect: {state.turn.number: 3}}
