# yaml-language-server: $schema=.github/schemas/rules.json
# A map campaign of bluff and manoeuvre: armies march in secret, all at once, and fight where they meet.
#
# A round can be played in two weeks: one for the sealed orders, and one for the battles and retreats.
# It suits three to six players, and any map. The first of a house's lands under `provinces` is its capital.

title: Banners
summary: >
  Give each of your banners a secret order. All march at once, and fight on the table where they meet.
  Hold land and towns, win renown, and take the one land that you have secretly sworn to have.
words: {place: land, faction: house}

# These become `options` in campaign.yaml, so that they can be changed there.
numbers:
  last_round: {value: 8, about: How many rounds are played}
  army_points: {value: 1000, about: The size of one banner's army}
  support_points: {value: 200, about: More points for each other banner that is there or supports}
  trench_points: {value: 150, about: More points for a banner that has dug in}
  weary_points: {value: 150, about: Points lost after a forced march}
  underdog_points: {value: 20, about: More points for each point of score that a side is behind the leader}
  most_banners: {value: 4, about: The most banners that a house can have}
  oath_renown: {value: 3, about: Renown for holding your sworn land at the end}

formulas:
  # Two banners, and one more for every four lands.
  allowed: min(most_banners, 2 + count(me.places) // 4)

  # In a battle. A banner with a fight of its own on its hands supports nobody.
  present: b for b in place.pieces if b.owner == side
  supporting: b for b in place.neighbours.pieces if b.ally == side and not b.place.invader
  numbers_bonus: support_points * (count(present) - 1 + count(supporting))
  ground_bonus: trench_points * any(present.palisade) - weary_points * any(present.fatigue)
  underdog_bonus: underdog_points * min(10, max(factions.score) - side.score)
  army: army_points + numbers_bonus + ground_bonus + underdog_bonus

  # In a retreat: the lands next door that are not a rival's, and have no rival in them.
  refuges: p for p in place.neighbours if p.owner in [me, nobody] and not p.pieces.owner - me

counters:
  renown: {about: Won in battle and added to the score}
  home: {holds: place, start: "me.places[0]", quiet: yes, about: Your capital}
  sworn_land:
    holds: place
    secret: yes
    about: The land that you have sworn to hold when the campaign ends

marks:
  capital: {is: place == place.owner.home, sign: capital, about: No rival may enter it}
  town: {about: Each level adds 1 to the score}
  holder: {holds: faction, resets: round, quiet: yes, about: The house that defends it in this round}
  invader: {holds: faction, resets: round, quiet: yes, about: The house that attacks it in this round}

pieces:
  banner:
    sign: army
    about: An army. Each takes one order a round
    counters:
      palisade: {most: 1, about: It has dug in and not moved since}
      fatigue: {resets: round, quiet: yes, about: It made a forced march in this round}
      ally: {holds: faction, resets: round, quiet: yes, about: The house that it supports in this round}

phases:
  marches:
    orders: together
    secret: yes
    about: Seal your orders. A banner with none stands where it is.
  battles: {}
rounds: last_round

orders:
  march:
    phase: marches
    about: >
      Move one land, or two by a forced march, which leaves the banner weary. It stops where it meets a
      rival, and takes the land where it ends the round.
    ask:
      banner: piece
      route:
        type: path
        most: 2
        through: places - (factions - me).home
    says: "{banner} will march by {route}."
    limit: {most: 1, per: banner, group: banner}
    bots: 0.2 + 3 * (route[-1].owner != me) * (1 + route[-1].town + (route[-1] == me.sworn_land))
    do:
      - set:
          banner.palisade: 0
          banner.fatigue: count(route) > 1
      - move: {piece: banner, along: route}

  support:
    phase: marches
    about: >
      Stand still, and add to one house's army in every battle next door. It may be your own or another's.
      The support is lost if this banner is attacked.
    ask:
      banner: piece
      house: faction
    says: "{banner} will support {house}."
    limit: {most: 1, per: banner, group: banner}
    bots: (1 if house == me else 0.1) * (round > 1)
    do:
      - set: {banner.ally: house}

  entrench:
    phase: marches
    about: Dig in. The banner has more points in every battle until it moves.
    ask: {banner: piece}
    says: "{banner} will dig in."
    limit: {most: 1, per: banner, group: banner}
    needs:
      not banner.palisade: it has dug in already
      not banner.place.capital: nobody can attack it in your capital
    bots: 0.3 + banner.place.town
    do:
      - set: {banner.palisade: 1}

  muster:
    phase: marches
    about: Raise a banner in your capital. You may have two, and one more for every four lands.
    says: "{me} will muster a new banner in {me.home}."
    limit: 1
    needs:
      count(me.pieces) < allowed: your lands can keep only {allowed} banners
    bots: 20
    do:
      - raise: {kind: banner, for: me, at: me.home}

battles:
  card:
    Points: army
    Banners on the field: count(present)
    Banners in support: count(supporting)
    Ground: place.terrain or "open country"
  notes: >
    Supporting troops come on from a flank in the second turn, and their own player may command them.
    A side that has dug in may place a palisade in its deployment zone.
  strength: army
  unplayed: dice
  results:
    victory:
      about: The loser retreats
      weight: 4
      do:
        - use: honours
        - let: {me: loser}
        - use: retreat
    rout:
      about: The loser has under a quarter of its army left. One banner is lost, and any others retreat
      do:
        - use: honours
        - let: {me: loser}
        - remove: one_of(b for b in place.pieces if b.owner == me)
        - use: retreat
    draw:
      about: The attacker retreats
      drawn: yes
      do:
        - let: {me: attacker}
        - use: retreat

procedures:
  # Beating the leader counts double.
  honours:
    - add:
        winner.renown: 1 + (loser.rank == 1 and winner.rank > 1)

  retreat:
    - let:
        beaten: b for b in place.pieces if b.owner == me
    - set: {beaten.palisade: 0}
    - if: beaten and not refuges
      then:
        - say: "{me} had no way out of {place}, and laid down its arms."
        - remove: beaten
    - if: beaten and refuges
      then:
        - question:
            to: me
            says: "Where do you retreat to from {place}?"
            ask: place
            needs:
              answer in refuges or answer == me.home: choose your capital, or a land next door that no rival holds
            do:
              - set: {beaten.place: answer}
            otherwise:
              - set: {beaten.place: me.home}

triggers:
  - on: start
    about: The first banners and the oaths
    each: me in factions
    do:
      - repeat: 2
        do:
          - raise: {kind: banner, for: me, at: me.home}
      - let:
          far: p for p in places if not p.capital and distance(p, me.home) >= 3
      - set:
          me.sworn_land: one_of(far or places - factions.home)

  # Whoever was there first defends. A third house finds the field taken, and goes home.
  - on: meeting
    about: Armies meet
    do:
      - set:
          place.holder: sides[0]
          place.invader: sides[1]
      - each: b in place.pieces
        do:
          - if: b.owner not in [place.holder, place.invader]
            then:
              - set: {b.place: b.owner.home}

  # The cards wait until every meeting is known, since a banner that is attacked gives no support.
  - on: battles
    each: field in [p for p in places if p.invader]
    do:
      - battle: {attacker: field.invader, defender: field.holder, at: field}

  - on: end of battles
    about: Banners take the land where they stand
    each: b in pieces
    do:
      - set: {b.place.owner: b.owner}

  - on: end
    about: The oaths are told
    each: me in factions
    do:
      - say: "{me} had sworn to hold {reveal(me.sworn_land)}."
      - if: reveal(me.sworn_land.owner == me)
        then:
          - add: {me.renown: oath_renown}

victory:
  score: count(me.places) + sum(me.places.town) + me.renown
  ties: [me.renown, count(me.pieces)]
  awards:
    The Laurel: me.renown
