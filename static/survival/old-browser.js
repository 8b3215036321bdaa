// Replaces the page with advice in a browser that cannot run the other scripts. ES5 only.

// biome-ignore-all lint/complexity/useArrowFunction: ES5 has no arrow functions.
(function () {
  // Syntax cannot be tried out under the Content-Security-Policy. These two came after all the
  // syntax that we use, and are themselves the newest things that the scripts need.
  if ("structuredClone" in window && "HTMLDialogElement" in window) return;

  var script = document.getElementById("old-browser");
  var page = document.querySelector("body > #screen, body > main");
  var advice = document.createElement("main");
  var card = advice.appendChild(document.createElement("div"));
  if (!(script && page)) return;
  advice.className = "page narrow";
  card.className = "card stack";
  card.appendChild(document.createElement("h1")).textContent = script.getAttribute("data-problem");
  card.appendChild(document.createElement("p")).textContent = script.getAttribute("data-advice");
  // The form goes, so no seat is taken. "Loading…" goes, so the watchdog does not reload.
  document.body.replaceChild(advice, page);
})();
