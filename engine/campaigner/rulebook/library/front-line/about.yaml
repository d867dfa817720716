# What an umpire is told of this game, and the options that the console asks for at the start.
players: 2 to 8 players, who share four commands in two teams
length: No turns. It ends on a set day
battles: A tabletop battle for each attack
map: A map of your own needs the same four commands, and a sector with the trait `base` for each team.
setups:
  - id: usual
    title: One offensive
    weeks: 16
    battles: 15
