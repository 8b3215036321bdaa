import { webcrypto } from "node:crypto";

/** A browser's storage, in which only what is stored is a key. */
class Storage {
  getItem(name) {
    return this[name] ?? null;
  }

  setItem(name, value) {
    this[name] = value;
  }

  removeItem(name) {
    delete this[name];
  }
}

/** A new device for one test, on which time passes only when the test says so. */
export function newDevice(test) {
  let [now, timers] = [1_800_000_000_000, []];
  globalThis.crypto ??= webcrypto;
  Object.assign(globalThis, {
    window: globalThis,
    localStorage: new Storage(),
    sessionStorage: new Storage(),
    addEventListener() {},
  });
  test.mock.method(Date, "now", () => now);
  test.mock.method(globalThis, "setTimeout", (run, wait) => timers.push({ run, at: now + wait }));
  return {
    stored: () => JSON.stringify(localStorage),
    wait(milliseconds) {
      now += milliseconds;
      const due = timers.filter(({ at }) => at <= now);
      timers = timers.filter(({ at }) => at > now);
      for (const { run } of due) run();
    },
  };
}
