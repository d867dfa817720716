# A star map with no coordinates: the links give the layout.
#   campaigner map examples/maps/network.yaml --out map
title: The Near Stars
subtitle: jump lanes of the third survey
style: network
theme: stars

nations:
  - {name: Terran Union, colour: "#6f9fd0", faith: christian}
  - {name: Lyran Combine, colour: "#e6b645", faith: christian}
  - {name: Orion Reach, colour: "#cf6a6a", faith: christian}

provinces:
  - {name: Sol, owner: terran-union, rank: capital, toward: west}
  - {name: Sirius, owner: terran-union, rank: core}
  - {name: Procyon, owner: terran-union}
  - {name: Vega, owner: lyran-combine, rank: capital, toward: north-east}
  - {name: Deneb, owner: lyran-combine, rank: core, near: Vega}
  - {name: Altair, owner: lyran-combine}
  - {name: Rigel, owner: orion-reach, rank: capital, toward: south-east}
  - {name: Bellatrix, owner: orion-reach, rank: core}
  - {name: Saiph, owner: orion-reach}
  - {name: Arcturus}
  - {name: Capella}
  - {name: Fomalhaut}
  - {name: Aldebaran}
  - {name: Mizar}

land-borders:
  - [Sol, Sirius]
  - [Sol, Procyon]
  - [Sirius, Procyon]
  - [Sirius, Aldebaran]
  - [Procyon, Arcturus]
  - [Arcturus, Capella]
  - [Arcturus, Mizar]
  - [Mizar, Altair]
  - [Altair, Vega]
  - [Altair, Capella]
  - [Vega, Deneb]
  - [Deneb, Fomalhaut]
  - [Fomalhaut, Capella]
  - [Fomalhaut, Saiph]
  - [Capella, Aldebaran]
  - [Aldebaran, Bellatrix]
  - [Bellatrix, Rigel]
  - [Bellatrix, Saiph]
  - [Rigel, Saiph]
