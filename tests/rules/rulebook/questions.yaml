- map:
    factions: {red: {}, blue: {}, green: {}}
    places: {ash: {owner: red}, elm: {owner: blue}, oak: {owner: blue}}
  rulebook: |
    title: Questions
    counters: {gold: 10, glory: 0}
    orders:
      demand:
        ask: {rival: faction, amount: number}
        do:
          - question:
              to: rival
              says: "Will you pay {me} {amount}?"
              ask: yes-no
              do:
                - {if: answer, then: [pay: {from: answerer, to: me, gold: amount}]}
              otherwise: [add: {me.glory: 10}]
          - add: {me.glory: 1}
      exact:
        do:
          - question:
              to: blue
              says: What will you give?
              ask:
                land: place
                bonus: {type: number, most: answerer.gold, optional: yes}
              needs: {land.owner == answerer: it is not yours}
              do: [set: {land.owner: me}, pay: {from: answerer, to: me, gold: bonus}]
      poll:
        do:
          - question: {to: factions, says: "How many?", ask: number, do: [add: {answerer.glory: answer}]}
      interview:
        do:
          - question: {to: me, says: "Why?", ask: text, do: [say: "It was {answer}."]}

- name: it sees the names of its caller, and the effects after it do not wait
  rule: rulings 1 and 6
  steps:
    - {by: red, order: demand, rival: blue, amount: 4, told: "Will you pay Red 4?", works-out: {me.glory: 1}}
    - {by: green, order: answer, answer: true, refused: no such question, offers: {blue answer answer: [true, false]}}
    - {by: blue, order: answer, answer: "Yes", works-out: {factions.gold: "14, 6 and 10"}}
    - {wait: 9, works-out: {me.glory: 1}, closed: {blue: answer}}

- name: otherwise is for silence, and not for no
  steps:
    - {by: red, orders: [{order: demand, rival: blue, amount: 4}, {order: demand, rival: green, amount: 4}]}
    - {by: green, order: answer, answer: "no"}
    - {at: "2027-03-04 23:58", works-out: {me.glory: 2}}
    - {at: "2027-03-04 23:59", works-out: {me.glory: 12, me.gold: 10}}

- name: an answer must meet the needs, and its form has every field
  steps:
    - {by: red, order: exact, offers: {blue answer land: [elm, oak], blue answer land elm bonus: 0 to 10}}
    - {by: blue, order: answer, land: ash, refused: it is not yours}
    - {by: blue, order: answer, answer: 3, refused: does not ask for}
    - {by: blue, order: answer, land: Oak, bonus: 2, works-out: {oak.owner: Red, me.gold: 12}}

- name: each of several is asked, and answers the oldest unless they say which
  steps:
    - {by: red, orders: [order: poll, {order: demand, rival: blue, amount: 4}]}
    - {by: blue, order: answer, answer: "yes", refused: a whole number}
    - {by: blue, order: answer, question: 3-1, answer: "yes"}
    - {by: blue, order: answer, answer: "7"}
    - {by: green, order: answer, answer: 2, works-out: {factions.glory: "1, 7 and 2", me.gold: 14}}

- name: a text is taken as it was written, within the length of any other
  steps:
    - {by: red, orders: [order: interview, order: interview]}
    - {by: red, order: answer, answer: [a, b], refused: will not do}
    - {by: red, order: answer, answer: "No", told: It was “No”.}

- name: me is whoever is asked, if nobody else was
  steps:
    - by: umpire
      order: apply
      do: [question: {to: blue, says: "How many?", ask: number, do: [add: {me.glory: answer}]}]
    - {by: blue, order: answer, answer: 2, works-out: {blue.glory: 2}}

- name: the phase waits for it
  rule: ruling 6
  with: |
    phases: {act: at-once}
    orders:
      ponder: {phase: act, do: [question: {to: me, says: "Well?", ask: [war, peace]}]}
  steps:
    - {by: red, order: ponder}
    - {by: [red, blue, green], order: done, works-out: {round: 1}}
    - {by: red, order: answer, answer: Peace, works-out: {round: 2}}

- name: whoever is asked for a piece chooses among their own
  map:
    factions: {red: {}, blue: {}}
    places: {ash: {owner: red, pieces: [army]}, elm: {owner: blue, pieces: [army]}}
  with: |
    pieces: {army: {}}
    orders:
      rout:
        do: [question: {to: blue, says: Which is lost, ask: piece, do: [remove: answer]}]
  steps:
    - {by: red, order: rout, offers: {blue answer answer: [blue-army-1]}}
    - {by: blue, order: answer, answer: red-army-1, refused: not a piece of yours}
    - {by: blue, order: answer, answer: army 1, works-out: {pieces: the 1st army of Red}}
