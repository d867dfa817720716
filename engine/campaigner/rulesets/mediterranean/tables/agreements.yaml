# pays: ducats to each party on signing. prestige, fine: what the party that breaks it loses.
trade: {name: trade agreement, pays: 100, prestige: 1, fine: 25}
peace: {name: peace treaty, pays: 20, prestige: 2}
mutual-defence: {name: mutual defence agreement, pays: 20, prestige: 2}
alliance: {name: alliance, pays: 30, prestige: 3}
