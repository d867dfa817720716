# What the console says of this game, and the options that it asks for at the start.
players: 4 players
length: 16 seasons, with one deadline each
battles: Tabletop battles between large armies, and dice for skirmishes
asks: [last-year]
setups:
  - id: short
    title: Four years, to 1503
    options:
      last-year: 1503
      sequence: merged
      skirmish-units: 2
      unplayed-battles: dice
      capital-walls: 8
    weeks: 29
    battles: 2
  - id: middle
    title: Six years, to 1505
    options:
      last-year: 1505
      sequence: merged
      skirmish-units: 3
      unplayed-battles: dice
      capital-walls: 8
      milan-guns: 2
    when: {last-year: 1505}
    weeks: 38
    battles: 3
  - id: full
    title: The whole war, to 1525
    options:
      last-year: 1525
      sequence: merged
      skirmish-units: 4
      unplayed-battles: dice
      battle-days: 10
      confirm-days: 2
      capital-walls: 8
      florence-guns: 1
      milan-guns: 3
    when: {last-year: 1525}
    weeks: 126
    battles: 5
