title: Sengoku Japan
nations:
  - {name: Oda}
  - {name: Ōtomo}
  - {name: Mōri}
  - {name: Takeda}
provinces:
  - {name: Satsuma, anchors: [[130.6, 31.8]]}
  - {name: Bungo, owner: Ōtomo, anchors: [[131.2, 33.1]]}
  - {name: Tosa, anchors: [[133.5, 33.7]]}
  - {name: Aki, owner: mori, anchors: [[132.5, 34.6]]}
  - {name: Harima, anchors: [[134.6, 35.0]]}
  - {name: 京都, id: kyoto, anchors: [[135.8, 34.8]]}
  - {name: Owari, owner: oda, rank: capital, anchors: [[137.0, 35.2]]}
  - {name: Kaga, anchors: [[136.8, 36.5]]}
  - {name: Kai, owner: takeda, anchors: [[138.5, 35.7]]}
  - {name: Musashi, anchors: [[139.8, 35.9]]}
  - {name: Echigo, anchors: [[139.0, 37.4]]}
  - {name: Sado, anchors: [[138.4, 38.0]]}
  - {name: Mutsu, anchors: [[140.9, 39.3]]}
  - {name: Ezo, anchors: [[142.4, 43.2]]}
