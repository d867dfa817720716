title: Norman Africa
style: roads
nations:
  - {name: Normans, colour: "#8e1b1b"}
  - {name: Almohads}
provinces:
  - {name: Algiers, anchors: [[3.06, 36.75]]}
  - {name: Bona, anchors: [[7.76, 36.9]]}
  - {name: Tebessa, anchors: [[8.12, 35.4]]}
  - {name: Tunis, anchors: [[10.18, 36.8]]}
  - {name: Mahdia, owner: normans, anchors: [[11.06, 35.5]]}
  - {name: Gabes, anchors: [[10.1, 33.88]]}
  - {name: Tripoli, anchors: [[13.19, 32.89]]}
  - {name: Sicily, shape: area, owner: normans, anchors: [[14, 37.6]]}
  - {name: Almohad north, shape: box, owner: almohads, anchors: [[0.8, 35.4]]}
  - {name: Almohad south, shape: box, owner: almohads, anchors: [[5, 33]]}
land-borders:
  - [algiers, bona]
  - [algiers, tebessa]
  - [bona, tebessa]
  - [bona, tunis]
  - [tebessa, tunis]
  - [tebessa, gabes]
  - [tunis, mahdia]
  - [mahdia, gabes]
  - [gabes, tripoli]
  - [almohad-north, algiers]
  - [almohad-south, gabes]
sea-routes:
  - [sicily, mahdia]
