// Which new campaign sent the umpire to the map maker, if any did.

const KEPT = "map-for";
const named = new URLSearchParams(location.search).get("game");
if (named) sessionStorage.setItem(KEPT, named);
else if (location.pathname === "/console/maps") sessionStorage.removeItem(KEPT);

export const game = sessionStorage.getItem(KEPT);
/** With no game, it is the page on which one is chosen. */
export const wayBack = game ? `/console/new/${encodeURIComponent(game)}` : "/console/new";
