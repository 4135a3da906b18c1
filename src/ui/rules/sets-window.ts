import { Refusal } from "../../core/refusal";
import { SHIPPED_RULES } from "../../core/rules/catalogue";
import { savedRules } from "../../core/rules/own-rules";
import type { Rules } from "../../core/rules/rules";
import { writeRulesFile } from "../../core/rules/rules-file";
import { ruleSets, storedSets, changeSets, type StoredSet } from "../../foundry/rules/rule-sets";
import { confirm } from "../commands/confirm";
import { explainError } from "../errors";
import { templatePath } from "../templates";
import { rulesAbout, rulesName } from "../text/labels";
import { AstrayWindow, type NoContext, type Parts, type RenderOptions, type WindowOptions } from "../window";
import { blankDraft, draftCopyOf, draftOf } from "./draft";
import { EditorWindow } from "./editor-window";
import { importSet } from "./import-set";
import { knownSets } from "./save-rules";
import { withFreeName } from "./set-names";

const ICONS = { edit: "pen", copy: "copy", export: "file-export", remove: "trash" };

interface SetContext {
  name: string;
  note?: string;
  buttons: { command: string; icon: string; label: string }[];
}

interface Contexts {
  sets: { sets: SetContext[] };
  footer: NoContext;
}

/** Lists every rule set, with buttons to create, edit, import, export and delete the GM's own. */
export class SetsWindow extends AstrayWindow<Contexts> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "astray-sets",
    classes: ["astray-form"],
    window: { title: "ASTRAY.Editor.sets", icon: "fa-solid fa-book" },
    position: { width: 540 },
    actions: { run: SetsWindow.#onRun },
  };

  static override PARTS: Parts<Contexts> = {
    sets: { template: templatePath("rules-sets") },
    footer: { template: templatePath("rules-sets-footer") },
  };

  /** Returns the sets to list, with the GM's own first. */
  #rows(): StoredSet[] {
    const stored = storedSets();
    const others = knownSets(this.session).filter((rules) => !stored.some((set) => set.rules === rules));
    return [...stored, ...others.map((rules) => ({ stored: savedRules(rules), rules }))];
  }

  #name({ rules }: StoredSet): string {
    const formatter = this.session.formatter();
    return rules ? rulesName(formatter, rules) : formatter.t("Editor.damaged");
  }

  protected contexts(): Contexts {
    const formatter = this.session.formatter();
    const sets = this.#rows().map((set) => {
      const { rules, error } = set;
      const isStored = storedSets().includes(set);
      const isOwn = !SHIPPED_RULES.some((shipped) => shipped === rules);
      const offered: Record<string, unknown> = { edit: rules && isOwn, copy: rules, export: isOwn, remove: isStored };
      const journeyOnlyNote = isOwn && !isStored ? formatter.t("Editor.held") : undefined;
      return {
        name: this.#name(set),
        note: rules ? (journeyOnlyNote ?? rulesAbout(formatter, rules)) : explainError(formatter, error),
        buttons: Object.entries(ICONS)
          .filter(([command]) => offered[command])
          .map(([command, icon]) => ({ command, icon, label: formatter.t(`Editor.command.${command}`) })),
      };
    });
    return { sets: { sets }, footer: {} };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.onFileChosen((file) => void this.attempt(() => importSet(this.session, file)));
  }

  async #edit(draft: Rules): Promise<void> {
    const named = withFreeName(this.session.formatter(), draft, ruleSets());
    await new EditorWindow(this.session, named, (report) => this.showMessage({ status: report })).show();
  }

  async #remove(set: StoredSet): Promise<string | null> {
    const { t } = this.session.formatter();
    const data = { name: this.#name(set) };
    if (!(await confirm(t("Editor.remove.title"), t("Editor.remove.text", data)))) return null;
    // Another GM may have changed the list while the confirmation was open.
    const json = JSON.stringify(set.stored);
    await changeSets((sets) => {
      const index = sets.findLastIndex((stored) => JSON.stringify(stored) === json);
      if (index < 0) throw new Refusal("rules.changed");
      return sets.toSpliced(index, 1);
    });
    return t("Editor.remove.done", data);
  }

  async #run(command: string | undefined, set: StoredSet | undefined): Promise<string | null> {
    const formatter = this.session.formatter();
    if (command === "import") this.chooseFile();
    if (command === "new") await this.#edit(blankDraft(formatter));
    if (command === "edit" && set?.rules) await this.#edit(draftOf(formatter, set.rules));
    if (command === "copy" && set?.rules) await this.#edit(draftCopyOf(formatter, set.rules));
    if (command === "export" && set) {
      const name = `astray-rules-${set.rules?.id ?? "damaged"}.json`;
      foundry.utils.saveDataToFile(writeRulesFile(set.stored), "application/json", name);
    }
    return command === "remove" && set ? this.#remove(set) : null;
  }

  static async #onRun(this: SetsWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    await this.attempt(() => this.#run(dataset.command, this.#rows()[Number(dataset.index)]));
  }
}
