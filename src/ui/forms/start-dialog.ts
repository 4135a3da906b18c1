import { readTableDice } from "../../core/input/rolls";
import { entryAt, startTimeOf } from "../../core/ledger/ledger";
import { isSameData } from "../../core/records";
import { readRules } from "../../core/rules/catalogue";
import { ruleSets } from "../../foundry/rules/rule-sets";
import { logUnexpected, warn } from "../errors";
import type { Scenario } from "../forecast/forecast-context";
import { ForecastPanel } from "../forecast/forecast-panel";
import { takeToken } from "../map/token-in-use";
import { dieNoteIn } from "../rolls/die-note";
import type { Session } from "../session";
import { hidePictureTick, isUnderFog, saveHidePicture } from "../sketch/sheet-fields";
import { templatePath } from "../templates";
import type { Formatter } from "../text/formatter";
import { rulesAbout, rulesName } from "../text/labels";
import type { Parts, RenderOptions, WindowOptions } from "../window";
import {
  conditionsContext,
  outlookContext,
  type ConditionsContext,
  type ConditionsForm,
  type OutlookContext,
} from "./condition-fields";
import { courseContext, type CourseContext } from "./course-fields";
import { dieField, menu, type FieldContext, type Values } from "./fields";
import { FormWindow } from "./form-window";
import { lastJourneyContext, type LastJourneyContext } from "./last-journey-fields";
import { planFields, type PlanFields } from "./plan-fields";
import { lastJourneyWith, proposedRules, StartDraft } from "./start-draft";
import { likelyToken, tokenFields } from "./token-fields";

interface Contexts {
  form: PlanFields & {
    rules: FieldContext;
    /** A line on what the chosen rules are for. */
    about: string;
    token: FieldContext[];
    last: LastJourneyContext | null;
    course: CourseContext;
    dragHint: string | null;
    conditions: ConditionsContext;
    die: FieldContext;
  };
}

/** Describes what decides which inputs the form has, apart from the rules and the token's last journey. */
function layoutOf({ party, formatter }: ConditionsForm, token: unknown): string {
  return JSON.stringify([party.observed, formatter.cells?.headings, formatter.byCells === true, isUnderFog(token)]);
}

/** Whether an input means something else under other rules. */
function isOfRules(name: string): boolean {
  return name.startsWith("conditions.") || name === "check" || name === "encounterLevel";
}

/** A party that starts lost makes no check, except under rules that go on checking it. */
function firstDieNote(form: ConditionsForm, values: Values): string {
  const { formatter, party, rules } = form;
  const isUnchecked = (party.navigation?.state ?? "on-course") !== "on-course" && !rules.recheck;
  return isUnchecked ? formatter.t("DieNote.startsLost") : dieNoteIn(form, "check", values);
}

