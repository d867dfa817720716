# What the console says of this game, and the options that it asks for at the start.
players: 8 players
length: No turns. A season of 16 weeks, or until 15 November or a day that you choose
battles: A tabletop battle for each attack, about one a fortnight in a season
asks: [weeks, attack-limit, opening-treasury, opening-stability, opening-prestige]
map: A map of your own needs two nations or more, each with a `faith` and a province whose `rank` is `capital`.
setups:
  - id: season
    title: One season, with four attacks for each nation
    options: {weeks: 16, attack-limit: 4}
    weeks: 16
    battles: 8
  - id: full
    title: Until 15 November, with no limit on attacks
    weeks: 37
    battles: 64
