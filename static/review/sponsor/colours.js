// An accent colour may be any colour, and the text on it and in it must still be readable.

const ENOUGH_CONTRAST = 5.5;

/** @param {string} colour As #rrggbb. */
const channels = (colour) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

/** As WCAG measures it. @param {number[]} rgb */
function contrastWithWhite(rgb) {
  const [red, green, blue] = rgb
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
}

/** The custom properties that dress a document in this colour. @param {string} accent */
export function palette(accent) {
  let dark = channels(accent);
  while (contrastWithWhite(dark) < ENOUGH_CONTRAST)
    dark = dark.map((value) => Math.floor(value * 0.95));
  return {
    "--brand": accent,
    // Black and white are equally readable where the contrast with each is the root of 21.
    "--on-brand": contrastWithWhite(channels(accent)) >= Math.sqrt(21) ? "#ffffff" : "#000000",
    "--accent": `rgb(${dark.join()})`,
  };
}
