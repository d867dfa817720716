# An island of 37 hexes, with a start at each of its six corners. Every start has the same hills
# within reach, and is as far as the rest from the cities.
title: The Sundered Crown
subtitle: an island without a king

nations:
  - {name: Ravenmark, colour: "#cf6a6a"}
  - {name: Thornwold, colour: "#7fb37a"}
  - {name: Highgarth, colour: "#6f9fd0"}
  - {name: Sunhallow, colour: "#e6b645"}

hexes:
  key: {p: plains, f: forest, h: hills, m: mountains, s: marsh, w: farmland}
  rows: |
    ~ ~ ~ ~ ~ ~ ~ ~ ~
     ~ ~ p f h p ~ ~ .
    ~ ~ h w m w f ~ ~
     ~ f m w w m h ~ .
    ~ p w w p w w p ~
     ~ h m w w m s ~ .
    ~ ~ s w m w h ~ ~
     ~ ~ p h f p ~ ~ .
    ~ ~ ~ ~ ~ ~ ~ ~ ~

# The nations take these in order. Add a nation for a fifth or sixth player.
starts:
  1: [Ravenhold, Rookfield]
  2: [Thornkeep, Briarlea]
  3: [Garth, Barley]
  4: [Dawngate, Goldacre]
  5: [Westhaven, Oxmead]
  6: [Eastlight, Larkrise]

provinces:
  - {name: Ravenhold, hex: C2}
  - {name: Garth, hex: F2}
  - {name: Thornkeep, hex: F8}
  - {name: Dawngate, hex: C8}
  - {name: Westhaven, hex: B5}
  - {name: Eastlight, hex: H5}
  - {name: Rookfield, hex: D3}
  - {name: Barley, hex: F3}
  - {name: Briarlea, hex: F7}
  - {name: Goldacre, hex: D7}
  - {name: Oxmead, hex: C5}
  - {name: Larkrise, hex: G5}
  - {name: Kingsfall, hex: E5, traits: {city: 2}}
  - {name: Aldwick, hex: D4, traits: {city: 1}}
  - {name: Belmarket, hex: E4, traits: {city: 1}}
  - {name: Corvane, hex: F5, traits: {city: 1}}
  - {name: Dunmoot, hex: E6, traits: {city: 1}}
  - {name: Elverton, hex: D6, traits: {city: 1}}
  - {name: Fairmile, hex: D5, traits: {city: 1}}
  - {name: Ironhorn, hex: E3}
  - {name: Stormcap, hex: F4}
  - {name: The Anvil, hex: F6}
  - {name: Cinder, hex: E7}
  - {name: Old Tooth, hex: C6}
  - {name: Greyspire, hex: C4}
  - {name: Owlwood, hex: D2}
  - {name: Tinfell, hex: E2}
  - {name: Yewdale, hex: G3}
  - {name: Windle, hex: G4}
  - {name: Eelmere, hex: G6}
  - {name: Barrows, hex: G7}
  - {name: Hartwood, hex: E8}
  - {name: Redscar, hex: D8}
  - {name: Mirewash, hex: C7}
  - {name: Gullcrag, hex: B6}
  - {name: Wolfholt, hex: B4}
  - {name: Crowfell, hex: C3}

sea-routes: []
