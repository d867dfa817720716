# yaml-language-server: $schema=.github/schemas/rules.json
# A skirmish campaign: small gangs, a few streets, and wounds that last.
#
# A round can be played in two weeks: one for orders, and one for the fights. No gang fights more than twice in it.
# It suits three to six players, and any map whose places have some of the marks below as traits.
# The first of a gang's turfs under `provinces` is its hideout.

title: Turf War
summary: >
  Run a gang. Move in on the streets that pay, fight for them on the table, patch up your wounded, and keep
  ahead of the law. The gang with the most turf and the biggest name wins.
words: {place: turf, places: turfs, faction: gang}

# These become `options` in campaign.yaml, so that they can be changed there.
numbers:
  last_round: {value: 8, about: How many rounds are played}
  fighter_points: {value: 50, about: Points on the table for each fit fighter}
  gear_points: {value: 25, about: Points on the table for each level of gear}
  lookout_points: {value: 25, about: More points to a defender for each lookout}
  fighter_price: {value: 30, about: Cash for a new fighter}
  gear_price: {value: 40, about: Cash for a level of gear. Each workshop takes off 10}
  ransom: {value: 20, about: Cash to buy back a captive}

formulas:
  # In a fight, for each side. The weaker side is given half the difference, to spend on hired guns.
  fit: max(3, side.crew - side.wounded)
  foe: defender if side == attacker else attacker
  watch: lookout_points * sum(side.places.lookout) * (side == defender)
  hired_guns: max(0, fighter_points * (foe.crew - side.crew) + gear_points * (foe.gear - side.gear)) // 2
  rating: fighter_points * fit + gear_points * (side.gear - count(side.scars)) + watch + hired_guns

