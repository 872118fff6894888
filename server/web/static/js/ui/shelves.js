// Where things are kept: for the whole browser, and for this tab. What a browser refuses lasts as long as the page.

const PREFIX = "rebound:";

class Shelf {
  #storage;

  /** @param {() => Storage} storage Throws where site data is blocked.
   * @param {Record<string, string | null>} refused @param {() => void} onrefused */
  constructor(storage, refused = {}, onrefused = () => {}) {
    this.#storage = storage;
    this.refused = refused;
    this.onrefused = onrefused;
  }

  /** Always afresh, since another tab may have written. @param {string} key */
  read(key) {
    try {
      return JSON.parse((key in this.refused ? this.refused[key] : this.#storage().getItem(PREFIX + key)) ?? "null");
    } catch {
      return null;
    }
  }

  /** Null removes it. @param {string} key @param {unknown} value */
  write(key, value) {
    const text = value === null ? null : JSON.stringify(value);
    try {
      if (text === null) this.#storage().removeItem(PREFIX + key);
      else this.#storage().setItem(PREFIX + key, text);
      delete this.refused[key];
    } catch {
      this.refused[key] = text;
      this.onrefused();
    }
  }
}

/** The history keeps what the tab's storage will not, so that a reload does not cost a seat. */
const keepInHistory = () => history.replaceState(forTab.refused, "");

export const forBrowser = new Shelf(() => localStorage);
/** @type {Shelf} */
export const forTab = new Shelf(() => sessionStorage, { ...history.state }, keepInHistory);

export const isForgetful = () => Object.keys(forBrowser.refused).length > 0;

addEventListener("hashchange", keepInHistory);
forBrowser.write("writable", true);
