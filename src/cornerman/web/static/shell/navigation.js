/** Which chat is open. It is named in the address, so a reload or the back button finds it again. */

/** @import { Limits } from "../chat/tray.js" */

import { useEffect, useState } from "preact/hooks";

import { ChatSession } from "../chat/session.js";
import { t } from "../core/wording.js";

/** @typedef {{ id?: string, temporary?: boolean }} Which */

const NEW_TEMPORARY = "temporary";

/**
 * @param {Limits} limits
 * @returns {[ChatSession, (which: Which) => void]}
 */
export function useOpenChat(limits) {
  const [{ session }, setOpen] = useState(() => {
    const first = start(inAddress());
    if (!first.id) first.resume(); // Only now: later, an unsent first message is still on its way.
    return { session: first };
  });

  /** @param {Which} which @returns {ChatSession} */
  function start(which) {
    return new ChatSession(which, {
      limits,
      onCreated: (created) => {
        history.replaceState(null, "", address({ id: created.id ?? undefined }));
        setOpen({ session: created });
      },
      // What follows a temporary chat is temporary too: its user must not be recorded unawares.
      onGone: ({ isTemporary: temporary, draft }) => {
        const next = start({ temporary });
        next.change({ draft, problem: temporary ? t("That temporary chat has ended.") : "" });
        history.replaceState(null, "", address({ temporary }));
        setOpen({ session: next });
      },
    });
  }

  /** @param {Which} which */
  function open(which) {
    if (which.id && which.id === session.id) return;
    history.pushState(null, "", address(which));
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

/** @param {Which} which */
function address({ id, temporary }) {
  return id || temporary ? `#${id ?? NEW_TEMPORARY}` : "/";
}

/** @returns {Which} */
function inAddress() {
  const name = /^#([\w-]+)$/.exec(location.hash)?.[1];
  return name === NEW_TEMPORARY ? { temporary: true } : { id: name };
}
