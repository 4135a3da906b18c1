import { worldClock } from "../../foundry/clock/world-clock";
import { onPlayersChange, onPromptChange } from "../../foundry/rolls/ask-players";
import type { JourneyClient } from "../../service/journey-client";
import type { RollRequests } from "../../service/tabs/roll-requests";
import type { Session } from "../session";

/** Has this GM tab ask the navigators' players to roll. `catchUp` lets a journey go on when its player has left. */
export function startPlayerRolls(
  session: Session,
  client: JourneyClient,
  requests: RollRequests,
  catchUp: () => void,
): void {
  onPlayersChange(client, () => {
    catchUp();
    session.redraw();
  });
  session.watch(() => requests.update());
  onPromptChange(() => session.redraw());
  worldClock.onAdvance(({ time }) => {
    if (!client.isNothingDue(time)) requests.update();
  });
  requests.update();
}
