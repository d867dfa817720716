# price and upkeep are gold for each point. `main` counts the units of a state's main army,
# and `france`, `empire` and `spain` those of the great powers' armies.
men-at-arms:     {points: 2, strength: 12, price: 1,   upkeep: 0.5, main: 2, france: 3, empire: 2, spain: 2}
pike:            {points: 1, strength: 6,  price: 1,   upkeep: 0.5, main: 2, france: 0, empire: 0, spain: 4}
shot:            {points: 1, strength: 6,  price: 1,   upkeep: 0.5, main: 1, france: 1, empire: 2, spain: 3}
light-cavalry:   {points: 1, strength: 4,  price: 1,   upkeep: 0.5, main: 1, france: 1, empire: 1, spain: 2}
landsknecht:     {points: 2, strength: 12, price: 1,   upkeep: 0.5, main: 0, france: 0, empire: 3, spain: 0}
swiss:           {points: 2, strength: 16, price: 1.5, upkeep: 1,   main: 0, france: 2, empire: 0, spain: 0}
heavy-artillery: {points: 1, strength: 4,  price: 1,   upkeep: 0.5, main: 0, france: 1, empire: 1, spain: 1}
