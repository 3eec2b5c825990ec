/** @import { Chat, Turn, Update } from "../core/types.js" */
/** @import { Upload } from "./tray.js" */

import { api, Refusal, sentenceOf } from "../core/api.js";
import { listen } from "../core/socket.js";
import { Outbox } from "./outbox.js";
import { Tray } from "./tray.js";

const TEMPORARY_PREFIX = "temp-";
const RETRY_MS = 1000;

/**
 * One open chat. The server makes the messages; this keeps its latest word on each turn, so
 * hearing something twice changes nothing. A new chat reaches the server when it is first used.
 */
export class ChatSession {
  /** @type {string | null} */
  id;
  /** @type {string | null} The sport that it is pinned to. */
  sport = null;
  /** @type {Turn[]} */
  turns = [];
  /** @type {string[]} */
  openQuestions = [];
  draft = "";
  problem = "";
  hasEarlier = false;
  isLoading = false;
  isOnline = true;
  /** The turn that last ended while we watched. Only it shows a hint, or is read aloud. */
  justEnded = "";

  #seq = 0;
  #isClosed = false;
  #hangUp = () => {};
  /** @type {Promise<string> | null} */
  #creating = null;
  /** @type {Set<() => void>} */
  #listeners = new Set();
  /** @type {Map<string, Upload>} Sent files, in case their message is refused. */
  #sentFiles = new Map();
  #host;

  /**
   * @param {{ id?: string, temporary?: boolean }} which
   * @param {object} host
   * @param {number} host.maxBytes
   * @param {(session: ChatSession) => void} host.onCreated
   * @param {(session: ChatSession) => void} host.onGone
   */
  constructor({ id, temporary = false }, host) {
    this.id = id || null;
    this.isTemporary = id ? id.startsWith(TEMPORARY_PREFIX) : temporary;
    this.#host = host;

    this.tray = new Tray({
      id: () => this.#ensure(),
      maxBytes: host.maxBytes,
      onChange: (problem) => this.change({ problem: problem ?? this.problem }),
    });
    this.outbox = new Outbox({
      id: () => this.#ensure(),
      storageKey: () => (this.id && !this.isTemporary ? `outbox:${this.id}` : null),
      onRefused: ({ text, files, answer_to }, refusal) => {
        this.tray.uploads = [
          ...files.flatMap((id) => this.#sentFiles.get(id) ?? []),
          ...this.tray.uploads,
        ];
        const draft = answer_to ? this.draft : [text, this.draft].filter(Boolean).join("\n");
        this.change({ draft, problem: refusal.message });
      },
    });

    if (this.id) this.#load();
  }

  get isEmpty() {
    return !this.isLoading && !this.turns.length && !this.outbox.letters.length;
  }

  get isWorking() {
    return this.outbox.letters.length > 0 || this.turns.some((turn) => !turn.outcome);
  }

  /** @param {() => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** @param {Partial<ChatSession>} changes */
  change(changes) {
    Object.assign(this, changes);
    for (const listener of this.#listeners) listener();
  }

  /** @param {string} text @param {string} [answerTo] The question that it was clicked on. */
  say(text, answerTo) {
    this.outbox.post({ text, files: [], answer_to: answerTo });
    this.change({ problem: "" });
  }

  /** Send what is typed, with the files in the tray. */
  sendDraft() {
    const uploads = this.tray.uploads;
    if (this.tray.isBusy || (!this.draft.trim() && !uploads.length)) return;

    for (const each of uploads) if (each.id) this.#sentFiles.set(each.id, each);
    this.outbox.post({ text: this.draft.trim(), files: uploads.flatMap((each) => each.id ?? []) });
    this.tray.uploads = [];
    this.change({ draft: "", problem: "" });
  }

  /** Stops the messages still on their way too. */
  stop() {
    return this.#attempt(async () => {
      await this.outbox.settled();
      if (this.id) await api("POST", `/chats/${this.id}/stop`);
    });
  }

  /** @param {string | null} sport */
  pin(sport) {
    this.change({ sport });
    return this.#attempt(async () => this.id && api("PATCH", `/chats/${this.id}`, { sport }));
  }

  loadEarlier() {
    return this.#attempt(async () => {
      const page = await api("GET", `/chats/${this.id}/turns?before=${this.turns[0].first_seq}`);
      this.hasEarlier = page.has_earlier;
      this.change({ turns: merged(page.turns, this.turns) });
    });
  }

  /** Leaving a temporary chat is the end of it. */
  close() {
    this.#isClosed = true;
    this.#hangUp();
    if (this.isTemporary && this.id) api("DELETE", `/chats/${this.id}`).catch(() => {});
  }

  async #load() {
    this.isLoading = true;
    try {
      const path = `/chats/${this.id}`;
      const [chat, page] = await Promise.all([api("GET", path), api("GET", `${path}/turns`)]);
      if (this.#isClosed) return;

      this.outbox.resume();
      this.#take(page);
      this.change({
        sport: chat.sport,
        hasEarlier: page.has_earlier,
        isLoading: false,
        isOnline: true,
      });
      this.#watch();
    } catch (error) {
      if (this.#isClosed) return;
      if (error instanceof Refusal && error.status === 404) return this.#host.onGone(this);

      this.change(error instanceof Refusal ? { problem: error.message } : { isOnline: false });
      setTimeout(() => this.#load(), RETRY_MS);
    }
  }

  #ensure() {
    if (this.id) return Promise.resolve(this.id);

    this.#creating ??= api("POST", "/chats", { sport: this.sport, temporary: this.isTemporary })
      .then((/** @type {Chat} */ chat) => {
        this.id = chat.id;
        if (!this.#isClosed) {
          this.#watch();
          this.#host.onCreated(this);
        }
        return chat.id;
      })
      .finally(() => (this.#creating = null));
    return this.#creating;
  }

  #watch() {
    this.#hangUp = listen(() => `/chats/${this.id}/events?after=${this.#seq}`, {
      onLink: (isOnline) => this.change({ isOnline }),
      onGone: () => this.#host.onGone(this),
      onFrame: (/** @type {Update} */ update) => {
        this.#take(update);
        this.change({
          justEnded: update.turns.findLast((turn) => turn.outcome)?.id ?? this.justEnded,
        });
      },
    });
  }

  /** @param {Update} update */
  #take({ turns, seq, open_questions }) {
    // A turn from before the loaded pages would leave a gap. Paging back will fetch it.
    const oldest = this.hasEarlier ? this.turns[0].first_seq : 0;

    this.#seq = seq;
    this.turns = merged(
      this.turns,
      turns.filter((turn) => turn.first_seq >= oldest),
    );
    this.openQuestions = open_questions;
    this.outbox.arrived(turns.map((turn) => turn.client_id));
  }

  /** @param {() => Promise<unknown>} action */
  async #attempt(action) {
    await action().catch((error) => this.change({ problem: sentenceOf(error) }));
  }
}

/** @param {Turn[]} older @param {Turn[]} newer */
function merged(older, newer) {
  const byId = new Map([...older, ...newer].map((turn) => [turn.id, turn]));
  return [...byId.values()].sort((a, b) => a.first_seq - b.first_seq);
}
