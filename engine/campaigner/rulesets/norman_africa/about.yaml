# What the console says of this game, and the options that it asks for at the start.
players: 2 players
length: 8 turns, up to eight months
battles: A tabletop battle for each attack
asks: [turns]
setups:
  - id: short
    title: Eight turns
    options: {turns: 8, norman-diplomacy: 3}
    weeks: 33
    battles: 12
  - id: full
    title: Ten turns
    options: {turns: 10, norman-diplomacy: 3}
    weeks: 39
    battles: 15
