# Red scores 3 and Blue 2.
- map:
    factions: {red: {crew: 9}, blue: {}}
    places:
      ash: {owner: red}
      oak: {owner: blue}
      elm: {owner: red, racket: 2}
      box: {owner: red, lookout: 1}
      yew: {owner: blue, workshop: 1, clinic: 1}
    roads: [ash elm yew oak, ash box]

- name: the weaker gang is given half the difference, and a lookout helps the defender
  steps:
    - &fight
      - {by: blue, orders: [{order: move-in, turf: elm}, {order: buy-gear}, {order: done}]}
      - {by: red, order: done}
    # Blue has 7 x 50 + 25, and half of 2 x 50 - 25. Red has 9 x 50 + 25. The workshop makes gear cost 30.
    - {told: ["Points: Blue: 412", "Points: Red: 475"], works-out: {blue.cash: 20, blue.heat: 1}}

- name: a captive is bought back for 20 cash, and a clinic adds 1 to the roll
  steps:
    - *fight
    - {by: blue, order: report, result: victory, winner: blue, casualties: {attacker: 1, defender: 1}}
    - {rolls: [1, 2, 1, 2], by: red, order: confirm, works-out: {elm.owner: Blue, blue.rep: 2, me.crew: 8}}
    - {by: blue, order: answer, answer: true, told: Blue lost 20 cash, rolls: [1]}

- name: takings are less wages, and a gang that made no move lies low
  steps:
    # Red has 50, 15 for lying low, and 40 + 3 x 5 + 2 x 10 - 9 x 4. As the leader it gains heat, and rolls.
    - {rolls: [1], by: [red, blue], order: done, works-out: {factions.cash: 104 and 87, factions.heat: 1 and 0}}
