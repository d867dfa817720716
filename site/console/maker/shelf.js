// Sends a picture or a places file, whether it is chosen or dropped.

import { el, fill } from "../../desk/dom.js";
import { post, show } from "../actions.js";
import { game, wayBack } from "./way-back.js";

/** @param {File} file */
const isPlaces = (file) => /\.(ya?ml|txt)$/i.test(file.name);

/** @param {File[]} files @param {string | undefined} kind */
function send(files, kind) {
  if (kind === "picture")
    return post(`/console/new-map/picture?file=${encodeURIComponent(files[0].name)}`, files[0]);
  const places = files.find(isPlaces) ?? files[0];
  const beside = files.filter((file) => file !== places).slice(0, 1);
  return post(`/console/new-map/file?length=${places.size}`, new Blob([places, ...beside]));
}

for (const input of document.querySelectorAll("input")) {
  const zone = input.closest(".drop");
  const outcome = zone?.nextElementSibling;
  if (!(zone instanceof HTMLElement && outcome)) continue;
  /** @param {FileList | null | undefined} files */
  const take = async (files) => {
    if (!files?.length || zone.ariaBusy) return;
    zone.ariaBusy = "true";
    fill(outcome, el("div.progress", {}, el("label", {}, "Reading it…", el("progress"))));
    show(await send([...files], input.dataset.upload), outcome);
    zone.ariaBusy = null;
    input.value = "";
  };
  input.onchange = () => take(input.files);
  zone.ondrop = (event) => take(event.dataTransfer?.files);
}
// Or the browser would leave the page to show the file.
for (const kind of ["dragover", "drop"]) addEventListener(kind, (event) => event.preventDefault());

const back = document.querySelector(".shelf [data-back]");
back.hidden = !game;
back.querySelector("a")?.setAttribute("href", wayBack);
