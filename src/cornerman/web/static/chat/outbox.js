/** Messages on their way to the server. They go in order, and survive a dropped link or a reload. */

import { api, Refusal } from "../core/api.js";

const RETRY_MS = 1000;

/**
 * @typedef {object} Letter
 * @property {string} client_id Lets the server tell a resend from a new message.
 * @property {string} text
 * @property {string[]} files
 * @property {string} [answer_to]
 */

export class Outbox {
  /** @type {Letter[]} Those that the chat does not show yet. */
  letters = [];
  /** @type {Set<Letter>} */
  #unsent = new Set();
  #queue = Promise.resolve();
  #chat;

  /**
   * @param {object} chat
   * @param {() => Promise<string>} chat.id Creates the chat if need be.
   * @param {() => string | null} chat.storageKey Null if nothing may be kept.
   * @param {(letter: Letter, refusal: Refusal) => void} chat.onRefused
   */
  constructor(chat) {
    this.#chat = chat;
  }

  /** @param {Omit<Letter, "client_id">} message */
  post(message) {
    // Not randomUUID: a phone reaches us over plain HTTP, where browsers withhold it.
    const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
    this.#enqueue({ client_id: id, ...message });
  }

  /** Send again whatever was unconfirmed when the page was left. */
  resume() {
    const key = this.#chat.storageKey();
    for (const letter of JSON.parse((key && sessionStorage.getItem(key)) || "[]"))
      this.#enqueue(letter);
  }

  /** @param {(string | null)[]} clientIds Of the turns that the chat now shows. */
  arrived(clientIds) {
    this.letters = this.letters.filter((letter) => !clientIds.includes(letter.client_id));
  }

  /** Resolves once all that was posted so far has been accepted or refused. */
  settled() {
    return this.#queue;
  }

  /** @param {Letter} letter */
  #enqueue(letter) {
    this.letters = [...this.letters, letter];
    this.#unsent.add(letter);
    this.#save();
    this.#queue = this.#queue.then(() => this.#deliver(letter));
  }

  /** @param {Letter} letter */
  async #deliver(letter) {
    while (this.#unsent.has(letter)) {
      try {
        const chatId = await this.#chat.id();
        this.#save();
        await api("POST", `/chats/${chatId}/messages`, letter);
        this.#unsent.delete(letter);
      } catch (error) {
        if (error instanceof Refusal) {
          this.#unsent.delete(letter);
          this.arrived([letter.client_id]);
          this.#chat.onRefused(letter, error);
        } else {
          await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        }
      }
    }
    this.#save();
  }

  #save() {
    const key = this.#chat.storageKey();
    if (!key) return;

    try {
      if (this.#unsent.size) sessionStorage.setItem(key, JSON.stringify([...this.#unsent]));
      else sessionStorage.removeItem(key);
    } catch {
      // A huge paste can be over the quota. It is still sent; it only would not survive a reload.
    }
  }
}
