# What the console says of this game, and the options that it asks for at the start.
players: 2 to 10 players. The most complex
length: Up to 19 years of four turns, which takes years
battles: No tabletop needed. Battles are worked out for you
asks: [scenario, piedmont-claim]
