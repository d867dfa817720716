# What the console says of this game, and the options that it asks for at the start.
players: 2 players
length: 10 turns, some months
battles: A tabletop battle for each attack
asks: [turns]
