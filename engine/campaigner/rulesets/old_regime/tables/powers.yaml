# The ten powers. Provinces: [14.1702.5], with our own lists where it leans on the borders of 1805.
# Capitals, with the political points that their occupation costs: [8.4.1]. Depots: [1.2.3].
# Without a player ([14.1702.2]) a power may declare war only on its `rivals`, and on those who control one of
# its `interests` or, if it is `watchful`, are at war with one. At peace it goes neutral, unless one of its
# `neighbours` is played or its `alarm` is a war.
austria:
  provinces: [austria, bohemia, moravia, silesia, tyrol, illyria]
  capitals: {austria: 2}
  depots: 7
  rivals: [france, turkey]
  interests: [baden, bavaria, berg, duchies, hanover, hesse, kleves, mecklenburg, palatinate, papacy, saxony,
              switzerland, venetia, wuerttemberg]
  neighbours: [france]
  alarm: [poland, turkey]
england:
  provinces: [england, wales, scotland]
  capitals: {england: 2}
  depots: 6
  privateers: 2
  rivals: [france, spain]
  interests: [denmark, holland, hanover, portugal]
  neighbours: [france, spain]
france:
  provinces: [paris, picardy, normandy, brittany, champagne, burgundy, aquitaine, languedoc, provence]
  capitals: {paris: 3}
  depots: 10
  privateers: 2
  rivals: [austria, england, holland, prussia, spain]
  interests: [flanders, lorraine, papacy, piedmont, romagna, switzerland]
  neighbours: [austria, england, spain]
holland: {provinces: [holland], capitals: {holland: 2}, depots: 3, privateers: 2}
poland:
  provinces: [masovia, west-prussia, posen, lithuania, polesia, white-russia, west-galicia, east-galicia, podolia,
              saxony]
  capitals: {masovia: 1, west-galicia: 1, saxony: 1}
  depots: 5
  rivals: [prussia, russia, sweden, turkey]
  interests: [ukraine]
  neighbours: [russia, sweden, turkey]
  alarm: [austria, turkey]
prussia:
  provinces: [brandenburg, further-pomerania, magdeburg, east-prussia, kleves]
  capitals: {brandenburg: 1}
  depots: 2
russia:
  provinces: [moscow, novgorod, taganrog, azov, astrakhan]
  capitals: {moscow: 2}
  depots: 7
  rivals: [poland, sweden, turkey]
  interests: [ukraine]
  neighbours: [poland, sweden, turkey]
spain:
  provinces: [castile, leon, galicia, navarre, aragon, catalonia, valencia, andalusia]
  capitals: {castile: 1}
  depots: 5
  privateers: 1
  rivals: [austria, england, france, holland]
  interests: [flanders, gibraltar, lombardy, naples, papacy, portugal, sardinia, sicily]
  neighbours: [austria, england, france, holland]
sweden:
  provinces: [sweden, scania, halland, finland, hither-pomerania, livonia]
  capitals: {sweden: 2}
  depots: 8
  rivals: [poland, russia]
  interests: [denmark, karelia, mecklenburg, norway, ukraine]
  watchful: false
  neighbours: [poland, russia]
turkey:
  provinces: [rumelia, anatolia, albania, bosnia, bulgaria, macedonia, serbia, wallachia, crimea, military-border]
  capitals: {rumelia: 3}
  depots: 6
  rivals: [austria, poland, russia]
  interests: [algeria, crete, cyrenaica, greece, egypt, hungary, morocco, palestine, rhodes, tripolitania, tunisia,
              ukraine]
  watchful: false
