ballista: {name: Ballista, smite: 1, breach: 2, cost: 10}
spreadshot-ballista: {name: Spreadshot Ballista, smite: 3, breach: 2, cost: 20, locked: true}
mangonel: {name: Mangonel, smite: 0, breach: 2, cost: 5}
trebuchet: {name: Trebuchet, smite: 0, breach: 4, cost: 20}
basic-cannon: {name: Basic Cannon, smite: 1, breach: 10, cost: 40}
cannon: {name: Cannon, smite: 3, breach: 20, cost: 60, locked: true}
mortar: {name: Mortar, smite: 1, breach: 30, cost: 100, locked: true}
