- anchors:
    - &short {end: "2027-03-03T23:59:00Z"}
    - &attack {by: venice, order: attack, from: epirus, target: thessaly}
    - &report {by: venice, order: report, province: thessaly, attacker: 10/40, defender: 40/40}

- name: the campaign ends on 15 November
  rule: ruling 24
  options: {monthly-events: false}
  steps:
    - {at: "2027-11-15 23:58", expect: {finished: false}}
    - {at: "2027-11-15 23:59", expect: {finished: true}}

- name: or a year later, if that is less than 60 days off
  rule: ruling 24
  settings: {start: "2027-09-17T10:00:00Z"}
  steps: [{expect: {timers.end: "2028-11-15T23:59:00Z"}}]

- name: what scores
  rule: Victory Points
  given:
    owners.bosnia: venice
    nations.venice: {stability: 12, prestige: 9, fleets: 3, siege-trains: 2}
    buildings: {veneto: [academy, fortification], dalmatia: [merchants-quarter], crete: [church, fortification]}
  steps:
    # 6 provinces × 4 + 2 for the academy + 1 church + 3 fleets + 2 fortifications + 12 + 9
    - {by: umpire, order: end, expect: {factions.venice.score: 53, winners: [venice]}}

- name: ducats break a tie, and a tie in both is shared
  rule: Winning Conditions
  given: {treasury.milan: 501, treasury.venice: 501, treasury.aragon: 900, nations.aragon.prestige: 6}
  steps: [{by: umpire, order: end, expect: {winners: [milan, venice]}}]

- name: a protected empty seat cannot win
  rule: vacant seats
  settings: {vacant: protected, players: {venice: [{name: A player}]}}
  given: {nations.milan.prestige: 30}
  steps: [{by: umpire, order: end, expect: {winners: [venice]}}]

- name: unfinished actions are void
  rule: ruling 24
  settings: *short
  steps:
    - [*attack, {by: venice, order: build, what: academy}]
    - {at: "2027-03-03 23:59", expect: {finished: true, factions.venice.score: 37}}

- name: work that ends with the campaign counts
  rule: ruling 24
  settings: {end: "2027-03-05T23:59:00Z"}
  steps:
    - {by: venice, order: build, what: academy}
    - {wait: 5, expect: {winners: [venice], factions.venice.score: 42}}

- name: a reported battle and its siege settle after the end, while nothing new begins
  rule: ruling 24
  settings: *short
  given: {buildings.thessaly: [fortification]}
  rolls: [46]
  steps:
    - [*attack, *report, {by: milan, order: build, what: academy}]
    - {at: "2027-03-04 12:00", by: venice, order: tax-increase, refused: the end date has passed}
    - {at: "2027-03-06 18:59", expect: {finished: false}}
    - at: "2027-03-06 19:00"
      expect: {winners: [venice], provinces.thessaly.owner: venice, factions.milan.score: 37}

- name: what has not settled in seven days is void
  rule: ruling 24
  settings: *short
  steps:
    - [*attack, *report, {by: byzantium, order: dispute, province: thessaly}]
    - {at: "2027-03-10 23:58", expect: {finished: false}}
    - {at: "2027-03-10 23:59", expect: {finished: true, provinces.thessaly.owner: byzantium}}

- name: the umpire's end scores at once
  rule: the umpire's orders
  steps: [*attack, *report, {by: umpire, order: end, expect: {finished: true, provinces.thessaly.owner: byzantium}}]