counters:
  cash: {start: 50, money: yes, about: Buys fighters and gear and friends}
  rep: {about: Won in fights. It is added to the score}
  crew: {start: 7, least: 4, most: 12, about: Your fighters. Each is paid 4 cash a round}
  wounded: {about: Fighters who will miss the next round}
  gear: {most: 6, about: Better weapons and armour}
  heat: {most: 8, about: How badly the law wants you}
  scars: {holds: words, most: 3, about: Your boss's old wounds. Each cancels a level of gear}
  home: {holds: place, start: "me.places[0]", quiet: yes, about: Your hideout}
  outings: {resets: round, quiet: yes, about: Moves made in this round}
  defences: {resets: round, quiet: yes, about: Attacks on you in this round}

# The boons. The scenario puts them on the map, as traits.
marks:
  hideout: {is: place == place.owner.home, sign: capital, about: It cannot be taken}
  racket: {sign: treasure, about: Each level pays 10 cash a round}
  clinic: {sign: temple, about: Adds 1 to your injury rolls}
  workshop: {sign: factory, about: Makes gear 10 cheaper}
  lookout: {sign: tower, about: Adds to your points whenever you defend}
  landmark: {sign: star, about: Adds 2 to the score}

phases:
  takings: {}
  street:
    orders: together
    first: lowest me.score
    about: Buy what you need, and make one move. The smallest gang moves first.
  fights: {}
rounds: last_round

# They are carried out in this order, so new fighters and gear are in time for the round's fights.
orders:
  recruit:
    phase: street
    about: Take on a fighter.
    says: "{me} will recruit a fighter."
    limit: 2
    needs:
      me.crew < 12: twelve is as many as one boss can keep in line
    cost: {cash: fighter_price}
    do: [add: {me.crew: 1}]

  buy_gear:
    phase: street
    about: Buy a level of gear. Each of your workshops makes it cheaper.
    says: "{me} will buy gear."
    limit: 1
    needs:
      me.gear < 6: you have the best that money can buy
    cost:
      cash: max(10, gear_price - 10 * sum(me.places.workshop))
    do: [add: {me.gear: 1}]

  bribe:
    phase: street
    about: Pay off the watch, and lose 3 heat.
    says: "{me} will bribe the watch."
    limit: 1
    needs:
      me.heat > 0: the law is not looking for you
    cost: {cash: 20}
    bots: me.heat - 1
    do: [take: {me.heat: 3}]

  move_in:
    phase: street
    about: >
      Move in on a turf beside your own. If it is still empty, it is yours. If not, you fight its holder for it
      and gain 1 heat. If that gang is already under attack, you lie low instead.
    ask: {turf: place}
    says: "{me} will move in on {turf}."
    limit: {most: 1, group: move}
    needs:
      turf in me.frontier: "{turf} is not next to your turf"
      not turf.hideout: nobody takes a gang's hideout
    bots: 4 + 3 * turf.racket + 8 * (not turf.owner)
    do:
      - if: not turf.owner
        then: [set: {turf.owner: me, me.outings: 1}]
        else:
          - let: {rival: turf.owner}
          - use: pick_a_fight

  rob:
    phase: street
    about: Raid any gang's hideout for half of its cash. You fight for it, and gain 1 heat.
    ask: {rival: faction}
    says: "{me} will rob {rival}."
    limit: {most: 1, group: move}
    needs:
      rival != me: you cannot rob yourself
    bots: rival.cash / 40
    do:
      - let: {turf: rival.home}
      - use: pick_a_fight

  tip_off:
    phase: street
    about: Give a gang 3 heat. It is your move for the round, but you lie low as well.
    ask: {rival: faction}
    says: "{me} will tip off the watch about {rival}."
    limit: {most: 1, group: move}
    needs:
      rival.score > me.score: you may inform only on a gang that is ahead of you
    bots: 0.5
    do: [add: {rival.heat: 3}]

battles:
  card:
    Fighters: fit
    Points: rating
    Of which hired guns: hired_guns
    Old wounds: side.scars or "none"
  notes: The side with fewer points chooses the scenario. Report how many of each side were taken out.
  report:
    casualties: {type: number, most: 4, each-side: yes, about: "Fighters taken out, counting at most four"}
  strength: rating
  unplayed: dice
  results:
    victory:
      about: 1 rep, or 2 against a gang that is ahead of you. An attacker takes the turf or the cash
      weight: 5
      do:
        - add: {winner.rep: 1 + (loser.score > winner.score)}
        - if: winner == attacker and place.hideout
          then: [pay: {from: loser, to: winner, cash: loser.cash / 2}]
        - if: winner == attacker and not place.hideout
          then: [set: {place.owner: winner}]
    draw: {drawn: yes, about: Both sides slink home}

procedures:
  pick_a_fight:
    - if: rival.defences
      then: [say: "{me} came for {rival} too late, and went home."]
      else:
        - set: {me.outings: 1, rival.defences: 1}
        - add: {me.heat: 1}
        - battle: {attacker: me, defender: rival, at: turf}

tables:
  injuries:
    about: One roll for each fighter taken out, with 1 added for each clinic.
    dice: 2d6
    rows:
      2-3:
        - say: "{me} buried one of their own."
        - take: {me.crew: 1}
      4:
        - question:
            to: me
            says: "One of your fighters was taken by {enemy}. Will you pay {ransom} cash to have them back?"
            ask: yes-no
            needs:
              not answer or me.cash >= ransom: you have not got the cash
            do:
              - if: answer
                then: [pay: {from: me, to: enemy, cash: ransom}]
                else: [take: {me.crew: 1}]
            otherwise: [take: {me.crew: 1}]
      5: [roll: old_wounds]
      6-7:
        - add: {me.wounded: 1}
        - later: {rounds: 2, do: [take: {me.wounded: 1}]}
      8-11: []
      12 or more:
        - say: "One of {me} walked home with a scar and a story."
        - add: {me.rep: 1}
  old_wounds:
    about: The boss took the blow. Play the wound on the table as you see fit.
    dice: d66
    rows:
      11-33: [add: {me.scars: lame}]
      34-55: [add: {me.scars: one-handed}]
      56-66: [add: {me.scars: half-blind}]
  the_law:
    about: Each gang with any heat rolls as a round opens, and adds its heat.
    dice: d6
    rows:
      6 or less: []
      7-8:
        - say: "The watch turned over the dens of {me}, and kept what it found."
        - take: {me.cash: me.cash / 2, me.heat: 2}
      9 or more:
        - say: "The watch came for {me} at dawn, with wagons."
        - take: {me.crew: 1, me.gear: 1, me.rep: 1, me.heat: 4}

triggers:
  # The brake on the leader is that the biggest name draws the law.
  - on: takings
    about: Takings less wages
    each: me in factions
    if: round > 1
    do:
      - add:
          me.cash: 40 + 5 * count(me.places) + 10 * sum(me.places.racket) - 4 * me.crew
          me.heat: me.score > max((factions - me).score)
      - if: me.heat
        then: [roll: {table: the_law, plus: me.heat}]

  - on: end of fights
    about: Lying low
    each: me in factions
    if: not me.outings
    do:
      - say: "{me} lay low, and worked the corners."
      - add: {me.cash: 15}
      - take: {me.heat: 1}

  - on: battle
    about: Injuries
    each: me in [attacker, defender]
    do:
      - let: {enemy: defender if me == attacker else attacker}
      - repeat: me.casualties
        do: [roll: {table: injuries, plus: sum(me.places.clinic)}]

victory:
  score: count(me.places) + 2 * sum(me.places.landmark) + me.rep
  ties: [me.rep, me.cash]
  awards:
    Most Wanted: me.heat
    Hardest to Kill: count(me.scars)
