import { t } from "../survival/text.js";

export const title = () => t("Knock ’m Down");
export const defaults = () => ({ game: "knockmdown", seconds: null, setup: {} });
export const again = defaults;
export const setup = () => null;
export const play = () => null;
export const summary = title;
export const seatTools = () => null;
export const beforeRemoval = () => null;
