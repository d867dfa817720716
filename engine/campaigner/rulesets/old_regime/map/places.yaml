# Europe in 1702: one district, with one city, for each province and minor country of the campaign.
# The extents, cities and links are our own. Owners are those of the grand campaign with ten players.
# Traits: winter (the winter zone), africa, baltic (pays the toll); at sea, atlantic and ice.
title: Europe
subtitle: in the year 1702
projection: {lon0: 17, parallels: [38, 56]}
reach-km: 170
size: 2200
captions: []
nations:
  - {name: Austria, colour: '#f2cf63', letter: A, aliases: [Habsburgs]}
  - {name: England, colour: '#d9807f', letter: E, aliases: [Britain, Great Britain]}
  - {name: France, colour: '#86aee0', letter: F}
  - {name: Holland, colour: '#f59f4f', letter: H, aliases: [Dutch Republic, United Provinces]}
  - {name: Poland, colour: '#eaa3c4', letter: Po, aliases: [Poland-Saxony]}
  - {name: Prussia, colour: '#8f97ad', letter: Pr}
  - {name: Russia, colour: '#86b987', letter: R, aliases: [Muscovy]}
  - {name: Spain, colour: '#c4966b', letter: Sp}
  - {name: Sweden, colour: '#8fd3dc', letter: Sw}
  - {name: Turkey, colour: '#b391c4', letter: T, aliases: [Ottomans]}
