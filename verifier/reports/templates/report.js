// A panel opens by being the URL's fragment. This adds only Escape, and the return of focus to the link that opened it.
let opener = null;
addEventListener("click", (event) => {
  const link = event.target.closest("main a[href^='#']");
  if (link) opener = link;
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && document.querySelector(".panel:target")) location.hash = "closed";
});
addEventListener("hashchange", () => {
  if (location.hash === "#closed") opener?.focus({ preventScroll: true });
});
