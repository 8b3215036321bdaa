// One switch for a laptop that is mirrored to the room. It is kept in this browser alone, so the
// phone in the facilitator's pocket still shows everything.

import { toggle } from "../survival/controls.js";
import { preference } from "../survival/screen.js";
import { t } from "../survival/text.js";

export const hidden = preference("hidden", false);

export const hidingSwitch = () =>
  toggle(t("Hide hands and answers"), hidden.value, (value) => Object.assign(hidden, { value }));
