# What the console says of this game, and the options that it asks for at the start.
players: 4 players
length: 104 seasons, which takes years. You can end it sooner
battles: Tabletop battles whenever there is a war
asks: [last-year]
