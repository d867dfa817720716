# House rules for the Italian Wars. Its treasuries are secret, and so is what these rules pay into them.
summary: Cathedrals, the bankers' fortunes, and no declaring war in winter.

marks:
  cathedral: {sign: church, most: 1}

orders:
  endow:
    title: Endow a cathedral
    about: A cathedral counts as one more region for whoever holds it.
    phase: [orders, taxes]
    limit: 1
    ask: {region: place}
    says: "{me} will endow a cathedral in {region}."
    needs:
      region.owner == me: "{region} is not yours"
      not region.cathedral: "{region} has one already"
    cost: {treasury: 4}
    do:
      - add: {region.cathedral: 1}

tables:
  bankers:
    dice: 2d6
    rows:
      2-3:
        - say: "A bank of {me} has failed."
        - take:
            me.treasury: me.treasury / 4
      4-10: []
      11-12:
        - add: {me.treasury: 2}

triggers:
  - on: round
    each: me in factions
    do:
      - roll: bankers

restrict:
  declare-war:
    game.season != "winter": heralds do not travel in winter

victory:
  bonus: sum(me.places.cathedral)
