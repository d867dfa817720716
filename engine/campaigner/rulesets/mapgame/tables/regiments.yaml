# `stats` are Smite, Shock, Manoeuvre, Formation and Ambush. Archers stand in the backline.
# A `locked` type needs a perk. `tags` are further names that an effect's `when` can ask for.
armsman: {name: Armsman, plural: Armsmen, arm: infantry, stats: [1, 0, 1, 1, 2], cost: 5, upkeep: 1}
spearman: {name: Spearman, plural: Spearmen, arm: infantry, stats: [1, 0, 1, 2, 1], cost: 5, upkeep: 1}
pikeman: {name: Pikeman, plural: Pikemen, arm: infantry, stats: [1, 0, 1, 3, 1], cost: 5, upkeep: 1, locked: true}
swordsman: {name: Swordsman, plural: Swordsmen, arm: infantry, stats: [2, 0, 2, 1, 2], cost: 10, upkeep: 2}
archer: {name: Archer, arm: archers, stats: [1, 0, 2, 2, 2], cost: 10, upkeep: 2, tags: [bow]}
crossbowman:
  {name: Crossbowman, plural: Crossbowmen, arm: archers, stats: [1, 0, 1, 3, 2], cost: 10, upkeep: 2, tags: [bow]}
sharpshooter: {name: Sharpshooter, arm: archers, stats: [1, 0, 2, 2, 2], cost: 5, upkeep: 1, locked: true, tags: [bow]}
arbalestier: {name: Arbalestier, arm: archers, stats: [1, 0, 1, 4, 2], cost: 10, upkeep: 2, locked: true, tags: [bow]}
arquebusier: {name: Arquebusier, arm: archers, stats: [1, 0, 0, 6, 0], cost: 15, upkeep: 3, locked: true, tags: [bow]}
elven-ranger:
  {name: Elven Ranger, arm: infantry, stats: [2, 0, 3, 2, 4], cost: 20, upkeep: 4, locked: true, races: [elf], tags: [bow, special]}
orc-berserker:
  {name: Orc Berserker, arm: infantry, stats: [5, 1, 2, 1, 2], cost: 20, upkeep: 4, locked: true, races: [orc], tags: [special]}
dwarven-stout:
  {name: Dwarven Stout, arm: infantry, stats: [2, 0, 1, 7, 1], cost: 20, upkeep: 4, locked: true, races: [dwarf], tags: [special]}
human-elite-guard:
  {name: Human Elite Guard, arm: infantry, stats: [3, 1, 2, 3, 2], cost: 20, upkeep: 4, locked: true, races: [human], tags: [special]}
rider: {name: Rider, arm: cavalry, stats: [1, 4, 1, 1, 1], cost: 20, upkeep: 4, races: [human, elf]}
warg-raider: {name: Warg Raider, arm: cavalry, stats: [2, 2, 2, 1, 2], cost: 20, upkeep: 4, races: [orc]}
ram-cavalry: {name: Ram Cavalry, plural: Ram Cavalry, arm: cavalry, stats: [1, 2, 2, 2, 1], cost: 20, upkeep: 4, races: [dwarf]}
knight: {name: Knight, arm: cavalry, stats: [2, 6, 1, 2, 1], cost: 30, upkeep: 6, locked: true}
mounted-archer: {name: Mounted Archer, arm: cavalry, stats: [1, 2, 4, 1, 2], cost: 30, upkeep: 6, locked: true, tags: [bow]}
