- anchors:
    - &thessaly {by: venice, order: attack, from: epirus, target: thessaly}
    - &bosnia {by: venice, order: attack, from: dalmatia, target: bosnia}
    - &drawn {by: umpire, order: decide, province: thessaly, result: draw}

- name: a season ends on the last day of its weeks
  rule: option weeks
  options: {weeks: 16, monthly-events: false}
  steps:
    # 1 March and 112 days
    - {at: "2027-06-21 23:58", expect: {finished: false}}
    - {at: "2027-06-21 23:59", expect: {finished: true}}

- name: a season runs past 15 November
  rule: option weeks
  options: {weeks: 16}
  settings: {start: "2027-09-01T10:00:00Z"}
  steps: [{expect: {timers.end: "2027-12-22T23:59:00Z"}}]

- name: a written end comes before the weeks
  rule: option weeks
  options: {weeks: 16}
  settings: {end: "2027-12-01T23:59:00Z"}
  steps: [{expect: {timers.end: "2027-12-01T23:59:00Z"}}]

- name: a nation launches no more attacks than the limit, whatever comes of them
  rule: option attack-limit
  options: {attack-limit: 1}
  steps:
    - {<<: *thessaly, expect: {factions.venice.attacks-left: 0, factions.byzantium.attacks-left: 1}}
    - *drawn
    - {<<: *bosnia, refused: used up this campaign's 1 attack, closed: {venice: [attack]}}
    - {by: byzantium, order: attack, from: thessaly, target: epirus}

- name: under a limit two attacks may still run at once
  rule: option attack-limit; Attacks
  options: {attack-limit: 4}
  steps: [*thessaly, {<<: *bosnia, expect: {factions.venice.attacks-left: 2}}]

- name: an attack that is called off is given back
  rule: option attack-limit
  options: {attack-limit: 1}
  steps:
    - *thessaly
    - {by: umpire, order: cancel, faction: venice, expect: {factions.venice.attacks-left: 1}}
    - *bosnia

- name: an ally with no attack left may still join one
  rule: option attack-limit
  options: {attack-limit: 1}
  given: {owners.valencia: aragon, nations.hafsids.fleets: 1, nations.hafsids.attacks-spent: 1}
  steps:
    - {by: castile, order: propose, agreement: alliance, to: hafsids}
    - {by: hafsids, order: accept, from: castile}
    - {by: castile, order: attack, from: castile, target: valencia, with: hafsids}
    - {by: hafsids, order: join, province: valencia, from: maghreb, expect: {state.battles.#: 2}}

- name: a partner with no attack left does not refuse a call to arms by building
  rule: option attack-limit; ruling 20
  options: {attack-limit: 1}
  given: {nations.milan.attacks-spent: 1}
  steps:
    - {by: byzantium, order: propose, agreement: mutual-defence, to: milan}
    - {by: milan, order: accept, from: byzantium}
    - given: {nations.milan.fleets: 1}
    - *thessaly
    - {by: byzantium, order: call, ally: milan, province: thessaly, kind: mutual-defence}
    - {by: milan, order: build, what: academy, expect: {factions.milan.prestige: 7, state.agreements.#: 1}}
