/** Small things that should survive a reload of this tab. A null key keeps nothing. */

/** @param {string | null} key @param {unknown} value Null forgets it. */
export function keep(key, value) {
  if (!key) return;

  try {
    if (value === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // A huge paste can be over the quota. It still works; it only would not survive a reload.
  }
}

/** @param {string | null} key @returns {any} Null if nothing was kept. */
export function kept(key) {
  return JSON.parse((key && sessionStorage.getItem(key)) || "null");
}
