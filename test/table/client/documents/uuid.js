import { EMBEDDED } from "../../shared/schemas.js";

export function fromUuidSync(uuid) {
  if (typeof uuid !== "string") return null;
  const [name, id, childName, childId] = uuid.split(".");
  const type = Object.getOwnPropertyDescriptor(CONFIG, name)?.value?.documentClass;
  const document = type?.collection?.get(id);
  return (childName ? document?.[EMBEDDED[name]?.[childName]]?.get(childId) : document) ?? null;
}

export async function fromUuid(uuid) {
  return fromUuidSync(uuid);
}
