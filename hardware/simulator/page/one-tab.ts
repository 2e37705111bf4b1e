// A handheld can be in only one tab at a time, or two would write over each other's saves.
// The newest tab asks for it, and the one that has it saves and hands it over.

const NAME = "pocketmino";

/**
 * Runs `use` once this tab has the handheld. `use` is given a promise that settles when another tab asks,
 * and must have saved everything by the time it returns. Resolves when this tab no longer has or wants it.
 */
export async function withHandheld(use: (wanted: Promise<void>) => Promise<void>): Promise<void> {
  const channel = new BroadcastChannel(NAME);
  const giveUp = new AbortController();
  const wanted = new Promise<void>((resolve) => {
    channel.onmessage = () => {
      giveUp.abort();
      resolve();
    };
  });
  channel.postMessage("wanted");
  try {
    await navigator.locks.request(NAME, { signal: giveUp.signal }, () => use(wanted));
  } catch (error) {
    // A browser that blocks site data refuses the lock too, but then there are no saves to write over.
    if (error instanceof DOMException && error.name === "SecurityError") await use(new Promise(() => {}));
    else if (error !== giveUp.signal.reason) throw error;
  } finally {
    channel.close();
  }
}
