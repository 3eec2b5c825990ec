/** @import { ChatSession } from "./session.js" */

import { createContext } from "preact";
import { useContext, useEffect, useReducer } from "preact/hooks";

export const ChatContext = createContext(/** @type {ChatSession | null} */ (null));

/** The open chat, for content that acts on it. The component is redrawn when the chat changes. */
export function useChat() {
  const session = useContext(ChatContext);
  if (!session) throw new Error("there is no open chat here");

  const [, redraw] = useReducer((count) => count + 1, 0);
  useEffect(() => {
    redraw(null); // It may have changed between the drawing and now.
    return session.subscribe(() => redraw(null));
  }, [session]);
  return session;
}
