- map:
    factions: {red: {}, blue: {}, green: {}, pope: {playable: false}}
    places: {ash: {owner: red}, elm: {}, oak: {owner: blue}, yew: {}}
    roads: [ash elm oak yew]
  rulebook: |
    title: Orders
    counters: {gold: {start: 10, money: yes}, glory: 3}
    marks: {castle: 0}
    orders:
      claim:
        ask: {land: place}
        says: "{me} will claim {land} for {2 + land.castle}."
        needs:
          land in me.frontier: "{land} does not border your lands"
          land.owner == nobody: "{land.owner} holds it"
        cost:
          glory: 2 + land.castle
          gold: 4
        do:
          - set: {land.owner: me}
      gift:
        ask: {rival: faction, amount: {type: number, least: 1, most: 6}}
        needs: {rival != me: choose another}
        cost: {gold: amount}
        do: [add: {rival.gold: amount}]
      build:
        ask: {land: place, haste: yes-no}
        cost: {gold: 3}
        takes: 0 if haste else 3
        needs: {land.owner == me: it is not yours}
        do: [add: {land.castle: 1}, add: {me.glory: 1}]

- name: an order that meets its needs is paid for and carried out
  steps:
    - by: red
      order: claim
      land: Elm
      told: Red will claim Elm for 2.
      expect: {provinces.elm.owner: red, factions.red.treasury: 6, factions.red.counters.glory: 1, ledger.-1.reason: Claim}

- name: one that does not is refused with the need's words, and costs nothing
  steps:
    - {by: red, order: claim, land: yew, refused: Yew does not border your lands}
    - {by: red, order: claim, land: elm}
    - {by: red, order: claim, land: oak, refused: Blue holds it, expect: {factions.red.treasury: 6}}

- name: every cost must be met
  steps:
    - apply: [set: {elm.castle: 2}]
    - {by: red, order: claim, land: elm, refused: "this takes 4 glory, and you have 3", closed: {red: claim}}
    - apply: [set: {me.glory: 4, me.gold: 3}]
    - {by: red, order: claim, land: elm, refused: "this takes 4 gold, and you have 3", works-out: {me.glory: 4}}

- name: a form offers only the values that pass
  steps:
    - apply: [set: {me.gold: 4}]
      offers:
        red claim land: [elm]
        blue claim land: [elm, yew]
        red gift rival: [blue, green, pope]
        red gift rival blue amount: 1 to 4
        blue gift rival red amount: 1 to 6

- name: a number keeps to its bounds
  steps:
    - {by: red, order: gift, rival: blue, amount: 0, refused: at least 1}
    - {by: red, order: gift, rival: blue, amount: 7, refused: at most 6}
    - {by: red, order: gift, rival: blue, refused: amount}
    - {by: red, order: gift, rival: blue, amount: 6, works-out: {blue.gold: 16}}

- name: takes ends at 23:59 on the third day, with the cost paid at once and the needs not checked again
  rule: ruling 7
  steps:
    - {by: red, order: build, land: ash, works-out: {me.gold: 7}}
    - {by: umpire, order: grant, province: ash, to: blue}
    - {at: "2027-03-04 23:58", works-out: {ash.castle: 0}}
    - {at: "2027-03-04 23:59", works-out: {ash.castle: 1, me.gold: 7}}

- name: an order that takes no days is carried out at once
  steps:
    - {by: red, order: build, land: ash, haste: "yes", works-out: {ash.castle: 1}}

- name: the unfinished work of a faction that is out comes to nothing
  steps:
    - {by: red, order: build, land: ash}
    - apply: [out: red]
    - {wait: 4, works-out: {ash.castle: 0}}
    - {by: red, order: gift, rival: blue, amount: 1, refused: you are out, closed: {red: gift}}
    - {by: blue, order: gift, rival: red, amount: 1, refused: Red went out}

