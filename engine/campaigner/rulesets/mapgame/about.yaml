# What the console says of this game, and the options that it asks for at the start.
players: 4 to 8 players
length: 15 turns, up to four months
battles: No tabletop needed. Battles are worked out for you
asks: [nations, turns]
setups:
  - id: short
    title: Fifteen turns
    options: {turns: 15, homelands: by-race}
    weeks: 15
  - id: full
    title: Thirty turns
    options: {turns: 30, homelands: by-race}
    weeks: 30
