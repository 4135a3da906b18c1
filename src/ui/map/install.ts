import { Follower } from "../../foundry/map/follower";
import { watchScenes } from "../../foundry/map/read-scene";
import type { Hands } from "../commands/run";
import { warn } from "../explain";

export function installMap({ session }: Hands, isWriter: () => boolean): Follower {
  const follower = new Follower(session, isWriter, (error) => warn(session, error));
  watchScenes(() => session.redraw());
  session.watch(() => follower.follow());
  follower.follow();
  return follower;
}
