# What the console says of this game, and the options that it asks for at the start.
players: 4 to 8 players
length: 30 turns, seven months or more
battles: No tabletop needed. Battles are worked out for you
asks: [nations, turns]
