# The Mediterranean, c. 1400: 80 provinces, 40 held by eight nations and 40 independent.
# Ownership of the 40 held provinces follows the campaign rules, not history. Their extents, the
# independents, army names and all links are our own. Army names are flavour, not army-list titles.
# anchors: [lon, lat] points that lie inside the province. No owner means independent.
# land-borders is frozen: a test checks that the drawn provinces agree with it.
# Straits count as land borders; sea routes need a fleet.
# Nation ids and province ids are separate namespaces (aragon and castile are in both).
title: The Mediterranean
subtitle: at the opening of the fifteenth century
size: 2550
projection: {kind: lambert-conformal-conic, lon0: 15.5, parallels: [31, 44]}
reach-km: 105  # land farther than this from every anchor is unplayable (gaps are closed)
nations:
  - id: byzantium
    name: Byzantine Empire
    short: Byzantium
    aliases: [byzantines]
    letter: B
    colour: '#b585b6'
    faith: christian
    army: Central Byzantine (later)
  - id: aragon
    name: Crown of Aragon
    short: Aragon
    aliases: [aragonese]
    letter: A
    colour: '#e3b257'
    faith: christian
    army: Medieval Crown of Aragon
  - id: milan
    name: Duchy of Milan
    short: Milan
    aliases: [milanese]
    letter: Mi
    colour: '#8ecff0'
    faith: christian
    army: Condotta Milan
  - id: hafsids
    name: Hafsid Kingdom
    short: the Hafsids
    aliases: [hafsid]
    letter: H
    colour: '#92c396'
    faith: muslim
    army: Early North African Dynasties (early Aghlabid)
  - id: castile
    name: Kingdom of Castile
    short: Castile
    aliases: [castilians]
    letter: C
    colour: '#cc7580'
    faith: christian
    army: Medieval Castilian
  - id: mamluks
    name: Mamluk Sultanate
    short: the Mamluks
    aliases: [mamluk]
    letter: Ma
    colour: '#fbd380'
    faith: muslim
    army: Mamluk Egyptian (later)
  - id: ottomans
    name: Ottoman Empire
    short: the Ottomans
    aliases: [ottoman]
    letter: O
    colour: '#a6b670'
    faith: muslim
    army: Later Ottoman (early)
  - id: venice
    name: Venetian Republic
    short: Venice
    aliases: [venetians]
    letter: V
    colour: '#f296b8'
    faith: christian
    army: Condotta Venice
    traits: {army-abroad: Condotta Venice (outside Italy), home-regions: [italy, central-europe]}
