# A ship that `carries` regiments or engines is a transport. The rest are warships, and sink first.
cog: {name: Cog, assault: 1, manoeuvre: 1, carries: 1, cost: 25, upkeep: 5}
brig: {name: Brig, assault: 1, manoeuvre: 1, carries: 2, cost: 50, upkeep: 10}
galley: {name: Galley, assault: 2, manoeuvre: 3, cost: 75, upkeep: 15}
galleon: {name: Galleon, assault: 5, manoeuvre: 1, cost: 75, upkeep: 15}
carrack: {name: Carrack, assault: 7, manoeuvre: 1, cost: 100, upkeep: 20}
man-o-war: {name: Man-o-war, plural: Men-o-war, assault: 10, manoeuvre: 1, cost: 200, upkeep: 35, locked: true}
