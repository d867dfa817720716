# Perks are bought in order of `rank`. Those marked `supplied` are ours, where the author left a group unwritten.
technology:
  name: Technology
  tree: military
  perks:
    better-forging: {name: Better Forging, rank: 1, effects: [{stat: smite, add: 1}]}
    ironman: {name: Ironman, rank: 2, effects: [{stat: unlocks, add: 1, when: [knight]}]}
    superb-armoring: {name: Superb Armoring, rank: 3, effects: [{stat: formation, add: 1}]}
    dawnarc:
      name: Dawnarc
      rank: 4
      effects:
        - {stat: unlocks, add: 1, when: [arbalestier]}
        - {stat: unlocks, add: 1, when: [spreadshot-ballista]}
    horse-armor: {name: Horse Armor, rank: 5, effects: [{stat: formation, add: 2, when: [cavalry]}]}
    pike-wall: {name: Pike Wall, rank: 6, effects: [{stat: unlocks, add: 1, when: [pikeman]}]}
    steel:
      name: Steel
      rank: 7
      effects:
        - {stat: smite, add: 1}
        - {stat: shock, add: 1}
        - {stat: manoeuvre, add: 1}
        - {stat: formation, add: 1}
        - {stat: ambush, add: 1}
    advanced-gunpowder-techniques:
      name: Advanced Gunpowder Techniques
      rank: 8
      effects:
        - {stat: unlocks, add: 1, when: [cannon]}
        - {stat: unlocks, add: 1, when: [mortar]}
    architecture-revolution:
      name: Architecture Revolution
      rank: 9
      effects:
        - {stat: walls, add: 5, per: fortification-level}
    new-era: {name: New Era, rank: 10, effects: [{stat: unlocks, add: 1, when: [arquebusier]}]}
expertise:
  name: Expertise
  tree: military
  perks:
    hardy-folk: {name: Hardy Folk, rank: 1, effects: [{stat: strength, add: 1, when: [infantry]}]}
    warlike: {name: Warlike, rank: 2, effects: [{stat: rebellion, times: 0.25}]}
    sharp-eyes: {name: Sharp Eyes, rank: 3, effects: [{stat: unlocks, add: 1, when: [sharpshooter]}]}
    ransack: {name: Ransack, rank: 4, effects: [{stat: upkeep, times: 0, when: [victorious]}]}
    know-thy-land: {name: Know Thy Land, rank: 5, effects: [{stat: army, add: 10, when: [defending]}, {stat: speed, add: 1}]}
    resourceful: {name: Resourceful, rank: 6, effects: [{stat: losses, add: -1}]}
    plainstrider: {name: Plainstrider, rank: 7, effects: [{stat: unlocks, add: 1, when: [mounted-archer]}]}
    hardy-veterans: {name: Hardy Veterans, rank: 8, effects: [{stat: manpower, add: 10}]}
    fearsome-reputation: {name: Fearsome Reputation, rank: 9, effects: [{stat: desertion, add: 25}]}
    peak-of-combat-prowess: {name: Peak of Combat Prowess, rank: 10, effects: [{stat: unlocks, add: 1, when: [special]}]}
mercenaries:
  name: Mercenaries
  tree: military
  perks:
    big-coffers: {name: Big Coffers, rank: 1, effects: [{stat: price, times: 0.75, when: [mercenary]}]}
    only-the-best: {name: Only The Best, rank: 2, effects: [{stat: strength, add: 1, when: [mercenary]}]}
    free-companies: {name: Free Companies, rank: 3, effects: [{stat: free-company, add: 25}]}
    looking-for-talent: {name: Looking For Talent, rank: 4, effects: [{stat: price, times: 0.75, when: [general]}]}
    pillage: {name: Pillage, rank: 5, effects: [{stat: upkeep, times: 0, when: [mercenary, raiding]}]}
    mercenary-contacts: {name: Mercenary Contacts, rank: 6, effects: [{stat: companies, add: 1}]}
    sly-flourish: {name: Sly Flourish, rank: 7, effects: [{stat: loot, add: 1, per: tax, when: [mercenary]}]}
    jack-of-all-trades:
      name: Jack of all Trades
      rank: 8
      effects:
        - {stat: unlocks, add: 1, when: [mercenary]}
        - {stat: price, times: 1.5, when: [mercenary, locked]}
    mastermind: {name: Mastermind, rank: 9, effects: [{stat: army, add: 0.5, per: regiment, when: [led]}]}
    endless-hordes: {name: Endless Hordes, rank: 10, effects: [{stat: unlocks, add: 1, when: [endless-companies]}]}
