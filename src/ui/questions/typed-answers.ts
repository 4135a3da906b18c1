import type { Values } from "../forms/fields";

/**
 * Remembers what the GM has changed in the dialog, by question. When it is drawn or opened again, those inputs keep their
 * values, and all the others follow the journey. Nothing carries over from one question to the next.
 */
export class TypedAnswers {
  readonly #byQuestion = new Map<string, Values>();
  /** By question: how many lines its ledger had when the GM began to answer it. */
  readonly #lineCounts = new Map<string, number>();
  /** The form's values as they were last seen. */
  #before: Values = {};

  /** Call after each render. */
  noteDrawn(values: Values): void {
    this.#before = values;
  }

  /** Call after each input, with the identity of the question that it was for. */
  noteInput(question: string, values: Values, lineCount?: number): void {
    if (lineCount !== undefined && !this.#lineCounts.has(question)) this.#lineCounts.set(question, lineCount);
    // A checkbox that follows the weather has a hidden input, which says whether the GM has overridden it.
    const fieldOf = (name: string): string => name.replace(/\.own$/, "");
    const changed = Object.keys(values)
      .filter((name) => values[name] !== this.#before[name])
      .map(fieldOf);
    const typed = Object.entries(values).filter(([name]) => changed.includes(fieldOf(name)));
    this.#byQuestion.set(question, { ...this.of(question), ...Object.fromEntries(typed) });
    this.#before = values;
  }

  of(question: string): Values {
    return this.#byQuestion.get(question) ?? {};
  }

  lineCountOf(question: string): number | undefined {
    return this.#lineCounts.get(question);
  }

  /** Call when a question is no longer asked. If it comes back, as after an undo, it then starts afresh. */
  forget(question: string): void {
    this.#byQuestion.delete(question);
    this.#lineCounts.delete(question);
  }
}
