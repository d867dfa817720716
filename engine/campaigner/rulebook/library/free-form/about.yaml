# What the console says of this game, and the options that it asks for at the start.
players: 2 or more players, and a busy umpire
length: Until the umpire ends it
battles: Tabletop battles when you want them
map: Any map will do, or none.
