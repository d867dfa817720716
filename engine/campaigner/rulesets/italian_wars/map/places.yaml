# Italy in 1500: four states, three great powers, 41 regions and four seas.
# The regions' extents, their borders and the seas are our own, and the links are frozen.
# rank: a `capital`; a `city`, for a principal city or port; or a great power's `base`.
title: Italy
subtitle: in the year 1500
size: 1500
projection: {lon0: 12, parallels: [39, 45]}
reach-km: 62
nations:
  - id: florence
    name: Republic of Florence
    short: Florence
    aliases: [florentines]
    letter: F
    colour: '#92c396'
    traits: {patron: france, commanders: [Vitelli, Giacomini, Ferrucci]}
  - id: venice
    name: Republic of Venice
    short: Venice
    aliases: [venetians]
    letter: V
    colour: '#cc7580'
    traits: {commanders: [Pitigliano, Alviano, Gritti], fleets: [Grimani, Pesaro]}
  - id: papacy
    name: Papal States
    short: the Papacy
    aliases: [pope]
    letter: P
    colour: '#b585b6'
    traits: {patron: spain, commanders: [Borgia, Orsini, Baglioni]}
  - id: milan
    name: Duchy of Milan
    short: Milan
    aliases: [milanese]
    letter: M
    colour: '#8ecff0'
    traits: {patron: empire, commanders: [Sforza, Sanseverino, Visconti]}
  - id: france
    name: Kingdom of France
    short: France
    aliases: [french]
    letter: Fr
    colour: '#7f95d1'
    playable: false
  - id: empire
    name: Holy Roman Empire
    short: the Empire
    aliases: [emperor, hre]
    letter: E
    colour: '#e8c24f'
    playable: false
  - id: spain
    name: Crown of Spain
    short: Spain
    aliases: [spanish]
    letter: S
    colour: '#e0895a'
    playable: false
