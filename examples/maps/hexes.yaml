# An invented island war on a hex sheet.
#   campaigner map examples/maps/hexes.yaml --out map
title: Harrowmere
subtitle: the war of the three halls

nations:
  - {name: Eastmarch, colour: "#cf6a6a", faith: christian}
  - {name: Wyvern, colour: "#6f9fd0", faith: christian}
  - {name: Sunder, colour: "#e6b645", faith: christian}

hexes:
  key: {p: plains, f: forest, h: hills, m: mountains, s: swamp, d: desert}
  rows: |
    . ~ ~ ~ ~ ~ ~ ~ ~ ~
     ~ f f h ~ ~ p f ~ ~
    ~ f p h m ~ p p f ~
     ~ p p m m h p s ~ ~
    ~ ~ p f h m p s ~ ~
     ~ ~ s p h p ~ ~ h ~
    ~ ~ ~ p d d p ~ p ~
     ~ ~ ~ ~ d p ~ ~ ~ .

provinces:
  - {name: Wyvern Hall, hex: [B3, C3], owner: wyvern, rank: capital}
  - {name: Greywood, hex: [B2, C2], owner: wyvern, rank: core}
  - {name: Lowfield, hex: [B4, C4, C5], owner: wyvern}
  - {name: Highgate, hex: [G3, H3], owner: eastmarch, rank: capital}
  - {name: Northwatch, hex: [G2, H2], owner: eastmarch, rank: core}
  - {name: Eelmarsh, hex: [H4, H5], owner: eastmarch}
  - {name: Sunder Keep, hex: [F7, G7, F8], owner: sunder, rank: capital}
  - {name: The Burning, hex: [E7, E8], owner: sunder, rank: core}
  - {name: Saltby, hex: D7, owner: sunder}
  - {name: The Harrow, hex: [D4, E4, E3, F5]}
  - {name: Gull Isle, hex: [I6, I7]}
