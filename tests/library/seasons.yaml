# Red scores 2 and Blue 1. With the first taxes, Red has 10 silver and Blue 9.
- map:
    factions: {red: {hosts: 4}, blue: {}}
    places:
      ash: {owner: red}
      oak: {owner: blue}
      elm: {owner: red, farm: 1}
      yew: {}
    roads: [ash elm oak, elm yew]

- name: an army eats by its size and its distance, and men who march in autumn do not reap
  steps:
    - &quiet-season {by: [red, blue], order: done}
    - *quiet-season
    - {by: red, order: invade, land: yew}
    - {by: red, order: reap, refused: the limit is 1 campaign order}
    - {by: blue, order: reap}
    # Red has 7 grain, less 2 steps and 4 / 2 hosts, and then 3 provinces and a farm. Blue has 7 + 4 + 1.
    - {rolls: [1], by: [red, blue], order: done, works-out: {yew.owner: Red, factions.grain: 8 and 12}}

- name: the fall of a capital makes a vassal, who pays in winter and may revolt with a just cause
  steps:
    - *quiet-season
    - {by: red, order: invade, land: oak}
    - *quiet-season
    - told: ["Points: Red: 1200", "Points: Blue: 1050"]
    - {apply: [set: {blue.hosts: 1}]}
    - {by: red, order: report, result: victory, winner: red}
    - {by: blue, order: confirm, works-out: {blue.overlord: Red, oak.owner: Blue, factions.silver: 14 and 5}}
    - {by: red, order: invade, land: oak, refused: Blue is your vassal}
    - {by: blue, order: revolt}
    - *quiet-season
    - told: "Points: Blue: 900"
    - {by: red, order: report, result: draw}
    - {by: blue, order: confirm, works-out: {factions.silver: 15 and 4, me.glory: 2}}
    - expect: {state.phase: winter}

- name: a kingdom that will not kneel gives a just cause, and hungry hosts go home
  steps:
    - *quiet-season
    - *quiet-season
    - *quiet-season
    - {apply: [set: {me.grain: 3}]}
    - {by: blue, order: demand-homage, rival: red, refused: as many hosts as you}
    - {by: red, order: demand-homage, rival: blue}
    - *quiet-season
    # The omen is the first card, High Water, which brings 3 grain.
    - {rolls: [1], by: blue, order: answer, answer: false, works-out: {me.grudges: Blue, me.hosts: 3, me.grain: 3}}
