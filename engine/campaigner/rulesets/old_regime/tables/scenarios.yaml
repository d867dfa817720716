# Victory levels [8.1.3.2.1], each with its bracketed figure; `england-alone` is England with no Dutch player.
# Ours are the short scenario's levels, and the `handicaps` that the option of that name adds to the text's.
# Both were fitted to bots' games with every seat played.
scenarios:
  short:
    start: 1702
    last: 1708
    levels:
      {austria: [66, 59], england: [79, 71], england-alone: [81, 73], france: [72, 65], holland: [53, 48],
       poland: [32, 29], prussia: [50, 45], russia: [42, 38], spain: [47, 42], sweden: [77, 69], turkey: [43, 39]}
  grand:
    start: 1702
    last: 1720
    levels:
      {austria: [165, 155], england: [175, 155], england-alone: [185, 165], france: [175, 160], holland: [130, 115],
       poland: [140, 130], prussia: [125, 110], russia: [150, 135], spain: [130, 115], sweden: [170, 160],
       turkey: [155, 140]}
    handicaps:
      {austria: 1, england: 20, france: 11, holland: 10, poland: -44, prussia: 8, russia: -49, spain: -5,
       sweden: 31, turkey: -20}
  spanish-succession:
    start: 1702
    last: 1713
    levels:
      {austria: [120, 110], england: [120, 105], england-alone: [130, 115], france: [115, 105], holland: [90, 80],
       poland: [95, 85], prussia: [85, 75], russia: [100, 90], spain: [85, 75], sweden: [125, 115],
       turkey: [105, 95]}
    handicaps:
      {austria: -7, england: 12, france: 10, holland: 2, poland: -36, prussia: 3, russia: -33, spain: -1,
       sweden: 4, turkey: -24}
  northern-war:
    start: 1700
    last: 1720
    levels:
      {poland: [165, 155], prussia: [140, 125], russia: [170, 155], spain: [145, 130], sweden: [175, 165],
       turkey: [170, 155]}
    handicaps: {poland: -39, prussia: 15, russia: -57, sweden: 36, turkey: -35}

# Set-ups [14.1700], [14.1702] and the minor countries' charts [4.6.2]. A truce is: who, on whom, until when.
# `camps` and `ports` are our own suggested deployment, which players may change.
starts:
  "1700":
    powers:
      poland:
        {status: N8, forces: 12I 12C, depots: 2, any-depots: true, money: 9, feudal: all, camps: [lithuania, masovia]}
      prussia: {status: N5, forces: 17I 6C, camps: [brandenburg]}
      russia:
        {status: N6, forces: 26I 6C 3S 6B, depots: 2, any-depots: true, money: 8, feudal: all, camps: [novgorod],
         ports: [azov]}
      sweden:
        {status: N5, forces: 40I 15C 10A 4G 22S 13B, depots: 4, money: 25, ports: [scania, sweden],
         camps: [livonia, scania, karelia, livonia, hither-pomerania]}
      turkey: {status: I9, forces: 10I 8C 24B, camps: [rumelia], ports: [rumelia]}
    alliances: [[poland, russia]]
    truces: [[poland, turkey, 1703], [turkey, poland, 1703]]
    conquered:
      {austria: [hungary, transylvania], england: [ireland], spain: [gibraltar, flanders, lombardy, sardinia],
       sweden: [karelia], turkey: [rhodes, palestine, crete]}
    free: {austria: [palatinate], poland: [denmark], spain: [naples], turkey: [cyrenaica, egypt, syria]}
    minors:
      {algeria: 2I, baden: 5I 2C, bavaria: 9I 3C, berg: 2I, cyrenaica: 3I 2C, denmark: 10I 3C 19S 6B,
       egypt: 12I 7C 4B, genoa: 3I 8B, georgia: 10I 8C, hamburg: 1I, hanover: 10I 2C, hesse: 6I 2C, lorraine: 5I,
       mecklenburg: 1I, morocco: 10I 8C, naples: 10I 2C 5B, norway: 8I 1C, palatinate: 4I 1C, papacy: 6I,
       piedmont: 18I 6C, portugal: 14I 3C 6S, saxony: 11I 4C, switzerland: 6I, syria: 3I 4C, tripolitania: 5I 5C,
       tunisia: 5I 5C, tuscany: 5I, ukraine: 6I 3C, venetia: 8I 2C 17S 11B, wuerttemberg: 5I 1C}
  "1702":
    powers:
      austria: {status: N7, forces: 54I 22C 4G, depots: 5, money: 9, camps: [tyrol, tyrol, austria, hungary]}
      england: {status: N8, forces: 14I 4C 90S, depots: 2, money: 25, camps: [england], ports: [england]}
      france:
        {status: N10, forces: 93I 38C 4G 5R 70S 5B, depots: 10, money: 16, ports: [brittany, provence],
         camps: [picardy, champagne, provence]}
      holland: {status: N6, forces: 54I 6C 48S, depots: 1, money: 4, camps: [holland], ports: [holland]}
      poland: {status: N4, forces: 8I 8C, depots: 4, money: 5, feudal: half, camps: [masovia]}
      prussia: {status: N5, forces: 17I 6C, camps: [brandenburg]}
      russia:
        {status: N5, forces: 22I 5C 6S 12B, depots: 7, money: 4, feudal: half, camps: [karelia, novgorod],
         ports: [karelia]}
      spain:
        {status: N1, forces: 23I 10C 22S, depots: 5, money: 2, camps: [lombardy, flanders, castile],
         ports: [andalusia]}
      sweden:
        {status: D3, forces: 30I 16C 10A 5G 26S 12B, depots: 8, money: 14, camps: [lithuania, lithuania, livonia],
         ports: [scania, sweden]}
      turkey: {status: N2, forces: 20I 8C 17S 7B, camps: [rumelia], ports: [rumelia]}
    wars: [[russia, sweden], [poland, sweden]]
    alliances: [[poland, russia], [austria, poland], [england, holland]]
    truces: [[austria, turkey, 1703], [poland, turkey, 1703], [turkey, poland, 1703], [turkey, austria, 1704]]
    conquered:
      {austria: [hungary, transylvania], england: [ireland], russia: [karelia],
       spain: [gibraltar, flanders, lombardy, sardinia], turkey: [rhodes, palestine, crete]}
    free: {austria: [palatinate], spain: [naples], turkey: [cyrenaica, egypt, syria]}
    hired:  # the marker, who hires it, and the fee
      [[hanover-i, england, 10], [piedmont-i, france, 5], [baden-i, holland, 10], [hesse-i, holland, 10],
       [portugal-i, spain, 5]]
    guerillas: {lithuania: 5, white-russia: 3}
    minors:
      {algeria: 2I, baden: 6I 2C, bavaria: 11I 3C, berg: 2I, cyrenaica: 3I 2C, denmark: 8I 2C 19S 6B,
       egypt: 16I 8C 4B, genoa: 3I 8B, georgia: 10I 8C, hamburg: 1I, hanover: 10I 2C, hesse: 8I 2C, lorraine: 5I,
       mecklenburg: 1I, morocco: 10I 8C, naples: 15I 3C 4B, norway: 6I, palatinate: 5I 1C, papacy: 6I,
       piedmont: 18I 6C, portugal: 14I 3C 10S, saxony: 11I 4C, switzerland: 6I, syria: 5I 5C, tripolitania: 5I 5C,
       tunisia: 5I 5C, tuscany: 5I, ukraine: 6I 3C, venetia: 8I 2C 17S 11B, wuerttemberg: 5I 1C}
