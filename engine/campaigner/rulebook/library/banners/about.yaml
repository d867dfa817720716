# What an umpire is told of this game, and the options that the console asks for at the start.
players: 3 to 6 players, and 4 at most on its own map
length: 8 rounds
battles: A tabletop battle wherever two armies meet
asks: [last-round]
map: Any map will do.
setups:
  - id: usual
    title: Eight rounds
    weeks: 26
    battles: 6
