import { notify } from "../ui/notices.tsx";
import { t } from "./messages/index.ts";

/** Offers a new version of the site, of which offline.js tells through the root's `data-update`. */
export function watchForUpdates(): void {
  const root = document.documentElement;
  const read = () => {
    const { update } = root.dataset;
    if (!update) return;
    notify({
      id: "update",
      text: () => t(update === "ready" ? "updateReady" : "updateBlocked"),
      action: { label: () => t("update"), run: () => dispatchEvent(new Event("update")) },
      stays: true,
    });
  };
  new MutationObserver(read).observe(root, { attributeFilter: ["data-update"] });
  read();
}
