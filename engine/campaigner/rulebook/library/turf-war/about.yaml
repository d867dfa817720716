# What an umpire is told of this game, and the options that the console asks for at the start.
players: 3 to 6 players, and 4 at most on its own map
length: 8 rounds
battles: Up to two tabletop skirmishes each, every round
asks: [last-round]
map: Its own map has the rackets and clinics that make a turf worth taking. Our others have none.
setups:
  - id: usual
    title: Eight rounds
    weeks: 24
    battles: 6