provinces:
  - id: thrace
    name: Thrace
    region: balkans
    owner: byzantium
    rank: capital
    anchors: [[28.8, 41.1], [26.55, 41.68], [27.6, 41.6], [26.65, 40.45], [25.6, 41.2], [27.3, 40.95]]
  - id: macedon
    name: Macedon
    region: greece
    owner: byzantium
    rank: core
    anchors: [[22.95, 40.7], [24.1, 41.2], [21.7, 40.8], [22.5, 41.4], [23.5, 40.4]]
    port: [24.1, 40.65]
  - id: lemnos
    name: Lemnos
    region: greece
    owner: byzantium
    rank: ordinary
    anchors: [[25.15, 39.92]]
  - id: thessaly
    name: Thessaly
    region: greece
    owner: byzantium
    rank: ordinary
    anchors: [[22.42, 39.64], [21.8, 39.55], [22.5, 39.1]]
  - id: morea
    name: Morea
    region: greece
    owner: byzantium
    rank: ordinary
    anchors: [[22.37, 37.07], [21.8, 38.1], [22.7, 37.8], [21.8, 37.2], [22.3, 38.05], [23.2, 37.5]]
  - id: aragon
    name: Aragon
    region: iberia
    owner: aragon
    rank: capital
    anchors: [[-0.88, 41.65], [-0.4, 42.4], [-1.1, 40.6], [-1.5, 41.3], [0.0, 41.1]]
  - id: catalonia
    name: Catalonia
    region: iberia
    owner: aragon
    rank: core
    anchors: [[2.1, 41.45], [2.7, 42.4], [0.9, 41.7], [0.6, 40.9], [0.25, 40.75], [1.3, 42.4]]
  - id: balearic
    name: Balearic
    region: iberia
    owner: aragon
    rank: ordinary
    anchors: [[2.9, 39.6], [4.1, 39.95], [1.42, 39.0]]
  - id: sardinia
    name: Sardinia
    region: italy
    owner: aragon
    rank: ordinary
    anchors: [[9.05, 39.35], [8.8, 40.6]]
  - id: sicily
    name: Sicily
    region: italy
    owner: aragon
    rank: ordinary
    anchors: [[13.35, 38.05], [14.9, 37.3], [15.3, 38.1]]
  - id: lombardy
    name: Lombardy
    region: italy
    owner: milan
    rank: capital
    anchors: [[9.19, 45.46], [10.0, 45.55], [9.6, 46.05], [8.7, 45.45]]
  - id: liguria
    name: Liguria
    region: italy
    owner: milan
    rank: core
    anchors: [[8.95, 44.48], [8.0, 44.1], [9.7, 44.25], [8.5, 44.55]]
  - id: emilia
    name: Emilia
    region: italy
    owner: milan
    rank: ordinary
    anchors: [[10.33, 44.8], [11.25, 44.55], [9.75, 44.95]]
  - id: corsica
    name: Corsica
    region: italy
    owner: milan
    rank: ordinary
    anchors: [[9.1, 42.2]]
  - id: samos
    name: Samos
    region: greece
    owner: milan
    rank: ordinary
    anchors: [[26.83, 37.73]]
  - id: al-jazair
    name: Al Jazair
    region: africa
    owner: hafsids
    rank: capital
    anchors: [[3.05, 36.65], [1.4, 36.1], [3.2, 35.6], [1.8, 35.1]]
  - id: ifriqiya
    name: Ifriqiya
    region: africa
    owner: hafsids
    rank: core
    anchors: [[10.1, 36.8], [10.1, 35.68], [8.8, 36.4], [10.6, 34.9], [8.7, 35.4]]
  - id: kabylia
    name: Kabylia
    region: africa
    owner: hafsids
    rank: ordinary
    anchors: [[5.0, 36.65], [6.6, 36.36], [7.5, 36.7], [5.3, 35.95], [7.2, 35.7]]
  - id: maghreb
    name: Maghreb
    region: africa
    owner: hafsids
    rank: ordinary
    anchors: [[-1.32, 34.88], [-0.5, 35.55], [0.2, 34.8], [-1.9, 34.1], [-0.6, 33.9]]
  - id: rif
    name: Rif
    region: africa
    owner: hafsids
    rank: ordinary
    anchors: [[-5.4, 35.5], [-3.9, 35.0], [-5.7, 34.9], [-3.1, 34.7]]
  - id: castile
    name: Castile
    region: iberia
    owner: castile
    rank: capital
    anchors: [[-4.02, 39.86], [-3.7, 42.34], [-3.9, 43.2], [-3.7, 40.9], [-2.4, 40.0], [-2.7, 41.6], [-2.4, 38.9], [-3.8, 39.0]]
  - id: leon
    name: Leon
    region: iberia
    owner: castile
    rank: core
    anchors: [[-5.57, 42.6], [-5.85, 43.3], [-5.66, 40.97], [-5.3, 41.7], [-6.3, 42.3]]
  - id: extremadura
    name: Extremadura
    region: iberia
    owner: castile
    rank: ordinary
    anchors: [[-6.35, 38.92], [-6.1, 39.9], [-5.4, 39.1], [-6.5, 38.3]]
  - id: andalusia
    name: Andalusia
    region: iberia
    owner: castile
    rank: ordinary
    anchors: [[-5.98, 37.39], [-4.78, 37.95], [-6.0, 36.5], [-6.9, 37.5], [-3.5, 38.15]]
  - id: galicia
    name: Galicia
    region: iberia
    owner: castile
    rank: ordinary
    anchors: [[-8.54, 42.88], [-7.4, 43.1], [-7.7, 42.3], [-8.5, 42.25]]
  - id: egypt
    name: Egypt
    region: egypt
    owner: mamluks
    rank: capital
    anchors: [[31.24, 30.04], [30.0, 31.05], [31.8, 31.1], [30.8, 29.2], [32.0, 29.8]]
  - id: thebaid
    name: Thebaid
    region: egypt
    owner: mamluks
    rank: core
    anchors: [[32.7, 25.9], [31.2, 27.2], [30.8, 28.0], [32.6, 27.6], [33.6, 26.4], [31.8, 26.4]]
  - id: marmarica
    name: Marmarica
    region: egypt
    owner: mamluks
    rank: ordinary
    anchors: [[27.2, 31.25], [25.1, 31.4], [28.6, 30.6], [26.4, 30.5], [24.2, 31.7]]
  - id: sinai
    name: Sinai
    region: egypt
    owner: mamluks
    rank: ordinary
    anchors: [[33.9, 28.7], [33.7, 30.9], [33.2, 29.9], [34.4, 29.8]]
  - id: palestine
    name: Palestine
    region: levant
    owner: mamluks
    rank: ordinary
    anchors: [[35.2, 31.78], [34.6, 31.45], [35.25, 32.8], [35.8, 31.1], [36.0, 32.0]]
  - id: rum
    name: Rum
    region: anatolia
    owner: ottomans
    rank: capital
    anchors: [[29.06, 40.15], [29.9, 40.85], [30.5, 39.75], [32.7, 39.9], [31.3, 40.6], [30.3, 38.8], [29.3, 41.0]]
  - id: eretna
    name: Eretna
    region: anatolia
    owner: ottomans
    rank: core
    anchors: [[37.0, 39.75], [35.5, 38.75], [34.6, 39.8], [36.0, 40.4], [38.3, 39.1], [36.9, 38.6]]
  - id: mentese
    name: Mentese
    region: anatolia
    owner: ottomans
    rank: ordinary
    anchors: [[27.8, 37.3], [29.1, 37.7], [29.3, 36.7], [27.6, 38.1], [28.5, 38.2]]
  - id: karesi
    name: Karesi
    region: anatolia
    owner: ottomans
    rank: ordinary
    anchors: [[27.88, 39.65], [26.6, 39.95], [27.2, 39.1], [27.5, 40.15], [28.3, 39.1]]
  - id: attica
    name: Attica
    region: greece
    owner: ottomans
    rank: ordinary
    anchors: [[23.75, 38.0], [23.3, 38.32], [22.5, 38.55], [22.8, 38.68], [23.25, 38.05]]
    port: [24.12, 37.75]
  - id: veneto
    name: Veneto
    region: italy
    owner: venice
    rank: capital
    anchors: [[12.2, 45.55], [11.1, 45.45], [13.1, 46.05], [12.1, 46.1], [11.9, 45.15], [13.9, 45.2], [13.85, 45.7]]
  - id: dalmatia
    name: Dalmatia
    region: balkans
    owner: venice
    rank: core
    anchors: [[15.35, 44.12], [16.5, 43.6], [17.4, 43.1], [18.15, 42.68], [15.95, 44.0]]
  - id: epirus
    name: Epirus
    region: greece
    owner: venice
    rank: ordinary
    anchors: [[20.85, 39.67], [21.2, 38.7], [20.2, 39.95], [20.95, 39.15], [19.8, 39.7], [20.55, 38.22]]
  - id: crete
    name: Crete
    region: greece
    owner: venice
    rank: ordinary
    anchors: [[25.1, 35.25], [24.0, 35.4]]
  - id: negroponte
    name: Negroponte
    region: greece
    owner: venice
    rank: ordinary
    anchors: [[23.8, 38.52]]
    label: [25.0, 38.85]
    port: [24.25, 38.5]
  - id: portugal
    name: Portugal
    region: iberia
    army: Medieval Portuguese
    anchors: [[-9.1, 38.85], [-8.4, 41.2], [-7.2, 41.5], [-8.3, 40.2], [-7.4, 40.3], [-7.8, 38.6], [-8.1, 37.3], [-7.7, 39.4]]
  - id: navarre
    name: Navarre
    region: iberia
    army: Navarrese
    anchors: [[-1.65, 42.8], [-2.5, 43.0], [-1.8, 42.3]]
  - id: valencia
    name: Valencia
    region: iberia
    army: Valencian Town Militia
    anchors: [[-0.45, 39.47], [-0.2, 40.15], [-0.7, 38.5], [-1.2, 37.9], [-1.1, 39.4]]
  - id: granada
    name: Granada
    region: iberia
    army: Nasrid Granadine
    anchors: [[-3.6, 37.18], [-4.6, 36.8], [-2.4, 37.1], [-5.2, 36.6], [-2.6, 37.6]]
  - id: gascony
    name: Gascony
    region: france
    army: Anglo-Gascon
    anchors: [[-0.55, 44.84], [-0.9, 43.5], [0.3, 43.4], [0.6, 44.7], [-0.3, 45.7]]
  - id: languedoc
    name: Languedoc
    region: france
    army: Medieval French (Languedoc)
    anchors: [[1.44, 43.6], [3.8, 43.7], [2.6, 43.15], [4.2, 44.3], [2.4, 44.1]]
  - id: auvergne
    name: Auvergne
    region: france
    army: Medieval French (Bourbon)
    anchors: [[3.08, 45.78], [1.5, 45.7], [2.6, 45.0], [4.3, 45.6], [3.3, 46.3]]
  - id: provence
    name: Provence
    region: france
    army: Angevin Provencal
    anchors: [[5.45, 43.53], [6.7, 43.7], [5.3, 44.8], [6.1, 44.4]]
  - id: savoy
    name: Savoy
    region: italy
    army: Savoyard
    anchors: [[5.92, 45.57], [7.6, 45.05], [7.3, 45.7], [7.4, 44.55], [5.5, 46.15]]
  - id: tuscany
    name: Tuscany
    region: italy
    army: Condotta Florence
    anchors: [[11.25, 43.77], [10.5, 43.8], [11.3, 42.95], [11.8, 43.4]]
  - id: romagna
    name: Romagna
    region: italy
    army: Condotta Malatesta
    anchors: [[12.45, 44.0], [13.3, 43.45], [12.0, 44.4], [13.6, 42.95]]
  - id: latium
    name: Latium
    region: italy
    army: Condotta Papal
    anchors: [[12.5, 41.9], [12.1, 42.4], [12.6, 42.85], [13.2, 41.6]]
  - id: naples
    name: Naples
    region: italy
    army: Angevin Neapolitan
    anchors: [[14.3, 40.92], [13.9, 42.15], [15.3, 40.5], [14.6, 41.5]]
  - id: apulia
    name: Apulia
    region: italy
    army: Principality of Taranto
    anchors: [[16.8, 41.05], [15.6, 41.5], [18.1, 40.3], [16.4, 40.6]]
  - id: calabria
    name: Calabria
    region: italy
    army: Calabrian Baronial
    anchors: [[16.25, 39.3], [15.85, 38.2], [16.1, 39.8]]
  - id: malta
    name: Malta
    region: italy
    army: Maltese Militia and Corsairs
    anchors: [[14.43, 35.88], [14.25, 36.045]]
  - id: switzerland
    name: Switzerland
    region: central-europe
    army: Early Swiss
    anchors: [[7.45, 46.95], [8.6, 47.0], [9.5, 46.8], [7.5, 46.35]]
  - id: austria
    name: Austria
    region: central-europe
    army: Habsburg Austrian
    anchors: [[15.44, 47.07], [11.4, 47.2], [11.2, 46.5], [13.6, 46.9], [14.5, 46.1], [13.0, 47.5]]
  - id: hungary
    name: Hungary
    region: central-europe
    army: Later Hungarian
    anchors: [[19.0, 47.45], [17.4, 46.9], [18.4, 46.1], [20.2, 46.2], [21.0, 47.2], [20.0, 45.4], [21.2, 45.5]]
  - id: croatia
    name: Croatia
    region: central-europe
    army: Croatian Banate
    anchors: [[15.98, 45.8], [15.1, 45.1], [14.6, 45.45], [17.5, 45.5], [18.6, 45.35], [19.4, 45.1]]
  - id: transylvania
    name: Transylvania
    region: central-europe
    army: Transylvanian Voivodate
    anchors: [[23.6, 46.77], [24.2, 45.9], [25.5, 46.0], [22.7, 45.8], [22.0, 45.1]]
  - id: bosnia
    name: Bosnia
    region: balkans
    army: Medieval Bosnian
    anchors: [[18.2, 44.0], [17.0, 44.6], [18.7, 44.5], [18.6, 43.4]]
  - id: serbia
    name: Serbia
    region: balkans
    army: Later Serbian
    anchors: [[21.33, 43.58], [20.4, 44.5], [19.9, 43.4], [21.2, 42.6], [21.7, 42.0], [22.0, 44.1]]
  - id: albania
    name: Albania
    region: balkans
    army: Medieval Albanian
    anchors: [[19.8, 41.5], [19.4, 42.35], [19.8, 40.7], [20.5, 41.1]]
  - id: bulgaria
    name: Bulgaria
    region: balkans
    army: Later Bulgarian
    anchors: [[25.62, 43.08], [23.3, 42.7], [23.3, 43.5], [24.8, 42.2], [27.6, 43.3], [27.0, 42.6], [28.2, 44.1], [28.6, 44.9], [23.5, 42.0]]
  - id: wallachia
    name: Wallachia
    region: balkans
    army: Wallachian
    anchors: [[25.45, 44.93], [23.7, 44.4], [25.4, 44.0], [27.2, 44.7], [27.5, 45.2]]
  - id: candar
    name: Candar
    region: anatolia
    army: Candarid Turcoman
    anchors: [[33.78, 41.38], [35.0, 41.8], [32.5, 41.3], [35.4, 41.25], [35.9, 41.3]]
  - id: trebizond
    name: Trebizond
    region: anatolia
    army: Trapezuntine
    anchors: [[39.7, 40.9], [38.0, 40.75], [36.9, 41.0], [40.4, 40.5]]
  - id: karaman
    name: Karaman
    region: anatolia
    army: Karamanid Turcoman
    anchors: [[32.5, 37.87], [33.2, 37.1], [30.8, 37.2], [32.8, 36.4], [33.9, 38.3], [31.4, 38.1]]
  - id: cilicia
    name: Cilicia
    region: anatolia
    army: Ramadanid Turcoman
    anchors: [[35.3, 37.0], [34.3, 36.8], [36.2, 37.5], [35.0, 37.6]]
  - id: rhodes
    name: Rhodes
    region: greece
    army: Knights Hospitaller
    anchors: [[28.0, 36.22]]
  - id: cyprus
    name: Cyprus
    region: levant
    army: Lusignan Cypriot
    anchors: [[33.3, 35.1]]
  - id: aleppo
    name: Aleppo
    region: levant
    army: Syrian Turcoman
    anchors: [[37.15, 36.2], [36.2, 35.9], [37.7, 37.2], [38.4, 36.0], [36.8, 35.3]]
  - id: damascus
    name: Damascus
    region: levant
    army: Syrian Emirs
    anchors: [[36.3, 33.5], [35.9, 34.3], [37.0, 34.4], [35.55, 33.5], [36.7, 32.8]]
  - id: hejaz
    name: Hejaz
    region: levant
    army: Sharifian Bedouin
    anchors: [[36.55, 28.4], [35.3, 29.3], [35.5, 28.2], [36.3, 27.1], [35.9, 30.1]]
  - id: cyrenaica
    name: Cyrenaica
    region: africa
    army: Banu Sulaym Bedouin
    anchors: [[20.9, 32.45], [22.5, 32.5], [20.4, 31.1], [22.0, 31.6], [19.3, 30.1]]
  - id: tripolitania
    name: Tripolitania
    region: africa
    army: Banu Thabit Tripolitan
    anchors: [[13.2, 32.8], [14.9, 32.2], [12.0, 32.4], [13.3, 31.7], [15.6, 31.1], [17.4, 30.7]]
  - id: jerid
    name: Jerid
    region: africa
    army: Jeridi Oasis Militia
    anchors: [[8.13, 33.95], [10.0, 33.8], [8.8, 34.4], [10.6, 32.9], [9.2, 33.2], [10.88, 33.8]]
  - id: zab
    name: Zab
    region: africa
    army: Banu Hilal Bedouin
    anchors: [[5.73, 34.85], [4.2, 34.7], [6.9, 34.5], [2.9, 34.0], [5.9, 33.7], [7.7, 34.75], [1.7, 34.0]]
  - id: morocco
    name: Morocco
    region: africa
    army: Marinid
    anchors: [[-5.0, 34.03], [-6.7, 33.9], [-8.0, 31.65], [-8.4, 33.0], [-6.2, 32.5], [-4.0, 33.3], [-9.2, 31.7]]
