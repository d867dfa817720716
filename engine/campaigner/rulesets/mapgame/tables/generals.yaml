# A general with a `rest` must be invoked, and then rests for that many turns.
basic-general:
  {name: Basic General, school: captain, cost: 20, upkeep: 5, effects: [{stat: strength, add: 1}]}
offense-doctrine-general:
  name: Offense Doctrine General
  school: captain
  cost: 20
  upkeep: 5
  effects: [{stat: smite, add: 1}, {stat: shock, add: 2}]
defense-doctrine-general:
  name: Defense Doctrine General
  school: captain
  cost: 20
  upkeep: 5
  effects: [{stat: formation, add: 1}, {stat: army, add: 5, per: fortification-level, when: [holding]}]
guerilla-warfare-general:
  name: Guerilla Warfare General
  school: captain
  cost: 20
  upkeep: 5
  effects: [{stat: ambush, add: 2}, {stat: manoeuvre, add: 1}]
mage-general:
  {name: Mage General, school: wizard, cost: 40, upkeep: 10, effects: [{stat: spell, add: 2}]}
necromancer-general:
  {name: Necromancer General, school: wizard, cost: 40, upkeep: 10, effects: [{stat: resurrection, add: 4}]}
bard-general:
  name: Bard General
  school: wizard
  cost: 40
  upkeep: 10
  effects: [{stat: strength, add: 1}, {stat: rebellion, times: 0, when: [recruiting]}]
warpriest:
  name: Warpriest
  school: preacher
  cost: 60
  upkeep: 15
  rest: 10
  effects: [{stat: losses, times: 0, when: [invoked]}, {stat: unbeatable, add: 1, when: [invoked]}]
paladin:
  {name: Paladin, school: preacher, cost: 60, upkeep: 15, effects: [{stat: strength, add: 4}]}
hospitaler:
  {name: Hospitaler, school: preacher, cost: 60, upkeep: 15, rest: 5, effects: [{stat: losses, times: 0, when: [invoked]}]}