provinces:
  - name: England
    owner: england
    region: britain
    aliases: [London]
    traits: {city: London}
    anchors: [[-0.1, 51.5], [-1.9, 52.5], [-1.3, 54], [-2.6, 54.6], [1, 52.5], [-3.7, 50.7], [-1.5, 51.1], [-2.3, 53.4], [-1.9, 55.1], [-2.3, 51.6]]
  - name: Wales
    owner: england
    region: britain
    aliases: [Cardiff]
    traits: {city: Cardiff}
    anchors: [[-3.7, 52.3], [-3.8, 53], [-4.2, 51.9], [-3.4, 51.7]]
  - name: Scotland
    owner: england
    region: britain
    aliases: [Edinburgh]
    traits: {city: Edinburgh}
    anchors: [[-3.4, 55.8], [-4.3, 57.1], [-4.2, 55.2], [-2.9, 57.2], [-4.4, 58.2], [-5.2, 56.4]]
  - name: Ireland
    owner: england
    region: britain
    aliases: [Dublin]
    traits: {city: Dublin}
    anchors: [[-6.6, 53.3], [-8.6, 52.2], [-8.8, 53.7], [-6.9, 54.6]]
  - name: Paris
    owner: france
    region: france
    traits: {city: Paris}
    anchors: [[2.35, 48.8], [1.7, 47.8], [2.3, 46.9], [0.7, 47.3]]
  - name: Picardy
    owner: france
    region: france
    aliases: [Amiens]
    traits: {city: Amiens}
    anchors: [[2.3, 49.9], [2, 50.5], [3.3, 49.8]]
  - name: Normandy
    owner: france
    region: france
    aliases: [Rouen]
    traits: {city: Rouen}
    anchors: [[1, 49.3], [-0.5, 48.9], [-1.3, 49.2], [0.2, 48.3]]
  - name: Brittany
    owner: france
    region: france
    aliases: [Rennes]
    traits: {city: Rennes}
    anchors: [[-1.7, 48.1], [-3.6, 48.3], [-1.4, 47.3]]
  - name: Champagne
    owner: france
    region: france
    aliases: [Reims]
    traits: {city: Reims}
    anchors: [[4.1, 49.2], [4.3, 48.2], [4.7, 49.6]]
  - name: Burgundy
    owner: france
    region: france
    aliases: [Dijon]
    traits: {city: Dijon}
    anchors: [[5, 47.3], [6, 47.1], [4.7, 45.9], [3.7, 47.2], [3.4, 45.9]]
  - name: Aquitaine
    owner: france
    region: france
    aliases: [Bordeaux]
    traits: {city: Bordeaux}
    anchors: [[-0.5, 44.8], [-0.2, 46.3], [1.2, 45.6], [-0.5, 43.5], [0.6, 44]]
  - name: Languedoc
    owner: france
    region: france
    aliases: [Montpellier]
    traits: {city: Montpellier}
    anchors: [[3.7, 43.7], [1.6, 43.5], [2.7, 42.8], [3.3, 44.7]]
  - name: Provence
    owner: france
    region: france
    aliases: [Marseille]
    traits: {city: Marseille}
    anchors: [[5.3, 43.6], [5.4, 45], [5.6, 44.3]]
  - name: Castile
    owner: spain
    region: iberia
    aliases: [Madrid]
    traits: {city: Madrid}
    anchors: [[-3.7, 40.4], [-3.4, 39.1], [-2.4, 40.1], [-3.4, 41.8], [-2, 38.7]]
  - name: León
    owner: spain
    region: iberia
    aliases: [Valladolid]
    traits: {city: Valladolid}
    anchors: [[-5.2, 41.7], [-5.7, 42.7], [-5.8, 40.6], [-6, 39.1], [-4.4, 43.1]]
  - name: Galicia
    owner: spain
    region: iberia
    aliases: [Corunna]
    traits: {city: Corunna}
    anchors: [[-8.2, 43], [-7.6, 42.4], [-6.7, 43.3]]
  - name: Navarre
    owner: spain
    region: iberia
    aliases: [Pamplona]
    traits: {city: Pamplona}
    anchors: [[-1.7, 42.8], [-2.8, 43], [-2.3, 42.3]]
  - name: Aragon
    owner: spain
    region: iberia
    aliases: [Saragossa]
    traits: {city: Saragossa}
    anchors: [[-0.9, 41.6], [-0.1, 42.3], [-1.1, 40.7]]
  - name: Catalonia
    owner: spain
    region: iberia
    aliases: [Barcelona]
    traits: {city: Barcelona}
    anchors: [[2, 41.6], [1, 41.3], [1.4, 42.2], [2.7, 42.1]]
  - name: Valencia
    owner: spain
    region: iberia
    traits: {city: Valencia}
    anchors: [[-0.6, 39.4], [3, 39.6], [-0.1, 40.3], [-0.8, 38.4], [-1.4, 37.8]]
  - name: Andalusia
    owner: spain
    region: iberia
    aliases: [Seville]
    traits: {city: Seville}
    anchors: [[-5.9, 37.4], [-3.6, 37.2], [-4.4, 38], [-2.5, 37.2], [-6.8, 37.7], [-6, 36.7], [-4.7, 36.8]]
  - name: Gibraltar
    owner: spain
    region: iberia
    traits: {city: Gibraltar}
    anchors: [[-5.5, 36.2]]
  - name: Portugal
    region: iberia
    aliases: [Lisbon]
    traits: {city: Lisbon}
    anchors: [[-8.9, 38.9], [-8.2, 41.3], [-7.7, 40.2], [-8.1, 37.5], [-7.8, 38.7], [-7.2, 41.4]]
  - name: Holland
    owner: holland
    region: low-countries
    aliases: [Amsterdam]
    traits: {city: Amsterdam}
    anchors: [[4.9, 52.2], [4.5, 51.95], [6.2, 53], [5.2, 51.7], [6.2, 52.4]]
  - name: Flanders
    owner: spain
    region: low-countries
    aliases: [Brussels]
    traits: {city: Brussels}
    anchors: [[4.3, 50.8], [3.2, 51], [5.6, 50.1]]
  - name: Lorraine
    region: germany
    aliases: [Nancy]
    traits: {city: Nancy}
    anchors: [[6.2, 48.7], [7, 48.2], [6.2, 49.2]]
  - name: Switzerland
    region: germany
    aliases: [Berne]
    traits: {city: Berne}
    anchors: [[7.4, 46.9], [8.6, 47], [9.5, 46.7], [7.6, 46.3]]
  - name: Kleves
    owner: prussia
    region: germany
    aliases: [Wesel]
    traits: {city: Wesel}
    anchors: [[6.7, 51.6], [7.6, 52]]
  - name: Berg
    region: germany
    aliases: [Düsseldorf]
    traits: {city: Düsseldorf}
    anchors: [[7.3, 51], [6.7, 50.6]]
  - name: Palatinate
    owner: austria
    region: germany
    aliases: [Mannheim]
    traits: {city: Mannheim}
    anchors: [[8, 49.5], [7.5, 50], [8.8, 49.6]]
  - name: Baden
    region: germany
    aliases: [Karlsruhe]
    traits: {city: Karlsruhe}
    anchors: [[8.2, 48.7], [8, 48]]
  - name: Württemberg
    id: wuerttemberg
    aliases: [Wuerttemberg, Wurttemberg, Stuttgart]
    region: germany
    traits: {city: Stuttgart}
    anchors: [[9.3, 48.8], [9.6, 48.1]]
  - name: Bavaria
    region: germany
    aliases: [Munich]
    traits: {city: Munich}
    anchors: [[11.6, 48.1], [12.2, 49], [10.8, 48.7], [12.7, 48.3]]
  - name: Hesse
    region: germany
    aliases: [Cassel]
    traits: {city: Cassel}
    anchors: [[9.2, 51.2], [8.9, 50.5]]
  - name: Duchies
    region: germany
    aliases: [Erfurt]
    traits: {city: Erfurt}
    anchors: [[11, 50.9], [10.6, 49.9], [10.1, 49.5]]
  - name: Hanover
    region: germany
    traits: {city: Hanover}
    anchors: [[9.7, 52.4], [8.4, 53], [10.3, 52.9]]
  - name: Hamburg
    region: germany
    traits: {city: Hamburg}
    anchors: [[10, 53.7], [9.6, 54.1]]
  - name: Mecklenburg
    region: germany
    aliases: [Schwerin]
    traits: {city: Schwerin, baltic: true}
    anchors: [[11.5, 53.6], [12.5, 53.6]]
  - name: Magdeburg
    owner: prussia
    region: germany
    traits: {city: Magdeburg}
    anchors: [[11.5, 52.1], [11.5, 52.7]]
  - name: Brandenburg
    owner: prussia
    region: germany
    aliases: [Berlin]
    traits: {city: Berlin}
    anchors: [[13.3, 52.5], [14.8, 52.5], [15.3, 52.9]]
  - name: Saxony
    owner: poland
    region: germany
    aliases: [Dresden]
    traits: {city: Dresden}
    anchors: [[13.6, 51.1], [12.5, 51.1], [14.4, 51.5]]
  - name: Hither Pomerania
    owner: sweden
    region: germany
    aliases: [Stettin]
    traits: {city: Stettin, baltic: true}
    anchors: [[14.2, 53.5], [13.3, 54.1]]
  - name: Further Pomerania
    owner: prussia
    region: germany
    aliases: [Colberg]
    traits: {city: Colberg, baltic: true}
    anchors: [[15.7, 53.9], [16.9, 54.3]]
  - name: East Prussia
    owner: prussia
    region: germany
    aliases: [Königsberg]
    traits: {city: Königsberg, baltic: true}
    anchors: [[20.7, 54.5], [21.7, 54.1], [21.6, 55]]
  - name: Austria
    owner: austria
    region: danube
    aliases: [Vienna]
    traits: {city: Vienna}
    anchors: [[16.2, 48.2], [14.3, 48.1], [15.2, 47.2], [13.7, 47.2]]
  - name: Bohemia
    owner: austria
    region: danube
    aliases: [Prague]
    traits: {city: Prague}
    anchors: [[14.4, 50.1], [13.3, 49.8], [14.6, 49.2], [15.5, 50.1]]
  - name: Moravia
    owner: austria
    region: danube
    aliases: [Brünn]
    traits: {city: Brünn}
    anchors: [[16.6, 49.2], [17.6, 49.5]]
  - name: Silesia
    owner: austria
    region: danube
    aliases: [Breslau]
    traits: {city: Breslau}
    anchors: [[17, 51.1], [15.8, 51.4], [18.1, 50.5]]
  - name: Tyrol
    owner: austria
    region: danube
    aliases: [Innsbruck]
    traits: {city: Innsbruck}
    anchors: [[11.4, 47.2], [11.1, 46.3], [10.3, 47.1], [12.3, 46.9]]
  - name: Illyria
    owner: austria
    region: danube
    aliases: [Laibach]
    traits: {city: Laibach}
    anchors: [[14.5, 46], [15.6, 45.6], [14.1, 45.3], [15.5, 44.3]]
  - name: Hungary
    owner: austria
    region: danube
    aliases: [Pressburg]
    traits: {city: Pressburg}
    anchors: [[17.6, 48.1], [19.1, 47.4], [21.2, 48.4], [17.7, 46.5], [21, 46.9], [19.3, 48.8], [22.6, 48.1]]
  - name: Transylvania
    owner: austria
    region: danube
    aliases: [Klausenburg]
    traits: {city: Klausenburg}
    anchors: [[23.6, 46.8], [25, 46.2], [23.1, 45.9]]
  - name: Piedmont
    region: italy
    aliases: [Turin]
    traits: {city: Turin}
    anchors: [[7.7, 45.1], [6.5, 45.7], [7.3, 44.2], [6.3, 43.4]]
  - name: Genoa
    region: italy
    traits: {city: Genoa}
    anchors: [[8.9, 44.5], [9.7, 44.7]]
  - name: Lombardy
    owner: spain
    region: italy
    aliases: [Milan]
    traits: {city: Milan}
    anchors: [[9.2, 45.5], [10.3, 45.3], [10.1, 46]]
  - name: Venetia
    aliases: [Venice]
    region: italy
    traits: {city: Venice}
    anchors: [[12.1, 45.6], [11.4, 45.4], [13, 46.1]]
  - name: Romagna
    region: italy
    aliases: [Bologna]
    traits: {city: Bologna}
    anchors: [[11.4, 44.5], [12.2, 44.2]]
  - name: Tuscany
    region: italy
    aliases: [Leghorn]
    traits: {city: Leghorn}
    anchors: [[11.1, 43.6], [11.2, 42.9], [10.5, 43.8]]
  - name: Papacy
    aliases: [Papal States, Rome]
    region: italy
    traits: {city: Rome}
    anchors: [[12.5, 42], [13, 43.3], [12.4, 42.7]]
  - name: Naples
    owner: spain
    region: italy
    traits: {city: Naples}
    anchors: [[14.4, 41], [14, 42.1], [16.5, 40.9], [16.4, 39.2], [17.9, 40.4]]
  - name: Sicily
    owner: spain
    region: italy
    aliases: [Palermo]
    traits: {city: Palermo}
    anchors: [[13.5, 37.8], [14.8, 37.4]]
  - name: Sardinia
    owner: spain
    region: italy
    aliases: [Cagliari]
    traits: {city: Cagliari}
    anchors: [[9, 39.6], [9, 40.5]]
  - name: Corsica
    region: italy
    aliases: [Bastia]
    traits: {city: Bastia}
    anchors: [[9.1, 42.2]]
  - name: Malta
    region: italy
    aliases: [Valletta]
    traits: {city: Valletta}
    anchors: [[14.43, 35.88]]
  - name: Denmark
    region: north
    aliases: [Copenhagen]
    traits: {city: Copenhagen, baltic: true}
    anchors: [[12, 55.5], [9.3, 56.2], [9.2, 55.1], [10.3, 55.3], [9.9, 57.2]]
  - name: Norway
    region: north
    aliases: [Christiania]
    traits: {city: Christiania, winter: true}
    anchors: [[10.7, 60.1], [7.8, 58.7], [6.6, 60.4], [9, 61.3], [11, 61.4]]
  - name: Sweden
    owner: sweden
    region: north
    aliases: [Stockholm]
    traits: {city: Stockholm, baltic: true, winter: true}
    anchors: [[17.7, 59.4], [15.2, 58.2], [14, 59.8], [16.3, 60.8], [14.1, 61.3], [15.6, 57.3]]
  - name: Scania
    owner: sweden
    region: north
    aliases: [Karlskrona]
    traits: {city: Karlskrona, baltic: true}
    anchors: [[13.6, 55.8], [15.1, 56.3]]
  - name: Halland
    owner: sweden
    region: north
    aliases: [Gothenburg]
    traits: {city: Gothenburg}
    anchors: [[12.3, 57.7], [12.9, 56.9], [11.8, 58.5]]
  - name: Finland
    owner: sweden
    region: north
    aliases: [Åbo]
    traits: {city: Åbo, baltic: true, winter: true}
    anchors: [[22.7, 60.7], [25, 60.7], [23.3, 61.9], [26.6, 61.6]]
  - name: Livonia
    owner: sweden
    region: north
    aliases: [Riga]
    traits: {city: Riga, baltic: true, winter: true}
    anchors: [[24.6, 57], [25.6, 58.8], [26.5, 57.4], [22.6, 56.9]]
  - name: Karelia
    aliases: [Saint Petersburg]
    owner: russia
    region: russia
    traits: {city: Saint Petersburg, baltic: true, winter: true}
    anchors: [[30.4, 59.7], [29.1, 60.9], [28.9, 59.3], [31, 62]]
  - name: Novgorod
    owner: russia
    region: russia
    traits: {city: Novgorod, winter: true}
    anchors: [[31.3, 58.3], [29, 57.5], [34.5, 58.6], [32.5, 56.9], [37.5, 59], [34.5, 60.3]]
  - name: Moscow
    owner: russia
    region: russia
    traits: {city: Moscow, winter: true}
    anchors: [[37.6, 55.7], [33.5, 54.8], [36, 53], [40.5, 56.8], [40, 53.5], [43.5, 55], [39, 51.5], [43, 52.3], [36.3, 57]]
  - name: Astrakhan
    owner: russia
    region: russia
    traits: {city: Astrakhan, winter: true}
    anchors: [[47.5, 46.6], [44.4, 48.7], [45, 51], [44.5, 46]]
  - name: Taganrog
    owner: russia
    region: russia
    traits: {city: Taganrog}
    anchors: [[38.8, 47.5], [38.5, 49.1], [41, 49]]
  - name: Azov
    owner: russia
    region: russia
    traits: {city: Azov}
    anchors: [[39.6, 46.8], [41.4, 46.5], [39.8, 45.4]]
  - name: Ukraine
    region: russia
    aliases: [Kiev]
    traits: {city: Kiev, winter: true}
    anchors: [[31, 50.4], [34.3, 49.8], [32.4, 48.6], [35.4, 48.5], [33, 51.6]]
  - name: Masovia
    owner: poland
    region: poland
    aliases: [Warsaw]
    traits: {city: Warsaw}
    anchors: [[21, 52.3], [22.4, 53], [19.9, 52.4]]
  - name: West Prussia
    owner: poland
    region: poland
    aliases: [Danzig]
    traits: {city: Danzig, baltic: true}
    anchors: [[18.4, 54.1], [18.7, 53.3]]
  - name: Posen
    owner: poland
    region: poland
    traits: {city: Posen}
    anchors: [[16.9, 52.5], [18.2, 52]]
  - name: Lithuania
    owner: poland
    region: poland
    aliases: [Vilna]
    traits: {city: Vilna, winter: true}
    anchors: [[25.3, 54.7], [23.3, 55.6], [24.4, 53.6], [26.2, 55.7]]
  - name: Polesia
    owner: poland
    region: poland
    aliases: [Pinsk]
    traits: {city: Pinsk, winter: true}
    anchors: [[26.1, 52.1], [24.3, 51.8], [28.4, 51.7], [26.2, 50.9]]
  - name: White Russia
    owner: poland
    region: poland
    aliases: [Minsk]
    traits: {city: Minsk, winter: true}
    anchors: [[27.8, 53.9], [30, 55], [30.2, 53.2]]
  - name: West Galicia
    owner: poland
    region: poland
    aliases: [Krakow]
    traits: {city: Krakow}
    anchors: [[20, 50.1], [20.5, 51.1], [22.2, 51.1]]
  - name: East Galicia
    owner: poland
    region: poland
    aliases: [Lemberg]
    traits: {city: Lemberg}
    anchors: [[24, 49.8], [22.3, 49.9], [24.8, 48.8]]
  - name: Podolia
    owner: poland
    region: poland
    aliases: [Kamenets]
    traits: {city: Kamenets}
    anchors: [[26.9, 49], [29, 49.2], [29.9, 48.1]]
  - name: Rumelia
    owner: turkey
    region: balkans
    aliases: [Constantinople]
    traits: {city: Constantinople}
    anchors: [[28.6, 41.2], [26.5, 41.6], [24.9, 41.9], [26.7, 40.7]]
  - name: Bulgaria
    owner: turkey
    region: balkans
    aliases: [Sofia]
    traits: {city: Sofia}
    anchors: [[23.5, 42.9], [25.5, 43.2], [27.5, 43.4]]
  - name: Wallachia
    owner: turkey
    region: balkans
    aliases: [Bucharest]
    traits: {city: Bucharest}
    anchors: [[26, 44.6], [23.8, 44.6], [27.4, 46.8], [28.9, 46.3], [28.1, 45.2]]
  - name: Serbia
    owner: turkey
    region: balkans
    aliases: [Belgrade]
    traits: {city: Belgrade}
    anchors: [[20.6, 44.3], [21.6, 43.3]]
  - name: Military Border
    owner: turkey
    region: balkans
    aliases: [Temesvar]
    traits: {city: Temesvar}
    anchors: [[21.1, 45.6], [19.4, 45.5], [17.9, 45.5]]
  - name: Bosnia
    owner: turkey
    region: balkans
    aliases: [Sarajevo]
    traits: {city: Sarajevo}
    anchors: [[18.3, 43.9], [17, 44.6], [17.7, 43.2]]
  - name: Albania
    owner: turkey
    region: balkans
    aliases: [Scutari]
    traits: {city: Scutari}
    anchors: [[19.7, 42.1], [20.1, 40.9], [20.7, 39.8]]
  - name: Macedonia
    owner: turkey
    region: balkans
    aliases: [Salonika]
    traits: {city: Salonika}
    anchors: [[22.9, 40.9], [21.6, 41.6], [22.1, 39.8]]
  - name: Greece
    region: balkans
    aliases: [Athens]
    traits: {city: Athens}
    anchors: [[23.6, 38.2], [22.2, 37.5], [21.9, 38.7]]
  - name: Corfu
    region: balkans
    traits: {city: Corfu}
    anchors: [[19.8, 39.68]]
  - name: Crete
    owner: turkey
    region: levant
    aliases: [Candia]
    traits: {city: Candia}
    anchors: [[24.9, 35.2]]
  - name: Rhodes
    owner: turkey
    region: levant
    traits: {city: Rhodes}
    anchors: [[27.95, 36.2]]
  - name: Crimea
    owner: turkey
    region: russia
    aliases: [Bakhchisaray]
    traits: {city: Bakhchisaray}
    anchors: [[34.1, 45.1], [34.2, 46.8], [31.4, 47.1], [36, 47.2]]
  - name: Anatolia
    owner: turkey
    region: levant
    aliases: [Angora]
    traits: {city: Angora}
    anchors: [[32.8, 39.9], [28, 38.6], [29.7, 40.2], [31, 37.4], [36, 40.4], [35, 38.2], [39, 39.8], [33.3, 41.3], [38.5, 38.3]]
  - name: Georgia
    region: levant
    aliases: [Tiflis]
    traits: {city: Tiflis}
    anchors: [[44.6, 41.8], [42.4, 42.2], [42, 40.8], [42.5, 43.8]]
  - name: Syria
    owner: turkey
    region: levant
    aliases: [Damascus]
    traits: {city: Damascus}
    anchors: [[36.3, 33.7], [37.1, 36.1], [38, 35]]
  - name: Palestine
    owner: turkey
    region: levant
    aliases: [Jerusalem]
    traits: {city: Jerusalem}
    anchors: [[35.2, 31.8], [35.3, 32.7], [34.4, 31]]
  - name: Egypt
    owner: turkey
    region: africa
    aliases: [Cairo]
    traits: {city: Cairo, africa: true}
    anchors: [[31.2, 30.2], [29.7, 30.8], [32.8, 30.6], [27, 30.9]]
  - name: Cyrenaica
    owner: turkey
    region: africa
    aliases: [Benghazi]
    traits: {city: Benghazi, africa: true}
    anchors: [[20.5, 32], [22.4, 32.4], [24.2, 31.6], [19.9, 30.5]]
  - name: Tripolitania
    region: africa
    aliases: [Tripoli]
    traits: {city: Tripoli, africa: true}
    anchors: [[13.2, 32.6], [15, 31.8], [17.2, 30.7], [11.7, 32.5]]
  - name: Tunisia
    region: africa
    aliases: [Tunis]
    traits: {city: Tunis, africa: true}
    anchors: [[10, 36.6], [9.8, 35.1], [9.8, 33.6]]
  - name: Algeria
    region: africa
    aliases: [Algiers]
    traits: {city: Algiers, africa: true}
    anchors: [[3, 36.4], [6.6, 36.2], [-0.4, 35.3], [2.6, 35.2], [6, 35]]
  - name: Morocco
    region: africa
    aliases: [Fez]
    traits: {city: Fez, africa: true}
    anchors: [[-5, 34.1], [-5.5, 35.3], [-7.4, 33.1], [-3, 34.5]]
