# House rules for the Norman Kingdom of Africa, which has no money: labour builds the watchtowers.
summary: Watchtowers, the desert wind, and a truce in the fourth turn.

counters:
  labour: 1

marks:
  watchtower: {sign: tower, most: 1, captured: lost}

orders:
  fortify:
    title: Build a watchtower
    about: A watchtower is worth a point at the end.
    ask: {city: place}
    says: "{me} will build a watchtower in {city}."
    needs:
      city.owner == me and city.points > 0: "{city} is not a city of yours"
      not city.watchtower: "{city} has one already"
    cost: {labour: 3}
    do:
      - add: {city.watchtower: 1}

tables:
  desert-wind:
    dice: d6
    rows:
      1:
        - say: "Sand chokes the wells of {me}."
        - take: {me.initiative: 1}
      2-4:
        - add: {me.labour: 1}
      5-6:
        - add: {me.labour: 2}

triggers:
  - on: round
    each: me in factions
    do:
      - roll: desert-wind

restrict:
  attack:
    round != 4: the truce holds until the next turn

victory:
  bonus: sum(me.places.watchtower)
