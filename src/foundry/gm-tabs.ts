import type { JourneyClient } from "../service/journey-client";
import type { Clock } from "../service/ports";
import type { Send } from "../service/requests";
import type { SealedStore } from "../service/store/sealed-store";
import { CatchUpScheduler } from "../service/tabs/catch-up-scheduler";
import type { QuestionPrompt } from "../service/tabs/question-coordinator";
import { Relay } from "../service/tabs/relay";
import { withResending } from "../service/tabs/resend";
import { RunningTab } from "../service/tabs/running-tab";
import { sharedClock } from "../service/tabs/shared-clock";
import { StepHandover } from "../service/tabs/step-handover";
import { TabChannel, type Network } from "../service/tabs/tab-channel";
import type { Writer } from "../service/writer";
import { tagAdvancesWithTab } from "./clock/advances";
import { worldClock } from "./clock/world-clock";
import { CHANNEL, connection } from "./connection";
import { setTimer } from "./tasks";

export interface WriterRole {
  /** Whether this tab is the writer, which also does the automatic work, such as moving tokens. */
  isWriter(): boolean;
  onWriterChange(listener: () => void): void;
}

export interface GmTabs extends WriterRole {
  send: Send;
  /** The clock by which journeys travel. */
  clock: Clock;
  running: RunningTab;
  steps: StepHandover;
  /** Starts the scheduler, which catches the journeys up with the clock and asks the GM their questions. */
  startScheduler(client: JourneyClient, dialog: QuestionPrompt, warn: (error: unknown) => void): CatchUpScheduler;
}

function network(): Network {
  return {
    user: game.user.id,
    connection,
    newId: () => foundry.utils.randomID(),
    emit: (sealed) => void game.socket.emit(CHANNEL, sealed),
    listen: (listener) => void game.socket.on(CHANNEL, listener),
    onLeave: (listener) =>
      void Hooks.on("userConnected", ({ id, isGM }, isConnected) => {
        if (isGM && !isConnected) listener(String(id));
      }),
    isGm: (user) => game.users.get(user)?.isGM === true,
    hasOtherGms: () => game.users.some((user) => user.active && user.isGM && !user.isSelf),
    mayWrite: () => game.user.can("SETTINGS_MODIFY"),
    now: () => game.time.serverTime,
    setTimer,
  };
}

/** Connects this tab to the other GM tabs over Foundry's socket, and enters it in the election of the writer. */
export function joinGmTabs(writer: Writer<SealedStore>): GmTabs {
  const { store } = writer.parts;
  const channel = new TabChannel(network(), store);
  const relay = new Relay(channel, writer, worldClock);
  const send = withResending(relay);
  // The tab's tag and `isWriter` are needed on every tick. Finding the key reads the settings, so the answer is cached.
  let hasKey = store.hasKey();
  store.onChange(() => {
    hasKey = store.hasKey();
    // A tab that loaded with no key could make no claim then.
    if (hasKey && !relay.election.writer) relay.election.claimWriter(channel.net.hasOtherGms());
  });
  const isTakingPart = (): boolean => hasKey && connection.isOpen();
  tagAdvancesWithTab(() => (isTakingPart() ? channel.tab : undefined));
  const isWriter = (): boolean => isTakingPart() && relay.election.writer?.tab === channel.tab;
  const running = new RunningTab(relay);
  worldClock.onAdvance((advance) => running.onClock(advance, worldClock.calendar().minuteSeconds));
  // Foundry tells nobody when one of a user's two tabs closes.
  addEventListener("pagehide", () => channel.send({ kind: "gone", tab: channel.tab }));
  return {
    // Without a key, search for one first. In a new world, storing it may have failed, or another tab may just have made it.
    send: (request) =>
      store.hasKey() || !connection.isOpen() ? send(request) : store.ring.search().then(() => send(request)),
    clock: sharedClock(relay, worldClock),
    isWriter,
    onWriterChange: relay.election.onChange,
    running,
    steps: new StepHandover(relay, running),
    startScheduler: (client, dialog, warn) => new CatchUpScheduler(relay, client, dialog, warn),
  };
}
