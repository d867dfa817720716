# A painted island, which tools/library_maps.py draws. Each house has the same lands about it:
# two marches, a town on either flank, and a road to the old capital in the middle.
title: Carrowmark
subtitle: the war of the four houses
picture: {file: carrowmark.webp, sea: [[15, 15]]}

nations:
  - {name: House Corbie, id: corbie, colour: "#8a3fc4", letter: C}
  - {name: House Otter, id: otter, colour: "#2f6fc0", letter: O}
  - {name: House Hart, id: hart, colour: "#c8473c", letter: H}
  - {name: House Wyvern, id: wyvern, colour: "#e0a010", letter: W}

# The nations take these in order.
starts:
  1: [Corbie Crag, Blackpine, Sleet Moor]
  2: [Otterholt, Alder Carr, Weir Down]
  3: [Hartshall, The Chase, Tine Hills]
  4: [Wyvern Rock, Emberwood, The Scales]

provinces:
  - {name: Corbie Crag, anchors: [[260, 220]]}
  - {name: Hartshall, anchors: [[1240, 210]]}
  - {name: Otterholt, anchors: [[1250, 890]]}
  - {name: Wyvern Rock, anchors: [[250, 880]]}

  - {name: Blackpine, anchors: [[500, 200]], terrain: forest}
  - {name: Sleet Moor, anchors: [[270, 390]], terrain: hills}
  - {name: The Chase, anchors: [[1230, 390]], terrain: forest}
  - {name: Tine Hills, anchors: [[1000, 210]], terrain: hills}
  - {name: Alder Carr, anchors: [[1000, 900]], terrain: forest}
  - {name: Weir Down, anchors: [[1230, 720]], terrain: hills}
  - {name: Emberwood, anchors: [[270, 710]], terrain: forest}
  - {name: The Scales, anchors: [[500, 890]], terrain: hills}

  - {name: Norwick, anchors: [[750, 250]], traits: {town: 1}}
  - {name: Saltgate, anchors: [[1130, 555]], traits: {town: 1}}
  - {name: Sudbridge, anchors: [[750, 850]], traits: {town: 1}}
  - {name: Wendover, anchors: [[370, 550]], traits: {town: 1}}

  - {name: Gallows Heath, anchors: [[550, 400]]}
  - {name: Kingsmead, anchors: [[950, 400]]}
  - {name: Heron Fen, anchors: [[950, 700]], terrain: swamp}
  - {name: Cold Pass, anchors: [[550, 700]], terrain: mountains}
  - {name: Old Carrow, anchors: [[750, 550]], traits: {town: 2}}
