# Only places and what joins them. The land is invented to fit, and sea routes part it into islands.
#   campaigner map examples/maps/links.yaml --out map
title: Ossary
subtitle: and the outer isles

nations:
  - {name: Thorn, colour: "#7fb37a", faith: christian}
  - {name: Marrow, colour: "#cf6a6a", faith: christian}
  - {name: Skerry, colour: "#6f9fd0", faith: christian}

provinces:
  - {name: Thornhold, owner: thorn, rank: capital, toward: north-west}
  - {name: Elmet, owner: thorn, rank: core, terrain: forest}
  - {name: Coldharbour, owner: thorn}
  - {name: Marrowgate, owner: marrow, rank: capital, toward: south}
  - {name: Redfield, owner: marrow, rank: core}
  - {name: Saltings, owner: marrow, terrain: swamp}
  - {name: High Fell, terrain: mountains}
  - {name: Midvale}
  - {name: Westering, terrain: hills}
  - {name: Ferry End}
  - {name: Skerryholm, owner: skerry, rank: capital, toward: east}
  - {name: Northness, owner: skerry, rank: core, near: Skerryholm, toward: north}
  - {name: Sealwick, owner: skerry}
  - {name: Lantern Isle}

land-borders:
  - [Thornhold, Elmet]
  - [Thornhold, Coldharbour]
  - [Thornhold, High Fell]
  - [Elmet, High Fell]
  - [Elmet, Westering]
  - [Coldharbour, High Fell]
  - [Coldharbour, Ferry End]
  - [High Fell, Midvale]
  - [Westering, Midvale]
  - [Westering, Redfield]
  - [Midvale, Ferry End]
  - [Midvale, Redfield]
  - [Midvale, Saltings]
  - [Redfield, Marrowgate]
  - [Saltings, Marrowgate]
  - [Saltings, Ferry End]
  - [Skerryholm, Northness]
  - [Skerryholm, Sealwick]
sea-routes:
  - [Coldharbour, Northness]
  - [Ferry End, Skerryholm]
  - [Saltings, Lantern Isle]
  - [Lantern Isle, Sealwick]
