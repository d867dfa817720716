# A tree's effects count once for each level.
economy: {name: Economy research, effects: [{stat: income, add: 4}]}
military: {name: Military research, effects: [{stat: army, add: 1}, {stat: fleet, add: 1}]}
diplomacy: {name: Diplomacy research, effects: [{stat: rebellion, add: -2}, {stat: request, add: 5}]}
