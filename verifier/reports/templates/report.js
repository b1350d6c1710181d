// A panel opens by being the address's fragment, with no script. This adds the filters, the keys and the large picture.
const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const search = one("[name=q]");
const dialog = one("dialog");
const items = all("[data-show]").map((element) => ({
  element,
  shownBy: ["all", ...element.dataset.show.split(" ")],
  text: `${element.textContent} ${element.dataset.also ?? ""}`.toLowerCase(),
}));
const pageLinks = all("a[href*='.html']:not([href*='?'])").map((link) => [link, link.getAttribute("href").split("#")]);

function filter() {
  const show = one("[name=show]:checked").value;
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  let kept = 0;
  for (const { element, shownBy, text } of items) {
    const matches = shownBy.includes(show) && words.every((word) => text.includes(word));
    element.hidden = !matches && !element.classList.contains("current");
    kept += matches;
  }
  for (const group of all("[data-group]")) group.hidden = !group.querySelector("[data-show]:not([hidden])");
  const narrowed = show !== "all" || words.length;
  one("#matches").textContent = !narrowed ? "" : kept ? `Showing ${kept} of ${items.length}.` : "Nothing here matches.";

  // The status goes along to other files. The search does not, since a page's name would hide all of that page.
  const query = new URLSearchParams(show === "all" ? {} : { show });
  for (const [link, [file, fragment]] of pageLinks) {
    link.setAttribute("href", file + (query.size ? `?${query}` : "") + (fragment ? `#${fragment}` : ""));
  }
  if (words.length) query.set("q", search.value);
  const address = new URL(location.href);
  address.search = query;
  history.replaceState(null, "", address);
}

let opener = null;
function followFragment() {
  if (location.hash === "#closed") return opener?.focus({ preventScroll: true });
  const panel = document.getElementById(location.hash.slice(1))?.closest(".panel");
  if (!panel) return;
  one(".current")?.classList.remove("current");
  const sentence = document.getElementById(panel.dataset.sentence);
  sentence?.classList.add("current");
  filter();
  if (opener?.hash !== location.hash) {
    sentence?.scrollIntoView({ block: "center" });
    opener = one(`main a[href="#${panel.id}"]`);
  }
  panel.focus({ preventScroll: true });
}

function enlarge(link) {
  const image = link.querySelector("img").cloneNode();
  const caption = link.closest("figure")?.querySelector("figcaption").cloneNode(true);
  dialog.querySelector("div").replaceChildren(image, caption ?? image.alt);
  dialog.showModal();
}

addEventListener("click", (event) => {
  opener = event.target.closest("main a[href^='#']") ?? opener;
  const picture = event.target.closest("a.enlarge");
  if (picture) {
    event.preventDefault();
    enlarge(picture);
  } else if (event.target.closest("dialog")) dialog.close();
});
addEventListener("keydown", (event) => {
  if (dialog.open) return;
  if (event.key === "Escape" && one(".panel:target, .panel :target")) location.hash = "closed";
  if (event.key === "/" && event.target !== search) {
    event.preventDefault();
    search.focus();
  }
});
addEventListener("input", filter);
addEventListener("hashchange", followFragment);
addEventListener("load", followFragment);

const asked = new URLSearchParams(location.search);
search.value = asked.get("q") ?? "";
all("[name=show]").find((choice) => choice.value === asked.get("show"))?.click();
filter();
