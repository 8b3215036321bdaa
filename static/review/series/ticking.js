// Ticking rooms. The form that acts on them stays out of sight until there are some.

const boxes = [...document.querySelectorAll("input[name=room]")].filter(
  (box) => box instanceof HTMLInputElement,
);

function draw() {
  const count = boxes.filter((box) => box.checked).length;
  document.getElementById("ticked")?.toggleAttribute("hidden", !count);
  document.getElementById("ticked-count")?.replaceChildren(String(count));
}

document.querySelector("[data-tick-all]")?.addEventListener("click", () => {
  const ticked = !boxes.every((box) => box.checked);
  for (const box of boxes) box.checked = ticked;
  draw();
});
addEventListener("change", draw);
// Going back to the page brings its ticks back.
addEventListener("pageshow", draw);
draw();
