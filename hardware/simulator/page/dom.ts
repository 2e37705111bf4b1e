// Finds the page's elements, and shows its messages.

export function find<E extends HTMLElement = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): E {
  return within.querySelector<E>(selector)!;
}

/** Stays until it is dismissed or replaced. */
export function tell(message: string, kind: "news" | "trouble"): void {
  find("#message-text").textContent = message;
  find("#message").dataset.kind = kind;
  find("#message").hidden = false;
}

export function dismiss(): void {
  find("#message").hidden = true;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
