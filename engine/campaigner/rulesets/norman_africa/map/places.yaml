# Ifriqiya in the 1140s. Six of the cities are the designer's; Bona, Sfax and all the roads are ours.
# A place with `points` is a city. Sicily and the three Almohad squares are off the board.
title: Norman Africa
style: roads
size: 1400
captions:
  - {text: Mediterranean Sea, at: [9.3, 38.35], size: 22}
  - {text: Sahara, at: [6.2, 32.6], size: 26}
nations:
  - {id: normans, name: Normans of Sicily, short: the Normans, aliases: [norman], letter: N, colour: '#c9605a'}
  - {id: arabs, name: Arabs and Almohads, short: the Arabs, aliases: [arab], letter: A, colour: '#e6c05a'}
  - {id: almohads, name: Almohads, short: the Almohads, aliases: [almohad], letter: Al, colour: '#3f8577', playable: false}
provinces:
  - {name: Algiers, owner: arabs, anchors: [[3.06, 36.72]], coastal: true, traits: {points: 2}}
  - {name: Bona, owner: arabs, aliases: [Annaba, Bône], anchors: [[7.72, 36.86]], coastal: true, traits: {points: 1}}
  - {name: Tebessa, owner: arabs, anchors: [[8.12, 35.4]], coastal: false, traits: {points: 1}}
  - {name: Tunis, owner: arabs, rank: capital, anchors: [[10.15, 36.8]], coastal: true, traits: {points: 3}}
  - {name: Mahdia, owner: arabs, aliases: [Mahdiya], anchors: [[11.0, 35.5]], coastal: true, traits: {points: 2}}
  - {name: Sfax, owner: arabs, anchors: [[10.72, 34.76]], coastal: true, traits: {points: 1}}
  - {name: Gabes, owner: arabs, anchors: [[10.06, 33.87]], coastal: true, traits: {points: 1}}
  - {name: Tripoli, owner: arabs, anchors: [[13.19, 32.85]], coastal: true, traits: {points: 2}}
  - name: Sicily
    owner: normans
    shape: area
    anchors: [[14.0, 37.55], [12.9, 37.85], [14.8, 37.0], [15.1, 38.0]]
  - {id: almohad-north, name: Almohad North, owner: almohads, shape: box, coastal: false, anchors: [[1.9, 35.65]]}
  - {id: almohad-middle, name: Almohad Middle, owner: almohads, shape: box, coastal: false, anchors: [[2.0, 34.5]]}
  - {id: almohad-south, name: Almohad South, owner: almohads, shape: box, coastal: false, anchors: [[2.1, 33.35]]}
land-borders:
  - [algiers, bona]
  - [algiers, tebessa]
  - [bona, tebessa]
  - [bona, tunis]
  - [tebessa, tunis]
  - [tebessa, gabes]
  - [tunis, mahdia]
  - [mahdia, sfax]
  - [sfax, gabes]
  - [gabes, tripoli]
  - [almohad-north, algiers]
  - [almohad-middle, tebessa]
  - [almohad-south, gabes]
sea-routes:
  - [sicily, algiers]
  - [sicily, bona]
  - [sicily, tunis]
  - [sicily, mahdia]
  - [sicily, sfax]
  - [sicily, gabes]
  - [sicily, tripoli]
