/** What browsers report for a key that an input method has taken. */
const IME_KEY_CODE = 229;

/**
 * A key handler that acts on Enter, but not on Shift+Enter, nor on the Enter with which a Chinese
 * input method picks a word.
 * @param {(input: HTMLTextAreaElement) => void} action
 * @returns {(event: import("preact").TargetedKeyboardEvent<HTMLTextAreaElement>) => void}
 */
export function onEnter(action) {
  return (event) => {
    // Safari ends the composition before this event, so there only the key code tells.
    const isComposing = event.isComposing || event.keyCode === IME_KEY_CODE;
    if (event.key !== "Enter" || event.shiftKey || isComposing) return;

    event.preventDefault();
    action(event.currentTarget);
  };
}
