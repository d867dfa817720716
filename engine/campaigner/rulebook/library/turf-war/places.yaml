# A waterfront of 64 blocks. Each quarter is the next one turned round, so every gang has the same
# rackets within reach. A trait such as `racket` or `clinic` is the boon of that turf.
title: Low Harbour
subtitle: after the lamps go out
theme: city

nations:
  - {name: The Lamplighters, id: lamplighters, short: the Lamplighters, colour: "#e6b645", letter: L}
  - {name: The Wharf Rats, id: rats, short: the Wharf Rats, colour: "#6f9fd0", letter: W}
  - {name: The Red Aprons, id: aprons, short: the Red Aprons, colour: "#cf6a6a", letter: A}
  - {name: The Sextons, id: sextons, short: the Sextons, colour: "#7fb37a", letter: S}

squares:
  key: {s: slums, d: downtown, f: factories, p: park, r: ruins}
  rows: |
    s s s d d p s s
    s s s d d p s s
    p p f f r f s s
    d d r d d f d d
    d d f d d r d d
    s s f r f f p p
    s s p d d s s s
    s s p d d s s s
    ~ ~ ~ ~ ~ ~ ~ ~

# The nations take these in order.
starts:
  1: [Wick Street]
  2: [Rat's Landing]
  3: [The Shambles]
  4: [Bone Yard]

provinces:
  - {name: Wick Street, hex: [A1, B1, C1, A2, B2, C2]}
  - {name: The Shambles, hex: [G1, H1, G2, H2, G3, H3]}
  - {name: Rat's Landing, hex: [F7, G7, H7, F8, G8, H8]}
  - {name: Bone Yard, hex: [A6, B6, A7, B7, A8, B8]}

  - {name: The Exchange, hex: [D4, E4, D5, E5], traits: {racket: 3, landmark: 1}}

  - {name: Dice Alley, hex: [D1, E1, D2, E2], traits: {racket: 2}}
  - {name: Gin Row, hex: [G4, H4, G5, H5], traits: {racket: 2}}
  - {name: Fish Market, hex: [D7, E7, D8, E8], traits: {racket: 2}}
  - {name: Pawn Lane, hex: [A4, B4, A5, B5], traits: {racket: 2}}

  - {name: Fever Gardens, hex: [A3, B3], traits: {clinic: 1}}
  - {name: Leech Green, hex: [F1, F2], traits: {clinic: 1}}
  - {name: Mercy Fields, hex: [G6, H6], traits: {clinic: 1}}
  - {name: Quack's Walk, hex: [C7, C8], traits: {clinic: 1}}

  - {name: Gasworks, hex: [C3, D3], traits: {workshop: 1}}
  - {name: Cutlery, hex: [F4, F3], traits: {workshop: 1}}
  - {name: Chain Works, hex: [E6, F6], traits: {workshop: 1}}
  - {name: Shot Tower, hex: [C5, C6], traits: {workshop: 1}}

  - {name: Belfry, hex: E3, traits: {lookout: 1}}
  - {name: Old Gaol, hex: F5, traits: {lookout: 1}}
  - {name: The Stacks, hex: D6, traits: {lookout: 1}}
  - {name: Rookery, hex: C4, traits: {lookout: 1}}

sea-routes: []