- name: each type of field
  with: |
    orders:
      decree:
        ask:
          from: place
          lands: places
          mood: [stern, very-mild]
          rank: [1, 2]
          loud: yes-no
          words: text
          heir: {type: faction, optional: yes}
          tithe: {type: number, optional: yes}
        do:
          - say: "{from}; {lands}; {mood == 'stern'}; {rank + 1}; {loud}; {words}; {heir}; {tithe}."
  steps:
    - {by: red, order: decree, from: ash, lands: [oak, elm, oak], mood: Very mild, rank: 2, words: Hark}
    - told: "Ash; Oak and Elm; no; 3; no; “Hark”; nobody; 0."
    - {by: red, order: decree, from: ash, lands: elm, mood: stern, rank: 1, loud: "yes", words: Ho, heir: Blue, tithe: 2}
    - told: "Ash; Elm; yes; 2; yes; “Ho”; Blue; 2."
    - {by: red, order: decree, from: ash, lands: elm, mood: cross, rank: 1, words: Ho, refused: stern}

- name: a form offers the places that can be part of a list
  with: |
    orders:
      tax:
        ask: {lands: places}
        needs:
          all(lands.owner): nobody lives there
      link:
        ask: {lands: {type: places, most: 3}}
        needs:
          sum(lands.castle) >= 2: too few castles
  steps:
    - apply: [set: {ash.castle: 1, elm.castle: 2, oak.castle: 1}]
      offers: {red tax lands: [ash, oak], red link lands: [ash, elm, oak, yew]}
    - {by: red, order: link, lands: [ash, oak]}
    - {by: red, order: link, lands: [ash, elm, oak, yew], refused: at most 3}

- name: limits by the day, the week, the month and the game
  with: |
    orders:
      pray: {limit: {most: 1, per: day}}
      hunt: {limit: {most: 2, per: week}}
      feast: {limit: {most: 1, per: month}}
      crown: {limit: {most: 1, per: game}}
  steps:
    - {by: red, orders: [order: pray, order: hunt, order: hunt, order: feast, order: crown]}
    - {by: red, order: pray, refused: the limit is 1 pray order a day, offered: {blue: pray}}
    - {at: "2027-03-02 00:00", by: red, order: pray}
    - {at: "2027-03-07 23:59", by: red, order: hunt, refused: a week}
    - {at: "2027-03-08 00:00", by: red, order: hunt}
    - {at: "2027-03-31 23:59", by: red, order: feast, refused: a month}
    - {at: "2027-04-01 00:00", by: red, order: feast}
    - {by: red, order: crown, refused: in the whole campaign}

- name: limits by the round, the phase, a field and a group
  with: |
    phases: {spring: at-once, autumn: at-once}
    orders:
      hunt: {phase: [spring, autumn], limit: 1}
      pray: {phase: [spring, autumn], limit: {most: 1, per: phase}}
      taunt: {phase: any, ask: {rival: faction}, limit: {most: 1, per: rival}}
      sow: {phase: spring, limit: {most: count(me.places) + 1, group: work}}
      dig: {phase: spring, limit: {most: count(me.places) + 1, group: work}}
  steps:
    - {by: red, orders: [order: hunt, order: pray, {order: taunt, rival: blue}, order: sow, order: dig]}
    - {by: red, order: sow, refused: the limit is 2 work orders a round}
    - {by: red, order: pray, refused: a phase}
    - {by: red, order: taunt, rival: blue, refused: for each rival, offers: {red taunt rival: [red, green, pope]}}
    - {by: [red, blue, green], order: done}
    - {by: red, order: pray}
    - {by: red, order: hunt, refused: a round}
    - {by: [red, blue, green], order: done}
    - {by: red, orders: [order: hunt, {order: taunt, rival: blue}, order: dig]}

- name: words rename things
  with: |
    words: {place: system, faction: fleet, round: cycle}
    phases: {act: at-once}
    orders: {scan: {phase: act, ask: {lands: {type: places, most: 1}}, limit: 1}}
  steps:
    - {by: red, order: scan, lands: [ash, elm], refused: "at most 1 system,", expect: {view.caption: "Cycle 1: act"}}
    - {by: red, order: scan, lands: [ash]}
    - {by: red, order: scan, lands: [elm], refused: a cycle}

- name: an order that takes days keeps whatever it will change, however that is spelt
  with: |
    marks: {siege-works: 0}
    orders:
      dig:
        ask: {near-land: place, far: place}
        takes: 1
        do: [add: {near-land.siege-works: 1, far.siege works: 2}]
  steps:
    - {by: red, order: dig, near-land: ash, far: elm}
    - {wait: 2, works-out: {ash.siege_works: 1, elm.siege_works: 2}}
