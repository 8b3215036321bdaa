// On bad Wi-Fi one script in twenty may fail to arrive, and a browser never asks for it again.
// So if nothing has been drawn, this loads the page again: what did arrive is cached by now.

addEventListener("load", () => {
  setTimeout(async function check() {
    if (!document.getElementById("loading")) return;
    const reachable = await fetch(location.href, { method: "HEAD" }).catch(() => null);
    if (reachable?.ok && document.getElementById("loading")) location.reload();
    else setTimeout(check, 3000);
  }, 6000);
});
