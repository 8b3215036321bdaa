// Ticking rooms. The form that acts on them stays out of sight until there are some.

const boxes = [...document.querySelectorAll("input[name=room]")].filter(
  (box) => box instanceof HTMLInputElement,
);
// Its value is the number of rooms on all the list's pages.
const every = /** @type {HTMLInputElement | null} */ (document.querySelector("input[name=every]"));

function draw() {
  const here = boxes.filter((box) => box.checked).length;
  if (every && here < boxes.length) every.checked = false;
  document.getElementById("ticked")?.toggleAttribute("hidden", !here);
  document
    .getElementById("ticked-count")
    ?.replaceChildren(every?.checked ? every.value : String(here));
}

document.querySelector("[data-tick-all]")?.addEventListener("click", () => {
  const ticked = !boxes.every((box) => box.checked);
  for (const box of boxes) box.checked = ticked;
  draw();
});
every?.addEventListener("change", () => {
  for (const box of boxes) box.checked ||= every.checked;
});
addEventListener("change", draw);
// Going back to the page brings its ticks back.
addEventListener("pageshow", draw);
draw();
