# A star chart with no coordinates: the links give the layout. The rules ask nothing of the map,
# so any other will do, or none.
title: The Lantern Reach
subtitle: beyond the last beacon
style: network
theme: stars
size: 950

nations:
  - {name: The Meridian Compact, short: the Compact, id: compact, colour: "#6f9fd0", letter: C}
  - {name: The Ashen Choir, short: the Choir, id: choir, colour: "#cf6a6a", letter: A}
  - {name: House Orrery, id: orrery, colour: "#e6b645", letter: O}
  - {name: The Free Haulers, short: the Haulers, id: haulers, colour: "#7fb37a", letter: H}

# The nations take these in order.
starts:
  1: [Meridian, Tollgate]
  2: [Vesper, Cinderfall]
  3: [Armillary, Gnomon]
  4: [Long Haul, Ballast]

provinces:
  - {name: Meridian, pieces: [force], toward: north-west}
  - {name: Tollgate}
  - {name: Armillary, pieces: [force], toward: north-east}
  - {name: Gnomon}
  - {name: Vesper, pieces: [force], toward: south-east}
  - {name: Cinderfall}
  - {name: Long Haul, pieces: [force], toward: south-west}
  - {name: Ballast}
  - {name: The Lantern}
  - {name: Pale Sister, toward: north}
  - {name: Widdershins, toward: east}
  - {name: Last Beacon, toward: south}
  - {name: Quiet Harbour, toward: west}
  - {name: The Wreck, toward: south}

land-borders:
  - [Meridian, Tollgate]
  - [Armillary, Gnomon]
  - [Vesper, Cinderfall]
  - [Long Haul, Ballast]
  - [Tollgate, The Lantern]
  - [Gnomon, The Lantern]
  - [Cinderfall, The Lantern]
  - [Ballast, The Lantern]
  - [Meridian, Pale Sister]
  - [Pale Sister, Gnomon]
  - [Armillary, Widdershins]
  - [Widdershins, Cinderfall]
  - [Vesper, Last Beacon]
  - [Last Beacon, Ballast]
  - [Long Haul, Quiet Harbour]
  - [Quiet Harbour, Tollgate]
sea-routes:
  - [Last Beacon, The Wreck]