seas:
  - name: Irish Sea
    at: [-7.5, 50.5]
    anchors: [[-5, 53.7], [-11, 55]]
    borders: [english-channel, bay-of-biscay, north-sea]
    coasts: [ireland, wales, scotland, england]
    traits: {atlantic: true}
  - name: English Channel
    at: [-2.8, 50]
    anchors: [[0.5, 50.3]]
    borders: [north-sea, bay-of-biscay]
    coasts: [england, normandy, brittany, picardy]
    traits: {atlantic: true}
  - name: North Sea
    at: [3, 55.8]
    anchors: [[3, 52.6], [2, 59]]
    borders: [kattegat]
    coasts: [england, scotland, holland, flanders, hanover, hamburg, denmark, norway]
    traits: {atlantic: true}
  - name: Bay of Biscay
    at: [-5, 45.5]
    anchors: [[-10, 46.5]]
    borders: [atlantic]
    coasts: [brittany, aquitaine, navarre, leon, galicia]
    traits: {atlantic: true}
  - name: Atlantic
    at: [-10.3, 36.3]
    anchors: [[-11, 41], [-7.6, 35.8]]
    borders: [alboran-sea]
    coasts: [galicia, portugal, andalusia, gibraltar, morocco]
    traits: {atlantic: true}
  - name: Kattegat
    at: [9.6, 58.1]
    anchors: [[11.5, 56.9]]
    borders: [baltic-sea]
    coasts: [denmark, norway, halland, scania]
    traits: {atlantic: true}
  - name: Baltic Sea
    at: [18.2, 55.7]
    anchors: [[13.3, 54.9]]
    borders: [gulf-of-finland]
    coasts: [denmark, scania, sweden, mecklenburg, hither-pomerania, further-pomerania, west-prussia, east-prussia]
  - name: Gulf of Finland
    at: [20.4, 58.9]
    anchors: [[26, 59.9], [19.5, 61.5]]
    borders: []
    coasts: [sweden, finland, karelia, livonia]
    traits: {ice: true}
  - name: Alboran Sea
    at: [-0.3, 36.9]
    anchors: [[-3.8, 36], [2, 38]]
    borders: [gulf-of-lions, tyrrhenian-sea]
    coasts: [andalusia, gibraltar, morocco, algeria, valencia]
  - name: Gulf of Lions
    at: [5.4, 41.5]
    anchors: [[8.4, 43.5], [5, 39.8]]
    borders: [tyrrhenian-sea]
    coasts: [catalonia, languedoc, provence, piedmont, genoa, corsica, sardinia]
  - name: Tyrrhenian Sea
    at: [12.2, 39.8]
    anchors: [[8, 38], [10.3, 42.2]]
    borders: [ionian-sea]
    coasts: [tuscany, papacy, naples, sicily, sardinia, corsica, tunisia]
  - name: Adriatic Sea
    at: [16, 42.6]
    anchors: [[13.2, 44.7], [18.6, 41.3]]
    borders: [ionian-sea]
    coasts: [venetia, romagna, papacy, naples, illyria, bosnia, albania]
  - name: Ionian Sea
    at: [18, 35.6]
    anchors: [[18.6, 38.6], [13, 34.8]]
    borders: [aegean-sea, levantine-sea]
    coasts: [naples, sicily, malta, corfu, greece, tunisia, tripolitania, cyrenaica]
  - name: Aegean Sea
    at: [24.9, 39.3]
    anchors: [[25.2, 36.1]]
    borders: [levantine-sea, black-sea]
    coasts: [greece, macedonia, rumelia, anatolia, crete, rhodes]
  - name: Levantine Sea
    at: [30, 33.6]
    anchors: [[34.5, 34], [25.5, 33.8]]
    borders: []
    coasts: [crete, rhodes, anatolia, syria, palestine, egypt]
  - name: Black Sea
    at: [34, 43.2]
    anchors: [[30.5, 44], [39, 42.5], [36.8, 46.1]]
    borders: []
    coasts: [rumelia, bulgaria, wallachia, crimea, taganrog, azov, georgia, anatolia]
