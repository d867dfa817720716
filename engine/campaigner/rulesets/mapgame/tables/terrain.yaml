# Both sides are `climbing`, unless the option `mountains` spares the defender.
plains: {name: Plains, effects: [{stat: ambush, times: 0}]}
hills: {name: Hills, effects: [{stat: shock, times: 0.75, when: [attacking]}]}
mountains:
  name: Mountains
  effects:
    - {stat: shock, times: 0, when: [climbing]}
    - {stat: manoeuvre, times: 0, when: [climbing]}
    - {stat: smite, times: 0.5, when: [attacking]}
forest: {name: Forest, effects: [{stat: shock, times: 0.5}, {stat: formation, times: 0.75}]}
swamp:
  name: Swamp
  effects: [{stat: shock, times: 0}, {stat: formation, times: 0.5}, {stat: manoeuvre, times: 0.75}]
desert:
  name: Desert
  effects:
    - {stat: shock, times: 0.5}
    - {stat: formation, times: 0.5}
    - {stat: manoeuvre, times: 0.75}
    - {stat: ambush, times: 0.75}
gulf: {name: Sheltered water}
deep: {name: Deep water, effects: [{stat: assault, times: 0.5}]}
