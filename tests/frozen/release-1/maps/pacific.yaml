# South of the equator, and across the date line.
title: The South Seas
provinces:
  - {name: Viti Levu, anchors: [[178.0, -17.8]]}
  - {name: Vanua Levu, anchors: [[179.2, -16.6]]}
  - {name: Taveuni, anchors: [[-179.95, -16.85]]}
  - {name: Tongatapu, anchors: [[-175.2, -21.17]]}
  - {name: Savaiʻi, id: savaii, anchors: [[-172.45, -13.6]]}
  - {name: Upolu, anchors: [[-171.75, -13.92]]}
