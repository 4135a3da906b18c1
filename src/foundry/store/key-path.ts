export function keyPath(): string {
  return `worlds/${game.world.id}/astray-keys`;
}
