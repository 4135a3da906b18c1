import {
  EDGES,
  EXTRA_LIMITS,
  formulaOf,
  parseExtra,
  termsAsText,
  type Additions,
  type GmRollMessage,
  type RollRequest,
} from "../../core/roll-request";
import { CHANNEL } from "../../foundry/connection";

// Every client loads this file. It shows a player the prompt for their navigator's roll, and sends their answer.

interface Prompt {
  request: RollRequest;
  /** Missing once the prompt has closed. */
  dialog?: foundry.applications.api.DialogV2;
  /** A blind roll's answer is kept, to be sent again if no GM heard it. */
  added?: Additions;
}

/** By journey. */
const prompts = new Map<string, Prompt>();

function text(key: string, data: Record<string, string | number> = {}): string {
  const texts = Object.entries(data).map(([name, value]) => [name, String(value)]);
  return game.i18n.format(`ASTRAY.RollPrompt.${key}`, Object.fromEntries(texts));
}

function dieLetter(): string {
  return game.i18n.localize("ASTRAY.DieLetter");
}

function contentOf({ character, die, count, bonus, isLowBetter, isOpen }: RollRequest): string {
  const html = (key: string, data?: Record<string, string>): string => foundry.utils.escapeHTML(text(key, data));
  const roll = `${count > 1 ? count : ""}${dieLetter()}${die}${bonus === null ? "" : ` ${termsAsText([{ amount: bonus }])}`}`;
  const options = ["normal", ...EDGES].map((edge) => `<option value="${edge}">${html(edge)}</option>`);
  return `<p><strong>${html("ask", { character, roll })}</strong></p>
<p class="hint">${html(isOpen ? "open" : "blind")} ${html(isLowBetter ? "low" : "high")}</p>
<label>${html("edge")}<select name="edge">${options.join("")}</select></label>
<label>${html("extra")}<input type="text" name="extra" placeholder="${html("example")}"></label>
<p class="astray-error" role="alert"></p>`;
}

/** An open roll's answer is the chat message itself, so the GM's side never has to take a number from the socket. */
async function answer(prompt: Prompt, added: Additions): Promise<void> {
  const { request } = prompt;
  const message = { rollAnswer: request.id, added };
  if (!request.isOpen) {
    prompt.added = added;
    game.socket.emit(CHANNEL, message);
    return;
  }
  const roll = await new Roll(formulaOf(request, added)).evaluate();
  // With no roll mode, the message is public whichever mode the player's chat is in.
  await ChatMessage.implementation.create({
    speaker: { alias: request.character },
    flavor: text("title"),
    content: String(roll.total),
    rolls: [JSON.stringify(roll)],
    sound: CONFIG.sounds.dice,
    flags: { astray: message },
  });
}

function submit(prompt: Prompt, form: HTMLFormElement): void {
  const values = new FormData(form);
  const extra = String(values.get("extra")).replace(new RegExp(dieLetter(), "gi"), "d");
  const { dialog } = prompt;
  if (!parseExtra(extra)) {
    form.querySelector("[role=alert]")?.replaceChildren(text("badExtra", EXTRA_LIMITS));
    form.querySelector("input")?.focus();
  } else if (dialog) {
    // A second click may come while the dialog is closing.
    prompt.dialog = undefined;
    void dialog.close();
    void answer(prompt, { edge: EDGES.find((edge) => edge === values.get("edge")), extra });
  }
}

async function show(prompt: Prompt): Promise<void> {
  const dialog = new foundry.applications.api.DialogV2({
    classes: ["astray", "astray-roll-request"],
    window: { title: text("title"), icon: "fa-solid fa-compass" },
    position: { width: 360 },
    form: { closeOnSubmit: false },
    content: contentOf(prompt.request),
    buttons: [
      {
        action: "roll",
        label: text("roll"),
        icon: "fa-solid fa-dice-d20",
        default: true,
        callback: (_event, { form }) => form && submit(prompt, form),
      },
    ],
  });
  prompt.dialog = dialog;
  dialog.addEventListener("close", () => {
    if (prompt.dialog === dialog) prompt.dialog = undefined;
  });
  // If the player is typing, their next space or Enter must not press the button.
  const typing = document.querySelector<HTMLElement>(":is(input, textarea, [contenteditable]):focus");
  await dialog.render({ force: true });
  typing?.focus();
}

function close(journey: string): void {
  void prompts.get(journey)?.dialog?.close();
  prompts.delete(journey);
}

function onRequest(request: RollRequest): void {
  if (prompts.get(request.journey)?.request.id !== request.id) close(request.journey);
  if (request.to !== game.user.id) return;
  const prompt = prompts.get(request.journey) ?? { request };
  prompts.set(request.journey, prompt);
  if (prompt.added) void answer(prompt, prompt.added);
  else if (!prompt.dialog) void show(prompt);
}

/** Called on a player's client. */
export function showRollRequests(): void {
  game.socket.on(CHANNEL, (message: unknown, sender: string) => {
    if (!game.users.get(sender)?.isGM) return;
    const { rollRequest, rollWithdrawn }: GmRollMessage = Object(message);
    if (rollRequest) onRequest(rollRequest);
    if (rollWithdrawn && prompts.get(rollWithdrawn.journey)?.request.id === rollWithdrawn.id)
      close(rollWithdrawn.journey);
  });
  // A request may have been sent while this page was loading.
  if (game.users.activeGM && game.actors.some((actor: unknown) => actor instanceof Actor && actor.isOwner))
    game.socket.emit(CHANNEL, { readyToRoll: true });
}
