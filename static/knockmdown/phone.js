import { t } from "../survival/text.js";

export const title = () => t("Knock ’m Down");
export const rules = () => null;
export const play = () => null;
export const result = () => null;
