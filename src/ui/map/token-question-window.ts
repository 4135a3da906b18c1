import { shownPoint } from "../../core/journey/party-state";
import type { CommandContext } from "../commands/command";
import { templatePath } from "../templates";
import { pathLength } from "../text/cell-text";
import { headingFromTo } from "../text/directions";
import type { Formatter } from "../text/formatter";
import { AstrayWindow, type NoContext, type Parts, type WindowOptions } from "../window";
import { situationOf, TOKEN_ANSWERS, type TokenSituation } from "./token-answers";

interface Contexts {
  question:
    | {
        name: string;
        text: string;
        meanwhile: string;
        buttons: Record<"command" | "icon" | "label" | "hint", string>[];
      }
    | NoContext;
}

function describe(formatter: Formatter, { kind, point, party, token, scene }: TokenSituation): string {
  if (!point) return formatter.t("TokenQuestion.elsewhere", { token: token.name, scene: scene.name });
  if (kind === "replaced") return formatter.t("TokenQuestion.replaced", { token: token.name });
  const from = shownPoint(party);
  return formatter.t("TokenQuestion.moved", {
    distance: pathLength(formatter, [from, point]),
    heading: headingFromTo(formatter, from, point),
  });
}

/** Asks what a moved or replaced token means. It closes by itself once the token and the journey agree again. */
export class TokenQuestionWindow extends AstrayWindow<Contexts> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["astray-token-question"],
    window: { title: "ASTRAY.TokenQuestion.title", icon: "fa-solid fa-circle-question" },
    position: { width: 420, top: 8 },
    actions: { command: TokenQuestionWindow.#onAnswer },
  };

  static override PARTS: Parts<Contexts> = { question: { template: templatePath("token-question") } };

  readonly #commandContext: CommandContext;
  readonly #journeyId: string;
  readonly #takesFocus: boolean;

  constructor(context: CommandContext, journey: string, takesFocus: boolean) {
    super(context.session, { id: `astray-token-question-${journey}` });
    this.#commandContext = context;
    this.#journeyId = journey;
    this.#takesFocus = takesFocus;
  }

  protected override takeFocus(): void {
    if (this.#takesFocus) super.takeFocus();
  }

  #situation(): TokenSituation | null {
    const ledger = this.session.ledgers.find(this.#journeyId);
    return ledger ? situationOf(this.session.view(ledger)) : null;
  }

  protected contexts(): Contexts {
    const situation = this.#situation();
    if (!situation) return { question: {} };
    const { formatter } = this.session.view(situation.ledger);
    const buttons = TOKEN_ANSWERS.filter((answer) => answer.isOffered(situation)).map(({ name, icon }) => ({
      command: name,
      icon,
      label: formatter.t(`TokenQuestion.answer.${name}.label`),
      hint: formatter.t(`TokenQuestion.answer.${name}.hint`),
    }));
    const meanwhile = formatter.t("TokenQuestion.meanwhile");
    return { question: { name: situation.party.plan.name, text: describe(formatter, situation), meanwhile, buttons } };
  }

  protected override refresh(): void {
    if (this.#situation()) super.refresh();
    else void this.close({ animate: false });
  }

  static async #onAnswer(this: TokenQuestionWindow, _click: MouseEvent, button: HTMLElement): Promise<void> {
    const situation = this.#situation();
    const answer = TOKEN_ANSWERS.find(({ name }) => name === button.dataset.command);
    if (!situation || !answer?.isOffered(situation)) return;
    await this.attempt(async () => {
      if ((await answer.run(this.session, situation)) && answer.name === "walk")
        this.#commandContext.showStep(this.#journeyId);
    });
  }
}
