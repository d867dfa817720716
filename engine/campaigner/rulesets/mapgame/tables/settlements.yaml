# `cost` founds a Hamlet, or upgrades the settlement before.
hamlet: {name: Hamlet, cost: 50, slots: 1, manpower: 1, upgrade: town}
town: {name: Town, cost: 100, slots: 2, manpower: 2, upgrade: city}
city: {name: City, cost: 250, slots: 4, manpower: 3, regal-points: 1, upgrade: major-city}
major-city: {name: Major City, cost: 500, slots: 6, manpower: 4, regal-points: 2}
