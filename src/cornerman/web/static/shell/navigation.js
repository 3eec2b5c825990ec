/** Which chat is open. Its id is in the address, so a reload or the back button finds it again. */

import { useEffect, useState } from "preact/hooks";

import { ChatSession } from "../chat/session.js";

/** @typedef {{ id?: string, temporary?: boolean }} Which */

/**
 * @param {number} maxBytes
 * @returns {[ChatSession, (which: Which) => void]}
 */
export function useOpenChat(maxBytes) {
  const [{ session }, setOpen] = useState(() => ({ session: start(inAddress()) }));

  /** @param {Which} which @returns {ChatSession} */
  function start(which) {
    return new ChatSession(which, {
      maxBytes,
      onCreated: (created) => {
        history.replaceState(null, "", `#${created.id}`);
        setOpen({ session: created });
      },
      onGone: () => {
        history.replaceState(null, "", "/");
        setOpen({ session: start({}) });
      },
    });
  }

  /** @param {Which} which */
  function open(which) {
    if (which.id && which.id === session.id) return;
    history.pushState(null, "", which.id ? `#${which.id}` : "/");
    setOpen({ session: start(which) });
  }

  useEffect(() => {
    const onMove = () => setOpen({ session: start(inAddress()) });
    addEventListener("popstate", onMove);

    return () => {
      removeEventListener("popstate", onMove);
      session.close();
    };
  }, [session]);

  return [session, open];
}

/** @returns {Which} */
function inAddress() {
  return { id: /^#([\w-]+)$/.exec(location.hash)?.[1] };
}
