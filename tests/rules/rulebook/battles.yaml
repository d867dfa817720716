- map:
    factions: {red: {army: 3}, blue: {army: 1}, green: {}}
    places: {ash: {owner: red}, elm: {}, oak: {owner: blue}}
  rulebook: |
    title: Battles
    counters: {army: 0, glory: 0}
    orders:
      challenge:
        ask: {rival: faction}
        do:
          - battle: {attacker: me, defender: rival}
          - add: {me.army: 1}
      invade:
        ask: {land: place}
        do:
          - battle: {attacker: me, defender: land.owner, at: land, helpers: green, with: {prize: 5}}
    battles:
      card:
        Points: 1000 + 100 * side.army
        Prize: prize
      notes: Roll for weather.
      strength: side.army
      results:
        victory:
          weight: 2
          do:
            - add: {winner.glory: 3 + prize, loser.glory: 1}
        draw:
          drawn: yes
          do:
            - add: {attacker.glory: 2, defender.glory: 2, winner.glory: 100}
    triggers:
      - on: battle
        do: [say: "After {result} in {place}: {winner} over {loser}."]

- name: a card is fixed when it is drawn up, and the effects after it do not wait
  rule: rulings 5 and 6
  steps:
    - by: red
      order: challenge
      rival: blue
      told: ["Points: Red: 1300", "Points: Blue: 1100", Roll for weather.]
      works-out: {me.army: 4, battles.attacker: Red, battles.defender: Blue}
      expect: {state.battles.0.strengths: [3, 1]}

- name: a result counts once it is confirmed, with the names that the battle was drawn up with
  steps:
    - {by: red, order: invade, land: oak, told: ["Prize: 5", "Helpers: Green"]}
    - {by: green, order: report, province: oak, result: victory, winner: red, refused: you do not command}
    - {by: blue, order: report, province: oak, result: victory, winner: red, works-out: {me.glory: 0}}
    - {by: red, order: confirm, province: oak, works-out: {factions.glory: "8, 1 and 0", count(battles): 0}}
    - told: "After victory in Oak: Red over Blue."

- name: after a drawn result the winner and the loser are nobody
  rule: ruling 5
  steps:
    - {by: red, order: challenge, rival: blue}
    - {by: red, order: report, result: draw}
    - {wait: 4, works-out: {factions.glory: "2, 2 and 0"}, told: "nobody over nobody."}

