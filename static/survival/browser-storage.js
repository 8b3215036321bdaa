// Work that has not reached the server, kept in the browser so that it outlives its tab. It may hold
// words that are erased on the server later, so all of it expires, and signing out clears an account's.

const [KEPT, OF_AN_ACCOUNT, SIGNED_OUT] = ["kept ", "account ", "signed out"];
const openedAt = Date.now();

/** Not `randomUUID`, which plain http lacks. */
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** A name that only the signed-in account's pages look under. @param {string} name */
export function ofThisAccount(name) {
  const account = globalThis.document?.querySelector("meta[name=account]")?.getAttribute("content");
  return `${OF_AN_ACCOUNT}${account} ${name}`;
}

/**
 * Each piece of work needs a name of its own, because two tabs cannot safely share a list.
 * @param {string} name @param {unknown} value @param {number} lifetime In milliseconds.
 */
export function keep(name, value, lifetime) {
  try {
    // A tab that stayed open must not put back what signing out cleared.
    if (name.startsWith(OF_AN_ACCOUNT) && +(localStorage.getItem(SIGNED_OUT) ?? 0) > openedAt)
      return;
    const at = Date.now();
    localStorage.setItem(KEPT + name, JSON.stringify({ at, until: at + lifetime, value }));
  } catch {}
}

/** @param {string} name */
export function drop(name) {
  try {
    localStorage.removeItem(KEPT + name);
  } catch {}
}

/**
 * All whose names start so, oldest first. Looking also drops those that have expired.
 * @template [Value=unknown]
 * @param {string} start
 * @returns {{name: string, value: Value}[]}
 */
export function keptUnder(start) {
  const found = [];
  try {
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(KEPT + start))) {
      const { at, until, value } = JSON.parse(localStorage.getItem(key) ?? "{}");
      if (until > Date.now()) found.push({ name: key.slice(KEPT.length), value, at });
      else localStorage.removeItem(key);
    }
  } catch {}
  return found.sort((one, other) => one.at - other.at);
}

/**
 * Hear what other tabs keep and drop under names that start so.
 * @template Value
 * @param {string} start @param {(name: string, value: Value | undefined) => void} hear The value of what was dropped is undefined.
 */
export function followOtherTabs(start, hear) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(KEPT + start))
      hear(key.slice(KEPT.length), JSON.parse(newValue ?? "{}").value);
  });
}

export function clearAtSignOut() {
  for (const { name } of keptUnder(OF_AN_ACCOUNT)) drop(name);
  try {
    localStorage.setItem(SIGNED_OUT, String(Date.now()));
  } catch {}
}

/** This tab has asked for a room to be erased, which may yet be refused. @param {string} code */
export function expectErasing(code) {
  try {
    sessionStorage.setItem("erasing", code);
  } catch {}
}

/** Work for a room has its code in its name. @param {boolean} done What the next page says. */
export function settleErasing(done) {
  try {
    const code = sessionStorage.getItem("erasing");
    sessionStorage.removeItem("erasing");
    if (!code || !done) return;
    for (const { name } of keptUnder(OF_AN_ACCOUNT)) if (name.includes(code)) drop(name);
  } catch {}
}

export function dropExpired() {
  keptUnder("");
}
