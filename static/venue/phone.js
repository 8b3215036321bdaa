// Tries the two ways in which a phone reaches a room, times the one that works, and reports it.

export {};

const TIMINGS = 5;
const SOCKET_DEADLINE = 6000;
const HTTP_DEADLINE = 10000;

const { live = "", csrf = "" } = document.getElementById("check")?.dataset ?? {};

/** The middle one of several round trips. @param {() => Promise<unknown>} exchange */
async function time(exchange) {
  const taken = [];
  while (taken.length < TIMINGS) {
    const start = performance.now();
    await exchange();
    taken.push(performance.now() - start);
  }
  return Math.ceil(taken.sort((a, b) => a - b)[Math.floor(TIMINGS / 2)]);
}

async function bySocket() {
  const socket = new WebSocket(location.origin.replace("http", "ws") + live);
  /** A network may swallow a socket without closing it. @param {string} event */
  const next = (event) =>
    new Promise((resolve, reject) => {
      socket.addEventListener(event, resolve, { once: true });
      socket.onclose = reject;
      setTimeout(reject, SOCKET_DEADLINE);
    });
  try {
    await next("open");
    const milliseconds = await time(() => {
      socket.send("{}");
      return next("message");
    });
    return { transport: "socket", milliseconds };
  } finally {
    socket.close();
  }
}

const byPolling = async () => ({ transport: "polling", milliseconds: await time(() => post({})) });

/** @param {object} message */
async function post(message) {
  const deadline = new AbortController();
  setTimeout(() => deadline.abort(), HTTP_DEADLINE);
  const answer = await fetch(live, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": csrf },
    body: JSON.stringify(message),
    signal: deadline.signal,
  });
  if (!answer.ok) throw new Error(`The server answered ${answer.status}.`);
  await answer.json(); // A Wi-Fi's own sign-in page is not JSON.
}

/** @param {string} outcome */
function showOnly(outcome) {
  for (const line of document.querySelectorAll("#check p"))
    line.toggleAttribute("hidden", line.id !== outcome);
}

bySocket()
  .catch(byPolling)
  .then(post)
  .then(
    () => showOnly("passed"),
    () => showOnly("failed"),
  );