export class StartDialog extends FormWindow<Contexts> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "astray-start",
    window: { title: "ASTRAY.Start.title", icon: "fa-solid fa-person-hiking" },
    position: { width: 760, top: 24 },
  };

  static override PARTS: Parts<Contexts> = {
    form: { template: templatePath("start"), scrollable: [".astray-scroll"] },
  };

  readonly #onStarted: (id: string) => void;
  readonly #forecast = new ForecastPanel(this.session, () => this.#scenario());
  #draft: StartDraft;
  /** The values to fill the form with when it is next rendered. */
  #valuesToRender: Values;
  /** The names of the inputs that the GM has changed. The others hold what suits the token. */
  readonly #changed = new Set<string>();
  /** What the form last said about the token's last journey. */
  #renderedLast: LastJourneyContext | null = null;
  /** What `layoutOf` gave when the form was last rendered. */
  #renderedLayout = "";
  /** The token for which the players' map was last proposed, so that the GM's answer to that is kept. */
  #proposedFor: unknown;

  constructor(session: Session, onStarted: (id: string) => void) {
    super(session);
    const token = likelyToken(session.ledgers.all().map((ledger) => entryAt(ledger).party));
    this.#valuesToRender = { token };
    this.#draft = new StartDraft(session, proposedRules(session, token), token);
    this.#onStarted = onStarted;
  }

  protected contexts(): Contexts {
    const formatter = this.session.formatter();
    const { rules, plan, token: chosenToken, milesPerCell, hasLastSettings } = this.#draft;
    const sets = ruleSets().map((set): [string, string] => [set.id, rulesName(formatter, set)]);
    if (isUnderFog(chosenToken) && !hasLastSettings && chosenToken !== this.#proposedFor) {
      this.#valuesToRender = { ...this.#valuesToRender, playersMap: true };
      this.#proposedFor = chosenToken;
    }
    const conditions = this.#draft.conditions(this.#valuesToRender);
    this.#renderedLayout = layoutOf(conditions, chosenToken);
    this.#renderedLast = this.#lastJourney(this.#valuesToRender);
    const onMap = conditions.formatter;
    const fields = planFields(onMap, rules, { ...plan, byCells: onMap.byCells === true }, this.#valuesToRender);
    return {
      form: {
        ...fields,
        cells: onMap.cells ? [...fields.cells, ...hidePictureTick(formatter, chosenToken, this.#valuesToRender)] : [],
        rules: { name: "rules", label: formatter.t("Start.rules"), options: menu(sets, rules.id) },
        about: rulesAbout(formatter, rules),
        token: tokenFields(formatter, this.#valuesToRender, milesPerCell),
        last: this.#renderedLast,
        course: courseContext(onMap, this.#courseValues(onMap)),
        dragHint: onMap.cells ? formatter.t("Start.drag") : null,
        conditions: conditionsContext(conditions, this.#valuesToRender),
        die: {
          ...dieField(formatter, "check", formatter.t("Question.die"), rules.check, firstDieNote(conditions, {})),
          hint: formatter.t("Question.dieHint"),
          value: String(this.#valuesToRender.check ?? ""),
        },
      },
    };
  }

  #lastJourney({ token, atToken }: Values): LastJourneyContext | null {
    const last = lastJourneyWith(this.session, token);
    return last ? lastJourneyContext(this.session.formatter(), last, atToken) : null;
  }

  /** Returns the course as the GM typed it, with the heading and the unit that suit the token where they typed none. */
  #courseValues({ cells }: Formatter): Values {
    const { heading, unit, ...values } = this.#valuesToRender;
    // A token on a grid is best sent on its way by dragging it.
    const proposedHeading = cells ? "" : "0";
    return {
      ...values,
      heading: this.#changed.has("heading") ? heading : proposedHeading,
      unit: values.distance ? unit : undefined,
    };
  }

  protected override outlook(values: Values): OutlookContext {
    this.#forecast.update(this.element.querySelector("[data-forecast]"));
    return outlookContext(this.#draft.conditions(values), values);
  }

  protected override note(values: Values): string {
    return firstDieNote(this.#draft.conditions(values), values);
  }

  protected async accept(values: Values): Promise<void> {
    await this.attempt(async () => {
      const request = this.#draft.request(values);
      const rolls = readTableDice(this.#draft.rules, { check: values.check });
      await takeToken(this.session, values.token, undefined, async () => {
        const id = await this.session.api.start(request);
        await saveHidePicture(this.session, values.token, values).catch((error: unknown) => warn(this.session, error));
        await this.close();
        this.#onStarted(id);
        // A running clock may have made the first check already, so the die is backdated to the start.
        const at = startTimeOf(this.session.ledgers.get(id));
        if (rolls.check !== undefined) await this.session.api.enterRolls(id, rolls, { at });
        return true;
      });
    });
  }

  /**
   * Listens for `input` rather than `change`, because a render on `change` would swallow the Enter or the click that
   * caused it.
   */
  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) this.#changed.add(target.name);
      void this.#renderIfOutdated();
    });
    const hook = Hooks.on("updateToken", () => this.refresh());
    this.onClosing(() => Hooks.off("updateToken", hook));
  }

  /** Keeps the line on the last journey true while the clock, the token or another GM changes what it says. */
  protected override refresh(): void {
    if (this.rendered && !isSameData(this.#lastJourney(this.values()), this.#renderedLast))
      void this.#renderIfOutdated();
  }

  /** Renders the form again if the token, its last journey, the rules or the layout has changed. */
  async #renderIfOutdated(): Promise<void> {
    const values = this.values();
    const isSameLayout = (): boolean =>
      layoutOf(this.#draft.conditions(values), values.token) === this.#renderedLayout &&
      isSameData(this.#lastJourney(values), this.#renderedLast);
    if ((values.token ?? "") !== this.#draft.token) this.#changeToken(values);
    else if (values.rules !== this.#draft.rules.id) this.#changeRules(values);
    else if (isSameLayout()) return;
    else this.#valuesToRender = values;
    const focusedInput = (): HTMLInputElement | null => this.element.querySelector("input[type=text]:focus");
    const caret = focusedInput()?.selectionStart ?? null;
    await this.render();
    focusedInput()?.setSelectionRange(caret, caret);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#forecast.close();
  }

  /** Fills in the settings that suit another token, but keeps what the GM has changed. */
  #changeToken(values: Values): void {
    const rules = this.#changed.has("rules") ? this.#draft.rules : proposedRules(this.session, values.token);
    const isKept = ([name]: [string, unknown]): boolean =>
      isOfRules(name) ? rules.id === this.#draft.rules.id : this.#changed.has(name) && name !== "atToken";
    this.#valuesToRender = {
      ...Object.fromEntries(Object.entries(values).filter(isKept)),
      token: values.token,
      unit: values.unit,
    };
    this.#draft = new StartDraft(this.session, rules, values.token ?? "");
  }

  /**
   * Switches the form to other rules. The conditions and the die are reset for the new rules, and so are the pace, the
   * hours and moving by cells if the GM left them at their defaults. The other values are kept.
   */
  #changeRules(values: Values): void {
    const { rules, plan } = this.#draft;
    const { pace, habits } = planFields(this.session.formatter(), rules, plan, {});
    const { byCells } = this.#draft.formatter({ ...values, byCells: undefined });
    const shouldKeep = ([name, value]: [string, unknown]): boolean =>
      !isOfRules(name) &&
      !(name === "byCells" && value === byCells) &&
      ![...pace, ...habits].some((field) => field.name === name && field.value === value);
    this.#valuesToRender = Object.fromEntries(Object.entries(values).filter(shouldKeep));
    this.#draft = new StartDraft(this.session, readRules(values.rules, ruleSets()), this.#draft.token);
  }

  #scenario(): Scenario | string {
    try {
      const [party, orderedCourse] = [this.#draft.party(this.values()), this.#draft.course(this.values())];
      return { rules: this.#draft.rules, party, orderedCourse, time: this.session.clock.now() };
    } catch (error) {
      logUnexpected(error);
      return this.session.formatter().t("Forecast.unfinished", { cause: this.explain(error) });
    }
  }
}