provinces:
  - {name: Florence, aliases: [firenze], owner: florence, rank: capital, anchors: [[11.25, 43.77], [11.5, 43.92], [11.0, 43.55], [11.3, 43.58], [10.85, 43.75], [11.75, 43.85], [10.92, 43.38]]}
  - {name: Pisa, owner: florence, rank: city, anchors: [[10.42, 43.68], [10.52, 43.42], [10.62, 43.62], [10.65, 43.38]]}
  - {name: Piombino, owner: florence, rank: city, anchors: [[10.65, 43.0], [10.78, 43.18], [10.95, 42.85], [10.25, 42.78]]}
  - {name: Siena, owner: florence, rank: city, coastal: false, anchors: [[11.33, 43.3], [11.1, 43.28], [11.45, 42.95], [11.65, 43.0], [11.3, 42.65]]}
  - {name: Arezzo, owner: florence, terrain: hills, anchors: [[11.88, 43.46], [11.8, 43.62], [11.92, 43.2], [12.05, 43.52]]}
  - {name: Pistoia, owner: florence, anchors: [[10.92, 43.95], [10.85, 44.08], [11.15, 44.06], [11.3, 44.12]]}

  - {name: Venice, aliases: [venezia], owner: venice, rank: capital, anchors: [[12.28, 45.52], [12.65, 45.62], [12.3, 45.72], [12.2, 45.36], [12.9, 45.7]]}
  - {name: Verona, owner: venice, rank: city, anchors: [[10.99, 45.44], [10.9, 45.7], [11.1, 45.28], [10.65, 45.88], [11.15, 45.85]]}
  - {name: Padua, aliases: [padova], owner: venice, anchors: [[11.88, 45.4], [11.68, 45.18], [11.95, 45.15], [12.0, 45.62], [12.25, 45.1]]}
  - {name: Vicenza, owner: venice, anchors: [[11.5, 45.55], [11.55, 45.8], [11.85, 45.8], [11.38, 45.25]]}
  - {name: Brescia, owner: venice, anchors: [[10.22, 45.54], [10.3, 45.78], [10.3, 45.35], [10.48, 45.5], [9.92, 45.42]]}
  - {name: Bergamo, owner: venice, anchors: [[9.67, 45.7], [9.85, 45.92], [9.72, 45.55], [10.1, 46.0]]}
  - {name: Friuli, owner: venice, coastal: false, anchors: [[13.2, 46.06], [12.65, 46.05], [12.2, 46.05], [13.0, 46.35], [11.8, 46.05]]}

  - {name: Rome, aliases: [roma], owner: papacy, rank: capital, label: [12.72, 41.95], anchors: [[12.55, 41.92], [12.55, 42.15], [12.95, 41.8], [13.25, 41.62], [12.3, 42.1]]}
  - {name: Ostia, owner: papacy, anchors: [[12.3, 41.76], [12.65, 41.52], [12.08, 41.97], [13.0, 41.38]]}
  - {name: Viterbo, owner: papacy, coastal: false, anchors: [[12.1, 42.42], [11.75, 42.4], [12.0, 42.72], [12.25, 42.32]]}
  - {name: Spoleto, owner: papacy, terrain: hills, anchors: [[12.74, 42.73], [12.85, 42.38], [13.05, 42.85], [13.0, 42.15], [13.0, 43.1]]}
  - {name: Perugia, owner: papacy, terrain: hills, anchors: [[12.39, 43.11], [12.3, 42.85], [12.3, 43.4], [12.6, 43.15], [12.4, 42.6], [12.1, 42.98]]}

  - {name: Milan, aliases: [milano], owner: milan, rank: capital, anchors: [[9.19, 45.46], [8.85, 45.6], [9.45, 45.4], [9.2, 45.6], [8.9, 45.4]]}
  - {name: Novara, owner: milan, anchors: [[8.45, 45.45], [8.35, 45.95], [8.25, 45.2], [8.15, 45.6], [8.35, 44.95]]}
  - {name: Como, owner: milan, terrain: hills, anchors: [[9.1, 45.88], [9.35, 46.15], [9.85, 46.22], [8.95, 46.1]]}
  - {name: Pavia, owner: milan, anchors: [[9.12, 45.12], [8.75, 45.1], [8.95, 44.82], [8.65, 44.8]]}
  - {name: Cremona, owner: milan, anchors: [[10.03, 45.16], [9.8, 45.25], [10.3, 45.06], [10.48, 44.98]]}
  - {name: Parma, owner: milan, anchors: [[10.3, 44.8], [10.1, 44.6], [10.42, 44.85], [10.2, 44.48]]}
  - {name: Piacenza, owner: milan, anchors: [[9.65, 44.98], [9.5, 44.75], [9.85, 44.85], [9.72, 44.58]]}
  - {name: Genoa, aliases: [genova], owner: milan, rank: city, traits: {occupied: true, fleet: Doria}, anchors: [[8.95, 44.48], [8.4, 44.35], [9.35, 44.45], [9.78, 44.22], [8.7, 44.52], [9.1, 44.55]]}

  - {name: Naples, aliases: [napoli], owner: spain, rank: city, label: [14.6, 41.1], anchors: [[14.3, 40.9], [13.8, 41.4], [14.75, 41.15], [15.1, 40.5], [15.6, 40.45], [15.95, 40.3]]}
  - {name: Abruzzo, aliases: [abruzzi], owner: spain, terrain: hills, anchors: [[13.45, 42.35], [14.15, 42.3], [13.8, 42.65], [14.55, 41.8], [13.8, 41.95]]}
  - {name: Apulia, aliases: [puglia], owner: spain, anchors: [[16.7, 40.98], [15.55, 41.46], [16.0, 41.0], [17.4, 40.6], [18.15, 40.2], [15.9, 41.8], [16.55, 40.5]]}

  - {name: Savoy, aliases: [piedmont], rank: city, terrain: hills, anchors: [[7.6, 45.07], [7.6, 44.45], [7.35, 45.7], [6.5, 45.5], [7.95, 44.7], [7.5, 43.9], [7.95, 44.08]]}
  - {name: Mantua, aliases: [mantova], rank: city, anchors: [[10.79, 45.16], [10.55, 45.22], [10.65, 45.02], [11.15, 45.03]]}
  - {name: Ferrara, rank: city, anchors: [[11.62, 44.86], [12.1, 44.75], [12.25, 44.95], [11.35, 44.88]]}
  - {name: Bologna, rank: city, anchors: [[11.34, 44.5], [11.15, 44.28], [11.55, 44.58], [10.92, 44.25]]}
  - {name: Ancona, rank: city, anchors: [[13.4, 43.52], [13.35, 43.2], [13.65, 42.98]]}
  - {name: Modena, anchors: [[10.92, 44.65], [10.65, 44.62], [10.6, 44.35], [10.95, 44.84], [10.68, 44.82]]}
  - {name: Lucca, coastal: false, anchors: [[10.5, 43.88], [10.38, 44.1], [10.12, 44.12]]}
  - {name: Romagna, anchors: [[12.04, 44.22], [12.1, 44.45], [11.65, 44.2], [12.5, 44.02], [11.95, 43.98], [12.15, 43.82]]}
  - {name: Urbino, terrain: hills, coastal: false, anchors: [[12.63, 43.72], [12.35, 43.75], [12.7, 43.45], [12.9, 43.78], [12.88, 43.3]]}

  - {name: Provence, owner: france, rank: base, anchors: [[6.3, 43.65], [6.4, 44.35], [6.2, 43.25], [6.9, 43.7]]}
  - {name: Tyrol, aliases: [tirol], owner: empire, rank: base, anchors: [[11.35, 46.5], [11.05, 46.1], [10.5, 46.5], [12.1, 46.7], [11.4, 46.95]]}
  - {name: Calabria, owner: spain, rank: base, anchors: [[16.3, 39.3], [16.1, 39.8], [16.45, 38.85], [15.95, 38.25], [16.9, 39.2]]}
