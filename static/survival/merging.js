// Putting together two versions of a list that were both made from the same one.

/** Neither the order of keys nor a null in place of nothing is a change. @param {unknown} value */
const canonical = (value) =>
  JSON.stringify(value ?? null, (_, part) =>
    part?.constructor === Object
      ? Object.fromEntries(
          Object.keys(part)
            .filter((key) => part[key] !== null)
            .sort()
            .map((key) => [key, part[key]]),
        )
      : part,
  );

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => canonical(one) === canonical(other);

/**
 * Each side has its own `was`, because a form may write the same list differently from the server.
 * @template T
 * @typedef {{was: T[], now: T[]}} Side
 */

/**
 * Where the two sides contradict each other, `mineWins` decides.
 * @template T
 * @typedef {(mine: Side<T>, theirs: Side<T>, mineWins: boolean) => T[]} Merge
 */

/** For ticks. Each is only on or off, so they never contradict each other. @type {Merge<string>} */
export function mergeTicks({ was, now }, theirs) {
  const kept = theirs.now.filter((key) => now.includes(key) || !was.includes(key));
  return [...new Set([...kept, ...now.filter((key) => !was.includes(key))])];
}

/** For objects in an order, which may be changed, moved, added and removed. @type {Merge<object>} */
export function mergeItems(mine, theirs, mineWins) {
  const [own, other] = [traced(mine), traced(theirs)];
  const [winner, loser] = mineWins ? [own, other] : [other, own];
  const [first, second] = own.moved && (mineWins || !other.moved) ? [own, other] : [other, own];
  const order = [...first.items.keys()];
  let at = 0;
  for (const id of second.items.keys()) {
    if (!order.includes(id)) order.splice(at, 0, id);
    at = order.indexOf(id) + 1;
  }
  return order.flatMap((id) => {
    const side = [winner, loser].find((each) => each.touched(id)) ?? other;
    return side.items.get(id) ?? [];
  });
}

/** Names each item by the place that it had, or if it is new by what it holds. @param {Side<object>} side */
function traced({ was, now }) {
  const origins = originsOf(was, now);
  /** @type {Map<number | string, object>} */
  const items = new Map();
  now.forEach((item, at) => {
    let id = origins.get(at) ?? canonical(item);
    while (items.has(id)) id = `${id} again`;
    items.set(id, item);
  });
  const places = [...items.keys()].filter((id) => typeof id === "number");
  return {
    items,
    moved: places.some((place, at) => place < places[at - 1]),
    touched: (/** @type {number | string} */ id) =>
      typeof id === "number" ? !same(items.get(id), was[id]) : items.has(id),
  };
}

/**
 * Items have no ids, so the most alike are paired first. Their neighbours tell twins apart.
 * @param {object[]} was @param {object[]} now
 * @returns {Map<number, number>} From a place in `now` to one in `was`.
 */
function originsOf(was, now) {
  const alike = was.map((old) => now.map((item) => likeness(old, item)));
  const pairs = alike.flatMap((row, from) =>
    row.map((score, to) => {
      const around = (alike[from - 1]?.[to - 1] ?? 0) + (alike[from + 1]?.[to + 1] ?? 0);
      return { from, to, score, around, distance: Math.abs(from - to) };
    }),
  );
  pairs.sort((a, b) => b.score - a.score || b.around - a.around || a.distance - b.distance);
  const [origins, taken] = [new Map(), new Set()];
  for (const { from, to, score } of pairs) {
    if (!score || origins.has(to) || taken.has(from)) continue;
    origins.set(to, from);
    taken.add(from);
  }
  return origins;
}

/** The share of their fields that are the same. @param {object} one @param {object} other */
function likeness(one, other) {
  const pairs = Object.keys({ ...one, ...other })
    .map((key) => [Reflect.get(one, key), Reflect.get(other, key)])
    .filter(([a, b]) => (a ?? b) != null);
  return pairs.filter(([a, b]) => same(a, b)).length / pairs.length;
}
