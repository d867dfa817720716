- map:
    factions: {red: {wins: 1}, blue: {wins: 3}, green: {wins: 1}, grey: {wins: 2}, pink: {}}
    places: {ash: {owner: grey}}
  rulebook: |
    title: Pairings
    counters: {wins: 0, met: {holds: factions}}
    battles: {notes: Any scenario.}

- name: ranked puts the highest first, and leaves ties in their order
  steps:
    - works-out:
        ranked(factions, by="wins"): Blue, Grey, Red, Green and Pink
        ranked(factions, by="places")[0]: Grey
        ranked([1, 3, 2]): 3, 2 and 1
        count(ranked([])): 0

- name: shuffled draws each from those that are left, and the last needs no roll
  steps:
    - rolls: [5, 1, 2, 2]
      works-out: {shuffled(factions): "Pink, Red, Green, Grey and Blue"}
    - expect: {rolls-left: 0}

- name: next_in goes round, and gives nobody for one that is not in the list
  steps:
    - works-out:
        next_in(factions, red): Blue
        next_in(factions, pink): Red
        next_in([red], red): Red
        next_in([red, blue], pink): nobody

- name: pair takes two at a time from the top, and the odd one has the bye
  steps:
    - apply:
        - pair: ranked(factions, by="wins")
          do: [battle: {attacker: other, defender: one}]
          bye: [add: {one.wins: 10}]
      works-out:
        battles.defender: Blue and Red
        battles.attacker: Grey and Green
        factions.wins: 1, 3, 1, 2 and 10

- name: pair passes over whom it should avoid, until there is no choice
  steps:
    - apply:
        - add: {red.met: blue, blue.met: grey}
        - pair: factions - pink
          avoid: other in one.met
          do: [battle: {attacker: one, defender: other}]
          bye: [add: {one.wins: 10}]
      works-out:
        battles.attacker: Red and Blue
        battles.defender: Green and Grey
        factions.wins: 1, 3, 1, 2 and 0
