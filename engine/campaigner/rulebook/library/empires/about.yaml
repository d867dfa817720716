# What an umpire is told of this game, and the options that the console asks for at the start.
players: 2 to 6 players
length: 6 rounds
battles: One tabletop battle each, every round
asks: [last-round]
map: It suits any map with some hills or mountains.
setups:
  - id: usual
    title: Six rounds
    weeks: 28
    battles: 6
