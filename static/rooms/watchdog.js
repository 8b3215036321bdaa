// On bad Wi-Fi one file in twenty may fail to arrive, and a browser never asks for it again.
// So if anything is missing, this loads the page again: what did arrive is cached by now.

/** @param {CSSStyleSheet | null} sheet @returns {boolean} */
function arrived(sheet) {
  try {
    return Boolean(sheet?.cssRules.length);
  } catch {
    return false;
  }
}

function whole() {
  const sheets = [...document.querySelectorAll("link")].filter(({ rel }) => rel === "stylesheet");
  const drawn = !document.getElementById("loading");
  return drawn && "catalogue" in globalThis && sheets.every(({ sheet }) => arrived(sheet));
}

async function check() {
  if (whole()) return;
  const reachable = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (reachable?.ok && !whole()) location.reload();
  else setTimeout(check, 3000);
}

addEventListener("load", () => setTimeout(check, 5000));
