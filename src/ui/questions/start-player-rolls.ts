import { worldClock } from "../../foundry/clock/world-clock";
import type { GmTabs } from "../../foundry/gm-tabs";
import { askPlayers, onPromptChange } from "../../foundry/rolls/ask-players";
import type { JourneyClient } from "../../service/journey-client";
import { warn } from "../errors";
import type { Session } from "../session";

/** Has this GM tab ask the navigators' players to roll. `catchUp` lets a journey go on when its player has left. */
export function startPlayerRolls(session: Session, client: JourneyClient, tabs: GmTabs, catchUp: () => void): void {
  const onPlayersChange = (): void => {
    catchUp();
    session.redraw();
  };
  const requests = askPlayers(client, tabs, (error) => warn(session, error), onPlayersChange);
  session.rollRequests = requests;
  session.watch(() => requests.update());
  onPromptChange(() => session.redraw());
  worldClock.onAdvance(({ time }) => {
    if (!client.isNothingDue(time)) requests.update();
  });
  requests.update();
}
