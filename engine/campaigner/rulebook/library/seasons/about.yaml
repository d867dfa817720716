# What the console says of this game, and the options that it asks for at the start.
players: 3 to 6 players, and 5 at most on its own map
length: 4 years, about six months
battles: Tabletop battles in summer and autumn
asks: [years]
map: Any map will do.
