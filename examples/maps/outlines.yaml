# An invented country, as a GIS would export it. tools/example_maps.py draws it.
#   campaigner map examples/maps/outlines.yaml --out map
title: The Cantons
outlines: {file: cantons.geojson, name: canton, earth: false}
nations:
  - {name: Varn, faith: christian}
  - {name: Torvay, faith: christian}
provinces:
  - {name: Varn, owner: varn, rank: capital}
  - {name: Lindmark, owner: varn, terrain: forest}
  - {name: Ostrel, terrain: mountains}
  - {name: Kessa, terrain: hills}
  - {name: Aubrenne}
  - {name: The Fens, outline: [Mirefold, Sele], terrain: swamp}
  - {name: Torvay, owner: torvay, rank: capital}
  - {name: Caldry, owner: torvay}
