// The server knows only UTC. This puts its dates and times in the reader's own zone.

import { date } from "../survival/text.js";

for (const element of document.querySelectorAll("time")) {
  const { dateTime, dataset } = element;
  element.textContent =
    dataset.local === "date" ? date(dateTime) : date(dateTime, { timeStyle: "medium" });
}

for (const link of document.querySelectorAll("a")) {
  const { dated } = link.dataset;
  if (dated) link.search = `offset=${-new Date(dated).getTimezoneOffset()}`;
}
