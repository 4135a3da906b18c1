import { isRolledByPlayer } from "../../core/checks/navigator-roll";
import { entryAt } from "../../core/ledger/ledger";
import type { GmRollMessage } from "../../core/roll-request";
import { Emitter } from "../../service/emitter";
import type { JourneyClient } from "../../service/journey-client";
import { RollRequests, type ReceivedAnswer } from "../../service/tabs/roll-requests";
import { CHANNEL, connection } from "../connection";
import type { GmTabs } from "../gm-tabs";
import { setTimer } from "../tasks";
import { navigatorPlayer, promptedUsers, promptingGms } from "./navigator-player";

// The GM's end of the messages about the navigator's roll. ui/questions/roll-prompt.ts is the player's end.

const promptChanged = new Emitter();
/** Calls back when any GM's tab has opened or closed a player's prompt. */
export const onPromptChange = promptChanged.on;

function notePrompt({ rollRequest, rollWithdrawn }: GmRollMessage, gm: string): void {
  if (rollRequest) {
    promptedUsers.set(rollRequest.journey, rollRequest.to);
    promptingGms.set(rollRequest.journey, gm);
  } else if (rollWithdrawn && promptedUsers.get(rollWithdrawn.journey) === rollWithdrawn.to) {
    promptedUsers.delete(rollWithdrawn.journey);
    promptingGms.delete(rollWithdrawn.journey);
  } else return;
  // A redraw updates the requests, and this tab may be in the middle of doing that.
  queueMicrotask(() => promptChanged.emit());
}

function sendToPlayers(message: GmRollMessage): void {
  notePrompt(message, game.user.id);
  if (connection.isOpen()) game.socket.emit(CHANNEL, message);
}

function chatMessages(): ChatMessage.Implementation[] {
  const messages: unknown[] = game.messages.contents;
  return messages.filter((message) => message instanceof ChatMessage);
}

/** Reads a chat message as an answer. Only a single roll that everyone can see is one. */
function answerIn(message: ChatMessage.Implementation): ReceivedAnswer[] {
  const { rollAnswer, added }: { rollAnswer?: unknown; added?: unknown } = Object(message.flags.astray);
  if (rollAnswer === undefined || !message.author?.id || message.whisper.length > 0 || message.blind) return [];
  const [roll, ...others] = message.rolls;
  if (!roll || others.length > 0) return [];
  const dice = roll.dice.flatMap(({ faces, results }) => results.map(({ result }) => ({ sides: faces, face: result })));
  return [{ user: message.author.id, id: rollAnswer, added, posted: { formula: roll.formula, dice } }];
}

/** A player's client makes the whole message, so its dice may be in any shape. */
function answerIfReadable(message: ChatMessage.Implementation): ReceivedAnswer[] {
  try {
    return answerIn(message);
  } catch {
    return [];
  }
}

export function askPlayers(client: JourneyClient, tabs: GmTabs, warn: (error: unknown) => void): RollRequests {
  const requests = new RollRequests(client, {
    choose(journey, actor) {
      const player = navigatorPlayer(journey, actor);
      return player && { to: player.user.id, character: player.character };
    },
    ask: (rollRequest) => sendToPlayers({ rollRequest }),
    withdraw: ({ id, journey, to }) => sendToPlayers({ rollWithdrawn: { id, journey, to } }),
    postedAnswers: (request) =>
      chatMessages()
        .flatMap(answerIfReadable)
        .filter(({ id }) => id === request.id),
    isWriter: tabs.isWriter,
    setTimer,
    warn,
  });
  game.socket.on(CHANNEL, (message: unknown, user: string) => {
    if (game.users.get(user)?.isGM) return notePrompt(Object(message), user);
    const { rollAnswer, added, readyToRoll }: Record<string, unknown> = Object(message);
    if (readyToRoll === true) requests.greet(user);
    else requests.receive({ user, id: rollAnswer, added });
  });
  Hooks.on("createChatMessage", (message, _options, user) => {
    for (const answer of answerIfReadable(message)) if (answer.user === user) requests.receive(answer);
  });
  Hooks.on("userConnected", ({ id }, isConnected) => {
    for (const [journey, gm] of promptingGms) if (gm === id && !isConnected) promptingGms.delete(journey);
  });
  tabs.onWriterChange(() => {
    // A new writer may be a new tab, which has not heard who is being asked.
    requests.repeatAhead();
    requests.update();
  });
  return requests;
}

/** Calls back when a navigator's player may have come or gone, which starts or ends a wait. */
export function onPlayersChange(client: JourneyClient, listener: () => void): void {
  const playersChanged = (): void => {
    if (client.ledgers.active().some((ledger) => isRolledByPlayer(entryAt(ledger).party.plan.dice))) listener();
  };
  Hooks.on("userConnected", playersChanged);
  Hooks.on("deleteActor", playersChanged);
  Hooks.on("updateActor", (_actor, changes) => {
    if (Object.keys(changes).some((key) => key.endsWith("ownership"))) playersChanged();
  });
}
