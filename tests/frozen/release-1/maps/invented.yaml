title: The Sundered Ring
land:
  - [[0, 0], [300, -50], [600, 0], [660, 220], [600, 440], [300, 480], [0, 440], [-50, 220]]
water:
  - [[140, 130], [300, 100], [460, 130], [700, 190], [700, 250], [460, 310], [300, 340], [140, 310]]
nations:
  - {name: Aldmark}
  - {name: Kazrund}
provinces:
  - {name: Aldmark, owner: aldmark, terrain: plains, anchors: [[50, 220]]}
  - {name: Greywood, owner: aldmark, terrain: forest, anchors: [[90, 380]]}
  - {name: High Kazrund, owner: kazrund, terrain: mountains, anchors: [[300, 410]]}
  - {name: The Downs, owner: kazrund, terrain: hills, anchors: [[520, 370]]}
  - {name: Mirefen, terrain: swamp, anchors: [[90, 60]]}
  - {name: Gorrak, terrain: desert, anchors: [[300, 30]]}
  - {name: Verenne, anchors: [[520, 70]]}
seas:
  - {name: Inner Gulf, at: [220, 220]}
  - {name: The Deep, at: [450, 220]}