infrastructure:
  name: Infrastructure
  tree: economy
  perks:
    master-masons: {name: Master Masons, rank: 1, supplied: true, effects: [{stat: price, times: 0.8, when: [building]}]}
    town-charters: {name: Town Charters, rank: 2, supplied: true, effects: [{stat: price, times: 0.8, when: [upgrade]}]}
    upper-storeys: {name: Upper Storeys, rank: 3, supplied: true, effects: [{stat: slots, add: 1, per: settlement}]}
    homesteads: {name: Homesteads, rank: 4, supplied: true, effects: [{stat: settlements, add: 1}]}
    royal-roads: {name: Royal Roads, rank: 5, supplied: true, effects: [{stat: speed, add: 1, when: [at-home]}]}
agriculture:
  name: Agriculture
  tree: economy
  perks:
    crop-rotation: {name: Crop Rotation, rank: 1, supplied: true, effects: [{stat: income, add: 1, per: province}]}
    yeomanry: {name: Yeomanry, rank: 2, supplied: true, effects: [{stat: manpower, add: 4}]}
    granaries: {name: Granaries, rank: 3, supplied: true, effects: [{stat: upkeep, times: 0.75, when: [regiment]}]}
    full-cradles: {name: Full Cradles, rank: 4, supplied: true, effects: [{stat: manpower, add: 1, per: province}]}
    heavy-plough: {name: Heavy Plough, rank: 5, supplied: true, effects: [{stat: income, add: 3, per: province}]}
trade:
  name: Trade
  tree: economy
  perks:
    trade-mastery: {name: Trade Mastery, rank: 1, effects: [{stat: trade, times: 1.1}]}
    influence: {name: Influence, rank: 2, effects: [{stat: trade-power, add: 25}]}
    power-of-coin:
      name: Power of Coin
      rank: 3
      effects:
        - {stat: unlocks, add: 1, when: [pacifying]}
        - {stat: rebellion, cap: 1, when: [pacified]}
    royal-dockyards: {name: Royal Dockyards, rank: 4, supplied: true, effects: [{stat: unlocks, add: 1, when: [man-o-war]}]}
    great-fairs: {name: Great Fairs, rank: 5, supplied: true, effects: [{stat: market, times: 2}]}
backstabber:
  name: Backstabber
  tree: diplomacy
  perks:
    forged-deeds: {name: Forged Deeds, rank: 1, supplied: true, effects: [{stat: price, times: 0, when: [claim]}]}
    bribed-clerks: {name: Bribed Clerks, rank: 2, supplied: true, effects: [{stat: unlocks, add: 1, when: [spying]}]}
    night-marches: {name: Night Marches, rank: 3, supplied: true, effects: [{stat: unlocks, add: 1, when: [concealment]}]}
    plausible-denial: {name: Plausible Denial, rank: 4, supplied: true, effects: [{stat: outrage, cap: 1, when: [surprise]}]}
    traitors-at-the-gate: {name: Traitors at the Gate, rank: 5, supplied: true, effects: [{stat: surrender, add: 20}]}
inner-politics:
  name: Inner Politics
  tree: diplomacy
  perks:
    just-courts: {name: Just Courts, rank: 1, supplied: true, effects: [{stat: rebellion, add: -5}]}
    loyal-council: {name: Loyal Council, rank: 2, supplied: true, effects: [{stat: recovery, cap: 1}]}
    pageantry: {name: Pageantry, rank: 3, supplied: true, effects: [{stat: regal-points, add: 1}]}
    royal-academy: {name: Royal Academy, rank: 4, supplied: true, effects: [{stat: price, times: 0.8, when: [research]}]}
    oath-of-fealty:
      name: Oath of Fealty
      rank: 5
      supplied: true
      effects:
        - {stat: rebellion, times: 0, when: [recruiting]}
relations:
  name: Relations
  tree: diplomacy
  perks:
    silver-tongues: {name: Silver Tongues, rank: 1, supplied: true, effects: [{stat: request, add: 15}]}
    favoured-partners: {name: Favoured Partners, rank: 2, supplied: true, effects: [{stat: income, add: 5, per: ally}]}
    righteous-name: {name: Righteous Name, rank: 3, supplied: true, effects: [{stat: outrage, times: 0, when: [causeless]}]}
    brothers-in-arms: {name: Brothers in Arms, rank: 4, supplied: true, effects: [{stat: army, add: 5, when: [allied]}]}
    union-of-crowns: {name: Union of Crowns, rank: 5, supplied: true, effects: [{stat: unlocks, add: 1, when: [annexation]}]}
