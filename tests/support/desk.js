// Composes one order through the desk's own controls, from inside the page: some two hundred orders take
// minutes by Playwright's taps. Each control must be on show, inside the screen, and big enough for a thumb.
async ({ number, order, steps, direct, reseal }) => {
  const found = async (selector, words = "", within = document) => {
    for (let tries = 0; tries < 4000; tries++) {
      const node = [...within.querySelectorAll(selector)].find((each) => each.textContent.includes(words));
      if (node) return node;
      await new Promise((resolve) => setTimeout(resolve, tries && 5));
    }
    throw new Error(
      // biome-ignore lint/performance/useDomNodeTextContent: only what is on show helps
      `${order}: there is no ${selector} ${words} in: ${document.querySelector("#desk").innerText}`,
    );
  };
  const reached = (control) => {
    const fold = control.closest("details:not([open])");
    if (fold && control.tagName !== "SUMMARY") reached(fold.querySelector("summary")).click();
    const { left, right, height } = (control.closest("label") ?? control).getBoundingClientRect();
    const fits = left >= 0 && right <= 360 && height >= 40 && document.documentElement.scrollWidth <= 360;
    if (!fits || control.disabled) throw new Error(`${order}: out of reach: ${control.outerHTML}`);
    return control;
  };
  const press = async (...where) => reached(await found(...where)).click();
  const set = (control, value, event) => {
    reached(control).value = value;
    control.dispatchEvent(new Event(event, { bubbles: true }));
  };

  await press(`[data-form="${number}"]`);
  if (order === "key") {
    await press("button", "Make my key");
    await press("a", "Send the order for this key");
  } else if (steps.length || !direct) {
    if (direct) await press("button", "Change or add a note");
    for (const { name, kind, answer } of steps) {
      const field = () => found(`[data-field="${name}"]`);
      const list = (await field()).querySelector("select");
      if (list) set(list, answer[0], "change");
      else if (kind === "pick" || kind === "many") {
        for (const nth of answer) reached((await field()).querySelectorAll("input")[nth]).click();
      } else if (kind === "path") {
        for (const place of answer) {
          const names = [...(await field()).querySelectorAll(".desk-step span")];
          reached(names.find((each) => each.textContent === place).parentNode).click();
        }
      } else if (kind === "flag") await press("input", "", await field());
      else set(await found("input, textarea", "", await field()), answer, "input");
    }
    await press("form .desk-main");
  }
  let text = await found("#desk-text");
  if (reseal && document.querySelector("#seal")) {
    await press("#seal");
    while (text.isConnected) await new Promise(setTimeout);
    text = await found("#desk-text");
  }
  reached(await found("a", "pull request"));
  const file = {
    path: text.parentNode.querySelector("code").textContent,
    text: text.textContent,
    sentences: [...document.querySelectorAll(".desk-sentence")].map((each) => each.textContent),
  };
  await press("button", "Remove");
  await press("a", "Choose an order");
  return file;
};