land-borders: [
  [savoy, provence], [savoy, novara], [savoy, genoa],
  [milan, novara], [milan, como], [milan, pavia], [milan, bergamo], [milan, cremona],
  [como, tyrol], [como, bergamo],
  [pavia, novara], [pavia, genoa], [pavia, piacenza],
  [piacenza, genoa], [piacenza, cremona], [piacenza, parma],
  [cremona, brescia], [cremona, mantua], [cremona, parma],
  [brescia, bergamo], [brescia, verona], [brescia, mantua],
  [verona, tyrol], [verona, vicenza], [verona, mantua],
  [padua, vicenza], [padua, venice], [padua, ferrara],
  [friuli, venice], [friuli, tyrol], [friuli, vicenza],
  [modena, parma], [modena, mantua], [modena, ferrara], [modena, bologna], [modena, lucca],
  [ferrara, mantua], [ferrara, bologna], [ferrara, romagna],
  [lucca, genoa], [lucca, pisa], [lucca, pistoia],
  [bologna, pistoia], [bologna, romagna],
  [florence, pistoia], [florence, pisa], [florence, siena], [florence, arezzo], [florence, romagna],
  [piombino, pisa], [piombino, siena],
  [siena, arezzo], [siena, viterbo],
  [urbino, romagna], [urbino, ancona], [urbino, perugia],
  [perugia, arezzo], [perugia, spoleto], [perugia, viterbo],
  [rome, viterbo], [rome, ostia], [rome, spoleto], [rome, naples],
  [spoleto, ancona], [spoleto, abruzzo],
  [abruzzo, ancona], [abruzzo, naples], [abruzzo, apulia],
  [naples, apulia], [naples, calabria],
]
sea-routes: []
seas:
  - {id: ligurian, name: Ligurian Sea, at: [8.7, 43.55], anchors: [[7.2, 42.8], [9.8, 43.6]], borders: [tyrrhenian], coasts: [provence, genoa, pisa]}
  - {id: tyrrhenian, name: Tyrrhenian Sea, at: [11.6, 41.0], anchors: [[10.4, 42.5], [14.8, 39.2], [11, 41.5]], borders: [ionian], coasts: [piombino, ostia, naples, calabria]}
  - {id: ionian, name: Ionian Sea, at: [17.7, 39.3], anchors: [[17.2, 40.0], [16.5, 37.9]], borders: [adriatic], coasts: [calabria, apulia]}
  - {id: adriatic, name: Adriatic Sea, at: [14.6, 43.3], anchors: [[13, 44.7], [18, 41.4]], borders: [ionian], coasts: [apulia, ancona, romagna, ferrara, venice]}