captions:
  - {text: Mediterranean Sea, at: [19, 34.2], size: 26}
  - {text: Atlantic Ocean, at: [-9.3, 35.1], size: 13}
  - {text: Bay of Biscay, at: [-5.2, 45.3], size: 18}
  - {text: Black Sea, at: [34.3, 43.4], size: 25}
  - {text: Tyrrhenian, at: [12.1, 39.8], size: 13}
  - {text: Ionian Sea, at: [18.4, 37.7], size: 15}
  - {text: France, at: [1.8, 47.9], size: 22}
  - {text: The Empire, at: [11.5, 48.9], size: 22}
  - {text: Golden Horde, at: [34, 47.6], size: 22}
  - {text: The Great Desert, at: [17, 27.2], size: 28}
straits:
  - {between: [thrace, rum], name: Bosporus, at: [29.05, 41.12]}
  - {between: [thrace, karesi], name: Dardanelles, at: [26.4, 40.17]}
  - {between: [calabria, sicily], name: Strait of Messina, at: [15.62, 38.22]}
  - {between: [epirus, morea], name: Strait of Lepanto, at: [21.77, 38.32]}
  - {between: [attica, negroponte], name: Euripus, at: [23.6, 38.46]}
sea-routes:
  - [galicia, gascony]
  - [portugal, morocco]
  - [andalusia, rif]
  - [granada, rif]
  - [granada, maghreb]
  - [valencia, maghreb]
  - [valencia, balearic]
  - [catalonia, balearic]
  - [balearic, al-jazair]
  - [balearic, sardinia]
  - [catalonia, provence]
  - [provence, corsica]
  - [liguria, corsica]
  - [tuscany, corsica]
  - [corsica, sardinia]
  - [sardinia, latium]
  - [sardinia, kabylia]
  - [sardinia, sicily]
  - [naples, sicily]
  - [sicily, ifriqiya]
  - [sicily, malta]
  - [malta, tripolitania]
  - [malta, jerid]
  - [malta, morea]
  - [veneto, dalmatia]
  - [romagna, dalmatia]
  - [dalmatia, apulia]
  - [apulia, albania]
  - [apulia, epirus]
  - [calabria, epirus]
  - [dalmatia, epirus]
  - [epirus, crete]
  - [morea, crete]
  - [crete, cyrenaica]
  - [crete, marmarica]
  - [crete, rhodes]
  - [crete, negroponte]
  - [negroponte, lemnos]
  - [attica, samos]
  - [macedon, lemnos]
  - [thrace, lemnos]
  - [lemnos, karesi]
  - [samos, mentese]
  - [samos, rhodes]
  - [attica, karesi]
  - [rhodes, mentese]
  - [rhodes, cyprus]
  - [rhodes, egypt]
  - [cyprus, cilicia]
  - [cyprus, damascus]
  - [cyprus, egypt]
  - [cyprus, palestine]
  - [thrace, candar]
  - [bulgaria, trebizond]
  - [thebaid, hejaz]
