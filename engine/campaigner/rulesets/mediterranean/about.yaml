# What the console says of this game, and the options that it asks for at the start.
players: 8 players
length: No turns. It ends on 15 November, or a day that you choose
battles: Many tabletop battles, one for each attack
asks: [opening-treasury, opening-stability, opening-prestige]
map: A map of your own needs two nations or more, each with a `faith` and a province whose `rank` is `capital`.
