# [1.2.1]. Ratings are strategic, tactical, corps limit and seniority; `retiring` is for a withdrawal.
# A leader serves from the year `first` and before the year `gone`. Those who share a `person` are one man.
# The `claimant` of a Spanish Succession Ally serves Spain, in place of his own country.
austria-daun: {name: Daun, ratings: 3-3-2-C}
austria-charles: {name: Archduke Charles, ratings: 1-2-3-A, person: charles, claimant: austria}
austria-eugene: {name: Eugene, ratings: 4-4-5-B}
austria-starhemberg: {name: Starhemberg, ratings: 2-2-3-B, first: 1706}
austria-styrum: {name: Styrum, ratings: 2-1-2-B}
baden-louis: {name: Louis of Baden, ratings: 1-2-3-B}
bavaria-max-emmanuel: {name: Max Emmanuel, ratings: 1-2-2-B}
prussia-frederick: {name: Frederick, ratings: 2-1-3-B}
england-galway: {name: Galway, ratings: 3-3-3-B, first: 1705, gone: 1708}
england-george: {name: King George, ratings: 3-3-2-A, first: 1714, person: george}
england-marlborough: {name: Marlborough, ratings: 5-4-3-B, gone: 1712, with-eugene: 5-5-7-B}
england-peterborough: {name: Peterborough, ratings: 4-4-2-C, retiring: 1, gone: 1708}
england-stanhope: {name: Stanhope, ratings: 2-2-3-C, first: 1708}
france-berwick: {name: Berwick, ratings: 4-3-3-C, first: 1704, gone: 1708}
france-boufflers: {name: Boufflers, ratings: 2-3-4-B, or-seniority: D}
france-catinat: {name: Catinat, ratings: 4-3-3-C, gone: 1703}
france-marsin: {name: Marsin, ratings: 3-2-2-D}
france-philip: {name: Philip of Anjou, ratings: 1-3-3-A, person: philip, claimant: france}
france-tallard: {name: Tallard, ratings: 2-2-4-D}
france-tesse: {name: Tessé, ratings: 2-3-3-D}
france-vendome: {name: Vendôme, ratings: 3-4-4-B, first: 1702}
france-villars: {name: Villars, ratings: 4-4-4-C, first: 1703}
france-villeroy: {name: Villeroy, ratings: 2-2-2-C}
hanover-george: {name: George of Hanover, ratings: 3-3-1-B, gone: 1714, person: george}
holland-orange: {name: Orange, ratings: 3-2-1-C, first: 1708, gone: 1714, person: orange}
holland-orange-ii: {name: Orange, ratings: 3-2-2-B, first: 1714, person: orange}
holland-overkirk: {name: Overkirk, ratings: 1-2-3-C}
piedmont-victor-amadeus: {name: Victor Amadeus, ratings: 1-3-1-B, person: victor-amadeus, claimant: piedmont}
poland-leszczynski: {name: Leszczynski, ratings: 2-2-3-B, first: 1703}
poland-lubomirski: {name: Lubomirski, ratings: 2-2-4-C}
russia-croy: {name: Croy, ratings: 1-2-2-B}
russia-peter: {name: Peter, ratings: 3-3-4-A}
russia-menshikov: {name: Menshikov, ratings: 2-3-3-B}
saxony-augustus: {name: Augustus, ratings: 2-3-3-A}
saxony-flemming: {name: Flemming, ratings: 3-2-3-B}
spain-charles: {name: King Charles, ratings: 1-2-3-A, person: charles, claimant: austria}
spain-philip: {name: King Philip, ratings: 1-3-3-A, person: philip, claimant: france}
spain-warwick: {name: Warwick, ratings: 3-3-3-C}
spain-victor-amadeus: {name: King Victor Amadeus, ratings: 1-3-1-A, person: victor-amadeus, claimant: piedmont}
sweden-charles: {name: Charles XII, ratings: 5-4-4-A}
sweden-loewenhaupt: {name: Loewenhaupt, ratings: 4-3-1-C}
sweden-rehnskjold: {name: Rehnskjold, ratings: 4-4-3-B}
sweden-stenbock: {name: Stenbock, ratings: 3-3-2-C}
turkey-baltaji: {name: Baltaji, ratings: 2-2-4-B, gone: 1712}
turkey-yussuf: {name: Yussuf, ratings: 1-3-2-C}
turkey-damad: {name: Damad, ratings: 3-4-4-A, first: 1715}