land-borders:
  - [thrace, macedon]
  - [thrace, bulgaria]
  - [macedon, thessaly]
  - [macedon, epirus]
  - [macedon, serbia]
  - [macedon, albania]
  - [macedon, bulgaria]
  - [thessaly, attica]
  - [thessaly, epirus]
  - [morea, attica]
  - [aragon, catalonia]
  - [aragon, castile]
  - [aragon, navarre]
  - [aragon, valencia]
  - [aragon, gascony]
  - [catalonia, valencia]
  - [catalonia, gascony]
  - [catalonia, languedoc]
  - [lombardy, liguria]
  - [lombardy, emilia]
  - [lombardy, veneto]
  - [lombardy, savoy]
  - [lombardy, switzerland]
  - [lombardy, austria]
  - [liguria, emilia]
  - [liguria, provence]
  - [liguria, savoy]
  - [liguria, tuscany]
  - [emilia, veneto]
  - [emilia, tuscany]
  - [emilia, romagna]
  - [al-jazair, kabylia]
  - [al-jazair, maghreb]
  - [al-jazair, zab]
  - [ifriqiya, kabylia]
  - [ifriqiya, jerid]
  - [ifriqiya, zab]
  - [kabylia, zab]
  - [maghreb, rif]
  - [maghreb, zab]
  - [maghreb, morocco]
  - [rif, morocco]
  - [castile, leon]
  - [castile, extremadura]
  - [castile, andalusia]
  - [castile, navarre]
  - [castile, valencia]
  - [castile, granada]
  - [leon, extremadura]
  - [leon, galicia]
  - [leon, portugal]
  - [extremadura, andalusia]
  - [extremadura, portugal]
  - [andalusia, portugal]
  - [andalusia, granada]
  - [galicia, portugal]
  - [egypt, thebaid]
  - [egypt, marmarica]
  - [egypt, sinai]
  - [marmarica, cyrenaica]
  - [sinai, palestine]
  - [sinai, hejaz]
  - [palestine, damascus]
  - [palestine, hejaz]
  - [rum, eretna]
  - [rum, mentese]
  - [rum, karesi]
  - [rum, candar]
  - [rum, karaman]
  - [eretna, candar]
  - [eretna, trebizond]
  - [eretna, karaman]
  - [eretna, cilicia]
  - [eretna, aleppo]
  - [mentese, karesi]
  - [mentese, karaman]
  - [attica, epirus]
  - [veneto, romagna]
  - [veneto, austria]
  - [veneto, croatia]
  - [dalmatia, croatia]
  - [dalmatia, bosnia]
  - [dalmatia, albania]
  - [epirus, albania]
  - [navarre, gascony]
  - [valencia, granada]
  - [gascony, languedoc]
  - [gascony, auvergne]
  - [languedoc, auvergne]
  - [languedoc, provence]
  - [auvergne, provence]
  - [auvergne, savoy]
  - [provence, savoy]
  - [savoy, switzerland]
  - [tuscany, romagna]
  - [tuscany, latium]
  - [romagna, latium]
  - [romagna, naples]
  - [latium, naples]
  - [naples, apulia]
  - [naples, calabria]
  - [apulia, calabria]
  - [switzerland, austria]
  - [austria, hungary]
  - [austria, croatia]
  - [hungary, croatia]
  - [hungary, transylvania]
  - [hungary, serbia]
  - [croatia, bosnia]
  - [croatia, serbia]
  - [transylvania, serbia]
  - [transylvania, wallachia]
  - [bosnia, serbia]
  - [bosnia, albania]
  - [serbia, albania]
  - [serbia, bulgaria]
  - [serbia, wallachia]
  - [bulgaria, wallachia]
  - [candar, trebizond]
  - [karaman, cilicia]
  - [cilicia, aleppo]
  - [aleppo, damascus]
  - [cyrenaica, tripolitania]
  - [tripolitania, jerid]
  - [jerid, zab]
