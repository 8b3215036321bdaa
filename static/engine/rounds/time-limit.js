// The field for a round's length, for any game's set-up form.

/** @import {Form, Reader} from "../../survival/typed.js" */
import { duration, t } from "../../survival/text.js";
import { secondsIn, typedField } from "../../survival/typed.js";

const [SHORTEST, LONGEST] = [30, 2 * 60 * 60];

/** @type {Reader<number | null>} */
const minutes = {
  read(text) {
    if (!text) return { value: null };
    const value = Math.round(secondsIn(text, 60));
    if (Number.isNaN(value)) {
      return { problem: t("Type the time in minutes, such as 15, 1.5 or 1:30.") };
    }
    if (value >= SHORTEST && value <= LONGEST) return { value };
    return {
      problem: t("A round lasts from 30 seconds to 2 hours. Leave this empty for no limit."),
    };
  },
  write(seconds) {
    if (!seconds) return "";
    return seconds % 30 && seconds < 3600 ? duration(seconds * 1000) : String(seconds / 60);
  },
};

/** @param {Form & {seconds: number | null}} plan */
export const timeLimit = (plan) =>
  typedField(t("Minutes"), plan, plan, "seconds", minutes, {
    inputmode: "decimal",
    placeholder: t("no limit"),
  });
