- map:
    factions: {first-corps: {}, second-corps: {}, guards-corps: {}, rifle-corps: {engagements: 1}}
    places:
      ash: {owner: first-corps, base: 1}
      elm: {owner: second-corps}
      yew: {owner: rifle-corps, trench: 1, terrain: hills}
      fir: {owner: rifle-corps, objective: 1}
      oak: {owner: guards-corps, base: 1}
    roads: [ash elm yew fir oak, yew oak]

- name: flanks, trenches and the distance from base make the forces, and the less busy enemy defends
  steps:
    - &attack {by: first-corps, order: attack, target: yew}
    # The attacker has 1000 + 75 - 2 x 60, and the defender 1000 + 2 x 75 - 60 + 100.
    - told: ["Points: First-Corps: 955", "Points: Guards-Corps: 1190"]
    - {by: second-corps, order: attack, target: yew, refused: there is a battle for Yew already}

- name: a breakthrough rolls on for nothing, and taking the base wins the war for the team
  steps:
    - *attack
    - {by: first-corps, order: report, result: breakthrough, winner: first-corps}
    - {by: guards-corps, order: confirm, works-out: {yew.trench: 0, me.supply: 0}}
    - {by: second-corps, order: attack, target: oak, refused: must hold two sectors next to a base}
    - {rolls: [1], by: first-corps, order: answer, target: fir}
    - {by: first-corps, order: report, result: victory, winner: first-corps}
    - {by: guards-corps, order: confirm}
    - {by: second-corps, order: attack, target: oak}
    - {by: second-corps, order: report, result: victory, winner: second-corps}
    - {by: rifle-corps, order: confirm, expect: {winners: [first-corps, second-corps]}}

- name: Monday brings 2 supply, 1 more for the team that is behind, and 1 less in mud
  steps:
    - {rolls: [1], at: "2027-03-08 00:00", works-out: {factions.supply: "7, 7, 6 and 6", game.weather: mud}}
