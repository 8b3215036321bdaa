// What the editor asks of a kind of step. Its rules are the server's: survival/workshops/agenda/steps/.

/** @import {Child} from "../../../survival/dom.js" */
/** @import {Form} from "../../../survival/typed.js" */
/** @import {Question} from "../../questions/form.js" */

/**
 * What all kinds have, and the words by which a step is known if it has them.
 * @typedef {{step: string, minutes: number, notes?: string, title?: string, text?: string,
 *   question?: Question} & Form} Step
 */

/**
 * @template [Own={}] The fields of this kind alone.
 * @typedef {object} StepKind
 * @property {() => string} name
 * @property {(step: Step & Own) => Child} form Edits the step in place.
 * @property {(before: Step[]) => Own & {minutes?: number}} [blank] For a new one, after these.
 * @property {(step: Step & Own) => string | null | undefined} [title] With none, it goes by its kind's name.
 * @property {(step: Step & Own) => Step} [saved] Without what only its form needs.
 * @property {boolean} [showsProblems] Its form says what is wrong in each typed field.
 */

/** @type {Omit<Required<StepKind>, "name" | "form">} */
const DEFAULTS = {
  blank: () => ({}),
  title: () => null,
  saved: (step) => step,
  showsProblems: false,
};

/** A kind is only ever given its own steps. @template Own @param {StepKind<Own>} kind */
export const stepKind = (kind) => /** @type {Required<StepKind>} */ ({ ...DEFAULTS, ...kind });
