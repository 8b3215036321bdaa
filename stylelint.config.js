// Holds static/**/*.css to `browserslist` in package.json. Biome does all other linting.
// One plugin reads MDN's data and the other Can I Use's, and each finds what the other misses.

// Enhancements whose absence does no harm, by MDN's name, Can I Use's, or both.
const ALLOWED = [
  // Ticks and sliders keep the system's colour.
  { mdn: "properties.accent-color" },
  // The numbers of a list keep the look of its text.
  { mdn: "selectors.marker" },
  // An outline has square corners before Safari 16.4.
  { mdn: "properties.outline" },
  // The lines of a heading are less even.
  { mdn: "properties.text-wrap" },
  // Safari has no high-contrast mode that replaces colours.
  { mdn: "at-rules.media.forced-colors" },
  { mdn: "properties.forced-color-adjust" },
  // Paper gets the browser's own margins.
  { mdn: "at-rules.page", caniuse: "css-paged-media" },
  // It turns off a behaviour that browsers without the property do not have.
  { mdn: "properties.overflow-anchor", caniuse: "css-overflow-anchor" },
  // Scrolling past the end of a panel makes the page bounce.
  { mdn: "properties.overscroll-behavior", caniuse: "css-overscroll-behavior" },
  // A text box scrolls, but cannot be dragged taller.
  { mdn: "properties.resize", caniuse: "css-resize" },
  // These two concern touch screens, and only desktop browsers lack them.
  { caniuse: "css-touch-action" },
  { mdn: "properties.-webkit-tap-highlight-color" },
  // Only phones enlarge text by themselves, and they know the -webkit- form.
  { mdn: "properties.text-size-adjust" },
  // Every browser has the -webkit- forms of these.
  { mdn: "properties.line-clamp" },
  { mdn: "properties.box-orient" },
  // These are written twice, with -webkit- and without.
  { mdn: "properties.print-color-adjust", caniuse: "css-color-adjust" },
  { mdn: "properties.user-select" },
  { mdn: "properties.mask" },
];

const names = (source) => ALLOWED.flatMap((feature) => feature[source] ?? []);

export default {
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  // A line that has a fallback is excused by a comment, which must say what the fallback is.
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [true, { allow: { features: names("mdn"), prefix: false } }],
    "plugin/no-unsupported-browser-features": [
      true,
      { ignore: names("caniuse"), ignorePartialSupport: true },
    ],
    // Neither plugin sees these.
    "function-disallowed-list": ["light-dark"],
    "declaration-property-value-disallowed-list": { content: [/ \/ "/], "/^overflow/": [/clip/] },
  },
};
