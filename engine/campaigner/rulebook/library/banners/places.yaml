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
  - {name: Corbie Crag, anchors: [[488, 226]]}
  - {name: Hartshall, anchors: [[1266, 372]]}
  - {name: Otterholt, anchors: [[1119, 1023]]}
  - {name: Wyvern Rock, anchors: [[324, 873]]}

  - {name: Blackpine, anchors: [[684, 288]], terrain: forest}
  - {name: Sleet Moor, anchors: [[478, 398]], terrain: hills}
  - {name: The Chase, anchors: [[1205, 525]], terrain: forest}
  - {name: Tine Hills, anchors: [[1071, 356]], terrain: hills}
  - {name: Alder Carr, anchors: [[916, 952]], terrain: forest}
  - {name: Weir Down, anchors: [[1122, 842]], terrain: hills}
  - {name: Emberwood, anchors: [[395, 715]], terrain: forest}
  - {name: The Scales, anchors: [[529, 884]], terrain: hills}

  - {name: Norwick, anchors: [[860, 390], [842, 460]], traits: {town: 1}}
  - {name: Saltgate, anchors: [[1080, 669], [990, 655]], traits: {town: 1}}
  - {name: Sudbridge, anchors: [[740, 850], [758, 780]], traits: {town: 1}}
  - {name: Wendover, anchors: [[520, 571], [610, 585]], traits: {town: 1}}

  - {name: Gallows Heath, anchors: [[664, 448]]}
  - {name: Kingsmead, anchors: [[1010, 508]]}
  - {name: Heron Fen, anchors: [[936, 792]], terrain: swamp}
  - {name: Cold Pass, anchors: [[590, 732]], terrain: mountains}
  - {name: Old Carrow, anchors: [[800, 620]], traits: {town: 2}}

# Listed, so that every house has the same roads.
land-borders:
  - [Corbie Crag, Blackpine]
  - [Corbie Crag, Sleet Moor]
  - [Blackpine, Sleet Moor]
  - [Blackpine, Gallows Heath]
  - [Sleet Moor, Gallows Heath]
  - [Blackpine, Norwick]
  - [Tine Hills, Norwick]
  - [Gallows Heath, Norwick]
  - [Kingsmead, Norwick]
  - [Gallows Heath, Old Carrow]
  - [Norwick, Old Carrow]
  - [Hartshall, The Chase]
  - [Hartshall, Tine Hills]
  - [The Chase, Tine Hills]
  - [The Chase, Kingsmead]
  - [Tine Hills, Kingsmead]
  - [The Chase, Saltgate]
  - [Weir Down, Saltgate]
  - [Kingsmead, Saltgate]
  - [Heron Fen, Saltgate]
  - [Kingsmead, Old Carrow]
  - [Saltgate, Old Carrow]
  - [Otterholt, Alder Carr]
  - [Otterholt, Weir Down]
  - [Alder Carr, Weir Down]
  - [Alder Carr, Heron Fen]
  - [Weir Down, Heron Fen]
  - [Alder Carr, Sudbridge]
  - [The Scales, Sudbridge]
  - [Heron Fen, Sudbridge]
  - [Cold Pass, Sudbridge]
  - [Heron Fen, Old Carrow]
  - [Sudbridge, Old Carrow]
  - [Wyvern Rock, Emberwood]
  - [Wyvern Rock, The Scales]
  - [Emberwood, The Scales]
  - [Emberwood, Cold Pass]
  - [The Scales, Cold Pass]
  - [Emberwood, Wendover]
  - [Sleet Moor, Wendover]
  - [Cold Pass, Wendover]
  - [Gallows Heath, Wendover]
  - [Cold Pass, Old Carrow]
  - [Wendover, Old Carrow]
sea-routes: []
