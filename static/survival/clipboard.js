/** Resolves to whether the text was copied. @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http has no clipboard object, but it can still copy a selection.
    const [focused, box] = [document.activeElement, document.createElement("textarea")];
    Object.assign(box, { value: text, readOnly: true, className: "unseen" });
    document.body.append(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}
