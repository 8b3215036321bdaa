// Holds static/**/*.js to `browserslist` in package.json. Biome does all other linting.

import { createRequire } from "node:module";
import browserslist from "browserslist";
import compat from "eslint-plugin-compat";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const MDN_NAMES = { ios_saf: "safari_ios", samsung: "samsunginternet_android" };
const BROWSERS = browserslist().map((entry) => {
  const [name, version] = entry.split(" ");
  return { name: MDN_NAMES[name] ?? name, version: Number.parseFloat(version) };
});
// What a script meets as an instance, whose type eslint-plugin-compat cannot know.
const INSTANCES = [
  ...["Array", "Map", "Object", "Promise", "Set", "String"],
  ...["AbortSignal", "Blob", "Document", "Element", "Node", "Response", "URL", "URLSearchParams"],
  ...["", "Dialog", "Form", "Input", "Select"].map((kind) => `HTML${kind}Element`),
];

// Enhancements. A script looks for each before it uses it.
const ALLOWED = [
  // Without these the wall has no Full screen button. The browser's own command remains.
  "document.fullscreenEnabled",
  "document.fullscreenElement",
  "document.exitFullscreen",
  "element.requestFullscreen",
  // Without this a phone does not vibrate. The news is on its screen too.
  "navigator.userActivation",
];

/** @param {import("@mdn/browser-compat-data").Identifier} feature */
const everywhere = ({ __compat }) =>
  BROWSERS.every(({ name, version }) =>
    [__compat.support[name]]
      .flat()
      .some(
        ({ version_added, prefix, alternative_name, flags }) =>
          !(prefix || alternative_name || flags) &&
          Number.parseFloat(`${version_added}`.replace("≤", "")) <= version,
      ),
  );

/** Methods and properties that are too new on every kind of object that has them. */
function newMembers() {
  const members = Object.entries({ ...data.api, ...data.javascript.builtins }).flatMap(
    ([owner, all]) =>
      Object.entries(all)
        .filter(([, feature]) => feature.__compat)
        .map(([name, feature]) => ({ owner, name: name.replace(/_static$/, ""), feature })),
  );
  const old = new Set(members.filter(({ feature }) => everywhere(feature)).map(({ name }) => name));
  return members
    .filter(({ owner, name }) => INSTANCES.includes(owner) && !old.has(name))
    .filter(({ name }) => !ALLOWED.some((allowed) => allowed.endsWith(`.${name}`)))
    .map(({ owner, name }) => ({ property: name, message: `${owner}.${name} is too new.` }));
}

/** Such as AbortSignal.timeout, whose last name is an old one on some other object. */
function newStatics() {
  return Object.entries(data.api).flatMap(([object, all]) =>
    Object.entries(all)
      .filter(([name, feature]) => name.endsWith("_static") && !everywhere(feature))
      .map(([name]) => ({ object, property: name.replace(/_static$/, ""), message: "Too new." })),
  );
}

export default [
  {
    files: ["static/**/*.js"],
    // Safari 15.4 has the syntax of ES2022, except for what `no-restricted-syntax` lists.
    languageOptions: { ecmaVersion: 2022 },
    plugins: { compat },
    settings: { lintAllEsApis: true, polyfills: ALLOWED },
    rules: {
      "compat/compat": "error",
      "no-restricted-properties": ["error", ...newMembers(), ...newStatics()],
      "no-restricted-syntax": [
        "error",
        { selector: "StaticBlock", message: "A static block needs Safari 16.4." },
        {
          selector: String.raw`Literal[raw=/\(\?<[=!]/], TemplateElement[value.raw=/\(\?<[=!]/]`,
          message: "Lookbehind needs Safari 16.4.",
        },
      ],
    },
  },
  // This one must run in the browsers that it turns away.
  {
    files: ["static/survival/old-browser.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
  },
];
