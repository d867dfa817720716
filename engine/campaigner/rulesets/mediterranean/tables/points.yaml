# Victory points for each one that a nation has.
province: 4
academy: 2
church: 1
mosque: 1
fortification: 1
fleet: 1
stability: 1
prestige: 1
