- map:
    factions: {red: {}, blue: {}}
    places: {ash: {owner: red}, elm: {owner: red}, oak: {}}

- name: an act waits in the tray, and the ruling is for whoever gave it
  steps:
    - {by: blue, order: act, text: We run the blockade., expect: {state.rules.jobs.#: 1}}
    - by: umpire
      order: apply
      job: 2-1
      reason: The convoy got through.
      do: [add: {me.wealth: 20}]
      works-out: {factions.wealth: 50 and 70}
      expect: {state.rules.jobs.#: 0}

- name: each month brings 10 wealth, and 5 for each place
  steps:
    - {at: "2027-04-01 00:00", works-out: {factions.wealth: 70 and 60}}

- name: beating a faction that is ahead is worth 3 points and 1 more
  steps:
    - {by: blue, order: challenge, rival: red}
    - {by: blue, order: challenge, rival: red, refused: fight out your last challenge first}
    - {by: blue, order: report, result: victory, winner: blue}
    - {by: red, order: confirm, works-out: {factions.score: 2 and 4}}
