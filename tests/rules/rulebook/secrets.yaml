# tests/trust/test_rulebook_secrets.py shows that nothing else gives a secret away.
- map:
    factions: {red: {}, blue: {}}
    places: {ash: {owner: red, pieces: [army]}, elm: {}}
  rulebook: |
    title: Secrets
    counters:
      gold: {start: 50, money: yes, secret: yes}
      wealth: {is: 2 * me.gold}
      rich: {is: reveal(me.gold > 40)}
      glory: 0
    marks: {trap: {secret: yes}}
    globals: {doom: {start: 3, secret: yes}}
    pieces: {army: {counters: {men: {start: 4, secret: yes}}}}
    tables:
      luck: {dice: d6, rows: {1-6: []}}
    orders:
      dig:
        cost: {gold: 20}
        do: [add: {me.places.trap: 1}]
      pray:
        do: [{if: me.gold > 0, then: [roll: luck]}]
      spy:
        do: [{if: red.gold > 0, then: [roll: luck]}]
      slip:
        do: [add: {me.gold: 1 / (game.doom - 3)}]

- name: a faction sees its own secrets, and whatever is worked out from them
  rule: ruling 9
  steps:
    - {by: red, order: dig, seen-by: red, told: [Red lost 20 gold., Ash gained 1 trap.]}
    - seen-by: red
      expect:
        factions.red.counters: {gold: 30, wealth: 60, rich: 0, glory: 0}
        factions.blue.counters: {rich: 1, glory: 0}
        provinces.ash.marks: {trap: 1}
        globals: {}
        view.tables.title=Armies.rows.0.3: "4"
    - seen-by: blue
      not-told: [Red lost, trap, dig]
      expect:
        factions.red.counters: {rich: 0, glory: 0}
        factions.red.treasury: null
        provinces.ash.marks: {}
        view.tables.title=Armies.rows.0.3: secret

- name: a roll that hangs on a secret is told to its keeper alone
  rule: ruling 9
  steps:
    - {by: blue, order: spy, told: "Luck, for Blue"}
    - {seen-by: blue, not-told: Luck}
    - {by: blue, order: pray, seen-by: blue, told: "Luck, for Blue"}
    - {seen-by: red, not-told: Luck}

- name: only the umpire learns where a secret order went wrong
  steps:
    - {by: red, order: slip, goes-wrong: game.doom - 3, expect: {state.rules.jobs.#: 1}}
    - {seen-by: red, told: had no effect, not-told: divides}
    - {seen-by: public, not-told: went wrong, expect: {state.rules.jobs: [], waiting: []}}

- name: the end lays every secret open
  steps:
    - {by: umpire, order: end, seen-by: public, expect: {factions.red.treasury: 50, globals.doom: 3}}

- name: without fog nothing is secret
  options: {fog: false}
  steps:
    - {by: red, order: dig, seen-by: public, told: Red lost 20 gold., expect: {factions.red.counters.wealth: 60}}

- name: a secret stays one inside a named formula
  with: |
    formulas: {is-rich: hoard > 40}
    orders:
      boast:
        do: [let: {hoard: me.gold}, {if: is_rich, then: [roll: luck]}]
  steps:
    - {rolls: [3], by: red, order: boast, told: "Luck, for Red"}
    - {seen-by: blue, not-told: Luck}

- name: a `let` that a secret passed over leaves the name as it was
  with: |
    numbers: {tithe: 5}
    orders:
      pay:
        do: [{if: me.gold > 99, then: [let: {tithe: 20}]}, take: {me.gold: tithe}]
  steps:
    - {by: red, order: pay, seen-by: red, expect: {factions.red.treasury: 45}}