- name: two battles between the same sides are told apart by name
  rule: ruling 5
  steps:
    - {by: red, orders: [{order: challenge, rival: blue}, {order: challenge, rival: blue}, {order: challenge, rival: green}]}
    - {by: blue, order: report, result: draw, refused: red-v-blue or red-v-blue-2nd}
    - {by: green, order: report, result: draw}
    - {by: red, order: confirm, fought-by: green}
    - {by: blue, order: report, battle: red-v-blue-2nd, result: victory, winner: blue}
    - {by: red, order: confirm, battle: red-v-blue-2nd, expect: {state.battles.#: 1, state.battles.0.label: red-v-blue}}

- name: a dispute goes to the umpire, who may also forfeit a faction's battles
  steps:
    - {by: red, orders: [{order: challenge, rival: blue}, {order: challenge, rival: green}]}
    - {by: blue, order: report, result: victory, winner: blue}
    - {by: red, order: dispute, battle: red-v-blue}
    - {by: umpire, order: decide, battle: red-v-blue, result: victory, winner: red, works-out: {me.glory: 3}}
    - {by: umpire, order: forfeit, faction: red, works-out: {factions.glory: "4, 1 and 3"}}

- name: the umpire commands nobody
  steps:
    - {by: red, order: invade, land: elm, expect: {state.battles.0.defender: umpire}}
    - {by: umpire, order: report, province: elm, result: victory, winner: defender}
    - {by: red, order: confirm, works-out: {me.glory: 1}, told: "nobody over Red."}

- name: a stand-in commands nobody, if there is one
  settings: {stand-ins: [{name: Sam}]}
  steps:
    - {by: red, order: invade, land: elm}
    - {by: sam, order: report, province: elm, result: draw}
    - {by: red, order: confirm, works-out: {me.glory: 2}}

- name: a team does not fight itself
  with: |
    teams: {west: [red, blue]}
  steps:
    - {by: red, order: challenge, rival: blue, expect: {state.battles: []}}

- name: an unplayed battle goes to the umpire
  steps:
    - {by: red, order: challenge, rival: blue}
    - {wait: 15, expect: {waiting.0.who: [umpire]}}

- name: an unplayed battle may be a draw
  with: |
    battles:
      unplayed: draw
      results: {victory: [], stalemate: {drawn: yes}}
  steps:
    - {by: red, order: challenge, rival: blue}
    - {wait: 15, told: After stalemate}

- name: an unplayed battle may have a result of its own, apart from a draw that was played
  with: |
    battles:
      unplayed: called-off
      results:
        victory: []
        draw: [add: {attacker.glory: 2, defender.glory: 2}]
        called-off: {drawn: yes, do: [add: {defender.glory: 1}]}
  steps:
    - {by: red, order: challenge, rival: blue}
    - {wait: 15, works-out: {factions.glory: "0, 1 and 0"}}

- name: the dice favour strength in proportion, and results by their weight
  options: {battles: auto}
  steps:
    - {rolls: [3, 2], by: red, order: challenge, rival: blue, works-out: {factions.glory: "3, 1 and 0"}}
    - {rolls: [5, 1], by: red, order: challenge, rival: blue, works-out: {factions.glory: "4, 4 and 0"}}
    - {rolls: [1, 3], by: red, order: challenge, rival: blue, works-out: {factions.glory: "6, 6 and 0"}}

- name: an unplayed battle may go to the dice, which give no result whose needs fail
  with: |
    battles:
      unplayed: dice
      results:
        rout: {needs: {winner.army > loser.army: only the larger army can}}
        victory: []
  steps:
    - {by: red, order: challenge, rival: blue}
    - {by: blue, order: report, result: rout, winner: blue, refused: only the larger army can}
    - {rolls: [2], wait: 15, told: "After victory in nobody: Blue over Red."}

- name: a report's own fields, once or for each side
  with: |
    pieces: {hero: {}}
    battles:
      report:
        turns: {type: number, most: 6}
        losses: {type: number, each-side: yes}
        slain: {type: piece, optional: yes}
      results:
        victory:
          - add: {winner.glory: turns + loser.losses}
          - take: {attacker.army: attacker.losses}
          - remove: slain
  steps:
    - apply: [raise: {kind: hero, for: red, at: ash}]
    - {by: red, order: challenge, rival: blue, offers: {blue report slain: [red-hero-1], blue report turns: 0 to 6}}
    - {by: red, order: report, result: victory, winner: blue, turns: 7, losses: {attacker: 2, defender: 1}, refused: at most 6}
    - {by: red, order: report, result: victory, winner: blue, turns: 4, losses: {attacker: 2}, refused: missing}
    - {by: red, order: report, result: victory, winner: blue, turns: 4, losses: {attacker: 2, defender: 1}, slain: red-hero-1}
    - {by: blue, order: confirm, works-out: {blue.glory: 6, me.army: 2, count(pieces): 0}}
    - {by: red, order: invade, land: elm}
    - {by: umpire, order: decide, result: victory, winner: red, turns: 1, losses: {attacker: 0, defender: 4}}
    - works-out: {me.glory: 5}

- name: a phase without orders passes as soon as no battle is open
  rule: ruling 6
  with: &phased |
    phases: {challenges: at-once, fighting: {}, spoils: at-once}
    orders:
      challenge: {phase: challenges, do: [battle: {attacker: me, defender: blue}]}
      feast: {phase: spoils}
    battles: {}
    triggers: []
  steps:
    - {by: red, order: challenge}
    - {by: [red, blue, green], order: done, works-out: {phase: fighting}}
    - {by: red, order: report, result: draw, works-out: {phase: fighting}}
    - {by: blue, order: confirm, works-out: {phase: spoils}}

- name: a battle is called off when a side goes out
  with: *phased
  steps:
    - {by: red, order: challenge}
    - {by: [red, blue, green], order: done}
    - {apply: [out: blue], told: was called off, works-out: {phase: spoils}}

- name: a choice among numbers is 0 when the dice settle the battle
  with: |
    battles:
      report: {margin: [1, 2, 3]}
      unplayed: dice
      results: {victory: [add: {winner.glory: 5 + margin}]}
  steps:
    - {by: red, order: challenge, rival: blue}
    - {rolls: [1], wait: 15, works-out: {me.glory: 5}}
