# What an umpire is told of this game, and the options that the console asks for at the start.
players: 2 or more players, and a busy umpire
length: Until the umpire ends it
battles: Tabletop battles when you want them
map: Any map will do, or none.
setups:
  - id: usual
    title: An open campaign
