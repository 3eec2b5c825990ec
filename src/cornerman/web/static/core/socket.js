import { api, Refusal } from "./api.js";

const GONE = 4404;
const LEAVING = 4000;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;

/**
 * Listen to a socket, reconnecting until told to stop.
 * @param {() => string} path Under /api. Asked for at each attempt, so it can name where to resume.
 * @param {object} handlers
 * @param {(frame: any) => void} handlers.onFrame
 * @param {(isOnline: boolean) => void} [handlers.onLink]
 * @param {() => void} [handlers.onGone] What it listened to no longer exists.
 * @returns {() => void} Stops listening.
 */
export function listen(path, { onFrame, onLink, onGone }) {
  /** @type {WebSocket} */
  let socket;
  let timer = 0;
  let delay = FIRST_RETRY_MS;

  function connect() {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api${path()}`);
    socket.onmessage = (event) => onFrame(JSON.parse(event.data));
    socket.onopen = () => {
      delay = FIRST_RETRY_MS;
      onLink?.(true);
    };
    socket.onclose = (event) => {
      if (event.code === GONE) return onGone?.();

      onLink?.(false);
      checkSignIn();
      timer = setTimeout(connect, delay);
      delay = Math.min(delay * 2, SLOWEST_RETRY_MS);
    };
  }

  /** @param {number} [code] */
  function hangUp(code) {
    clearTimeout(timer);
    socket.onmessage = socket.onclose = null;
    socket.close(code);
  }

  // A phone that slept, or changed network, may hold a dead socket that never reports closing.
  function refresh() {
    if (document.hidden) return;
    hangUp();
    connect();
  }

  connect();
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);

  return () => {
    document.removeEventListener("visibilitychange", refresh);
    removeEventListener("online", refresh);
    hangUp(LEAVING);
  };
}

/** A refused socket does not say why. If the token has changed, a reload tells the user. */
function checkSignIn() {
  api("GET", "/chats?limit=1").catch(
    (error) => error instanceof Refusal && error.status === 401 && location.reload(),
  );
}
