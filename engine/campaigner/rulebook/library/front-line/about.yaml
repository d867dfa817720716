# What the console says of this game, and the options that it asks for at the start.
players: 2 to 8 players, who share four commands in two teams
length: 16 weeks
battles: A tabletop battle each, about once a fortnight
map: A map of your own needs the same four commands, and a sector with the trait `base` for each team.
