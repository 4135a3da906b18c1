import { flagAt } from "../../foundry/read-flags";
import { addGraphics, addLayer, COLORS } from "../map/drawing";

// Foundry's fog covers a token that has no vision. So players get a copy of their party's token above the fog.

const markers = new WeakMap<Token, PIXI.Container>();

function addMarker({ scene, texture }: Token): PIXI.Container {
  const marker = addLayer("astray-party");
  const radius = scene.grid.size / 6;
  // The copy is small and sits up and to the right, so that the symbol in the middle of the cell can be read.
  marker.pivot.set(-1.7 * radius, 1.7 * radius);
  marker.eventMode = "none";
  addGraphics(marker)
    .lineStyle(radius / 7, COLORS.edge)
    .beginFill(COLORS.believed)
    .drawCircle(0, 0, radius);
  if (texture)
    Object.assign(marker.addChild(new PIXI.Sprite(texture)), { width: 2 * radius, height: 2 * radius }).anchor.set(0.5);
  return marker;
}

function placeMarker(token: Token): void {
  const { document, scene } = token;
  const isParty = flagAt(document, "astray.placed") && flagAt(scene, "astray.sketch") && !token.isPreview;
  if (!isParty || !scene.tokenVision || document.sight.enabled || document.hidden) return removeMarker(token);
  if (!markers.has(token)) markers.set(token, addMarker(token));
  markers.get(token)?.position.copyFrom(token.center);
  // The token itself would hide the symbol. It can still be dragged while it is transparent.
  token.alpha = 0;
}

function removeMarker(token: Token): void {
  const marker = markers.get(token);
  if (marker && !marker.destroyed) marker.destroy({ children: true });
  if (markers.delete(token)) token.alpha = 1;
}

export function placeMarkers(): void {
  if (canvas.ready && !game.user.isGM) canvas.tokens?.placeables.forEach(placeMarker);
}

export function watchMarkers(): void {
  Hooks.on("refreshToken", (token) => {
    if (canvas.ready && !game.user.isGM) placeMarker(token);
  });
  Hooks.on("updateToken", placeMarkers);
  Hooks.on("destroyToken", removeMarker);
}
