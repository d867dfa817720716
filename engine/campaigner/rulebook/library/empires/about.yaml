# What the console says of this game, and the options that it asks for at the start.
players: 2 to 6 players
length: 6 rounds, about four months
battles: One tabletop battle each, every round
asks: [last-round]
map: It suits any map with some hills or mountains.
