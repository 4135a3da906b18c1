import type { Point } from "../../core/geometry";
import { shownPoint } from "../../core/journey/party-state";
import { toPixel, toPoint } from "../../core/map/frame";
import { meantPoint } from "../../core/map/token-path";
import { mappedJourneyAt, type MappedJourney } from "../../foundry/map/mapped-journey";
import { sceneOf, tokenOf } from "../../foundry/map/read-scene";
import { cornerFor, displace, isSamePlace, pointUnder } from "../../foundry/map/token";
import type { TokenQuestion } from "../../foundry/map/token-question";
import type { CommandContext } from "../commands/command";
import { giveReviewed } from "../commands/reviewed-orders";
import type { JourneyView, Session } from "../session";
import { templatePath } from "../templates";
import { pathLength } from "../text/cell-text";
import { headingFromTo } from "../text/directions";
import type { Formatter } from "../text/formatter";
import { AstrayWindow, type NoContext, type Parts, type WindowOptions } from "../window";

/** A question about a token, with all that its answers need. */
interface TokenSituation extends MappedJourney {
  kind: TokenQuestion["kind"];
  token: TokenDocument;
  scene: Scene;
  /** Where the token stands, in the journey's miles. It is null if the token is on another scene. */
  point: Point | null;
}

function situationOf({ ledger, now, tokenQuestion }: JourneyView): TokenSituation | null {
  const journey = mappedJourneyAt(ledger, now);
  const token = tokenQuestion && tokenOf(tokenQuestion);
  const scene = token?.parent;
  if (!journey || !token || !scene) return null;
  const point = scene === sceneOf(journey.link) ? toPoint(journey.link, pointUnder(scene, token)) : null;
  return { ...journey, kind: tokenQuestion.kind, token, scene, point };
}

async function repositionToToken(session: Session, { ledger: { id }, party, point }: TokenSituation): Promise<boolean> {
  if (!point) return false;
  const to = meantPoint(party, point);
  return giveReviewed(session, id, { kind: "reposition" }, (options) => session.api.reposition(id, to, options));
}

async function orderStep(session: Session, { ledger: { id }, party, point }: TokenSituation): Promise<boolean> {
  if (!point) return false;
  const step = { ...meantPoint(party, point), step: true };
  return giveReviewed(session, id, { kind: "setCourse" }, (options) => session.api.setCourse(id, step, options));
}

function useToken(session: Session, { ledger: { id }, token }: TokenSituation): Promise<boolean> {
  return giveReviewed(session, id, { kind: "setMap" }, (options) => session.api.setToken(id, token.uuid, options));
}

interface TokenAnswer {
  /** Its label and hint are in the language file, under `ASTRAY.TokenQuestion.answer`. */
  name: string;
  icon: string;
  isOffered(situation: TokenSituation): boolean;
  run(session: Session, situation: TokenSituation): Promise<unknown>;
}

const wasMoved = ({ kind }: TokenSituation): boolean => kind === "moved";

const TOKEN_ANSWERS: TokenAnswer[] = [
  { name: "there", icon: "up-down-left-right", isOffered: wasMoved, run: repositionToToken },
  { name: "walk", icon: "shoe-prints", isOffered: wasMoved, run: orderStep },
  {
    name: "back",
    icon: "arrow-rotate-left",
    isOffered: wasMoved,
    run: (_session, { token, scene, link, party }) =>
      displace(token, cornerFor(scene, token, toPixel(link, shownPoint(party)))),
  },
  { name: "use", icon: "link", isOffered: ({ kind }) => kind === "replaced", run: useToken },
  {
    name: "useThere",
    icon: "up-down-left-right",
    isOffered: ({ kind, point, scene, token, link, party }) =>
      kind === "replaced" &&
      point !== null &&
      !isSamePlace(scene, token, toPixel(link, point), toPixel(link, shownPoint(party))),
    run: async (session, situation) => (await repositionToToken(session, situation)) && useToken(session, situation),
  },
];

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
