// Styles that no phone needs. They are kept out of game.css, which every phone must load.

await Promise.all(
  ["projector", "dashboard", "debrief"].map((name) => {
    const link = document.createElement("link");
    Object.assign(link, {
      rel: "stylesheet",
      href: new URL(`styles/${name}.css`, import.meta.url).href,
    });
    document.head.append(link);
    return new Promise((resolve) => Object.assign(link, { onload: resolve, onerror: resolve }));
  }),
);

export {};
