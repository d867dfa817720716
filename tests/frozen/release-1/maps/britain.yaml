# The Mediterranean rules, moved to Britain and Ireland. The sides are loosely those of about 1400.
#   campaigner map examples/britain.yaml --out map
#   campaigner init --scenario examples/britain.yaml
title: The Isles
subtitle: four crowns, about the year 1400

nations:
  - {id: england, name: Kingdom of England, short: England, colour: "#cf6a6a", faith: christian, army: Later Medieval English}
  - {id: scotland, name: Kingdom of Scotland, short: Scotland, colour: "#6f9fd0", faith: christian, army: Later Medieval Scots}
  - {id: wales, name: Principality of Wales, short: Wales, colour: "#e6b645", faith: christian, army: Later Welsh, treasury: 600}
  - {id: ireland, name: High Kingship of Ireland, short: Ireland, colour: "#7fb37a", faith: christian, army: Medieval Irish, fleets: 1}

provinces:
  - {name: London, owner: england, rank: capital, anchors: [[-0.13, 51.51], [0.8, 51.15]]}
  - {name: Wessex, owner: england, rank: core, anchors: [[-1.8, 51.07]]}
  - {name: East Anglia, owner: england, anchors: [[0.9, 52.5]]}

  - {name: Lothian, owner: scotland, rank: capital, anchors: [[-3.0, 55.8]]}
  - {name: Alba, owner: scotland, rank: core, anchors: [[-3.5, 56.6], [-2.5, 57.2]]}
  - {name: Galloway, owner: scotland, anchors: [[-4.3, 55.15]]}

  - {name: Gwynedd, owner: wales, rank: capital, anchors: [[-3.9, 52.95]]}
  - {name: Deheubarth, owner: wales, rank: core, anchors: [[-4.1, 51.95]]}
  - {name: The Marches, owner: wales, anchors: [[-2.6, 52.4], [-2.7, 53.1]]}

  - {name: Connacht, owner: ireland, rank: capital, anchors: [[-8.8, 53.7]]}
  - {name: Munster, owner: ireland, rank: core, anchors: [[-8.7, 52.25]]}
  - {name: Ulster, owner: ireland, anchors: [[-6.9, 54.6]]}

  - {name: Leinster, army: Anglo-Irish, anchors: [[-6.8, 53.05]]}
  - {name: Cornwall, army: Cornish Levies, anchors: [[-4.2, 50.65]]}
  - {name: Mercia, army: Midland Retinues, anchors: [[-0.9, 52.8]]}
  - {name: York, army: Northern Retinues, anchors: [[-1.08, 53.96]]}
  - {name: Cumbria, army: Border Reivers, anchors: [[-2.85, 54.4]]}
  - {name: Northumbria, army: Percy Retinues, anchors: [[-1.8, 55.1]]}
  - {name: Moray, army: Highland Clans, anchors: [[-4.6, 57.6], [-4.2, 58.3]]}
  - {name: Argyll, army: Islesmen, anchors: [[-5.2, 56.4]]}
  - {name: Man, army: Manx, anchors: [[-4.53, 54.23]]}