straits:
  - {between: [denmark, scania], name: The Sound}
  - {between: [naples, sicily]}
  - {between: [rumelia, anatolia]}
# Frozen, so that a moved anchor cannot change the game.
land-borders: [
  [albania, bosnia], [albania, greece], [albania, macedonia], [albania, serbia], [algeria, morocco],
  [algeria, tunisia], [anatolia, georgia], [anatolia, syria], [andalusia, castile], [andalusia, gibraltar],
  [andalusia, leon], [andalusia, portugal], [andalusia, valencia], [aquitaine, aragon],
  [aquitaine, brittany], [aquitaine, burgundy], [aquitaine, languedoc], [aquitaine, navarre],
  [aquitaine, paris], [aragon, castile], [aragon, catalonia], [aragon, languedoc], [aragon, navarre],
  [aragon, valencia], [astrakhan, azov], [astrakhan, georgia], [astrakhan, moscow], [astrakhan, taganrog],
  [austria, bavaria], [austria, bohemia], [austria, hungary], [austria, illyria], [austria, moravia],
  [austria, tyrol], [austria, venetia], [azov, georgia], [azov, taganrog], [baden, lorraine],
  [baden, palatinate], [baden, switzerland], [baden, wuerttemberg], [bavaria, bohemia], [bavaria, duchies],
  [bavaria, tyrol], [bavaria, wuerttemberg], [berg, flanders], [berg, hesse], [berg, holland],
  [berg, kleves], [berg, palatinate], [bohemia, duchies], [bohemia, moravia], [bohemia, saxony],
  [bohemia, silesia], [bosnia, illyria], [bosnia, military-border], [bosnia, serbia],
  [brandenburg, further-pomerania], [brandenburg, hither-pomerania], [brandenburg, magdeburg],
  [brandenburg, mecklenburg], [brandenburg, posen], [brandenburg, saxony], [brandenburg, silesia],
  [brittany, normandy], [brittany, paris], [bulgaria, macedonia], [bulgaria, rumelia], [bulgaria, serbia],
  [bulgaria, wallachia], [burgundy, champagne], [burgundy, languedoc], [burgundy, lorraine],
  [burgundy, paris], [burgundy, piedmont], [burgundy, provence], [burgundy, switzerland], [castile, leon],
  [castile, navarre], [castile, valencia], [catalonia, languedoc], [catalonia, valencia],
  [champagne, flanders], [champagne, lorraine], [champagne, paris], [champagne, picardy], [crimea, podolia],
  [crimea, taganrog], [crimea, ukraine], [crimea, wallachia], [cyrenaica, egypt], [cyrenaica, tripolitania],
  [denmark, hamburg], [duchies, hesse], [duchies, magdeburg], [duchies, palatinate], [duchies, saxony],
  [duchies, wuerttemberg], [east-galicia, hungary], [east-galicia, podolia], [east-galicia, polesia],
  [east-galicia, transylvania], [east-galicia, wallachia], [east-galicia, west-galicia],
  [east-prussia, lithuania], [east-prussia, livonia], [east-prussia, masovia], [east-prussia, west-prussia],
  [egypt, palestine], [england, scotland], [england, wales], [finland, karelia], [flanders, holland],
  [flanders, lorraine], [flanders, palatinate], [flanders, picardy], [further-pomerania, hither-pomerania],
  [further-pomerania, posen], [further-pomerania, west-prussia], [galicia, leon], [galicia, portugal],
  [genoa, lombardy], [genoa, piedmont], [genoa, romagna], [genoa, tuscany], [greece, macedonia],
  [halland, norway], [halland, scania], [halland, sweden], [hamburg, hanover], [hamburg, mecklenburg],
  [hanover, hesse], [hanover, holland], [hanover, kleves], [hanover, magdeburg], [hanover, mecklenburg],
  [hesse, kleves], [hesse, magdeburg], [hesse, palatinate], [hither-pomerania, mecklenburg],
  [holland, kleves], [hungary, illyria], [hungary, military-border], [hungary, moravia],
  [hungary, transylvania], [hungary, west-galicia], [illyria, military-border], [illyria, venetia],
  [karelia, livonia], [karelia, novgorod], [languedoc, provence], [leon, navarre], [leon, portugal],
  [lithuania, livonia], [lithuania, masovia], [lithuania, novgorod], [lithuania, polesia],
  [lithuania, white-russia], [livonia, novgorod], [lombardy, piedmont], [lombardy, romagna],
  [lombardy, switzerland], [lombardy, tyrol], [lombardy, venetia], [lorraine, palatinate],
  [lorraine, switzerland], [macedonia, rumelia], [macedonia, serbia], [magdeburg, mecklenburg],
  [magdeburg, saxony], [masovia, polesia], [masovia, posen], [masovia, west-galicia],
  [masovia, west-prussia], [military-border, serbia], [military-border, transylvania],
  [military-border, wallachia], [moravia, silesia], [moravia, west-galicia], [moscow, novgorod],
  [moscow, taganrog], [moscow, ukraine], [moscow, white-russia], [naples, papacy], [normandy, paris],
  [normandy, picardy], [norway, sweden], [novgorod, white-russia], [palatinate, wuerttemberg],
  [palestine, syria], [papacy, romagna], [papacy, tuscany], [paris, picardy], [piedmont, provence],
  [piedmont, switzerland], [podolia, polesia], [podolia, ukraine], [podolia, wallachia], [polesia, ukraine],
  [polesia, west-galicia], [polesia, white-russia], [posen, silesia], [posen, west-galicia],
  [posen, west-prussia], [romagna, tuscany], [romagna, venetia], [saxony, silesia], [scania, sweden],
  [serbia, wallachia], [silesia, west-galicia], [switzerland, tyrol], [switzerland, wuerttemberg],
  [taganrog, ukraine], [transylvania, wallachia], [tripolitania, tunisia], [tyrol, venetia],
  [tyrol, wuerttemberg], [ukraine, white-russia],
]
