# Each nation's markers with their capacities [1.5.1], and its ratings and morale [1.2.2].
# I infantry, M militia, C cavalry, G guard, R guard cavalry, A artillery, FI and FC feudal, S ships, B galleys.
# "10I/M" is ten of either. A marker named after a district needs control of it. A null rating is the controller's.
# Morale is that of infantry, then cavalry; where none is given it is the base game's.
austria:
  called: Austrian
  markers:
    IG, IIG: 4G 2C
    I, II, III, IV, V, VI, VII, VIII, IX: 10I/M 2C
    IC, IIC: 6C
    Light Infantry: 3I 3C
    Tyrol: 10M 2C
    F: 20S/B
england:
  called: English
  ratings: [1, 2]
  morale: [4, 4]
  markers: {I: 2G 14I/M 1C, "II, III": 12I/M 1C, "IV, V, VI": 9I/M 1C, C: 6C, "IF, IIF, IIIF, IVF, VF": 30S}
france:
  called: French
  home: paris
  ratings: [1, 2]
  morale: [3, 4]
  markers:
    Guard: 10G 4C
    I, II, III, IV: 14I/M 3C
    V, VI, VII, VIII: 12I/M 2C
    IX, X, XI, XII, Arty: 10I/M 2C
    IC: 6R
    IIC: 8C
    IIIC, IVC: 6C
    IF, IIF, IIIF: 30S
    IVF: 10S 10B
holland: {called: Dutch, ratings: [1, 2], morale: [2, 4], markers: {"I, II, III": 12I, C: 6C, "IF, IIF, IIIF": 30S}}
poland:
  called: Polish
  home: masovia
  ratings: [1, 1]
  morale: [2, 4]
  feudal-morale: [2, 3]
  markers:
    I, II, III: 9I 1C
    IC, IIC: 6C
    Masovia I, Lithuania, White Russia, East Galicia, Livonia: 7FI
    Masovia C, Posen, Polesia: 6FC
    F: 20S/B
prussia:
  called: Prussian
  home: brandenburg
  ratings: [1, 1]
  morale: [3, 4]
  markers: {"I, II": 9I 3C, East Prussia: 10I 2C}
russia:
  called: Russian
  home: moscow
  ratings: [1, 1]
  morale: [3, 3]
  feudal-morale: [2, 2]
  markers:
    I: 12I 1C
    II: 10I 1C
    III, IV: 10I
    Arty: 6A
    IC, IIC: 5C
    Moscow I, Novgorod, Crimea, Karelia: 8FI
    Moscow C, Astrakhan: 6FC
    IF, IIF: 30S/B
spain:
  called: Spanish
  home: castile
  markers: {"I, II, III": 10I 2C, "IV, V, VI": 8I 1C, C: 4C, IF: 30S, IIF: 20S/B}
sweden:
  called: Swedish
  ratings: [1, 2]
  morale: [4, 4]
  markers: {Guard: 6G 2A 4C, "I, II": 14I/M 2A 3C, "III, IV, V": 12I/M 2A 2C, "IC, IIC": 6C, "IF, IIF": 30S/B}
turkey:
  called: Turkish
  home: rumelia
  markers:
    I, II: 10I
    Nizami: 15I
    Imperial Cavalry: 10C
    Albania, Anatolia I, Bosnia, Bulgaria, Greece, Macedonia, Podolia, Serbia, Transylvania: 9FI
    Anatolia II, Anatolia III, Crimea, Rumelia: 8FC
    IF, IIF: 20S/B
algeria: {called: Algerian, morale: [1, 1]}
baden: {called: Baden, markers: {I: 10I 2C}}
bavaria: {called: Bavarian, markers: {I: 12I 3C}}
berg: {called: Berg, morale: [2, 2]}
cyrenaica: {called: Cyrenaican, markers: {I: 5I 5C}}
denmark: {called: Danish, ratings: [1, 1], morale: [2, 4], markers: {I: 10I 2C, C: 6C, IF: 30S, IIF: 30S/B}}
egypt: {called: Egyptian, markers: {"I, II": 8I 4C, F: 20B}}
genoa: {called: Genoese, morale: [3, 3], markers: {F: 20S/B}}
georgia: {called: Georgian, ratings: [1, 1], morale: [2, 2], markers: {I: 10I 8C}}
hamburg: {called: Hamburg, morale: [2, 2]}  # The campaign gives it a garrison but no morale
hanover: {called: Hanoverian, morale: [3, 3], markers: {I: 10I 2C}}
hesse: {called: Hessian, markers: {I: 8I 2C}}
hungary: {called: Hungarian, ratings: [null, 1], morale: [2, 4], markers: {"I, II": 6I 2C}}
lombardy: {called: Lombard, morale: [3, 3], markers: {I: 12I 2C}}
lorraine: {called: Lorrainer, morale: [2, 2]}
mecklenburg: {called: Mecklenburg, morale: [2, 2]}  # As for Hamburg
morocco: {called: Moroccan, ratings: [1, 1], morale: [1, 2], markers: {I: 10I 8C}}
naples: {called: Neapolitan, markers: {I: 10I 3C, F: 20S/B}}
norway: {called: Norwegian, ratings: [1, 1], morale: [2, 4], markers: {I: 10I 2C}}
palatinate: {called: Palatine, morale: [3, 4], markers: {I: 6I 2C}}
papacy: {called: Papal, morale: [2, 2]}
piedmont: {called: Piedmontese, markers: {"I, II": 10I 1C, C: 6C}}
portugal: {called: Portuguese, morale: [2, 3], markers: {I: 14I 3C, F: 30S}}
saxony: {called: Saxon, ratings: [1, 1], morale: [2, 4], markers: {"I, II": 10I 2C}}
switzerland: {called: Swiss, morale: [3, 3]}
syria: {called: Syrian, markers: {I: 10I 6C}}
tripolitania: {called: Tripolitan, markers: {I: 5I 5C}}
tunisia: {called: Tunisian, markers: {I: 5I 5C}}
tuscany: {called: Tuscan, morale: [3, 3]}
ukraine: {called: Ukrainian, ratings: [1, 1], morale: [2, 3], markers: {I: 12I 6C}}
venetia: {called: Venetian, markers: {I: 10I 2C, "IF, IIF": 20S/B}}
wuerttemberg: {called: Württemberg, markers: {I: 8I 2C}}
