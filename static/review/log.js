// The log obeys the switch that hides hands and answers. Until this has run, it hides them.

import { hidden, hidingSwitch } from "../rooms/hiding.js";
import { show } from "../survival/screen.js";

show(() => {
  document.body.classList.toggle("secrets-shown", !hidden.value);
  return hidingSwitch();
});
