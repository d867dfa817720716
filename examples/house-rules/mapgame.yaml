# House rules for Mapgame.
summary: Wonders, omens, and no war in the first two turns.

marks:
  wonder: {sign: temple, most: 1}

orders:
  wonder:
    title: Raise a wonder
    about: A wonder adds 3 to the score of whoever holds it.
    phase: orders
    limit: {most: 1, per: game}
    ask: {province: place}
    says: "{me} will raise a wonder in {province}."
    needs:
      province.owner == me: "{province} is not yours"
      not province.wonder: "{province} has one already"
    cost: {treasury: 100}
    do:
      - add: {province.wonder: 1}

tables:
  omens:
    deck:
      A comet:
        - take: {me.stability: 1}
      A white hart:
        - add: {me.regal-points: 1}
      A quiet sky: []

triggers:
  - on: end of reckoning
    each: me in factions
    do:
      - roll: omens

restrict:
  declare-war:
    round > 2: the old peace holds for the first two turns

victory:
  bonus: 3 * sum(me.places.wonder)
