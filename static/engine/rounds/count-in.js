// Whether the rounds that this browser starts begin with a 3-2-1.

import { preference } from "../../survival/screen.js";

/** Each call reads it afresh, since the dashboard's window may have changed it. */
export const countInPreference = () => preference("count in", true);
