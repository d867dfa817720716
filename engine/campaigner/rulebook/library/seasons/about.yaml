# What an umpire is told of this game, and the options that the console asks for at the start.
players: 3 to 6 players, and 5 at most on its own map
length: 4 years of four seasons
battles: Tabletop battles in summer and autumn
asks: [years]
map: Any map will do.
setups:
  - id: usual
    title: Four years
    weeks: 30
    battles: 4
