import { request } from "../connection.js";
import { notProvided, withMissing } from "../missing.js";

async function manage(action, source, body) {
  if (source !== "data") notProvided(`The file source "${source}"`);
  return request(action, body);
}

export class FilePicker {
  constructor() {
    notProvided("The file picker's window");
  }

  static get implementation() {
    return FilePicker;
  }

  static browse(source, target, options) {
    return manage("browse", source, { ...options, target });
  }

  static createDirectory(source, target) {
    return manage("createDirectory", source, { target });
  }

  static configurePath(source, target, options) {
    return manage("configurePath", source, { ...options, target });
  }

  /** A refused upload doesn't reject: it answers false. */
  static async upload(source, target, file, body, { notify = true } = {}) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    try {
      const response = await manage("upload", source, { target, name: file.name, base64 });
      if (notify) ui.notifications.info(response.message);
      return response;
    } catch (error) {
      (notify ? ui.notifications : console).error(error.message);
      return false;
    }
  }
}

withMissing("FilePicker", FilePicker, "uploadPersistent uploadURL");
