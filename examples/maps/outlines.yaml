title: The Cantons
outlines: {file: cantons.geojson, name: canton, earth: false}
nations:
  - {name: Varn}
  - {name: Torvay}
provinces:
  - {name: Varn, owner: varn, rank: capital}
  - {name: Lindmark, owner: varn, terrain: forest}
  - {name: Ostrel, terrain: mountains}
  - {name: Kessa, terrain: hills}
  - {name: Aubrenne}
  - {name: The Fens, outline: [Mirefold, Sele], terrain: swamp}
  - {name: Torvay, owner: torvay, rank: capital}
  - {name: Caldry, owner: torvay}
