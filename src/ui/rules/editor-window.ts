import { readOwnRules } from "../../core/rules/own-rules";
import type { Rules } from "../../core/rules/rules";
import { storedSet } from "../../foundry/rules/rule-sets";
import { offeredKinds } from "../../foundry/terrain/own-kinds";
import { confirm } from "../commands/confirm";
import { inputNamed } from "../forms/inputs";
import type { Session } from "../session";
import { templatePath } from "../templates";
import { AstrayWindow, type NoContext, type Parts, type RenderOptions, type WindowOptions } from "../window";
import { EditorForm, type ItemContext } from "./editor-form";
import { previewContext, type PreviewContext } from "./preview";
import { dayHours, finalizeDraft, saveRules } from "./save-rules";
import { refuseSharedNames } from "./set-names";

interface Contexts {
  form: { items: ItemContext[] };
  preview: Partial<PreviewContext> & { fault: string };
  footer: NoContext;
}

export class EditorWindow extends AstrayWindow<Contexts> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    tag: "form",
    classes: ["astray-form", "astray-editor"],
    window: { title: "ASTRAY.Editor.title", icon: "fa-solid fa-pen", resizable: true },
    position: { width: 840, height: 720 },
    form: { handler: EditorWindow.#save, submitOnChange: false, closeOnSubmit: false },
    actions: { press: EditorWindow.#press },
  };

  static override PARTS: Parts<Contexts> = {
    form: { template: templatePath("rules-editor"), templates: [templatePath("rules-items")], scrollable: [""] },
    preview: { template: templatePath("rules-preview"), scrollable: [""] },
    footer: { template: templatePath("rules-footer") },
  };

  readonly #onSaved: (report: string) => void;
  readonly #form: EditorForm;
  /** The JSON of the draft as it was opened or last saved. */
  #savedJson: string;
  /** The stored set as it was opened, by which a save can tell what another GM has changed since. */
  readonly #replaces: Rules | undefined;
  /** The preview of the latest draft that was valid. */
  #preview: PreviewContext | undefined;

  constructor(session: Session, draft: Rules, onSaved: (report: string) => void) {
    super(session, { id: `astray-editor-${draft.id}` });
    this.#form = new EditorForm(session.formatter(), draft, offeredKinds());
    this.#savedJson = JSON.stringify(draft);
    this.#replaces = storedSet(draft.id);
    this.#onSaved = onSaved;
  }

  /** Asks before discarding unsaved changes, because Escape closes every window and could lose a lot of work. */
  override async close(options?: Parameters<AstrayWindow["close"]>[0]): Promise<this> {
    const { t } = this.session.formatter();
    const isUnchanged = JSON.stringify(this.#form.draft) === this.#savedJson;
    if (isUnchanged || (await confirm(t("Editor.discard.title"), t("Editor.discard.text")))) await super.close(options);
    return this;
  }

  protected contexts(): Contexts {
    let fault = "";
    try {
      this.#preview = previewContext(this.session.formatter(), readOwnRules(this.#form.draft, dayHours(this.session)));
      refuseSharedNames(this.session.formatter(), this.#form.draft);
    } catch (error) {
      fault = this.#form.explain(error).text;
    }
    return { form: { items: this.#form.context() }, preview: { ...this.#preview, fault }, footer: {} };
  }

  /** Changes to the clock or a ledger do not redraw the editor, because that would disturb the GM's typing. */
  protected override refresh(): void {}

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      const input = [...this.element.querySelectorAll<HTMLInputElement>("[name]")].find((each) => each === target);
      if (input) this.#onInput(input);
    });
  }

  protected override takeFocus(): void {
    inputNamed(this.element, "label")?.select();
  }

  #onInput(input: HTMLInputElement): void {
    this.#form.set(input.name, input.type === "checkbox" && !input.checked ? "" : input.value);

    this.showMessage();
    // Rendering the form during typing would move the caret. So for a text input only the preview is rendered, and the
    // labels in menus, which may show the name being typed, are updated in place.
    void this.render({ parts: input.type === "text" ? ["preview"] : ["form", "preview"] });
    if (input.type !== "text") return;
    for (const { name, options = [] } of this.#form.controls()) {
      for (const [index, { label }] of options.entries())
        inputNamed(this.element, name)?.children[index]?.replaceChildren(label);
    }
  }

  protected override async showError(error: unknown): Promise<void> {
    const { text, reveal } = this.#form.explain(error);
    const input = this.rendered ? await this.#redraw(reveal()) : null;
    this.showMessage({ error: text });
    input?.setAttribute("aria-invalid", "true");
  }

  async #redraw(nameToFocus: string | undefined): Promise<HTMLElement | null> {
    await this.render({ parts: ["form", "preview"] });
    const input = inputNamed(this.element, nameToFocus);
    input?.focus();
    return input;
  }

  static async #press(this: EditorWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const index = [...this.element.querySelectorAll("button")].findIndex((button) => button.matches(":focus"));
    this.showMessage();
    await this.#redraw(this.#form.press(dataset.command ?? "", dataset.id ?? ""));
    // The pressed button was removed with its row, so focus the button before it.
    if (dataset.command === "remove") this.element.querySelectorAll("button")[index - 1]?.focus();
  }

  static async #save(this: EditorWindow): Promise<void> {
    await this.attempt(async () => {
      const rules = finalizeDraft(this.session, this.#form.draft);
      refuseSharedNames(this.session.formatter(), rules);
      const hasNewId = rules.id !== this.#form.draft.id;
      const report = await saveRules(this.session, { rules, replaces: this.#replaces, mayMerge: true, hasNewId });
      if (report === null) return;
      this.#savedJson = JSON.stringify(this.#form.draft);
      this.#onSaved(report);
      await this.close();
    });
  }
}
