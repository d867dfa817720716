# House rules for Mediterranean 1400: a new building, an event table, a closed season and a bonus to victory.
summary: Lighthouses, the fortunes of the sea, and no campaigning in December.

numbers:
  lighthouse-price: 150

marks:
  lighthouse: {sign: tower, most: 1, captured: lost}

orders:
  light:
    title: Build a lighthouse
    about: A lighthouse is worth 2 victory points, and is pulled down if its province is captured.
    ask: {province: place}
    says: "{me} will build a lighthouse in {province}."
    needs:
      province.owner == me: "{province} is not yours"
      province.coastal: "{province} has no coast"
      not province.lighthouse: "{province} has one already"
    cost:
      treasury: lighthouse_price
    takes: 5
    do:
      - if: province.owner == me
        then:
          - add: {province.lighthouse: 1}

tables:
  fortunes-of-the-sea:
    dice: d6
    rows:
      1:
        - say: "A storm scatters the ships of {me}."
        - take: {me.fleets: 1}
      2-5: []
      6:
        - add:
            me.treasury: 20 + 30 * sum(me.places.lighthouse)
            me.prestige: 1

triggers:
  - on: every month
    each: me in factions
    if: any(me.places.coastal)
    do:
      - roll: fortunes-of-the-sea

restrict:
  attack:
    today.month != 12: there is no campaigning in December

victory:
  bonus: 2 * sum(me.places.lighthouse)
