# Red scores 4, with its city and its castle, and Blue 2.
- map:
    factions: {red: {}, blue: {}}
    places:
      ash: {owner: red}
      oak: {owner: blue}
      elm: {owner: red, city: 1, castle: 1}
      yew: {owner: blue, terrain: hills}
      fir: {}
    roads: [ash elm yew oak, elm fir yew]

- name: a card counts mercenaries, castles and how far a side is behind
  steps:
    - &challenges
      - {by: blue, orders: [{order: challenge, rival: red}, {order: hire, points: 60}, {order: done}]}
      - {by: red, order: done}
    - told: ["Points: Blue: 1610", "Points: Red: 1525"]
      expect: {state.battles.#: 1}

- name: beating a greater realm gives 6 glory, which buys a tile with a castle
  steps:
    - *challenges
    - &blue-wins
      - {by: blue, order: report, result: victory, winner: blue}
      - {by: red, order: confirm, works-out: {factions.glory: 2 and 6}}
    - {by: blue, order: conquer, land: ash, refused: a capital cannot be conquered}
    - {by: blue, order: conquer, land: elm, works-out: {factions.glory: 2 and 1, factions.score: 1 and 5}}

- name: the leader pays 3 glory for an empty tile
  steps:
    - *challenges
    - *blue-wins
    - {by: blue, order: done}
    - {by: red, order: claim, land: fir, refused: this takes 3 glory}
    - {by: red, order: hold-pageant}
    - {by: red, order: claim, land: fir, works-out: {me.glory: 0, me.gold: 0}}

- name: a mine that rolls 1 pays 20 gold and runs out
  steps:
    - *challenges
    - *blue-wins
    - {by: blue, orders: [{order: dig-mine, land: yew}, {order: done}]}
    # Red's fortune, the seam, and Blue's fortune. Blue had 40 gold, and its revenue is 20.
    - {rolls: [4, 4, 1, 4, 4], by: red, order: done, works-out: {blue.gold: 80, yew.mine: 0}}
