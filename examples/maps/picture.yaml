# An invented painting, with its own sea and lettering. tools/example_maps.py draws it.
#   campaigner map examples/maps/picture.yaml --out map
title: The Isle of Merrow
picture: {file: merrow.webp, sea: [[20, 20]], names: false}
nations:
  - {name: The Fell Lords, colour: "#c8473c", faith: christian}
  - {name: The Harrow League, colour: "#8a3fc4", faith: christian}
provinces:
  - {name: Northfell, anchors: [[470, 270]], owner: the-fell-lords, rank: capital}
  - {name: Westmere, anchors: [[340, 480]], owner: the-fell-lords}
  - {name: Highmoor, anchors: [[770, 350]]}
  - {name: Eastwatch, anchors: [[1040, 310]]}
  - {name: Ashdale, anchors: [[650, 520]]}
  - {name: Saltings, anchors: [[520, 700]]}
  - {name: Harrow, anchors: [[900, 670]], owner: the-harrow-league, rank: capital}
  - {name: Tern Isle, anchors: [[1270, 750]], owner: the-harrow-league}
