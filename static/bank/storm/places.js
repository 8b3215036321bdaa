// Where people stand in the picture of the storm. A figure is only ever a count, and never a seat.

/**
 * @typedef {{x: number, y: number, size: number}} Place The middle of its foot, and its height.
 * @typedef {"outside" | "shelter" | "porch"} Zone Those who have stepped out stand on the porch.
 * @typedef {{players: number, safe: number, steppedOut: number}} Counts
 * @typedef {{left: number, top: number, width: number, height: number}} Box
 */

export const VIEW = "0 0 1220 400";
const OUTSIDE = { left: 24, top: 212, width: 500, height: 176 };
const PORCH = { left: 566, top: 222, width: 156, height: 166 };
const SHELTER = { left: 758, top: 140, width: 394, height: 222 };
const TALLEST = 136;
// A width, as a share of the height.
const [PERSON, WITH_A_LANTERN, DOMINO] = [0.62, 0.72, 0.56];

/** How many stand in each zone. @param {Counts} counts @returns {Record<Zone, number>} */
export const inZones = ({ players, safe, steppedOut }) => ({
  outside: players - safe - steppedOut,
  shelter: safe,
  porch: steppedOut,
});

/** The rows and columns in which they are largest. @param {number} count @param {Box} box @param {number} shape */
function grid(count, { width, height }, shape) {
  let best = { rows: 1, columns: 1, size: 0 };
  for (let rows = 1; rows * rows <= 4 * count; rows += 1) {
    const columns = Math.ceil(count / rows);
    const size = Math.min(TALLEST, height / rows, width / columns / shape);
    if (size > best.size) best = { rows, columns, size };
  }
  return best;
}

/** From -0.5 to 0.5, and the same at every draw. @param {number} at @param {number} stride */
const scatter = (at, stride) => ((at * at * stride) % 1) - 0.5;

/** The first are nearest the shelter, so whoever is last out stands at its door. @param {number} count @param {Box} box @param {number} shape */
function crowd(count, box, shape) {
  const { rows, columns, size } = grid(count, box, shape);
  const [across, down] = [Math.min(box.width / columns, size), box.height / rows];
  const places = Array.from({ length: count }, (_, at) => {
    const [column, row] = [Math.floor(at / rows), at % rows];
    const aside = (row % 2 ? -0.2 : 0.2) + 0.3 * scatter(at, 0.618);
    const back = (column + 0.5 + aside) * across;
    const up = (row + 0.08 + (rows > 6 ? 0.7 : 0.16) * scatter(at, Math.SQRT2)) * down;
    // A crowd that thins keeps a rounded, ragged edge.
    const far = Math.hypot(back, 1.5 * (up - 0.3 * box.height)) * (1 + 0.5 * scatter(at, Math.E));
    const [x, y] = [box.left + box.width - back, box.top + box.height - up];
    return { x, y, size: size * (1 + 0.14 * scatter(at, Math.PI)), far };
  });
  return places.sort((a, b) => a.far - b.far);
}

/** It fills from the floor up. @param {number} count */
function shelter(count) {
  const { rows, columns, size } = grid(count, SHELTER, DOMINO);
  const across = Math.min(SHELTER.width / columns, 0.7 * size);
  const floor = SHELTER.top + (SHELTER.height + rows * size) / 2;
  return Array.from({ length: count }, (_, at) => {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    const inRow = Math.min(columns, count - row * columns);
    const x = SHELTER.left + SHELTER.width / 2 + (column - (inRow - 1) / 2) * across;
    return { x, y: floor - row * size, size };
  });
}

/** A few lanterns stay large in a room of a thousand, and shrink in steps as they grow many. @param {number} count */
export const porchRoom = (count) => 3 * 4 ** Math.ceil(Math.log2(Math.max(1, count / 3)) / 2);

/** @param {Counts} counts @returns {Record<Zone, Place[]>} */
export const placesFor = ({ players, steppedOut }) => ({
  outside: crowd(players, OUTSIDE, PERSON),
  shelter: shelter(players),
  porch: crowd(porchRoom(steppedOut), PORCH, WITH_A_LANTERN),
});
