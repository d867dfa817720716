# Red scores 2 and Blue 1, so Blue has 20 points more in every battle.
- map:
    factions: {red: {}, blue: {}}
    places:
      ash: {owner: red}
      oak: {owner: blue}
      elm: {owner: red}
      yew: {town: 1, terrain: hills}
      fir: {}
    roads: [ash elm yew oak, yew fir]

- name: no banner enters a rival's capital, and nobody else knows a house's sworn land
  steps:
    - {by: blue, order: march, banner: banner 1, route: [yew, elm]}
    - {by: red, order: march, banner: banner 1, route: [elm, yew, oak], refused: Oak}
    - {by: red, order: muster, refused: only 2 banners}
    - {seen-by: red, told: "For Red, sworn land", not-told: "For Blue, sworn land"}

- name: a forced march costs 150 points, and a second banner on the field adds 200
  steps:
    - &clash
      - by: red
        orders:
          - {order: march, banner: banner 1, route: [elm, yew]}
          - {order: march, banner: banner 2, route: [elm, yew]}
          - {order: done}
      - by: blue
        rolls: [1]
        orders:
          - {order: march, banner: banner 1, route: [yew]}
          - {order: support, banner: banner 2, house: blue}
          - {order: done}
    - told: [Red attacked Blue in Yew, "Points: Red: 1050", "Points: Blue: 1220"]

- name: beating the leader gives 2 renown, the loser retreats, and the winner takes the land
  steps:
    - *clash
    - {by: blue, order: report, result: victory, winner: blue}
    - {by: red, order: confirm, works-out: {factions.renown: 0 and 2}}
    - {by: red, order: answer, answer: oak, refused: choose your capital}
    - {by: red, order: answer, answer: fir, works-out: {yew.owner: Blue, fir.owner: Red, round: 2}}
