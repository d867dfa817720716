# House rules for The Old Regime in Arms.
summary: Palaces, harvests, and no breaking of alliances before 1704.

marks:
  palace: {sign: academy, most: 1}

orders:
  palace:
    title: Build a palace
    about: A palace is worth 5 victory points to whoever owns its district.
    phase: economy
    limit: 1
    ask: {district: place}
    says: "{me} will build a palace in {district}."
    needs:
      district.owner == me: "{district} is not yours"
      not district.palace: "{district} has one already"
    cost: {treasury: 20}
    do:
      - add: {district.palace: 1}

tables:
  harvest:
    dice: d6
    rows:
      1:
        - say: "The harvest fails in {me}."
        - take: {me.manpower: 2, me.pp: 1}
      2-5: []
      6:
        - add: {me.treasury: 5}

triggers:
  - on: economy
    each: me in factions
    do:
      - roll: harvest

restrict:
  break-alliance:
    game.year >= 1704: the alliances of 1702 hold until 1704

victory:
  bonus: 5 * sum(me.places.palace)
