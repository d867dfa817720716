# What the console says of this game, and the options that it asks for at the start.
players: 3 to 6 players, and 4 at most on its own map
length: 8 rounds, about four months
battles: A tabletop battle wherever two armies meet
asks: [last-round]
map: Any map will do.
