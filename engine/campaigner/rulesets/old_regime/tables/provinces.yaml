# What the campaign says of its districts.
values:  # [1.1]: money, manpower
  hither-pomerania: [3, 1]
  further-pomerania: [2, 1]
  genoa: [3, 1]
  azov: [1, 0]
  scania: [3, 1]
  halland: [2, 1]
  taganrog: [2, 0]
ports: {azov: [1, 0]}  # [1.1.5]
doubled-ports: [venetia, genoa]  # [1.1.8]
prices: {galley: [7, 1, 12], guard-cavalry: [18, 2, 9]}  # [8.5]: money, manpower, months
guerillas:  # [1.1.1]
  {hungary: 5, ireland: 4, scotland: 4, ukraine: 4, masovia: 5, west-prussia: 4, posen: 4, lithuania: 5,
   polesia: 4, white-russia: 3, west-galicia: 3, east-galicia: 3, podolia: 4, portugal: 5, astrakhan: 5,
   transylvania: 4, switzerland: 5, languedoc: 6}
# [10.1.1.6]. `allies` and `enemies` are those of the Spanish Succession; with no supporters, anyone may be.
revolts:
  hungary: {occupiers: [turkey, austria], reach: [transylvania]}
  transylvania: {occupiers: [turkey, austria], reach: [hungary]}
  aragon: {occupiers: [spain, allies], supporters: [enemies], reach: [valencia]}
  valencia: {occupiers: [spain, allies], supporters: [enemies], reach: [aragon]}
  catalonia: {occupiers: [spain, allies], supporters: [enemies]}
  ukraine: {occupiers: [poland, turkey, russia], supporters: [sweden, poland, russia, turkey]}
  portugal: {occupiers: [spain, allies], supporters: [enemies, england]}
  astrakhan: {occupiers: [russia]}
  switzerland: {occupiers: [france, austria, spain]}
  languedoc: {occupiers: [france], supporters: [austria, england, holland, prussia, spain]}
  scotland: {occupiers: [england], supporters: [france, holland]}
  ireland: {occupiers: [england], supporters: [france, spain]}
fimbulwinter: [finland, karelia, livonia, moscow, norway, novgorod, white-russia]  # [9.1.1.2]
interventions:  # [8.11.1.1]: a row for each second die; first die 1-2, 3-5, 6
  - [baden, denmark, genoa]
  - [baden, ukraine, genoa]
  - [bavaria, piedmont, venetia]
  - [bavaria, hesse, venetia]
  - [portugal, hanover, wuerttemberg]
  - [portugal, brandenburg, wuerttemberg]
corsairs:  # [10.1.6]: each sails if one of these powers is active
  algeria: [england, france, holland, spain]
  morocco: [england, france, holland, spain]
  tunisia: [england, france, holland, turkey]
  tripolitania: [england, holland, turkey]
  albania: [england, holland, turkey]
  illyria: [england, holland, turkey]
combinations:  # [10.4], [11]. `opening` lists the secondary districts of one that exists at the start
  two-sicilies: {name: the Kingdom of the Two Sicilies, primary: naples, secondary: [sicily], opening: [sicily]}
  netherlands: {name: the Kingdom of the Netherlands, primary: holland, secondary: [flanders]}
  states-of-the-church:
    {name: the States of the Church, primary: papacy, secondary: [romagna], opening: [romagna],
     founders: [austria, france, poland, spain]}
  genoa: {name: the Republic of Genoa, primary: genoa, secondary: [corsica], opening: [corsica]}
  sardinia: {name: the Kingdom of Sardinia, primary: piedmont, secondary: [lombardy, sicily, sardinia]}
  venice:
    {name: the Republic of Venice, primary: venetia, secondary: [malta, corfu, greece, crete, lombardy, illyria],
     opening: [malta, corfu, greece]}
  prussia:
    name: the Kingdom of Prussia
    primary: brandenburg
    secondary: [east-prussia, magdeburg, further-pomerania, kleves, duchies, hither-pomerania, berg, silesia,
                west-prussia]
    opening: [east-prussia, magdeburg, further-pomerania, kleves]
  denmark: {name: the Kingdom of Denmark, primary: denmark, secondary: [norway, scania, halland], opening: [norway]}
electors: [bavaria, brandenburg, saxony, palatinate]  # [11.H]
empire: [berg, duchies, kleves, mecklenburg, lorraine, baden, hanover, hesse, wuerttemberg]
