// Browsers print a page's address in the margin, and here it holds a room's code or a secret link.

let address = location.href;

addEventListener("beforeprint", () => {
  address = location.href;
  history.replaceState(null, "", "/");
});

addEventListener("afterprint", () => history.replaceState(null, "", address));
