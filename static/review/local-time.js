// The server knows only UTC. This puts its dates and times in the reader's own zone.

const language = document.documentElement.lang;
const date = new Intl.DateTimeFormat(language, { dateStyle: "long" });
const time = new Intl.DateTimeFormat(language, { timeStyle: "medium" });

for (const element of document.querySelectorAll("time")) {
  const format = element.dataset.local === "date" ? date : time;
  element.textContent = format.format(new Date(element.dateTime));
}
