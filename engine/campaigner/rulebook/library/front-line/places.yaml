# An invented isthmus, which tools/library_maps.py draws as a GIS would export it. Each army's half is the
# other's turned round. The town in the middle is nobody's, and is the first thing to fight for.
title: The Sellin Front
subtitle: the summer offensive
theme: staff
outlines: {file: sectors.geojson, earth: false}

# The rulebook's `teams` name these, so change both together.
nations:
  - {name: First Corps, colour: "#4f86c6", letter: "1"}
  - {name: Second Corps, colour: "#7fc0d8", letter: "2"}
  - {name: Guards Corps, colour: "#c8473c", letter: G}
  - {name: Rifle Corps, colour: "#e8955a", letter: R}

provinces:
  - {name: Port Amsel, owner: first-corps, traits: {base: 1, trench: 2}}
  - {name: Aspen Ridge, owner: first-corps, terrain: hills}
  - {name: Varrow, owner: first-corps, traits: {objective: 1}}
  - {name: Hill 212, owner: first-corps, terrain: hills}
  - {name: Three Mills, owner: second-corps}
  - {name: Lenz Junction, owner: second-corps}
  - {name: Long Copse, owner: second-corps, terrain: forest}
  - {name: Ellin, owner: second-corps, traits: {objective: 1}}
  - {name: Sugar Works, owner: second-corps}

  - {name: Sellin, traits: {objective: 2}}

  - {name: Dravik, owner: guards-corps, traits: {base: 1, trench: 2}}
  - {name: Signal Hill, owner: guards-corps, terrain: hills}
  - {name: Mirov, owner: guards-corps, traits: {objective: 1}}
  - {name: Abbey Farm, owner: guards-corps}
  - {name: The Foundry, owner: rifle-corps}
  - {name: Orlo Junction, owner: rifle-corps}
  - {name: Wolf Wood, owner: rifle-corps, terrain: forest}
  - {name: Karsk, owner: rifle-corps, traits: {objective: 1}}
  - {name: The Quarries, owner: rifle-corps, terrain: hills}
