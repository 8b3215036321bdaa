import { page, preference } from "../survival/screen.js";

/** The seq of the latest message of a kind that this seat has put away. @param {string} kind */
export const dismissed = (kind) => preference(`${kind} read ${page.live}`, 0);
