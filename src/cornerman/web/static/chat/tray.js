/** The files waiting to go with the next message. Each starts uploading as soon as it is added. */

import { sentenceOf, upload } from "../core/api.js";
import { t } from "../core/wording.js";

/**
 * @typedef {object} Upload
 * @property {File} file
 * @property {number} progress From 0 to 1.
 * @property {string | null} id Set once the server has all of it.
 * @property {AbortController} abort
 */

export class Tray {
  /** @type {Upload[]} */
  uploads = [];
  #chat;

  /**
   * @param {object} chat
   * @param {() => Promise<string>} chat.id
   * @param {number} chat.maxBytes
   * @param {(problem?: string) => void} chat.onChange
   */
  constructor(chat) {
    this.#chat = chat;
  }

  get isBusy() {
    return this.uploads.some((each) => !each.id);
  }

  /** @param {File} file @returns {Promise<boolean>} Whether it arrived. */
  async add(file) {
    if (file.size > this.#chat.maxBytes) {
      const limit = this.#chat.maxBytes / 2 ** 20;
      this.#chat.onChange(
        t("{name} is over the limit of {limit} MB for a chat.", { name: file.name, limit }),
      );
      return false;
    }

    /** @type {Upload} */
    const entry = { file, progress: 0, id: null, abort: new AbortController() };
    this.uploads = [...this.uploads, entry];
    this.#chat.onChange();

    /** @param {number} share */
    const onProgress = (share) => {
      entry.progress = share;
      this.#chat.onChange();
    };

    try {
      entry.id = await upload(await this.#chat.id(), file, onProgress, entry.abort.signal);
      this.#chat.onChange();
    } catch (error) {
      if (!entry.abort.signal.aborted) this.#chat.onChange(`${file.name}: ${sentenceOf(error)}`);
      this.remove(entry);
    }
    return entry.id !== null;
  }

  /** @param {Upload} entry */
  remove(entry) {
    entry.abort.abort();
    this.uploads = this.uploads.filter((each) => each !== entry);
    this.#chat.onChange();
  }
}
