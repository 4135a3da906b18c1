import { withMissing } from "../missing.js";

export class ChatLog {
  element = document.querySelector("#chat");
  #scroll = this.element.querySelector(".chat-scroll");
  #log = this.element.querySelector(".chat-log");
  #queue = Promise.resolve();
  #isAtBottom = true;

  constructor() {
    this.#scroll.addEventListener("scroll", () => {
      const { scrollHeight, scrollTop, clientHeight } = this.#scroll;
      this.#isAtBottom = scrollHeight - scrollTop - clientHeight < 4;
    });
    // As in Foundry, this catches a card's own buttons too, if they use the same action name.
    this.#log.addEventListener("click", ({ target }) => {
      const row = target.closest('[data-action="deleteMessage"]')?.closest("[data-message-id]");
      if (row) game.messages.get(row.dataset.messageId)?.delete();
    });
  }

  /** As of the last scroll: a card that grows afterwards neither changes this nor moves the log. */
  get isAtBottom() {
    return this.#isAtBottom;
  }

  /** Draws the backlog once. Later calls leave the messages as they are. */
  async render() {
    if (this.rendered) return this;
    this.rendered = true;
    const visible = game.messages.filter((message) => message.visible).sort((a, b) => a.timestamp - b.timestamp);
    this.#log.append(...(await Promise.all(visible.map((message) => message.renderHTML()))));
    await this.scrollBottom();
    return this;
  }

  async scrollBottom() {
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }

  /** A message created twice with one id is drawn twice, until the next load. */
  postOne(message) {
    return this.#enqueue(async () => {
      if (!message.visible) return;
      this.#log.append(await message.renderHTML());
      if (this.#isAtBottom || message.isAuthor) await this.scrollBottom();
    });
  }

  updateMessage(message) {
    return this.#enqueue(async () => {
      const row = this.#row(message.id);
      if (!message.visible) row?.remove();
      else if (row) row.replaceWith(await message.renderHTML());
      else this.#log.append(await message.renderHTML());
    });
  }

  deleteMessage(id) {
    return this.#enqueue(() => this.#row(id)?.remove());
  }

  #row(id) {
    return this.#log.querySelector(`.message[data-message-id="${id}"]`);
  }

  #enqueue(task) {
    return (this.#queue = this.#queue.then(task).catch(reportError));
  }
}

withMissing("ui.chat", ChatLog.prototype, "activate collection notify popout processMessage renderBatch renderPopout");
