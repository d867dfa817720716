title: The Border Reivers
size: 900
nations:
  - {id: armstrongs, name: The Armstrongs, short: the Armstrongs}
  - {id: charltons, name: The Charltons, short: the Charltons}
provinces:
  - {name: Annandale, owner: armstrongs, anchors: [[-3.35, 55.15]]}
  - {name: Liddesdale, owner: armstrongs, anchors: [[-2.85, 55.2]]}
  - {name: Teviotdale, anchors: [[-2.65, 55.5]]}
  - {name: Redesdale, owner: charltons, anchors: [[-2.1, 55.3]]}
  - {name: Tynedale, owner: charltons, anchors: [[-2.3, 55.0]]}
