export function tagPauses(): void {}
