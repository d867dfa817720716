# A building's effects hold in its own province. One with a `level` is a fortification.
barracks:
  name: Barracks
  cost: 10
  effects: [{stat: trains, add: 1, when: [levy, infantry]}, {stat: trains, add: 1, when: [levy, archers]}]
stables: {name: Stables, cost: 25, effects: [{stat: trains, add: 1, when: [levy, cavalry]}]}
shipyard: {name: Shipyard, cost: 50, seaside: true, effects: [{stat: trains, add: 1, when: [ship]}]}
workshop: {name: Workshop, cost: 50, effects: [{stat: trains, add: 1, when: [engine]}]}
inn:
  name: Inn
  cost: 10
  effects: [{stat: trains, add: 1, when: [mercenary]}, {stat: trains, add: 1, when: [captain]}]
wizard-tower: {name: Wizard Tower, cost: 50, effects: [{stat: trains, add: 1, when: [wizard]}]}
temple:
  name: Temple
  cost: 100
  effects:
    - {stat: trains, add: 1, when: [preacher]}
    - {stat: tax, add: 5}
    - {stat: bars, add: 1, when: [necromancer-general]}
church:
  name: Church
  cost: 100
  effects: [{stat: unlocks, add: 1, when: [donations]}, {stat: bars, add: 1, when: [necromancer-general]}]
marketplace: {name: Marketplace, cost: 75, effects: [{stat: market, add: 10}]}
watch-tower: {name: Watch Tower, cost: 25, repeats: true, effects: [{stat: army, add: 1, when: [holding]}]}
guard-tower: {name: Guard Tower, cost: 75, repeats: true, effects: [{stat: army-percent, add: 15, when: [holding]}]}
fort: {name: Fort, cost: 150, level: 1, upgrade: keep, effects: [{stat: walls, add: 25}, {stat: threshold, add: 5}]}
keep: {name: Keep, cost: 250, level: 2, upgrade: castle, effects: [{stat: walls, add: 35}, {stat: threshold, add: 5}]}
castle:
  {name: Castle, cost: 400, level: 3, upgrade: stronghold, effects: [{stat: walls, add: 50}, {stat: threshold, add: 10}]}
stronghold:
  {name: Stronghold, cost: 600, level: 4, upgrade: fortress, effects: [{stat: walls, add: 60}, {stat: threshold, add: 10}]}
fortress: {name: Fortress, cost: 850, level: 5, effects: [{stat: walls, add: 75}, {stat: threshold, add: 15}]}
